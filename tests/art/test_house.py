"""The furniture builder, and the files that say where things stand."""
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.house.builder import Builder  # noqa: E402
from art.house.rooms import build_room  # noqa: E402
from art.house.textures.common import brass  # noqa: E402


def furnish(folder, text, encoding="utf-8"):
    (folder / "house").mkdir()
    (folder / "house" / "den.furniture.txt").write_bytes(text.encode(encoding))
    return build_room("den", folder).placements


def test_an_indented_line_moves_and_turns_with_its_parent(tmp_path):
    _, child = furnish(tmp_path, "stool 10 20 0.5 90\n  bucket 1 2 0.25 30 rpm=4\n")
    # A quarter turn takes the parent's north to the east, and its east to the south.
    assert child.position == pytest.approx((12, 0.75, 19))
    assert (child.yaw_degrees, child.turns_per_minute) == (120, 4)


def test_equal_pieces_share_a_model_and_others_have_their_own_name(tmp_path):
    first, second, tall = furnish(
        tmp_path, "stool 1 1 0 0 0.6\r\n\r\nstool 2 1 0 0 0.60 # same\r\nstool 3 1 0 0 0.8\r\n",
        "utf-8-sig")
    assert first.model is second.model
    assert tall.model.name != first.model.name


@pytest.mark.parametrize("line, cause", [
    ("throne 1 1 0 0", "no furniture called throne"),
    ("stool 1 1", "needs x, y, height and yaw"),
    ("stool 1 one 0 0", "'one'"),
    ("stool 1 1 0 0 1 2", "too many"),
    ("painting 1 1 2 0 bears 1", "does not come as 'bears'"),
])
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    with pytest.raises(SystemExit, match=f"den.furniture.txt:2: .*{cause}"):
        furnish(tmp_path, f"# A den.\n{line}\n")


def test_a_footprint_follows_the_transforms():
    build = Builder("test")
    with build.at(5, 0, 7, yaw=90):
        build.solid((0, 2), (0, 1))
    solid, = build.model.solids
    assert (solid.x, solid.z, solid.half_width, solid.yaw_degrees) == pytest.approx((5.5, 6, 1, 90))


def test_a_cylinder_has_radial_normals_even_at_its_seam():
    build = Builder("test")
    build.lathe(brass(), [(2, 0), (2, 1)], sides=6)
    patch, = build.model.patches
    assert np.allclose(abs((patch.normals * patch.points * (1, 0, 1)).sum(axis=2)), 2)


def test_the_plan_puts_every_place_on_a_floor():
    plan = (ROOT / "assets" / "house" / "plan.txt").read_text(encoding="utf-8")
    lines = [line.split() for line in plan.splitlines() if line]
    rows = [words[1] for words in reversed(lines) if words[0] == "row"]
    cells = {words[1]: rows[int(float(words[3]))][int(float(words[2]))]
             for words in lines if words[0] == "place"}
    assert cells and "." not in cells.values()
