"""Meeting the people of the house through ordinary input."""

import pytest

START = "profile Visitor\n"
AT_THE_BAR = START + "stand 15.6 18.2 28\n"  # Beside the place where drinks are ordered.
NEXT_LINE = "key e\nwait 100\nkey e\nwait 100\nprint cast.line\n"  # The second press hurries it.


@pytest.mark.parametrize("seed", [1, 2])
def test_the_hall_is_lively_from_the_entrance(host, seed):
    result = host.run(START + "print cast.in_view\nprint cast.walking\nwait 5000\n" * 24,
                      "--seed", seed)
    assert min(result.all("cast.in_view")) >= 8
    assert max(result.all("cast.walking")) > 0


def test_the_evening_is_the_same_on_every_build_whatever_is_drawn(game, host):
    evening = AT_THE_BAR + "key e\nwait 9000\nwalk scratch\nwait 9000\nprint cast.state\n"
    plain = host.run(evening, "--lang", "ru")["cast.state"]
    assert game.run("interval 33\ndraw 400\n" + evening, "--lang", "en")["cast.state"] == plain
    assert host.run(evening, "--seed", 2)["cast.state"] != plain


def test_a_picture_does_not_depend_on_what_was_unpacked_before(host):
    view = "stand 13.95 10.85 357\nwait 2000\nprint frame\n"
    detour = START + "stand 22.5 11 0\n{}stand 16.9 18.2 20\n{}"
    drawn = host.run(detour.format("print frame\n", "print frame\n") + view)
    assert drawn["frame"] == host.run(detour.format("", "") + view)["frame"]


def test_someone_says_each_line_once_and_then_that_there_are_no_more(host):
    result = host.run(AT_THE_BAR + "expect cast.faced == bartender\n" + NEXT_LINE * 11
                      + "bank 9000\n" + NEXT_LINE)
    greeting, *lines = result.all("cast.line")
    assert greeting == "greetings.bartender.1"
    assert sorted(lines[:8]) == [f"cast.bartender.chat.{number}" for number in range(1, 9)]
    assert lines[8:] == ["cast.bartender.done.1", "cast.bartender.done.2", "cast.bartender.rich.1"]


def test_the_plate_lets_the_player_walk_and_goes_by_itself(host):
    speaker = "print cast.speaker\n"
    result = host.run(AT_THE_BAR + "key e\nprint x\ndown a\nwait 200\nup a\nprint x\n" + speaker
                      + "wait 15000\n" + speaker + AT_THE_BAR + "key e\nstand 14 10 0\n" + speaker)
    before, after = map(float, result.all("x"))
    assert after < before - 0.2
    assert result.all("cast.speaker") == ["bartender", "none", "none"]


def test_a_counter_comes_first_but_its_keeper_can_be_addressed(host):
    offer = "print hall.prompt\nprint cast.faced\n"
    result = host.run(START + "walk scratch\n" + offer + "stand 29 8.8 193\n" + offer
                      + "key e\nprint cast.speaker\nwalk scratch\nprint cast.speaker\n" + offer)
    assert result.all("hall.prompt") == ["scratch", "none", "scratch"]
    assert result.all("cast.faced") == ["none", "clerk", "none"]
    assert result.all("cast.speaker") == ["clerk", "none"]


def test_a_damaged_loose_list_is_named_and_the_built_in_cast_plays(host):
    copy = host.copied_to("modded")
    (copy.folder / "assets" / "house").mkdir(parents=True)
    (copy.folder / "assets" / "house" / "cast.txt").write_text("haunt bar rest\nspot bar 1 1 0\n")
    count = START + "print cast.count\n"
    result = copy.run(count, "--lang", "en")
    assert "cast.txt" in result.stderr and "not inside an open room" in result.stderr
    assert result["cast.count"] == host.run(count)["cast.count"]
