"""kazik-rules: the query language, and the scratch tickets' queries."""

import pytest

from harness import HOST, Game

LOSING_NUMBERS = " ".join(f"{number} 50" for number in range(10, 21))
ANSWERS = {
    "scratch-return triple": "89.0000",
    "scratch-return neon": "90.0000",
    "scratch-return ruby": "86.8000",
    "scratch-return wave": "86.2000",
    "scratch-pay triple 200 bell seven lemon chest bell lemon seven clover bell": "600 400",
    "scratch-pay row 200 bell seven lemon chest bell lemon seven clover bell": "0 -200",
    "scratch-pay instant 50 50": "50 0",
    "scratch-pay numbers 50 1 2 3 4 50 5 100 2 250 7 50 8 50 9 50": "250 200",
    f"scratch-pay wave 50 1 2 3 4 x2 50 {LOSING_NUMBERS}": "100 50",
    f"scratch-pay wave 50 1 2 3 4 all 50 {LOSING_NUMBERS}": "600 550",
}
ILLEGAL = [
    "", "nonsense", "scratch-return", "scratch-return keno", "scratch-return neon 1",
    "scratch-pay instant 60 50", "scratch-pay instant 50 99999999999", "scratch-pay triple 50 bell",
    f"scratch-pay wave 50 1 2 3 4 x10 50 {LOSING_NUMBERS}", "scratch-return neon" + " " * 2000,
    "scratch-return neon\0",
]


@pytest.fixture
def ask(tmp_path):
    referee = Game(HOST.with_name("kazik-rules"), tmp_path)
    return lambda queries, end="\n": referee.launch(
        stdin=end.join(queries).encode()).stdout.splitlines()


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_answers_follow_the_rule_book(ask, end):
    assert ask(ANSWERS, end) == list(ANSWERS.values())


def test_an_illegal_query_gets_one_error_and_spoils_no_other(ask):
    answers = ask([*ILLEGAL, "scratch-return row"])
    assert [answer.split()[0] for answer in answers] == ["error"] * len(ILLEGAL) + ["89.0000"]


@pytest.mark.parametrize("ticket", ["triple", "numbers", "row", "instant", "neon", "ruby", "wave"])
def test_two_issued_tickets_in_five_win(ask, ticket):
    boards = ask(f"scratch-issue {ticket} 50 {seed}" for seed in range(2000))
    payouts = ask(f"scratch-pay {ticket} 50 {board}" for board in boards)
    winners = sum(int(answer.split()[0]) > 0 for answer in payouts)
    assert abs(winners - 800) < 88  # Four standard deviations.
