"""What the game moves about: pigeons, the paper plane, cars, a tram and a train.

Each is baked once, where its light is typical, and is never drawn there. All head towards +z.
"""
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

import numpy as np

from art.house.builder import Builder, around, points
from art.house.catalogue import furniture
from art.house.description import Array, Material, Placement, Vector
from art.house.textures.common import edge_distance
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.noise import noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen, spline
from art.rooftop.landmarks import RAIL_HEIGHT
from art.rooftop.structure import COPING
from art.rooftop.town import GROUND, RAILWAY_Z
from art.rooftop.vehicles import car, carriage, passer_by, tram

PLUMAGE = {"grey": "14141c 343c50 687490 a0acc4 e0e4f0",
           "white": "484048 908888 c8c0b8 f0e8e0 ffffff"}
# The spine from tail to beak, as z, y and the radius there.
STANDING = [(-0.11, 0.075, 0.014), (-0.05, 0.088, 0.044), (0.015, 0.105, 0.058),
            (0.06, 0.14, 0.043),
            (0.075, 0.18, 0.025), (0.083, 0.208, 0.024), (0.102, 0.218, 0.018),
            (0.118, 0.212, 0.004)]
PECKING = [(-0.11, 0.125, 0.014), (-0.05, 0.108, 0.044), (0.015, 0.095, 0.056),
           (0.07, 0.085, 0.042),
           (0.105, 0.072, 0.026), (0.128, 0.055, 0.023), (0.139, 0.037, 0.017),
           (0.143, 0.022, 0.004)]
FLYING = [(-0.11, 0.09, 0.014), (-0.05, 0.095, 0.04), (0.015, 0.1, 0.052), (0.07, 0.115, 0.04),
          (0.1, 0.135, 0.025), (0.12, 0.15, 0.023), (0.14, 0.153, 0.017), (0.155, 0.148, 0.004)]
TICKET = (0.07, 0.11)  # Half its width and half its length.


def _own_light(name: str, picture: Array, glow: float, density: float = 40) -> Material:
    return Material(name, [picture], glow=glow, casts_shadow=False, light_density=density)


@cache
def _feathers(colour: str) -> Material:
    """From the tail at the left to the beak at the right; a grey bird's neck is shot with green."""
    x, y = grid(96, 48)
    scallops = (x + 2 * abs(y % 4 - 2)) % 5 < 1
    value = 0.58 - 0.06 * scallops - 0.2 * step(x, 48, 62) * (colour == "grey")
    picture = ramp(value + 0.02 * noise(stream(colour), 96, 48, 2), PLUMAGE[colour], 24, 0)
    if colour == "grey":
        picture = mix(picture, "885890", 0.7 * step(abs(x - 58), 8, 1) * ~scallops)
        picture = mix(picture, "389078", 0.8 * step(abs(x - 68), 8, 1) * ~scallops)
    return _own_light(f"feathers_{colour}", picture, 0.42)


@cache
def _wing(colour: str) -> Material:
    """From the shoulder at the left: coverts, two bars and dark flight feathers."""
    x, y = grid(64, 32)
    along = x + 1.2 * abs(y % 5 - 2.5)
    marks = (abs(along - 30) < 2) | (abs(along - 39) < 2) | (along > 50)
    value = (0.72 - 0.1 * np.where(x < 28, along % 6 < 1, y % 5 < 1)
             - (0.45 if colour == "grey" else 0.1) * marks)
    return _own_light(f"wing_{colour}", ramp(value, PLUMAGE[colour], 24, 0), 0.42)


@cache
def _dab(colour: str, glow: float = 0.5) -> Material:
    return _own_light(f"dab_{colour}", flat(2, 2, colour), glow)


def _bead(build: Builder, colour: str, centre: Array, radius: float, sides: int) -> None:
    build.ball(_dab(colour), (centre[0], centre[1], centre[2]), radius, sides)


def _pigeon(build: Builder, colour: str, spine: list[Vector], flap: float | None) -> None:
    """With its wings folded, or raised by `flap` radians."""
    z, y, radius = spline(spine, 2).T
    build.tube(_feathers(colour), points(0, y, z), radius, 10)
    rump, back, head, tip = (np.array([0, spine[at][1], spine[at][0]]) for at in (0, 2, 6, 7))
    build.tube(_dab("584848"), [tip - (tip - head) * 0.3, tip + (tip - head) * 1.1], [0.006, 0.001])
    _bead(build, "e0d8d0", tip + (0, 0.004, 0), 0.004, 4)
    fan, end = (0.024 if flap is None else 0.07), rump + (rump - back) * 0.7
    build.skin(_wing(colour), [[rump + (side * 0.016, 0.012 * (1 - abs(side)), 0.02),
                                end + (side * fan, 0.012 * (1 - abs(side)), 0)]
                               for side in (-1, 0, 1)])
    along = np.linspace(0, 1, 7)
    for side in -1, 1:
        eye = head + (head - tip) * 0.35 + (side * 0.0185, 0.003, 0)
        _bead(build, "f07820", eye, 0.0052, 5)
        _bead(build, "080808", eye + (side * 0.0032, 0, 0), 0.003, 4)
        if flap is None:
            middle = back + np.outer(along * 1.55 - 0.3, rump - back) + (0, 0.012, 0)
            girth = np.array([0.04, 0.06, 0.061, 0.052, 0.04, 0.026, 0.012])
            spread = np.array([0.1, 0.6, 0.8, 0.8, 0.7, 0.5, 0.1])
            build.skin(_wing(colour), [middle + points(side * girth * np.cos(0.25 + row * spread),
                                                       girth * np.sin(0.25 + row * spread) * 0.85,
                                                       0)
                                       for row in np.linspace(-1, 1, 5)])
            build.tube(_dab("d05858"), [(side * 0.02, 0.06, 0), (side * 0.02, 0.004, 0.005)], 0.004)
            for toe in -0.012, 0.012:
                build.tube(_dab("d05858"),
                           [(side * 0.02, 0.004, 0), (side * 0.02 + toe, 0.003, 0.032)],
                           0.0025, 3)
        else:
            lift, chord = flap * (1 - 0.35 * along), 0.12 * np.sqrt(1.02 - along ** 2)
            edge = back + points(side * (0.03 + 0.28 * along * np.cos(lift)),
                                 0.02 + 0.28 * along * np.sin(lift), 0.05 - 0.07 * along ** 2)
            build.skin(_wing(colour), [edge - points(0, 0, chord), edge])


@cache
def _ticket() -> Material:
    """A scratched ticket on which no three agree."""
    size = (84, 132)
    x, y = grid(*size)
    picture = mix(flat(*size, "c02828"), "e06030", np.sin(np.arctan2(y - 24, x - 42) * 12) > 0.2)
    picture = mix(picture, "f0e0b8", edge_distance(*size) < 3)
    picture = mix(picture, "ffe070", Pen(*size).text(42, 22, "УДАЧА", 20).mask)
    rubbed = noise(stream("plane ticket"), *size, 5, 2)
    for number, prize in enumerate(("50", "500", "10", "100", "10", "50")):
        east, down = 24 + number % 2 * 36, 54 + number // 2 * 27
        field = Pen(*size).rect(east - 16, down - 11, east + 16, down + 11, 3).mask
        picture = mix(mix(picture, "f0e8d0", field), "282030",
                      Pen(*size).text(east, down, prize, 15, "sans").mask)
        picture = mix(picture, "9098a0", field * (rubbed + np.hypot(x - east, y - down) / 7 > 2.3))
    return replace(_own_light("plane_ticket", picture, 0.55), has_lettering=True)


def _paper(build: Builder, outline: list[tuple[float, float]], z: float, colour: str = "") -> None:
    """Part of the upright ticket, in shares of its half size; a colour makes it the back."""
    shape = np.array(outline)
    corners = points(shape[:, 0] * TICKET[0], shape[:, 1] * TICKET[1], z)
    build.polygon(_dab(colour) if colour else _ticket(), corners, shape * (0.5, -0.5) + 0.5)


def _fold(build: Builder, stage: int) -> None:
    """The ticket held upright: flat, then with its corners turned in, then turned in again."""
    shoulder = (1, 0.36, -0.55)[stage]
    _paper(build, [(-1, -1), (1, -1), (1, shoulder), *([(0, 1)] if stage else []), (-1, shoulder)],
           0)
    for side, colour in ((-1, "e8dcc0"), (1, "c8bca4")) if stage else ():
        _paper(build, [(0, 1), (side, shoulder), (side * 0.03, (0.36, -0.1)[stage - 1])], -0.002,
               colour)


def _plane(build: Builder, bank: float) -> None:
    with build.at(roll=bank, pitch=-14):
        for side, colour in (-1, "f0e8d0"), (1, "d8d0c0"):
            nose, root = np.array([0, 0, 0.12]), np.array([side * 0.005, 0, -0.11])
            tip = np.array([side * 0.075, 0.014, -0.11])
            keel = np.array([0, -0.04, -0.11])
            crease = (2 * root + tip) / 3
            build.polygon(_ticket(), [nose, root, crease], [(0.5, 0), (0.5, 1), (0.2, 1)])
            build.polygon(_dab(colour, 0.6), [nose, crease, tip],
                          np.zeros((3, 2)))
            build.polygon(_ticket(), [nose, root, keel], [(0.5, 0), (0.5, 1), (0, 1)])


@furniture
def wet_tickets(build: Builder) -> None:
    """Losers, dropped where they were scratched."""
    sodden = replace(_ticket(), name="wet_ticket", glow=0, light_density=8)
    for number, (x, z, yaw) in enumerate(stream("wet").uniform((-0.7, -0.3, 0), (0.7, 0.3, 360),
                                                               (5, 3))):
        with build.at(x, 0.004 + 0.003 * number, z, yaw=yaw):
            build.deck(sodden, around(TICKET[0]), around(TICKET[1]), 0)


def _crumbs(build: Builder) -> None:
    for x, z, size in stream("crumbs").uniform((-0.1, -0.07, 0.003), (0.1, 0.07, 0.007), (7, 3)):
        build.lathe(_dab("d8b878"), [(size * 1.3, 0), (0, size * 1.5)], (x, 0, z), 4)


def _recipes() -> Iterator[tuple[str, Callable[[Builder], None], Vector]]:
    """Each one's name, maker, and the place where it is lit."""
    street, coping, hand = (40.0, GROUND, 58.0), (41.2, COPING + 0.01, 47.2), (40.6, 1.4, 46.9)
    yield "car_0", partial(car, colour="c8c0a0"), street
    yield "car_1", partial(car, colour="902838"), street
    yield "tram", tram, street
    yield "walker_0", partial(passer_by, colour="c03040"), street
    yield "walker_1", partial(passer_by, colour="506090"), street
    yield ("carriage", partial(carriage, colour="306848", half_length=10, windows=9),
           (40, RAIL_HEIGHT, RAILWAY_Z))
    yield "crumbs", _crumbs, coping
    for stage in range(3):
        yield f"fold_{stage}", partial(_fold, stage=stage), hand
        yield f"plane_{stage}", partial(_plane, bank=22.0 * (1 - stage)), hand
    for colour in PLUMAGE:
        for pose, spine, flap in (("stand", STANDING, None), ("peck", PECKING, None),
                                  ("up", FLYING, 1.1), ("down", FLYING, -0.5)):
            yield f"{colour}_{pose}", partial(_pigeon, colour=colour, spine=spine,
                                              flap=flap), coping


def placements() -> list[Placement]:
    """Each is called `loose_NAME`, by which the game knows it."""
    placed = []
    for name, recipe, position in _recipes():
        build = Builder(f"loose_{name}")
        build.model.keeps_unseen = build.model.is_plain = True
        recipe(build)
        placed.append(Placement(build.model, position))
    return placed
