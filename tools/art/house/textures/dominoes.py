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
TOP_SIZE, PLANKS = (720, 540), 5
FACE = 48  # Texels along the side of half a tile.
PIP_INKS = ("", "980c10", "08080c", "084018", "0c2478", "08080c", "58100c")
PAIRED_PIPS = [(-1, 1), (1, -1), (-1, -1), (1, 1), (0, -1), (0, 1)]
PIPS = [PAIRED_PIPS[:count // 2 * 2] + [(0, 0)] * (count % 2) for count in range(7)]


def _carvings() -> Array:
    """What penknives have left near the edges."""
    pen = Pen(*TOP_SIZE).text(128, 452, "КОЛЯН 86", 21, "tall", gap=2)
    pen.text(590, 456, "В + Л", 23, "tall", gap=1).text(560, 38, "ДМБ-91", 24, "tall", gap=2)
    for notch in range(4):
        pen.line([(88 + 7 * notch, 388), (86 + 7 * notch, 406)], 1.4)
    return pen.line([(80, 403), (115, 391)], 1.4).mask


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
    bare = wear > 1.05
    picture = mix(ramp(0.46 + 0.8 * fibres + 0.035 * wear.clip(0), PAINT, 28, 0),
                  ramp(0.5 + 1.2 * fibres, WOOD, 24, 0), bare)
    nails = Pen(width, height)
    for row in (np.arange(2 * PLANKS) + 0.5) * height / PLANKS / 2:
        for column in 52, width - 52:
            nails.ellipse(column + random.uniform(-3, 3), row, 2.6)
    picture = mix(mix(picture, "402410", 0.5 * (blur(nails.mask, 2) > 0.12)), "1c1c20", nails.mask)
    cuts = _carvings()
    picture = mix(mix(picture, "100a08", np.roll(cuts, -1, axis=0)), "a88450", cuts * 0.85)
    picture = with_burns_and_rings(picture, random, 6, 19)
    gaps = 1 - 0.8 * (across < 2) + 0.2 * (abs(across - 3) < 1)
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


def tile_face(low: int, high: int) -> Array:
    """Its low number is on the left. Each number has an ink of its own, to be told from afar."""
    picture = ramp(0.78 - 0.2 * step(edge_distance(2 * FACE, FACE), 3.5, 0), CREAM, 20, 0)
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
    """Cherry carbolite with a moulded lattice."""
    x, y = grid(48, 24)
    inset = edge_distance(48, 24)
    lattice = (((x + y) % 8 < 1.5) | ((x - y) % 8 < 1.5)) & (inset > 4) | (abs(inset - 3.5) < 0.6)
    return Material("tile_back", [mix(flat(48, 24, "48140f"), "7c3420", lattice)], gloss=1.5,
                    has_lettering=True)
