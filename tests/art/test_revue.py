"""The cabaret's choreography."""
import itertools
import sys
from pathlib import Path

import numpy as np
import pytest

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from art.revue import generate, moves, staging, studio  # noqa: E402


@pytest.fixture(scope="module")
def programme():
    return generate.numbers()


def test_no_dancer_jumps_leaves_the_floor_or_runs_into_another(programme):
    for number in programme:
        times = np.arange(staging.STRIKES_UP, number.last_chord, 50)
        ways = []
        for dancer in number.dancers:
            ms, *way = np.array([(step.ms, step.x, step.z) for step in dancer.steps]).T
            assert np.hypot(*np.diff(way)).max() < 0.1
            assert abs(way[0]).max() < 2.75 and 0.6 < way[1].min() and way[1].max() < 2.1
            assert np.ptp(way[0]) > 0.8 and abs(ms - number.last_chord).min() < 1
            ways.append(np.array([np.interp(times, ms, axis) for axis in way]))
        for first, second in itertools.combinations(ways, 2):
            assert np.hypot(*(first - second)).min() > 0.28, number.name


@pytest.mark.parametrize("role", moves.read("dancers"))
def test_one_foot_is_planted_throughout_a_side_step(role):
    who, feet = studio.person(role), []
    for pose in moves.moves_of(role)["side"].poses:
        anchors = studio.StageRig(who, pose, {}, 1).anchors
        feet.append([anchors[foot] + (pose.values["along"], 0, 0)
                     for foot in ("right_foot", "left_foot")])
    slides = np.linalg.norm(np.diff(feet, axis=0), axis=2).min(axis=1)
    assert slides.max() < 1.5  # Centimetres; a pixel is 0.6.
