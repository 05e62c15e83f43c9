"""Craps and sic bo, played through their controls and checked against models of their own."""

from collections import Counter

BANK = 100000
ROLL_MS = 11000
POINTS = (4, 5, 6, 8, 9, 10)
# The third chip is 50. A place bet on the six is rounded up to 60.
CHIP, PLACE_STEP = 50, 60


def seated(place, bank=f"bank {BANK}\n"):
    return f"profile Dice\n{bank}goto {place}\nkey e\nwait 1500\n"


def faces(digits):
    return [int(digit) for digit in str(digits)]


class Craps:
    """A player who tries pass, come, the field and the six before every roll."""

    def __init__(self):
        self.bank, self.point, self.six = BANK, 0, 0
        self.numbers = Counter()  # Pass and come bets that have one.

    def roll(self, total):
        self.bank -= 2 * CHIP + PLACE_STEP
        self.six += PLACE_STEP
        self.bank += CHIP * {2: 3, 3: 2, 4: 2, 9: 2, 10: 2, 11: 2, 12: 4}.get(total, 0)
        self.bank += 2 * self.numbers.pop(total, 0) + 2 * CHIP * (total in (7, 11))
        if total in POINTS:
            self.numbers[total] = CHIP
        if total == 7:
            self.numbers.clear()
        if not self.point:
            self.point = total if total in POINTS else 0
            return
        self.bank += self.six * 7 // 6 * (total == 6)
        self.six *= total != 7
        self.point *= total not in (7, self.point)


def test_craps_pays_what_the_dice_show(host):
    bets = "".join(f"press craps.{spot}\n" for spot in ("pass", "come", "field", "place6"))
    values = ("craps.dice", "craps.shown", "craps.point", "craps.puck", "craps.standing", "bank")
    turn = (f"{bets}key space\nwait 2000\nkey space\nclick 480 330\nwait {ROLL_MS}\n"
            + "".join(f"print {value}\n" for value in values))
    result = host.run(seated("craps") + "key 3\n" + turn * 40)
    model = Craps()
    for dice, shown, point, puck, standing, bank in zip(*map(result.all, values)):
        model.roll(sum(faces(dice)))
        assert shown == dice
        assert point == puck == model.point
        assert (bank, standing) == (model.bank, model.six + sum(model.numbers.values()))
    assert len(set(result.all("craps.point"))) > 3


def with_a_point(bank=f"bank {BANK}\n"):
    """Ten on each side of the line, and the default seed's first roll, which sets a point."""
    return (seated("craps", bank) + "press craps.pass\npress craps.dontpass\nkey space\n"
            f"wait {ROLL_MS}\nexpect craps.point != 0\n")


def test_craps_bets_come_down_with_their_odds_but_the_pass_line_stays(host):
    host.run(with_a_point() + "press craps.dontpassodds\npress craps.take\npress craps.pass\n"
             "expect craps.standing == 20\npress craps.dontpass\nexpect craps.standing == 10\n"
             f"expect bank == {BANK - 10}\nkey space\nexpect debits == 20\n")


def test_leaving_closing_and_a_kill_pay_standing_craps_bets_alike(host):
    standing = with_a_point("") + "".join(
        f"press craps.{spot}\n" for spot in ("passodds", "come", "place8", "hard4", "field"))
    again = "profile Dice\nexpect pending == 0\nprint bank\n"
    owed = set()
    for number, (elapsed, ending, code) in enumerate(
            [(100, "crash\n", 3), (2000, "", 0), (3500, "leave\n", 0), (ROLL_MS, "crash\n", 3)]):
        flags = ("--data-dir", f"data{number}")
        script = f"{standing}key space\nwait {elapsed}\nprint bank\nprint pending\n{ending}"
        before = host.run(script, *flags, code=code)
        owed |= {before["bank"] + before["pending"], host.run(again, *flags)["bank"]}
    assert len(owed) == 1


def sic_bo_net(dice):
    """Of ten chips on each of small, total 9, single 2, double 5, 1 with 6 and any triple."""
    is_triple = len(set(dice)) == 1
    prices = [sum(dice) <= 10 and not is_triple, 6 * (sum(dice) == 9), dice.count(2),
              10 * (dice.count(5) > 1), 5 * ({1, 6} <= set(dice)), 30 * is_triple]
    return sum(10 * price or -10 for price in prices)


def test_sic_bo_pays_what_the_dice_show(host):
    spots = ("small", "total9", "single2", "double5", "combo16", "anytriple")
    turn = f"key space\nwait {ROLL_MS}\nprint sicbo.dice\nprint sicbo.shown\nprint bank\n"
    result = host.run(seated("sicbo") + "".join(f"press sicbo.{spot}\n" for spot in spots)
                      + turn * 30 + "expect sicbo.history == 8\nexpect rounds == 30\n")
    assert result.all("sicbo.shown") == result.all("sicbo.dice")
    bank = BANK
    for dice, printed in zip(result.all("sicbo.dice"), result.all("bank")):
        bank += sic_bo_net(faces(dice))
        assert printed == bank
