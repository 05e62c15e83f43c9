"""A billiard table with true cushions, jaws and pockets."""
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from art.billiards.geometry import BED, Jaw, Point, Table
from art.billiards.materials import (
    carved_apron, cloth, cushion_cloth, inlaid_wire, netting, pocket_cap, pocket_rim, rail_wood)
from art.house.builder import Builder, around, circle, points
from art.house.description import Array, Material
from art.house.textures.common import black, brass, dark_wood, plain

CORNER_CUT = 0.05
POCKET_DEPTH = 0.16
CAP_SECTION = (0, 0), (0.3, 0.003), (0.75, 0.003), (1, 0)  # Share of its width, and rise.
UNDERCUT = 12  # Millimetres by which a cushion's foot lies behind its nose.


def _quadrants(build: Builder) -> Iterator[None]:
    for across in -1, 1:
        for along in -1, 1:
            with build.at(scale=(across, 1, along)):
                yield


def _level(outline: ArrayLike, y: ArrayLike) -> Array:
    """Millimetres on the plan, as points at a height in metres."""
    flat = np.asarray(outline, float) / 1000
    return points(flat[:, 0], y, flat[:, 1])


def _sheet(build: Builder, material: Material, corners: Array, is_lengthwise: bool = True) -> None:
    """A polygon whose tiling picture is laid on from above."""
    flat = corners[:, ::-2] if is_lengthwise else corners[:, ::2]
    build.polygon(material, corners, flat / (material.tile_size or (1, 1)))


def _bed(build: Builder, table: Table, material: Material, steps: int) -> None:
    """A panel down the middle, and slices on either side that go round the holes."""
    half = np.array(table.bed) * 1000
    (middle, middle_radius), (corner, corner_radius) = table.middle_hole, table.corner_hole
    inner = corner[0] - corner_radius - 10

    def lay(outline: Sequence[Point]) -> None:
        build.polygon(material, _level(outline, BED), np.array(outline) / half * (0.5, -0.5) + 0.5)

    lay([(-inner, -half[1]), (inner, -half[1]), (inner, half[1]), (-inner, half[1])])
    turn = np.linspace(0, np.pi / 2, steps + 1)
    edge = [(min(middle[0] - middle_radius * np.cos(a), half[0]), middle_radius * np.sin(a))
            for a in turn]
    edge += [(half[0], middle_radius + 0.1), (half[0], corner[1] - corner_radius - 0.1)]
    edge += [(corner[0] - corner_radius * np.sin(a), corner[1] - corner_radius * np.cos(a))
             for a in turn]
    edge.append((corner[0] - corner_radius + 5, half[1]))
    for across, along in (1, 1), (1, -1), (-1, 1), (-1, -1):
        for (x0, z0), (x1, z1) in zip(edge, edge[1:]):
            if z1 - z0 > 0.2:
                lay([(across * x, along * z)
                     for x, z in ((inner, z0), (x0, z0), (x1, z1), (inner, z1))])


def _jaw_outline(jaw: Jaw) -> list[Point]:
    """From the nose to the wood, round the knuckle."""
    if jaw.nose == jaw.facing_from:
        return [jaw.nose, jaw.facing_to]
    if jaw.facing_from[1] != jaw.facing_to[1]:
        return [jaw.nose, jaw.facing_from, jaw.facing_to]
    bulge = (jaw.facing_from[0] - jaw.nose[0]) * (1 - np.sqrt(0.5))
    return [jaw.nose, (jaw.nose[0] + bulge, jaw.facing_from[1] + bulge), jaw.facing_from,
            jaw.facing_to]


def _cushion(build: Builder, table: Table, outline: list[Point], axis: int) -> None:
    """The rubber inside an outline that starts and ends at the wood. `axis` crosses its nose."""
    plan = np.array(outline)
    behind = (plan[:, axis] - plan[:, axis].min()) / table.rubber
    nose = BED + table.nose_height / 1000
    top = _level(plan, nose + behind * (table.rail_top - nose))
    _sheet(build, cushion_cloth(table.game, 0), top)
    plan[:, axis] += UNDERCUT * (1 - behind)
    foot = _level(plan, BED)
    for index in range(len(plan) - 1):
        for corners in ([foot[index], foot[index + 1], top[index + 1]],
                        [foot[index], top[index + 1], top[index]]):
            build.polygon(cushion_cloth(table.game, 6), corners, [(0, 0), (1, 0), (1, 0.3)])


def cushions(build: Builder, table: Table) -> None:
    """All six."""
    side = _jaw_outline(table.middle_jaw)[::-1] + _jaw_outline(table.long_jaw)
    for _ in _quadrants(build):
        _cushion(build, table, side, 0)
    end = _jaw_outline(table.short_jaw)
    for yaw in 0, 180:
        with build.at(yaw=yaw):
            _cushion(build, table, [(-x, z) for x, z in end[::-1]] + end, 1)


def _arc(hole: tuple[Point, float], start: Point, end: Point, steps: int) -> Array:
    """The back of a pocket, anticlockwise from one jaw to the other."""
    centre, radius = hole
    first, last = np.subtract(start, centre), np.subtract(end, centre)
    opening = np.arctan2(first[1], first[0])
    sweep = (np.arctan2(last[1], last[0]) - opening) % (2 * np.pi)
    share = np.linspace(0, 1, steps + 1)
    reach = np.hypot(*first) + (radius - np.hypot(*first)) * np.sin(share * np.pi)
    angle = opening + sweep * share
    return np.asarray(centre + reach[:, None] * np.c_[np.cos(angle), np.sin(angle)])


def _pocket(build: Builder, table: Table, hole: tuple[Point, float], back: Array) -> None:
    """A leather-lined drop with a rolled rim, and on the Russian table a net."""
    (x, z), radius = np.array(hole[0]) / 1000, hole[1] / 1000
    leather = plain("482018") if table.is_russian else black()
    build.skin(leather, [_level(back, BED - 0.03), _level(back, table.rail_top)])
    build.tube(pocket_rim(table.game),
               _level(back + (back - hole[0]) * 0.1, table.rail_top), 0.006, 5)
    with build.at(x, BED, z):
        build.lathe(cushion_cloth(table.game, 22), [(radius, -0.03), (radius, 0)], sides=12)
        if table.is_russian:
            build.lathe(netting(), [(0.012, -POCKET_DEPTH - 0.03), (radius, -POCKET_DEPTH + 0.02),
                                    (radius + 0.006, -0.03)], sides=8)
        else:
            build.lathe(plain("0c0806"), [(radius, -POCKET_DEPTH), (radius, -0.03)], sides=8)
        build.plate(plain("0c0806"), circle(radius * 0.9, -POCKET_DEPTH + 0.02, 8))


def _cap(build: Builder, table: Table, back: Array, edge: ArrayLike) -> None:
    """The casting between a pocket's back and the table's edge."""
    path = np.asarray(edge, float)
    shares = np.linspace(0, len(path) - 1, len(back))
    outer = np.c_[tuple(np.interp(shares, range(len(path)), path[:, axis]) for axis in (0, 1))]
    build.skin(pocket_cap(table.game), [_level(back + (outer - back) * share, table.rail_top + rise)
                                        for share, rise in CAP_SECTION])


def _rails(build: Builder, table: Table, steps: int) -> None:
    wide, long = np.array(table.outside) * 1000
    cut, top = CORNER_CUT * 1000, table.rail_top
    middle, side, end = (jaw.facing_to for jaw in
                         (table.middle_jaw, table.long_jaw, table.short_jaw))
    side_edge, end_edge = (wide, side[1] - 20), (end[0] - 20, long)
    for _ in _quadrants(build):
        _sheet(build, rail_wood(table),
               _level([middle, (wide, middle[1] + 30), side_edge, side], top))
        back = _arc(table.corner_hole, side, end, steps * 3)
        _cap(build, table, back, [side_edge, (wide, long - cut), (wide - cut, long), end_edge])
        _pocket(build, table, table.corner_hole, back)
    for yaw in 0, 180:
        with build.at(yaw=yaw):
            _sheet(build, rail_wood(table),
                   _level([(-end[0], end[1]), end, end_edge, (-end_edge[0], long)], top), False)
            back = _arc(table.middle_hole, (middle[0], -middle[1]), middle, steps * 3)
            _cap(build, table, back, [(wide, -middle[1] - 30), (wide, middle[1] + 30)])
            _pocket(build, table, table.middle_hole, back)


def _sights(build: Builder, table: Table) -> None:
    """Mother-of-pearl diamonds, an eighth of the length apart."""
    gap, out = table.half_length / 4, (table.rubber + table.rail) / 2
    centres = [(table.half_width + out, gap * count) for count in (1, 2, 3)]
    centres += [(gap * count, table.half_length + out) for count in (0, 1)]
    diamond = np.array([(9, 0), (0, 9), (-9, 0), (0, -9)])
    for _ in _quadrants(build):
        for centre in centres:
            _sheet(build, plain("f0e8d0", 2), _level(diamond + centre, table.rail_top + 0.001))


def _stringing(build: Builder, table: Table) -> None:
    """A brass wire let into each rail. A flat strip so thin would break up in the distance."""
    out = table.rail - 16
    wide, long = table.half_width, table.half_length
    for _ in _quadrants(build):
        for line in ([(wide + out, 100), (wide + out, long - 60)],
                     [(0, long + out), (wide - 60, long + out)]):
            build.tube(inlaid_wire(), _level(line, table.rail_top), 0.002, 3)


def _body(build: Builder, table: Table) -> None:
    """The rails' moulded edge, the apron and the legs."""
    wide, long = table.outside
    top, inset = table.rail_top, 0.15 if table.is_russian else 0.02
    edge = [(0, top), (-0.01, top - 0.008), (-0.013, top - 0.03), (0, top - 0.062),
            (0.02, top - 0.07)]
    sides = [(0, long, wide - CORNER_CUT), (90, wide, long - CORNER_CUT)]
    for half_turn in 0, 180:
        for yaw, reach, length in sides:
            with build.at(yaw=yaw + half_turn), build.at(z=-reach):
                build.mould(rail_wood(table), edge, around(length), (0.414, 0.414))
                build.face(carved_apron(table), around(length + CORNER_CUT - inset), (0.6, 0.79),
                           inset)
    for _ in _quadrants(build):
        with build.at(wide - CORNER_CUT / 2, 0, long - CORNER_CUT / 2, yaw=225):
            build.mould(brass(), edge, around(CORNER_CUT * 0.707), (0.414, 0.414))
    build.deck(dark_wood(), around(wide - inset), around(long - inset), 0.6)
    leg = [(0.09, 0), (0.1, 0.04), (0.06, 0.08), (0.075, 0.14), (0.135, 0.36), (0.125, 0.44),
           (0.07, 0.49), (0.115, 0.53), (0.115, 0.6)]
    for x in around(wide - inset - 0.16):
        for z in np.linspace(-1, 1, 3 if table.is_russian else 2) * (long - inset - 0.2):
            build.lathe(rail_wood(table), leg, (x, 0, z), 8)


def billiard_table(build: Builder, table: Table, is_close: bool) -> None:
    """With its foot towards +z. Seen close, it has rounder pockets and a finer cloth."""
    steps = 4 if is_close else 2
    _bed(build, table, cloth(table, 270 if is_close else 64), steps)
    cushions(build, table)
    _rails(build, table, steps)
    _body(build, table)
    if is_close:
        _stringing(build, table)
    if is_close and not table.is_russian:
        _sights(build, table)
