"""The flat pictures of the billiard games: balls for the score and the tip, and the gauge's cue."""
from pathlib import Path

import numpy as np

from art.billiards.balls import CLARET, COLOURS, INK, IVORY
from art.billiards.cue import cue_picture
from art.house.description import Array
from art.house.textures.common import shaded
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid, step
from art.paint.files import write_anm
from art.paint.pen import Pen

ICON_SIDE, TIP_BALL_SIDE = 20, 44
GAUGE_CUE = 200, 9


def _rounded(picture: Array) -> Array:
    """A square picture shaded and cut out as a ball."""
    side = picture.shape[0]
    x, y = (2 * axis / side - 1 for axis in grid(side, side))
    lit = shaded(picture, 1.08 - 0.3 * np.hypot(x + 0.3, y + 0.4) ** 2)
    return rgba(mix(lit, "ffffff", 0.7 * step(np.hypot(x + 0.42, y + 0.52), 0.2, 0.05)),
                step(np.hypot(x, y), 1, 1 - 2 / side))


def _numbered(number: int) -> Array:
    middle = ICON_SIDE / 2
    x, y = grid(ICON_SIDE, ICON_SIDE)
    picture = flat(ICON_SIDE, ICON_SIDE, COLOURS[(number - 1) % len(COLOURS)])
    picture = mix(picture, IVORY, (abs(y - middle) > 6) & (number > len(COLOURS)))
    picture = mix(picture, IVORY, step(np.hypot(x - middle, y - middle), 6.2, 5.2))
    figures = Pen(ICON_SIDE, ICON_SIDE).text(middle, middle, str(number), 10, "sans")
    return _rounded(mix(picture, INK, figures.mask))


def _gauge_cue() -> Array:
    """The whole cue squeezed to the gauge's length, with its tip on the left."""
    width, height = GAUGE_CUE
    x, y = grid(width, height)
    across = (y - height / 2) / (2.2 + 2.3 * x / width)
    lying = cue_picture(height, width).swapaxes(0, 1)
    return rgba(shaded(lying, 1.1 - 0.5 * (across + 0.3) ** 2), step(abs(across), 1.15, 0.85))


def generate(assets: Path) -> None:
    """The icons are the white ball, 1 to 15, then the coloured one."""
    folder = assets / "billiards"
    white, coloured = (_rounded(flat(ICON_SIDE, ICON_SIDE, colour)) for colour in (IVORY, CLARET))
    write_anm(folder / "icons.anm.gz", [white, *map(_numbered, range(1, 16)), coloured])
    write_anm(folder / "tip_ball.anm.gz",
              [_rounded(flat(TIP_BALL_SIDE, TIP_BALL_SIDE, colour)) for colour in (IVORY, CLARET)])
    write_anm(folder / "cue.anm.gz", [_gauge_cue()])
