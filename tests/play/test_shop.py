"""Sidorovich's shop, as a customer uses it."""

import re

import pytest

from harness import ROOT

DATA = ("--data-dir", "data")
ENTER = "goto shop\nkey e\nwait 1000\n"
PRICES = {"satin": 0, "sailor": 200, "carpet": 500, "gzhel": 900, "khokhloma": 1500, "disco": 2500,
          "leopard": 4000, "cosmos": 6500, "banknote": 10000, "malachite": 18000, "glass": 30000,
          "firebird": 55000, "imperial": 100000}
BUY_CARPET = ENTER + "press shop.back.carpet\npress shop.buy\n"


def test_the_keyboard_alone_buys_everything_at_its_price(game):
    one = "key right\nprint shop.selected\nkey enter\nwait 100\nprint debits\nprint shop.equipped\n"
    result = game.run(f"bank {sum(PRICES.values())}\n" + ENTER + one * 12
                      + "expect bank == 0\nexpect shop.owned == 13\nexpect shop.sounds.till == 12\n"
                      "key escape\nexpect scene == hall\n" + ENTER + "print shop.line")
    debits = [0, *result.all("debits")]
    assert result.all("shop.selected") == result.all("shop.equipped") == list(PRICES)[1:]
    assert [after - before for before, after in zip(debits, debits[1:])] == [*PRICES.values()][1:]
    assert result["shop.line"].startswith("shop.say.sold_out.")


def test_the_mouse_alone_pages_buys_equips_and_leaves(host):
    host.run("bank 30500\n" + ENTER + "press shop.previous\nexpect shop.page == 3\n"
             "press shop.back.glass\npress shop.buy\nwait 2000\nexpect shop.shown_bank == 500\n"
             "expect shop.equipped == glass\npress shop.next\nexpect shop.page == 1\n"
             "press shop.equip\nwait 100\nexpect shop.equipped == satin\nexpect bank == 500\n"
             "press shop.help\nexpect help.pages == 1\npress help.close\n"
             "press shop.leave\nexpect scene == hall")


def test_enter_buys_the_deck_that_was_clicked(host):
    host.run(ENTER + "press shop.back.gzhel\nkey enter\nexpect bank == 1100")


def test_one_chip_short_buys_nothing_and_says_why(host):
    result = host.run("bank 499\n" + BUY_CARPET + "wait 100\nexpect bank == 499\n"
                      "expect shop.owned == 1\nexpect notices == 1\nprint shop.line")
    assert result["shop.line"].startswith("shop.say.short.")


@pytest.mark.parametrize("pause", [0, 120])
def test_a_repeated_press_pays_once(host, pause):
    again = f"wait {pause}\nclick 830 428\nkey enter\n"
    host.run(BUY_CARPET + again * 3 + "expect bank == 1500\nexpect shop.owned == 2")


@pytest.mark.parametrize("moment", ["", "wait 4\n", "wait 300\n", "key escape\n"])
def test_a_crash_neither_loses_nor_repeats_a_purchase(host, moment):
    host.run(BUY_CARPET + moment + "crash", *DATA, code=3)
    host.run(ENTER + "expect bank == 1500\nexpect shop.owned == 2\nexpect shop.equipped == carpet\n"
             "expect shop.selected == carpet\nkey enter\nexpect bank == 1500", *DATA)


def test_backs_belong_to_one_profile(host):
    host.run("profile Аня\n" + BUY_CARPET + "profile Боря\nexpect shop.owned == 1\n"
             "profile Аня\nexpect shop.equipped == carpet", *DATA)


def test_a_haggled_price_outlives_a_crash_and_is_what_is_paid(host):
    host.run(ENTER + "key left\nkey up\nkey left\nkey t\ncrash", *DATA, code=3)
    host.run(ENTER + "press shop.back.khokhloma\nexpect shop.price == 1425\nkey enter\n"
             "expect bank == 575", *DATA)


def test_he_tells_every_story_before_he_repeats_one(host):
    count = (ROOT / "assets/text/shop.ru.txt").read_text(encoding="utf-8").count("shop.say.chat.")
    lines = host.run(ENTER + "key e\nprint shop.line\n" * count * 3).all("shop.line")
    assert len(set(lines[:count])) == count > 10
    assert all(line != following for line, following in zip(lines, lines[1:]))


def test_he_gestures_and_speaks_up_when_kept_waiting(host):
    result = host.run(ENTER + "wait 8000\nexpect shop.gesturing == 0\nwait 15000\nprint shop.line\n"
                      "key right\nexpect shop.gesturing == 1\nprint shop.line")
    assert [re.sub(r"\.\d+", "", line) for line in result.all("shop.line")] == [
        "shop.say.waiting", "shop.say.sailor"]


def test_a_monkey_keeps_the_books_straight(sanitized):
    result = sanitized.run("bank 60000\n" + ENTER + "draw 40\nmonkey 600\nexpect credits == 0\n"
                           "expect shop.owned > 1\nprint bank\nprint debits")
    assert result["bank"] + result["debits"] == 60000
