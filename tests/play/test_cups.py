"""The hustler's stand, played through its controls."""

SEATED = "profile Eye\ngoto cups\nkey e\nwait 1500\n"
TO_THE_PICK = "key space\nwait 7200\nexpect cups.step == pick\nexpect cups.ball == hidden\n"
PLACES = ["left", "middle", "right"]


def test_picks_by_mouse_and_keys_pay_the_ball_and_quicken_the_next_round(host):
    inputs = [*(f"press cups.{place}" for place in PLACES), "key 1", "key 2", "key 3",
              "key left", "key down", "key right"] * 2
    script = SEATED + "".join(
        f"{TO_THE_PICK}print cups.swap_ms\n{pick}\nkey 1\nkey 2\nwait 5000\n"
        "print cups.ball\nprint bank\n" for pick in inputs)
    result = host.run(script)
    bank, run = 2000, 0
    rounds = zip(PLACES * 6, *map(result.all, ("cups.ball", "cups.swap_ms", "bank")))
    for pick, ball, swap_ms, shown_bank in rounds:
        assert swap_ms == 400 - 40 * run
        bank, run = (bank + 10, run + 1) if pick == ball else (bank - 10, 0)
        assert shown_bank == bank
    assert min(result.all("cups.swap_ms")) < 400
    assert result.stderr == ""


def test_leaving_asks_hides_the_table_and_loses_the_stake_and_the_run(host):
    result = host.run(
        SEATED + "autoplay 1\nexpect cups.wins == 1\nwait 20000\n"  # Until the badges have gone.
        "key space\nwait 2000\nkey escape\nwait 500\nprint frame\nkey escape\n"
        "wait 900\nexpect cups.step == shuffle\nkey escape\nwait 9000\nprint frame\n"
        "expect cups.step == shuffle\nkey q\nwait 1500\nexpect scene == hall\n"
        "expect bank == 2000\nkey e\nwait 1500\nexpect cups.wins == 0\n")
    first, second = result.all("frame")
    assert first == second


def test_autoplay_wins_slow_rounds_and_loses_fast_ones(host):
    result = host.run(SEATED + "autoplay 1\nprint cups.wins\n" * 60)
    runs = result.all("cups.wins")
    assert max(runs) >= 3
    assert 8 <= runs.count(0) <= 28


def test_a_crash_after_the_right_pick_keeps_the_win_and_the_run(host):
    flags = "--data-dir", "data"
    host.run(SEATED + "act 2\nexpect cups.step == reveal\nexpect pending == 20\ncrash\n", *flags,
             code=3, start=None)
    host.run(SEATED + "expect bank == 2010\nexpect cups.wins == 1\n", *flags, start=None)
