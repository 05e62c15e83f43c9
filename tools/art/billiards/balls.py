"""What is painted on the balls, as functions of direction. Numbers face +y and -y."""
from collections.abc import Callable
from functools import partial

import numpy as np

from art.house.description import Array
from art.paint.compose import flat, mix
from art.paint.pen import Pen

Paint = Callable[[Array], Array]

IVORY, INK, CLARET = "f0e8d0", "141018", "901828"
COLOURS = "f0b818 1c48c8 d82018 702898 f07010 108c40 801820 18161c".split()
NUMBER_SIDE = 64


def _plain(directions: Array, colour: str) -> Array:
    return flat(directions.shape[1], directions.shape[0], colour)


def _number(directions: Array, number: int, radius: float) -> Array:
    """A mask of the figures, to fit a circle of this share of the ball's radius."""
    middle = NUMBER_SIDE / 2
    mask = Pen(NUMBER_SIDE, NUMBER_SIDE).text(middle, middle, str(number),
                                              58 if number < 10 else 48, "sans").mask
    x, y, z = np.moveaxis(directions, -1, 0)
    column, row = (np.clip(middle + middle * axis / radius, 0, NUMBER_SIDE - 1).astype(int)
                   for axis in (x * np.sign(y), -z))
    return np.asarray(mask[row, column])


def _spotted(colour: str, spots: str, directions: Array) -> Array:
    """Six dots show how a cue ball spins."""
    return mix(_plain(directions, colour), spots, abs(directions).max(axis=-1) > 0.985)


def _pool_ball(number: int, directions: Array) -> Array:
    picture = _plain(directions, COLOURS[(number - 1) % len(COLOURS)])
    is_cap = (abs(directions[..., 2]) > 0.56) & (number > len(COLOURS))
    picture = mix(picture, IVORY, is_cap | (abs(directions[..., 1]) > 0.885))
    return mix(picture, INK, _number(directions, number, 0.46))


def _pyramid_ball(number: int, directions: Array) -> Array:
    ring = abs(abs(directions[..., 1]) - 0.9) < 0.012
    return mix(_plain(directions, IVORY), "483020",
               np.maximum(_number(directions, number, 0.38), 0.6 * ring))


def paints(is_russian: bool) -> list[Paint]:
    """The cue ball, then 1 to 15."""
    cue_ball = partial(_spotted, *((CLARET, IVORY) if is_russian else (IVORY, "c02020")))
    numbered = _pyramid_ball if is_russian else _pool_ball
    return [cue_ball, *(partial(numbered, number) for number in range(1, 16))]
