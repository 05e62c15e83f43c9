"""The animations that furniture anchors: cigarette smoke and the house cat."""
from pathlib import Path

import numpy as np

from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, grid, grow, step
from art.paint.files import write_anm
from art.paint.noise import noise, stream
from art.paint.pen import Pen, spline
from art.paint.relief import puff

SMOKE_SIZE, SMOKE_FRAMES = (48, 128), 24
CAT_SIZE, CAT_FRAMES = (112, 64), 12
GINGER = "1c0c08 54280e 94501c c08038 e0b878"
BIB = "302420 786450 b8a88c e0d0b8"
CAT_OUTLINE = "20100a"


def _smoke(phase: float) -> Array:
    """Two threads that wind upwards, spread and thin out."""
    width, height = SMOKE_SIZE
    x, y = grid(width, height)
    rise = 1 - y / height
    density = np.zeros((height, width))
    for offset in 0, 1.3:
        sway = 11 * np.sin(rise * 11 - phase + offset) + 4 * np.sin(rise * 23 - 2 * phase + offset)
        thread = np.exp(-((x - width / 2 - rise * sway) / (0.8 + 5.5 * rise ** 1.4)) ** 2)
        density += thread * (0.8 + 0.2 * np.sin(rise * 15 - 2 * phase + offset))
    return rgba(flat(width, height, "c8d0e0"), np.clip(density * 0.3 * (1 - rise) ** 1.5, 0, 1))


def _cat(breath: float, twitch: float) -> Array:
    """A ginger tom curled up with his tail round his nose."""
    def pen() -> Pen:
        return Pen(*CAT_SIZE)

    x, y = grid(*CAT_SIZE)
    fur = noise(stream("cat"), *CAT_SIZE, 1, 2)
    ears = pen().polygon([(13, 32), (11 - twitch, 13 + twitch), (27, 23)])
    ears.polygon([(34, 22), (47, 11), (49, 31)])
    tail = pen().line(spline([(98, 46), (90, 56), (66, 59), (46, 58)]), 10).ellipse(46, 58, 5)
    parts = (
        (pen().ellipse(64, 39 - breath, 41, 24 + breath), GINGER,
         np.sin(np.arctan2(y - 70, x - 62) * 26 + fur * 0.5) > 0.4),
        (pen().ellipse(81, 44, 19, 16), GINGER, np.sin((x - y) / 2 + fur * 0.5) > 0.5),
        (pen().ellipse(24, 58, 11, 5), BIB, x < 0),
        (ears.ellipse(31, 39, 21, 17), GINGER,
         (np.sin(x * 1.1) > 0.3) & (abs(x - 31) < 9) & (y < 34)),
        (pen().ellipse(31, 48, 9, 6), BIB, x < 0),
        (tail, GINGER, np.sin(x / 1.7) > 0.4))
    picture, cover = flat(*CAT_SIZE, CAT_OUTLINE), np.zeros_like(x)
    for shape, stops, stripes in parts:
        coat = puff(shape.mask, stops, base=0.58, shine=0) * (1 + 0.04 * fur)[..., None]
        picture = mix(picture, CAT_OUTLINE, 0.45 * grow(shape.mask, 1))
        picture = mix(picture, mix(coat, "582408", 0.55 * stripes), shape.mask)
        cover = np.maximum(cover, shape.mask)
    pink = pen().polygon([(28, 43), (34, 43), (31, 47)]).polygon([(15, 27), (14, 19), (21, 24)])
    lines = pen().line([(31, 47), (31, 50)]).line(spline([(26, 51), (31, 49.5), (36, 51)]), 0.8)
    for eye in 22, 40:
        lines.line(spline([(eye - 4, 38), (eye, 40.5), (eye + 4, 38)]), 1.4)
    picture = mix(picture, "c87068", pink.polygon([(40, 23), (45, 17), (46, 26)]).mask)
    return rgba(np.clip(mix(picture, CAT_OUTLINE, lines.mask), 0, 1), step(cover, 0.49, 0.51))


def generate(assets: Path) -> None:
    """Writes the packs into assets/sprites."""
    folder = assets / "sprites"
    write_anm(folder / "smoke.anm.gz",
              [_smoke(2 * np.pi * frame / SMOKE_FRAMES) for frame in range(SMOKE_FRAMES)])
    write_anm(folder / "cat.anm.gz",
              [_cat(1 - np.cos(2 * np.pi * frame / CAT_FRAMES), 3 * (frame == 7))
               for frame in range(CAT_FRAMES)])
