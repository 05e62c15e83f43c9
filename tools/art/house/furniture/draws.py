"""Keno and bingo: lit boards, ball machines and the desks where players mark their numbers."""
import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.furniture.machines import BULB_STRIP, bulb_strip
from art.house.furniture.signs import half_height_of
from art.house.furniture.small_tables import four_legged
from art.house.furniture.tables import ON_TOP, TOP
from art.house.textures.cabinets import game_marquee, number_board, tumbling_balls
from art.house.textures.common import TEAL, brass, chrome, dark_wood, enamel, plain, wainscot, wood
from art.house.textures.paper import number_slip
from art.paint.noise import stream
from art.paint.pen import spline

BALL_COLOURS = ("f0e8d0", "f0b030", "e04030", "4890e0")


@furniture
def results_board(build: Builder, game: str, width: float) -> None:
    """The lit numbers under the game's name, on a wall."""
    half, top = width / 2, half_height_of(number_board(game), width)
    build.box(dark_wood(), around(half + 0.07), around(top + 0.07), (-0.1, 0), sides="flrtu")
    build.face(number_board(game), around(half), around(top), -0.104)
    for y in top + 0.005, -top - 0.005 - BULB_STRIP:
        with build.at(0, y, -0.104):
            bulb_strip(build, half)
    build.box(dark_wood(), around(0.5), (top + 0.07, top + 0.37), (-0.12, 0),
              front=game_marquee(game), sides="flru")
    build.light((0, 0, -0.6), "60e0d0" if game == "keno" else "f070e0", 1.1, 3.5, softness=0.3)


def _slip(build: Builder, x: float, z: float, yaw: float) -> None:
    with build.at(x, 0, z, yaw=yaw):
        build.deck(number_slip(), around(0.07), around(0.09), 0)


@furniture
def keno_desk(build: Builder) -> None:
    """A standing desk with a sloping top, slips and pencils."""
    build.box(wainscot(), around(0.7), (0, 0.98), around(0.2), sides="fblr")
    build.prism(wood(), [(-0.27, 0.96), (-0.27, 1), (0.24, 1.12), (0.24, 0.96)], around(0.75))
    with build.at(0, 1.066, -0.015, pitch=-13.2):
        build.deck(enamel(TEAL), around(0.69), around(0.21), -0.002)
    with build.at(0, 1.07, -0.015, pitch=-13.2):
        for x, yaw in (-0.48, 8), (0, -5), (0.45, 12):
            _slip(build, x, -0.03, yaw)
            build.tube(plain("d8a020"), [(x + 0.11, 0.005, -0.1), (x + 0.14, 0.005, 0.05)], 0.005,
                       3)
    build.face(game_marquee("keno"), around(0.4), (0.62, 0.86), -0.205)
    build.tube(brass(), points([-0.72, -0.72, 0.72, 0.72], [1.1, 1.18, 1.18, 1.1], 0.22), 0.01)
    build.tube(brass(), [(-0.7, 0.18, -0.28), (0.7, 0.18, -0.28)], 0.018)
    build.solid(around(0.72), around(0.25), 0.03)


@furniture
def ball_blower(build: Builder) -> None:
    """A glass globe on a column, with a tube for the chosen balls."""
    build.lathe(enamel(TEAL), [(0.28, 0), (0.26, 0.1), (0.17, 0.16), (0.15, 0.85), (0.22, 0.98)])
    build.lathe(chrome(), [(0.22, 0.98), (0.23, 1.02), (0.14, 1.08)])
    rise, turn = np.meshgrid(np.linspace(-1.2, np.pi / 2 - 0.01, 9), np.linspace(0, np.pi, 9),
                             indexing="ij")
    half = 0.28 * points(np.cos(rise) * np.cos(turn), np.sin(rise), np.cos(rise) * np.sin(turn))
    for yaw in 0, 180:
        with build.at(y=1.3, yaw=yaw):
            build.skin(tumbling_balls(), half)
    build.tube(brass(), circle(0.283, 1.3, 16), 0.008, 3)
    build.tube(chrome(), spline([(0, 1.56, 0), (0.04, 1.7, 0), (0.22, 1.7, 0), (0.36, 1.4, 0),
                                 (0.32, 1.1, 0), (0.2, 1, 0)], 3), 0.02, 5)
    build.light((0, 1.3, -0.45), "80f0e0", 0.4, 2)
    build.solid(radius=0.3)


@furniture
def bingo_cage(build: Builder) -> None:
    """The caller's brass cage with its crank, to stand on a table."""
    build.box(dark_wood(), around(0.24), (0, 0.03), around(0.13), sides="fblrt")
    for x in around(0.2):
        build.tube(brass(), [(x, 0.03, -0.1), (x, 0.25, 0), (x, 0.03, 0.1)], 0.007, 3)
    build.tube(brass(), [(-0.2, 0.25, 0), (0.25, 0.25, 0), (0.25, 0.15, -0.04),
                         (0.32, 0.15, -0.04)], 0.007, 3)
    for pitch in np.arange(6) * 30.0:
        with build.at(y=0.25, pitch=float(pitch)):
            build.tube(brass(), circle(0.17, 0, 10), 0.004, 3)
    for index, (x, z) in enumerate(stream("bingo_cage").uniform(-0.07, 0.07, (12, 2))):
        build.ball(plain(BALL_COLOURS[index % 4], 2), (x, 0.125 + index // 6 * 0.035, z), 0.022, 4)


@furniture
def bingo_table(build: Builder) -> None:
    """A long table with cards and daubers."""
    four_legged(build, 0.95, 0.38)
    with build.at(y=ON_TOP):
        for x, yaw in (-0.72, -8), (-0.54, 4), (0.05, 10), (0.55, -4), (0.72, 7):
            _slip(build, x, -0.18, yaw)
    for x, colour in (-0.38, "c02878"), (0.22, "2868c0"), (0.85, "28a058"):
        build.lathe(plain(colour, 2), [(0.018, 0), (0.018, 0.08), (0, 0.1)], (x, TOP, -0.08), 5)
