"""Bottles and glasses for sets, where the house's own would be seen too near."""
from functools import cache

import numpy as np

from art.house.builder import Builder, circle, points
from art.house.description import Material
from art.house.textures.common import AMBER
from art.house.textures.drinks import DRINKS, LIP, bottle_glass, bottle_label
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.palette import ramp

LABEL_HEIGHTS, LABEL_ARC = (0.045, 0.08, 0.12), 1.05  # Radians to either side.
FOOT_RADIUS, RIM_RADIUS, TUMBLER_HEIGHT = 0.029, 0.036, 0.085
FULLNESS, FACETS = 0.55, 14


def fine_bottle(build: Builder, name: str) -> None:
    """One of DRINKS, with its label to the front."""
    profile = DRINKS[name].profile
    radii, heights = zip(*profile)
    turn = np.linspace(-LABEL_ARC, LABEL_ARC, 7)
    build.lathe(bottle_glass(name), [*profile, *LIP], sides=14)
    build.skin(bottle_label(name),
               [points(radius * np.sin(turn), y, -radius * np.cos(turn)) for y, radius in
                zip(LABEL_HEIGHTS, np.interp(LABEL_HEIGHTS, heights, radii) + 0.0015)])


@cache
def _faceted_glass() -> Material:
    """Above the brandy it is cut away, but for the rim and the edges that catch the light."""
    x, y = grid(FACETS * 6, 32)
    up, is_edge = 1 - y / 32, x % 6 < 1
    brandy = ramp(0.3 + 0.3 * step(up, 0.5, 0.1) + 0.03 * (x % 6), AMBER, dither=0)
    picture = mix(mix(brandy, "f0c880", abs(up - FULLNESS) < 0.04), "786858", up < 0.1)
    picture = mix(picture, "a8b8b8", up > FULLNESS + 0.02)
    is_streak = (abs(x - 36) < 1.5) & (abs(up - 0.55) < 0.36)
    picture = mix(picture, "f8f8f0", is_streak | (up > 0.94))
    is_solid = (up < FULLNESS) | (up > 0.92) | is_streak | is_edge
    return Material("faceted_glass", [np.dstack([picture, is_solid])], glow=0.3, gloss=1.5)


@cache
def _brandy() -> Material:
    x, y = grid(16, 16)
    return Material("brandy", [ramp(0.3 + 0.3 * step(np.hypot(x - 8, y - 8), 4, 9), AMBER)],
                    glow=0.3, gloss=1)


def fine_tumbler(build: Builder) -> None:
    """Brandy in a faceted glass."""
    build.lathe(_faceted_glass(), [(FOOT_RADIUS, 0), (RIM_RADIUS, TUMBLER_HEIGHT)], sides=FACETS)
    radius = FOOT_RADIUS + FULLNESS * (RIM_RADIUS - FOOT_RADIUS)
    build.plate(_brandy(), circle(radius, FULLNESS * TUMBLER_HEIGHT, FACETS))
