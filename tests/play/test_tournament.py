"""The tournament, the final and the credits, and what ranks change at the other tables."""

import os
import re

import pytest
from PIL import Image, ImageChops

from harness import signed
from places import FAULTS, PROOF

DATA = ("--data-dir", "data")
SIT = "goto tournament\nkey e\nwait 1000\n"
FIELD = ["kind", "hands", "level", "button", "players",
         *(f"{what}{chair}" for what in ("stack", "rival") for chair in range(1, 7))]
SHOW = "".join(f"print tournament.{name}\n" for name in FIELD)
BOOKS = "print bank\nprint pending\nprint debits\nprint credits\n"
BRONZE, FINAL, OWNER = 0, 3, 10
LIMITS = [5000, 10000, 25000, 50000, 100000]  # By rank.
MAP_CARD = (704, 162, 924, 222)  # The lines about stakes.
# So many of the adviser's moves, and then so many milliseconds.
MOMENTS = [(0, 0), (1, 0), (1, 900), (2, 60), (2, 2500)]
LAST_MOMENTS = [0, 200, 3000, 14000, 14000, 14000]
if os.environ.get("KAZIK_LONG"):
    MOMENTS += [(moves, wait) for moves in range(1, 5) for wait in (0, 8, 24, 100, 500, 1500, 5000)]
    LAST_MOMENTS += [4, 12, 40, *range(500, 12000, 700)]


def field_of(result):
    return {name: result[f"tournament.{name}"] for name in FIELD}


def write_heads_up(game, folder, kind, own_chips, hands):
    """A profile whose tournament is down to the player and chair 2, with the player to post."""
    numbers = {"kind": kind, "hands": hands, "big_blind": 1, "keenness": 0}
    for chair in range(1, 7):
        numbers[f"stack{chair}"] = {1: own_chips, 2: 9000 - own_chips}.get(chair, 0)
        numbers[f"place{chair}"] = chair if chair > 2 and kind != FINAL else 0
        numbers[f"rival{chair}"] = OWNER if kind == FINAL else chair
    records = "kazik-profile 2\nsequence 1\nname A\nbank 1000\n" + "".join(
        f"number tournament.{key} {value}\n" for key, value in numbers.items())
    records += "tally final.open 1\ntally rank 4\n" * (kind == FINAL)
    profiles = game.folder / folder / "runtime" / "profiles"
    profiles.mkdir(parents=True)
    for twin in "ab":
        (profiles / f"1.{twin}.sav").write_bytes(signed(records))


def test_an_entry_a_hand_and_resigning_by_ordinary_input(host):
    result = host.run(
        f"profile A\n{SIT}key 3\nexpect tournament.stake == 200\nkey b\n"
        "expect tournament.kind == none\npress tournament.play\nexpect bank == 1800\n"
        f"{SHOW}autoplay 1\nexpect tournament.chips == 9000\nwait 2000\n"
        "expect tournament.shown_chips == 9000\nkey q\nkey c\nkey c\nkey q\n"
        "expect tournament.kind == bronze\nkey escape\nwait 1000\nexpect scene == hall\n"
        f"expect pending == 0\n{SIT}wait 4000\nprint tournament.players\npress tournament.resign\n"
        "press tournament.give_up\nprint tournament.place\nexpect tournament.net == -200\n"
        f"expect bank == 1800\nleave\ntally rank 3\nbank 20000\n{SIT}key 3\nkey space\n"
        "expect tournament.kind == gold\nexpect bank == 0")
    assert [result[f"tournament.stack{chair}"] for chair in range(1, 7)] == [1500] * 6
    assert len({result[f"tournament.rival{chair}"] for chair in range(2, 7)}) == 5
    assert result["tournament.place"] == result["tournament.players"] and result.stderr == ""


def test_escape_a_close_and_a_crash_all_resume_the_same_tournament(host):
    for number, (moves, wait) in enumerate(MOMENTS):
        play = (f"profile A\n{SIT}key space\n" + "autoplay 1\n" * (number > 0)
                + f"act {moves}\n" * (moves > 0) + f"wait {wait}\nprint tournament.step\n"
                "print tournament.hands\n")
        left = host.run(f"{play}leave\n{SIT}{SHOW}")
        crashes = number % 3 != 2
        data = ("--data-dir", f"data{number}")
        host.run(play + "crash" * crashes, *data, code=3 * crashes)
        resumed = host.run(f"profile A\n{SIT}{SHOW}expect bank == 1800\nexpect pending == 0", *data)
        assert field_of(resumed) == field_of(left)
        is_in_hand = left["tournament.step"] not in ("interlude", "result", "foreseeing")
        before, after = left.all("tournament.hands")
        assert after == before + is_in_hand or left["tournament.step"] == "foreseeing"


def test_a_crash_at_any_moment_of_the_last_hand_pays_one_prize_and_one_cup(host):
    """Both are all in from the blinds, so the first hand ends it or doubles the short stack."""
    seen = set()
    for number, wait in enumerate(LAST_MOMENTS):
        data = ("--data-dir", f"data{number}")
        write_heads_up(host, data[1], BRONZE, 8990 if number % 2 else 10, 200)
        presses = "key space\nwait 300\n" * (2 if number in (4, 5) else 0)
        host.run(f"profile A\n{SIT}act 1\nwait {wait}\n{presses}crash", *data, "--seed", number,
                 code=3)
        if number % 3 == 1:  # Again, between the prize and the cup.
            host.run("profile A\ncrash", *data, code=3)
        after = host.run(f"profile A\n{SIT}{SHOW}{BOOKS}print tournament.cups", *data)
        seen.add((after["tournament.kind"], after["bank"], after["tournament.cups"]))
        assert after["pending"] == 0 and after.stderr == ""
    assert seen - {("bronze", 1000, 0)} == {("none", 1780, 1), ("none", 1420, 0)}


def test_the_owner_can_be_played_again_and_beating_him_rolls_the_credits(host):
    write_heads_up(host, "data", FINAL, 8990, 200)
    result = host.run(
        f"profile A\nprint cast.count\n{SIT}wait 12000\n"
        "expect tournament.interlude == speech\nprint cast.count\nprint frame\nautoplay 1\n"
        "expect tournament.place == 1\nexpect rank == 4\n" + "wait 3000\nkey space\n" * 3
        + "wait 3000\nexpect tournament.interlude == cup\nprint frame\npress tournament.take\n"
        "expect scene == credits\nexpect rank == 5\ndraw 400\nwait 30000\n"
        "expect credits.shot == 5\nwait 90000\n"
        "draw 0\nexpect scene == hall\nexpect trophies.shown == 1\nprint cast.count\n"
        "key e\nwait 1000\nkey t\nkey enter\nexpect scene == hall\n"
        f"{SIT}key b\nautoplay 1\nkey c\nkey q\nexpect tournament.place == 2\n"
        "key b\nexpect tournament.kind == final\nexpect tournament.rival2 == owner\n"
        "expect tournament.stack1 == 4500\nexpect bank == 1000", *DATA, "--seed", 3)
    before, during, after = result.all("cast.count")
    assert (during, after) == (before + 1, before) and result.stderr == ""


@pytest.mark.parametrize("language", ["ru", "en"])
def test_the_final_and_the_credits_have_no_fault_in_their_text(host, language):
    write_heads_up(host, "data", FINAL, 8990, 200)
    host.run(f"{PROOF}profile A\n{SIT}wait 12000\nautoplay 1\n" + "wait 3000\nkey space\n" * 3
             + "wait 3000\npress tournament.take\nexpect scene == credits\nwait 120000\n"
             + "print text.at_fault\n" + "".join(f"expect {fault} == 0\n" for fault in FAULTS),
             *DATA, "--seed", 3, "--lang", language)


def test_whole_tournaments_and_a_monkey_leave_the_books_balanced(sanitized):
    result = sanitized.run(
        "bank 100000\ntally final.open 1\nwalk tournament\nkey e\nkey f\nautoplay 20\n"
        f"expect rounds == 20\ndraw 6000\nmonkey 5000\nleave\nexpect scene == hall\n{BOOKS}")
    assert result["bank"] == 100000 - result["debits"] + result["credits"]
    assert result["debits"] % 200 == 0 and result["pending"] == 0 and result.stderr == ""


def test_the_credits_camera_stands_still_under_reduced_motion(host):
    def places_filmed_from(setting):
        write_heads_up(host, setting, FINAL, 8990, 200)
        result = host.run(
            f"profile A\nkey escape\npress pause.comfort\npress pause.{setting}\nleave\n{SIT}"
            "wait 12000\nautoplay 1\n" + "wait 3000\nkey space\n" * 3
            + "wait 3000\npress tournament.take\n"
            + "wait 1000\nexpect credits.shot == 1\nprint x\nprint y\n" * 4,
            "--data-dir", setting, "--seed", 3)
        return len(set(zip(result.all("x"), result.all("y"))))

    assert places_filmed_from("reduced_flashing") == 4 and places_filmed_from("reduced_motion") == 1


def test_ranks_open_higher_stakes_and_change_the_greetings(host):
    visit = ("goto coin\nkey e\nwait 900\nkey 9\nkey 0\nprint coin.stake\nleave\n"
             "goto craps\nkey e\nwait 2500\nkey 6\nkey 7\n" + "press craps.field\n" * 6
             + "print craps.bet\nleave\ngoto holdem\nkey e\nwait 900\n"
             + "key b\nprint holdem.big\n" * 5
             + "leave\nstand 15.6 18.2 28\nkey e\nprint cast.line\n")
    result = host.run("bank 1000000\n" + "".join(f"tally rank {rank}\n{visit}"
                                                 for rank in range(1, 6)))
    assert result.all("coin.stake") == result.all("craps.bet") == LIMITS
    blinds = result.all("holdem.big")
    assert [max(blinds[at:at + 5]) for at in range(0, 25, 5)] == [200, 500, 500, 1000, 1000]
    assert result.all("cast.line") == [f"greetings.bartender.{rank}" for rank in range(1, 6)]


def test_the_prompts_and_the_map_quote_the_limit_of_the_players_rank(host):
    raised = ["roulette", "blackjack", "baccarat", "war", "reddog", "andarbahar", "craps", "sicbo",
              "coin"]
    tour = "".join(f"goto {place}\nprint hall.prompt_detail\n" for place in (*raised, "revolver"))
    script = "".join(f"tally rank {rank}\n{tour}" for rank in range(1, 6))
    for language in "en", "ru":
        details = host.run(script, "--lang", language).all("hall.prompt_detail")
        highest = [int(re.findall(r"\d+", re.sub(r"(?<=\d)\D(?=\d{3})", "", detail))[-1])
                   for detail in details]
        assert highest == [each for limit in LIMITS for each in [limit] * len(raised) + [5000]]

    def card(place, rank):
        host.run(f"tally rank {rank}\ngoto {place}\nkey m\nwait 600\n"
                 f"expect map.chosen == {place}\nshot card.png")
        return Image.open(host.folder / "card.png").convert("L").crop(MAP_CARD)

    for place, is_raised in ("roulette", True), ("slots", False):
        change = ImageChops.difference(card(place, 1), card(place, 5)).getextrema()[1]
        assert (change > 60) == is_raised
