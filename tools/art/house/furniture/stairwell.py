"""The back stairs, which line their cells completely.

The two large pieces are measured from the well's south-west corner, and agree with the plan's
`steps`. One flight climbs east along the north wall, the next comes back west beside it, and the
attic flight climbs east again behind a partition.
"""
from collections.abc import Sequence

import numpy as np

from art.house.builder import Builder, Span, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.signs import half_height_of
from art.house.furniture.tableware import SMOKE_FRAME_MS
from art.house.textures.common import glowing, plain, wood
from art.house.textures.glimpses import rainy_glass
from art.house.textures.stairwell import (
    DADO_FOOT, DADO_TOP, coffee_tin, dado, fuse_box_door, quarry_tiles, scrawl_paint, step_stone,
    whitewash)

RISE, GOING = 0.16, 0.3
HALF_LANDING, LANDING, TOP = 1.6, 3.2, 5.12
WELL_CEILING, HEADROOM = 5.7, 2.3
# Walls stand just inside the cells' own.
WEST, EAST, SOUTH, NORTH, ATTIC_END = 0.02, 6.98, 0.02, 3.98, 8.98
PARTITION = (1.0, 1.12)
RAIL_LINE = 2.56
RAIL_HEIGHT = 0.92

Corner = tuple[float, float, float]  # x, the floor's height there, and z.


def _iron() -> Material:
    return plain("28302c", 1.5)


def _wall(build: Builder, feet: Sequence[Corner], ceiling: float | None = None) -> None:
    """Paint that follows the steps, and whitewash up to a ceiling or else to head room."""
    for (x0, y0, z0), (x1, y1, z1) in zip(feet, feet[1:]):
        def strip(low: Span, high: Span) -> list[Corner]:
            return [(x0, low[0], z0), (x1, low[1], z1), (x1, high[1], z1), (x0, high[0], z0)]

        line = (y0 + DADO_TOP, y1 + DADO_TOP)
        start, end = (x0 + z0) / 2.6, (x1 + z1) / 2.6
        build.polygon(dado(), strip((y0 + DADO_FOOT, y1 + DADO_FOOT), line),
                      [(start, 0.999), (end, 0.999), (end, 0.001), (start, 0.001)])
        top = (ceiling, ceiling) if ceiling else (y0 + HEADROOM, y1 + HEADROOM)
        _whitewashed(build, strip(line, top))


def _whitewashed(build: Builder, corners: Sequence[Corner]) -> None:
    """An upright shape."""
    build.polygon(whitewash(), corners, [((x + z) / 3.1, -y / 3.1) for x, y, z in corners])


def _flight(build: Builder, width: float, count: int) -> None:
    """Steps that climb towards +z from the origin."""
    across = around(width / 2)
    for number in range(count):
        look = number * 2 % 3 / 6
        y, z = (number + 1) * RISE, number * GOING
        build.face(step_stone(), across, (y - RISE, y), z, (0, 0.5 + look, 1, 0.665 + look))
        build.deck(step_stone(), across, (z, z + GOING), y, (0, look, 1, look + 0.165))


def _handrail(build: Builder, feet: Sequence[Corner]) -> None:
    build.tube(wood(), np.add(feet, (0, RAIL_HEIGHT, 0)), 0.03, 6)


def _balustrade(build: Builder, start: Corner, end: Corner, count: int) -> None:
    """Square bars, with a ring between every other pair."""
    _handrail(build, [start, end])
    for height in 0.2, RAIL_HEIGHT - 0.06:
        build.tube(_iron(), np.add([start, end], (0, height, 0)), 0.01)
    feet = np.linspace(start, end, count)
    for foot in feet:
        build.tube(_iron(), [foot - (0, 0.1, 0), foot + (0, RAIL_HEIGHT, 0)], 0.009)
    radius = abs(feet[1, 0] - feet[0, 0]) / 2
    for middle in (feet[:-1:2] + feet[1::2]) / 2:
        build.tube(_iron(), circle(radius, sides=8)[:, [0, 2, 1]] + middle + (0, 0.62, 0), 0.006, 3)


@furniture
def stair_flights(build: Builder) -> None:
    """The ground floor, the two wide flights and the half landing between them."""
    build.deck(quarry_tiles(), (0, 2), (RAIL_LINE, 4), 0.002)
    build.deck(quarry_tiles(), (5, EAST), (PARTITION[1], NORTH), HALF_LANDING)
    with build.at(2, 0, (RAIL_LINE + NORTH) / 2, yaw=90):
        _flight(build, NORTH - RAIL_LINE, 10)
    with build.at(5, HALF_LANDING, (PARTITION[1] + RAIL_LINE) / 2, yaw=270):
        _flight(build, RAIL_LINE - PARTITION[1], 10)
    # The spandrel carries the upper flight, and is cut off by it.
    _wall(build, [(WEST, 0, RAIL_LINE), (2, 0, RAIL_LINE)], LANDING)
    with build.at(z=RAIL_LINE):
        build.polygon(dado(),
                      [(2, -0.2, 0), (5, 1.4, 0), (5, 1.6, 0), (3.64, 2.325, 0), (2, 1.45, 0)],
                      [(0, 0.999), (1.15, 0.999), (1.15, 0.878), (0.63, 0.001), (0, 0.001)])
        _whitewashed(build, [(2, 1.45, 0), (3.64, 2.325, 0), (2, LANDING, 0)])
        stringer = [(5, 1.5), (5, 1.8), (2.3, 3.24), (2, 3.24), (2, 3.08)]
        with build.at(yaw=90):
            build.prism(plain("5c2a1c", 1), stringer, around(0.04))
    _balustrade(build, (4.95, HALF_LANDING + 0.17, RAIL_LINE), (2.25, LANDING, RAIL_LINE), 18)
    build.lathe(_iron(), [(0.04, 0), (0.028, 0.1), (0.028, 1.1), (0.05, 1.14), (0.05, 1.2),
                          (0, 1.24)], (5, HALF_LANDING, RAIL_LINE), 6)
    _handrail(build, [(1.8, 0.1, NORTH), (1.9, 0.1, NORTH - 0.08), (4.8, 1.65, NORTH - 0.08),
                      (4.9, 1.65, NORTH)])
    build.solid((0, 5), around(0.01, RAIL_LINE), 0.04)
    _wall(build, [(WEST, 0, RAIL_LINE), (WEST, 0, NORTH)], LANDING)
    _wall(build, [(1, 0, NORTH), (2, 0, NORTH), (5, HALF_LANDING, NORTH),
                  (EAST, HALF_LANDING, NORTH), (EAST, HALF_LANDING, PARTITION[1]),
                  (5, HALF_LANDING, PARTITION[1]), (2, LANDING, PARTITION[1])], WELL_CEILING)
    build.face(whitewash(), (0, 1), (2.6, WELL_CEILING), NORTH)
    _whitewashed(build, [(WEST, LANDING, RAIL_LINE), (WEST, LANDING, NORTH),
                         (WEST, WELL_CEILING, NORTH), (WEST, WELL_CEILING, RAIL_LINE)])
    build.deck(whitewash(), (2, EAST), (PARTITION[1], NORTH), WELL_CEILING)
    for z in NORTH, RAIL_LINE + 0.01:  # Closes the slits that the lining leaves by the passage.
        build.face(plain("38342e"), (0, WEST + 0.01), (0, 2.6), z)
    build.box(plain("5c2a1c", 1), (0.99, 1.06), (0, 2.6), (NORTH - 0.02, 4.01), sides="flr")


@furniture
def attic_flight(build: Builder) -> None:
    """The upper landing and all above it. The roof has a copy; see docs/rooftop.md."""
    inner, head = PARTITION[0], 2 + 12 * GOING
    build.deck(quarry_tiles(), (WEST, 2), (SOUTH, RAIL_LINE), LANDING)
    build.deck(whitewash(), (WEST, 2), (SOUTH, NORTH), WELL_CEILING)
    _balustrade(build, (2.25, LANDING, RAIL_LINE), (WEST, LANDING, RAIL_LINE), 16)
    _wall(build, [(WEST, LANDING, RAIL_LINE), (WEST, LANDING, SOUTH), (2, LANDING, SOUTH)],
          WELL_CEILING)
    with build.at(2, LANDING, (SOUTH + inner) / 2, yaw=90):
        _flight(build, inner - SOUTH, 12)
    _wall(build, [(2, LANDING, SOUTH), (head, TOP, SOUTH), (ATTIC_END, TOP, SOUTH),
                  (ATTIC_END, TOP, 1.98)])
    _wall(build, [(2, LANDING, inner), (head, TOP, inner), (8.02, TOP, inner), (8.02, TOP, 1.98)])
    build.box(plain("5c2a1c", 1), (1.97, 2.03), (LANDING, WELL_CEILING), around(0.075, 1.06),
              sides="fbl")
    _whitewashed(build, [(2, LANDING + HEADROOM, SOUTH), (2, LANDING + HEADROOM, inner),
                         (2, WELL_CEILING, inner), (2, WELL_CEILING, SOUTH)])
    build.quad(whitewash(), [(2, LANDING + HEADROOM, SOUTH), (head, TOP + HEADROOM, SOUTH),
                             (head, TOP + HEADROOM, inner), (2, LANDING + HEADROOM, inner)])
    for material, y in (quarry_tiles(), TOP), (whitewash(), TOP + HEADROOM):
        build.deck(material, (head, ATTIC_END), (SOUTH, inner), y)
        build.deck(material, (8.02, ATTIC_END), (inner, 2), y)
    _handrail(build, [(1.9, LANDING + 0.1, SOUTH), (2, LANDING + 0.1, 0.09),
                      (head - 0.2, TOP + 0.05, 0.09), (head - 0.1, TOP + 0.05, SOUTH)])
    build.solid((2, 7), around(0.01, 1.06), 0.05)


@furniture
def caged_bulb(build: Builder, colour: str, power: float) -> None:
    """On a wall, behind wires that keep it from being borrowed."""
    with build.at(pitch=-90):
        build.lathe(_iron(), [(0.085, 0), (0.085, 0.04), (0.03, 0.06)], sides=8)
        build.ball(glowing(colour, 7), (0, 0.12, 0), 0.045, 8)
        arc = np.linspace(0, np.pi, 7)
        wire = plain("181410")
        for yaw in 0, 60, 120:
            with build.at(yaw=yaw):
                build.tube(wire, points(0.08 * np.cos(arc), 0.04 + 0.18 * np.sin(arc) ** 0.6, 0),
                           0.003, 3)
    build.light((0, -0.05, -0.34), colour, power, 6, softness=0.06)


@furniture
def stair_window(build: Builder) -> None:
    """A tall sash with a deep sill, placed by the middle of that sill."""
    frame = plain("a09c88", 1)
    for pane, region in ((-0.75, 0), (0, 0, 1, 1)), ((0, 0.75), (1, 0, 0, 1)):
        build.face(rainy_glass(), pane, (0, 2.1), -0.02, region)
    for x in -0.77, 0, 0.77:
        build.box(frame, around(0.04, x), (0, 2.1), (-0.08, 0), sides="flr")
    for y in 0, 0.75, 1.5, 2.08:
        build.box(frame, around(0.81), (y, y + 0.05), (-0.07, 0), sides="ftu")
    build.box(frame, around(0.9), (-0.06, 0), (-0.28, 0), sides="flrtu")
    build.light((0, 1.2, -0.45), "6090ff", 5, 7, aim=(0, -0.5, -1), cone=(88, 40), softness=0.3)


@furniture
def butt_tin(build: Builder) -> None:
    """A coffee tin full of cigarette ends, one of them not quite out."""
    build.lathe(coffee_tin(), [(0.055, 0), (0.055, 0.11)], sides=10)
    build.plate(plain("484440"), circle(0.054, 0.095, 10))
    for number in range(7):
        with build.at(y=0.09, yaw=number * 137, pitch=15 + number * 6):
            build.tube(plain("b87838" if number % 3 else "d8d0c0"),
                       [(0, 0, 0.02), (0, 0.05, 0.025)], 0.005, 3)
    build.sprite("smoke", (0, 0.12, 0), 0.6, SMOKE_FRAME_MS, is_translucent=True)


@furniture
def scrawl(build: Builder, key: str, width: float, tilt: float) -> None:
    """Writing on a wall, placed by its middle."""
    with build.at(roll=tilt):
        build.face(scrawl_paint(key), around(width / 2),
                   around(half_height_of(scrawl_paint(key), width)), -0.006)


@furniture
def fuse_box(build: Builder, conduit: float) -> None:
    """Placed by its middle, with so much cable running up the wall."""
    build.box(plain("585448"), around(0.28), around(0.38), (-0.1, 0), front=fuse_box_door(),
              sides="flrtu")
    for x in -0.12, -0.05, 0.15:
        build.tube(plain("181410"), [(x, 0.38, -0.02), (x + 0.02, 0.38 + conduit / 2, -0.03),
                                     (x, 0.38 + conduit, -0.02)], 0.011)


@furniture
def riser_pipe(build: Builder, height: float) -> None:
    """A heating pipe that goes straight up, with its collars."""
    build.tube(plain("8c8468", 1), [(0, 0, 0), (0, height, 0)], 0.03, 6)
    for y in np.arange(0.6, height, 1.4):
        build.lathe(plain("605848", 1.5), [(0.03, y), (0.045, y + 0.01), (0.045, y + 0.07),
                                           (0.03, y + 0.08)], sides=6)
