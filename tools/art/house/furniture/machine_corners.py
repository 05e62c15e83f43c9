"""What hangs beside the gaming machines. Their players see it from an arm's length, so it is
finer than most of the house."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.lamps import pleated_shade
from art.house.textures.common import brass, glowing, plain, scratches, shaded
from art.house.textures.draws import veneer
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import stream
from art.paint.pen import Pen, spline

BUOY_RADIUS, BUOY_GIRTH = 0.195, 0.058
BUOY_TEXELS = 176


@cache
def _buoy_canvas() -> Material:
    """As seen from the front. A ship's name is not translated."""
    middle = BUOY_TEXELS / 2
    x, y = (axis - middle for axis in grid(BUOY_TEXELS, BUOY_TEXELS))
    angle = np.degrees(np.arctan2(abs(y), abs(x)))
    picture = mix(flat(BUOY_TEXELS, BUOY_TEXELS, "c8c0a8"), "b02818", angle < 36)
    name = Pen(BUOY_TEXELS, BUOY_TEXELS).arc_text(middle, middle, 67, "ФАРТ", 25, "sans", 5)
    name.text(middle, middle + 66, "1998", 21, "sans")
    picture = mix(mix(picture, "142848", name.mask), "584830", abs(angle - 39) < 3)
    wear = scratches(stream("buoy"), BUOY_TEXELS, BUOY_TEXELS, 60).round()
    return Material("buoy", [shaded(picture, 1 - 0.25 * wear)], has_lettering=True, gloss=0.6)


def _bulkhead_lamp(build: Builder) -> None:
    build.tube(brass(), spline([(0, 0.06, 0), (0, 0.13, -0.05), (0, 0.12, -0.12),
                                (0, 0.07, -0.14)], 2), 0.011)
    with build.at(z=-0.14):
        build.lathe(brass(), [(0.085, 0), (0.05, 0.03), (0.02, 0.075)], sides=12)
        glass = [(0, -0.115), (0.035, -0.1), (0.048, -0.06), (0.048, 0)]
        build.lathe(glowing("ffc878", 2.2), glass, sides=10)
        for yaw in range(0, 360, 60):
            with build.at(yaw=yaw):
                build.tube(plain("382410"), [(0, y, -radius - 0.004) for radius, y in glass], 0.003)
    build.light((0, -0.16, -0.22), "ffc890", 0.3, 1.8)


@furniture
def lifebuoy(build: Builder) -> None:
    """On a peg under a ship's lamp."""
    turn = np.linspace(0, 2 * np.pi, 29)
    bend = np.linspace(-0.3, np.pi + 0.3, 7)[:, None]
    reach = BUOY_RADIUS + BUOY_GIRTH * np.cos(bend)
    ring = points(reach * np.cos(turn), reach * np.sin(turn), -0.03 - 0.045 * np.sin(bend))
    build.skin(_buoy_canvas(), ring)
    build.model.patches[-1].uv = 0.5 + ring[..., :2] * (0.5, -0.5) / (BUOY_RADIUS + BUOY_GIRTH)
    slack = BUOY_RADIUS + BUOY_GIRTH + 0.035 * abs(np.cos(2 * turn))
    build.tube(plain("a08858"), points(slack * np.cos(turn), slack * np.sin(turn), -0.04), 0.007)
    with build.at(y=0.44):
        _bulkhead_lamp(build)


@cache
def _cup_print() -> Material:
    _, y = grid(96, 40)
    sevens = Pen(96, 40).text(48, 20, "777", 17, "fat").mask
    return Material("token_cup", [mix(flat(96, 40, "a01820"), "e8dcb8",
                                      np.maximum(sevens, abs(y - 20) > 15))], has_lettering=True)


@furniture
def token_shelf(build: Builder) -> None:
    """A ledge with a night light, a cup of tokens and a few that have been counted out."""
    build.box(veneer(), around(0.16), (-0.022, 0), (-0.2, 0), sides="flrtu")
    for x in around(0.12):
        build.tube(brass(), spline([(x, -0.02, -0.17), (x, -0.06, -0.07), (x, -0.16, -0.02)], 3),
                   0.006)
    with build.at(-0.06, 0, -0.09):
        build.lathe(brass(), [(0.05, 0), (0.044, 0.012), (0.012, 0.03), (0.026, 0.08),
                              (0.008, 0.13), (0.007, 0.24)], sides=12)
        build.lathe(pleated_shade(), [(0.078, 0.22), (0.04, 0.34)], sides=16)
        build.light((0, 0.3, -0.03), "ffb878", 0.09, 1.4, softness=0.03)
    build.light((0, 0.2, -0.34), "ffb878", 0.1, 1.3)
    with build.at(0.075, 0, -0.13):
        build.lathe(_cup_print(), [(0.034, 0), (0.046, 0.105)], sides=14)
        build.plate(brass(), circle(0.044, 0.095, 14))
    for x, z, count in (0, -0.175, 7), (-0.04, -0.178, 3):
        joints = np.arange(2 * count + 1)
        build.lathe(brass(), [*zip(0.015 + joints % 2 * 0.003, joints * 0.0025),
                              (0, count * 0.005)], (x, 0, z), 8)
