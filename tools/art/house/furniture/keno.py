"""The keno desk and its blower, as seen from the hall."""

import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.furniture.draws import slip
from art.house.textures.cabinets import game_marquee, tumbling_balls
from art.house.textures.common import TEAL, brass, chrome, enamel, plain, wainscot, wood
from art.paint.pen import spline


@furniture
def keno_desk(build: Builder) -> None:
    """A standing desk with a sloping top, slips and pencils."""
    build.box(wainscot(), around(0.7), (0, 0.98), around(0.2), sides="fblr")
    build.prism(wood(), [(-0.27, 0.96), (-0.27, 1), (0.24, 1.12), (0.24, 0.96)], around(0.75))
    with build.at(0, 1.066, -0.015, pitch=-13.2):
        build.deck(enamel(TEAL), around(0.69), around(0.21), -0.002)
    with build.at(0, 1.07, -0.015, pitch=-13.2):
        for x, yaw in (-0.48, 8), (0, -5), (0.45, 12):
            slip(build, x, -0.03, yaw)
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
