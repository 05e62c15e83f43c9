"""The kiosk where scratch tickets are sold, placed by the middle of its counter."""
from functools import cache

import numpy as np

from art.house.builder import DOWN, WHOLE, Builder, Region, around, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.joinery import SKIRTING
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
CANOPY, CANOPY_TOP = 2.2, 2.8
NAME_ONLY = (0.145, 0, 0.855, 1)  # The marquee without its emblems, for the short sides.
# Where the mat lies so that the seated camera finds it just where the scratch scene draws it.
MAT_X, MAT_Z = (-0.429, 0.226), (-0.299, 0.161)
SHOW_ORDER = (0, 4, 1, 5, 2, 6, 3)  # Wide tickets and tall ones in turn.


@cache
def _counter_top() -> Material:
    """Finer than other wood, because the camera comes down to it."""
    value = 0.43 + 1.3 * grain(stream("counter_top"), 256, 256).T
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


def _fascia(build: Builder, half: float, region: Region) -> None:
    build.face(ticket_marquee(), around(half), (CANOPY + BULB_STRIP, CANOPY_TOP - BULB_STRIP), 0,
               region)
    for y in CANOPY, CANOPY_TOP - BULB_STRIP:
        with build.at(y=y):
            bulb_strip(build, half)


def _grille(build: Builder) -> None:
    """Brass bars on the clerk's edge of the counter, which sweep up into an arch over the hatch."""
    hatch, shoulder, z = 0.86, 1.72, BACK - 0.03
    turn = np.linspace(0, np.pi, 15)
    arch = points(hatch * np.cos(turn), shoulder + 0.42 * np.sin(turn), z)
    build.tube(brass(), np.vstack([(hatch, TOP, z), arch, (-hatch, TOP, z)]), 0.014, 5)
    for x, y, _ in arch[1:-1]:
        build.tube(brass(), [(x, y, z), (x, CANOPY, z)], 0.005)
    for side in -1, 1:
        for x in side * np.linspace(hatch, HALF, 6)[1:]:
            build.tube(brass(), [(x, TOP, z), (x, CANOPY, z)], 0.005)
        for y in TOP + 0.08, shoulder:
            build.tube(brass(), [(side * hatch, y, z), (side * HALF, y, z)], 0.008)
        build.ball(brass(), (side * hatch, shoulder, z), 0.03)


def _canopy(build: Builder) -> None:
    post = [(0.07, 0), (0.07, 0.1), (0.035, 0.16), (0.055, 0.36), (0.032, 1.02), (0.06, 1.1),
            (0.06, CANOPY - TOP)]
    for x in around(HALF - 0.06):
        build.lathe(wood(), post, (x, TOP, FRONT + 0.14), 8)
    reach = HALF + 0.08
    build.box(wood(), around(reach), (CANOPY, CANOPY_TOP), (FRONT, WALL), sides="flr")
    build.deck(shell_materials()["soffit"], around(reach), (FRONT, WALL), CANOPY)
    with build.at(z=FRONT - 0.004):
        _fascia(build, reach, WHOLE)
    for side in -1, 1:
        with build.at(side * (reach + 0.004), 0, (FRONT + WALL) / 2, yaw=-side * 90):
            _fascia(build, (WALL - FRONT) / 2, NAME_ONLY)
    for x in -1, 0, 1:
        build.lathe(glowing("ffe0a8", 5), [(0, -0.05), (0.05, -0.035), (0.07, 0)],
                    (x, CANOPY, -0.1), 8)
        build.light((x, CANOPY - 0.12, -0.1), "ffe4b8", 0.7 if x == 0 else 1, 4, aim=DOWN,
                    cone=(80, 30))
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
    _grille(build)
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
        build.tube(brass(), [(-0.1, 0.018, z), (0.1, 0.018, z)], 0.002, 3)
        counted = int(random.integers(1, 6))
        for start, beads in (-0.09, counted), (counted * 0.02 - 0.03, 6 - counted):
            joints = np.arange(2 * beads + 1)
            build.tube(black() if row == 3 else plain("987040", 1),
                       points(start + joints * 0.01, 0.018, z), 0.005 + joints % 2 * 0.009)


@furniture
def desk_bell(build: Builder) -> None:
    """For when the clerk has stepped out."""
    build.lathe(black(), [(0.05, 0), (0.048, 0.012)], sides=12)
    build.lathe(brass(), [(0.046, 0.012), (0.042, 0.032), (0.026, 0.05), (0.004, 0.056),
                          (0.004, 0.068), (0.009, 0.072), (0, 0.076)], sides=12)
