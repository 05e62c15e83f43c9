"""One script and one seed give one game, whatever is drawn and wherever it runs."""

import pytest

from harness import AT_COUNTER

TOUR = """
profile Аня
down w
look 35 -10
wait 700
up w
print state
walk scratch
print state
key e
wait 1000
press scratch.buy
wait 1000
drag 200 200 560 330 410
print state
monkey 40
print state
autoplay 2
print state
leave
print state
"""

FRAMES = """
print frame
look 300 40
down w
wait 500
up w
print frame
goto scratch
key e
wait 450
print frame
wait 1000
press scratch.buy
wait 1000
drag 200 200 560 330 410
print frame
key f1
wait 300
print frame
"""


@pytest.mark.parametrize("interval", [4, 10, 15, 30, 100])
def test_state_ignores_the_frame_interval_and_drawing(host, interval):
    expected = host.run(TOUR).all("state")
    assert len(set(expected)) == len(expected)
    drawn = host.run(f"interval {interval}\ndraw {1000 // interval}\n{TOUR}")
    assert drawn.all("state") == expected


def test_state_is_the_same_on_both_builds(host, wine):
    assert wine.run(TOUR, "--seed", 7).all("state") == host.run(TOUR, "--seed", 7).all("state")


def test_state_ignores_the_language_and_follows_the_seed(host):
    script = AT_COUNTER + "autoplay 3\nprint state"
    first = host.run(script, "--lang", "en")["state"]
    assert host.run(script, "--lang", "ru", "--seed", 1)["state"] == first
    assert host.run(script, "--lang", "en", "--seed", 2)["state"] != first


def test_frames_are_the_same_on_every_renderer_path(game):
    expected = game.run(FRAMES).all("frame")
    assert len(set(expected)) == len(expected)
    for flags in (["--scalar"], ["--sse2"], ["--threads", 1], ["--threads", 3],
                  ["--threads", 64, "--scalar"]):
        assert game.run(FRAMES, *flags).all("frame") == expected, flags


def test_a_frame_does_not_depend_on_those_drawn_before_it(host):
    assert host.run("draw 9\n" + FRAMES).all("frame") == host.run(FRAMES).all("frame")
