"""A poker table with its chairs. Each game's has its own rail, wood and things left lying."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.builder import Builder, around, circle, oval
from art.house.description import Material
from art.house.furniture.seating import chair, cushion
from art.house.furniture.tables import ON_TOP, PEDESTAL, RAIL, TOP
from art.house.furniture.tableware import ashtray, bottle, tumbler
from art.house.textures.common import (
    black, brass, chrome, dark_wood, leather, oxblood, studded, wood)
from art.paint.fields import grid
from art.paint.noise import fbm, noise, stream
from art.paint.palette import CREAM, GREEN, ramp
from art.poker.cloths import cloth
from art.poker.plan import OUTLINE, SEAT_HEIGHT, SEATINGS, facing

# Across a carved wooden rim, as (outwards, height) from the edge of the cloth.
MOULDING = [(-0.02, 0), (-0.012, 0.022), (0.004, 0.03), (0.055, 0.03), (0.066, 0.04),
            (0.084, 0.036), (0.094, 0.012), (0.075, -0.025)]
RAIL_SAG = 0.7  # A low rail leaves the far cards in sight.


@cache
def _hide(name: str, stops: str, tone: float) -> Material:
    """Leather with a seam every 0.4 m and a row of stitches."""
    random = stream(name)
    x, y = grid(96, 48)
    stitches = (abs(y - 40.5) < 0.6) & (x % 4 < 2.5)
    value = tone + 0.01 * noise(random, 96, 48, 1.5) + 0.016 * fbm(random, 96, 48, 16)
    return Material(name, [ramp(value - 0.1 * (x < 1.5) + 0.12 * stitches, stops, 40)],
                    tile_size=(0.4, 0.17), gloss=3.5)


def _ivory_hide() -> Material:
    return _hide("ivory_hide", CREAM, 0.42)


def _green_hide() -> Material:
    return _hide("green_hide", GREEN, 0.24)


def _band(build: Builder, material: Material, inner: float, outer: float, y: float) -> None:
    build.skin(material, [OUTLINE.ring(inner, y + 0.001), OUTLINE.ring(outer, y)])


def _padded_rail(build: Builder, material: Material) -> None:
    build.skin(material, [OUTLINE.ring(out, TOP + min(rise, rise * RAIL_SAG))
                          for out, rise in RAIL])


def _armchair(build: Builder, hide: Material) -> None:
    """A club chair with a rounded back. Whoever sits in it faces -z."""
    cushion(build, hide, around(0.22), (SEAT_HEIGHT - 0.09, SEAT_HEIGHT), around(0.21))
    with build.at(0, 0.76, 0.24, pitch=-82):
        cushion(build, hide, around(0.21), (-0.03, 0.05), around(0.2))
        build.tube(dark_wood(), oval(0.225, 0.215, -0.01, 0.45, 12), 0.018, 3)
    for x in around(0.19):
        build.tube(dark_wood(), [(x, 0, -0.18), (x, 0.4, -0.17)], [0.014, 0.024])
        build.tube(dark_wood(), [(x, 0, 0.25), (x, 0.4, 0.19), (x, 0.6, 0.22)], 0.019)
    build.solid(radius=0.2)


def _cup_holders(build: Builder, metal: Material) -> None:
    for x, _, z in OUTLINE.ring(-0.045, 0)[[1, 4, 16, 19, 22, 38]]:
        build.lathe(metal, [(0.04, 0.001), (0.037, 0.006), (0.031, 0.003)], (x, ON_TOP, z), 10)
        build.plate(black(), circle(0.032, 0.003, 10) + (x, ON_TOP, z))


def _holdem(build: Builder) -> None:
    _band(build, brass(), -0.05, -0.042, ON_TOP)
    _band(build, wood(), -0.042, 0.02, ON_TOP)
    _padded_rail(build, oxblood())


def _omaha(build: Builder) -> None:
    _band(build, chrome(), -0.098, -0.09, ON_TOP)
    _band(build, wood(), -0.09, 0.02, ON_TOP)
    _padded_rail(build, _ivory_hide())
    _cup_holders(build, brass())


def _stud(build: Builder) -> None:
    _band(build, black(), -0.055, 0.02, ON_TOP)
    for inset in -0.062, -0.036:
        _band(build, brass(), inset, inset + 0.007, ON_TOP + 0.002)
    _padded_rail(build, _green_hide())


def _draw(build: Builder) -> None:
    build.skin(wood(), [OUTLINE.ring(out, TOP + rise) for out, rise in MOULDING])
    _band(build, studded(), -0.05, -0.015, ON_TOP)


RIMS: dict[str, Callable[[Builder], None]] = {
    "holdem": _holdem, "omaha": _omaha, "stud": _stud, "draw": _draw, "tournament": _stud}


def _chair(build: Builder, game: str) -> None:
    if game == "draw":
        chair(build)
    else:
        _armchair(build, {"holdem": leather(), "omaha": _ivory_hide()}.get(game, _green_hide()))


def table(build: Builder, game: str, cloth_texels: int, widest_chair: float) -> None:
    """The table and the guests' chairs, which are pushed in to `widest_chair` either side."""
    build.plate(cloth(game, cloth_texels), OUTLINE.ring(0, TOP))
    RIMS[game](build)
    build.skin(studded(), [OUTLINE.ring(0.06, TOP - 0.125), OUTLINE.ring(0.072, TOP - 0.025)])
    for x in around(OUTLINE.half_width * 0.55):
        build.lathe(dark_wood(), PEDESTAL, (x, 0, 0), 8)
    OUTLINE.solid(build)
    for x, z in SEATINGS[game].chairs:
        with build.at(float(np.clip(x, -widest_chair, widest_chair)), 0, z,
                      yaw=facing(x, z) + 180):
            _chair(build, game)


def _brandy(build: Builder) -> None:
    bottle(build, 1, 0.24)


# What stands by the rail, and how far round the table from the player's right, in degrees.
LEFTOVERS: dict[str, list[tuple[Callable[[Builder], None], float]]] = {
    "holdem": [(ashtray, 351), (tumbler, 184), (ashtray, 192)],
    "omaha": [(tumbler, 355), (tumbler, 185), (ashtray, 192)],
    "stud": [(tumbler, 355), (ashtray, 190), (tumbler, 184)],
    "tournament": [(tumbler, 355), (ashtray, 190), (tumbler, 184)],
    "draw": [(_brandy, 181), (tumbler, 186), (ashtray, 354), (tumbler, 194)],
}


def leftovers(build: Builder, game: str, glass: Callable[[Builder], None] = tumbler) -> None:
    """Glasses and ashtrays. A set passes a finer glass."""
    ring = oval(OUTLINE.half_width - 0.09, OUTLINE.half_depth - 0.09, ON_TOP,
                OUTLINE.squareness, 360)
    for thing, degrees in LEFTOVERS[game]:
        with build.at(*ring[int(degrees)], yaw=float(np.mod(degrees * 7, 360))):
            (glass if thing is tumbler else thing)(build)
