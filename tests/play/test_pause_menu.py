"""The pause menu and the help page, played with the mouse alone and with the keyboard alone."""

import pytest
from PIL import Image

from harness import AT_COUNTER

DATA = ("--data-dir", "data")
SETTINGS = "key escape\npress pause.settings\n"
CONTROLS = "key escape\npress pause.controls\n"
SETTING_NAMES = ["master_volume", "effects_volume", "music_volume", "brightness", "field_of_view",
                 "head_bob", "four_colours", "full_screen", "sensitivity", "inverted_look"]
PRINT_SETTINGS = "".join(f"print settings.{name}\n" for name in SETTING_NAMES)
BESIDE_THE_BOARD = (490, 80, 960, 430)


def keys(names):
    return "".join(f"key {name}\n" for name in names.split())


def settings_after(game, script, *flags):
    result = game.run(script + PRINT_SETTINGS, *flags)
    return {name: result[f"settings.{name}"] for name in SETTING_NAMES}


def saved_keys(game):
    lines = (game.folder / "data/runtime/settings.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.partition("#")[0].partition("=") for line in lines if line.startswith("key_"))
    return {name.strip().removeprefix("key_"): key.strip() for name, _, key in pairs}


def test_escape_steps_out_one_page_at_a_time(host):
    result = host.run(SETTINGS + "print pause.page\nkey escape\n" * 2 + "print pause.page")
    assert result.all("pause.page") == ["settings", "main", "none"]


def test_the_mouse_alone_changes_every_setting_and_they_are_kept(game):
    sound_and_picture = "".join(f"press pause.{name}\n" for name in SETTING_NAMES[:8])
    mouse = "press pause.back\npress pause.controls\npress pause.sensitivity\n"
    game.run(SETTINGS + sound_and_picture + mouse + "press pause.inverted_look\n", *DATA)
    # `press` clicks a slider in its middle.
    assert settings_after(game, "", *DATA) == {
        "master_volume": 50, "effects_volume": 50, "music_volume": 50, "brightness": 125,
        "field_of_view": 80, "head_bob": 0, "full_screen": 0, "sensitivity": 210,
        "inverted_look": 1, "four_colours": 1}


def test_the_keyboard_alone_changes_every_setting(host):
    before = settings_after(host, "")
    script = keys("escape down enter" + " down left" * 5 + " down enter" * 2 + " down space escape")
    script += keys("down right enter up enter up right")
    steps = {"master_volume": -5, "effects_volume": -5, "music_volume": -5, "brightness": -5,
             "field_of_view": -2, "head_bob": -1, "full_screen": -1, "sensitivity": 10,
             "inverted_look": 1, "four_colours": 1}
    assert settings_after(host, script) == {name: before[name] + steps[name] for name in before}


def test_a_held_arrow_runs_a_slider_to_its_end(host):
    host.run(SETTINGS + "press pause.music_volume\ndown left\nwait 2000\nup left\n"
             "expect settings.music_volume == 0")


def test_reset_restores_its_own_page_but_not_the_language_or_the_window(host):
    defaults = settings_after(host, "")
    script = (CONTROLS + "press pause.inverted_look\npress pause.back\npress pause.settings\n"
              "press pause.brightness\npress pause.head_bob\npress pause.full_screen\n"
              "press pause.language.ru\npress pause.reset\nexpect language == ru\n")
    assert settings_after(host, script) == {**defaults, "full_screen": 0, "inverted_look": 1}


def test_the_language_changes_at_once(host):
    host.run(SETTINGS + "press pause.language.ru\nexpect language == ru\n"
             "press pause.language.en\nexpect language == en")


@pytest.mark.parametrize("setting", ["brightness", "field_of_view"])
def test_the_room_shows_a_change_of_picture_undimmed(host, setting):
    host.run(f"shot before.png\n{SETTINGS}wait 300\nshot menu.png\n"
             f"press pause.{setting}\nshot changed.png")
    before, menu, changed = (Image.open(host.folder / f"{name}.png").crop(BESIDE_THE_BOARD)
                             for name in ("before", "menu", "changed"))
    assert menu.tobytes() == before.tobytes()
    assert changed.tobytes() != menu.tobytes()


def test_a_rebound_key_works_and_the_old_one_does_not(host):
    host.run(CONTROLS + "press pause.key.use\nkey tab\nleave\ngoto scratch\n"
             "key e\nexpect scene == hall\nkey tab\nexpect scene == scratch")


def test_binding_a_key_in_use_swaps_the_two(host):
    host.run(CONTROLS + keys("down enter s"), *DATA)
    bound = saved_keys(host)
    assert (bound["forward"], bound["back"]) == ("s", "w")
    host.run(CONTROLS + "press pause.reset", *DATA)
    bound = saved_keys(host)
    assert (bound["forward"], bound["back"]) == ("w", "s")


def test_a_reserved_key_is_refused_and_the_wait_goes_on(host):
    host.run(CONTROLS + "press pause.key.run\n" + keys("f1 alt space")
             + "expect pause.page == controls", *DATA)
    assert saved_keys(host)["run"] == "space"


@pytest.mark.parametrize("cancel", ["key escape", "click 700 300", "focus off\nfocus on"])
def test_a_cancelled_binding_takes_no_key(host, cancel):
    host.run(CONTROLS + f"press pause.inverted_look\npress pause.key.run\n{cancel}\nkey q\n"
             "expect pause.page == controls", *DATA)
    assert saved_keys(host)["run"] == "shift"


def test_help_opens_and_closes_without_touching_the_game(host):
    result = host.run(AT_COUNTER + "press scratch.buy\nwait 1500\nprint state\nkey f1\n"
                      "expect help.page == 1\nkey f\nclick 480 270\nwait 500\npress help.close\n"
                      "expect help.page == 0\nexpect scene == scratch\nprint state")
    assert len(set(result.all("state"))) == 1


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_hall_and_every_ticket_explain_themselves_on_one_page(host, language):
    look = "key f1\nprint help.pages\nkey f1\n"
    result = host.run(look + AT_COUNTER + f"{look}key right\nwait 500\n" * 7, "--lang", language)
    assert result.all("help.pages") == [1] * 8


def test_help_goes_back_to_the_menu_that_opened_it(host):
    host.run("key escape\npress pause.help\npress help.close\nexpect pause.page == main")


@pytest.mark.parametrize("page, x", [("settings", 220), ("controls", 400)])
def test_a_double_click_turns_one_page_and_does_no_more(host, page, x):
    """Clicks Back and then down the first page, once and then twice over."""
    def outcomes(clicks):
        look = "print pause.page\nprint settings.brightness\nprint settings.music_volume\n"
        script = ""
        for y in range(250, 450, 20):
            script += "key escape\n" + f"click {x} {y}\nwait 120\n" * clicks + look + "leave\n"
        back = "click 100 480\nwait 120\n" * clicks
        return host.run(f"key escape\npress pause.{page}\n{back}{look}leave\n{script}").stdout

    single = outcomes(1)
    assert f"pause.page={page}" in single
    assert outcomes(2) == single


def test_the_language_in_force_is_the_one_lit_and_the_saved_one_can_be_had_back(host):
    host.run(SETTINGS + "press pause.language.ru\nmove 0 0\nwait 400\nshot chosen.png")
    host.run(SETTINGS + "press pause.language.en", *DATA)
    host.run(SETTINGS + "move 0 0\nwait 400\nshot forced.png\npress pause.language.en\n"
             "expect language == en", *DATA, "--lang", "ru")
    chosen, forced = (Image.open(host.folder / f"{name}.png").crop((40, 400, 440, 455)).tobytes()
                      for name in ("chosen", "forced"))
    assert forced == chosen


def test_a_notice_keeps_off_the_board(host):
    for chips, name in (0, "notice"), (2000, "plain"):
        host.run(f"bank {chips}\n{AT_COUNTER}key space\nfocus off\nwait 300\n"
                 f"expect notices == {int(chips == 0)}\nshot {name}.png")
    notice, plain = (Image.open(host.folder / f"{name}.png").crop((90, 16, 390, 80)).tobytes()
                     for name in ("notice", "plain"))
    assert notice == plain
