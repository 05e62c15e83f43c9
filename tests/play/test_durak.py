"""Durak through real input."""

from PIL import Image

SIT = "goto durak\nkey e\nwait 1200\n"
PARTS = ["hand", "rival_hand", "stock", "discards", "on_table"]


def prints(*names):
    return "".join(f"print durak.{name}\n" for name in names)


def test_a_careless_game_keeps_36_cards_pages_the_hand_and_is_lost_once(host):
    turn = "key 1\nkey space\nwait 2500\n" + prints(*PARTS, "page") + "print rounds\n"
    result = host.run(SIT + "press durak.mode\nexpect durak.mode == perevodnoy\nkey space\n"
                      "wait 5000\n" + turn * 70 + "print credits\n", "--seed", "8")
    over = result.all("rounds").index(1)
    assert {sum(cards) for cards in zip(*(result.all(f"durak.{part}") for part in PARTS))} == {36}
    assert max(result.all("durak.hand")[:over]) > 16 and max(result.all("durak.page")[:over]) > 1
    assert result["credits"] == 0


def test_the_exit_question_freezes_the_game_and_leaving_forfeits_the_stake(host):
    result = host.run(SIT + "key 4\nkey space\nwait 1300\nkey escape\nexpect durak.exit == asking\n"
                      "print state\nkey 1\nwait 5000\nprint state\nkey escape\nwait 5000\n"
                      "expect durak.phase == deciding\nkey escape\nkey q\nwait 1000\n"
                      "expect scene == hall\nexpect bank == 1900\nexpect pending == 0\n")
    assert len(set(result.all("state"))) == 1


def test_a_card_that_cannot_be_played_stays_in_the_hand(host):
    """With nothing playable, no key but Space changes the position."""
    probe = "act 1\nwait 3000\n" + prints("phase", "playable")
    found = host.run(SIT + probe * 40, "--seed", "2")
    stuck = list(zip(found.all("durak.phase"), found.all("durak.playable"))).index(("deciding", 0))
    keys = "".join(f"key {digit}\nwait 100\n" for digit in range(1, 9))
    result = host.run(SIT + probe * (stuck + 1) + prints(*PARTS) + keys + prints(*PARTS) +
                      "key space\nexpect durak.phase == playing\n", "--seed", "2")
    assert all(len(set(result.all(f"durak.{part}"))) == 1 for part in PARTS)


def test_the_advisers_arrow_stands_over_the_card_to_play(host):
    deciding = "scenery off\n" + SIT + "key h\nact 1\nwait 9000\nexpect durak.phase == deciding\n"
    host.run(deciding + "expect durak.on_table == 0\nshot advice.png", "--seed", "1")
    picture = Image.open(host.folder / "advice.png").convert("RGB")
    arrow_gold = (0xFF, 0xE8, 0x90)
    arrow = [divmod(at, 960) for at, colour in enumerate(picture.getdata()) if colour == arrow_gold]
    y, x = max(arrow)
    # Clicking under its tip picks a card, which the red button then leads.
    host.run(deciding + f"click {x} {y + 30}\nwait 200\nkey space\nwait 100\n"
             "expect durak.on_table == 1", "--seed", "1")


def test_each_grade_of_rival_has_its_limit(host):
    highest = "key equals\n" * 30 + prints("stake") + "press durak.company\nwait 20\n"
    result = host.run("bank 100000\n" + SIT + highest * 3)
    assert result.all("durak.stake") == [100, 1000, 5000]


def test_two_cards_of_a_rank_are_led_together(host):
    host.run(SIT + "key space\nwait 5000\npress durak.card1\nexpect durak.picked == 1\n"
             "expect durak.on_table == 0\npress durak.unpick\nexpect durak.picked == 0\n"
             "key 1\nkey 4\nexpect durak.on_table == 2\nexpect durak.hand == 4\n", "--seed", "3")


def test_a_trump_of_the_attacks_rank_waits_for_the_choice_to_beat_or_transfer(host):
    """After these turns the ace of hearts is led, and the fifth card is the ace of trumps."""
    keys = "".join(f"key {digit}\n" for digit in range(1, 7))
    host.run(SIT + "key m\nkey space\nwait 5000\n" +
             f"{keys}key backspace\nact 1\nwait 2400\n" * 60 +
             "key 5\nexpect durak.picked == 1\nexpect durak.role == defender\n"
             "press durak.transfer\nexpect durak.role == attacker\nexpect durak.on_table == 2\n",
             "--seed", "2")
