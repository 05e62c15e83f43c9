"""Walking about the hall through ordinary input."""

import math
import random

import pytest

START = "profile Walker\n"
WHERE = "print x\nprint y\n"


def positions(result):
    return [(float(x), float(y)) for x, y in zip(result.all("x"), result.all("y"))]


def hold(key, ms):
    return f"down {key}\nwait {ms}\nup {key}\nwait 500\n"


def test_each_key_moves_its_own_way_and_shift_runs(host):
    script = START
    for keys in ("w", "s", "a", "d"):
        script += "goto scratch\nlook 1024 0\n" + hold("d", 400) + WHERE + hold(keys, 150) + WHERE
    script += "down shift\n" + hold("a", 150) + WHERE
    path = positions(host.run(script))
    moves = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(path[::2], path[1::2])]
    step = 2.3 * 0.15  # Facing west at 2.3 m/s.
    expected = [(-step, 0), (step, 0), (0, -step), (0, step)]
    for move, wanted in zip(moves, expected):
        assert move == pytest.approx(wanted, abs=0.02)
    assert math.dist(path[-2], path[-1]) == pytest.approx(4.2 * 0.15, abs=0.03)


def test_the_mouse_and_the_arrows_turn(host):
    result = host.run(START + "goto scratch\nprint heading\nlook 1024 0\nprint heading\n"
                      + hold("left", 500) + "print heading\n")
    start, after_mouse, after_arrow = map(float, result.all("heading"))
    assert (after_mouse - start) % 360 == pytest.approx(90, abs=0.1)
    assert 50 < (after_mouse - after_arrow) % 360 < 80


def test_the_gaze_stops_short_of_the_floor_and_the_ceiling(host):
    result = host.run(START + "look 0 100000\nprint hall.gaze\nlook 0 -100000\nprint hall.gaze\n")
    gazes = [float(gaze) for gaze in result.all("hall.gaze")]
    assert gazes == pytest.approx([-0.85, 0.6], abs=0.01)


def test_the_counter_stops_the_player_who_then_slides_along_it(host):
    result = host.run(START + "goto scratch\n" + hold("w", 2000) + WHERE + hold("w", 1000) + WHERE
                      + "look 340 0\n" + hold("w", 300) + WHERE)
    stopped, pushed, slid = positions(result)
    assert stopped[1] > 7.5 + 0.25
    assert pushed == pytest.approx(stopped, abs=0.002)
    # Half of the pace goes along the counter at 30 degrees to it.
    assert slid == pytest.approx((stopped[0] - 2.3 * 0.3 / 2, stopped[1]), abs=0.03)


def test_the_prompt_needs_the_player_near_and_facing(host):
    result = host.run(START + "goto scratch\nprint hall.prompt\nlook 2048 0\nprint hall.prompt\n"
                      "key e\nprint scene\n")
    assert result.all("hall.prompt")[0] == "scratch" != result.all("hall.prompt")[1]
    assert result["scene"] == "hall"


def test_losing_focus_lets_go_of_the_keys(host):
    result = host.run(START + "down w\nwait 100\nfocus off\nfocus on\nwait 500\n" + WHERE
                      + "wait 500\n" + WHERE)
    first, second = positions(result)
    assert first == second


def test_walk_finds_the_counter_from_wherever_blundering_leads(host):
    dice = random.Random(1)
    script = START
    for _ in range(25):
        for _ in range(6):
            script += f"look {dice.randint(-1500, 1500)} 0\ndown shift\n"
            script += hold(dice.choice("wwwad"), dice.randint(300, 4000))
        script += "walk scratch\nexpect hall.prompt == scratch\n" + WHERE
        script += dice.choice(["", START])
    ends = positions(host.run(script))
    assert len(ends) == 25
    assert max(math.dist(end, ends[0]) for end in ends) < 0.1
