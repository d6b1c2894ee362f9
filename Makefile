PYTHON ?= python3
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
# The tests start hundreds of Pythons, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run lab check test lint format notebooks bench

run: .venv/.installed
	$(BIN)/mixbook serve $(ARGS)

lab: .venv/.installed
	$(BIN)/mixbook lab $(ARGS)

# The hub's proxy comes from npm; without npm, that one test is skipped.
test: .venv/.installed-dev .venv/.chromium $(if $(shell command -v npm),node_modules)
	$(BIN)/mixbook locales check --allow-drafts
	env -u MIXBOOK_ORIGINALS $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder --nbval --nbval-current-env tests notebooks

# What needs a browser, a server or a kernel, and the exhaustive searches, wait for `make test`.
SLOW := browser web cli test_nbval.py test_pig.py test_set_up.py activities/test_every_activity.py \
	activities/lesson/test_every_exercise.py book/exercises/test_every_line.py book/search/test_search.py \
	i18n/test_finishing.py games/mastermind/test_solver.py games/mix/test_machine.py games/mix/bots/test_whole_games.py \
	games/mix/activities/test_full_game.py games/mix/activities/test_guide_facts.py

check: lint
	$(BIN)/mixbook locales check --allow-drafts
	env -u MIXBOOK_ORIGINALS $(BIN)/pytest -q -n 2 --dist loadfile tests $(SLOW:%=--ignore=tests/%)

lint: .venv/.installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx biome ci .

format: .venv/.installed-dev node_modules
	$(BIN)/ruff format .
	npx biome check --write .

notebooks: .venv/.installed-dev
	env -u MIXBOOK_ORIGINALS $(BIN)/mixbook notebooks $(or $(ARGS),notebooks)

BENCHES ?= mastermind mix speed threat scenarios search redraw page pocket crowd friends

bench: .venv/.installed-bench .venv/.chromium
	@status=0; for name in $(BENCHES); do $(BIN)/python -m bench.$$name || status=1; done; exit $$status

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mixbook needs Python 3.11 or newer; name one with make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --no-compile --editable '.[dev]'
	touch $@ .venv/.installed

.venv/.installed-bench: .venv/.installed-dev
	$(BIN)/pip install --quiet --editable '.[dev,bench]'
	touch $@

.venv/.chromium: | .venv/.installed-dev
	sh scripts/ensure_chromium.sh
	touch $@

node_modules: package.json
	npm install --no-audit --no-fund --no-package-lock
	touch $@
