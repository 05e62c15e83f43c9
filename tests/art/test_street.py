"""The street's models against its plan and its baked files."""
import gzip
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.bake.plan import read_plan  # noqa: E402
from art.street import alley, houses, skyline  # noqa: E402

STREET = ROOT / "assets" / "street"


def points_of(model):
    return np.concatenate([patch.points.reshape(-1, 3) for patch in model.patches])


def test_fourteen_towers_are_baked_beyond_the_map_and_above_the_houses():
    room = gzip.decompress((STREET / "street.room.gz").read_bytes())
    assert room.count(b"street/meshes/tower_") == len(skyline.TOWERS) == 14
    for x, z, width, height in skyline.TOWERS:
        assert max(abs(x - 32), abs(z - 32)) - width / 2 > 32
        assert height > 2 * houses.EAVES


def test_the_dumpsters_stand_in_the_alley_and_the_mark_is_at_the_open_ones_mouth():
    cells = read_plan(STREET / "plan.txt").cells
    _, opened, shut = map(points_of, alley.build())
    for x, _, z in np.concatenate([opened, shut]):
        assert cells[int(x), int(z)].floor_material == "yard"
    mark = next(line.split() for line in (STREET / "plan.txt").read_text().splitlines()
                if line.startswith("mark dumpster"))
    x, z, height = map(float, mark[2:5])
    rim = opened[np.isclose(opened[:, 1], height)]
    assert (rim.min(axis=0) + rim.max(axis=0))[::2] / 2 == pytest.approx((x, z), abs=0.03)
    # The open lid stands at the end away from the player, who wakes to the west.
    assert (opened[opened[:, 1] > 1.8, 0] > x + 0.5).all() and opened[:, 1].max() > 2.4
    assert shut[:, 1].max() < 1.3


def test_every_front_on_the_map_hangs_on_a_wall_of_the_plan():
    cells = read_plan(STREET / "plan.txt", with_closed_rooms=True).cells
    for house in (each for each in houses.HOUSES if each.wall is None):
        sine, cosine = np.sin(np.radians(house.heading)), np.cos(np.radians(house.heading))
        for along in np.arange(0.2, house.length, 1):
            x, z = house.x + along * cosine, house.z - along * sine
            assert (int(x - sine / 2), int(z - cosine / 2)) in cells, house.name
            assert (int(x + sine / 2), int(z + cosine / 2)) not in cells, house.name
