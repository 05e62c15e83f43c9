"""The painted glass of the results board, which the results cover column by column."""
from pathlib import Path

import numpy as np

from art.paint.compose import flat, mix
from art.paint.fields import Array, grid, step
from art.paint.files import write_anm
from art.paint.noise import noise, stream
from art.paint.palette import GOLD, RED, ramp
from art.paint.pen import Pen

SIZE = 238, 110


def _lantern(picture: Array, x: float, y: float) -> Array:
    body = Pen(*SIZE).ellipse(x, y, 11, 9)
    trim = Pen(*SIZE).line([(x, 0), (x, y - 9)], 0.8).ring(x, y, 5, 0.7, 9)
    trim.rect(x - 4, y - 11, x + 4, y - 8).rect(x - 4, y + 8, x + 4, y + 11)
    trim.leaf(x, y + 11, np.pi / 2, 13, 2)
    column, row = grid(*SIZE)
    silk = ramp(0.78 - np.hypot(column - x, row - y) / 42, RED, 20, 0)
    return mix(mix(picture, silk, body.mask), "d0a038", trim.mask)


def _river_at_night() -> Array:
    random = stream("sic bo board")
    x, y = grid(*SIZE)
    picture = ramp(0.1 + y / 420, RED, 40, 0)
    picture = mix(picture, ramp(0.78 - y / 300, GOLD, 20, 0), np.hypot(x - 188, y - 52) < 21)
    for foot, height, ink in (86, 11, "380c14"), (96, 8, "18080c"):
        ridge = foot - height * abs(noise(random, SIZE[0], 1, 15)) * 1.3
        picture = mix(mix(picture, "94621c", y > ridge - 1), ink, y > ridge)
    glitter = noise(random, *SIZE, 9, 1) > 1.2 * step(abs(x - 188), 0, 50)
    ripples = (y > 97) & (y % 3 < 1) & glitter
    picture = mix(picture, "94621c", ripples)
    for at in (22, 24), (148, 15), (220, 19):
        picture = _lantern(picture, *at)
    return picture


def generate(assets: Path) -> None:
    """Rebuild assets/sicbo/: the picture, and the columns that are lit behind results."""
    x, _ = grid(*SIZE)
    columns = mix(flat(*SIZE, "140a08"), "78501c", x % (SIZE[0] // 8) > SIZE[0] // 8 - 1)
    write_anm(assets / "sicbo" / "board.anm.gz", [_river_at_night(), columns])
