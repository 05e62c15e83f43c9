"""The keno counter with its writing slope, blower and board. Its set is made of the same parts."""
import numpy as np

from art.draws.lights import KENO_BALLS
from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.furniture.draws import ball_trap, evenly, lit_board, loose_balls, rails
from art.house.textures.cabinets import game_marquee
from art.house.textures.common import TEAL, black, brass, chrome, enamel, glowing
from art.house.textures.draws import (fluting, idle_ticket, keno_board, laminate, tumbling_balls,
                                      veneer, winning_tickets)
from art.paint.pen import spline

COUNTER_TOP = 1.06
WALL = 1.15
TICKET_FOOT, TICKET_SIZE, TICKET_SLOPE = (-0.3, 1.14, -0.21), (0.54, 0.255), 67
GLOBE, GLOBE_RADIUS = (0.56, 1.4, 0.38), 0.2
BALL_RADIUS = 0.022
BOARD_X, BOARD_Y = (-0.8, 0.1), (1.35, 1.95)


def ball_track() -> Array:
    """From the globe's neck, once round it, and to and fro across the counter."""
    along = np.linspace(0, 1, 12)
    turn = np.radians(480 - 440 * along)
    reach = np.interp(along, [0, 0.12, 0.3, 1], [0, 0.14, 0.225, 0.23])
    height = np.interp(along, [0, 0.12, 1], [0.27, 0.24, -0.17])
    spiral = points(reach * np.sin(turn), height, -reach * np.cos(turn)) + GLOBE
    rack = [(0.6, 1.2, 0.1), (0.46, 1.18, 0.045), (0.3, 1.168, 0.035), (0.14, 1.156, 0.03),
            (0.075, 1.135, -0.02), (0.13, 1.114, -0.07), (0.28, 1.108, -0.075),
            (0.41, 1.104, -0.075)]
    return evenly(spline([*spiral, *np.array(rack)]))


def counter(build: Builder, ticket: Material, board: Material) -> None:
    """All but the blower."""
    across, along = around(0.84), (-0.26, 0.56)
    build.box(fluting(), around(0.8), (0.1, COUNTER_TOP - 0.05), (-0.2, 0.52), sides="fblr")
    build.box(black(), around(0.81), (0, 0.1), (-0.21, 0.53), sides="fblrt")
    build.box(chrome(), across, (COUNTER_TOP - 0.05, COUNTER_TOP), along, sides="fblr")
    build.deck(laminate(), across, along, COUNTER_TOP)
    build.box(brass(), around(0.42), (0.6, 0.88), (-0.21, -0.2), sides="flrt")
    build.face(game_marquee("keno"), around(0.4), (0.62, 0.86), -0.214)
    build.tube(brass(), [(-0.78, 0.18, -0.28), (0.78, 0.18, -0.28)], 0.018)
    _writing_slope(build, ticket)
    with build.at(z=WALL):
        lit_board(build, board, game_marquee("keno"), enamel(TEAL), BOARD_X, BOARD_Y)
        with build.at(-1.32, 1.62, roll=1.5):
            build.box(veneer(), around(0.3), around(0.33), (-0.03, 0), sides="flru")
            build.face(winning_tickets(), around(0.275), around(0.305), -0.034)


def _writing_slope(build: Builder, ticket: Material) -> None:
    half, length = TICKET_SIZE[0] / 2, TICKET_SIZE[1]
    with build.at(*TICKET_FOOT):
        foot = COUNTER_TOP - TICKET_FOOT[1]
        build.prism(enamel(TEAL), [(0, foot), (0, -0.035), (0.115, 0.2), (0.2, foot)],
                    around(half - 0.02))
        with build.at(pitch=90 - TICKET_SLOPE):
            build.box(veneer(), around(half + 0.022), (-0.03, length + 0.016), (0.004, 0.02),
                      sides="fblrt")
            build.face(ticket, around(half), (0, length), 0)
            build.box(brass(), around(half + 0.022), (-0.016, -0.004), (-0.014, 0.004))
            for x in around(half * 0.8):
                build.box(brass(), around(0.016, x), (length - 0.002, length + 0.012),
                          (-0.005, 0.004))


def blower(build: Builder, sides: int) -> None:
    """The motor, the hoops that hold the glass, and the rails."""
    foot = COUNTER_TOP - GLOBE[1]
    with build.at(*GLOBE):
        build.lathe(chrome(), [(0.185, foot), (0.18, foot + 0.02), (0.16, foot + 0.025)],
                    sides=sides)
        build.lathe(fluting(), [(0.16, foot + 0.025), (0.125, -0.225)], sides=sides)
        build.lathe(glowing("70f0e0", 1.6), [(0.125, -0.225), (0.12, -0.21)], sides=sides)
        build.lathe(chrome(), [(0.13, -0.21), (0.1, -0.2), (0.125, -0.165)], sides=sides)
        build.lathe(brass(), [(0.065, 0.188), (0.04, 0.21), (0.03, 0.235), (0.036, 0.248)],
                    sides=sides)
        with build.at(yaw=28, pitch=90):
            build.tube(brass(), circle(GLOBE_RADIUS + 0.003, 0, 2 * sides), 0.004, 3)
    track = ball_track()
    rails(build, brass(), track, BALL_RADIUS, sides > 8)
    for x, y, z in track[[12, 26, 30, 34, 38, 42, 46]]:
        build.lathe(brass(), [(0.016, COUNTER_TOP), (0.012, COUNTER_TOP + 0.006),
                              (0.004, COUNTER_TOP + 0.012), (0.004, y - BALL_RADIUS - 0.004)],
                    (x, 0, z), sides // 2)
    x, y, z = track[-1]
    ball_trap(build, (x + BALL_RADIUS + 0.03, COUNTER_TOP, z), sides)


@furniture
def keno_desk(build: Builder) -> None:
    """The whole stand, which has a wall 1.15 m behind its middle."""
    counter(build, idle_ticket(), keno_board())
    blower(build, 8)
    rise, turn = np.meshgrid(np.linspace(-1, np.pi / 2 - 0.01, 7), np.linspace(0, np.pi, 7),
                             indexing="ij")
    half = GLOBE_RADIUS * points(np.cos(rise) * np.cos(turn), np.sin(rise),
                                 np.cos(rise) * np.sin(turn))
    for yaw in 0, 180:
        with build.at(*GLOBE, yaw=yaw):
            build.skin(tumbling_balls(), half)
    loose_balls(build, KENO_BALLS, ball_track()[-5:], BALL_RADIUS)
    build.light((-0.36, 1.7, WALL - 0.6), "60e0d0", 1.1, 3.5, softness=0.3)
    build.light((0.3, 1.9, 0.3), "ffe0c0", 0.7, 2.5, softness=0.3)
    build.solid(around(0.8), (-0.23, 0.5), 0.03)
