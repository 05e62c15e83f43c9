"""Roulette, and through it the table kit, played with the mouse and the keys."""

AT_LAYOUT = "goto roulette\nkey e\nwait 2500\n"
REDS = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
# A spot, the numbers that it covers and its odds.
BETS = [
    ("n17", {17}, 35), ("n0-2", {0, 2}, 17), ("n8-9", {8, 9}, 17), ("n31-32-33", {31, 32, 33}, 11),
    ("n20-21-23-24", {20, 21, 23, 24}, 8), ("n10-11-12-13-14-15", set(range(10, 16)), 5),
    ("column1", set(range(1, 37, 3)), 2), ("dozen3", set(range(25, 37)), 2), ("red", REDS, 1),
]


def test_the_ball_rests_on_the_number_that_is_paid(host):
    spins = 60
    script = f"bank 100000\n{AT_LAYOUT}" + "".join(f"press roulette.{bet[0]}\n" for bet in BETS)
    script += ("key space\nautoplay 1\nwait 5000\nprint roulette.ball\nprint roulette.number\n"
               "print roulette.gross\nprint roulette.net\nprint bank\nprint roulette.shown_bank\n"
               "key f\n") * spins
    result = host.run(script)
    balls = result.all("roulette.ball")
    paid = [sum(10 * (odds + 1) for _, numbers, odds in BETS if ball in numbers) for ball in balls]
    assert balls == result.all("roulette.number") and len(set(balls)) > 20
    assert result.all("roulette.gross") == paid
    assert result.all("roulette.net") == [gross - 90 for gross in paid]
    assert result["bank"] == 100000 + sum(paid) - 90 * spins
    assert result.all("roulette.shown_bank") == result.all("bank")


def test_chips_are_placed_refused_undone_and_repeated(host):
    host.run(AT_LAYOUT + """
        key space
        expect notices == 1
        expect roulette.phase == betting
        key 6
        press roulette.black
        press roulette.n0
        expect roulette.hover == n0
        press roulette.odd
        expect roulette.bet == 2000
        expect notices == 2
        key backspace
        expect roulette.bet == 1000
        key c
        expect roulette.bet == 0
        expect debits == 0

        key 3
        press roulette.n5
        key right
        key up
        key enter
        expect roulette.hover == n5-6-8-9
        expect roulette.bet == 100
        key x
        press roulette.n5
        expect roulette.bet == 50

        key space
        wait 1000
        key space
        click 500 330
        key r
        expect debits == 50
        expect roulette.shown_bank == 1950
        autoplay 1
        wait 5000
        key r
        key r
        expect roulette.bet == 100
        key backspace
        expect roulette.bet == 50

        key space
        key escape
        wait 3000
        expect roulette.exit == queued
        wait 12000
        expect scene == hall
        expect rounds == 2
        expect debits == 100
    """)


def test_the_chip_the_pace_and_the_bets_are_remembered(host):
    host.run(f"profile A\n{AT_LAYOUT}key 2\nkey f\npress roulette.n7\npress roulette.low\n"
             "key space", "--data-dir", "data")
    host.run(f"profile A\n{AT_LAYOUT}expect roulette.stake == 20\nexpect roulette.pace == fast\n"
             "key space\nexpect debits == 40", "--data-dir", "data")
