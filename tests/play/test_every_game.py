"""What holds for every game that `--list` names."""

import subprocess

import pytest

from harness import HOST

LISTED = subprocess.run([HOST, "--list"], capture_output=True, text=True, check=True).stdout
GAMES = [line.split()[0] for line in LISTED.splitlines() if line.endswith(" game")]
GAMING_FLOOR = {"slots", "roulette", "coin", "craps", "sicbo", "cups", "keno", "bingo",
                "videopoker", "skillcheck"}
FREE = {"bowling"}
BILLIARDS = {"eightball", "pyramid"}
LONG_GAMES = {"bowling", *BILLIARDS}
BANK = 10**6
BOOKS = "print bank\nprint debits\nprint credits\nprint pending\n"
# So many of the adviser's moves, and then so many milliseconds.
MOMENTS = [(1, 0), (1, 100), (1, 700), (1, 1500), (1, 3000), (1, 5500), (1, 8000), (1, 12000),
           (2, 0), (2, 400), (2, 2000), (3, 1000), (5, 200), (8, 2500)]

every_game = pytest.mark.parametrize("place", GAMES)
# A paid ticket waits for its owner instead; test_scratch.py follows it.
every_table = pytest.mark.parametrize("place", [place for place in GAMES if place != "scratch"])


def sit_at(place):
    return f"goto {place}\nkey e\nwait 1000\nexpect scene == {place}\n"


@every_table
def test_a_long_visit_and_a_monkey_leave_the_books_balanced(sanitized, place):
    rounds = 50 if place in GAMING_FLOOR else 1 if place in LONG_GAMES else 20
    short_games = "key m\n" * (place == "dominoes")  # Twenty matches to 101 last an hour.
    short_games += "key f\n" * (place in BILLIARDS)
    result = sanitized.run(
        f"bank {BANK}\nwalk {place}\nkey e\n{short_games}"
        f"autoplay {rounds}\nexpect rounds == {rounds}\n"
        f"draw 6000\nmonkey 5000\nexpect scene == {place}\nleave\nexpect scene == hall\n{BOOKS}")
    assert result["bank"] == BANK - result["debits"] + result["credits"]
    assert (result["debits"] == 0) == (place in FREE)
    assert result["pending"] == 0 and result.stderr == ""


@every_game
def test_play_ignores_the_frame_interval_the_language_and_drawing(host, place):
    pace = "key f\n" * (place in BILLIARDS)
    script = (f"{sit_at(place)}{pace}act 1\nwait 900\nprint state\nprint frame\n"
              "autoplay 2\nprint state\n"
              "key h\nwait 300\nprint frame\nkey f1\nwait 300\nprint frame\nleave\nprint state\n")
    settings = [(4, "ru"), (10, "en"), (30, "ru"), (100, "en")]
    results = [host.run(f"interval {interval}\n{script}", "--lang", language)
               for interval, language in settings[:2]]
    undrawn = script.replace("print frame\n", "")
    results += [host.run(f"interval {interval}\n{undrawn}", "--lang", language)
                for interval, language in settings[2:]]
    assert len(set(results[0].all("state"))) == 3
    assert all(result.all("state") == results[0].all("state") for result in results)
    assert all(result.stderr == "" for result in results)
    assert len({*results[0].all("frame"), *results[1].all("frame")}) == 6


@every_table
def test_leaving_at_any_moment_pays_what_was_pending_once(host, place):
    script = f"bank {BANK}\n" + "".join(
        f"{sit_at(place)}act {moves}\nwait {wait}\n{BOOKS}leave\nwait 2000\n{BOOKS}"
        for moves, wait in MOMENTS)
    result = host.run(script)
    banks, pending = result.all("bank"), result.all("pending")
    assert banks[1::2] == [bank + owed for bank, owed in zip(banks[::2], pending[::2])]
    assert not any(pending[1::2])
    assert result["bank"] == BANK - result["debits"] + result["credits"]


@every_table
def test_a_crash_or_a_close_pays_what_was_pending_once(host, place):
    owed = 2000
    for (moves, wait), ending in zip(MOMENTS[::4], ("crash", "crash", "crash", "")):
        result = host.run(
            f"profile A\nexpect bank == {owed}\nexpect pending == 0\n{sit_at(place)}act {moves}\n"
            f"wait {wait}\n{BOOKS}{ending}", "--data-dir", "data", code=3 if ending else 0)
        owed = result["bank"] + result["pending"]
    host.run(f"profile A\nexpect bank == {owed}\nexpect pending == 0", "--data-dir", "data")


def test_every_game_plays_the_same_on_both_builds(host, wine):
    script = f"bank {BANK}\n" + "".join(
        f"{sit_at(place)}autoplay 1\nprint state\nleave\n" for place in GAMES)
    states = host.run(script).all("state")
    assert len(set(states)) == len(GAMES) and wine.run(script).all("state") == states
