"""The open notebook: a leatherette cover, a block of squared pages and their tabs.

Sizes here match the constants of src/scenes/journal/notebook.h.
"""
import numpy as np

from art.interface.materials import band, cut_out, rounded_depth, with_shadow
from art.paint.compose import blit, mix, rgba
from art.paint.fields import Array, blur, grid, saturate, step
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import STEEL, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import puff

COVER = 884, 472
SPREAD = 844, 450
SHADOW = 10
SQUARE = 14
MARGIN_RULE = 20
TAB = 152, 44
PAPER = "3a2818 7c6240 b8a074 dccca0 eee2c0 faf4dc"
LEATHERETTE = "0c0504 24100a 42200f 66361a 8c5630 b88c60"
TAB_INKS = ("e08870", "e4c060", "94bc84", "88b0cc", "c8a0c0")


def _cover(random: Random) -> Array:
    """Rubbed to the card at its edges, and stitched all round."""
    depth = rounded_depth(*COVER, 13) + 0.5 * noise(random, *COVER, 9)
    x, y = grid(*COVER)
    rubbed = step(depth, 4, 0) * saturate(0.6 + 0.6 * noise(random, *COVER, 14))
    tone = 0.46 + 0.035 * noise(random, *COVER, 1.4) + 0.05 * fbm(random, *COVER, 40)
    tone += 0.34 * rubbed - 0.1 * y / COVER[1] - 0.25 * step(np.abs(x - COVER[0] / 2), 16, 0)
    stitches = band(depth, 4.5, 5.7) * ((x + y) % 7 < 4.5)
    return cut_out(mix(ramp(tone, LEATHERETTE, 14, 0), "c8a870", 0.7 * stitches), depth)


def _leaves_below(cover: Array, random: Random) -> None:
    """The edges of the other pages, which fan out to either side."""
    for leaf in range(5, 0, -1):
        size = SPREAD[0] + 4 * leaf, SPREAD[1] + leaf // 2 * 2
        depth = rounded_depth(*size, 9) + 0.3 * noise(random, *size, 30)
        tone = 0.72 - 0.035 * leaf - 0.3 * step(depth, 1.3, 0.3)
        blit(cover, cut_out(ramp(tone, PAPER, 20, 0), depth), (COVER[0] - size[0]) // 2, 11,
             2 if leaf == 5 else 0)


def _paper_tone(random: Random, depth: Array) -> Array:
    x, y = grid(*SPREAD)
    from_spine = np.abs(x - SPREAD[0] / 2)
    tone = 0.83 + 0.012 * fbm(random, *SPREAD, 110) + 0.004 * noise(random, *SPREAD, 2.2)
    tone -= 0.36 * np.exp(-from_spine / 7) + 0.15 * np.exp(-from_spine / 34)
    tone += 0.05 * np.exp(-((from_spine - 85) / 60) ** 2) - 0.04 * y / SPREAD[1]
    tone -= 0.13 * np.exp(-np.maximum(depth, 0) / 9) * (1 + 0.3 * noise(random, *SPREAD, 50))
    thumbed = np.exp(-np.hypot(SPREAD[0] / 2 - from_spine, y - SPREAD[1] * 0.86) / 46)
    foxing = step(noise(random, *SPREAD, 7), 2.9, 3.6)
    return np.asarray(tone - 0.16 * thumbed - 0.1 * foxing)


def _creases() -> Array:
    """Two corners that were once turned down, as an offset to the paper's tone."""
    width, height = SPREAD
    pen = Pen(*SPREAD).line([(width - 44, height), (width, height - 37)], 1)
    fold = pen.line([(0, 26), (31, 0)], 1).mask
    return np.asarray(0.1 * np.roll(fold, 1, 0) - 0.16 * fold)


def _glass_ring(random: Random, middle_x: float, middle_y: float) -> Array:
    x, y = grid(*SPREAD)
    radius = np.hypot(x - middle_x, y - middle_y) + 0.7 * noise(random, *SPREAD, 20)
    wet = saturate(0.5 + 0.7 * noise(random, *SPREAD, 46))
    return np.asarray(step(radius, 47, 45.5) * (0.1 + step(radius, 39, 46) ** 2) * wet)


def _rulings() -> tuple[Array, Array]:
    """The squares and the red margins. Both dip where the paper curves into the spine."""
    x, y = grid(*SPREAD)
    from_spine = np.abs(x - SPREAD[0] / 2)
    rows = (y - 3 * np.exp(-from_spine / 16) - 8.5) % SQUARE
    across = saturate(1 - np.minimum(rows, SQUARE - rows))
    upright = from_spine // 1 % SQUARE == SQUARE - 4
    return np.maximum(across, upright), from_spine // 1 == SPREAD[0] / 2 - MARGIN_RULE


def _spread(random: Random) -> Array:
    x, y = grid(*SPREAD)
    dip = 3.5 * np.exp(-np.abs(x - SPREAD[0] / 2) / 16)
    depth = np.minimum(rounded_depth(*SPREAD, 8), y - dip) + 0.25 * noise(random, *SPREAD, 12)
    tone = _paper_tone(random, depth) + _creases() - 0.13 * _glass_ring(random, 742, 92)
    squares, margins = _rulings()
    picture = mix(ramp(tone, PAPER, 56, 0), "5880b0", 0.2 * np.round(squares * 3) / 3)
    sheet = cut_out(mix(picture, "d04850", 0.45 * margins), depth)
    staple = Pen(6, 44).rect(1.5, 1, 4.5, 43, 1.5).mask
    for top in (84, 322):
        rust = blur(np.pad(staple, 8), 2.5)
        blit(sheet, rgba(ramp(rust * 0 + 0.45, LEATHERETTE), rust), SPREAD[0] / 2 - 11, top - 8)
        blit(sheet, rgba(puff(staple, STEEL, base=0.55), staple), SPREAD[0] / 2 - 3, top)
    return sheet


def book() -> Array:
    random = stream("journal book")
    cover = _cover(random)
    _leaves_below(cover, random)
    blit(cover, _spread(random), (COVER[0] - SPREAD[0]) // 2, 10)
    return with_shadow(cover, SHADOW, 3, 4, 0.8)


def tabs() -> list[Array]:
    """Strips of coloured card, cut by hand."""
    random = stream("journal tabs")
    width, height = TAB
    _, y = grid(*TAB)
    frames = []
    for ink in TAB_INKS:
        left, right = random.uniform(1, 4, 2)
        top = spline([(5, 12), (7, left + 3), (15, left), (width / 2, (left + right) / 2),
                      (width - 15, right), (width - 7, right + 3), (width - 5, 12)])
        mask = Pen(*TAB).polygon([(1, height), *top, (width - 1, height)]).mask
        edge = 1 - step(blur(mask, 1.2), 0.5, 0.95)
        tone = 0.66 + 0.02 * noise(random, *TAB, 3) - 0.24 * edge - 0.2 * step(y, 24, height)
        frames.append(rgba(ramp(tone, f"180c08 584030 {ink} fff8e0", 24, 0), mask))
    return frames
