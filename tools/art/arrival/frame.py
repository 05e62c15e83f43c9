"""A picture with the point by which the game places it."""
from typing import NamedTuple

from art.paint.fields import Array


class Frame(NamedTuple):
    """A sprite, its anchor in pixels, and the angle of what it holds, anticlockwise from east."""

    sprite: Array
    x: float
    y: float
    degrees: float = 0
