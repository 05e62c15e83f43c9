"""A little of each trial in docs/reliability.md."""

import subprocess

import pytest

from harness import SANITIZED
from trials import failures, fuzz, kills, soak
from trials.runs import operations
from trials.seeds import SEEDS


def test_a_short_soak_finds_no_fault(tmp_path):
    places = {"scratch": True, "bar": False, "coin": True}
    samples = soak.soak(soak.plan_visits(places, 1, seed=1), 1, 1, tmp_path, len(places))
    assert len(samples) == 3 and samples[-1]["rounds"] >= 4 and samples[-1]["time"] > 60_000


def test_kills_lose_nothing_and_pay_nothing_twice(tmp_path):
    done = kills.run_kills(5, 1, tmp_path)
    assert len({kill.whole.episode.kind for kill in done}) == 5
    assert any(kill.is_inside_save for kill in done)


@pytest.mark.parametrize("situation, cases", zip(failures.SITUATIONS, [
    [("mkdir runtime", False)],
    [("list_next profiles", False), ("rename 1.b.sav", False), ("write_rest 3.b.sav.tmp", True)],
]), ids=["first launch", "after a kill"])
def test_a_failed_operation_loses_nothing_and_names_its_cause(situation, cases, tmp_path):
    _, whole, _ = situation.play(tmp_path / "whole")
    for operation, lasts in cases:
        number = operations(whole).index(operation) + 1
        failures.fail(situation, whole, number, lasts, tmp_path / str(number))


@pytest.mark.parametrize("target", SEEDS)
def test_a_fuzz_target_accepts_its_seeds_and_survives_its_findings(target, tmp_path):
    seeds = fuzz.write_seeds(target, tmp_path)
    findings = sorted((fuzz.FINDINGS / target).glob("*"))
    result = subprocess.run([SANITIZED.with_name("kazik-replay"), target, *seeds, *findings],
                            cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert result.returncode == 0, result.stderr
    assert result.stdout.split()[:len(seeds)] == ["accepted"] * len(seeds)
