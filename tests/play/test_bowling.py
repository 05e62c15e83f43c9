"""A bowling match through real input."""

import pytest

SIT = "goto bowling\nkey e\nwait 1000\nexpect scene == bowling\n"
# The arrow is on the pocket a second after it starts, and the gauge on its mark after 936 ms.
THROW = "wait 1520\nkey space\nwait 936\nkey space\n"
GUTTER = "wait 540\nkey space\nwait 936\nkey space\n"
POSE = "print x\nprint y\nprint heading\n"


def step_is(step):
    return f"expect bowling.step == {step}\n"


def test_each_gate_takes_one_fresh_press_of_space_or_the_mouse(host):
    host.run(
        f"{SIT}down space\nwait 3000\n{step_is('aim')}up space\n"
        f"down space\nwait 650\n{step_is('power')}up space\n"
        f"click 480 300\n{step_is('swing')}key 1\nkey c\nclick 480 300\nwait 1200\n"
        f"{step_is('roll')}expect bowling.power == 498\nexpect bowling.thrown_ball == 6\n"
        "expect bowling.hook == none\nexpect bank == 2000")


def test_a_hooked_strike_is_replayed_counted_once_and_passes_the_turn(host):
    host.run(
        f"{SIT}key c\nkey 3\n{THROW}wait 5600\n{step_is('replay')}wait 4000\n{step_is('reset')}"
        "expect bowling.rolls == 1\nexpect bowling.standing == 10\nexpect bowling.score == 10\n"
        f"wait 8000\n{step_is('rival')}key 1\nkey space\nwait 1200\n{step_is('roll')}"
        "expect bowling.rolls == 1\nexpect bowling.thrown_ball == 6")


def test_the_sheet_pauses_the_return_and_presses_only_hurry_it(host):
    result = host.run(
        f"{SIT}key 1\n{GUTTER}wait 4800\n{step_is('return')}key tab\nwait 100\nprint state\n"
        f"wait 5000\nprint state\nexpect bowling.sheet == 1\nkey space\n{step_is('return')}"
        f"key space\nclick 480 300\nkey space\n{step_is('return')}wait 1400\n{step_is('aim')}"
        "expect bowling.rolls == 1\nexpect bowling.standing == 10\nexpect bowling.thrown_ball == 4")
    assert len(set(result.all("state"))) == 1


@pytest.mark.parametrize("x, lane, sphere, kilograms", [(12.1, 5, 715, 4), (18.5, 8, 660, 7)])
def test_a_ball_is_picked_off_the_rack_from_either_side(host, x, lane, sphere, kilograms):
    host.run(
        f"stand {x} 33.2 0\nkey e\nwait 1000\nexpect bowling.lane == {lane}\n"
        f"click 480 120\nexpect bowling.phase == betting\nclick {sphere} 360\n"
        f"expect bowling.ball == {kilograms}\nwait 600\n{step_is('aim')}"
        f"key b\nwait 700\npress bowling.ball5\nwait 600\n{step_is('aim')}expect bowling.ball == 5")


def test_escape_in_any_step_gives_back_the_room(host):
    moments = [0, 600, 2000, 5600, 10000, 14500, 17500]
    result = host.run(f"goto bowling\n{POSE}" + "".join(
        f"key e\nwait 1000\nkey space\n{THROW}wait {moment}\nprint bowling.step\nkey escape\n"
        f"wait 800\nexpect scene == hall\n{POSE}" for moment in moments) + "expect rounds == 0")
    assert len(set(result.all("bowling.step"))) >= 4
    assert all(len(set(result.all(name))) == 1 for name in ("x", "y", "heading"))


def test_a_match_ends_with_its_ball_back_and_the_best_score_is_kept(host):
    result = host.run(
        f"profile A\n{SIT}key g\nautoplay 1\nexpect bowling.frame == 11\nexpect rounds == 1\n"
        "expect bowling.result == 1\nprint bowling.score\nprint bowling.rival_score\n"
        f"click 480 420\n{step_is('raise')}expect bowling.rolls == 0", "--data-dir", "data")
    assert 50 < result["bowling.score"] <= 300 and 50 < result["bowling.rival_score"] <= 300
    host.run(f"profile A\n{SIT}expect bowling.best == {result['bowling.score']}\n"
             "expect bowling.rival == 1\nexpect bank == 2000", "--data-dir", "data")


@pytest.mark.parametrize("start, value, lowest, highest", [
    ("13.15 30.6 0", "y", 31, 31.55), ("12.1 32.6 90", "x", 12.4, 12.84),
    ("14.2 32.6 270", "x", 13.46, 13.9)])
def test_a_return_stops_the_player_at_its_tray_and_at_either_rail(host, start, value, lowest,
                                                                  highest):
    host.run(f"stand {start}\ndown w\nwait 2000\nexpect {value} > {lowest}\n"
             f"expect {value} < {highest}")
