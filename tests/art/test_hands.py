"""The hand's recipes against their sheets, and what a mistake in one says."""
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.figures.native import DataError  # noqa: E402
from art.hands.generate import recipes  # noqa: E402
from art.hands.posing import poses  # noqa: E402

KEY = {"turn": [0, 0, 0], "arm": [0, 0], "by": [0, 0, 0]}


def test_each_recipe_has_a_sheet_with_its_frames():
    sheets = {path.stem: path.read_text().count("frame ")
              for path in (ROOT / "assets" / "hands").glob("*.txt")}
    assert sheets == {name: len(poses(recipe["keys"])) for name, recipe in recipes().items()}


def test_frames_between_keys_are_evenly_spaced():
    frames = poses([KEY, {"steps": 2, "at": [4, 0, -2]}])
    assert np.allclose([pose.hand.frame.origin for pose in frames],
                       [(0, 0, 0), (2, 0, -1), (4, 0, -2)])


@pytest.mark.parametrize("key, cause", [
    ({**KEY, "trun": 1}, "no 'trun'"), ({**KEY, "by": "pinky"}, "'pinky' is not one of"),
    ({"turn": [0, 0, 0], "by": "index"}, "needs 'arm'")])
def test_a_mistake_is_named(key, cause):
    with pytest.raises(DataError, match=cause):
        poses([key])
