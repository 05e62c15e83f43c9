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
from art.house.textures.common import brass, dark_wood, glowing, plain, wood
from art.house.textures.glimpses import rainy_glass
from art.house.textures.stairwell import (
    DADO_FOOT, DADO_TOP, DISTEMPER_TILE, ceiling_boards, coffee_tin, dado, distemper, fanlight,
    floor_numeral, fuse_box_door, quarry_tiles, scrawl_paint, step_stone)

RISE, GOING = 0.16, 0.3
HALF_LANDING, LANDING, TOP = 1.6, 3.2, 5.12
WELL_CEILING, PASSAGE_CEILING, HEADROOM = 5.7, 2.6, 2.3
# Walls stand just inside the cells' own.
WEST, EAST, SOUTH, NORTH, ATTIC_END = 0.02, 6.98, 0.02, 3.98, 8.98
PARTITION = (1.0, 1.12)
RAIL_LINE = 2.56
RAIL_HEIGHT = 0.92

Corner = tuple[float, float, float]  # x, the floor's height there, and z.


def _iron() -> Material:
    return plain("28302c", 1.5)


def _wall(build: Builder, feet: Sequence[Corner], ceiling: float | None = None) -> None:
    """Paint that follows the steps, and distemper up to a ceiling or else to head room."""
    for (x0, y0, z0), (x1, y1, z1) in zip(feet, feet[1:]):
        def strip(low: Span, high: Span) -> list[Corner]:
            return [(x0, low[0], z0), (x1, low[1], z1), (x1, high[1], z1), (x0, high[0], z0)]

        line = (y0 + DADO_TOP, y1 + DADO_TOP)
        start, end = (x0 + z0) / 2.6, (x1 + z1) / 2.6
        build.polygon(dado(), strip((y0 + DADO_FOOT, y1 + DADO_FOOT), line),
                      [(start, 0.999), (end, 0.999), (end, 0.001), (start, 0.001)])
        top = (ceiling, ceiling) if ceiling else (y0 + HEADROOM, y1 + HEADROOM)
        _distempered(build, strip(line, top))


def _distempered(build: Builder, corners: Sequence[Corner]) -> None:
    """An upright shape."""
    build.polygon(distemper(), corners,
                  [((x + z) / DISTEMPER_TILE, -y / DISTEMPER_TILE) for x, y, z in corners])


def _joist(build: Builder, x: float, ceiling: float, z: Span) -> None:
    build.box(dark_wood(), around(0.06, x), (ceiling - 0.13, ceiling + 0.04), z, sides="lru")


def _flight(build: Builder, width: float, count: int) -> None:
    """Steps that climb towards +z from the origin, with a rod to hold the carpet to each."""
    across = around(width / 2)
    for number in range(count):
        look = number * 2 % 3 / 6
        y, z = (number + 1) * RISE, number * GOING
        build.face(step_stone(), across, (y - RISE, y), z, (0, 0.5 + look, 1, 0.665 + look))
        build.deck(step_stone(), across, (z, z + GOING), y, (0, look, 1, look + 0.165))
        build.tube(brass(), points(around(width * 0.37), y - RISE + 0.012, z - 0.012), 0.013, 3)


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
        _distempered(build, [(2, 1.45, 0), (3.64, 2.325, 0), (2, LANDING, 0)])
        stringer = [(5, 1.5), (5, 1.8), (2.3, 3.24), (2, 3.24), (2, 3.08)]
        with build.at(yaw=90):
            build.prism(wood(), stringer, around(0.04))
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
    build.face(distemper(), (0, 1), (PASSAGE_CEILING, WELL_CEILING), NORTH)
    _distempered(build, [(WEST, LANDING, RAIL_LINE), (WEST, LANDING, NORTH),
                         (WEST, WELL_CEILING, NORTH), (WEST, WELL_CEILING, RAIL_LINE)])
    build.deck(ceiling_boards(), (2, EAST), (PARTITION[1], NORTH), WELL_CEILING)
    for x in 2.1, 3.05, 4, 4.95, 5.9, 6.85:
        _joist(build, x, WELL_CEILING, (PARTITION[1], NORTH))
    _wall(build, [(WEST, 0, NORTH), (WEST, 0, 4.9)], PASSAGE_CEILING)
    _wall(build, [(WEST, 0, 5.98), (0.98, 0, 5.98), (0.98, 0, NORTH)], PASSAGE_CEILING)
    build.box(wood(), (0.96, 1.06), (0, PASSAGE_CEILING), (NORTH - 0.03, 4.04), sides="fblr")


@furniture
def attic_flight(build: Builder) -> None:
    """The upper landing and all above it. The roof has a copy; see docs/rooftop.md."""
    inner, head = PARTITION[0], 2 + 12 * GOING
    build.deck(quarry_tiles(), (WEST, 2), (SOUTH, RAIL_LINE), LANDING)
    build.deck(ceiling_boards(), (WEST, 2), (SOUTH, NORTH), WELL_CEILING)
    _balustrade(build, (2.25, LANDING, RAIL_LINE), (WEST, LANDING, RAIL_LINE), 16)
    _wall(build, [(WEST, LANDING, RAIL_LINE), (WEST, LANDING, SOUTH), (2, LANDING, SOUTH)],
          WELL_CEILING)
    with build.at(2, LANDING, (SOUTH + inner) / 2, yaw=90):
        _flight(build, inner - SOUTH, 12)
    _wall(build, [(2, LANDING, SOUTH), (head, TOP, SOUTH), (ATTIC_END, TOP, SOUTH),
                  (ATTIC_END, TOP, 1.98)])
    _wall(build, [(2, LANDING, inner), (head, TOP, inner), (8.02, TOP, inner), (8.02, TOP, 1.98)])
    build.box(wood(), (1.97, 2.03), (LANDING, WELL_CEILING), around(0.075, 1.06),
              sides="fbl")
    _distempered(build, [(2, LANDING + HEADROOM, SOUTH), (2, LANDING + HEADROOM, inner),
                         (2, WELL_CEILING, inner), (2, WELL_CEILING, SOUTH)])
    build.quad(ceiling_boards(), [(2, LANDING + HEADROOM, SOUTH), (head, TOP + HEADROOM, SOUTH),
                                  (head, TOP + HEADROOM, inner), (2, LANDING + HEADROOM, inner)])
    for material, y in (quarry_tiles(), TOP), (ceiling_boards(), TOP + HEADROOM):
        build.deck(material, (head, ATTIC_END), (SOUTH, inner), y)
        build.deck(material, (8.02, ATTIC_END), (inner, 2), y)
    for x in 0.2, 1.15:
        _joist(build, x, WELL_CEILING, (SOUTH, NORTH))
    for x in np.arange(2.5, ATTIC_END, 0.8):
        _joist(build, x, HEADROOM + float(np.interp(x, (2, head), (LANDING, TOP))), (SOUTH, inner))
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
    build.light((0, -0.05, -0.34), colour, power, 3.6, softness=0.03)


@furniture
def stair_window(build: Builder) -> None:
    """A tall sash under a fanlight, placed by the middle of its deep sill."""
    frame = plain("a09c88", 1)
    for pane, region in ((-0.75, 0), (0, 0, 1, 1)), ((0, 0.75), (1, 0, 0, 1)):
        build.face(rainy_glass(), pane, (0, 2.1), -0.02, region)
    for x in -0.77, 0, 0.77:
        build.box(frame, around(0.04, x), (0, 2.1), (-0.08, 0), sides="flr")
    for y in 0, 0.75, 1.5, 2.08:
        build.box(frame, around(0.81), (y, y + 0.05), (-0.07, 0), sides="ftu")
    build.box(frame, around(0.9), (-0.06, 0), (-0.28, 0), sides="flrtu")
    build.face(fanlight(), around(0.77), (2.13, 2.9), -0.02)
    build.tube(frame, circle(0.78, sides=24)[:13, [0, 2, 1]] + (0, 2.12, -0.03), 0.04)
    build.light((0, 1.4, -0.3), "5088ff", 11, 5.5, aim=(0, -0.4, -1), cone=(88, 50), softness=0.12)
    build.light((0, 1.5, -0.8), "5088ff", 1.2, 3, softness=0.3)


@furniture
def floor_number(build: Builder, number: float) -> None:
    """On a wall, placed by its middle."""
    build.face(floor_numeral(int(number)), around(0.19), around(0.19), -0.01)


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
