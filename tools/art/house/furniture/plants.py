"""Potted plants."""
from functools import cache

import numpy as np

from art.house.builder import Builder, circle, points
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.textures.common import brass, dark_wood, plain
from art.paint.compose import mix, rgba
from art.paint.fields import grid
from art.paint.noise import noise, stream
from art.paint.palette import GREEN, ramp
from art.paint.pen import Pen

GOLDEN_ANGLE = 137.5
SOIL = 0.46


@cache
def _frond() -> Material:
    """A bare stalk, then leaflets that brown at their tips."""
    x, y = grid(160, 56)
    pen = Pen(160, 56).line([(0, 28), (150, 28)], 2).leaf(140, 28, 0, 20, 2)
    for along in range(42, 146, 7):
        length = 37 * np.sin((along - 30) / 130 * 2.5 + 0.35)
        for side in -1, 1:
            pen.leaf(along, 28, side * 1.05, length, 2.3, -side * 0.55)
    value = 0.5 + 0.05 * noise(stream("frond"), 160, 56, 3, 9) + x / 1400 + 0.14 * (abs(y - 28) < 1)
    picture = mix(ramp(value, GREEN), "887838", np.clip((abs(y - 28) - 20) / 9, 0, 1))
    return Material("frond", [rgba(picture, pen.mask)], gloss=0.6)


@cache
def _broad_leaf() -> Material:
    x, y = grid(48, 24)
    shape = Pen(48, 24).leaf(2, 12, 0, 45, 10.5).line([(0, 12), (10, 12)], 1.5).mask
    veins = (x - abs(y - 12)) % 6 < 1
    value = 0.4 + 0.05 * (y < 12) + 0.05 * veins + 0.3 * (abs(y - 12) < 0.8)
    return Material("broad_leaf", [rgba(ramp(value, GREEN), shape)], gloss=2.5)


def _blade(build: Builder, material: Material, out: Array, up: Array, half: float,
           droop: float) -> None:
    """A leaf along a curve in the xy plane, folded about its midrib."""
    build.skin(material, [points(out, up - abs(side) * droop, side * half) for side in (-1, 0, 1)])


@furniture
def palm(build: Builder) -> None:
    """A kentia in a brass urn: old fronds arch low, young ones stand up."""
    random = stream("palm")
    build.lathe(brass(), [(0.16, 0), (0.11, 0.07), (0.21, 0.22), (0.24, 0.38), (0.2, 0.47),
                          (0.235, 0.52), (0.2, 0.5)])
    build.plate(plain("201410"), circle(0.205, 0.49, 10))
    along = np.linspace(0, 1, 7)
    for index, age in enumerate(np.linspace(0, 1, 17)):
        length = random.uniform(0.9, 1.05) * (1.65 - 0.75 * age)
        lean = 0.04 + 0.2 * age + (1.25 + 1.1 * age) * along ** 2
        spine = np.cumsum(np.r_[0, np.exp(1j * lean[1:])]) * length / (len(along) - 1)
        with build.at(y=SOIL + 0.25 * (1 - age), yaw=index * GOLDEN_ANGLE):
            _blade(build, _frond(), 0.03 + spine.imag * 0.8, spine.real, 0.2, 0.08)
    build.tube(plain("485828"), [(0, SOIL, 0), (0, SOIL + 0.4, 0)], [0.05, 0.03], 5)
    build.solid(radius=0.26)


@furniture
def rubber_plant(build: Builder) -> None:
    """A ficus in a hooped tub."""
    random = stream("rubber_plant")
    build.lathe(dark_wood(), [(0.17, 0), (0.22, SOIL), (0.2, SOIL), (0.2, SOIL - 0.04)])
    build.plate(plain("201410"), circle(0.2, SOIL - 0.03, 10))
    for y in 0.08, 0.36:
        build.lathe(brass(), [(0.176 + y * 0.109, y), (0.18 + y * 0.109, y + 0.03)])
    along = np.linspace(0, 1, 3)
    for yaw, height, lean in (0, 1.45, 5), (130, 1.1, 13), (250, 0.8, 18):
        with build.at(y=SOIL - 0.04, yaw=yaw, roll=lean):
            build.tube(plain("484020"), [(0, 0, 0), (0, height, 0)], [0.014, 0.006], 3)
            for index, y in enumerate(np.arange(0.3, height + 0.05, 0.085)):
                with build.at(y=float(y), yaw=index * GOLDEN_ANGLE,
                              roll=random.uniform(-25, 10) + 45 * float(y) / height):
                    _blade(build, _broad_leaf(), along * 0.34, -0.1 * along ** 2, 0.085, -0.025)
    build.solid(radius=0.25)
