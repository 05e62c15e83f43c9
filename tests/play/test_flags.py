"""The command line."""

import re

import pytest

DOCUMENTED = ("lang data-dir script seed show out bench threads scalar sse2 views hitches list "
              "help version").split()


def test_help_names_every_flag(game):
    usage = game.launch("--help").stdout
    assert [flag for flag in DOCUMENTED if f"--{flag}" not in usage] == []


def test_version(game):
    assert re.fullmatch(r"KAZIK \d+\.\d+\.\d+\n", game.launch("--version").stdout)


def test_every_listed_place_can_be_entered_and_left(game):
    rows = [line.split() for line in game.launch("--list").stdout.splitlines()]
    assert ["scratch", "game"] in rows
    for place, kind in rows:
        assert kind in ("game", "place")
        game.run(f"goto {place}\nkey e\nexpect scene == {place}\nleave\nexpect scene == hall")


def test_hitches_cover_the_opening_and_the_alley_in_the_order_of_play(host):
    parts = ["intro", "arrival", "guards", "hall", "scratch", "alley"]
    output = host.launch("--bench", "--hitches", "--views", ",".join(reversed(parts))).stdout
    assert re.findall(r"^(\w+) \d+\.\d{3} \d+$", output, re.MULTILINE) == parts


def test_hitches_can_skip_the_intro_instead(host):
    output = host.launch("--bench", "--hitches", "--views", "skip,arrival,guards,intro").stdout
    assert [line.split()[0] for line in output.splitlines()] == ["intro", "skip"]


def test_hitches_refuse_a_list_that_names_nothing(host):
    assert "names nothing" in host.launch("--bench", "--hitches", "--views", "x", code=1).stderr


@pytest.mark.parametrize("flags, cause", [
    ("--fast", 'unknown flag "--fast"'),
    ("script.txt", 'unknown flag "script.txt"'),
    ("--lang de", "--lang needs en or ru"),
    ("--lang", "--lang needs a value"),
    ("--script --seed 1", "--script needs a value"),
    ("--data-dir=", "--data-dir needs a value"),
    ("--seed 1.5", "--seed needs a whole number"),
    ("--seed -1", "--seed needs a whole number"),
    ("--seed 99999999999999999999", "--seed needs a whole number"),
    ("--threads 0", "from 1 to 64"),
    ("--scalar=1", "--scalar takes no value"),
    ("--start moon", 'unknown place or scene "moon"'),
    ("--watch bank,luck", 'unknown value "luck"'),
    ("--watch bank --script x", "needs a window"),
    ("--show", "--show needs --script"),
    ("--bench --script x", "cannot be used together"),
    ("--out " + "x" * 3000, "at most 2048 bytes"),
], ids=lambda text: text[:24])
def test_a_bad_flag_is_named(host, flags, cause):
    result = host.launch("--data-dir", "data", *flags.split(), code=2)
    assert cause in result.stderr and result.stdout == ""


def test_a_message_keeps_its_cyrillic(game):
    assert '"--язык"' in game.launch("--язык", code=2).stderr


def test_a_value_may_follow_an_equals_sign(host):
    assert host.run("print language", "--lang=RU")["language"] == "ru"


@pytest.mark.parametrize("locale, language", [("ru_RU.UTF-8", "ru"), ("de_DE.UTF-8", "en")])
def test_the_language_follows_the_system_unless_overridden(host, locale, language):
    host.environment["LC_ALL"] = locale
    assert host.run("print language")["language"] == language
    for override in ("en", "ru"):
        assert host.run("print language", "--lang", override)["language"] == override
