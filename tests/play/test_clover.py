"""The Debt Machine through real input, against a model written from its manual."""

import subprocess

import clover_model as model
import numpy as np
import pytest
from harness import HOST

VALUES = ("step", "board", "deadline", "tokens", "spins", "charms", "gross")


def test_the_stored_return_is_that_of_best_play():
    answer = subprocess.run([HOST.with_name("kazik-rules")], input="clover-return\n", text=True,
                            capture_output=True, check=True).stdout.split()
    best, finished = model.best_play(300_000)
    assert float(answer[0]) / 100 == pytest.approx(best, abs=0.025)
    assert int(answer[-1]) / int(answer[1]) == pytest.approx(finished, abs=0.004)


def test_every_spin_pays_what_the_board_shows(host):
    look = "act 1\nwait 3000\n" + "".join(f"print clover.{name}\n" for name in VALUES)
    run = host.run("goto clover\nkey e\nkey f\n" + look * 250)
    rows = zip(*(run.all(f"clover.{name}") for name in VALUES))
    states = [dict(zip(VALUES, row)) for row in rows]
    bailiffs = collections = 0
    for before, after in zip(states, states[1:]):
        if before["step"] == "ready" and after["step"] == "ready":
            if "#" in after["board"]:
                bailiffs += 1
                assert after["tokens"] == before["tokens"] // 2
            else:
                board = np.reshape(list(map(model.LETTERS.index, after["board"])), (3, 5, 1))
                assert [after["tokens"] - before["tokens"]] == model.payouts(board, after["charms"])
        elif before["step"] == "paid" and after["step"] == "none":
            collections += 1
            assert after["gross"] == 10 * model.PRIZES[before["deadline"] - 1]
    assert bailiffs > 0 and collections > 0


def test_a_run_by_hand(host):
    host.run("""
        goto clover
        key e
        wait 1000
        key 4
        key p
        expect debits == 0
        press clover.play
        wait 1000
        expect clover.step == choose
        key space
        key 2
        wait 1500
        expect clover.charms > 0
        key p
        key c
        expect clover.step == ready
        key escape
        expect clover.exit == asking
        key escape
    """ + "key space\nwait 5000\n" * 8 + """
        expect clover.tokens >= 10
        press clover.pay
        wait 1500
        expect clover.step == paid
        key space
        expect pending == 50
        key n
        expect pending == 0
        wait 1000
        press clover.charm_3
        wait 1500
        expect clover.deadline == 2
        leave
        expect debits == 100
        expect credits == 0
    """)
