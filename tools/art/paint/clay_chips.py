"""The faces and edges of the chips that are played with, by value."""
import numpy as np

from art.paint.compose import flat, mix
from art.paint.fields import Array, blur, grid, resize, size_of, step
from art.paint.pen import Pen
from art.paint.relief import relief

SUPERSAMPLE = 4
SPOTS = 6
SPOT_SHARE = 0.3  # Of the rim.
INLAY = "f0e6c8"
INLAY_RADIUS = 0.64
GILT = "d8ac48"
# The clay, its edge spots and the stripe through them.
CLAYS = {
    1: ("cfc8b8", "3058a8", "cfc8b8"), 5: ("2c9850", "f0e8d0", "2c9850"),
    10: ("2860c8", "f0e8d0", "2860c8"), 20: ("c8242c", "f0e8d0", "c8242c"),
    50: ("e87820", "f0e8d0", "502810"), 100: ("24222a", "f0e8d0", "c8242c"),
    500: ("8038b0", "f0e8d0", "e8b830"), 1000: ("e8bc30", "30241c", "f0e8d0"),
    5000: ("78381c", "f0c8b0", "e8b830"), 25000: ("20a0a8", "f0e8d0", "d83880"),
}


def _clay(value: int, turn: Array, is_rim: Array) -> Array:
    """The clay with its spots, from each texel's share of a turn."""
    clay, spot, stripe = CLAYS[value]
    off_centre = abs((turn * SPOTS + 0.5) % 1 - 0.5) * 2
    picture = mix(flat(*size_of(turn), clay), spot, is_rim & (off_centre < SPOT_SHARE))
    return mix(picture, stripe, is_rim & (off_centre < SPOT_SHARE / 4.5))


def face(value: int, side: int, is_printed: bool = True) -> Array:
    """A square picture that the chip just fills."""
    large = side * SUPERSAMPLE
    x, y = (axis * 2 / large - 1 for axis in grid(large, large))
    reach, turn = np.hypot(x, y), np.arctan2(x, y) / (2 * np.pi)
    picture = _clay(value, turn, reach > 0.79)
    picture = mix(picture, GILT, abs(reach - INLAY_RADIUS) < 0.03)
    inlay = mix(flat(large, large, INLAY), CLAYS[value][0], 0.3 * is_printed)
    picture = mix(picture, inlay, reach < INLAY_RADIUS - 0.02)
    height = 6 * step(reach, 1.02, 0.9) - 2.5 * step(reach, INLAY_RADIUS + 0.06, INLAY_RADIUS)
    light = 1 + 0.55 * relief(blur(height, 1.5) * large / 160, 0) - 0.3 * step(reach, 0.93, 1)
    picture = resize(np.clip(picture * light[..., None], 0, 1), side, side)
    if is_printed:
        text = str(value) if value < 1000 else f"{value // 1000}K"
        size = side * (0.48 if len(text) < 3 else 0.36)
        digits = Pen(side, side).text(side / 2, side / 2, text, size, "sans").mask ** 0.6
        picture = mix(picture, "201410", digits)
    return picture


def edge(value: int, width: int, height: int) -> Array:
    """The rim unrolled, with the dark line that parts a chip from the one under it."""
    x, y = grid(width, height)
    picture = _clay(value, x / width, y >= 0)
    shade = np.interp(y / height, [0, 0.25, 0.7, 1], [1.1, 1, 0.9, 0.3])
    return np.asarray(np.clip(picture * shade[..., None], 0, 1))
