"""The settings file, as people edit it."""

import pytest

DATA = ("--data-dir", "data")
EDITED = "language = ru\nfield_of_view = 95\nhead_bob = off\n"
CHECK = """expect language == ru
expect settings.field_of_view == 95
expect settings.head_bob == 0
"""


def write_settings(game, contents):
    path = game.folder / "data/runtime/settings.txt"
    path.parent.mkdir(parents=True)
    path.write_bytes(contents)
    return path


@pytest.mark.parametrize("contents", [
    EDITED.replace("\n", "\r\n").encode("utf-8-sig"),
    EDITED.encode("utf-16"),
    ("# мои настройки\n" + EDITED).encode("cp1251"),
    b'\n LANGUAGE="Russian"\n\n\tField_Of_View\t=\t95.0 # wide\nhead_bob=FALSE',
], ids=["bom-crlf", "utf-16", "ansi-comment", "untidy"])
def test_settings_read_the_same_however_they_were_saved(host, contents):
    write_settings(host, contents)
    assert host.run(CHECK, *DATA).stderr == ""


def test_bad_lines_are_named_and_the_rest_are_kept(game):
    bad = "brightness = 900\nkey_use = escape\nnonsense\nkey_back = q\nkey_run = q\nhats = on\n"
    path = write_settings(game, (bad + EDITED).encode())
    result = game.run(CHECK + "expect settings.brightness == 100\nexpect notices > 0", *DATA)
    lines = [line.partition("settings.txt:")[2] for line in result.stderr.splitlines()]
    assert [line.partition(":")[0] for line in lines] == ["1", "2", "3", "5", "6"]
    assert "from 50 to 200" in lines[0] and "already key_back" in lines[3]
    assert path.read_text() == bad + EDITED


def test_a_change_is_saved_at_once_and_keeps_what_a_later_release_wrote(game):
    path = write_settings(game, (EDITED + "hats = on\n").encode())
    game.run("key f11\ncrash", *DATA, code=3)
    game.run(CHECK + "expect settings.full_screen == 0", *DATA)
    assert "hats = on" in path.read_text()


def test_alt_enter_toggles_full_screen(host):
    host.run("down alt\nkey enter\nup alt\nexpect settings.full_screen == 0\n"
             "key enter\nexpect settings.full_screen == 0")


def test_the_language_flag_is_not_saved(host):
    write_settings(host, EDITED.encode())
    host.run("key f11\nexpect language == en", "--lang", "en", *DATA)
    host.run(CHECK, *DATA)


@pytest.mark.parametrize("contents", [b"", bytes(600)], ids=["empty", "zeroed"])
def test_a_wiped_file_is_named_once_and_written_anew(sanitized, contents):
    write_settings(sanitized, contents)
    assert "settings.txt" in sanitized.run("", *DATA).stderr
    assert sanitized.run("", *DATA).stderr == ""


def test_an_oversized_file_is_named(sanitized):
    write_settings(sanitized, EDITED.encode() + b"#" * 2**16)
    assert "settings.txt" in sanitized.run("expect settings.field_of_view == 78", *DATA).stderr


def test_a_released_file_that_uses_m_and_j_keeps_them(host):
    path = write_settings(host, b"key_use = m\nkey_run = j\n")
    assert host.run("goto scratch\nkey m\nexpect scene == scratch\nkey f11", *DATA).stderr == ""
    assert "key_map = e" in " ".join(path.read_text().split())


def test_the_frame_cap_is_off_or_a_playable_rate(host):
    write_settings(host, b"frame_cap = 45\nframe_cap = 5\n")
    result = host.run("expect settings.frame_cap == 45\nkey escape\npress pause.comfort\n"
                      "press pause.frame_cap.off\npress pause.gun_games", *DATA)
    assert "off or a whole number from 20 to 240" in result.stderr
    assert host.run("expect settings.frame_cap == 0\nexpect settings.gun_games == 0",
                    *DATA).stderr == ""
