"""The 777 and video poker through real input, and the prizes printed on the cabinets."""

from collections import Counter

from art.cabinets import hook_paint, slot_glass
from harness import HOST, Game

TRIPLES = dict(seven=777, chest=100, diamond=50, bell=25, clover=20, cherry=12, lemon=8)
PAIRS = dict(seven=5, cherry=3)
READ_REELS = "".join(f"print slots.symbol_{reel}\nprint slots.reel_{reel}\n" for reel in (1, 2, 3))


def multiplier(symbols):
    [(symbol, count)] = Counter(symbols).most_common(1)
    return {3: TRIPLES, 2: PAIRS, 1: {}}[count].get(symbol, 0)


def test_500_spins_pay_what_they_show_at_four_rates(host):
    spins = "goto slots\nkey e\nkey f\n" + f"autoplay 1\n{READ_REELS}print slots.gross\n" * 500
    runs = [host.run(f"interval {interval}\nbank 100000\n{spins}print bank\nprint state")
            for interval in (4, 16, 33, 100)]
    assert len({run.stdout for run in runs}) == 1
    run = runs[0]
    shown = zip(*(run.all(f"slots.symbol_{reel}") for reel in (1, 2, 3)))
    paid = [10 * multiplier(symbols) for symbols in shown]
    assert run.all("slots.gross") == paid and len(paid) == 500
    assert run["bank"] == 100000 - 5000 + sum(paid)
    assert all(float(at).is_integer() for reel in "123" for at in run.all(f"slots.reel_{reel}"))


def test_the_777_by_hand_and_every_free_cabinet(host):
    result = host.run(f"""
        goto slots
        key e
        wait 1000
        press slots.most
        press slots.less
        expect slots.stake == 200
        press slots.lever
        press slots.lever
        key space
        key 1
        wait 1500
        {READ_REELS}
        key escape
        expect slots.exit == queued
        wait 100
        {READ_REELS}
        wait 4000
        expect scene == hall
        expect debits == 200
        expect rounds == 1

        stand 12.31 15.77 288  # A regular sits at this one.
        expect hall.prompt == none
        stand 12.4 16.53 288
        key e
        expect slots.theme == 3
        wait 1000
        bank 390
        press slots.auto
        wait 600000
        expect slots.auto == 0
        expect bank < 200
        leave
        stand 11.9 13.7 270
        expect hall.prompt != slots  # Though its first cabinet is within reach.
        """)
    first, second, third = (result.all(f"slots.reel_{reel}") for reel in (1, 2, 3))
    assert first[0] == first[1]
    assert float(second[0]) < float(second[1]) and float(third[0]) < float(third[1])


def test_video_poker_keeps_held_cards_and_pays_the_final_hand(host):
    round_by_hand = """
        key space
        wait 1000
        print videopoker.hand
        print pending
        key 2
        key backspace
        key 1
        press videopoker.hold_3
        press videopoker.card_4
        key 5
        key 5
        expect videopoker.hold == 13
        press videopoker.play
        key space
        wait 1000
        print videopoker.hand
        print videopoker.gross
        """
    result = host.run("goto videopoker\nkey e\nwait 1000\npress videopoker.more\n"
                      + round_by_hand * 20 + "expect debits == 400\nexpect rounds == 20")
    hands = [[hand[at:at + 2] for at in range(0, 10, 2)] for hand in result.all("videopoker.hand")]
    for dealt, final in zip(hands[::2], hands[1::2]):
        assert [card in dealt for card in final] == [True, False, True, True, False]
    prizes = [int(answer[1]) for answer in
              ask(host, *(f"video-poker-pay 20 {' '.join(hand)}" for hand in hands))]
    assert result.all("pending") == prizes[::2]
    assert result.all("videopoker.gross") == prizes[1::2] and any(prizes[1::2])


def ask(host, *queries):
    referee = Game(HOST.with_name("kazik-rules"), host.folder)
    answers = referee.launch(stdin="\n".join(queries).encode()).stdout
    return [line.split() for line in answers.splitlines()]


def test_the_cabinets_print_the_prizes_that_are_paid(host):
    slots, hook = ask(host, "slots-return", "skillcheck-return 25")
    assert slots == ["94.7125", "1169"] + [
        str(number) for name, *line in slot_glass.LINES
        for number in (slot_glass.SYMBOLS.index(name), *line)]
    assert hook[1:] == [str(number) for prize in hook_paint.PRIZE_LADDER for number in prize]
