"""The film from the alley to the door. Its geometry is checked in tests/unit/test_arrival.c."""

import pytest

from harness import ROOT

MOMENTS = [1200, 3700, 3400, 2100, 3200, 5800]  # Waits that end in each part of the film.


def watch(host, script, *flags):
    return host.run(script, "--start", "arrival", *flags)


def test_unskipped_it_walks_to_the_door_and_hands_over_at_26_seconds(host):
    result = watch(host, "print arrival.cigarette\nexpect arrival.clear == 1\nwait 500\n" * 51 + """
        wait 496
        expect scene == arrival
        expect arrival.y > 30
        expect arrival.steps == 28
        wait 4
        expect scene == guards""")
    assert list(dict.fromkeys(result.all("arrival.cigarette"))) == [
        "lips", "held", "flying", "gone"]
    assert result.stderr == ""


@pytest.mark.parametrize("wait, skip", [
    (0, "key enter"), (4700, "key enter"), (10500, "press arrival.skip"), (19000, "key escape"),
    (25900, "key enter")])
def test_it_can_be_skipped_at_any_moment(host, wait, skip):
    watch(host, f"wait {wait}\nexpect scene == arrival\n{skip}\nexpect scene == guards\n")


def test_it_starts_black_with_only_the_hint_showing(host):
    frames = watch(host, "print frame\nwait 400\nprint frame\nwait 800\nprint frame\n").all("frame")
    assert frames[0] == frames[1] != frames[2]
    assert frames[0] != watch(host, "print frame\n", "--lang", "ru")["frame"]


def test_losing_focus_stops_the_clock(host):
    watch(host, "wait 5000\nfocus off\nwait 30000\nfocus on\nexpect arrival.time < 5020\n")


def test_the_pictures_depend_on_neither_frame_rate_nor_renderer_path(host):
    script = "".join(f"wait {wait}\nprint frame\n" for wait in MOMENTS)
    frames = watch(host, script).all("frame")
    assert len(set(frames)) == len(MOMENTS)
    assert watch(host, "interval 100\n" + script, "--scalar", "--threads", "3").all(
        "frame") == frames


def test_drawing_the_film_leaves_the_hall_as_it_was(host):
    hall = "profile Аня\nwait 100\nprint state\nprint frame\n"
    drawn = watch(host, "wait 3000\nprint frame\nwait 16000\nprint frame\n" + hall)
    unseen = watch(host, "wait 19000\n" + hall)
    assert (drawn["state"], drawn["frame"]) == (unseen["state"], unseen["frame"])


@pytest.mark.parametrize("name, old, new, cause", [
    ("film", "key lips 3300", "key lip 3300", "no track `lip`"),
    ("film", "key lips 3300", "key lips 9300", "out of order"),
    ("film", "key lips", "# key lips", "`lips` has no key"),
    ("film", "key eyes 500 0 0", "key eyes 500 0", "expected `key TRACK MS VALUES`"),
    ("film", "times 7000", "times 70000", "later than the one before"),
    ("anchors", "anchor flame", "# anchor flame", "a frame of `flame` has no anchor"),
    ("anchors", "anchor cigarette 19", "anchor cigarette 64", "expected `anchor PACK"),
])
def test_a_bad_file_is_named_and_the_built_in_one_is_played(host, name, old, new, cause):
    copy = host.copied_to("game")
    path = f"assets/arrival/{name}.txt"
    (copy.folder / path).parent.mkdir(parents=True)
    (copy.folder / path).write_text((ROOT / path).read_text().replace(old, new))
    result = watch(copy, "wait 10500\nexpect arrival.cigarette == flying\n")
    assert f"{name}.txt" in result.stderr and cause in result.stderr
