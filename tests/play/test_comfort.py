"""The gamepad, reduced flashing and motion, the screenshot key and the crash report."""

import numpy as np
import pytest
from PIL import Image, ImageChops

DATA = ("--data-dir", "data")
NEON = (10, 70, 160, 185)
MIDDLE = (200, 90, 760, 420)  # Clear of the plates at the edges.
FLASHING, MOTION = "reduced_flashing", "reduced_motion"
GUN = "bank 10000\ngoto {}\nkey e\nwait 1000\nkey 4\n"
LOAD, PULL = "key space\nwait 5200\n", "key space\nwait 7000\n"
# The setting, a seed, what leads up to the effect, and how long it takes to show.
EFFECTS = {
    "shotgun": (FLASHING, 4, GUN.format("buckshot") + "key space\nwait 12000\n"
                "press buckshot.hare\nwait 1660\n", 48),
    "debt_line": (FLASHING, 20, "goto clover\nkey e\nwait 1000\nact 3\nwait 1900\n"
                  "expect clover.step == trace\n", 200),
    "lightning": (FLASHING, 1, "stand 39.5 45.5 0\nwait 5940\n", 100),
    "alley": (MOTION, 17, GUN.format("revolver") + LOAD + 2 * PULL + "press revolver.collect\n"
              f"wait 4000\n{LOAD}{PULL}wait 600\nexpect revolver.step == alley\n", 1000),
    "drink": (MOTION, 1, "goto bar\nkey e\nwait 800\npress bar.cognac\nwait 6200\nleave\n"
              "stand 37 10 0\nwait 1500\n", 2500),
    "cabaret_lens": (MOTION, 1, "goto cabaret\nkey e\nwait 4000\nkey v\nwait 200\n", 16),
}


def comfort(setting):
    return f"key escape\npress pause.comfort\npress pause.{setting}\nleave\n"


def test_a_pad_alone_gets_from_the_intro_to_a_bet(host):
    host.run("""pad a
        wait 1500
        expect scene == guards
        pad y
        pad y
        pad x
        wait 9000
        expect scene == hall
        expect profile == Jack
        expect pad.active == 1
        stick right 100 0
        wait 300
        stick right 0 0
        expect heading > 40
        expect heading < 60
        stick left 0 -100
        wait 1500
        stick left 0 0
        wait 500
        expect hall.prompt == coin
        pad start
        pad down
        pad a
        pad down
        pad left
        expect settings.master_volume == 75
        pad start
        pad y
        expect overlay == journal
        pad b
        pad x
        pad up
        expect pad.over == map.coin
        pad left
        expect map.chosen == blackjack
        pad a
        expect map.way == blackjack
        pad a
        wait 1000
        expect scene == coin
        pad a
        expect debits == 0
        pad rt
        pad x
        expect debits == 20
        pad lb
        expect overlay == help
        key w
        expect pad.active == 0""", "--lang", "en", start=None)


def test_a_pad_does_nothing_without_focus_and_holds_nothing_after_it(host):
    result = host.run("stick left 0 100\nwait 300\nfocus off\nstick left 0 0\npad a\npad b\n"
                      "expect overlay == pause\nfocus on\nwait 500\nprint y\nwait 500\nprint y")
    assert len(set(result.all("y"))) == 1


def test_reduced_flashing_holds_the_lamps_and_the_neon(host):
    def film(name):
        return "".join(f"wait 200\nshot {name}{frame}.png\n" for frame in range(4))

    def widest_change(name):
        first, *rest = (Image.open(host.folder / f"{name}{frame}.png").convert("L").crop(NEON)
                        for frame in range(4))
        return max(ImageChops.difference(first, each).getextrema()[1] for each in rest)

    host.run(film("plain") + comfort("reduced_flashing") + film("steady"))
    assert widest_change("plain") > 60 and widest_change("steady") < 30


def test_reduced_motion_cuts_to_a_table_and_changes_no_outcome(host):
    play = "goto coin\nshot a.png\nkey e\nwait 250\nshot b.png\nautoplay 3\nprint bank\nprint time"
    shifts, ends = [], []
    for setting in "reduced_flashing", "reduced_motion":
        ends.append(host.run(comfort(setting) + play).stdout)
        before, after = (Image.open(host.folder / f"{name}.png").convert("L")
                         .crop((500, 0, 600, 60)) for name in "ab")
        shifts.append(ImageChops.difference(before, after).getextrema()[1])
    assert shifts[0] > 40 and shifts[1] < 10 and ends[0] == ends[1]


@pytest.mark.parametrize("effect", EFFECTS)
def test_a_setting_stills_each_effect_that_it_names(host, effect):
    setting, seed, lead_in, duration_ms = EFFECTS[effect]

    def pixels_brightened(chosen):
        host.run(f"{comfort(chosen)}{lead_in}shot a.png\nwait {duration_ms}\nshot b.png",
                 "--seed", seed)
        before, after = (np.asarray(Image.open(host.folder / f"{name}.png").convert("L")
                                    .crop(MIDDLE), int) for name in "ab")
        return np.count_nonzero(after - before > 16)

    plain = pixels_brightened(MOTION if setting == FLASHING else FLASHING)
    assert plain > 3000 and pixels_brightened(setting) < plain / 5


def test_reduced_motion_cuts_at_the_parapet_and_lets_the_plane_go(host):
    look = "wait 300\nprint hall.gaze\n"
    play = ("goto rooftop\nkey e\nwait 1000\nkey space\nwait 2500\nkey space\n" + look * 16
            + "wait 12000\nprint rooftop.metres")
    plain, still = (host.run(comfort(setting) + play) for setting in (FLASHING, MOTION))
    assert len(set(plain.all("hall.gaze"))) > 8 and len(set(still.all("hall.gaze"))) == 1
    assert plain["rooftop.metres"] == still["rooftop.metres"] > 0


def test_the_screenshot_key_saves_the_picture_under_a_new_name(game):
    game.run("date 1998-08-14\nkey f12\nexpect notices == 1\npad rs", *DATA)
    first, second = sorted((game.folder / "data/screenshots").iterdir())
    assert (first.name, second.name) == ("kazik-1998-08-14-001.png", "kazik-1998-08-14-002.png")
    pictures = [Image.open(path).convert("L") for path in (first, second)]
    assert pictures[0].size == (960, 540)
    where_the_notice_hung = ImageChops.difference(*pictures).crop((380, 10, 580, 60))
    assert where_the_notice_hung.getextrema()[1] < 10


def test_a_screenshot_that_cannot_be_saved_says_so(host):
    (host.folder / "data").mkdir()
    (host.folder / "data/screenshots").write_text("in the way")
    host.run("key f12\nexpect notices == 1", *DATA)
    assert (host.folder / "data/screenshots").read_text() == "in the way"


def test_a_real_fault_leaves_a_report_and_loses_no_chips(wine):
    staked = wine.run("profile Аня\ngoto coin\nkey e\nwait 1000\nkey space\nprint bank\n"
                      "print pending\nfault", *DATA, code=4)
    report = (wine.folder / "data/crash.txt").read_text(encoding="utf-8-sig")
    for line in "send crash.txt", "Scene: coin", "access violation", "writing", "At: kazik.exe+0x":
        assert line in report
    assert "Аня" not in report and report.partition("Calls:")[2].count("kazik.exe+") >= 3
    wine.run(f"profile Аня\nexpect bank == {staked['bank'] + staked['pending']}", *DATA)
