"""The way up, and the parapet, as a visitor uses them."""

LEAN = "key e\nwait 1000\nexpect scene == rooftop\n"


def test_the_roof_is_walked_to_and_everything_there_is_free(host):
    result = host.run(
        "stand 15.3 5.5 90\nexpect hall.door_offered == 1\nkey e\nwait 100\n"
        "expect hall.doors_open == 1\nwait 6000\nexpect hall.doors_open == 0\n"
        "stand 18.6 3.3 90\ndown w\nwait 3800\nup w\nexpect room == stairs\n"
        "expect hall.floor == 1.6\nwalk rooftop\nexpect room == rooftop\nexpect hall.floor == 0\n"
        + LEAN + "press rooftop.feed\nwait 6000\nexpect rooftop.pigeons == 5\n"
        "press rooftop.fold\nwait 2500\npress rooftop.throw\nwait 12000\n"
        "print rooftop.metres\nprint rooftop.record\nwait 4000\nexpect rooftop.pigeons == 0\n"
        "key c\nkey f\nwait 400\nexpect rooftop.pastime == smoking\nwait 13000\n"
        "expect rooftop.pastime == none\nkey c\nwait 2000\nkey escape\nexpect scene == hall\n"
        "walk coin\nexpect room == hall\nexpect debits == 0\nexpect credits == 0")
    assert result["rooftop.record"] == result["rooftop.metres"] >= 15
    assert result.stderr == ""


def test_the_parapet_survives_a_monkey(sanitized):
    result = sanitized.run(f"goto rooftop\n{LEAN}draw 6000\nmonkey 5000\nexpect scene == rooftop\n"
                           "leave\nexpect scene == hall\nexpect debits == 0")
    assert result.stderr == ""
