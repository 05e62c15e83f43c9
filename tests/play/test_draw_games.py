"""Keno, bingo and dominoes through real input. test_every_game.py has the common checks."""

SIX_PICKS_PAY = {3: 2, 4: 8, 5: 70, 6: 1700}
LADDER = {15: 40, 20: 12, 25: 5, 30: 2, 35: 1}


def sit_at(place):
    return f"goto {place}\nkey e\nwait 1500\n"


def test_a_keno_ticket_is_marked_by_mouse_and_keys_and_refuses_an_eleventh_mark(host):
    ten = "".join(f"press keno.n{number}\n" for number in range(71, 81))
    host.run(f"""{sit_at("keno")}
        key space
        expect debits == 0
        {ten}
        press keno.n1
        expect keno.picks == 10
        press keno.n80
        key backspace
        expect keno.picks == 8
        key c
        expect keno.picks == 0
        move 700 100
        key enter
        key left
        key up
        key enter
        expect keno.picks == 1
        press keno.n80
        expect keno.picks == 0
        key n
        key space
        key n
        key c
        wait 20000
        expect keno.picks == 6
        expect debits == 10
        expect rounds == 1
        move 300 400
        wait 800
        key c
        # Even the far row is 20 pixels tall again.
        click 261 275
        expect keno.picks == 1
        click 261 294
        expect keno.picks == 0
        key r
        expect keno.picks == 6
        """)


def test_keno_repaints_its_ticket_and_board_whenever_they_would_change(host):
    steps = ["key n\nwait 2000", "key equals", "key left", "key left", "key space\nwait 6000",
             "wait 60", "wait 20000", "key c"]
    watched = host.run(sit_at("keno") + "".join(f"{step}\nprint frame\n" for step in steps))
    for count, frame in enumerate(watched.all("frame"), 1):
        painted_afresh = host.run(sit_at("keno") + "\n".join([*steps[:count], "print frame"]))
        assert painted_afresh["frame"] == frame, steps[:count]


def test_keno_pays_for_the_balls_that_it_called(host):
    picks = {1, 10, 35, 46, 71, 80}
    marks = "".join(f"press keno.n{number}\n" for number in picks)
    draw = "key space\n" + "wait 200\nprint keno.ball\n" * 40 + "print credits\n"
    result = host.run(f"{sit_at('keno')}key f\n{marks}{draw * 15}")
    balls, paid = result.all("keno.ball"), 0
    for index, credits in enumerate(result.all("credits")):
        called = set(balls[40 * index:40 * index + 40]) - {0}
        assert len(called) == 20
        paid += 10 * SIX_PICKS_PAY.get(len(called & picks), 0)
        assert credits == paid
    assert paid > 0


def test_bingo_charges_for_each_card_and_pays_the_rung_of_the_struck_line(host):
    game = ("key space\nwait 1400\nkey space\nwait 12000\n"
            "print bingo.called\nprint bingo.struck\nprint credits\n")
    result = host.run(f"""{sit_at("bingo")}
        key right
        key right
        key right
        expect bingo.cards == 4
        key space
        expect debits == 40
        key left
        wait 60000
        expect bingo.cards == 4
        print bingo.struck
        print credits
        press bingo.cards
        key left
        expect bingo.cards == 1
        press bingo.card1
        {game * 12}
        expect debits == 160
        """)
    struck, credits = result.all("bingo.struck"), result.all("credits")
    assert [sum(struck[:count + 1]) for count in range(len(struck))] == credits
    assert any(struck[1:])
    for call, prize in zip(result.all("bingo.called"), struck[1:]):
        rung = min(last for last in LADDER if last >= call)
        assert prize == 10 * LADDER[rung] or (prize, call) == (0, 35)


def test_a_deal_of_dominoes_is_played_by_keys_alone_and_settled_once(host):
    try_everything = "".join(f"key {key}\n" for key in [*"1234567", "left"])
    knock = "key space\n"
    turn = f"wait 500\nprint dominoes.step\nprint rounds\n{try_everything}{knock}"
    start = f"{sit_at('dominoes')}key m\nkey f\nkey space\n"
    turns = host.run(start + turn * 60).all("rounds").index(1)
    result = host.run(f"{start}{turn * turns}wait 500\nexpect debits == 10\nexpect rounds == 1\n"
                      "print dominoes.ours\nprint dominoes.theirs\nprint credits")
    assert {"choosing", "showing"} <= set(result.all("dominoes.step"))
    assert bool(result["dominoes.ours"]) != bool(result["dominoes.theirs"])
    assert result["credits"] == (20 if result["dominoes.theirs"] else 0)


def test_the_company_limits_the_stake_and_leaving_a_match_asks_first(host):
    result = host.run(f"""bank 9000
        {sit_at("dominoes")}
        key g
        key g
        key 9
        print dominoes.stake
        key g
        key space
        expect debits == 100
        wait 9000
        key escape
        key escape
        expect scene == dominoes
        autoplay 1
        print dominoes.ours
        print dominoes.theirs
        print credits
        act 3
        expect pending == 0
        key escape
        key q
        wait 1500
        expect scene == hall
        expect debits == 110
        print credits
        """)
    ours, theirs = result["dominoes.ours"], result["dominoes.theirs"]
    assert result["dominoes.stake"] > 1000
    assert min(ours, theirs) < 101 <= max(ours, theirs)
    assert result.all("credits") == [200 if theirs > ours else 0] * 2
