"""Stools, chairs and the chesterfield suite. Whoever sits in one faces -z."""
import numpy as np

from art.house.builder import Builder, Span, around, circle, oval, points
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.textures.common import brass, buttoned, dark_wood, leather, studded, wood
from art.paint.pen import spline

# Across a chesterfield's arm, as (outwards, height), from the seat up and over to the floor.
ROLL = np.array([(0, 0.36), (0.015, 0.6), (0.005, 0.68), (0.04, 0.755), (0.11, 0.78),
                 (0.18, 0.75), (0.205, 0.68), (0.16, 0.6), (0.15, 0.1)])
BACK_RISE = 1.16  # The back's height over the arms'.


def _round_seat(build: Builder, height: float) -> None:
    with build.at(y=height):
        build.lathe(leather(), [(0.18, -0.075), (0.197, -0.04), (0.175, -0.002), (0.1, 0.012),
                                (0, 0.004)], sides=14)
        build.lathe(studded(), [(0.175, -0.15), (0.186, -0.07)], sides=14)


@furniture
def stool(build: Builder, height: float = 0.58) -> None:
    """A round leather seat on four legs with a brass ring."""
    _round_seat(build, height)
    build.tube(brass(), circle(0.175, 0.2, 10), 0.009, 3)
    for x, _, z in circle(1, 0, 8)[1::2]:
        leg = [(x * reach, y, z * reach) for reach, y in ((0.2, 0), (0.178, 0.2),
                                                          (0.15, height - 0.1))]
        build.tube(wood(), leg, [0.013, 0.019, 0.023])
    build.solid(radius=0.17)


@furniture
def chair(build: Builder) -> None:
    """A bentwood café chair."""
    _round_seat(build, 0.47)
    hoop = [(-0.19, 0, 0.22), (-0.15, 0.42, 0.15), (-0.19, 0.74, 0.21), (-0.11, 0.9, 0.25)]
    splat = [(-0.05, 0.44, 0.18), (-0.1, 0.7, 0.22), (-0.05, 0.82, 0.245)]
    for half, radius in (hoop, 0.016), (splat, 0.01):
        other = [(-x, y, z) for x, y, z in reversed(half)]
        build.tube(wood(), spline(half + other, 2), radius)
    for side in -1, 1:
        build.tube(wood(), [(side * 0.17, 0, -0.17), (side * 0.13, 0.2, -0.13),
                            (side * 0.12, 0.38, -0.12)], [0.012, 0.015, 0.02])
    build.tube(wood(), circle(0.185, 0.22, 8) + (0, 0, 0.02), 0.009, 3)
    build.solid(radius=0.2)


def cushion(build: Builder, material: Material, x: Span, y: Span, z: Span) -> None:
    """A stuffed box with a domed top."""
    half_width, half_depth, thickness = (x[1] - x[0]) / 2, (z[1] - z[0]) / 2, y[1] - y[0]
    with build.at(sum(x) / 2, y[0], sum(z) / 2):
        build.skin(material, [oval(half_width * spread, half_depth * spread, thickness * rise,
                                   0.3, 16)
                              for spread, rise in ((0.94, 0), (1, 0.3), (1, 0.62), (0.9, 0.88),
                                                   (0.55, 1), (0.001, 0.96))])


def _arm_and_back(half: float) -> Array:
    """The roll swept from the front of one arm, round the back, to the front of the other."""
    right = [(half, -0.42, 90, 1), (half, 0.02, 90, 1.02), (half - 0.02, 0.15, 65, 1.09),
             (half - 0.1, 0.22, 20, BACK_RISE), (half - 0.2, 0.23, 0, BACK_RISE)]
    stations = [(-x, z, -turn, rise) for x, z, turn, rise in right] + right[::-1]
    outwards, height = ROLL.T
    return np.stack([points(x + outwards * np.sin(np.radians(turn)),
                            np.where(height > 0.4, height * rise, height),
                            z + outwards * np.cos(np.radians(turn)))
                     for x, z, turn, rise in stations], axis=1)


@furniture
def chesterfield(build: Builder, seats: float) -> None:
    """A buttoned sofa with rolled arms; with one seat, an armchair."""
    half = seats * 0.27
    shell = _arm_and_back(half)
    build.skin(buttoned(), shell[:6])
    build.skin(leather(), shell[5:])
    for end in shell[:, 0], shell[:, -1]:
        foot = (end[0, 0], end[-1, 1], end[0, 2])
        for corners in end[1:8], np.array([foot, end[1], end[7], end[8]]):
            build.polygon(leather(), corners, corners[:, :2] * 2)
        build.tube(brass(), end * (1, 1, 1.005), 0.006, 3)
    build.face(leather(), around(half), (0.2, 0.34), -0.41)
    build.face(studded(), around(half), (0.1, 0.2), -0.41)
    for seat in range(int(seats)):
        left = seat * 0.54 - half
        cushion(build, leather(), (left, left + 0.54), (0.31, 0.47), (-0.46, 0.26))
    for x in around(half + 0.07):
        for z in -0.35, 0.24:
            build.lathe(dark_wood(), [(0.03, 0), (0.055, 0.05), (0.04, 0.11)], (x, 0, z), 5)
    build.solid(around(half + 0.12), (-0.37, 0.35), 0.08)
