"""The craps table's woodwork, which the hall and the set share."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around
from art.house.description import Array, Material
from art.house.furniture.dice import rounded_ring
from art.house.textures.common import (
    brass, dark_wood, oxblood, scratches, studded, wainscot, wood)
from art.paint.fields import grid
from art.paint.noise import grain, stream
from art.paint.palette import ramp
from art.sets.craps.layout import BED, CORNER, HALF_DEPTH, HALF_WIDTH, RIM

RUBBER = "020808 0a2024 164448 2c7070 68a8a0"
MAHOGANY = "100606 2c100c 542414 7c4020 a86c38 d0a060"
STUD_PITCH = 0.025
# Sections through the rim, as (outwards from the wall, height above RIM).
CHIP_RACK = [(-0.006, -0.012), (-0.004, 0.008), (0.012, 0.012), (0.02, -0.004), (0.04, -0.004),
             (0.048, 0.012), (0.056, -0.004), (0.076, -0.004), (0.086, 0.012)]
ARMREST = [(0.084, 0), (0.092, 0.03), (0.12, 0.046), (0.155, 0.04), (0.178, 0.01), (0.165, -0.04)]


@cache
def _pyramid_rubber() -> Material:
    """Four facets to a stud, lit from above."""
    x, y = (axis - 8 for axis in grid(16, 16))
    facet = np.where(abs(x) > abs(y), np.where(x < 0, 0.5, 0.36), np.where(y < 0, 0.82, 0.12))
    tip = 1 - np.maximum(abs(x), abs(y)) / 8
    return Material("pyramid_rubber", [ramp(facet * (0.75 + 0.35 * tip), RUBBER, dither=0)],
                    tile_size=(STUD_PITCH * 1.4, STUD_PITCH * 1.4), light_density=24)


@cache
def _mahogany() -> Material:
    random = stream("mahogany")
    value = 0.42 + grain(random, 64, 256).T + 0.1 * scratches(random, 256, 64, 10)
    return Material("mahogany", [ramp(value, MAHOGANY)], tile_size=(0.6, 0.12), gloss=1.4,
                    light_density=32)


def _ring(outwards: float, y: float, steps: int) -> Array:
    return rounded_ring(HALF_WIDTH + outwards, HALF_DEPTH + outwards, CORNER + outwards, y, steps)


def tub(build: Builder, steps: int) -> None:
    """Everything but the cloth. `steps` is the facets in each corner."""
    def band(material: Material, section: list[tuple[float, float]], base: float = RIM) -> None:
        build.skin(material, [_ring(outwards, base + rise, steps) for outwards, rise in section])

    band(dark_wood(), [(-0.004, -0.004), (-0.004, 0.014), (0, 0.016)], BED)
    band(_pyramid_rubber(), [(0, 0.014), (0, RIM - BED - 0.024)], BED)
    band(brass(), [(0, -0.026), (-0.005, -0.02), (-0.005, -0.011)])
    band(_mahogany(), CHIP_RACK)
    band(oxblood(), ARMREST)
    band(studded(), [(0.15, -0.135), (0.16, -0.035)])
    band(wood(), [(0.02, -0.36), (0.12, -0.24), (0.15, -0.135)])
    build.box(wainscot(), around(1), (0, 0.6), around(0.4), sides="fblr")
