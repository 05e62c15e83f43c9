"""The tables that are drawn are the tables that the balls meet."""
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.billiards.geometry import NINE_FOOT, REGULATION, TWELVE_FOOT  # noqa: E402


@pytest.mark.parametrize("name, table",
                         [("9", NINE_FOOT), ("12", TWELVE_FOOT), ("12r", REGULATION)])
def test_the_model_has_the_engines_measurements(name, table):
    answer = subprocess.run([ROOT / "build/host/kazik-rules"], input=f"pool-table {name}\n",
                            capture_output=True, text=True, check=True).stdout
    numbers = [int(word) / 100 for word in answer.split()]
    engine, drawn = numbers[:4], [table.half_width, table.half_length, table.ball_radius,
                                  table.nose_height]
    for index, jaw in enumerate((table.middle_jaw, table.long_jaw, table.short_jaw)):
        x, y, radius, *facing = numbers[4 + 7 * index:11 + 7 * index]
        engine += [x, y - radius, *facing] if jaw is table.short_jaw else [x - radius, y, *facing]
        drawn += [*jaw.nose, *jaw.facing_from, *jaw.facing_to]
    for centre, radius in table.middle_hole, table.corner_hole:
        drawn += [*centre, radius]
    assert drawn == pytest.approx(engine + numbers[25:], abs=0.02)
