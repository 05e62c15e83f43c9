"""The half-round table that all five share, in a coarse form for the hall and a fine one."""
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.card_tables.cloth import DEPTH, FAR, LEFT, WIDTH, Cloth
from art.house.builder import Builder, around, points, unit
from art.house.description import Array, Material, Vector
from art.house.furniture.tableware import tumbler
from art.house.textures.common import Translate, bilingual, brass, dark_wood, studded, wood
from art.paint.noise import fbm, noise, stream
from art.paint.palette import ramp

TOP = 0.9
HALF_WIDTH, BACK, SHOULDER, FRONT = 1.0, 0.52, 0.38, -0.46
SQUARENESS = 0.8
# The shoe's mouth is where the dealer's hand takes a card.
SHOE_FOOT, SHOE_YAW, FITTING_SCALE = (0.35, TOP, 0.39), 68, 1.15
FLOAT_X, FLOAT_Z = -0.06, 0.43
# Across the padded rail, as (outwards, height) from the edge of the cloth.
RAIL = [(0, 0.002), (0.004, 0.03), (0.026, 0.05), (0.06, 0.052), (0.088, 0.028), (0.08, -0.025)]
LEG = [(0.07, 0), (0.045, 0.05), (0.035, 0.2), (0.075, 0.5), (0.04, 0.62), (0.07, TOP - 0.12)]


@dataclass(frozen=True)
class Style:
    """What makes one game's table its own."""

    game: str
    cloth_stops: str
    cloth_tone: float
    leather_stops: str
    layout: Callable[[Cloth, Translate], None]
    # Both about the middle of the cloth.
    fittings: Callable[[Builder], None] | None = None
    drink_spot: Vector | None = None


def edge(outwards: float, y: float, sides: int) -> Array:
    """The players' side of the cloth, from the dealer's one hand round to the other."""
    angle = np.linspace(0, np.pi, sides + 1)
    across, along = np.cos(angle).round(9), np.sin(angle).round(9)
    curve = points(HALF_WIDTH * np.sign(across) * abs(across) ** SQUARENESS, y,
                   SHOULDER + (FRONT - SHOULDER) * along ** SQUARENESS)
    path = np.vstack([(HALF_WIDTH, y, BACK), curve, (-HALF_WIDTH, y, BACK)])
    ahead = unit(np.gradient(path, axis=0))
    return np.asarray(path + outwards * np.cross((0, 1, 0), ahead) * -1)


def _leather(style: Style) -> Material:
    random = stream(f"rail_{style.game}")
    cracks = abs(noise(random, 128, 48, 5, 9)) < 0.04
    value = 0.36 + 0.012 * noise(random, 128, 48, 1.5) + 0.05 * cracks
    value += 0.02 * fbm(random, 128, 48, 20)
    value[:, 0] -= 0.2  # A seam.
    value[[38, 39], ::3] += 0.2  # Its stitching.
    return Material(f"rail_{style.game}", [ramp(value, style.leather_stops, 32)],
                    tile_size=(0.42, 0.19), gloss=3)


def _cloth(style: Style, width: int) -> Material:
    def paint(say: Translate) -> Array:
        cloth = Cloth(width)
        style.layout(cloth, say)
        return cloth.picture(style.game, style.cloth_stops, style.cloth_tone)
    return bilingual(f"cloth_{style.game}", paint, light_density=48 if width > 512 else 24)


def table(build: Builder, style: Style, cloth_width: int, sides: int,
          glass: Callable[[Builder], None] = tumbler) -> None:
    """The table, with its own fittings. The dealer stands at its straight side."""
    outline = edge(-0.03, TOP, sides)
    uv = np.stack([(outline[:, 0] - LEFT) / WIDTH, (FAR - outline[:, 2]) / DEPTH], axis=1)
    build.polygon(_cloth(style, cloth_width), outline, uv)
    build.skin(brass(), [edge(-0.062, TOP + 0.001, sides), edge(-0.054, TOP + 0.005, sides)])
    build.skin(wood(), [edge(-0.054, TOP + 0.005, sides), edge(0.01, TOP + 0.005, sides)])
    leather = _leather(style)
    rail = np.array([edge(outwards, TOP + rise, sides) for outwards, rise in RAIL])
    build.skin(leather, rail)
    for end in rail[:, 0], rail[:, -1]:
        build.polygon(leather, end, end[:, :2])
    build.skin(studded(), [edge(0.06, TOP - 0.125, sides), edge(0.072, TOP - 0.025, sides)])
    build.box(dark_wood(), around(HALF_WIDTH + 0.07), (TOP - 0.125, TOP + 0.016),
              (BACK - 0.004, BACK + 0.035), sides="fblrt")
    for x, z in (-0.8, 0.38), (0.8, 0.38), (-0.4, -0.16), (0.4, -0.16):
        build.lathe(wood(), LEG, (x, 0, z), 6)
    build.solid(around(0.55), (0, 0.1), 0.5)
    build.solid(around(HALF_WIDTH), (0.25, BACK - 0.05), 0.08)
    with build.at(y=TOP):
        if style.fittings:
            style.fittings(build)
        if style.drink_spot:
            with build.at(*style.drink_spot, scale=1.2):
                glass(build)
