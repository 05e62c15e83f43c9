"""Casino chips, seen from above."""
import numpy as np

from art.paint.compose import mix, rgba
from art.paint.fields import Array, blur, grid, resize, step
from art.paint.palette import CREAM, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

SUPERSAMPLE = 3


def chip(radius: int, stops: str = RED, text: str = "") -> Array:
    """A sprite `2 * radius + 2` texels square, with `text` on its inlay."""
    side = 2 * radius + 2
    x, y = ((axis / SUPERSAMPLE - side / 2) / radius
            for axis in grid(side * SUPERSAMPLE, side * SUPERSAMPLE))
    distance, angle = np.hypot(x, y), np.arctan2(y, x)
    height = step(distance, 1, 0.9) * 5 - step(distance, 0.6, 0.56) * 2.5
    light = relief(blur(height, 1), 0.05) * 0.4 - y * 0.05
    edge_spots = (np.cos(angle * 6) > 0.55) & (distance > 0.75)
    dashes = (abs(distance - 0.66) < 0.025) & (np.cos(angle * 24) > 0)
    white = edge_spots | dashes | (distance < 0.55)
    face = resize(mix(ramp(0.52 + light, stops), ramp(0.78 + light, CREAM), white), side, side)
    if text:
        size = radius * (0.62 if len(text) < 3 else 0.5)
        digits = Pen(side, side).text(side / 2, side / 2, text, size).mask
        face = mix(face, stops.split()[1], digits)
    return rgba(face, resize(distance < 1, side, side))
