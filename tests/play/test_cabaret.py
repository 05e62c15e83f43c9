"""The cabaret, as a visitor finds it."""

DATA = ("--data-dir", "data")


def test_the_show_is_heard_from_the_wing_and_goes_on_without_a_seat(host):
    result = host.run("""stand 27 11 90
        wait 100
        expect cabaret.number == none
        stand 32 10.5 90
        wait 3000
        expect cabaret.playing == 1
        print cabaret.muffle
        walk cabaret
        expect room == cabaret
        expect cabaret.muffle == 0
        print state
        wait 86000
        print state
        expect cabaret.watched == 1
        expect cabaret.number == last_chip
        expect cabaret.ovations == 2
        stand 36.7 7.04 270
        key e
        wait 800
        expect hall.sitting == 1
        goto scratch
        wait 100000
        expect cabaret.muffle < 0
        expect cabaret.number == silent_pager
        expect cabaret.watched == 1""")
    before, after = result.all("state")
    assert before == after and result["cabaret.muffle"] > 50 and result.stderr == ""


def test_the_whole_audience_is_seen_to_applaud_for_as_long_as_it_is_heard(host):
    result = host.run("""goto cabaret
        key e
        wait 8000
        expect cabaret.applauding == 0
        key space
        wait 800
        key space
        wait 1200
        expect cabaret.ovations == 1
        expect cabaret.applauding == 6
        leave
        stand 36.4 6.5 90
        shot clapping.png
        wait 1500
        expect cabaret.applauding == 6
        wait 2500
        expect cabaret.applauding == 0""")
    assert result.stderr == ""


def test_requests_and_flowers_are_paid_once_and_refusals_cost_nothing(sanitized):
    result = sanitized.run("""profile A
        goto cabaret
        key e
        wait 3000
        key f
        key f
        expect bank == 1900
        expect cabaret.bouquets == 1
        key r
        key 1
        expect cabaret.requests == 0
        key 3
        key r
        key 2
        expect cabaret.requests == 1
        key escape
        expect scene == cabaret
        wait 2000
        key f
        expect bank == 1850
        expect cabaret.number == silent_pager
        key f1
        wait 14000
        expect cabaret.playing == 0
        key escape
        wait 13000
        expect cabaret.playing == 1
        key space
        wait 1500
        expect cabaret.claps == 4
        print frame
        monkey 600
        leave
        expect scene == hall
        print bank
        print cabaret.requests
        print cabaret.bouquets""", *DATA)
    spent = 50 * result["cabaret.requests"] + 100 * result["cabaret.bouquets"]
    assert result["bank"] == 2000 - spent and result.stderr == ""
    assert sanitized.run("print bank", *DATA)["bank"] == result["bank"]
    sanitized.run("""bank 49
        goto cabaret
        key e
        wait 3000
        key f
        key r
        key 2
        expect bank == 49
        expect cabaret.requests == 0""")
