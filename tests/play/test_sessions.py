"""Whole visits to the casino."""

import pytest

from harness import AT_COUNTER

BOOKS = "print bank\nprint debits\nprint credits\nprint rounds\n"


def assert_books_balance(result, start=2000):
    assert result["bank"] == start - result["debits"] + result["credits"]


def test_a_lone_copy_in_a_cyrillic_folder_plays_twenty_tickets(game):
    lone = game.copied_to("Мои игры")
    script = "profile Аня\nwalk scratch\nkey e\nautoplay 20\nleave\nexpect rounds == 20\n" + BOOKS
    result = lone.launch("--script", "-", stdin=script.encode())
    assert_books_balance(result)
    assert result["debits"] == 20 * 50 and result.stderr == ""
    assert list(lone.folder.iterdir()) == [lone.program]


def test_walk_ends_where_goto_does(host):
    result = host.run("walk scratch\nprint x\nprint y\ngoto scratch\nprint x\nprint y")
    for axis in "xy":
        walked, placed = map(float, result.all(axis))
        assert abs(walked - placed) < 0.3


def test_the_bank_stops_at_a_billion(host):
    result = host.run(f"bank {10**9}\n{AT_COUNTER}" + "autoplay 1\nprint bank\n" * 30 + BOOKS)
    assert max(result.all("bank")) <= 10**9
    assert_books_balance(result, 10**9)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("start, scene", [("", "hall"), (AT_COUNTER, "scratch")],
                         ids=["hall", "scratch"])
def test_the_monkey_breaks_nothing(sanitized, start, scene, seed):
    sanitized.run("", "--data-dir", "data")
    settings = sanitized.folder / "data/runtime/settings.txt"
    before = settings.read_bytes()
    script = f"profile Аня\n{start}draw 200\nmonkey 600\nexpect scene == {scene}\n{BOOKS}"
    result = sanitized.run(script + "expect profile == Аня\nexpect overlay == none",
                           "--seed", seed, "--data-dir", "data")
    assert_books_balance(result)
    assert result["debits"] > 0 or scene == "hall"
    assert settings.read_bytes() == before and result.stderr == ""


def test_the_opening_runs_from_the_intro_to_the_guards(host):
    waits = (6000, 2000, 22000, 6000)
    result = host.run("".join(f"wait {wait}\nprint scene\n" for wait in waits), start=None)
    assert result.all("scene") == ["intro", "arrival", "arrival", "guards"] and result.stderr == ""


@pytest.mark.parametrize("wait", [0, 9000], ids=["intro", "arrival"])
def test_a_returning_player_is_in_the_hall_with_two_presses_of_enter(host, wait):
    host.run("profile Boris\nprofile Аня", "--data-dir", "data")
    host.run(f"wait {wait}\nkey enter\nexpect scene == guards\nkey enter\nexpect scene == hall\n"
             "expect profile == Аня", "--data-dir", "data", start=None)


def test_a_notice_waits_for_the_end_of_the_films(host):
    (host.folder / "data").write_text("a file in the way")
    host.run("wait 33500\nexpect notices == 1", "--data-dir", "data", start=None)


def test_commands_that_need_the_hall_skip_the_opening(host):
    for command in ("goto scratch", "walk scratch", "bank 5", "monkey 3"):
        host.run(f"expect scene == intro\n{command}\nexpect scene == hall", start=None)
