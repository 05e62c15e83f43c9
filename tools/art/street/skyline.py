"""The far district: fourteen towers, each with its own depth of blue haze."""
from functools import cache

import numpy as np

from art.house.builder import around
from art.house.description import Material, Model
from art.paint.compose import flat, mix
from art.paint.fields import grid, size_of
from art.paint.noise import stream
from art.paint.palette import GAMMA, linear
from art.street import surfaces
from art.street.surfaces import material

# The x and z of each one's middle, its width and its height.
TOWERS = [(6, 162, 15, 47), (42, 178, 16, 62), (24, 280, 19, 104), (-27, 258, 20, 88),
          (-2, 430, 26, 120), (62, 340, 22, 135), (150, 22, 16, 58), (205, -8, 19, 92),
          (240, 52, 21, 118), (330, 16, 24, 112), (160, 72, 17, 70), (-120, 34, 18, 74),
          (-170, 110, 22, 120), (24, -150, 19, 80)]
STOREY, BAY = 2.8, 2.0
WINDOW = np.pad(np.ones((3, 2)), ((1, 2), (1, 1)))
GLOW = 4.0  # The fog takes most of it.


def _front(number: int, width: float, height: float, distance: float) -> Material:
    random = stream(f"tower {number}")
    rooms = (int(height / STOREY), int(width / BAY))
    brightness = random.random(rooms) ** 5
    lit = np.kron(brightness * (brightness > 0.1), WINDOW)
    is_warm = np.kron(random.random(rooms) < 0.68, np.ones_like(WINDOW))
    size = size_of(lit)
    x, y = grid(*size)
    relief = (1 - 0.55 * np.kron(np.ones(rooms), WINDOW)) * (1 + 0.25 * (x // 4 % 3 == 1))
    haze = (distance / 330) * (0.7 + 0.6 * y / size[1]) * relief
    lamps = mix(flat(*size, linear("80c0ff")), linear("ffb860"), is_warm) * lit[..., None]
    light = linear("2c406c") * haze[..., None] / GLOW + lamps
    return material(f"tower_{number}", light ** (1 / GAMMA), glow=GLOW, light_density=0.05,
                    casts_shadow=False, has_lettering=True)


@cache
def _beacon(phase: int) -> Material:
    frames = [flat(4, 4, "401018" if frame == phase else "ff2818") for frame in range(3)]
    return material(f"beacon_{phase}", *frames, frame_ms=700, glow=8, light_density=0.05)


def build() -> list[Model]:
    """A model for each tower, where it stands."""
    models = []
    for number, (x, z, width, height) in enumerate(TOWERS):
        model, distance = surfaces.builder(f"tower_{number}"), float(np.hypot(x - 32, z - 20))
        half, pixel = around(width / 2), distance / 500
        with model.at(x, 0, z):
            front = _front(number, width, height, distance)
            model.box(front, half, (0, height), half, sides="fblr")
            crown = around(width / 4)
            model.box(surfaces.wire(), crown, (height, height + 5), crown, sides="fblr")
            model.tube(surfaces.wire(), [(0, height, 0), (0, height + 14, 0)], 0.6 * pixel)
            model.ball(_beacon(number % 3), (0, height + 14, 0), 1.8 * pixel, 4)
        models.append(model.model)
    return models
