"""Light from the upper left on bevels, glossy solids and gilt letters."""
import numpy as np

from art.paint.fields import Array, blur, grid, inside, saturate, size_of
from art.paint.palette import GOLD, ramp


def relief(height: Array, cavity: float = 0.25) -> Array:
    """Bevel light plus dirt in the hollows of a height field, as an offset to a ramp value."""
    height = np.asarray(height, float)
    down, across = np.gradient(height)
    light = (down * 0.85 + across * 0.45) / np.sqrt(1 + across ** 2 + down ** 2)
    return np.asarray(light + cavity * np.clip(height - blur(height, 2.5, "wrap"), -1, 0.4))


def puff(mask: Array, stops: str, depth: float = 99, base: float = 0.5,
         shine: float = 0.5) -> Array:
    """Inflate a mask into a glossy solid whose edge is rounded over `depth` texels."""
    distance = inside(mask)
    radius = max(min(depth, distance.max()), 1)
    dome = radius * np.sqrt(1 - (1 - saturate(distance / radius)) ** 2)
    down, across = np.gradient(blur(dome, max(0.7, radius * 0.16)))
    length = np.sqrt(1 + across ** 2 + down ** 2)
    light = (across * 0.42 + down * 0.58 + 0.7) / length
    highlight = shine * saturate(light) ** 40
    bounce = 0.16 * saturate((-across - down) / length - 0.6)
    return ramp(base + (light - 0.7) * 0.5 + highlight + bounce, stops, 14, 0)


def gilt(mask: Array, stops: str = GOLD, bevel: float = 2) -> Array:
    """Bevelled metal for lettering, with a dark horizon across its middle."""
    rows = np.flatnonzero(mask.max(axis=1) > 0.5)
    _, y = grid(*size_of(mask))
    along = (y - rows[0]) / (rows[-1] - rows[0] + 1)
    sheen = np.interp(along, [0, 0.45, 0.56, 1], [0.95, 0.72, 0.52, 0.8])
    edges = relief(blur(np.minimum(inside(mask), bevel), 0.6), 0)
    return ramp(sheen + 0.5 * edges, stops, 18, 0)
