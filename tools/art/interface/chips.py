"""The chips in a table's bar, and the sparks of a win."""
import numpy as np

from art.paint.clay_chips import CLAYS, face
from art.paint.compose import blit, rgba, tinted
from art.paint.fields import Array, blur, grid, step

SIDE = 52
DIAMETER = 40
RIM_DEPTH = 2
SPARK_SIDE = 33


def _disc(side: int, radius: float, drop: float = 0) -> Array:
    x, y = grid(side, side)
    return step(np.hypot(x - side / 2, y - side / 2 - drop), radius + 0.4, radius - 0.6)


def icon(value: int) -> Array:
    """A chip with a blank inlay, a little of its edge and a shadow."""
    sprite = tinted(0.7 * blur(_disc(SIDE, DIAMETER / 2, RIM_DEPTH + 1), 1.2), "060308")
    picture, outline = face(value, DIAMETER, is_printed=False), _disc(DIAMETER, DIAMETER / 2)
    corner = (SIDE - DIAMETER) // 2
    for depth in range(RIM_DEPTH, -1, -1):
        blit(sprite, rgba(picture * (0.55 if depth else 1), outline), corner, corner + depth)
    return sprite


def halo() -> Array:
    """Lies under the chosen chip."""
    return tinted(np.minimum(1.6 * blur(_disc(SIDE, DIAMETER / 2 + 2, 1), 1.3), 1), "ffd868")


def spark(colour: str) -> Array:
    """A four-pointed glint."""
    x, y = (abs(axis * 2 / SPARK_SIDE - 1) for axis in grid(SPARK_SIDE, SPARK_SIDE))
    reach = np.hypot(x, y)
    rays = np.exp(-np.minimum(x, y) * 22) * step(reach, 1, 0)
    return tinted(np.minimum(1.3 * rays + np.exp(-reach * 7) * step(reach, 1, 0.5), 1), colour)


def pieces() -> dict[str, list[Array]]:
    """The packs, by name. The halo follows the chips."""
    return {"chips": [*(icon(value) for value in CLAYS), halo()],
            "sparks": [spark(colour) for colour in ("ffe088", "fff8e0", "ffc050")]}
