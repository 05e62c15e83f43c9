"""The gilded folding screen behind the dealer: plum blossom, cranes and the sea."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, points
from art.house.description import Array, Material
from art.house.textures.common import black, brass
from art.paint.compose import mix
from art.paint.fields import grid, grow, shift
from art.paint.noise import Random, noise, stream
from art.paint.palette import GOLD, ramp
from art.paint.pen import Pen, spline

SIZE = 612, 372
PANELS, HALF_WIDTH, FOOT, HEAD = 6, 1.08, 0.62, 1.93
CREST_Z, FOLD_Z = 1.07, 1.15
GOLD_LEAF = 31
INK, IVORY, VERMILION = "20140f", "e8e0cc", "b82018"
BOUGHS = (([(22, 340), (58, 268), (44, 205), (84, 150), (92, 92), (140, 52), (214, 30)], 15),
          ([(50, 215), (104, 206), (146, 176), (214, 178)], 6),
          ([(84, 150), (134, 128), (168, 100), (226, 96)], 5.5),
          ([(76, 160), (40, 116), (44, 66), (22, 26)], 5.5))


def _outlined(picture: Array, colour: str, mask: Array, line: str = INK) -> Array:
    return mix(mix(picture, line, grow(mask, 1).round()), colour, mask.round())


def _sky(random: Random) -> Array:
    x, y = grid(*SIZE)
    leaves = random.normal(0, 0.016, (SIZE[1] // GOLD_LEAF + 1, SIZE[0] // GOLD_LEAF + 1))
    value = 0.5 + leaves[(y // GOLD_LEAF).astype(int), (x // GOLD_LEAF).astype(int)]
    picture = ramp(value - 0.03 * (np.minimum(x % GOLD_LEAF, y % GOLD_LEAF) < 1), GOLD, 64, 0)
    picture = mix(picture, VERMILION, np.hypot(x - 478, y - 104) < 50)
    clouds = Pen(*SIZE)
    for left, top, length in (470, 132, 130), (250, 60, 130), (330, 226, 120), (120, 240, 90):
        clouds.rect(left, top, left + length, top + 13, 7)
        clouds.rect(left - 34, top + 11, left + length - 46, top + 24, 7)
    return _outlined(picture, "d8b458", clouds.mask, "805018")


def _sea(picture: Array) -> Array:
    """Rows of ringed scales, each over the one behind."""
    x, y = grid(*SIZE)
    for row, level in enumerate(range(292, SIZE[1] + 24, 11)):
        reach = np.hypot((x + 22 * row) % 44 - 22, np.minimum(y - level, 0) * 1.1)
        picture = mix(picture, "14344c", reach < 22)
        picture = mix(picture, "88a8a8", (reach < 22) & (reach % 5.5 > 4.1))
    return picture


def _plum_tree(picture: Array, random: Random) -> Array:
    wood, petals, hearts = (Pen(*SIZE) for _ in range(3))
    for course, girth in BOUGHS:
        path = spline(course, 10)
        wood.line(path, 2)
        for index, (x, y) in enumerate(path):
            wood.ellipse(x, y, 1 + girth * (1 - index / len(path)) ** 1.2)
        for root in path[len(path) // 3::4]:
            twig = root + np.cumsum(random.uniform((-9, -15), (15, 6), (3, 2)), axis=0)
            wood.line(np.vstack([root, twig]), 1.6)
            for x, y in twig[random.integers(2):]:
                for angle in np.arange(5) * 2 * np.pi / 5 + random.random():
                    petals.ellipse(x + 3 * np.cos(angle), y + 3 * np.sin(angle), 2.2)
                hearts.ellipse(x, y, 1.4)
    lit_bark = wood.mask * (1 - shift(wood.mask, -4, 2)) * (noise(random, *SIZE, 3, 7) > -0.4)
    picture = mix(mix(picture, INK, wood.mask.round()), "584028", lit_bark.round())
    return mix(_outlined(picture, "f0d0c8", petals.mask, "882028"), VERMILION, hearts.mask.round())


def _crane(picture: Array, x: float, y: float, size: float) -> Array:
    """Flying to the left."""
    def placed(*offsets: tuple[float, float]) -> Array:
        return np.array(offsets) * size + (x, y)

    dark, white, crown = (Pen(*SIZE) for _ in range(3))
    for shoulder, first, sweep in ((-4, -4), -1.75, 0.16), ((-2, 4), 1.35, -0.13):
        for feather in range(8):
            angle, length = first + sweep * feather, (58 - 3.6 * feather) * size
            root = placed((shoulder[0] + 1.6 * feather, shoulder[1]))[0]
            dark.leaf(root[0], root[1], angle, length, 5 * size)
            white.leaf(root[0], root[1], angle, length * 0.78, 5.5 * size)
    white.blob(placed((-20, -1), (-4, -8), (18, -3), (32, 5), (12, 9), (-8, 7)))
    dark.line(spline(placed((-16, 1), (-30, -1), (-42, -8), (-52, -9))), 4.5 * size)
    dark.line(placed((-54, -9), (-72, -6)), 1.6)
    for drop in 0, 5:
        dark.line(placed((24, 6), (46, 11 + drop / 2), (68, 13 + drop)), 1.4)
    white.ellipse(x - 53 * size, y - 9 * size, 4.4 * size, 3 * size)
    crown.ellipse(x - 54 * size, y - 12 * size, 2.6 * size, 1.8 * size)
    picture = _outlined(mix(picture, INK, dark.mask.round()), IVORY, white.mask, "584838")
    return mix(picture, VERMILION, crown.mask.round())


@cache
def painted_silk() -> Material:
    """All of the panels, side by side."""
    random = stream("sic bo screen")
    picture = _sea(_plum_tree(_sky(random), random))
    picture = _crane(_crane(picture, 468, 92, 1), 528, 208, 0.8)
    return Material("sic_bo_screen", [picture], has_lettering=True, glow=0.05)


def folding_screen(build: Builder, silk: Material) -> None:
    """It stands in a zigzag against the wall."""
    hinges = np.linspace(-HALF_WIDTH, HALF_WIDTH, PANELS + 1)
    depths = np.where(np.arange(PANELS + 1) % 2, FOLD_Z, CREST_Z)
    for panel in range(PANELS):
        x, z = hinges[panel + np.array([0, 1, 1, 0])], depths[panel + np.array([0, 1, 1, 0])]
        build.quad(silk, points(x, [FOOT, FOOT, HEAD, HEAD], z),
                   (panel / PANELS, 0, (panel + 1) / PANELS, 1))
        build.quad(black(), points(x, [0, 0, FOOT, FOOT], z))
        for y in FOOT, HEAD:
            build.tube(black(), points(x[:2], y, z[:2]), 0.018)
    for x, z in zip(hinges, depths):
        build.tube(black(), [(x, 0, z), (x, HEAD, z)], 0.018 if abs(x) == HALF_WIDTH else 0.005)
    for x in around(HALF_WIDTH):
        build.ball(brass(), (x, HEAD + 0.02, CREST_Z), 0.028)
    for x in around(0.62):
        build.light((x, 1.85, 0.6), "ffd8a0", 0.3, 1.6, aim=(0, -0.5, 1), cone=(70, 20))
