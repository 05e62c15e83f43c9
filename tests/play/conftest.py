"""Fixtures that give a test the host build, the exe under Wine, or each in turn.

KAZIK_HOST, KAZIK_EXE, KAZIK_WINE and WINEPREFIX say where things are. `-k "not wine"` leaves out
every test that needs Wine.
"""

import fcntl
import os
import subprocess
from pathlib import Path

import pytest

from harness import EXE, HOST, SANITIZED, TIMEOUT_SECONDS, WINE, Game, wine_environment

SERVER_IDLE_SECONDS = 30


def pytest_itemcollected(item):
    if "wine" in item.fixturenames:
        item.add_marker("wine")


@pytest.fixture(scope="session")
def ready_prefix():
    """Starts Wine's background programs away from the tests' pipes, which they would hold open."""
    environment = wine_environment()
    prefix = Path(environment["WINEPREFIX"])
    prefix.mkdir(parents=True, exist_ok=True)
    options = {
        "env": {**os.environ, "LC_ALL": "C.UTF-8", **environment},
        "stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL,
    }
    with open(prefix / "tests.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Parallel workers must not create the prefix together.
        subprocess.run([WINE.with_name("wineserver"), f"-p{SERVER_IDLE_SECONDS}"], **options)
        subprocess.run([WINE, EXE, "--version"], check=True, timeout=TIMEOUT_SECONDS, **options)
    # A program that waits for input keeps them running between tests, and ends with the session.
    with subprocess.Popen([WINE, "cmd"], **{**options, "stdin": subprocess.PIPE}):
        yield environment


@pytest.fixture
def host(tmp_path):
    """kazik-headless."""
    return Game(HOST, tmp_path)


@pytest.fixture
def sanitized(tmp_path):
    """kazik-headless under the sanitizers, for random and bad input. Its launch is dear."""
    return Game(SANITIZED, tmp_path)


@pytest.fixture
def wine(tmp_path, ready_prefix):
    """kazik.exe under Wine."""
    return Game(EXE, tmp_path, ready_prefix)


@pytest.fixture(params=["host", pytest.param("wine", marks=pytest.mark.wine)])
def game(request):
    """Each build in turn."""
    return request.getfixturevalue(request.param)
