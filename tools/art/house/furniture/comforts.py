"""What a pub gathers over the years: a fire, clocks, a television, fish and a cat."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.joinery import CEILING, frieze
from art.house.furniture.seating import cushion
from art.house.textures import glimpses
from art.house.textures.carpets import rug_weave
from art.house.textures.common import (
    TEAL, black, brass, chrome, dark_wood, edge_distance, panel, plain, wainscot, wood)
from art.house.textures.draws import veneer
from art.paint.compose import flat, mix
from art.paint.fields import grid, mirror4
from art.paint.noise import noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen
from art.paint.relief import relief

CAT_FRAME_MS = 260


def _disc(build: Builder, picture: Material, rim: Material, radius: float, depth: float) -> None:
    """A round thing facing the front."""
    with build.at(pitch=-90):
        build.plate(picture, circle(radius, depth, 28))
        build.lathe(rim, [(radius * 1.16, 0), (radius * 1.1, depth + 0.012), (radius, depth)],
                    sides=28)


@cache
def _stove_tiles() -> Material:
    flower = Pen(32, 32).leaf(16, 16, 0.785, 13, 3).leaf(16, 16, 0, 10, 2).leaf(16, 16, 1.57, 10, 2)
    pattern = mirror4(flower.mask)
    height = np.minimum(edge_distance(32, 32), 3) + 2 * pattern
    value = np.tile(0.42 + 0.25 * relief(height) + 0.16 * pattern, (2, 2))
    glaze = 0.03 * noise(stream("stove_tiles"), 64, 64, 14)
    return Material("stove_tiles", [ramp(value + glaze, TEAL)], tile_size=(0.4, 0.4), gloss=2.5)


@furniture
def fireplace(build: Builder) -> None:
    """A tiled hearth with a carved mantel and a chimney breast."""
    for x in around(0.55):
        build.box(_stove_tiles(), around(0.2, x), (0, 0.8), (-0.4, 0), sides="flr")
    build.box(_stove_tiles(), around(0.75), (0.8, 1), (-0.4, 0), sides="flru")
    build.face(glimpses.fire(), around(0.35), (0.06, 0.8), -0.2)
    build.box(wood(), around(0.77), (1, 1.22), (-0.42, 0), sides="lr")
    frieze(build, around(0.77), 1, -0.42)
    build.box(wood(), around(0.85), (1.22, 1.28), (-0.5, 0), sides="flrtu")
    build.box(_stove_tiles(), around(0.6), (1.28, CEILING), (-0.26, 0), sides="flr")
    build.box(plain("383430", 1), around(0.85), (0, 0.06), (-0.72, 0))
    build.tube(brass(), points([-0.8, -0.75, 0.75, 0.8], 0.17, [-0.4, -0.68, -0.68, -0.4]), 0.014)
    for x in np.linspace(-0.3, 0.3, 7):
        build.tube(black(), [(x, 0.06, -0.38), (x, 0.26, -0.4)], 0.008, 3)
    build.light((0, 0.42, -0.5), "ff8838", 2.2, 4.5, aim=(0, 0, -1), cone=(89, 50), softness=0.15)
    build.light((0, 0.4, -0.32), "ff8838", 0.4, 1)
    build.solid(around(0.85), (-0.7, 0))


@furniture
def long_clock(build: Builder) -> None:
    """A grandfather clock, against a wall."""
    build.box(wood(), around(0.27), (0, 0.5), (-0.36, 0), front=panel())
    build.box(veneer(), around(0.2), (0.5, 1.62), (-0.31, 0), sides="flr")
    build.face(glimpses.pendulum(), around(0.14), (0.6, 1.54), -0.314)
    build.box(veneer(), around(0.26), (1.62, 2.12), (-0.35, 0), sides="flru")
    for y in 1.6, 2.1:
        build.box(dark_wood(), around(0.285), (y, y + 0.035), (-0.39, 0), sides="flrtu")
    column = [(0.02, 1.635), (0.01, 1.67), (0.016, 1.75), (0.01, 2.06), (0.02, 2.1)]
    for x in around(0.24):
        build.lathe(brass(), column, (x, 0, -0.368), 6)
    with build.at(0, 1.87, -0.35):
        _disc(build, glimpses.clock_dial(), brass(), 0.18, 0.006)
    with build.at(z=-0.2, yaw=90):
        build.prism(wood(), [(-0.31, 2.12), (-0.31, 2.17), (0, 2.3), (0.31, 2.17), (0.31, 2.12)],
                    around(0.2))
    build.ball(brass(), (0, 2.33, -0.36), 0.035)
    build.solid(around(0.27), (-0.36, 0))


@furniture
def wall_clock(build: Builder) -> None:
    """A station clock."""
    _disc(build, glimpses.clock_dial(), dark_wood(), 0.19, 0.06)


@furniture
def dartboard(build: Builder) -> None:
    """With two darts left in it."""
    _disc(build, glimpses.dart_face(), black(), 0.22, 0.04)


@furniture
def sideboard(build: Builder, width: float) -> None:
    """A cupboard 0.8 m high against a wall."""
    for left in np.linspace(-width / 2, width / 2, 4)[:-1]:
        build.face(panel(), (left, left + width / 3), (0.06, 0.76), -0.48)
        build.ball(brass(), (left + width / 3 - 0.05, 0.5, -0.49), 0.014, 4)
    build.box(wainscot(), around(width / 2), (0, 0.76), (-0.475, 0), sides="flr")
    build.box(wood(), around(width / 2 + 0.03), (0.76, 0.8), (-0.52, 0))
    build.solid(around(width / 2), (-0.5, 0))


@furniture
def television(build: Builder) -> None:
    """A veneered set with rabbit ears, showing the football."""
    build.box(wood(), around(0.33), (0, 0.46), around(0.2), front=black())
    build.face(glimpses.football(), (-0.3, 0.19), (0.045, 0.42), -0.204)
    build.face(plain("686458"), (0.21, 0.31), (0.045, 0.42), -0.204)
    for y in 0.27, 0.36:
        build.ball(black(), (0.26, y, -0.205), 0.024, 4)
    build.deck(plain("b8b098"), around(0.16), around(0.16), 0.464)
    build.tube(chrome(), [(-0.22, 0.85, 0), (0, 0.47, 0), (0.28, 0.8, 0.05)], 0.004, 3)
    build.light((0, 0.25, -0.45), "90e0c0", 0.6, 3, aim=(0, -0.2, -1), cone=(89, 50))


@furniture
def aquarium(build: Builder) -> None:
    """A lit tank, to stand on a sideboard."""
    across, along = around(0.55), around(0.18)
    build.box(glimpses.fish_tank(), across, (0.04, 0.55), along, sides="f")
    for x in across:
        build.quad(glimpses.fish_tank(),
                   points(x, [0.04, 0.04, 0.55, 0.55], [*along, *along[::-1]]), (0, 0, 0.33, 1))
        for z in along:
            build.tube(brass(), [(x, 0, z), (x, 0.55, z)], 0.01)
    for band in (0, 0.04), (0.55, 0.61):
        build.box(wood(), around(0.565), band, around(0.195))
    build.box(brass(), around(0.57), (0.54, 0.555), around(0.2), sides="flr")
    build.box(wood(), around(0.5), (0.61, 0.63), around(0.14))
    build.ball(brass(), (0, 0.645, -0.08), 0.018)
    build.lathe(plain("c89828", 1), [(0.035, 0), (0.035, 0.07), (0, 0.07)], (-0.36, 0.63, 0), 8)
    build.light((-0.7, 1, -0.5), "ffd0a0", 1, 2, softness=0.25)
    # Wider than the tank, whose picture does not bear a closer look.
    build.solid(across, along, 0.28)
    build.light((0, 0.35, -0.5), "50e0d0", 1, 3.5, softness=0.25)


@cache
def _dial_plate() -> Material:
    x, y = grid(32, 48)
    radius, angle = np.hypot(x - 19, y - 29), np.arctan2(y - 29, x - 19)
    picture = mix(flat(32, 48, "606870"), "b8bcc0", radius < 10)
    holes = (abs(radius - 7) < 1.6) & (np.cos(angle * 10) > 0)
    picture = mix(picture, "101014", holes | (abs(x - 22) < 4) & (abs(y - 5) < 0.8))
    return Material("dial_plate", [mix(picture, "c0b898", (abs(x - 19) < 9) & (abs(y - 12) < 3))],
                    gloss=1.5)


@furniture
def payphone(build: Builder) -> None:
    """A grey coin telephone."""
    build.box(plain("606870", 1.5), around(0.13), around(0.19), (-0.13, 0), front=_dial_plate(),
              sides="flrtu")
    build.tube(black(), [(-0.1, 0.13, -0.14), (-0.1, 0.1, -0.18), (-0.1, -0.06, -0.18),
                         (-0.1, -0.09, -0.14)], [0.032, 0.016, 0.016, 0.032], 5)
    build.tube(chrome(), [(-0.1, -0.1, -0.16), (-0.09, -0.4, -0.14), (-0.02, -0.42, -0.1),
                          (0, -0.19, -0.07)], 0.006, 3)


@furniture
def extinguisher(build: Builder) -> None:
    """Last inspected some time ago."""
    build.lathe(plain("a81818", 2.5), [(0.08, 0), (0.08, 0.42), (0.05, 0.49), (0.02, 0.51)],
                sides=8)
    build.lathe(plain("c0b898"), [(0.084, 0.18), (0.084, 0.32)], sides=8)
    build.tube(black(), [(-0.06, 0.58, 0), (0, 0.53, 0), (0.1, 0.5, 0), (0.12, 0.2, 0)],
               [0.008, 0.016, 0.01, 0.026])
    build.solid(radius=0.09)


@furniture
def bucket(build: Builder) -> None:
    """For the leak, or for tickets that lost."""
    zinc = plain("787c80", 2)
    build.lathe(zinc, [(0.1, 0), (0.145, 0.28), (0.135, 0.28), (0.12, 0.18)])
    build.plate(plain("101820", 4), circle(0.123, 0.19, 10))
    arc = np.linspace(0, np.pi, 6)
    build.tube(zinc, points(0.15 * np.cos(arc), 0.27 - 0.1 * np.sin(arc), -0.16 * np.sin(arc)),
               0.004, 3)
    build.solid(radius=0.14)


@furniture
def cat(build: Builder) -> None:
    """The house cat, asleep on its cushion."""
    cushion(build, rug_weave("blue"), around(0.2), (0, 0.06), around(0.18))
    build.sprite("cat", (0, 0.05, 0), 0.21, CAT_FRAME_MS)
