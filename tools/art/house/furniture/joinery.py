"""Woodwork fixed to the building: panelling, cornices, beams, pillars and arches."""
from functools import cache

import numpy as np

from art.house.builder import Builder, Span, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.textures.common import brass, dark_wood, panel, wainscot, wood
from art.house.textures.surfaces import silk
from art.paint.compose import mix
from art.paint.fields import grid, mirror, step
from art.paint.noise import grain, stream
from art.paint.palette import GOLD, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

CEILING = 3.3
DADO = 1.05
BEAM_DEPTH = 0.17
COFFER = 1.5
SKIRTING = [(-0.06, 0), (-0.06, 0.13), (-0.03, 0.16)]
DADO_RAIL = [(-0.03, 1.02), (-0.08, 1.07), (-0.08, 1.1), (0, 1.13)]


@cache
def dentils() -> Material:
    """A band of teeth 0.19 m high."""
    x, y = grid(32, 24)
    teeth = ((x % 16 < 9) & (abs(y - 12) < 6)) * 3.0 + (y < 4) * 3
    value = 0.45 + grain(stream("dentils"), 24, 32).T + 0.35 * relief(teeth)
    return Material("dentils", [ramp(value, WOOD)], tile_size=(0.25, 0.19))


@cache
def _beads() -> Material:
    x, y = grid(16, 12)
    board = ramp(0.4 + grain(stream("beads"), 12, 16).T, WOOD)
    return Material("beads", [mix(board, "94702c", step(np.hypot(x - 8, y - 6), 5.5, 3))],
                    tile_size=(0.12, 0.1))


@cache
def _spandrel() -> Material:
    """Gilt palmettes and scrolls between two fillets."""
    pen = Pen(80, 40).scroll(42, 31, -0.25, 62, -1, 1.8, 0).leaf(60, 31, -0.3, 20, 3, -0.8)
    for angle, length in (-1.57, 24), (-1.15, 20), (-0.8, 15):
        pen.leaf(40, 32, angle, length, 2.4, 0.4 * (angle > -1.5))
    carving = mirror(pen.ellipse(80, 14, 3.5).rect(0, 1, 80, 3).rect(0, 37, 80, 39).mask)
    light = 0.3 * relief(carving * 2)
    board = ramp(0.36 + grain(stream("spandrel"), 40, 80).T + light, WOOD)
    return Material("spandrel", [mix(board, ramp(0.45 + light, GOLD), carving)],
                    tile_size=(0.44, 0.22), gloss=0.6)


def frieze(build: Builder, x: Span, bottom: float, z: float) -> None:
    """A carved band 0.22 m high."""
    with build.at(y=bottom):
        build.face(_spandrel(), x, (0, 0.22), z)


@furniture
def panelling(build: Builder, length: float) -> None:
    """Wainscot from its left end, as seen from the room."""
    build.face(wainscot(), (0, length), (0.16, DADO), -0.03)
    build.mould(wood(), SKIRTING, (0, length))
    build.mould(wood(), DADO_RAIL, (0, length))


def _cornice_run(build: Builder, length: float) -> None:
    run = around(length / 2)
    build.mould(wood(), [(0, 2.82), (-0.05, 2.85)], run, (-1, -1))
    build.face(dentils(), run, (2.85, 3.04), -0.05)
    build.mould(wood(), [(-0.05, 3.04), (-0.1, 3.06), (-0.2, 3.2), (-0.2, CEILING)], run, (-1, -1))


@furniture
def cornice(build: Builder, width: float, depth: float) -> None:
    """All round a room, from its south-west corner."""
    for side, (length, reach) in enumerate([(width, depth), (depth, width)] * 2):
        with build.at(width / 2, 0, depth / 2, yaw=side * 90), build.at(z=reach / 2):
            _cornice_run(build, length)


@furniture
def beam(build: Builder, length: float) -> None:
    """A moulded ceiling beam along +x."""
    with build.at(y=CEILING - BEAM_DEPTH):
        build.deck(wood(), (0, length), around(0.09), 0)
        for side in -1, 1:
            build.face(_beads(), (0, length), (0, 0.1), side * 0.09)
            build.mould(wood(), [(side * 0.09, 0.1), (side * 0.115, 0.11),
                                 (side * 0.15, BEAM_DEPTH)], (0, length))


@furniture
def coffer_beams(build: Builder, width: float, depth: float, first_x: float,
                 first_z: float) -> None:
    """Beams both ways from a room's south-west corner, on the joints of the ceiling's texture."""
    for z in np.arange(first_z, depth - 0.1, COFFER):
        with build.at(z=float(z)):
            beam(build, width)
    for x in np.arange(first_x, width - 0.1, COFFER):
        with build.at(float(x), 0.004, yaw=-90):
            beam(build, depth)


@furniture
def pillar(build: Builder) -> None:
    """A square column with silk in its faces."""
    build.box(panel(), around(0.25), (0.14, 1.04), around(0.25), sides="fblr")
    for half, height, material, sides in (
            (0.28, (0, 0.14), dark_wood(), "fblrt"), (0.28, (1.04, 1.11), wood(), "fblrt"),
            (0.2, (1.11, 2.85), wood(), "fblr"), (0.225, (2.76, 2.79), brass(), "fblru"),
            (0.25, (2.85, 3.04), dentils(), "fblru"), (0.3, (3.04, CEILING), wood(), "fblru")):
        build.box(material, around(half), height, around(half), sides=sides)
    for side in range(4):
        with build.at(yaw=side * 90):
            build.face(brass(), around(0.15), (1.19, 2.69), -0.204)
            build.face(silk(), around(0.135), (1.205, 2.675), -0.208)
    build.solid(around(0.26), around(0.26), 0.03)


def casing(build: Builder, half_width: float, height: float) -> None:
    """Pilasters and a carved head round an opening in the wall at z = 0."""
    for side in -1, 1:
        middle = side * (half_width + 0.07)
        build.box(wood(), around(0.08, middle), (0, height), (-0.09, 0), front=panel(), sides="flr")
        for band in (0, 0.2), (1.04, 1.12), (height - 0.1, height):
            build.box(dark_wood(), around(0.1, middle), band, (-0.115, 0), sides="flrtu")
    head = around(half_width + 0.17)
    build.box(wood(), head, (height, height + 0.22), (-0.1, 0), sides="lru")
    frieze(build, head, height, -0.1)
    build.box(wood(), around(half_width + 0.22), (height + 0.22, height + 0.27), (-0.16, 0),
              sides="flru")


def reveals(build: Builder, half_width: float) -> None:
    """Panels the sides of a passage from z = 0 to z = 1."""
    for side in -1, 1:
        with build.at(side * half_width, 0, 0.5 + side * 0.5, yaw=side * 90):
            panelling(build, 1)


@furniture
def archway(build: Builder, width: float) -> None:
    """Dresses a passage through a wall one cell thick, about its middle."""
    height, half = 2.6, width / 2
    with build.at(z=-0.5):
        reveals(build, half)
    curve = np.linspace(0, np.pi / 2, 6)
    for facing in 0, 180:
        with build.at(yaw=facing), build.at(z=-0.5):
            casing(build, half, height)
            for side in -1, 1:
                with build.at(side * half, height, -0.04, yaw=side * 90):
                    _bracket(build, [(-0.45 * (1 - np.cos(a)), -0.45 * (1 - np.sin(a)))
                                     for a in curve])


def _bracket(build: Builder, curve: list[tuple[float, float]]) -> None:
    build.mould(dark_wood(), curve, around(0.04))
    for start, end in zip(curve, curve[1:]):
        for x in around(0.04):
            build.cheek(wood(), [(0, 0), start, end], x)
