"""Wheeled steel dumpsters. One's short end faces -z, and its lid is hinged at the far end."""
from functools import cache

import numpy as np

from art.house.builder import Builder, around
from art.house.description import Material, Vector
from art.house.textures.common import edge_distance, scratches, shaded
from art.paint.compose import mix
from art.paint.fields import blur, grid
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen
from art.paint.relief import relief
from art.street.surfaces import NEAR_LIGHT, RUST, iron, material, plain

HALF_WIDTH, HALF_LENGTH, FLOOR, RIM = 0.48, 0.7, 0.2, 1.12
TAPER, RIM_WIDTH, LID_THICKNESS = 0.08, 0.05, 0.055
PAINTS = {"green": "081410 183430 2c5448 4c7860 88a888 d0e0c0",
          "blue": "0a1018 1c3044 30506c 547890 90acb8 d0e0e0"}
STENCILS = {"green": "ЖЭК №7", "blue": "ТБО"}


@cache
def _steel(paint: str, part: str) -> Material:
    """Pressed ribs, dents, runs of rust and, on an end, a stencil."""
    size, random = {"side": (224, 150)}.get(part, (150, 150)), stream(f"dumpster {paint} {part}")
    x, y = grid(*size)
    ribs = (abs(x % 37.4 - 18.7) < 7) & (edge_distance(*size) > 10) & ((part != "end") | (y > 66))
    dents = relief(blur(ribs * 5.0, 1.6) + 1.6 * noise(random, *size, 22))
    value = 0.47 + 0.24 * dents + 0.035 * fbm(random, *size, 9, 50) - 0.13 * (y / size[1]) ** 2
    picture = ramp(value + 0.22 * scratches(random, *size, 26), PAINTS[paint], 32)
    if part == "end":
        stencil = Pen(*size).text(75, 42, STENCILS[paint], 34, "narrow").mask
        picture = mix(picture, "d8d4c0", stencil * (noise(random, *size, 2.5) > -1.2) * 0.85)
    corrosion = (0.7 * fbm(random, *size, 12) + 0.5 * noise(random, *size, 3, 60)
                 + 1.5 * np.exp(-edge_distance(*size) / 7) + 0.6 * y / size[1])
    picture = mix(picture, "604428", (corrosion > 1.45) * 0.6)
    picture = mix(picture, "38261c", (corrosion > 1.8) * 0.9)
    if part == "lid":
        picture = shaded(picture, 0.95 - 0.3 * (1 - y / size[1]))
    if part == "inside":
        picture = shaded(picture, 0.85 - 0.4 * y / size[1])
    return material(f"dumpster_{paint}_{part}", picture, light_density=NEAR_LIGHT)


@cache
def _edging(paint: str) -> Material:
    """Rims and edges, where the paint has worn through."""
    random = stream("edging " + paint)
    picture = ramp(0.52 + 0.07 * fbm(random, 64, 64, 8), PAINTS[paint])
    picture = mix(picture, RUST, (fbm(random, 64, 64, 9) > 1) * 0.7)
    return material(f"dumpster_{paint}_edge", picture, tile_size=(0.5, 0.5), gloss=1.6,
                    light_density=NEAR_LIGHT)


def _walls(model: Builder, end: Material, side: Material, inset: float) -> None:
    for yaw in (0, 90, 180, 270):
        half, reach = (HALF_LENGTH, HALF_WIDTH) if yaw % 180 else (HALF_WIDTH, HALF_LENGTH)
        half, reach = half - inset, reach - inset
        with model.at(yaw=yaw):
            model.quad(side if yaw % 180 else end,
                       [(TAPER - half, FLOOR, TAPER - reach), (half - TAPER, FLOOR, TAPER - reach),
                        (half, RIM, -reach), (-half, RIM, -reach)])


def _body(model: Builder, paint: str) -> None:
    inner, edging = _steel(paint, "inside"), _edging(paint)
    _walls(model, _steel(paint, "end"), _steel(paint, "side"), 0)
    _walls(model, inner, inner, 0.02)
    model.deck(inner, around(HALF_WIDTH - TAPER), around(HALF_LENGTH - TAPER), FLOOR + 0.01)
    height = (RIM - 0.07, RIM)
    for sign in (-1, 1):
        model.box(edging, around(HALF_WIDTH + RIM_WIDTH), height,
                  around(RIM_WIDTH * 0.8, sign * (HALF_LENGTH + 0.01)), sides="fblrt")
        model.box(edging, around(RIM_WIDTH * 0.8, sign * (HALF_WIDTH + 0.01)), height,
                  around(HALF_LENGTH - 0.03), sides="lrt")
        # The trunnions that the lorry lifts it by.
        model.tube(iron(), [(sign * (HALF_WIDTH - 0.03), 0.9, 0),
                            (sign * (HALF_WIDTH + 0.1), 0.9, 0)], 0.03, 6)
        model.tube(iron(), [(sign * 0.22, RIM + 0.02, HALF_LENGTH + 0.05),
                            (sign * 0.38, RIM + 0.02, HALF_LENGTH + 0.05)], 0.03, 6)


def _caster(model: Builder, x: float, z: float, swivel: float) -> None:
    with model.at(x, 0, z, yaw=swivel):
        for side in (-0.04, 0.04):
            model.box(plain("70747c", gloss=2), around(0.006, side), (0.06, FLOOR), around(0.035))
        with model.at(0, 0.085, 0, roll=90):
            model.lathe(plain("242428"), [(0, -0.03), (0.075, -0.03), (0.085, 0), (0.075, 0.03),
                                          (0, 0.03)], sides=12)


def _lid(model: Builder, paint: str, opening_degrees: float) -> None:
    length, half = 2 * HALF_LENGTH + 0.14, HALF_WIDTH + RIM_WIDTH + 0.02
    with model.at(0, RIM + 0.005, HALF_LENGTH + 0.05, pitch=opening_degrees):
        for y in (LID_THICKNESS - 0.015, LID_THICKNESS):
            model.deck(_steel(paint, "lid"), around(half), (-length, 0), y)
        edge = (0, LID_THICKNESS + 0.002)
        for z in (0.02 - length, -0.02):
            model.box(_edging(paint), around(half), edge, around(0.025, z), sides="fblrtu")
        for x in (0.02 - half, half - 0.02):
            model.box(_edging(paint), around(0.025, x), edge, (0.045 - length, -0.045),
                      sides="lrtu")
        model.tube(plain("70747c", gloss=2),
                   [(-0.17, 0.03, -length), (-0.16, 0.05, -length - 0.09), (0, 0.05, -length - 0.1),
                    (0.16, 0.05, -length - 0.09), (0.17, 0.03, -length)], 0.014, 6)


@cache
def _plastic(colour: str) -> Material:
    creases = relief(abs(noise(stream("bag"), 96, 96, 9, 26)) * 7)
    return material(f"bag_{colour}", ramp(0.45 + 0.3 * creases, f"060608 {colour} 8890a0"),
                    gloss=2.4, light_density=NEAR_LIGHT)


def bag(model: Builder, foot: Vector, radius: float, colour: str, random: Random) -> None:
    """A lumpy sack, knotted at the top."""
    profile = np.array([(0.6, 0), (1, 0.3), (1.02, 0.7), (0.8, 1.15), (0.4, 1.45), (0.1, 1.6),
                        (0.28, 1.88)])
    angles = np.linspace(0, 2 * np.pi, 11)
    lumps = random.normal(1, 0.09, (len(profile), len(angles)))
    lumps[:, -1] = lumps[:, 0]
    reach = profile[:, :1] * lumps
    rows = np.dstack([reach * np.cos(angles), profile[:, 1:] + 0 * reach, reach * np.sin(angles)])
    with model.at(*foot, roll=random.uniform(-14, 14), scale=radius):
        model.skin(_plastic(colour), rows)


def dumpster(model: Builder, paint: str, opening_degrees: float) -> None:
    """One dumpster about the middle of its footprint."""
    random = stream("casters " + paint)
    _body(model, paint)
    _lid(model, paint, opening_degrees)
    for x in (-0.33, 0.33):
        for z in (-0.54, 0.54):
            _caster(model, x, z, random.uniform(20, 80))
    if opening_degrees:
        bag(model, (-0.16, 0.68, 0.42), 0.27, "202028", random)
        bag(model, (0.2, 0.66, 0.36), 0.24, "304c80", random)
    model.solid(around(HALF_WIDTH + RIM_WIDTH), around(HALF_LENGTH + RIM_WIDTH))
