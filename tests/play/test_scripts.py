"""The script language: its syntax, its errors and what each command promises."""

import pytest
from PIL import Image

from harness import AT_COUNTER

CLEAN = "profile Аня\nbank 750\nprint profile\nprint bank\n"


@pytest.mark.parametrize("contents", [
    CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    CLEAN.replace("\n", "\r\n").encode("utf-16"),
    CLEAN.encode("utf-16-le"),
    CLEAN.encode("utf-16-be"),
    CLEAN.replace("\n", "\r").encode(),
    "\n # шапка\n\tPROFILE \t Аня  # имя\n\nBank\u00a0+750\nprint profile\nPrint bank".encode(),
], ids=["bom-crlf", "utf-16", "utf-16-le", "utf-16-be", "cr", "untidy"])
def test_a_script_reads_the_same_however_it_was_saved(sanitized, contents):
    assert sanitized.run(contents).stdout == "profile=Аня\nbank=750\n"


def test_a_script_may_come_from_standard_input(game):
    result = game.launch("--script", "-", stdin=CLEAN.encode())
    assert (result.stdout, result.stderr) == ("profile=Аня\nbank=750\n", "")


def test_an_empty_script_is_a_launch_and_a_close(host):
    assert host.run("").stdout == ""


@pytest.mark.parametrize("line, cause", [
    ("jump 3", 'unknown command "jump"'),
    ("wait", "too few words; write `wait MS`"),
    ("wait 10 ms", "too many words"),
    ("wait -1", "whole number from 0"),
    ("wait 1.5", "whole number"),
    ("wait 99999999999999999999", "whole number"),
    ("interval 0", "whole number from 1"),
    ("key ц", 'unknown key "ц"'),
    ("drag 1 2 3 4", "too few words"),
    ("focus maybe", "on or off"),
    ("bank 1000000001", "to 1000000000"),
    ("goto moon", 'unknown place "moon"'),
    ("profile " + "я" * 25, "1 to 24 characters"),
    ("profile a\tb", "control characters"),
    ("print luck", 'unknown value "luck"'),
    ("expect bank = 5", "unknown operator"),
    ("expect x != 7,5", "x is a number"),
    ("expect scene < hall", "only == and !="),
    ("shot picture.jpg", "must end in .png"),
    ("x" + "ю" * 5000, "unknown command"),
], ids=lambda text: text[:20])
def test_a_bad_line_is_named_before_anything_runs(host, line, cause):
    result = host.run(f"print bank\n\n# comment\n{line}\n", code=2)
    assert result.stderr.startswith("script.txt:4: ") and cause in result.stderr
    assert result.stdout == ""


def test_a_script_in_another_encoding_is_refused_at_its_line(game):
    result = game.run("wait 4\nprofile Аня\n".encode("cp1251"), code=2)
    assert result.stderr.startswith("script.txt:2: ") and "UTF-8" in result.stderr


def test_a_missing_or_oversized_script_is_named(game):
    assert game.launch("--script", "нет.txt", code=2).stderr.startswith("нет.txt: ")
    assert game.launch("--script", ".", code=2).stderr.startswith(".: ")
    assert "4194304" in game.run(b"\n" * (4 * 2**20 + 1), code=2).stderr


def test_bank_is_refused_when_profiles_are_stored(host):
    assert "--data-dir" in host.run("bank 5", "--data-dir", "data", code=2).stderr


@pytest.mark.parametrize("operator, holds_for", [
    ("==", {"100"}), ("!=", {"99.999", "101"}), ("<", {"101"}), ("<=", {"100", "101"}),
    (">", {"99.999"}), (">=", {"99.999", "100"}),
])
def test_comparisons(host, operator, holds_for):
    for value in ("99.999", "100", "101"):
        host.run(f"bank 100\nexpect bank {operator} {value}", code=int(value not in holds_for))


def test_a_failed_expectation_stops_the_script(game):
    result = game.run("print bank\nexpect scene != hall\nprint bank", code=1)
    assert result.stderr == "script.txt:2: expected scene != hall, but it is hall\n"
    assert result.all("bank") == [2000]


@pytest.mark.parametrize("script, cause", [
    ("press scratch.buy", 'no control "scratch.buy" is visible'),
    ("autoplay 1", "no game to play"),
    ("key escape\nwalk scratch", "paused"),
    ("focus off\nleave", "paused"),
    (AT_COUNTER + "focus off\nact 1", "paused"),
    (AT_COUNTER + "key f1\nautoplay 1", "paused"),
    (AT_COUNTER + "bank 49\nautoplay 1", "out of chips"),
    ("shot missing/picture.png", "missing/picture.png"),
], ids=lambda text: text[-20:])
def test_a_command_that_cannot_be_carried_out_fails_at_its_line(host, script, cause):
    stderr = host.run(script, code=1).stderr
    assert stderr.startswith(f"script.txt:{len(script.splitlines())}: ") and cause in stderr


def test_crash_ends_at_once_with_its_output_flushed(game):
    assert game.run("print bank\ncrash\nprint bank", code=3).all("bank") == [2000]


def test_waits_shorter_than_a_tick_add_up(host):
    assert host.run("wait 1\n" * 10 + "print time\nwait 990\nprint time").all("time") == [8, 1000]


def test_shot_writes_the_frame_into_the_out_folder(game):
    game.run("shot зал.png", "--out", "снимки/новые")
    with Image.open(game.folder / "снимки/новые/зал.png") as picture:
        assert picture.size == (960, 540)
        pixels = picture.convert("RGB").tobytes("raw", "BGR")
    fnv = 0xCBF29CE484222325
    for byte in pixels:
        fnv = (fnv ^ byte) * 0x100000001B3 % 2**64
    assert game.run("print frame")["frame"] == f"{fnv:016x}"


def test_a_scene_takes_input_as_soon_as_it_is_entered(host):
    host.run("goto scratch\nkey e\nexpect scene == scratch\npress scratch.buy\nexpect debits == 50")


def test_escape_and_help_open_and_close_their_overlays(host):
    keys = ["escape", "escape", "f1", "f1", "slash", "escape"]
    result = host.run("".join(f"key {key}\nprint overlay\n" for key in keys))
    assert result.all("overlay") == ["pause", "none", "help", "none", "help", "none"]


def test_help_opened_from_the_menu_returns_to_it(host):
    host.run("key escape\nkey f1\nexpect overlay == help\nkey escape\nexpect overlay == pause\n"
             "key f1\nleave\nexpect overlay == none")


def test_losing_focus_pauses_and_lets_go_of_the_keys(host):
    result = host.run("down w\nwait 300\nfocus off\nprint state\nwait 2000\nprint state\n"
                      "expect overlay == pause\nfocus on\nexpect overlay == none\n"
                      "wait 1000\nprint y\nwait 1000\nprint y")
    assert len(set(result.all("state"))) == 1 and len(set(result.all("y"))) == 1


def test_a_menu_the_player_opened_outlasts_a_change_of_focus(host):
    host.run("key escape\nfocus off\nfocus on\nexpect overlay == pause\n"
             "leave\nexpect overlay == none")


def test_profiles_without_a_data_folder_last_for_the_run_and_store_nothing(game):
    lone = game.copied_to("игра")
    (lone.folder / "runtime").mkdir()
    result = lone.run("profile Аня\nbank 5\nprofile Boris\nprint bank\nprofile АНЯ\nprint bank")
    assert result.all("bank") == [2000, 5]
    assert list((lone.folder / "runtime").iterdir()) == []
