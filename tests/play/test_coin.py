"""The coin table, played through its controls."""

SEATED = "profile Toss\nbank 100000\ngoto coin\nkey e\nwait 1500\n"
ROUND_MS = 7000


def test_the_side_shown_is_the_side_paid_for_either_call(host):
    calls = ["heads", "tails"] * 8
    script = SEATED + "press coin.chip4\npress coin.more\npress coin.less\n"
    for number, call in enumerate(calls):
        choose = f"press coin.{call}" if number % 4 < 2 else f"key {['left', 'right'][number % 2]}"
        other_key = "right" if call == "heads" else "left"
        script += (f"{choose}\nkey space\nwait 1000\nkey {other_key}\nkey space\nclick 480 300\n"
                   f"wait {ROUND_MS}\nprint coin.call\nprint coin.side\nprint bank\n")
    result = host.run(script + "print rounds\n")
    bank, banks = 100000, []
    for call, side in zip(calls, result.all("coin.side")):
        bank += 90 if call == side else -100
        banks.append(bank)
    assert result.all("coin.call") == calls
    assert len(set(zip(calls, result.all("coin.side")))) == 4
    assert result.all("bank") == banks
    assert result["rounds"] == len(calls)


def test_500_flips_are_the_same_at_four_update_rates(host):
    ends = set()
    for interval in 4, 16, 33, 100:
        result = host.run(f"interval {interval}\n{SEATED}key f\nautoplay 500\nprint state\n"
                          "expect debits == 5000\nexpect pending == 0\nprint credits\nprint bank\n")
        wins, odd_chips = divmod(result["credits"], 19)
        assert odd_chips == 0 and 205 < wins < 295  # Four deviations.
        assert result["bank"] == 95000 + result["credits"]
        ends.add(result["state"])
    assert len(ends) == 1


def test_escape_in_every_step_lets_the_coin_land_and_pays_once(host):
    steps = {"fetch": 500, "hold": 1300, "flight": 2400, "rest": 3700}
    script = SEATED
    for step, elapsed in steps.items():
        script += (f"key space\nwait {elapsed}\nexpect coin.step == {step}\nprint pending\n"
                   "print frame\nkey escape\nwait 100\nexpect scene == coin\n"
                   f"wait {ROUND_MS}\nexpect scene == hall\nexpect pending == 0\n"
                   "key e\nwait 1500\n")
    result = host.run(script + "print credits\nexpect debits == 40\nexpect rounds == 4\n")
    assert result["credits"] == sum(result.all("pending")) > 0
    assert len(set(result.all("frame"))) == len(steps)
    assert result.stderr == ""


def test_broken_loose_art_is_named_and_the_built_in_art_is_used(host):
    script = SEATED + "wait 60000\nkey space\nwait 1400\nprint frame\n"  # Notices have gone.
    broken = {"hands/flip.txt": b"pixels_per_metre 800\nframe 1 2 3 4\n", "hands/chip.anm": b"",
              "sets/coin/coin_heads_176.anm": b"ANM1"}
    copy = host.copied_to("loose")
    for name, contents in broken.items():
        path = copy.folder / "assets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    result = copy.run(script, "--lang", "ru")
    assert all(name in result.stderr for name in broken)
    assert result["frame"] == host.run(script, "--lang", "ru")["frame"]
