"""Oil paint, whitewash, terrazzo and what has been written on them."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import edge_distance, scratches
from art.paint.compose import mix, tinted
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import CREAM, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

PAINT = "08141c 143840 246068 489088 90c0a8"
STONE = "141214 38342e 686052 988c74 c8bca0"
RED_LEAD = "180808 401812 6c2c1c 984c30"
LIGHT_DENSITY = 9
SHARED = "rooftop/textures/"  # The roof has a copy of the top flight, and uses the same texels.
DADO_FOOT, DADO_TOP = -0.2, 1.45  # From the line of the steps.

# Lines, colour, face and the pen's unsteadiness.
SCRAWLS = {
    "tsoi": (["ЦОЙ", "ЖИВ"], "181418", "tall", 1.2),
    "roof": (["КРЫША →"], "b02820", "symbols", 0.8),
    "kaban": (["здесь был", "КАБАН", "1998"], "e0dcc8", "narrow", 1.0),
    "love": (["Стрекоза", "+ ? = ♥"], "a82848", "symbols", 0.9),
    "red": (["ВСЁ НА", "КРАСНОЕ!"], "c03020", "sans", 1.3),
    "system": (["система есть", "17·20·32·0", "системы нет"], "20202c", "italic", 0.6),
    "debt": (["Маэстро,", "верни 300"], "e8e0c8", "italic", 0.8),
    "floor": (["2 этаж"], "801c18", "fat", 0.2),
}


@cache
def dado() -> Material:
    """Blue-green gloss under a brown line, chipped through to older coats."""
    random, size = stream("stair_dado"), (256, 160)
    _, y = grid(*size)
    wear = fbm(random, *size, 13) + 0.5 * step(y, 100, 150)
    value = (0.52 + 0.025 * noise(random, *size, 2, 26) + 0.03 * fbm(random, *size, 50)
             - 0.12 * step(y, 95, 160) + 0.12 * relief(1.0 * (wear < 1.9))
             + 0.13 * scratches(random, *size, 26))
    picture = mix(mix(ramp(value, PAINT, 28, 0), "5c6c40", wear > 1.9), "8c8470", wear > 2.25)
    picture = mix(picture, ramp(value - 0.05, RED_LEAD, dither=0), (y < 4) | (y > 118))
    return Material(SHARED + "stair_dado", [picture], tile_size=(2.6, DADO_TOP - DADO_FOOT),
                    gloss=0.6, light_density=LIGHT_DENSITY)


@cache
def whitewash() -> Material:
    """With tide marks, cracks, and the soot of matches stuck to it."""
    random, size = stream("whitewash"), (256, 256)
    x, y = grid(*size)
    damp = fbm(random, *size, 46, 90)
    cracks = (abs(fbm(random, *size, 60)) < 0.025) & (noise(random, *size, 50) > 0.5)
    value = (0.45 + 0.012 * fbm(random, *size, 12, 30) - 0.04 * (damp > 1)
             - 0.05 * (abs(damp - 1) < 0.06) - 0.16 * cracks
             - 0.1 * (fbm(random, *size, 16) > 2.3))
    for east, down in random.uniform(20, 236, (3, 2)):
        value -= 0.3 * step(np.hypot(x - east, (y - down) * 0.6), 5, 0)
    return Material(SHARED + "whitewash", [ramp(value, CREAM, 40, 0)], tile_size=(3.1, 3.1),
                    light_density=LIGHT_DENSITY)


@cache
def step_stone() -> Material:
    """Three treads over three risers: terrazzo, worn pale between two painted borders."""
    random, size = stream("step_stone"), (128, 192)
    x, y = grid(*size)
    is_riser, down = y >= 96, y % 32
    path = step(abs(x - 64), 50, 8)
    value = (0.5 + 0.09 * np.round(0.55 * noise(random, *size, 1.2)) + 0.1 * path
             + 0.02 * fbm(random, *size, 14)
             + np.where(is_riser, -0.17 + 0.2 * (down < 6) - 0.14 * (abs(down - 8) < 2),
                        0.13 * (down > 28) - 0.16 * step(down, 7, 0)))
    is_painted = (abs(x - 64) > 47) & (fbm(random, *size, 6) < 1.4)
    picture = mix(ramp(value, STONE, 24, 0), ramp(value, RED_LEAD, 24, 0), is_painted)
    return Material(SHARED + "step_stone", [picture], light_density=LIGHT_DENSITY)


@cache
def quarry_tiles() -> Material:
    """Small red and buff squares, with cement where some have come away."""
    random, size = stream("quarry_tiles"), (128, 128)
    x, y = grid(*size)
    column, row = (x // 16).astype(int), (y // 16).astype(int)
    chance = random.random((8, 8))[row, column]
    joints = (x % 16 < 1) | (y % 16 < 1)
    value = 0.5 + 0.14 * chance - 0.25 * joints + 0.03 * fbm(random, *size, 20)
    picture = mix(ramp(value, RED_LEAD, 24, 0), ramp(value - 0.08, CREAM, 24, 0),
                  (column + row) % 2)
    cement = ramp(0.36 + 0.04 * noise(random, *size, 2), STONE, 24, 0)
    return Material(SHARED + "quarry_tiles", [mix(picture, cement, chance < 0.05)],
                    tile_size=(1.2, 1.2), light_density=LIGHT_DENSITY)


def _by_hand(mask: Array, name: str, unsteadiness: float) -> Array:
    random = stream(name)
    height, width = mask.shape
    x, y = grid(width, height)
    columns = x + unsteadiness * noise(random, width, height, 6)
    rows = y + 1.4 * unsteadiness * noise(random, width, height, 9)
    warped = mask[rows.astype(int).clip(0, height - 1), columns.astype(int).clip(0, width - 1)]
    return np.asarray((warped > 0.35) & (noise(random, width, height, 1.5) < 2), float)


@cache
def scrawl_paint(key: str) -> Material:
    """One of SCRAWLS, cut out."""
    lines, colour, face, unsteadiness = SCRAWLS[key]
    size = 150 / max(map(len, lines)) * (1.3 if face == "symbols" else 1.55)
    pen = Pen(160, int(size * len(lines) + 12))
    for number, line in enumerate(lines):
        pen.text(80, 6 + size * (number + 0.5), line, size, face)
    return Material(f"scrawl_{key}", [tinted(_by_hand(pen.mask, key, unsteadiness), colour)],
                    light_density=LIGHT_DENSITY)


@cache
def fuse_box_door() -> Material:
    """Grey steel with a meter's window and a warning."""
    random, size = stream("fuse_box"), (64, 88)
    x, _ = grid(*size)
    raised = np.minimum(edge_distance(*size), 3) - 2.0 * (abs(x - 32) < 1)
    value = 0.5 + 0.25 * relief(raised) + 0.15 * scratches(random, *size, 9)
    picture = mix(ramp(value, STONE, 24, 0), "502818", fbm(random, *size, 9) > 1.6)
    for mask, colour in ((Pen(*size).rect(8, 12, 25, 24, 2), "101418"),
                         (Pen(*size).rect(11, 16, 22, 20), "b0b8a0"),
                         (Pen(*size).polygon([(48, 22), (60, 46), (36, 46)]), "d8b020"),
                         (Pen(*size).line([(50, 29), (45, 37), (51, 36), (47, 44)], 1.6), "181010"),
                         (Pen(*size).text(17, 62, "380", 13, "narrow"), "902018")):
        picture = mix(picture, colour, mask.mask)
    return Material("fuse_box", [picture])


@cache
def coffee_tin() -> Material:
    """The label of an instant coffee."""
    picture = ramp(0.5 + 0.2 * scratches(stream("coffee_tin"), 64, 24, 6), RED_LEAD)
    pen = Pen(64, 24).text(32, 12, "КОФЕ", 11, "sans").rect(0, 0, 64, 2).rect(0, 22, 64, 24)
    return Material("coffee_tin", [mix(picture, "e0c070", pen.mask)], gloss=1.5)
