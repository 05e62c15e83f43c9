"""The ticket counter, played through real input."""

import pytest

from harness import AT_COUNTER, ROOT

TICKETS = {"triple": 9, "numbers": 9, "row": 9, "instant": 1, "neon": 20, "ruby": 24, "wave": 16}
PORTRAITS = ["neon", "ruby", "wave"]
BUY = "press scratch.buy\nwait 900\n"
FINISH = "key f\nwait 2500\n"
ACROSS = "drag 200 270 700 270 200\n"


def choose(ticket):
    return f"press scratch.catalogue\npress scratch.ticket.{ticket}\n"


def play(host, script, *flags):
    return host.run(AT_COUNTER + script, *flags)


def rub(left, top, right, bottom, pitch):
    """Strokes close enough to cover a rectangle."""
    return "".join(f"drag {left} {y} {right} {y} 8\n" for y in range(top, bottom, pitch))


def until_payout(host, ticket, payout):
    """A script that leaves the next ticket at 50 about to pay this much."""
    pending = play(host, choose(ticket) + "act 1\nprint pending\nautoplay 1\n" * 20).all("pending")
    return choose(ticket) + "autoplay 1\n" * pending.index(payout)


# ---- Buying


@pytest.mark.parametrize("price", [50, 200, 500])
def test_each_price_is_charged_once_and_settled_once(host, price):
    result = play(host, f"""press scratch.price.{price}
        {BUY} print pending
        press scratch.buy
        expect debits == {price}
        {FINISH} {ACROSS} key f
        wait 3000
        expect rounds == 1
        expect pending == 0
        print bank
        print scratch.payout
        print scratch.net""")
    assert result["scratch.payout"] == result["pending"]
    assert result["scratch.net"] == result["pending"] - price
    assert result["bank"] == 2000 + result["scratch.net"]


def test_type_and_price_are_locked_while_a_ticket_is_open(host):
    result = play(host, BUY + """print scratch.round
        key 3
        key right
        press scratch.price.200
        press scratch.catalogue
        expect scratch.catalogue == 0
        expect notices > 0
        print scratch.round
        """ + FINISH + """key 3
        key left
        expect scratch.price == 500
        expect scratch.ticket == wave""")
    assert len(set(result.all("scratch.round"))) == 1


def test_a_ticket_beyond_the_bank_is_refused_and_a_cheaper_one_is_offered_next_time(host):
    play(host, """bank 499
        key 3
        key space
        expect debits == 0
        expect notices == 1
        leave
        key e
        expect scratch.price == 200""")
    assert "chips" in host.run(AT_COUNTER + "bank 49\nact 1", code=1).stderr


def test_ticket_price_and_pace_are_remembered(host):
    play(host, choose("ruby") + "key 2\nkey p\n", "--data-dir", "data")
    play(host, """expect scratch.ticket == ruby
        expect scratch.price == 200
        expect scratch.pace == fast""", "--data-dir", "data")


# ---- The catalogue


def test_escape_closes_the_catalogue_before_it_leaves(host):
    play(host, """key t
        key escape
        expect scratch.catalogue == 0
        expect scene == scratch
        key escape
        wait 1500
        expect scene == hall""")


def test_a_catalogue_click_counts_where_it_was_pressed(host):
    play(host, """click 840 40
        drag 700 240 700 480 0
        expect scratch.ticket == row
        click 840 40
        click 100 100
        expect scratch.catalogue == 0
        expect scratch.ticket == row""")


def test_the_keyboard_alone_plays_a_round(host):
    play(host, """key t
        key down
        key enter
        expect scratch.ticket == numbers
        key h
        expect scratch.advice == 1
        key space
        key space
        wait 2000
        expect scratch.coverage == 0
        key enter
        wait 600
        expect scratch.open == 1
        key space
        wait 2000
        expect rounds == 1""")


# ---- Scratching


@pytest.mark.parametrize("pace, duration", [("", 900), ("key p\n", 452)])
def test_delivery_takes_900_ms_or_half_as_long(host, pace, duration):
    result = play(host, pace + "act 1\n" + "print scratch.phase\nwait 4\n" * 250)
    assert result.all("scratch.phase").index("scratching") * 4 == duration


@pytest.mark.parametrize("ticket", TICKETS)
def test_delivery_blocks_coin_and_zoom(host, ticket):
    play(host, choose(ticket) + """key space
        drag 200 270 700 270 800
        expect scratch.coverage == 0
        key z
        wheel -1
        expect scratch.phase == delivery
        wait 100
        expect scratch.sounds.slide == 1
        drag 470 270 490 270 20
        expect scratch.coverage > 0
        expect scratch.view == """ + ("enlarged" if ticket in PORTRAITS else "whole"))


def test_hovering_and_bare_paper_make_no_flakes_and_no_sound(host):
    result = play(host, BUY + """move 380 240
        move 680 400
        drag 200 100 700 100 100
        expect scratch.coverage == 0
        expect scratch.debris == 0
        expect scratch.sounds.scrape == 0
        drag 380 240 680 240 0
        expect scratch.debris == 3
        print scratch.coverage
        wait 1600
        drag 380 240 680 240 0
        print scratch.coverage
        expect scratch.debris == 0
        expect scratch.sounds.scrape == 1""")
    first, second = result.all("scratch.coverage")
    assert first == second > 290 * 11  # One event, yet an unbroken band.


def test_separate_strokes_are_not_joined(host):
    result = play(host, choose("instant") + BUY + """drag 300 260 310 260 20
        drag 560 380 570 380 20
        print scratch.coverage""")
    assert 0 < result["scratch.coverage"] < 2 * 40 * 16


def test_scraping_sounds_once_in_150_ms_and_the_coin_leans(host):
    play(host, choose("instant") + BUY + """expect scratch.pose == hover
        drag 280 300 600 300 740
        expect scratch.sounds.scrape == 5
        click 400 350
        wait 400
        expect scratch.pose == pressed
        move 420 350
        expect scratch.pose == right
        move 380 350
        expect scratch.pose == left""")


def test_click_move_click_scratches_without_a_held_button(host):
    result = play(host, choose("instant") + BUY + """click 300 300
        move 580 300
        click 580 300
        print scratch.coverage
        move 300 380
        print scratch.coverage""")
    first, second = result.all("scratch.coverage")
    assert first == second > 280 * 11


@pytest.mark.parametrize("ticket, view", [*((name, "") for name in TICKETS),
                                          *((name, "key z\nwait 400\n") for name in PORTRAITS)])
def test_every_field_can_be_uncovered_by_hand_and_by_key(host, ticket, view):
    done = f"expect scratch.open == {TICKETS[ticket]}\nexpect scratch.phase == result\n"
    play(host, choose(ticket) + BUY + view + rub(170, 100, 715, 500, 11) + done
         + BUY + view + FINISH + done + "expect rounds == 2\n")


@pytest.mark.parametrize("ticket", PORTRAITS)
def test_switching_views_restores_nothing(host, ticket):
    switches = ["key z", "wheel 1", "key minus", "key equals", "wheel -1", "press scratch.zoom"]
    look = "\nwait 400\nprint scratch.view\nprint scratch.round\nprint frame\n"
    result = play(host, choose(ticket) + BUY + ACROSS + "move 900 5\nwait 1600\n"
                  + "".join(switch + look for switch in switches))
    assert result.all("scratch.view") == ["whole", "enlarged"] * 3
    assert len(set(result.all("scratch.round"))) == 1
    assert result.all("frame")[1] == result.all("frame")[3] != result.all("frame")[2]


def test_a_tickets_values_can_be_read_after_its_pictures_are_dropped(sanitized):
    elsewhere = "leave\ngoto coin\nkey e\nmove 346 337\nprint scratch.award\n"
    assert play(sanitized, choose("neon") + BUY + FINISH + elsewhere)["scratch.award"] == -1


def test_hovering_names_the_award_of_uncovered_fields_only(host):
    places = [(250 + 96 * column, 261 + 76 * row) for row in range(3) for column in range(5)]
    hover = "".join(f"move {x} {y}\nprint scratch.award\n" for x, y in places)
    result = play(host, until_payout(host, "neon", 100) + BUY + ACROSS + hover + FINISH + hover)
    awards = result.all("scratch.award")
    assert awards[:15] == [-1] * 15
    assert sorted(awards[15:]) == [0] * 14 + [100]


# ---- Results


@pytest.mark.parametrize("payout, net, win", [(0, -50, "none"), (50, 0, "price"),
                                              (100, 50, "small")])
def test_gross_and_net_stay_until_the_next_purchase(host, payout, net, win):
    shown = f"expect scratch.payout == {payout}\nexpect scratch.net == {net}\n"
    play(host, until_payout(host, "triple", payout) + BUY + FINISH + shown
         + f"expect scratch.win == {win}\nleave\nkey e\nkey right\nkey 2\nwait 9000\n" + shown
         + "key space\nexpect scratch.payout == 0\nexpect scratch.debris == 0\n")


def test_the_payout_only_shows_money_that_has_moved(host):
    look = "print scratch.shown_bank\nprint bank\nprint scratch.round\nwait 100\n"
    result = play(host, until_payout(host, "row", 100) + "autoplay 1\n" + look * 19)
    shown, bank = result.all("scratch.shown_bank"), result["bank"]
    assert sorted(set(shown)) == list(range(bank - 100, bank + 1, 20))
    assert shown == sorted(shown)
    assert len(set(result.all("bank"))) == len(set(result.all("scratch.round"))) == 1


def test_chips_are_conserved_over_every_ticket(host):
    result = play(host, "bank 100000\n" + "autoplay 30\nkey right\n" * 7
                  + "print bank\nprint credits\nexpect rounds == 210\nexpect debits == 10500\n")
    assert result["bank"] == 100000 - 10500 + result["credits"]


# ---- Leaving


@pytest.mark.parametrize("moment", [
    "", "wait 400\n", "wait 700\n", "wait 900\n" + ACROSS, "wait 900\nclick 480 270\n",
    "wait 900\nkey f\nwait 300\n", "wait 900\nkey f1\n", "autoplay 1\n", "autoplay 1\nwait 1200\n"])
def test_leaving_in_any_phase_keeps_the_ticket_and_its_prize(host, moment):
    start = until_payout(host, "ruby", 100) + "bank 2000\npress scratch.buy\n"
    play(host, start + moment + """leave
        expect scene == hall
        key e
        expect scratch.phase != delivery
        expect scratch.pose == hover
        """ + FINISH + """expect rounds == 1
        expect bank == 2050
        wait 1800
        expect scratch.shown_bank == 2050""")


@pytest.mark.parametrize("ticket", ["triple", "wave"])
def test_a_half_scratched_ticket_is_unchanged_by_a_trip_into_the_hall(host, ticket):
    look = "move 900 5\nwait 2000\nprint scratch.coverage\nprint pending\nprint frame\n"
    result = play(host, choose(ticket) + BUY + rub(300, 220, 560, 330, 14) + look
                  + "leave\ndown s\nwait 500\nup s\n" + AT_COUNTER + look)
    assert result["scratch.coverage"] > 0
    for name in "scratch.coverage", "pending", "frame":
        assert len(set(result.all(name))) == 1


# ---- Frame rates


def test_delivery_and_payout_look_the_same_at_any_frame_interval(host):
    delivery = "press scratch.buy\n" + "print frame\nwait 30\n" * 31
    script = (until_payout(host, "neon", 100) + delivery + ACROSS + "print frame\nautoplay 1\n"
              + "print frame\nwait 72\n" * 25 + "key left\n" * 4 + delivery + "print state\n")
    runs = [play(host, f"interval {interval}\n" + script) for interval in (10, 15, 30, 100)]
    assert len({run.stdout for run in runs}) == 1
    assert len(set(runs[0].all("frame"))) > 80


# ---- Layout files


@pytest.mark.parametrize("old, new, cause", [
    ("field 200 183 103 72", "field 560 183 103 72", "triple.txt:6: the box reaches outside"),
    ("field 200 183 103 72", "field 200 183 300 72", "larger than its foil's 103 by 72"),
    ("field 200 183 103 72\n", "", "8 fields instead of 9"),
    ("paper", "field 1 1 1 1\npaper", "only 9 fields"),
    ("8a1420", "red", "six hex digits"),
    ("8a1420", "8a1420 7", "expected `price X Y"),
    ("serial", "number", "unknown kind of line `number`"),
    ("paper", "# paper", "no `paper` line"),
])
def test_a_bad_layout_is_named_and_the_built_in_one_is_used(host, old, new, cause):
    copy = host.copied_to("game")
    layout = copy.folder / "assets/scratch/triple.txt"
    layout.parent.mkdir(parents=True)
    layout.write_text((ROOT / "assets/scratch/triple.txt").read_text().replace(old, new))
    assert cause in play(copy, BUY + FINISH + "expect rounds == 1").stderr
