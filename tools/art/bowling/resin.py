"""The marbled resin of a bowling ball, on the lane and in the player's hand."""
import numpy as np

from art.house.builder import points, unit
from art.paint.fields import Array, grid, step
from art.paint.noise import stream
from art.paint.palette import ramp

# By weight, from 4 kg.
MARBLES = ("04200c 0c5820 209838 70d860 e0ffc0", "280408 701018 c02428 f07050 ffe0c0",
           "040c30 102878 2458c8 58a8f0 d8f4ff", "301000 884008 e08818 f8c040 fff4c0")
HELD_MARBLE = MARBLES[2]
FULLY_LIT_BLUENESS = 150


def swirl(name: str, direction: Array) -> Array:
    """Waves whose phases are bent by other waves."""
    random = stream(name)
    for size in 1.6, 2.6, 4.4, 8:
        phase = direction @ random.normal(0, size, (3, 3)) + random.uniform(0, 6, 3)
        direction = direction + 0.8 / size * np.sin(phase)
    return np.asarray(direction @ unit(random.normal(0, 1, 3)))


def marble(stops: str, direction: Array) -> Array:
    """The colour in each direction from the ball's centre."""
    field = swirl(stops, direction)
    veins = step(abs(np.sin(field * 4)), 0.16, 0)
    return ramp(0.44 + 0.17 * np.sin(field * 6 + 1) + 0.26 * veins, stops, 24, 0)


def marbled(picture: Array, centre: tuple[float, float], radius: float, axes: Array) -> Array:
    """Turns the plain blue ball of an RGBA picture in 0..255 to marble, under the same light."""
    x, y = grid(picture.shape[1], picture.shape[0])
    right, up = (x - centre[0]) / radius, (centre[1] - y) / radius
    direction = points(right, up, np.sqrt(np.maximum(1 - right ** 2 - up ** 2, 0)))
    blueness = picture[..., 2:3] * 1.0 - picture[..., :1]
    light = blueness / FULLY_LIT_BLUENESS
    glint = step(direction @ unit(np.array([-0.36, 0.42, 0.83])), 0.988, 0.997)[..., None]
    resin = np.minimum(marble(HELD_MARBLE, direction @ axes.T) * light + glint, 1) * 255
    result = picture.copy()
    result[..., :3] = np.where(blueness > 14 + picture[..., :1] / 8, resin, picture[..., :3])
    return result
