"""The journal through real input: claims, crashes, the clock, and its saved format."""

import re
import shutil

from harness import AT_COUNTER, FIXTURES, ROOT

DATA = ("--data-dir", "data")
# 14 August 1998, where a script begins, asks for four tickets and pays 300.
FOUR_TICKETS = f"{AT_COUNTER}autoplay 4\nleave\n"
# The table kit and the journal itself count these for every game.
COUNTED_FOR_ALL = re.compile(r"^\w+$|\.(round|win|practice)$")


def test_a_days_task_pays_once_whatever_the_clock_does_and_wherever_the_game_dies(host):
    first = host.run(
        f"profile Аня\n{FOUR_TICKETS}expect journal.task.2.state == earned\nprint bank\n"
        "date 2098-08-14\nexpect journal.task.2.state == open\nkey j\nexpect journal.tab == today\n"
        "press journal.task.earlier\nprint bank\ncrash", *DATA, code=3)
    assert first.all("bank")[1] - first.all("bank")[0] == 300
    second = host.run(
        f"expect bank == {first['bank']}\nexpect journal.task.2.state == claimed\n{FOUR_TICKETS}"
        "expect tally.task == 1\nprint bank\nprint journal.waiting\n"
        "key escape\npress pause.journal\nexpect journal.tab == awards\n"
        "key space\nkey space\nprint bank\nexpect journal.waiting == 0\nleave\n"
        "date 1998-08-18\nexpect journal.task.2 == sicbo\nexpect journal.task.2.state == open",
        *DATA)
    assert second.all("bank")[1] - second.all("bank")[0] == second["journal.waiting"] > 0


def test_version_2_opens_whole_and_its_open_round_is_counted(host):
    shutil.copytree(FIXTURES / "version2", host.folder / "data")
    result = host.run(
        "expect profile == Аня\nexpect bank == 2543\nexpect tally.andarbahar.win == 1\n"
        "expect journal.net == 329\nexpect journal.expected == -24\n"
        "expect journal.award.first_round == claimed\nexpect journal.award.first_win == earned\n"
        "expect journal.task.2.state == claimed\nexpect journal.task.3.state == claimed\n"
        "expect journal.waiting == 950\nkey j\nkey space\nexpect bank == 3493", *DATA)
    assert result.stderr == ""


def test_the_notebook_by_keyboard_and_a_new_rank(host):
    result = host.run(
        "expect journal.goal == first_round\ntally renown 399\ngoto coin\nkey e\nautoplay 1\n"
        "expect rank == 2\nexpect journal.ceremony == 0\nleave\nwait 1200\n"
        "expect journal.ceremony == 1\nprint frame\nwait 6500\nexpect journal.ceremony == 0\n"
        "print bank\nkey j\nkey down\nexpect journal.item == 1\nkey enter\nprint bank\n"
        "expect journal.award.first_round == claimed\nkey 1\n"
        + "wait 200\nprint frame\nprint journal.tab\nkey right\n" * 14
        + "key j\nexpect overlay == none")
    assert result.all("bank")[1] - result.all("bank")[0] == 50
    assert result.all("journal.tab") == [
        "today", *["awards"] * 5, *["people"] * 3, *["books"] * 3, "pocket", "today"]
    assert len(set(result.all("frame"))) == 15 and result.stderr == ""


def test_the_peoples_tab_opens_at_someone_who_has_been_met(host):
    # The hustler is the eighteenth person, and a spread holds twelve.
    result = host.run("goto cups\nkey e\nautoplay 1\nleave\nkey j\nkey 3\n"
                      "print journal.page\nprint journal.item")
    assert result.all("journal.page") == [2] and result.all("journal.item") == [18]


def test_a_bad_date_or_a_gift_to_a_saved_profile_is_refused(host):
    result = host.run("date 1998-02-29\ndate 14.08.1998", code=2)
    assert result.stderr.count("a date such as 1998-08-14") == 2
    assert "tally is refused" in host.run("tally rank 4", *DATA, code=2).stderr


def test_every_event_that_earns_something_is_raised_by_its_place():
    tables = "".join((ROOT / "src/profile" / name).read_text(encoding="utf-8")
                     for name in ("achievements.c", "tasks.c"))
    events = {event for tallies in re.findall(r'\{"\w+", "([\w. ]+)", \d+, \d+\}', tables)
              for event in tallies.split() if not COUNTED_FOR_ALL.search(event)}
    scenes = "".join(path.read_text(encoding="utf-8")
                     for path in (ROOT / "src/scenes").rglob("*.c"))
    reports = "".join(re.findall(r"journal_(?:count|best|foresee)\([^;]*;", scenes))
    assert len(events) > 30
    assert [event for event in sorted(events) if f'"{event}"' not in reports] == []


def test_a_slip_gives_way_to_a_notice_and_comes_back(host):
    host.run("goto coin\nkey e\nautoplay 1\nwait 1000\nexpect journal.slip == award\n"
             "key minus\nwait 1500\nexpect notices == 1\nexpect journal.slip == none\n"
             "wait 2500\nexpect notices == 0\nexpect journal.slip == award")


def test_a_slip_waits_for_the_end_of_a_rack(host):
    # The slip is earned at a crowded place, and the rack begins before it has had time to show.
    result = host.run(
        "goto sicbo\nkey e\nautoplay 1\nwait 1000\ngoto eightball\nkey e\nact 1\n"
        + "wait 700\nprint journal.slip\n" * 4
        + "autoplay 1\nwait 1500\nexpect journal.slip == award")
    assert set(result.all("journal.slip")) == {"none"}
