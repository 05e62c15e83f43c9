"""Woven things: the hall's carpet, its border, rugs and the runner."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import edge_distance, shaded, with_burns_and_rings
from art.paint.compose import flat, mix
from art.paint.fields import grid, mirror, mirror4, step
from art.paint.noise import fbm, noise, stream
from art.paint.pen import Pen

OCHRE = "b88440"
INK = "1a1424"
IVORY = "d8bc88"
MADDER = "8c2028"
CARPET_COLOURS = {"crimson": ("6c1c26", "202c48"), "green": ("1c3c30", "581820")}
RUG_COLOURS = {"red": ("741c24", "1c2844"), "blue": ("1c2c4c", "741c24")}  # Field and border.


def _trodden(name: str, picture: Array) -> Array:
    """Pile, shading, bald patches and spills."""
    random = stream(name)
    height, width = picture.shape[:2]
    pile = noise(random, width, height, 0.6)
    bald = step(fbm(random, width, height, 70) + 0.4 * pile, 1.1, 2.2)
    spills = step(fbm(random, width, height, 26), 2.1, 2.3)
    light = 0.92 + 0.08 * pile + 0.08 * fbm(random, width, height, 60) - 0.3 * spills
    light, bald = np.round(light * 16) / 16, np.round(bald * 6) / 6  # Few shades pack far better.
    return with_burns_and_rings(shaded(mix(picture, "70503c", 0.45 * bald), light), random, 3, 7)


def _medallion(field: str, heart: str) -> Array:
    x, y = (axis - 64 for axis in grid(128, 128))
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    lobed = radius / (41 + 7 * abs(np.cos(2 * angle)) + 2 * np.cos(12 * angle))
    flower = radius - 3 * np.cos(8 * angle)
    leaves = Pen(128, 128).leaf(84, 64, 0, 19, 4).leaf(77, 77, np.pi / 4, 15, 3.5)
    leaves.scroll(84, 66, 0.9, 22, -1, 1.3, 0)
    tendril = Pen(128, 128).scroll(112, 114, -1.5, 50, 1, 1.6, 4)
    leaf_mask, tendril_mask = (mirror4(np.maximum(pen.mask, pen.mask.T)) > 0.4
                               for pen in (leaves, tendril))
    corner = 128 - abs(x) - abs(y)
    picture = flat(128, 128, field)
    for mask, colour in (
            (lobed < 1, OCHRE), (lobed < 0.94, INK), (lobed < 0.88, heart), (flower < 17, OCHRE),
            (flower < 14, MADDER), (radius < 6, IVORY), (radius < 3, INK), (leaf_mask, "a87c48"),
            (tendril_mask, "b4583c"), (corner < 23, INK), (corner < 20, OCHRE),
            (corner < 17, "1c4a48"), (corner < 8, IVORY), (corner < 4, MADDER)):
        picture = mix(picture, colour, mask)
    return picture


@cache
def carpet_field(colours: str) -> Material:
    """Medallions in one of CARPET_COLOURS."""
    picture = _trodden("carpet", np.tile(_medallion(*CARPET_COLOURS[colours]), (4, 4, 1)))
    return Material(f"carpet_{colours}", [picture], tile_size=(3.4, 3.4))


@cache
def carpet_border() -> Material:
    """A scrolled band 0.34 m wide."""
    _, y = grid(64, 44)
    inset = np.minimum(y, 44 - y)
    scroll = mirror(Pen(64, 44).scroll(32, 26, -0.7, 44, 1, 1.5, 3).mask) > 0.4
    picture = mix(flat(64, 44, "1c2238"), "b08448", scroll)
    picture = mix(picture, "a82c30", Pen(64, 44).ellipse(32, 20, 5).mask)
    picture = mix(mix(picture, OCHRE, inset < 8), "6a1424", inset < 5)
    pile = 1 + 0.07 * noise(stream("carpet_border"), 64, 44, 0.6)
    return Material("carpet_border", [shaded(picture, pile)], tile_size=(0.5, 0.34))


@cache
def rug_weave(colours: str) -> Material:
    """A Caucasian rug: three stepped diamonds in a hooked border, fringed at the ends."""
    field, border = RUG_COLOURS[colours]
    width, height = 320, 208
    x, y = grid(width, height)
    across, along = abs(y - height / 2) // 2 * 2, abs((x - width / 2 + 40) % 80 - 40) // 2 * 2
    diamond = along * 1.35 + across + 3 * ((along // 6 + across // 6) % 2)
    small = abs(x % 16 - 8) + abs(y % 16 - 8)
    inset = edge_distance(width, height)
    band = abs(inset - 22) + abs(np.where(abs(inset - height / 2 + across) < 3, x, y) % 20 - 10)
    in_band = abs(inset - 22) < 10
    picture = mix(flat(width, height, field), "a8643c", small < 3)
    for mask, colour in (
            (diamond < 58, INK), (diamond < 54, IVORY), (diamond < 50, border),
            ((diamond < 46) & (small < 3), OCHRE), (diamond < 30, OCHRE), (diamond < 26, "1c4a48"),
            (diamond < 15, IVORY), (diamond < 8, MADDER), (inset < 40, INK), (inset < 38, OCHRE),
            ((inset < 38) & ((x + y) % 6 < 3), MADDER), (inset < 33, border),
            (in_band & (band < 9), OCHRE), (in_band & (band < 6), MADDER),
            (in_band & (band < 3), IVORY), (inset < 11, IVORY), (inset < 9, field),
            ((abs(x - width / 2) > width / 2 - 5) & (y % 2 < 1), IVORY)):
        picture = mix(picture, colour, mask)
    return Material(f"rug_{colours}", [_trodden(colours, picture)])


@cache
def runner_weave() -> Material:
    """The red runner with green edges of every Soviet corridor, 1.4 m wide."""
    x, y = grid(256, 160)
    inset = np.minimum(y, 160 - y)
    picture = mix(flat(256, 160, "7c1820"), "1c4430", inset < 30)
    picture = mix(picture, OCHRE, (abs(inset - 30) < 1.5) | (abs(inset - 8) < 1)
                  | (abs(abs(inset - 19) + abs(x % 16 - 8) - 6) < 1.2))
    picture = mix(picture, "5c1420", inset < 5)
    return Material("runner", [_trodden("runner", picture)], tile_size=(2.2, 1.4))


@cache
def coir() -> Material:
    """A ribbed doormat."""
    _, y = grid(160, 80)
    grooves = (y % 4 < 1) | (edge_distance(160, 80) < 6)
    picture = mix(flat(160, 80, "70542c"), "30200f", 0.6 * grooves)
    return Material("coir", [_trodden("coir", picture)])
