import os

import pytest

from tests.sampling import THOROUGH
from tests.web.hosts import Server


@pytest.fixture(scope="session", autouse=True)
def data_folder(tmp_path_factory):
    """No test may touch the user's own games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MIXBOOK_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


def pytest_configure(config):
    if not (THOROUGH or config.option.markexpr):
        config.option.markexpr = "not thorough"


def pytest_sessionfinish(session):
    """CI installs every program, so there a skipped test is a check that went missing."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nCI allows no skipped test.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
