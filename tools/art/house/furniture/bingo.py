"""The bingo table and its cage, as seen from the hall."""

import numpy as np

from art.house.builder import Builder, around, circle
from art.house.catalogue import furniture
from art.house.furniture.draws import BALL_COLOURS, slip
from art.house.furniture.small_tables import four_legged
from art.house.furniture.tables import ON_TOP, TOP
from art.house.textures.common import brass, dark_wood, plain
from art.paint.noise import stream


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
            slip(build, x, -0.18, yaw)
    for x, colour in (-0.38, "c02878"), (0.22, "2868c0"), (0.85, "28a058"):
        build.lathe(plain(colour, 2), [(0.018, 0), (0.018, 0.08), (0, 0.1)], (x, TOP, -0.08), 5)
