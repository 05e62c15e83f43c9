"""The guest list: choosing, creating, importing, previewing and deleting profiles."""

import pytest

from harness import AT_COUNTER, signed

DATA = ("--data-dir", "данные")
ACCOUNT = signed("kazik-profile 1\nsequence 5\nname Аня\nbank 700\nround scratch 50 100\n"
                 "number backs.owned 5\n")


def visit(game, script, *flags, **options):
    return game.run(script, *DATA, *flags, start="guards", **options)


def register(game, *names):
    game.run("".join(f"profile {name}\n" for name in names), *DATA)


def saves(game):
    folder = game.folder / DATA[1] / "runtime" / "profiles"
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def with_accounts(game, files):
    copy = game.copied_to("игра")
    for name, contents in files.items():
        (copy.folder / name).write_bytes(contents)
    return copy


def test_a_newcomer_signs_in_and_is_preselected_next_time(game):
    visit(game, "expect guards.sheet == name\ntype Сергей Ёж\nkey enter\n"
                "expect scene == hall\nexpect bank == 2000\ncrash", code=3)
    result = visit(game, "expect guards.count == 1\nkey enter\nexpect scene == hall\nprint profile")
    assert (result["profile"], result.stderr) == ("Сергей Ёж", "")


def test_the_walk_in_has_no_cut_and_ends_at_the_entrance(host):
    sample = "print x\nprint y\nprint heading\nwait 16\n"
    result = visit(host, f"type A\n{sample * 20}key enter\n{sample * 450}print room\n"
                         f"profile A\n{sample}")
    *walked, entrance = zip(*(map(float, result.all(name)) for name in ("x", "y", "heading")))
    for (x0, y0, heading0), (x1, y1, heading1) in zip(walked, walked[1:]):
        assert abs(x1 - x0) + abs(y1 - y0) < 0.05
        assert abs((heading1 - heading0 + 180) % 360 - 180) < 1.5
    assert entrance[1] - walked[0][1] > 8 and result["room"] == "hall"
    assert walked[-1][:2] == pytest.approx(entrance[:2], abs=0.15)


def test_a_movement_key_takes_over_the_walk(host):
    result = visit(host, "type A\nkey enter\nwait 2000\nprint y\ndown s\nwait 1500\nprint y")
    before, after = map(float, result.all("y"))
    assert after < before


def test_a_deliberate_mouse_movement_takes_over_the_walk_without_a_jump(host):
    sweep = "look 8 0\nprint heading\n" * 40
    result = visit(host, f"type A\nkey enter\nwait 2500\nprint heading\n{sweep}"
                         "wait 500\nprint y\nwait 1000\nprint y")
    headings = list(map(float, result.all("heading")))
    turns = [(after - before + 180) % 360 - 180 for before, after in zip(headings, headings[1:])]
    assert max(map(abs, turns)) < 1 and sum(turns) > 20
    assert len(set(result.all("y"))) == 1


def test_a_trembling_mouse_does_not_stop_the_walk(host):
    tremor = "look 1 1\nwait 60\nlook -1 -1\nwait 60\n" * 60
    visit(host, f"type A\nkey enter\nlook 200 0\n{tremor}expect room == hall")


def test_walk_waits_for_the_escort(host):
    visit(host, "type A\nkey enter\nwalk scratch\nkey e\nexpect scene == scratch")


@pytest.mark.parametrize("typed, kept, fault", [
    ("", "", "name_empty"),
    ("type аНЯ\n", "аНЯ", "name_taken"),
], ids=["empty", "duplicate"])
def test_a_name_is_refused_with_its_reason(host, typed, kept, fault):
    register(host, "Аня")
    before = saves(host)
    result = visit(host, f"key n\n{typed}key enter\nexpect scene == guards\n"
                         "print guards.name\nprint guards.fault")
    assert (result["guards.name"], result["guards.fault"]) == (kept, fault)
    assert saves(host) == before


def test_typing_stops_at_what_cannot_be_kept(host):
    report = "print guards.name\nprint guards.fault\n"
    result = visit(host, f"type Ли 李\n{report}type {'ю' * 30}\n{report}key backspace\n{report}"
                         f"down backspace\nwait 3000\n{report}")
    assert result.all("guards.name") == ["Ли ", "Ли " + "ю" * 21, "Ли " + "ю" * 20, ""]
    assert result.all("guards.fault") == ["name_unwritable", "name_too_long", "none", "none"]


@pytest.mark.parametrize("name", ["CON", "a/b\\..", "кто? {name}."])
def test_names_that_no_file_could_have_are_fine(host, name):
    visit(host, f"type {name}\nkey enter\nwait 1000\nprint frame")
    assert visit(host, "print guards.selected")["guards.selected"] == name
    assert sorted(saves(host)) == ["1.a.sav", "1.b.sav"]


def test_the_letter_of_the_new_guest_key_is_not_typed(host):
    register(host, "Аня")
    visit(host, "down n\ntype т\nup n\ndown n\ntype т\nup n\nexpect guards.name == т\n"
                "key escape\nexpect guards.sheet == list\nkey escape\nexpect overlay == pause")


def test_keyboard_wheel_and_mouse_reach_every_page(host):
    register(host, *(f"guest {number}" for number in range(14, 0, -1)))
    steps = ["key up", "key down", "key right", "wheel -3", "press guards.next", "key right",
             "press guards.previous", "press guards.row.2"]
    script = "".join(f"{step}\nprint guards.selected\n" for step in steps)
    result = visit(host, f"wait 3500\n{script}press guards.row.2\nexpect profile == guest 14")
    assert result.all("guards.selected") == [f"guest {n}" for n in (1, 2, 7, 10, 13, 1, 13, 14)]


def test_a_click_before_the_clipboard_shows_only_fetches_it(host):
    visit(host, "press guards.preview\nexpect scene == guards\nwait 400\n"
                "press guards.preview\nexpect scene == hall")


def test_a_profile_at_zero_gets_no_free_money(host):
    broke = signed("kazik-profile 1\nsequence 1\nname Z\nbank 0\n")
    game = with_accounts(host, {"broke.sav": broke})
    for _ in range(2):
        visit(game, "key enter\nleave\nexpect profile == Z\nexpect bank == 0")


def test_the_preview_has_its_own_bank_and_saves_nothing(host):
    host.run(f"profile Аня\n{AT_COUNTER}autoplay 3", *DATA)
    before = saves(host)
    visit(host, f"key p\nexpect bank == 2000\n{AT_COUNTER}autoplay 2\nact 1\nexpect unsaved == 0")
    assert saves(host) == before


def test_deleting_takes_a_confirmation_and_spares_the_others(game):
    register(game, "Boris", "Аня")
    visit(game, "key delete\nkey delete\nkey enter\nexpect guards.count == 2\n"
                "key delete\npress guards.confirm\nexpect guards.selected == Boris")
    visit(game, "expect guards.count == 1\nkey delete\nkey down\nkey enter\n"
                "expect guards.sheet == name\ntype Аня\nkey enter\nexpect scene == hall")
    assert sorted(name for name in saves(game) if name.endswith(".sav")) == ["3.a.sav", "3.b.sav"]


def test_import_copies_an_account_once_and_leaves_the_original(game):
    game = with_accounts(game, {"Аня.a.SAV": ACCOUNT, "Аня.b.sav": ACCOUNT})
    register(game, "Аня")
    visit(game, "expect guards.count == 2\nkey down\nkey delete\nexpect guards.sheet == list\n"
                "key enter\nexpect profile == Аня 2\nexpect bank == 800")
    visit(game, "expect guards.count == 2\nkey enter\nexpect bank == 800")
    assert b"number backs.owned 5\n" in saves(game)["2.a.sav"]
    assert [path.read_bytes() for path in game.folder.glob("Аня.*")] == [ACCOUNT] * 2


def test_accounts_are_found_in_the_roaming_folder_but_not_by_a_script_that_stores_nothing(host):
    folder = host.folder / "roaming" / "KAZIK"
    folder.mkdir(parents=True)
    (folder / "old.sav").write_bytes(ACCOUNT)
    host.environment["XDG_CONFIG_HOME"] = str(folder.parent)
    visit(host, "expect guards.file == old.sav")
    host.run("expect guards.count == 0", start="guards")


def test_bad_accounts_are_listed_with_why_and_left_alone(game):
    files = {
        "newer.sav": signed("kazik-profile 99\nsequence 1\nname Z\nhat fez\n"),
        "altered.sav": ACCOUNT.replace(b"700", b"70000"),
        "cut_short.sav": ACCOUNT[:-20],
        "foreign.sav": b"another game's",
    }
    game = with_accounts(game, files)
    try_row = "print guards.file\nprint guards.fault\nkey enter\nkey delete\nkey down\n"
    result = visit(game, try_row * 4 + "expect scene == guards")
    assert result.all("guards.file") == list(files)
    assert result.all("guards.fault") == [f"file_{name[:-4]}" for name in files]
    assert {path.name: path.read_bytes() for path in game.folder.glob("*.sav*")} == files
