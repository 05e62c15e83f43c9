"""The four cups that the player can win, as models and as pictures for the journal."""
from functools import cache
from pathlib import Path

import numpy as np

from art.fortune.icons import photograph
from art.house.builder import Builder, points
from art.house.description import Material
from art.house.textures.common import plain
from art.paint.fields import grid
from art.paint.files import write_anm
from art.paint.noise import fbm, stream
from art.paint.palette import ramp
from art.paint.pen import spline

CUPS = ("bronze", "silver", "gold", "crowned")
ICON_SIDE, ICON_WIDTH = 64, 56
METALS = {"bronze": "241008 6c3418 b86c34 f0b878 fff0d0",
          "silver": "181c28 505868 a0a8b8 e0e4ec ffffff",
          "gold": "2c1404 805010 d89c28 f8dc70 fffce0"}
# Profiles as (radius, height), for a cup one metre tall.
PLINTH = [(0.25, 0), (0.25, 0.035), (0.225, 0.05), (0.215, 0.15), (0.235, 0.165), (0.235, 0.18),
          (0, 0.18)]
STEM = [(0.19, 0.18), (0.17, 0.21), (0.07, 0.25), (0.04, 0.31), (0.085, 0.36), (0.04, 0.41),
        (0.06, 0.46)]
BOWL = [(0.06, 0.46), (0.17, 0.51), (0.245, 0.62), (0.26, 0.76), (0.25, 0.88), (0.29, 0.97),
        (0.315, 1)]
HANDLE = [(0.25, 0.87), (0.35, 0.97), (0.46, 0.92), (0.45, 0.77), (0.33, 0.65), (0.26, 0.55),
          (0.31, 0.5)]
SIDES = 20


@cache
def _metal(name: str, is_chased: bool = False) -> Material:
    """The room's lamps are painted on as streaks. A bowl has flutes below and a beaded band."""
    x, y = grid(128, 64)
    turn = x * 2 * np.pi / 128
    value = 0.52 + 0.2 * np.sin(4 * turn) + 0.13 * np.sin(9 * turn + 1)
    if is_chased:
        value += 0.2 * np.sin(20 * turn) * (y > 40) - 0.3 * (abs(y - 39) < 1)
        value += (abs(y - 15) < 3) * (0.25 * np.sin(32 * turn) - 0.1) - 0.3 * (abs(y - 19) < 0.8)
    return Material(f"{name}_bowl" if is_chased else name, [ramp(value, METALS[name], 24)],
                    gloss=6, glow=0.22)


@cache
def _malachite() -> Material:
    veins = np.sin(9 * fbm(stream("malachite"), 96, 32, 20))
    return Material("malachite", [ramp(0.5 + 0.3 * veins, "04180c 0c5830 40b070", 12)], gloss=5)


def _cup(build: Builder, name: str, stone: Material) -> None:
    metal = _metal(name)
    build.lathe(stone, PLINTH, sides=SIDES)
    build.lathe(metal, [(0.228, 0.075), (0.223, 0.13)], sides=SIDES)
    build.lathe(metal, STEM, sides=12)
    build.lathe(_metal(name, True), BOWL, sides=SIDES)
    build.lathe(metal, [BOWL[-1], (0.29, 0.995), (0.23, 0.88), (0, 0.7)], sides=SIDES)
    curve = spline(HANDLE, 3)
    for side in -1, 1:
        build.tube(metal, points(side * curve[:, 0], curve[:, 1], 0), 0.024, 5)


def _crown(build: Builder) -> None:
    """The lid of the owner's cup."""
    gold, ruby = _metal("gold"), plain("d01830", 6)
    build.lathe(ruby, [(0.27, 0.99), (0.24, 1.08), (0.13, 1.15), (0, 1.16)], sides=12)
    for yaw in range(0, 360, 45):
        with build.at(yaw=yaw):
            build.tube(gold, points((0.3, 0.31, 0.24, 0.11, 0), (1, 1.09, 1.18, 1.2, 1.17), 0),
                       0.017)
            build.ball(ruby, (0.265, 0.73, 0), 0.026)
    build.ball(gold, (0, 1.23, 0), 0.055, 8)


def cup(build: Builder, name: str) -> None:
    """One metre tall without its lid, for the caller to scale."""
    if name == "crowned":
        _cup(build, "gold", _malachite())
        _crown(build)
    else:
        _cup(build, name, plain("201418", 4))


def generate(assets: Path) -> None:
    """Write assets/tournament/cups.anm.gz."""
    margin = (ICON_SIDE - ICON_WIDTH) // 2
    icons = []
    for name in CUPS:
        build = Builder(name)
        with build.at(0, -1, 0, scale=1.55 if name == "crowned" else 1.75):
            cup(build, name)
        icons.append(photograph(build, ICON_SIDE)[:, margin:-margin])
    write_anm(assets / "tournament" / "cups.anm.gz", icons)
