"""No crash, damaged file, full disk or second copy costs a chip."""

import resource
import shutil
import signal

import pytest

from harness import AT_COUNTER, FIXTURES, signed

DATA = ("--data-dir", "данные")
PLAY = f"profile Аня\n{AT_COUNTER}autoplay 3\nprint bank\n"
BUY = f"profile Аня\n{AT_COUNTER}press scratch.buy\n"
WINNING_SEED = ("--seed", 1)  # Its first ticket pays; the tests check that it still does.
LOSING_SEED = ("--seed", 2)


def runtime(game):
    return game.folder / DATA[1] / "runtime"


def twins(game):
    return [runtime(game) / "profiles" / f"1.{letter}.sav" for letter in "ab"]


def snapshot(game):
    return {path: path.read_bytes() for path in runtime(game).rglob("*") if path.is_file()}


def install_version_1(game):
    shutil.copytree(FIXTURES / "version1" / "runtime", runtime(game))


def test_a_launch_resumes_the_profile_used_last(game):
    bank = game.run("profile Boris\n" + PLAY, *DATA)["bank"]
    result = game.run("print profile\nprint bank\nprofile boris\nprint bank", *DATA)
    assert (result["profile"], result.all("bank"), result.stderr) == ("Аня", [bank, 2000], "")
    assert game.run("print profile", *DATA)["profile"] == "Boris"


def test_the_default_profile_is_kept_in_any_language(host):
    bank = host.run(AT_COUNTER + "autoplay 3\nprint bank", "--lang", "ru", *DATA)["bank"]
    result = host.run("print profile\nprint bank", "--lang", "en", *DATA)
    assert (result["profile"], result["bank"]) == ("Гость", bank)


def test_names_never_become_paths(game):
    names = ["CON", "../up", "a:b*?", "Анна Петровна", "🎲"]
    game.run("".join(f"profile {name}\n" for name in names), *DATA)
    assert game.run("print profile", *DATA)["profile"] == names[-1]
    files = sorted(path.name for path in (runtime(game) / "profiles").iterdir())
    assert files == [f"{number}.{twin}.sav" for number in range(1, 6) for twin in "ab"]


def test_both_builds_read_each_others_saves(host, wine):
    host.run(PLAY, *DATA)
    bank = wine.run(PLAY, *DATA)["bank"]
    assert host.run("print bank", *DATA)["bank"] == bank


MOMENTS = {
    "bought": "",
    "sliding": "wait 400\n",
    "scratching": "wait 1000\ndrag 200 200 560 330 300\n",
    "paused": "wait 1000\nfocus off\n",
    "in the hall": "wait 1000\nleave\n",
    "revealing": "act 1\nwait 40\n",
    "paid": "autoplay 1\n",
    "celebrated": "autoplay 1\nwait 2500\n",
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_crash_at_any_moment_leaves_the_bank_that_finishing_would(host, moment):
    finished = host.run(BUY + "autoplay 1\nexpect credits > 0\nprint bank", *WINNING_SEED)["bank"]
    host.run(BUY + MOMENTS[moment] + "crash", *WINNING_SEED, *DATA, code=3)
    assert host.run("print bank", *DATA)["bank"] == finished


def test_a_crash_undoes_no_loss(game):
    game.run(BUY + "expect pending == 0\ncrash", *LOSING_SEED, *DATA, code=3)
    game.run("profile Аня\nexpect bank == 1950", *DATA)


def test_a_close_pays_an_open_ticket_once_at_the_next_launch(game):
    result = game.run(BUY + "expect pending > 0\nprint bank\nprint pending", *WINNING_SEED, *DATA)
    check = f"expect bank == {result['bank'] + result['pending']}\n"
    game.run(check + "expect notices == 1\ncrash", *DATA, code=3)
    game.run(check + "expect notices == 0", *DATA)


DAMAGE = {
    "deleted": None,
    "emptied": lambda data: b"",
    "halved": lambda data: data[:len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "edited": lambda data: data.replace(b"bank ", b"bank 9").replace(b"= 8", b"= x"),
    "version flipped": lambda data: data.replace(b"kazik-profile ", b"kazik-profile 3"),
    "huge": lambda data: data + b"\xff" * 2**21,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_any_one_file_loses_nothing(host, damage):
    install_version_1(host)
    intact = snapshot(host)
    for victim, contents in intact.items():
        shutil.rmtree(runtime(host))
        install_version_1(host)
        victim.unlink()
        if DAMAGE[damage]:
            victim.write_bytes(DAMAGE[damage](contents))
        result = host.run("print bank\nprofile Boris\nprint bank", *DATA)
        assert result.all("bank") == [3400, 0], victim
        if DAMAGE[damage] and victim.suffix == ".sav":
            assert victim.name in result.stderr
            [aside] = victim.parent.glob(victim.name + ".damaged-*")
            assert aside.read_bytes() == DAMAGE[damage](contents)


def test_a_lost_twin_is_replaced_before_the_other_can_fail(game):
    bank = game.run(PLAY + "profile Boris", *DATA)["bank"]
    for twin in twins(game):
        twin.write_bytes(b"rubbish")
        assert "using its twin" in game.run("expect notices == 1", *DATA).stderr
    result = game.run("profile Аня\nprint bank", *DATA)
    assert (result["bank"], result.stderr) == (bank, "")


@pytest.mark.parametrize("stale", [0, 1])
def test_the_later_twin_wins(host, stale):
    host.run("profile Аня", *DATA)
    old = twins(host)[stale].read_bytes()
    bank = host.run(PLAY, *DATA)["bank"]
    twins(host)[stale].write_bytes(old)
    assert host.run("print bank", *DATA)["bank"] == bank != 2000


def test_two_damaged_twins_are_reported_and_kept(sanitized):
    sanitized.run("profile Аня", *DATA)
    for twin in twins(sanitized):
        twin.write_bytes(b"rubbish")
    assert sanitized.run(PLAY, *DATA).stderr.count("no good twin") == 2
    assert list(snapshot(sanitized).values()).count(b"rubbish") == 2


def test_a_save_from_a_newer_version_is_left_alone(game):
    game.run("profile Аня", *DATA)
    newer = signed("kazik-profile 99\nsequence 9\nname Guest\nbank 5\nhat fez\n")
    twins(game)[1].write_bytes(newer)
    older = twins(game)[0].read_bytes()
    result = game.run(AT_COUNTER + "autoplay 1\nprint profile\nprofile Guest", *DATA,
                      "--lang", "en", code=1)
    assert result["profile"] == "Guest 2" and result.stderr.count("newer version") == 2
    assert [twin.read_bytes() for twin in twins(game)] == [older, newer]


def make_unreadable(path):
    """Even root cannot read a folder as a file. The number stays in sight through a stray file."""
    path.rename(path.with_suffix(".kept"))
    path.mkdir()


def test_an_unreadable_profile_is_not_taken_for_an_absent_one(game):
    bank = game.run(PLAY, *DATA)["bank"]
    for twin in twins(game):
        make_unreadable(twin)
    before = snapshot(game)
    result = game.run(AT_COUNTER + "autoplay 1\nexpect unsaved == 1\nprofile Аня", *DATA, code=1)
    assert "1.a.sav" in result.stderr and "cannot be read" in result.stderr.splitlines()[-1]
    assert snapshot(game) == before
    for twin in twins(game):
        twin.rmdir()
        twin.with_suffix(".kept").rename(twin)
    assert game.run("print bank", *DATA)["bank"] == bank


def test_one_unusable_twin_leaves_the_other_working(host):
    host.run("profile Аня", *DATA)
    make_unreadable(twins(host)[0])
    result = host.run(PLAY + "expect unsaved == 0", *DATA)
    assert result.stderr.count("only its twin is saved") == 1
    assert host.run("print bank", *DATA)["bank"] == result["bank"]


def test_a_folder_that_cannot_be_made_is_reported_and_play_goes_on(game):
    (game.folder / DATA[1]).write_text("a file in the way")
    result = game.run(PLAY + "wait 60000\nexpect unsaved == 1\nexpect rounds == 3", *DATA)
    assert result.stderr.count("not saved") == 1 and DATA[1] in result.stderr


def fill_the_disk():
    """Makes every write to a file fail part of the way through, even for root."""
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))


def test_a_full_disk_is_reported_once_and_spoils_no_save(host):
    host.run(PLAY, *DATA)
    before = snapshot(host)
    result = host.run(PLAY + "expect unsaved == 1", *DATA, preexec_fn=fill_the_disk)
    assert result.stderr.count("progress is not saved") == 1 and "1.b.sav" in result.stderr
    assert snapshot(host) == before


def test_a_second_copy_plays_on_without_touching_the_saves(game):
    # The first copy stays running because nobody drains its output.
    (game.folder / "first.txt").write_text(PLAY + "print state\n" * 8000, encoding="utf-8")
    with game.start("--script", "first.txt", *DATA) as first:
        bank = int(first.stdout.readline().partition(b"=")[2])
        before = snapshot(game)
        second = game.run(f"print bank\n{PLAY}key f11\nprofile Boris\nexpect unsaved == 1", *DATA)
        assert second.all("bank")[0] == bank and "another copy" in second.stderr
        assert snapshot(game) == before
        first.communicate()
    assert first.returncode == 0
    game.run(f"expect bank == {bank}\nexpect unsaved == 0", *DATA)


def test_version_1_opens_whole(game):
    install_version_1(game)
    result = game.run("expect profile == Аня\nexpect bank == 3400\nexpect language == ru\n"
                      "expect settings.field_of_view == 90\nexpect settings.head_bob == 0\n"
                      "goto scratch\nkey f\nexpect scene == scratch", *DATA)
    assert result.stderr == ""
    records = twins(game)[0].read_text(encoding="utf-8").splitlines()
    assert records[0] == "kazik-profile 2"
    assert records[2:5] == ["name Аня", "bank 3400", "number fixture.remembered -7"]
    assert "tally scratch.win 1" in records  # The ticket that was left open.
