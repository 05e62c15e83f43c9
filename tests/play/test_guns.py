"""The two gun games, played through their controls, and the setting that closes them."""

SEATED = "bank 10000\ngoto {}\nkey e\nwait 1000\nkey 4\n"
GUNS_OFF = "key escape\npress pause.comfort\npress pause.gun_games\nleave\n"
LOAD = "key space\nwait 5200\nexpect revolver.step == ready\n"
PULL = "key space\nwait 7000\n"


def test_the_revolver_pays_its_ladder_and_the_alley_leads_back(host):
    result = host.run(
        SEATED.format("revolver") + LOAD +
        "key c\nwait 100\nexpect revolver.step == ready\nexpect pending == 110\n"
        f"{PULL}{PULL}expect revolver.survived == 2\npress revolver.collect\nwait 4000\n"
        "expect revolver.gross == 140\nexpect bank == 10040\n"
        f"{LOAD}{PULL}expect revolver.step == alley\nexpect revolver.street == 1\n"
        "expect scene == revolver\nexpect pending == 0\nprint frame\nwait 500\nprint frame\n"
        "key enter\nexpect revolver.street == 0\nwait 3000\nexpect revolver.phase == betting\n"
        "expect revolver.net == -100\nexpect bank == 9940\nexpect rounds == 2\n", "--seed", "17")
    assert len(set(result.all("frame"))) == 2 and result.stderr == ""


def test_a_duel_is_played_by_keys_and_clicks(host):
    result = host.run(
        SEATED.format("buckshot") + "key space\nwait 12000\nexpect buckshot.step == turn\n"
        "expect buckshot.items == 2\nkey 6\nexpect buckshot.step == turn\n"
        "key escape\nexpect buckshot.exit == asking\nkey escape\n"
        "press buckshot.item2\nwait 3000\nexpect buckshot.items == 1\n"
        "print buckshot.live\nprint buckshot.blank\npress buckshot.hare\nwait 2000\n"
        "print buckshot.live\nprint buckshot.blank\nprint buckshot.hare_lives\n"
        "autoplay 1\nprint buckshot.lives\nprint buckshot.gross\n", "--seed", "4")
    live, blank = result.all("buckshot.live"), result.all("buckshot.blank")
    assert live[0] + blank[0] - 1 == live[1] + blank[1]
    assert result["buckshot.hare_lives"] == 4 - (live[0] - live[1])
    assert result["buckshot.gross"] == (190 if result["buckshot.lives"] else 0)


def test_the_setting_closes_both_tables(host):
    result = host.run(
        f"profile A\ngoto revolver\n{GUNS_OFF}key e\nwait 500\nexpect scene == hall\n"
        "expect hall.prompt == revolver\ngoto buckshot\n", code=1)
    assert result.stderr.endswith("buckshot is closed: the setting gun_games is off\n")
