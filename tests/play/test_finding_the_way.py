"""The first visit, the map, and the way back from nothing, all played through input."""

from harness import signed

DATA = ("--data-dir", "data")
TRAYFUL = "seek\nkey e\n" * 5 + "expect hall.tray == 5\nexpect map.way == bar\nwalk bar\n"
PAYDAY = "key e\nexpect hall.tray == 0\n"


def write_profile(game, bank):
    """A profile as the first release saved it."""
    folder = game.folder / "data/runtime/profiles"
    folder.mkdir(parents=True)
    for twin in "ab":
        (folder / f"1.{twin}.sav").write_bytes(
            signed(f"kazik-profile 1\nsequence 1\nname Old\nbank {bank}\n"))


def test_the_first_visit_follows_the_player_and_does_not_come_back(host):
    host.run("""profile New
        wait 8
        expect hall.lesson == look
        look 600 0
        wait 8
        expect hall.lesson == walk
        down s
        wait 1300
        up s
        wait 2000
        expect hall.lesson == play
        expect map.way == coin
        walk coin
        key e
        expect scene == coin
        leave
        expect hall.lesson == map
        key m
        key m
        expect hall.lesson == journal""", *DATA)
    host.run("profile New\nwait 8\nexpect hall.lesson == journal\nkey j\ncrash",
             *DATA, code=3)
    host.run("profile New\nwait 8\nexpect hall.lesson == none", *DATA)


def test_the_map_shows_the_way_to_a_new_place_and_goes_to_a_known_one(host):
    result = host.run("""key m
        press map.scratch
        expect overlay == none
        expect map.way == scratch
        expect x < 15
        walk scratch
        expect map.way == none
        key e
        wait 1500
        press scratch.buy
        key m
        expect overlay == none
        print pending
        goto bowling
        key m
        expect map.chosen == bowling
        key down
        expect map.chosen != bowling
        press map.scratch
        wait 500
        expect overlay == none
        expect hall.prompt == scratch
        print pending
        expect rounds == 0
        goto slots
        key m
        key right
        print map.chosen
        key enter
        print map.way""")
    assert len(set(result.all("pending"))) == 1
    assert result["map.way"] == result["map.chosen"] != "slots"


def test_a_profile_gets_from_nothing_to_a_bet_and_no_crash_pays_twice(host):
    write_profile(host, 0)
    first = host.run(f"""profile Old
        wait 8
        expect hall.lesson == none
        {TRAYFUL}
        print time
        crash""", *DATA, code=3)
    host.run("profile Old\nexpect hall.tray == 5\nwalk bar\nkey e\ncrash", *DATA, code=3)
    second = host.run(f"""profile Old
        expect bank == 50
        expect hall.tray == 0
        {(TRAYFUL + PAYDAY) * 3}
        print time
        expect bank == 200
        expect hall.glasses_wanted == 0
        walk coin
        key e
        wait 1000
        key space
        expect debits > 0""", *DATA)
    assert 80_000 < first["time"] + second["time"] < 220_000  # The crashes add two walks.


def test_a_strong_drink_wears_off_and_a_soft_one_helps(host):
    result = host.run("goto bar\nkey e\n" + "".join(
        f"press bar.{drink}\nwait 6000\nprint bar.haze_seconds\n" for drink in ("cognac", "kvass"))
        + "leave\nwait 30000\nexpect bar.haze_seconds == 0")
    strong, sobered = result.all("bar.haze_seconds")
    assert 55 <= strong <= 60 and strong - sobered >= 30
