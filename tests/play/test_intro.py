"""The studio's logo."""

import pytest
from PIL import Image, ImageStat

START = ("--start", "intro")


def test_it_rises_from_black_and_sinks_back_in_seven_seconds(host):
    host.run("shot first.png\nwait 5000\nshot logo.png\nwait 1960\nshot last.png\n"
             "expect scene == intro\nexpect intro.jingles == 1\nwait 60\nexpect scene == arrival",
             *START)
    shots = (Image.open(host.folder / f"{name}.png") for name in ("first", "logo", "last"))
    first, logo, last = (ImageStat.Stat(shot.convert("L")).mean[0] for shot in shots)
    assert first == last == 0
    assert logo > 25


@pytest.mark.parametrize("skip", ["key enter", "key escape", "press intro.skip"])
@pytest.mark.parametrize("moment", [0, 6900])
def test_it_can_be_skipped_to_the_guards(host, skip, moment):
    host.run(f"wait {moment}\n{skip}\nexpect scene == guards", *START)


def test_plain_and_vector_code_paint_the_same_frames(host):
    script = "wait 330\nprint frame\n" * 20
    frames = host.run(script, *START).all("frame")
    assert len(set(frames)) == 20
    assert host.run(script, *START, "--scalar").all("frame") == frames
