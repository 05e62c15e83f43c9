"""Every screen, drawn in both languages: no text is clipped, overlapping or missing."""

import re

import pytest

from harness import ROOT
from places import FAULTS, LONG_GAMES, PASTIMES, PLACES, PROOF

PEOPLE = re.findall(r"bestiary\.(\w+)\.name",
                    (ROOT / "assets/text/bestiary.en.txt").read_text(encoding="utf-8"))
NAMES = {"ru": "Жозефина Шумиха-Мещищева", "en": "Maximilian Wmm-Woodhouse"}
REPORT = "".join(f"print {value}\n"
                 for value in (*FAULTS, "text.at_fault", "text.missing_key", "text.lines"))
MOST_HELP_PAGES = 3
HELP = ("key f1\nexpect overlay == help\nprint help.pages\n"
        + "wait 340\nkey right\n" * MOST_HELP_PAGES + "key escape\n")


def turn(key, times):
    return f"key {key}\nwait 700\n" * times


def visit(place):
    """The prompt, the map, the help, advice, a round, the highest stake and the way out."""
    script = (f"goto {place}\nwait 340\nkey m\nwait 340\nexpect map.chosen == {place}\n"
              f"key escape\nkey e\nwait 1400\nexpect scene == {place}\n{HELP}")
    if place in PASTIMES:
        return script + PASTIMES[place] + "monkey 40\nleave\n"
    pace = "key f\nkey m\n" if place == "dominoes" else "key f\n" * (place != "bowling")
    script += f"key h\nwait 2700\n{pace}draw {6 if place in LONG_GAMES else 1}\n"
    script += "autoplay 1\ndraw 1\nwait 1400\n" + "key equals\n" * 20
    return script + "wait 340\nkey space\nwait 2000\nkey escape\nwait 340\nmonkey 40\nleave\n"


def menus():
    pause = "".join(f"press pause.{page}\nwait 340\nkey escape\nwait 500\n"
                    for page in ("settings", "controls", "comfort"))
    people = "".join("wait 340\nkey down\n" for _ in range(48))
    return (f"stand 13.95 10.85 0\n{HELP}key escape\nwait 340\n{pause}key escape\n"
            "key j\nexpect overlay == journal\n"
            + turn("right", 24) + turn(3, 1) + people + turn(4, 1) + people + turn(5, 1)
            + turn("down", 10) + "key escape\n")


def tour(language):
    """A penniless newcomer's menus, then every place and the menus again as a rich legend."""
    newcomer = (f"wait 3000\ntype {NAMES[language]}\nwait 340\nkey enter\nwait 9000\n"
                f"expect scene == hall\nbank 0\nwait 2000\n{menus()}")
    legend = "tally rank 5\nbank 987654321\n" + "".join(
        f"tally {kind}.{person} 99\n" for person in PEOPLE for kind in ("met", "talk", "with"))
    return [newcomer + legend, *map(visit, PLACES), menus()]


@pytest.mark.parametrize("language", NAMES)
def test_no_screen_has_a_fault_in_its_text(host, language):
    assert len(NAMES[language]) == 24
    stops = tour(language)
    result = host.run(PROOF + "".join(stop + REPORT for stop in stops), "--lang", language,
                      start="guards")
    for index, stop in enumerate(["the menus", *PLACES, "the menus again"]):
        counts = {fault: result.all(fault)[index] for fault in FAULTS}
        assert not any(counts.values()), (
            stop, counts, result.all("text.at_fault")[index], result.all("text.missing_key")[index])
    lines = result.all("text.lines")
    assert all(after > before + 100 for before, after in zip([0, *lines], lines))
    assert max(result.all("help.pages")) <= MOST_HELP_PAGES


@pytest.mark.parametrize("line, fault", [
    ("pause.resume = " + "Carry on " * 12, "text.clipped"),
    ("pause.player = " + "Player " * 6, "text.overlapping"),
    ("pause.resume = Resume {chips}", "text.unfilled"),
    ("pause.resume = 続ける", "text.missing_glyphs"),
])
def test_a_bad_string_is_caught(loose_copy, line, fault):
    (loose_copy.folder / "assets/text/pause.en.txt").write_text(line, encoding="utf-8")
    result = loose_copy.run(f"{PROOF}key escape\nwait 340\n{REPORT}", "--lang", "en")
    assert [name for name in FAULTS if result[name]] == [fault]
    assert line.split()[2] in result["text.at_fault"]


@pytest.mark.parametrize("place, needs_telling", [
    ("sicbo", True), ("baccarat", True), ("andarbahar", True), ("blackjack", False)])
def test_a_table_says_how_to_bet_unless_space_starts_it(loose_copy, place, needs_telling):
    # The missing glyph shows that the line was drawn.
    (loose_copy.folder / "assets/text/table.en.txt").write_text("table.invitation = 続",
                                                                encoding="utf-8")
    result = loose_copy.run(f"{PROOF}goto {place}\nkey e\nwait 5000\n{REPORT}", "--lang", "en")
    assert (result["text.missing_glyphs"] > 0) == needs_telling


@pytest.mark.parametrize("way_out", ["key f1", "leave"])
def test_a_notice_does_not_follow_the_player(host, way_out):
    host.run("goto coin\nkey e\nwait 1400\nkey minus\nexpect notices == 1\n"
             f"{way_out}\nexpect notices == 0")


@pytest.fixture
def loose_copy(host):
    copy = host.copied_to("copy")
    (copy.folder / "assets/text").mkdir(parents=True)
    return copy
