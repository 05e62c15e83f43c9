"""The fortune teller's table, and what each talisman does at the games."""

import re

import pytest

from harness import signed

DATA = ("--data-dir", "data")
PRICES = {"pyatak": 1000, "cork": 1500, "ticket": 2500, "watch": 4000, "eye": 5000, "toad": 6500,
          "pince_nez": 8000, "horseshoe": 12000, "elephant": 17000, "hagstone": 25000}
# Each game's talisman, its rate per mille, and the return worked out from the rules independently.
REBATES = {"scratch": ("ticket", 70, "93.20%"), "keno": ("ticket", 70, "98.65%"),
           "bingo": ("ticket", 70, "98.28%"), "slots": ("horseshoe", 50, "98.98%"),
           "baccarat": ("elephant", 20, "99.83%"), "war": ("elephant", 20, "98.19%"),
           "reddog": ("elephant", 20, "98.37%"), "andarbahar": ("elephant", 20, "98.82%"),
           "roulette": ("hagstone", 25, "98.58–99.73%"), "sicbo": ("hagstone", 25, "98.51%"),
           "coin": ("hagstone", 25, "96.25%")}
ROUNDS = 5
SEED = "2"
WITH_TICKET = signed("kazik-profile 1\nsequence 1\nname A\nbank 20000\n"
                     "number talismans.owned 4\nnumber talismans.worn 2\n")


def sit_at(place):
    return f"goto {place}\nkey e\nwait 1000\n"


def buy(talisman):
    return (sit_at("fortune") + f"key t\nwait 1000\npress fortune.{talisman}\nwait 500\n"
            f"press fortune.buy\nwait 8\nleave\nexpect fortune.worn == {talisman}\n")


def test_a_reading_is_free_and_the_keyboard_buys_everything_at_its_price(host):
    reading = ("key space\nwait 2500\nexpect fortune.step == picking\npress fortune.card2\n"
               "key right\nkey enter\nkey space\nwait 1000\n"
               + "print fortune.card\nprint fortune.line\nkey space\n" * 4 + "print fortune.line\n")
    sale = "key enter\nkey enter\nwait 100\nprint fortune.worn\nprint debits\nkey right\n"
    result = host.run(
        "bank 999\nwalk fortune\nkey e\nwait 1000\n" + reading + "key t\nkey enter\n"
        "expect debits == 0\nexpect fortune.line == fortune.say.short.1\nleave\n"
        f"bank {sum(PRICES.values())}\n" + sit_at("fortune") + "key t\n" + sale * len(PRICES)
        + "expect bank == 0\nkey enter\nexpect fortune.worn == pyatak\nwait 8\n"
        "press fortune.take_off\nexpect fortune.worn == none\nexpect fortune.owned == 10")
    cards, lines = result.all("fortune.card")[:3], result.all("fortune.line")
    assert len(set(cards)) == 3
    assert lines[:3] == [f"fortune.card.{card}.{place + 1}" for place, card in enumerate(cards)]
    assert lines[3] == "fortune.history.blank" and lines[4].split(".")[1] in ("verdict", "pair")
    debits = [0, *result.all("debits")]
    assert result.all("fortune.worn") == list(PRICES)
    assert [after - before for before, after in zip(debits, debits[1:])] == [*PRICES.values()]


def test_a_monkey_pays_for_what_it_owns(sanitized):
    result = sanitized.run("bank 100000\n" + sit_at("fortune") + "draw 3000\nmonkey 800\nleave\n"
                           "print bank\nprint debits\nexpect credits == 0\n"
                           "expect fortune.owned > 0")
    assert result["bank"] == 100000 - result["debits"] >= 100000 - sum(PRICES.values())


def test_a_rebate_changes_no_outcome_and_repays_its_share_of_every_loss(host):
    def evening(wears):
        script, owned = "bank 1000000\n", set()
        for game, (talisman, _, _) in REBATES.items():
            script += buy(talisman) if wears and talisman not in owned else ""
            owned.add(talisman)
            gross = "payout" if game == "scratch" else "gross"
            script += (sit_at(game) + "key f1\nprint help.return\nkey escape\n"
                       + f"autoplay 1\nprint {game}.{gross}\nprint {game}.net\n"
                       f"print {game}.rebate\n" * ROUNDS + "leave\n")
        return host.run(script + "print credits\n", "--lang", "en")

    bare, worn = evening(False), evening(True)
    thousandths = repaid = 0
    for game, (_, rate, _) in REBATES.items():
        for name in "gross", "payout":
            assert worn.all(f"{game}.{name}") == bare.all(f"{game}.{name}")
        for net, net_with, rebate in zip(bare.all(f"{game}.net"), worn.all(f"{game}.net"),
                                         worn.all(f"{game}.rebate"), strict=True):
            thousandths += max(-net, 0) * rate
            repaid += rebate
            assert repaid == thousandths // 1000 and net_with == net + rebate
    assert worn["credits"] - bare["credits"] == repaid > 0
    assert worn.all("help.return") == [f"With your talisman: {share}"
                                       for _, _, share in REBATES.values()]


def test_a_crash_pays_a_rebate_and_a_purchase_once_as_playing_on_does(host):
    """With this seed a ticket for 50 loses (3.5 back), and then a bet of 10 at red dog (0.2)."""
    start = ("profile A\n" + sit_at("scratch") + "key space\nwait 100\nleave\n" + buy("elephant")
             + sit_at("reddog") + "act 1\nexpect bank == 2940\nexpect pending == 3\n")
    flags = (*DATA, "--seed", SEED)
    saves = host.folder / "data" / "runtime" / "profiles"

    def carries():
        return {line for path in saves.glob("*.sav") for line in path.read_text().splitlines()
                if "talismans.carry" in line}

    for ending, code in ("autoplay 1\nleave\n" + sit_at("scratch") + "autoplay 1", 0), ("crash", 3):
        saves.mkdir(parents=True, exist_ok=True)
        for twin in "ab":
            (saves / f"1.{twin}.sav").write_bytes(WITH_TICKET)
        host.run(start + ending, *flags, code=code)
        host.run("profile A\nexpect bank == 2943\nexpect pending == 0\nexpect fortune.owned == 2\n"
                 "expect fortune.worn == elephant", *flags)
        assert carries() == {"number talismans.carry 700"}


@pytest.mark.parametrize("game, talisman", [("scratch", "ticket"), ("keno", "ticket"),
                                            ("reddog", "elephant")])
def test_a_games_statistics_count_its_rebates_and_luck_leaves_them_out(host, game, talisman):
    saves = host.folder / "data" / "runtime" / "profiles"
    saves.mkdir(parents=True)
    (saves / "1.a.sav").write_bytes(WITH_TICKET)
    result = host.run("profile A\n" + (buy(talisman) if talisman != "ticket" else "") + sit_at(game)
                      + "print bank\n" + f"autoplay 1\nprint {game}.rebate\n" * 16
                      + "print journal.net\nprint bank\nact 1\nleave\nprint bank\nprint pending",
                      *DATA)
    before, played, left = result.all("bank")
    repaid = sum(result.all(f"{game}.rebate"))
    assert repaid > 0 and result["journal.net"] == played - before - repaid
    host.run("profile A", *DATA)  # Settles a ticket that was left unscratched.
    newest = max((path.read_text() for path in saves.glob("*.sav")),
                 key=lambda save: int(re.search(r"sequence (\d+)", save)[1]))
    staked, paid = map(int, re.search(rf"book {game} \d+ (\d+) (\d+)", newest).groups())
    assert paid - staked == left + result["pending"] - before


def test_each_of_the_other_six_does_what_its_label_says(host):
    trials = {
        "pyatak": "stand 14 8.5 0\ndown w\nwait 600\nup w\nprint y\n",
        "cork": sit_at("bar") + "print bank\npress bar.cognac\nprint bank\nleave\n",
        "watch": sit_at("bowling") + "act 1\nwait 1500\nprint bowling.gate_pace\nleave\n",
        "eye": sit_at("eightball") + "key space\nwait 100\nprint eightball.guide\nleave\n",
        "toad": sit_at("shop") + "press shop.back.carpet\nprint shop.price\nleave\n",
        "pince_nez": (sit_at("holdem") + "act 1\n" + "wait 1000\nprint holdem.pot_odds\n" * 16
                      + "leave\n")}
    result = host.run("bank 100000\n" + "".join(trial + buy(talisman) + trial
                                                for talisman, trial in trials.items()))
    plain, hasty = (float(y) - 8.5 for y in result.all("y"))
    assert hasty / plain == pytest.approx(1.25, abs=0.01)
    banks = result.all("bank")
    assert (banks[0] - banks[1], banks[2] - banks[3]) == (200, 100)
    assert result.all("bowling.gate_pace") == [1000, 750]
    assert result.all("eightball.guide") == [1, 2]
    assert result.all("shop.price") == [500, 400]
    odds = result.all("holdem.pot_odds")
    assert not any(odds[:16]) and 0 < max(odds[16:]) <= 500
