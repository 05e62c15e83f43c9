"""Pictures that wrap round a ray-traced ball."""
from collections.abc import Callable

import numpy as np

from art.house.builder import points, unit
from art.house.description import Array, Material

SUPERSAMPLING = 3


def directions(side: int) -> Array:
    """Where each texel lies on the ball: an octahedron, with +y in the middle and +z at the top."""
    steps = (np.arange(side) + 0.5) * 2 / side - 1
    across, along = np.meshgrid(steps, -steps)
    height = 1 - abs(across) - abs(along)
    x = np.where(height < 0, np.sign(across) * (1 - abs(along)), across)
    z = np.where(height < 0, np.sign(along) * (1 - abs(across)), along)
    return unit(points(x, height, z))


def globe(name: str, side: int, *paints: Callable[[Array], Array], gloss: float = 3) -> Material:
    """A frame for each paint, which turns rows by columns of directions into sRGB colours."""
    fine = directions(side * SUPERSAMPLING)
    shape = side, SUPERSAMPLING, side, SUPERSAMPLING, 3
    return Material(name, [paint(fine).reshape(shape).mean(axis=(1, 3)) for paint in paints],
                    gloss=gloss, has_lettering=True)
