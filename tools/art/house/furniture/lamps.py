"""Light fittings. Those that hang are placed on the floor beneath them."""
from functools import cache

import numpy as np

from art.house.builder import DOWN, UP, Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material, Vector
from art.house.furniture.joinery import CEILING
from art.house.textures.common import brass, chrome, glowing, plain, wood
from art.paint.compose import mix, rgba
from art.paint.fields import grid
from art.paint.noise import noise, stream
from art.paint.palette import WOOD, ramp
from art.paint.pen import spline

GLASS_RAMPS = {"green": "021008 06381c 0c7838 40c060 c0f8a0",
               "amber": "180800 582404 b06010 f0a838 fff0b0",
               "red": "140204 480810 981820 e85038 ffc890"}
CANDLE_RAMP = "502008 b05818 f0a040 ffe0a0"
GARLAND_COLOURS = ("ff4030", "ffc040", "40e060", "ffe0a8", "4080ff")


@cache
def pleated_shade() -> Material:
    """Lit silk."""
    x, y = grid(64, 16)
    value = (0.74 + 0.07 * np.cos(x * np.pi / 2) + 0.16 * np.sin(y / 16 * np.pi)
             - 0.4 * (abs(y - 8) > 6.5))
    return Material("pleated_shade", [ramp(value, CANDLE_RAMP)], glow=1.9, casts_shadow=False)


@cache
def glass_shade(colour: str) -> Material:
    """Leaded glass with a brass rim."""
    x, y = grid(96, 24)
    value = 0.3 + 0.4 * y / 24 + 0.03 * noise(stream(colour), 96, 24, 2, 6) - 0.25 * (x % 12 < 1)
    return Material(f"shade_{colour}", [mix(ramp(value, GLASS_RAMPS[colour]), "a07830", y > 22)],
                    glow=0.8, gloss=2, casts_shadow=False)


@cache
def _fringed_shade() -> Material:
    x, y = grid(128, 40)
    value = 0.42 + 0.2 * np.sin(y / 32 * np.pi) - 0.2 * (x % 16 < 1) - 0.25 * (abs(y - 31) < 1.5)
    hem = 37 + 3 * abs(np.sin(x * np.pi / 16))
    picture = ramp(value - 0.2 * ((y > 32) & (x % 2 < 1)), CANDLE_RAMP)
    return Material("fringed_shade", [rgba(picture, y < hem)], glow=1.1, casts_shadow=False)


@cache
def _alabaster() -> Material:
    value = 1 - 0.3 * grid(64, 16)[1] / 16 + 0.04 * noise(stream("alabaster"), 64, 16, 4)
    return Material("alabaster", [ramp(value, CANDLE_RAMP)], glow=1.7, casts_shadow=False)


def _candle_shade(build: Builder, centre: Vector, radius: float) -> None:
    build.lathe(pleated_shade(), [(radius, 0), (radius * 0.52, radius * 1.7)], centre, 8)


def _stem(build: Builder, bottom: float) -> None:
    build.tube(brass(), [(0, bottom, 0), (0, CEILING - 0.2, 0)], 0.007)
    build.lathe(brass(), [(0.007, -0.22), (0.03, -0.18), (0.035, -0.07), (0.09, 0)],
                (0, CEILING, 0), 8)


@furniture
def fill_light(build: Builder, colour: str, power: float, reach: float) -> None:
    """A soft light with no fitting, for a corner that would otherwise be lost."""
    build.light((0, 0, 0), colour, power, reach, softness=0.3)


@furniture
def sconce(build: Builder) -> None:
    """Two shaded candles on a wall."""
    with build.at(scale=(1, 1, 0.4)):
        build.lathe(brass(), [(0, -0.24), (0.055, -0.08), (0.03, 0.02), (0, 0.08)], sides=6)
    for x in around(0.13):
        arm = [(0, -0.08, 0), (x * 0.5, -0.16, -0.08), (x, -0.12, -0.15), (x, 0.04, -0.15)]
        build.tube(brass(), spline(arm, 2), 0.01, 3)
        _candle_shade(build, (x, 0.02, -0.15), 0.082)
    build.light((0, 0.1, -0.2), "ffc088", 0.6, 4.5)
    build.light((0, 0.1, -0.14), "ffcc90", 1.1, 3, aim=UP, cone=(62, 40))
    build.light((0, 0.05, -0.16), "ffcc90", 0.9, 3.5, aim=DOWN, cone=(66, 45))


@furniture
def table_lamp(build: Builder, colour: str, power: float) -> None:
    """A glass dome hung low over a table."""
    height = 2.07
    with build.at(y=height):
        build.lathe(glass_shade(colour), [(0.2, -0.008), (0.19, 0.04), (0.158, 0.095),
                                          (0.105, 0.14), (0.04, 0.165)], sides=16)
        build.plate(glowing("ffe8b0", 2.2), circle(0.19, 0.004, 16))
        build.lathe(glowing("ffe0a8", 7), [(0, -0.035), (0.036, -0.015), (0.036, 0.004)], sides=6)
        build.lathe(brass(), [(0.05, 0.16), (0.04, 0.19), (0.016, 0.21), (0.025, 0.25),
                              (0.007, 0.29)], sides=6)
        build.light((0, -0.06, 0), "ffe4b0", power, 4.5, aim=DOWN, cone=(60, 8), softness=0.07)
        build.light((0, 0.4, -0.1), GLASS_RAMPS[colour].split()[-1], 0.3, 3.5)
        build.haze((0, 0, 0))
    _stem(build, height + 0.28)


@furniture
def chandelier(build: Builder) -> None:
    """Six brass arms with shades and glass drops."""
    height = 2.55
    with build.at(y=height):
        build.lathe(brass(), [(0, -0.16), (0.04, -0.11), (0.015, -0.06), (0.08, 0), (0.02, 0.1),
                              (0.04, 0.2), (0.007, 0.28)], sides=6)
        arm = spline([(0.04, 0, 0), (0.16, -0.08, 0), (0.31, -0.06, 0), (0.34, 0.06, 0)], 2)
        for index in range(6):
            with build.at(yaw=index * 60 + 12):
                build.tube(brass(), arm, 0.009, 3)
                _candle_shade(build, (0.34, 0.06, 0), 0.062)
                build.lathe(chrome(), [(0, -0.15), (0.014, -0.125), (0, -0.08)], (0.3, 0, 0), 3)
        build.light((0, 0.1, -0.2), "ffd8a8", 1.3, 6, softness=0.25)
        build.light((0, -0.2, 0), "ffdcb0", 12, 6, aim=DOWN, cone=(42, 8), softness=0.2)
    _stem(build, height + 0.27)


@furniture
def floor_lamp(build: Builder) -> None:
    """A fringed shade on a turned pole."""
    build.lathe(wood(), [(0.17, 0), (0.15, 0.04), (0.03, 0.08), (0.018, 0.5), (0.035, 0.62),
                         (0.016, 0.74), (0.014, 1.5)], sides=6)
    build.lathe(_fringed_shade(), [(0.25, 1.36), (0.25, 1.44), (0.17, 1.56), (0.12, 1.74)],
                sides=12)
    build.light((0, 1.56, 0), "ffb878", 0.9, 4, softness=0.15)
    build.light((0, 1.6, 0), "ffd0a0", 1.6, 3, aim=UP, cone=(45, 25))
    build.light((0.06, 1.52, 0), "ffd0a0", 2, 3, aim=DOWN, cone=(62, 35), softness=0.12)
    build.solid(radius=0.17)


@furniture
def desk_lamp(build: Builder) -> None:
    """A banker's lamp: a green trough in a brass yoke, tipped to show its bulb."""
    build.lathe(brass(), [(0.085, 0), (0.08, 0.014), (0.05, 0.022), (0.014, 0.045), (0.022, 0.08),
                          (0.009, 0.11), (0.009, 0.22)], sides=12)
    build.tube(brass(), spline([(-0.125, 0.32, -0.03), (-0.13, 0.26, 0), (0, 0.22, 0),
                                (0.13, 0.26, 0), (0.125, 0.32, -0.03)], 3), 0.006)
    arc = np.linspace(0, np.pi, 8)
    with build.at(0, 0.3, -0.03, pitch=28):
        ends = (-0.125, 0.02), (-0.12, 0.8), (-0.1, 1), (0.1, 1), (0.12, 0.8), (0.125, 0.02)
        build.skin(glass_shade("green"),
                   np.stack([points(x, 0.07 * girth * np.sin(arc), -0.07 * girth * np.cos(arc))
                             for x, girth in ends], axis=1), (0.02, 0, 0.11, 1))
        build.deck(glowing("ffd890", 2.5), around(0.11), around(0.062), 0.004)
        build.tube(glowing("ffe0a8", 7), [(-0.06, 0, 0), (0.06, 0, 0)], 0.016, 5)
    build.tube(brass(), [(0.07, 0.3, -0.04), (0.07, 0.19, -0.04)], [0.002, 0.004], 3)
    build.light((0, 0.27, -0.1), "ffc878", 0.4, 1.5, aim=(0, -1, -0.6), cone=(70, 20),
                softness=0.03)


@furniture
def ceiling_fan(build: Builder) -> None:
    """Four slow blades. They turn, so they must leave no shadow behind."""
    height = 2.78
    build.lathe(brass(), [(0, -0.08), (0.06, -0.06), (0.11, 0), (0.11, 0.06), (0.007, 0.12)],
                (0, height, 0), 8)
    _stem(build, height + 0.1)
    outline = np.array([(0.1, 0, -0.025), (0.56, 0, -0.08), (0.64, 0, -0.04), (0.64, 0, 0.04),
                        (0.56, 0, 0.08), (0.1, 0, 0.025), (0.1, 0, -0.025)])
    for index in range(4):
        with build.at(y=height, yaw=index * 90, pitch=10):
            build.plate(_fan_blade(), outline)


@cache
def _fan_blade() -> Material:
    x, y = grid(48, 16)
    cane = 0.95 - 0.2 * ((x + y) % 2 < 1) - 0.4 * (abs(y - 8) > 6)
    return Material("fan_blade", [ramp(cane, WOOD)], glow=0.15, casts_shadow=False)


@furniture
def ceiling_bowl(build: Builder, power: float) -> None:
    """An alabaster dish close under the ceiling, where a chandelier would hide a sign."""
    height = 2.98
    with build.at(y=height):
        build.lathe(_alabaster(), [(0.24, 0.09), (0.2, 0.04), (0.11, 0.005), (0, 0)], sides=16)
        build.lathe(brass(), [(0.235, 0.078), (0.255, 0.09), (0.255, 0.115)], sides=16)
        build.lathe(brass(), [(0, -0.05), (0.025, -0.02), (0.03, 0.002)], sides=5)
        for x, _, z in circle(0.23, 0, 3)[:3]:
            build.tube(brass(), [(x, 0.1, z), (x / 4, CEILING - height, z / 4)], 0.005, 3)
        build.light((0, -0.12, 0), "ffd8a8", 0.8, 5, softness=0.05)
        build.light((0, -0.14, 0), "ffdcb0", power, 6, aim=DOWN, cone=(52, 10), softness=0.07)


@furniture
def spotlight(build: Builder, power: float, lean: float) -> None:
    """A brass can under a beam, leaning towards +z by so many degrees."""
    build.tube(brass(), [(0, 3.05, 0), (0, CEILING, 0)], 0.008, 3)
    with build.at(y=3.05, pitch=-lean):
        build.lathe(brass(), [(0.06, -0.14), (0.05, -0.03), (0, 0.01)], sides=8)
        build.plate(glowing("ffe0a8", 4), circle(0.055, -0.13, 8))
        build.light((0, -0.24, 0), "ffd8a8", power, 5.5, aim=DOWN, cone=(40, 14))


@furniture
def garland(build: Builder, length: float) -> None:
    """Coloured bulbs that went up one New Year and stayed, in swags along +x."""
    bulbs_a_swag = 6
    along = np.arange(round(length / 1.25) * bulbs_a_swag + 1)
    wire = points(along * length / along[-1],
                  -0.2 * abs(np.sin(along * np.pi / bulbs_a_swag)), 0)
    build.tube(plain("101410"), wire, 0.004, 3)
    for index, (x, y, _) in enumerate(wire[1:-1]):
        colour = GARLAND_COLOURS[index % len(GARLAND_COLOURS)]
        build.lathe(glowing(colour, 4), [(0, -0.062), (0.021, -0.04), (0, 0)], (x, y, 0), 4)
    for x in np.arange(0.6, length, 2.5):
        build.light((float(x), -0.3, -0.15), "ffb890", 0.3, 2.5, softness=0.1)
