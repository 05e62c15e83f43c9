"""Eight-ball and Pyramid, played with the mouse and the keys."""

import pytest

ROLL = "wait 16000\n"  # Longer than any shot.


def at(place, script):
    """Sits down and plays a script in which @ stands for the place's prefix."""
    return f"goto {place}\nkey e\nwait 1000\n{script}".replace("@", f"{place}.")


def alone(place, script):
    return at(place, f"key m\nkey space\nwait 2500\nexpect @step == aim\n{script}")


def test_every_way_of_aiming_and_striking_does_what_it_says(host):
    result = host.run(alone("eightball", f"""
        print @aim\nkey right\nkey right\nprint @aim\nwheel 4\nprint @aim
        down shift\nkey left\nkey left\nup shift\nprint @aim
        drag 300 300 420 300 200\nprint @aim\nkey n\nwait 1500
        key w\nkey w\nkey a\nexpect @height == 200\nexpect @side == -100
        click 315 509\nexpect @height == 0\nprint @side\nkey x\nexpect @side == 0
        key down\nexpect @power == 980
        # Click, move and think better of it, in both ways.
        click 330 509\nmove 405 509\nexpect @power == 500\nkey backspace\nexpect @power == 980
        click 330 509\nmove 405 509\nclick 330 509\nexpect @power == 980\nexpect @step == aim
        # A key held into the help page does not go on turning the cue after it.
        down left\nkey f1\nup left\nkey f1\nprint @aim\nwait 600\nprint @aim
        # Draw the real cue back, away from everything, and miss.
        key v\nwait 1500\nclick 300 120\nwait 100\nkey v\nwait 1500
        drag 480 380 480 410 200\nwait 200\nexpect @step == roll\n{ROLL}
        expect @shots == 1\nexpect @foul == 2\nexpect @step == place\nexpect @turn == 2
        key space\nwait 1500\nclick 330 509\nmove 480 509\nclick 480 509\nwait 200
        expect @shots == 2\nexpect @power == 1000\nexpect debits == 0
    """))
    start, keyed, wheeled, fine, swung, held, later = result.all("eightball.aim")
    assert keyed - start == pytest.approx(50, abs=1) and keyed - wheeled == pytest.approx(20, abs=1)
    assert wheeled - fine == pytest.approx(5, abs=1) and swung - fine == pytest.approx(1000, abs=2)
    assert held == later and 495 <= result["eightball.side"] <= 500


def test_illegal_places_are_refused_and_a_call_can_be_changed(host):
    result = host.run(alone("eightball", f"""
        key c\nexpect @step == aim\nkey m\nwait 1500\nprint @ball_y
        click 480 264\nclick 20 264\nexpect @step == place\nprint @ball_y
        click 250 264\nexpect @step == aim\nprint @ball_y\nwait 1500
        key space\n{ROLL}expect @step == aim\nkey c\nexpect @step == call\nwait 1500
        click 480 100\nexpect @called_pocket == 2\nkey down\nkey space\nkey right\nwait 100
        expect @called_pocket == 3
    """))
    before, refused, placed = result.all("eightball.ball_y")
    assert before == refused and -950 < placed < -850


def test_pyramid_offers_its_pockets_a_penalty_and_any_ball(host):
    host.run(at("pyramid", f"""
        expect @mouth == 800\nkey r\nexpect @mouth == 725
        key m\nkey m\nkey space\nwait 2500\nkey b\nexpect @step == aim
        click 100 356\ndown down\nwait 1200\nup down\nkey space\n{ROLL}
        expect @foul == 2\nexpect @step == penalty
        click 300 400\nexpect @balls == 16\nkey right\nkey space\nwait 1000\nexpect @balls == 15
        expect @step == pick\nkey left\nkey space\nexpect @step == aim\nexpect @ball != 0
    """))


def test_no_input_disturbs_moving_balls(host):
    meddling = "key space\nkey left\nkey w\nkey m\nclick 480 400\nclick 330 509\nkey n\nkey v\n"
    quiet, meddled = (
        host.run(alone("eightball", f"key space\nwait 800\n{during}{ROLL}print state"))
        for during in ("wait 32\n", meddling))
    assert quiet["state"] == meddled["state"]


def test_a_stake_shortens_the_line_and_leaving_asks_and_forfeits_once(host):
    host.run(at("eightball", """
        expect @guide == 2\nkey space\nwait 1000\nexpect @guide == 1
        key escape\nexpect @exit == asking\nkey escape\nexpect scene == eightball
        key escape\nkey q\nwait 1500\nexpect scene == hall
        expect bank == 1990\nexpect rounds == 1\nexpect pending == 0
    """))
