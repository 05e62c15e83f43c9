"""The poker tables played through their controls, and the bots against mindless players."""

import math

import pytest

from harness import HOST, Game

GAMES = ["holdem", "omaha", "stud", "draw"]
GUESTS = ["kaban", "shustry", "grafinya", "docent", "major", "zina", "stambul", "strekoza",
          "botsman", "maestro"]


def sit_at(game):
    return f"goto {game}\nkey e\nwait 1500\n"


def first_turn(host, game, suits):
    """A script up to the first turn of a newcomer, who has the big blind and 1,000 chips.

    It comes with the flags of the first seed for which the price of a call and the number of live
    seats suit the test.
    """
    script = f"{sit_at(game)}key 3\nkey space\nwait 15000\n"
    for seed in range(1, 50):
        seen = host.run(f"{script}print {game}.step\nprint {game}.to_call\nprint {game}.live\n",
                        "--seed", seed)
        if seen[f"{game}.step"] == "turn" and suits(seen[f"{game}.to_call"], seen[f"{game}.live"]):
            return script, ("--seed", seed)
    pytest.fail("no seed suits")


@pytest.mark.parametrize("game", GAMES)
def test_the_piles_on_the_table_agree_with_the_rules_after_every_hand(host, game):
    hands = 15
    values = ("chips", "shown_chips", "stack", "shown_stack", "net")
    after_hand = "autoplay 1\n" + "".join(f"print {game}.{name}\n" for name in values)
    result = host.run(f"bank 100000\n{sit_at(game)}key f\n"
                      + f"{after_hand}print pending\nprint debits\n" * hands)
    chips, shown_chips, stacks, shown_stacks, nets = (
        result.all(f"{game}.{name}") for name in values)
    assert shown_chips == chips and shown_stacks == stacks == result.all("pending")
    assert stacks[-1] == result["debits"] + sum(nets) and any(nets)


def test_a_sitting_from_choosing_the_table_to_cashing_out(host):
    host.run(sit_at("holdem") + """
        key b
        expect holdem.big == 50
        expect holdem.stake == 1000
        key b
        key space
        expect holdem.phase == betting  # The bank does not cover 4,000.
        key b
        key n
        key n
        key n
        key n
        expect holdem.seats == 2
        press holdem.chip3
        press holdem.play
        expect bank == 1000
        expect pending == 1000
        key c
        expect holdem.phase == deciding  # There is no cashing out during a hand.
        autoplay 1
        key i
        expect holdem.log == 1
        key escape
        expect holdem.log == 0
        expect scene == holdem
        press holdem.cash_out
        wait 2000
        expect pending == 0
        expect holdem.phase == betting
        expect rounds == 1
        leave
    """ + sit_at("holdem") + "expect holdem.seats == 2\nexpect holdem.stake == 1000\n")


def test_the_slider_and_its_shortcuts_set_the_raise(host):
    start, flags = first_turn(host, "holdem", lambda call, live: call < 100)
    result = host.run(start + """
        print holdem.pot
        print holdem.to_call
        print holdem.raise_to
        key right
        print holdem.raise_to
        press holdem.pot
        print holdem.raise_to
        press holdem.amount
        print holdem.raise_to
        press holdem.most
        expect holdem.raise_to == 1000
        key right
        expect holdem.raise_to == 1000
        key r
        wait 400
        expect holdem.stack == 0
        key escape
        expect holdem.exit == asking
        print pending
        key escape
        key space
        wait 20000
        expect holdem.step == result
        print holdem.stack
    """, *flags)
    least, stepped, pot_sized, middle = result.all("holdem.raise_to")
    call = result["holdem.to_call"]
    assert stepped == least + 10
    assert pot_sized == 10 + call + result["holdem.pot"] + call  # The player has the big blind.
    assert abs(middle - (least + 1000) / 2) <= 5
    assert result["holdem.stack"] == result["pending"]


def test_folding_in_advance_and_skipping_change_nothing_but_the_wait(host):
    start, flags = first_turn(host, "holdem", lambda call, live: call > 0 and live > 3)
    end = "expect holdem.step == result\nprint holdem.stack\nprint holdem.pot\nprint holdem.chips\n"
    by_hand = host.run(f"{start}press holdem.fold\nwait 90000\n{end}", *flags)
    early = start.replace("wait 15000", "wait 3000\npress holdem.check_fold\nwait 7000")
    hurried = host.run(f"{early}press holdem.skip\nwait 12000\n{end}", *flags)
    assert hurried.stdout == by_hand.stdout and by_hand["holdem.stack"] == 990


def test_a_free_fold_is_refused_and_marked_cards_are_replaced(host):
    start, flags = first_turn(host, "draw", lambda call, live: call == 0)
    host.run(start + """
        key x
        key 1
        wait 100
        expect draw.step == turn
        expect draw.marked == 0
        key space
        wait 9000
        expect draw.street == 2
        key 1
        press draw.card4
        press draw.card5
        key 5
        expect draw.marked == 2
        press draw.replace
        wait 500
        expect draw.marked == 0
        expect draw.step == moving
    """, *flags)


@pytest.mark.parametrize("opponent", ["call", "raise", "random"])
@pytest.mark.parametrize("game, deals", [("holdem", 50), ("omaha", 25), ("stud", 15), ("draw", 30)])
def test_the_guests_together_beat_a_mindless_player(tmp_path, game, deals, opponent):
    """The short form: three standard errors for the ten. docs/games/poker.md has the long one."""
    queries = "".join(f"poker-match {game} {guest} {opponent} 2 {deals} {seed}\n"
                      for seed, guest in enumerate(GUESTS))
    answers = Game(HOST.with_name("kazik-rules"), tmp_path).launch(stdin=queries.encode()).stdout
    rates, errors = zip(*(map(float, line.split()) for line in answers.splitlines()))
    assert len(rates) == len(GUESTS) and sum(rates) > 3 * math.hypot(*errors)
