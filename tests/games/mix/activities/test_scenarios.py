import json
import re
import zlib
from html import unescape
from statistics import fmean, variance
from urllib.parse import parse_qsl, urlsplit

import pytest

from mixbook.book import texts
from mixbook.cli import main
from mixbook.games.mix.activities.full_game import FullGame
from mixbook.games.mix.activities.scenarios import Scenarios
from mixbook.games.mix.scenarios.game import ScenarioGame, scenarios
from mixbook.games.mix.scenarios.trials import good_play, random_play
from tests.activities.driver import Reader
from tests.games.mix.activities.table.playing import is_over, play_until, started, state_of

every_scenario = pytest.mark.parametrize("name", scenarios())
TRIALS = 40
RELEASED = {
    "two-traps": 4232248689,
    "next-door": 97707790,
    "no-bedroom": 1622958970,
    "her-crypt": 513516592,
    "armoury": 3114812195,
    "five-heroes": 1709657774,
    "machine": 2815542036,
    "last-rites": 1320893262,
    "mob": 2323651901,
}


def placing(*moves):
    taps = [[f"table-card {move.split()[0]}", f"move place {move}"] for move in moves]
    return [tap for pair in taps for tap in pair]


GOOD = [*placing("collapsing-floor 0", "boulder 1", "bedroom 2"), "move roll"]
BAD = [*placing("collapsing-floor 0", "boulder 0", "bedroom 0"), "move roll"]


def first_game(taps, seed="test", saved=None):
    return Reader(Scenarios(), saved=saved, scenario="two-traps", seed=seed).click(*taps)


@every_scenario
def test_good_play_beats_random_play(name):
    game = ScenarioGame(scenarios()[name])
    good, random = (
        [play(game, f"test {n}") for n in range(TRIALS)] for play in (good_play, random_play)
    )
    assert fmean(good) - fmean(random) > 3 * ((variance(good) + variance(random)) / TRIALS) ** 0.5
    first, second, third = game.scenario.stars
    assert fmean(random) < first < second < third <= max(good)


def test_released_scenarios_stay_as_their_records_need_them():
    def digest(one):
        rules = [one.position, one.instant, one.verbs and sorted(one.verbs)]
        return zlib.crc32(json.dumps(rules, sort_keys=True).encode())

    assert {name: digest(scenarios()[name]) for name in RELEASED} == RELEASED
    assert list(texts.load("scenario")) == list(scenarios())


@every_scenario
def test_it_plays_to_a_result_that_downloads_and_replays(name, tmp_path, capsys):
    reader = play_until(Reader(Scenarios(), scenario=name, seed="test"), is_over)
    assert "Your plan: about" in reader.text
    (tmp_path / "game.json").write_text(text := reader.activity.download().text)
    other = Reader(Scenarios())
    other.upload(text.encode())
    assert state_of(other) == state_of(reader)
    assert main(["replay", "--json", str(tmp_path / "game.json")]) == 0
    assert (
        json.loads(capsys.readouterr().out)["scores"][0] == reader.activity.presenter.verdict.points
    )


def test_the_result_tells_the_plan_from_the_dice():
    verdicts = [first_game(GOOD, seed).activity.presenter.verdict for seed in "abcd"]
    assert len({verdict.points for verdict in verdicts}) > 1
    # Eight dice and six, of which half hit, and what a lone bodyguard adds.
    assert {verdict.plan for verdict in verdicts} in ({7}, {8})
    assert first_game(BAD).activity.presenter.verdict.plan <= 1


def test_the_link_of_a_result_gives_the_same_dice():
    reader = Reader(Scenarios()).click(*GOOD)
    href = unescape(re.search(r'data-scenario-link[^>]*href="([^"]+)"', reader.html)[1])
    friend = Reader(Scenarios(), **dict(parse_qsl(urlsplit(href).query))).click(*GOOD)
    assert friend.activity.match.play.events == reader.activity.match.play.events


def test_the_best_score_is_kept():
    good = first_game(GOOD)
    best = state_of(good).players[0].peasants_killed
    worse = first_game(BAD, saved=good.saved)
    assert state_of(worse).players[0].peasants_killed < best
    assert f"Best: {best}" in Reader(Scenarios(), saved=worse.saved).click("new").text


def test_a_link_does_not_end_a_running_game_unasked():
    running = first_game(GOOD[:2])
    reader = Reader(Scenarios(), saved=running.saved, scenario="mob", seed="theirs")
    assert state_of(Reader(Scenarios(), saved=reader.saved).click("resume")) == state_of(running)
    assert reader.click("scenario mob").activity.match.seed == "theirs"


def test_whole_games_and_scenarios_meet_in_the_full_game():
    reader, full = Reader(Scenarios()), Reader(FullGame())
    reader.upload(started().activity.download().text.encode())
    assert "Open it in the full game." in reader.text
    full.upload(first_game(GOOD).activity.download().text.encode())
    assert is_over(full)
