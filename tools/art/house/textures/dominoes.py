"""The yard table's planks, and dominoes."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import edge_distance, scratches, shaded, with_burns_and_rings
from art.paint.compose import flat, mix
from art.paint.fields import blur, grid, resize, step
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import CREAM, WOOD, ramp
from art.paint.pen import Pen

PAINT = "06120e 123428 245440 3c7858 78a880"
WEATHERED = "14100a 342c1c 585034 80744c a89c70"
TOP_SIZE, PLANKS = (720, 540), 5
FACE = 48  # Texels along the side of half a tile.
PIP_INKS = ("", "980c10", "08080c", "084018", "0c2478", "08080c", "58100c")
PAIRED_PIPS = [(-1, 1), (1, -1), (-1, -1), (1, 1), (0, -1), (0, 1)]
PIPS = [PAIRED_PIPS[:count // 2 * 2] + [(0, 0)] * (count % 2) for count in range(7)]


def _carvings() -> Array:
    """What penknives have left near the edges."""
    pen = Pen(*TOP_SIZE).text(150, 96, "КОЛЯН 86", 26, "tall", gap=2)
    pen.text(462, 396, "В + Л", 23, "tall", gap=1).text(540, 112, "ДМБ-91", 26, "tall", gap=2)
    for notch in range(4):
        pen.line([(218 + 7 * notch, 388), (216 + 7 * notch, 406)], 1.4)
    return pen.line([(210, 403), (245, 391)], 1.4).mask


@cache
def _planks() -> Array:
    """Green paint, beaten through to the wood where the tiles land and the elbows rest."""
    width, height = TOP_SIZE
    random = stream("yard_planks")
    x, y = grid(width, height)
    plank, across = np.divmod(y, height / PLANKS)
    fibres = grain(random, height, width).T + 0.025 * np.sin(plank * 2.3)
    middle = np.hypot((x / width - 0.5) * 2.3, (y / height - 0.5) * 3)
    wear = (0.5 * fbm(random, width, height, 46, 7) + 1.1 * step(middle, 1, 0.2)
            + 1.7 * step(edge_distance(width, height), 22, 0)
            + 0.7 * step(abs(across - height / PLANKS / 2), 46, 54)
            + 2.4 * scratches(random, width, height, 260))
    bare = wear + 9 * fibres > 1.25  # The paint goes from the ridges of the grain first.
    tone = 0.52 - 0.14 * step(middle, 0.5, 1.7) + 1.1 * fibres + 0.035 * wear.clip(0)
    picture = mix(ramp(tone, PAINT, 28, 0), ramp(0.44 + 1.4 * fibres, WEATHERED, 24, 0), bare)
    nails = Pen(width, height)
    for row in (np.arange(2 * PLANKS) + 0.5) * height / PLANKS / 2:
        for column in 52, width - 52:
            nails.ellipse(column + random.uniform(-3, 3), row, 2.6)
    picture = mix(mix(picture, "402410", 0.5 * (blur(nails.mask, 2) > 0.12)), "1c1c20", nails.mask)
    cuts = _carvings()
    picture = mix(mix(picture, "100a08", np.roll(cuts, -1, axis=0)), "a88450", cuts * 0.85)
    picture = with_burns_and_rings(picture, random, 6, 19)
    gaps = 1 - 0.85 * (across < 4) + 0.3 * (abs(across - 5.5) < 1.5)
    return (shaded(picture, gaps) * 48).round() / 48


@cache
def yard_planks(shrink: int) -> Material:
    """The table's top, at a fraction of its full size."""
    picture = resize(_planks(), TOP_SIZE[0] // shrink, TOP_SIZE[1] // shrink)
    return Material("yard_planks", [picture], gloss=0.4, has_lettering=True, light_density=40)


@cache
def painted_timber() -> Material:
    """The table's legs and edges."""
    random = stream("painted_timber")
    fibres = grain(random, 96, 96).T
    chipped = noise(random, 96, 96, 9, 3) > 1.2
    picture = mix(ramp(0.4 + fibres, PAINT), ramp(0.5 + fibres, WOOD), chipped)
    return Material("painted_timber", [picture], tile_size=(0.4, 0.4))


@cache
def nailed_edging() -> Material:
    """A board that elbows have rubbed bare and pale."""
    random = stream("nailed_edging")
    x, y = grid(128, 16)
    picture = ramp(0.66 + 1.4 * grain(random, 16, 128).T, WOOD, 20, 0)
    picture = mix(picture, ramp(0.35 + 0 * x, PAINT), noise(random, 128, 16, 10, 2) > 1.3)
    picture = mix(picture, "201814", np.hypot(x % 64 - 32, (y - 8) * 1.2) < 2)
    return Material("nailed_edging", [picture], tile_size=(0.4, 0.06), gloss=0.5, light_density=24)


def tile_face(low: int, high: int) -> Array:
    """Its low number is on the left. Each number has an ink of its own, to be told from afar."""
    picture = ramp(0.78 - 0.5 * step(edge_distance(2 * FACE, FACE), 4, 0), CREAM, 20, 0)
    for half, number in enumerate((low, high)):
        pen = Pen(2 * FACE, FACE)
        for across, down in PIPS[number]:
            pen.ellipse((half + 0.5) * FACE + across * 12.5, FACE / 2 + down * 12.5,
                        7.5 if number == 1 else 5.6)
        picture = mix(picture, PIP_INKS[number] or "000000", pen.mask)
    picture = mix(picture, "2c2018", Pen(2 * FACE, FACE).rect(FACE - 1.5, 4, FACE + 1.5, 44).mask)
    return mix(picture, "d0a038", Pen(2 * FACE, FACE).ellipse(FACE, FACE / 2, 3).mask)


@cache
def tile_back() -> Material:
    """Black carbolite with a gilt lozenge, on a slab of bone that shows round its edge."""
    x, y = grid(64, 32)
    inset = edge_distance(64, 32)
    lozenge = abs(x - 32) / 18 + abs(y - 16) / 8
    picture = mix(flat(64, 32, "181214"), "383034", 0.4 * step(x + 2 * y, 70, 0))
    picture = mix(picture, "b89040", (abs(lozenge - 0.9) < 0.13) | (lozenge < 0.3))
    return Material("tile_back", [mix(picture, "a89c80", inset < 1.5)], gloss=0.4,
                    has_lettering=True)
