"""The table itself, and what stands on it besides the wheel."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, oval
from art.house.description import Array, Material
from art.house.furniture.roulette import DISPLAY, display_stand
from art.house.furniture.tables import ON_TOP, PEDESTAL, RAIL, TOP, Outline
from art.house.furniture.glassware import fine_tumbler
from art.house.furniture.tableware import ashtray
from art.house.set_builder import SetBuilder
from art.house.textures.common import black, brass, chrome, oxblood, plain, studded, wood
from art.house.textures.roulette import CLOTH_LEFT
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import grain, stream
from art.paint.palette import GOLD, WOOD, ramp
from art.paint.pen import Pen
from art.sets.chips import stack

RING_SIDES = 72
FLOAT = (10, 10, 20, 20, 50, 100, 100, 500, 1000)


@cache
def _walnut() -> Material:
    value = 0.36 + 0.8 * grain(stream("roulette_walnut"), 192, 192).T
    return Material("roulette_walnut", [ramp(value, WOOD, 24, 0)], tile_size=(0.5, 0.5), gloss=1.4,
                    light_density=48)


def table(build: Builder, outline: Outline) -> None:
    """As the hall's, with rounder curves; the cloth is laid separately."""
    def ring(outwards: float, y: float) -> Array:
        return oval(outline.half_width + outwards, outline.half_depth + outwards, y,
                    outline.squareness, RING_SIDES)

    deck = ring(-0.03, TOP)[:-1]
    deck = deck[deck[:, 0] < CLOTH_LEFT]
    ends = deck[[0, -1]] * (0, 1, 1) + (CLOTH_LEFT, 0, 0)
    build.plate(_walnut(), np.vstack([ends[:1], deck, ends[1:], ends[:1]]))
    inlay = plain("8c6c30", 1.5)
    build.box(inlay, around(0.004, CLOTH_LEFT), (TOP, ON_TOP), around(0.6), sides="lrt")
    build.skin(inlay, [ring(-0.083, TOP), ring(-0.075, ON_TOP + 0.002)])
    build.skin(_walnut(), [ring(-0.075, ON_TOP + 0.002), ring(0.02, ON_TOP)])
    build.skin(oxblood(), [ring(outwards, TOP + rise) for outwards, rise in RAIL])
    build.skin(studded(), [ring(0.06, TOP - 0.125), ring(0.072, TOP - 0.025)])
    for x in around(outline.half_width * 0.55):
        build.lathe(wood(), PEDESTAL, (x, 0, 0), 8)


def _float(build: Builder) -> None:
    """The croupier's chips, in ranks."""
    random = stream("roulette_float")
    half = len(FLOAT) * 0.026
    build.box(black(), around(half + 0.01), (0, 0.012), around(0.062), sides="flrt")
    for column, value in enumerate(FLOAT):
        for z, fewest in (-0.027, 5), (0.027, 15):
            with build.at(column * 0.052 + 0.026 - half, 0.012, z, yaw=random.uniform(-30, 30),
                          scale=1.1):
                stack(build, value, int(random.integers(fewest, fewest + 6)))


def _limits_plate(least: str, most: str) -> Array:
    width, height = 120, 56
    _, y = grid(width, height)
    pen = Pen(width, height).frame(3, 3, width - 3, height - 3, 3, 1.5)
    pen.text(12, 18, least, 14, anchor="lm").text(width - 12, 18, "10", 18, anchor="rm")
    pen.text(12, 38, most, 14, anchor="lm").text(width - 12, 38, "5000", 18, anchor="rm")
    return mix(ramp(0.74 - 0.2 * y / height, GOLD, 12), "241408", pen.mask)


@cache
def _limits() -> Material:
    return Material("roulette_limits", [_limits_plate("МИН", "МАКС")],
                    [_limits_plate("MIN", "MAX")], has_lettering=True, gloss=1)


def _dolly(build: Builder) -> None:
    build.lathe(brass(), [(0.022, 0), (0.022, 0.007), (0.016, 0.011)], sides=12)
    build.lathe(plain("98b8c4", 4), [(0.015, 0.011), (0.016, 0.05)], sides=12)
    build.lathe(brass(), [(0.019, 0.05), (0.019, 0.055), (0.005, 0.06), (0.004, 0.07)], sides=12)
    build.plate(brass(), circle(0.019, 0.05, 12))
    build.ball(chrome(), (0, 0.077, 0), 0.01, 8)


def equip(scene: SetBuilder) -> None:
    """The float, the display, the limits, the dolly and what a guest has left."""
    build = scene.furniture
    with build.at(0.12, TOP, 0.47):
        _float(build)
    screen = Material("roulette_display", [flat(332, 62, "000000")], glow=1.3, is_screen=True,
                      has_lettering=True)
    with build.at(*DISPLAY):
        display_stand(build, screen)
    with build.at(-0.42, ON_TOP, -0.5, yaw=-10, pitch=52):
        build.box(brass(), around(0.075), (0, 0.07), (0, 0.006), front=_limits())
    with build.at(-0.84, TOP, -0.46):
        ashtray(build)
    with build.at(-1.04, TOP, -0.37):
        fine_tumbler(build)
    _dolly(scene.prop("dolly"))
    scene.spot("dolly", (-0.17, TOP, 0.3))
