"""The bingo table with its cage, monitor, prize ladder and board. Its set has the same parts."""
import numpy as np

from art.draws.lights import BINGO_BALLS
from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.furniture.dice import rounded_ring
from art.house.furniture.draws import ball_trap, evenly, lit_board, loose_balls, rails
from art.house.furniture.tables import TOP
from art.house.textures.cabinets import game_marquee
from art.house.textures.common import brass, chrome, dark_wood, plain, wood
from art.house.textures.draws import (bingo_board, card_ledge, idle_card, idle_ladder,
                                      idle_monitor, plush, tuning_panel, valance, veneer)
from art.paint.noise import stream
from art.paint.pen import spline

WALL = 1.5
CARD_FOOT, CARD_SIZE, CARD_SLOPE = (0, 0.85, -0.26), (0.212, 0.225), 36
CARD_PITCH = 0.222
SHELF = 0.88  # The top of the caller's dais.
CAGE, CAGE_RADIUS = (0.33, 1.115, 0.42), 0.155
BALL_RADIUS = 0.019
BOARD_X, BOARD_Y = (-0.93, 0.58), (1.235, 1.645)


def ball_track() -> Array:
    """From under the cage, forwards and along the front of the dais."""
    x, y, z = CAGE
    return evenly(spline([(x, y - CAGE_RADIUS - 0.02, z), (x + 0.1, 0.937, z - 0.05),
                          (x + 0.13, 0.934, z - 0.16), (x + 0.02, 0.93, 0.2),
                          (0.1, 0.926, 0.2), (-0.36, 0.918, 0.2)]))


def _table(build: Builder) -> None:
    across, along = around(0.95), (-0.32, 0.58)
    build.deck(plush(), across, along, TOP)
    with build.at(y=TOP):
        build.box(valance(), across, (-0.24, 0), along, sides="fblr")
    for x in around(0.86):
        for z in -0.24, 0.5:
            build.lathe(wood(), [(0.02, 0), (0.04, 0.4), (0.025, 0.48), (0.04, 0.56)], (x, 0, z), 5)
    build.box(dark_wood(), (-0.92, 0.66), (TOP, SHELF), (0.16, 0.56), sides="fblr")
    build.deck(plush(), (-0.92, 0.66), (0.16, 0.56), SHELF)
    build.tube(brass(), [(-0.92, SHELF, 0.16), (0.66, SHELF, 0.16)], 0.005)


def _card_ledge(build: Builder) -> None:
    half = 2 * CARD_PITCH + 0.012
    with build.at(*CARD_FOOT):
        foot = TOP - CARD_FOOT[1]
        build.prism(dark_wood(), [(0, foot), (0, -0.03), (0.18, 0.1), (0.18, foot)],
                    around(half - 0.02))
        with build.at(pitch=-CARD_SLOPE):
            build.box(wood(), around(half), (-0.02, -0.004), (-0.02, CARD_SIZE[1] + 0.012),
                      sides="fblr")
            build.deck(card_ledge(), around(half), (-0.02, CARD_SIZE[1] + 0.012), -0.004)
            build.box(brass(), around(half), (-0.004, 0.006), (-0.012, -0.003))


def _monitor(build: Builder, picture: Material) -> None:
    with build.at(-0.19, SHELF, 0.44, yaw=-6):
        for x in around(0.16):
            build.lathe(brass(), [(0.008, 0), (0.016, 0.05)], (x, 0, -0.09), 6)
        build.box(veneer(), around(0.22), (0.05, 0.335), around(0.12))
        build.face(picture, (-0.19, 0.125), (0.066, 0.314), -0.124)
        build.face(tuning_panel(), (0.14, 0.208), (0.066, 0.314), -0.124)
        with build.at(-0.0325, 0.19, -0.126, pitch=90):
            build.tube(plain("b8ac90", 2), rounded_ring(0.159, 0.125, 0.028, 0, 3), 0.009, 5)
        for y in 0.225, 0.28:
            with build.at(0.174, y, -0.124, pitch=-90):
                build.lathe(chrome(), [(0.017, 0), (0.014, 0.014), (0, 0.016)], sides=8)


def _ladder(build: Builder, picture: Material) -> None:
    with build.at(-0.7, SHELF, 0.33, yaw=-16):
        build.box(dark_wood(), around(0.2), (0, 0.385), (0, 0.06))
        build.face(picture, around(0.18), (0.02, 0.365), -0.004)
        for x in around(0.2):
            build.lathe(brass(), [(0.02, 0), (0.008, 0.02), (0.008, 0.385), (0.017, 0.405),
                                  (0, 0.43)], (x, 0, 0), 6)


def stand(build: Builder, board: Material, monitor: Material, ladder: Material) -> None:
    """All that does not move."""
    _table(build)
    _card_ledge(build)
    _monitor(build, monitor)
    _ladder(build, ladder)
    x, y, z = CAGE
    for side in around(CAGE_RADIUS + 0.025, x):
        build.tube(brass(), [(side, SHELF, z - 0.11), (side, y - 0.08, z - 0.025), (side, y, z),
                             (side, y - 0.08, z + 0.025), (side, SHELF, z + 0.11)], 0.007)
        build.ball(brass(), (side, y, z), 0.017)
    rails(build, brass(), ball_track()[[*range(0, 24, 2), -1]], BALL_RADIUS)
    x, y, z = ball_track()[-1]
    ball_trap(build, (x - BALL_RADIUS - 0.03, SHELF, z), 10)
    with build.at(z=WALL):
        lit_board(build, board, game_marquee("bingo"), dark_wood(), BOARD_X, BOARD_Y)


def cage(build: Builder, hoops: int, sides: int) -> None:
    """A globe of wire with its crank, about the origin. It turns on the x axis."""
    for hoop in range(hoops):
        with build.at(pitch=180 * hoop / hoops):
            build.tube(brass(), circle(CAGE_RADIUS, 0, sides), 0.0022, 3)
    with build.at(roll=90):
        for latitude in -0.7, 0, 0.7:
            ring = circle(CAGE_RADIUS * np.cos(latitude), CAGE_RADIUS * np.sin(latitude), sides)
            build.tube(brass(), ring, 0.0035, 3)
    reach = CAGE_RADIUS + np.array([0, 0.045, 0.045, 0.055])
    build.tube(brass(), points(reach, [0, 0, -0.07, -0.07], 0), 0.006)
    build.tube(brass(), [(-CAGE_RADIUS - 0.025, 0, 0), (-CAGE_RADIUS, 0, 0)], 0.006)
    build.tube(plain("701c14", 2), points(reach[-1] + np.array([0, 0.022, 0.045]), -0.07, 0),
               [0.007, 0.011, 0.008], 6)


@furniture
def bingo_table(build: Builder) -> None:
    """The whole stand, which has a wall 1.5 m behind its middle."""
    stand(build, bingo_board(), idle_monitor(), idle_ladder())
    with build.at(*CAGE):
        cage(build, 5, 10)
    heap = stream("bingo_cage").uniform((-0.08, -0.12, -0.06), (0.08, -0.06, 0.06), (15, 3))
    loose_balls(build, BINGO_BALLS, heap + CAGE, BALL_RADIUS * 1.2)
    with build.at(*CARD_FOOT, pitch=-CARD_SLOPE):
        for index, x in enumerate(around(CARD_PITCH / 2)):
            build.deck(idle_card(index), around(CARD_SIZE[0] / 2, x), (0, CARD_SIZE[1]), 0)
    build.light((0, 1.5, WALL - 0.6), "f8a0d8", 1.1, 3.5, softness=0.3)
    build.solid(around(0.9), (-0.27, 0.53), 0.05)
