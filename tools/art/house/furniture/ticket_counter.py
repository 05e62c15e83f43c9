"""The kiosk where scratch tickets are sold, placed by the middle of its counter."""
from functools import cache

import numpy as np

from art.house.builder import DOWN, Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.joinery import SKIRTING, frieze
from art.house.furniture.machines import BULB_STRIP, bulb_strip
from art.house.textures.cabinets import ticket_marquee
from art.house.textures.common import (
    black, brass, dark_wood, glowing, panel, plain, velvet, wainscot, wood)
from art.house.textures.paper import ticket_shape, tickets
from art.house.textures.surfaces import shell_materials
from art.paint.fields import resize
from art.paint.noise import grain, stream
from art.paint.palette import WOOD, ramp
from art.scratch import desk

HALF = 1.6
TOP = 1.0  # The plan's `seat scratch` looks straight down on the mat from 0.55 m above this.
FRONT, BACK, WALL = -0.44, 0.3, 1.5
CANOPY = 2.2
# Where the mat lies so that the seated camera finds it just where the scratch scene draws it.
MAT_X, MAT_Z = (-0.429, 0.226), (-0.299, 0.161)
SHOW_ORDER = (0, 4, 1, 5, 2, 6, 3)  # Wide tickets and tall ones in turn.


@cache
def _counter_top() -> Material:
    """Finer than other wood, because the camera comes down to it."""
    value = 0.46 + grain(stream("counter_top"), 256, 256).T
    return Material("counter_top", [ramp(value, WOOD, 32)], tile_size=(0.8, 0.8), gloss=0.8,
                    light_density=32)


@cache
def _mat() -> Material:
    return Material("mat", [resize(desk.mat(), *(side // 2 for side in desk.MAT_SIZE))],
                    light_density=32)


def _ticket(build: Builder, kind: int, height: float) -> None:
    region, aspect = ticket_shape(kind)
    build.face(tickets(), around(height * aspect / 2), (0, height), 0, region)


def _counter(build: Builder) -> None:
    build.box(wainscot(), around(HALF), (0, TOP - 0.05), (FRONT + 0.1, BACK - 0.04), sides="fb")
    build.box(wainscot(), around(HALF), (0, TOP + 0.05), (BACK, WALL), sides="lr")
    build.box(panel(), around(HALF), (0, TOP - 0.05), (FRONT + 0.1, BACK), sides="lr")
    build.box(wood(), around(HALF + 0.06), (TOP - 0.05, TOP), (FRONT, BACK), sides="fblr")
    build.deck(_counter_top(), around(HALF + 0.06), (FRONT, BACK), TOP)
    build.deck(_mat(), MAT_X, MAT_Z, TOP + 0.004)
    build.tube(brass(), [(-HALF - 0.06, TOP - 0.02, FRONT), (HALF + 0.06, TOP - 0.02, FRONT)],
               0.014)
    with build.at(z=FRONT + 0.13):
        build.mould(dark_wood(), SKIRTING, around(HALF))
    build.box(brass(), around(1.12), (0.42, 0.82), (FRONT + 0.08, FRONT + 0.1))
    build.face(glowing("581018", 0.8), around(1.1), (0.44, 0.8), FRONT + 0.076)
    for place, kind in enumerate(SHOW_ORDER):
        with build.at((place - 3) * 0.3, 0.485, FRONT + 0.072):
            _ticket(build, kind, 0.27)
    for x in -0.7, 0.7:
        build.light((x, 0.75, FRONT - 0.35), "ffd8a8", 0.45, 2)
    build.solid(around(HALF), (FRONT + 0.06, WALL), 0.06)


def _canopy(build: Builder) -> None:
    post = [(0.07, 0), (0.07, 0.1), (0.035, 0.16), (0.055, 0.36), (0.032, 1.02), (0.06, 1.1),
            (0.06, CANOPY - TOP)]
    for x in around(HALF - 0.06):
        build.lathe(wood(), post, (x, TOP, FRONT + 0.14), 8)
    reach, top = HALF + 0.08, CANOPY + 0.6
    build.box(wood(), around(reach), (CANOPY, top), (FRONT, WALL), sides="flr")
    build.deck(shell_materials()["soffit"], around(reach), (FRONT, WALL), CANOPY)
    build.face(ticket_marquee(), around(HALF), (CANOPY + BULB_STRIP, top - BULB_STRIP),
               FRONT - 0.004)
    for y in CANOPY, top - BULB_STRIP:
        with build.at(0, y, FRONT - 0.004):
            bulb_strip(build, reach)
        for side in -1, 1:
            with build.at(side * (reach + 0.004), y, (FRONT + WALL) / 2, yaw=side * 90):
                bulb_strip(build, (WALL - FRONT) / 2)
    for side in -1, 1:
        with build.at(side * (reach + 0.004), 0, (FRONT + WALL) / 2, yaw=side * 90):
            frieze(build, around((WALL - FRONT) / 2), CANOPY + 0.19, 0)
    for x in -1, 0, 1:
        build.lathe(glowing("ffe0a8", 5), [(0, -0.05), (0.05, -0.035), (0.07, 0)],
                    (x, CANOPY, -0.1), 8)
        build.light((x, CANOPY - 0.12, -0.1), "ffe4b8", 1.7, 4, aim=DOWN, cone=(80, 30))
    build.light((0, 2.55, FRONT - 0.6), "ff9060", 1.6, 5, softness=0.3)


def _display(build: Builder) -> None:
    """Strips of tickets hung on the wall behind the clerk."""
    random = stream("ticket_display")
    with build.at(z=WALL):
        for x in around(1.48):
            build.light((x, 1.9, -0.6), "ffd0a0", 0.4, 2)
        build.box(dark_wood(), around(1.2), (1.13, 1.92), (-0.09, 0), front=velvet())
        for strip in range(11):
            for row in range(int(random.integers(3, 5))):
                with build.at((strip - 5) * 0.208, 1.7 - row * 0.183, -0.095):
                    _ticket(build, (SHOW_ORDER + SHOW_ORDER[1:])[strip], 0.18)
        build.tube(brass(), [(-1.2, 1.895, -0.11), (1.2, 1.895, -0.11)], 0.01)
        build.light((0, 1.8, -0.8), "ffc8a8", 0.7, 2.5, softness=0.25)


@furniture
def ticket_counter(build: Builder) -> None:
    """The counter with its mat, a canopy ringed with bulbs, and the stock on show."""
    _counter(build)
    _canopy(build)
    _display(build)


@furniture
def ticket_stand(build: Builder) -> None:
    """A stepped rack of tickets for a counter."""
    for row in range(2):
        with build.at(0, row * 0.09, row * 0.08):
            build.box(dark_wood(), around(0.2), (-row * 0.09, 0.025), (-0.03, 0.05), sides="fblrt")
            for column in range(3):
                with build.at((column - 1) * 0.125, 0.025, pitch=14):
                    _ticket(build, SHOW_ORDER[row * 3 + column], 0.12)


@furniture
def abacus(build: Builder) -> None:
    """What the clerk trusts more than the till."""
    random = stream("abacus")
    for x in around(0.1):
        build.box(wood(), around(0.008, x), (0, 0.03), around(0.15), sides="lrt")
    for z in around(0.15):
        build.box(wood(), around(0.108), (0, 0.03), around(0.008, z), sides="fbt")
    for row, z in enumerate(np.linspace(-0.115, 0.115, 7)):
        split = random.uniform(-0.07, 0.02)
        for left, right in (-0.09, split), (split + 0.06, 0.09):
            build.tube(black() if row == 3 else plain("c09050", 1),
                       [(left, 0.018, z), (right, 0.018, z)], 0.011)


@furniture
def desk_bell(build: Builder) -> None:
    """For when the clerk has stepped out."""
    build.lathe(black(), [(0.05, 0), (0.048, 0.012)], sides=8)
    build.lathe(brass(), [(0.046, 0.012), (0.038, 0.04), (0.005, 0.056), (0.008, 0.074),
                          (0, 0.076)], sides=8)
