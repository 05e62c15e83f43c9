"""The bowling lounge and the bars, as a visitor finds them."""

PRICES = {"kvass": 20, "soda": 30, "beer": 50, "vodka": 80, "cocktail": 140, "cognac": 200}
WHERE = "print x\nprint y\n"


def hold(key, milliseconds):
    return f"down {key}\nwait {milliseconds}\nup {key}\nwait 500\n"


def test_the_room_is_walked_into_and_its_games_run_only_for_a_visitor(host):
    result = host.run(
        "wait 20000\nexpect lounge.rolls == 0\nstand 11.5 20.6 0\n" + hold("w", 1500)
        + "expect room == bowling\nexpect hall.area == bowling\nexpect lounge.awake == 1\n"
        "print state\nwait 30000\nprint state\nexpect lounge.rolls >= 3\nexpect bank == 2000\n"
        "stand 12.1 33.5 0\n" + hold("w", 2500) + "expect y < 35\n"
        "stand 9.9 34.5 0\nexpect hall.prompt == none\n"
        "stand 11.5 23 180\n" + hold("w", 1200) + "expect room == hall\n"
        "goto scratch\nwait 100\nexpect lounge.awake == 0\nprint lounge.rolls\nwait 20000\n"
        "print lounge.rolls\nstand 11.5 23 0\nwait 20000\nprint lounge.rolls")
    before, after = result.all("state")
    left, paused, resumed = result.all("lounge.rolls")
    assert before == after
    assert left == paused < resumed


def test_every_way_of_getting_up_ends_where_the_player_stood(host):
    sit = ("expect hall.seat_offered == 1\nkey e\nwait 800\nexpect hall.sitting == 1\n"
           + hold("a", 300))
    rise = "".join(f"stand 3.96 29.3 180\n{WHERE}{sit}key {key}\nwait 600\n"
                   f"expect hall.sitting == 0\n{WHERE}" for key in "ews")
    result = host.run(rise + "stand 3.96 26.9 0\nexpect hall.seat_offered == 0")
    assert len(set(result.all("x"))) == len(set(result.all("y"))) == 1


def test_both_bars_sell_one_drink_at_a_time_and_give_no_credit(host):
    orders = "".join(f"press bar.{drink}\nwait 700\nexpect bar.serving == {drink}\nkey 1\n"
                     "wait 5400\nprint debits\n" for drink in PRICES)
    result = host.run(
        f"bank {sum(PRICES.values()) + 49}\ngoto bar\nkey e\nwait 800\n{orders}"
        "expect bar.sounds.pour == 6\nkey escape\nexpect scene == hall\nwait 800\n"
        f"stand 4.7 24.4 270\n{WHERE}key e\nwait 800\nexpect scene == bar\n"
        "key 3\nexpect bank == 49\nexpect bar.serving == none\n"
        f"key 2\nwait 1000\nkey escape\nwait 800\nexpect bank == 19\n{WHERE}"
        "expect room == bowling\nexpect bar.drinks == 7\nexpect pending == 0")
    debits = [0, *result.all("debits")]
    assert [after - before for before, after in zip(debits, debits[1:])] == [*PRICES.values()]
    assert len(set(result.all("x"))) == len(set(result.all("y"))) == 1
