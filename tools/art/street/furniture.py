"""Lamps, overhead wires, trees, road signs and a telephone box."""
from functools import cache

import numpy as np

from art.house.builder import DOWN, Builder, around, points
from art.house.description import Material, Model, Vector
from art.paint.compose import flat, mix, rgba
from art.paint.noise import Random, stream
from art.paint.pen import Pen, spline
from art.street import shops, surfaces
from art.street.houses import ZINC
from art.street.shops import PAVEMENT
from art.street.surfaces import iron, material, painted, plain, wire

SODIUM = "ffa050"
MAP_SIDE = 64
TRACK = 27.9  # The x of the tram line and its wire.
# Each lamp: x, z, the turn that points its arm over the road, and its power.
LAMPS = [(21.7, 35, 0, 100), (30.3, 40.5, 180, 95), (21.7, 52.5, 0, 95), (30.3, 63, 180, 95),
         (21.7, 78, 0, 95), (30.3, 96, 180, 95), (21.7, 116, 0, 95), (46.5, 30.3, 90, 70),
         (21.7, 19.7, 0, 85), (30.3, 4, 180, 80), (8, 30.3, 90, 85), (68, 30.3, 90, 85)]
TREES = [(21.75, 48, 9), (30.25, 55, 8), (26, 140, 14), (56, 17, 10), (16, 100, 12)]


def _is_on_map(x: float, z: float) -> bool:
    return 0 < x < MAP_SIDE and 0 < z < MAP_SIDE


def _lamp(model: Builder, x: float, z: float, yaw: float, power: float) -> None:
    with model.at(x, PAVEMENT, z, yaw=yaw):
        model.lathe(iron(), [(0.17, 0), (0.16, 0.9), (0.11, 1), (0.13, 1.06), (0.085, 1.2),
                             (0.06, 5.3)], sides=8)
        model.tube(iron(), spline([(0, 5.2, 0), (0.15, 5.9, 0), (0.7, 6.25, 0), (1.35, 6.3, 0)], 3),
                   0.045)
        swell = max(1, z / 45)  # A far lamp would shrink to a flickering pixel.
        with model.at(1.55, 6.25, scale=(1.9 * swell, swell, swell)):
            model.lathe(painted(ZINC, 2), [(0.19, 0), (0.16, 0.1), (0, 0.15)], sides=8)
            model.lathe(plain("ffd090", glow=8), [(0, -0.16), (0.13, -0.11), (0.18, 0)], sides=8)
        model.light((1.55, 6, 0), SODIUM, power, 14, aim=DOWN, cone=(80, 30), softness=0.14)
        model.light((1.55, 5.9, 0), SODIUM, power * 0.07, 8)
        model.haze((1.55, 6.2, 0))
        if _is_on_map(x, z):
            model.solid(radius=0.17)


def cable(model: Builder, start: Vector, end: Vector, radius: float) -> None:
    """A wire that sags between two points."""
    along = np.linspace(0, 1, 11)
    sag = 0.06 * float(np.linalg.norm(np.subtract(end, start))) * 4 * along * (1 - along)
    model.tube(wire(), np.linspace(start, end, len(along)) - points(0, sag, 0), radius, 3)


def _branch(pen: Pen, start: complex, growth: complex, width: float, random: Random) -> None:
    end = start + growth
    pen.line([(start.real, start.imag), (end.real, end.imag)], max(width, 0.9))
    if abs(growth) > 9:
        for turn in (-0.38, 0.38, 0)[:2 + (random.random() < 0.22)]:
            onward = growth * np.exp(1j * random.normal(turn, 0.2)) * random.uniform(0.62, 0.82)
            _branch(pen, end, onward - 0.1j * abs(onward), width * 0.64, random)


@cache
def _tree() -> Material:
    pen = Pen(180, 200)
    _branch(pen, 90 + 200j, -54j, 7, stream("poplar"))
    return material("tree", rgba(flat(180, 200, "383028"), (pen.mask > 0.45) * 1.0),
                    light_density=1)


def _crossing_sign(model: Builder) -> None:
    size = (60, 60)
    walker = Pen(*size).ellipse(31.5, 23, 3.2).line([(30, 27), (28.5, 37), (21, 47)], 3)
    walker.line([(28.5, 36), (36, 47)], 3).line([(23, 35), (30, 28.5), (37, 35)], 2)
    white = Pen(*size).frame(0, 0, *size, 0, 3).polygon([(30, 8), (54, 51), (6, 51)]).mask
    picture = mix(mix(flat(*size, "2050b0"), "e8e8e8", white), "101010", walker.mask)
    with model.at(30.4, PAVEMENT, 30.6):
        model.tube(painted(ZINC, 2), [(0, 0, 0), (0, 3, 0)], 0.035, 6)
        model.box(painted(ZINC, 2), around(0.3), (2.35, 2.95), (-0.06, -0.04), sides="fblr",
                  front=material("crossing_sign", picture, glow=0.25, has_lettering=True))
        model.solid(radius=0.05)


def _telephone_box(model: Builder) -> None:
    red = painted("a03028")
    with model.at(20.55, PAVEMENT, 14.1, yaw=-90):
        model.box(red, around(0.48), (2.05, 2.35), around(0.48), sides="flru")
        model.face(shops.plate("telephone", "ТЕЛЕФОН", (72, 18), "f0e8d0", "782018", 0.8),
                   around(0.42), (2.09, 2.31), -0.485)
        model.face(plain("586860"), around(0.45), (0, 2.05), 0.42)
        model.box(iron(), around(0.14), (1.15, 1.6), (0.28, 0.42))
        for x in (-0.44, 0.44):
            model.box(red, around(0.04, x), (0, 2.05), (-0.48, -0.4), sides="flr")
        for y in ((0, 0.55), (1.05, 1.09), (1.55, 1.59)):
            model.box(red, around(0.45), y, (-0.45, 0.42), sides="flr")
        model.light((0, 1.95, 0), "e0f0ff", 0.6, 3)
        model.solid(around(0.48), around(0.48))


def _litter_bin(model: Builder, x: float, z: float) -> None:
    profile = [(0.15, 0), (0.11, 0.1), (0.2, 0.5), (0.25, 0.62), (0.2, 0.62), (0.15, 0.4)]
    model.lathe(painted("485850"), profile, (x, PAVEMENT, z))
    model.solid(around(0, x), around(0, z), 0.25)


def build() -> Model:
    """All of them, where they stand, and the light of the night sky."""
    model, random = surfaces.builder("furniture"), stream("wires")
    for lamp in LAMPS:
        _lamp(model, *lamp)
    for z, y in ((35, 7.2), (40.5, 8), (47.5, 10.5), (39.5, 12), (63, 8), (9, 7.5)):
        cable(model, (20, y, z), (32, y + random.normal(0, 0.7), z + 2), 0.01 + z * 0.0003)
    cable(model, (20, 8, 19), (32, 7.4, 33), 0.014)
    model.tube(wire(), points(TRACK, 6.5, np.linspace(0, 70, 8)), np.linspace(0.008, 0.03, 8), 3)
    for x, z, height in TREES:
        with model.at(x, 0, z, yaw=90 * (x > 40)):
            model.face(_tree(), around(height * 0.45), (0, height), 0)
            if _is_on_map(x, z):
                model.solid(radius=0.2)
    _crossing_sign(model)
    _telephone_box(model)
    _litter_bin(model, 32.15, 31.55)
    model.light((26, 26, 19), "80a8e8", 470, 400, softness=6)
    model.light((26, 32, 70), "7898e0", 300, 400, softness=6)
    return model.model
