"""Plain cloth for a small table."""
from functools import cache

import numpy as np

from art.house.description import Material
from art.house.textures.common import with_burns_and_rings
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import GREEN, ramp
from art.paint.pen import Pen

SIDE = 200


@cache
def baize() -> Material:
    """Old green cloth with nothing on it but a line and the years."""
    random = stream("baize")
    x, y = grid(SIDE, SIDE)
    rim = step(np.hypot(x / SIDE - 0.5, y / SIDE - 0.5), 0.2, 0.58)
    rubbed = fbm(random, SIDE, SIDE, 40)
    cloth = ramp(0.42 + 0.016 * noise(random, SIDE, SIDE, 0.9) + 0.018 * rubbed - 0.2 * rim, GREEN,
                 40)
    line = Pen(SIDE, SIDE).frame(12, 12, SIDE - 12, SIDE - 12, 10, 1.2).mask
    picture = mix(cloth, "c0b068", line * np.clip(0.85 - 0.06 * rubbed, 0, 1))
    return Material("baize", [with_burns_and_rings(picture, random, 7, 10)], light_density=48)
