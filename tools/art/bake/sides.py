"""Keeps only the sides of each patch that a player can see, which halves geometry and light."""
from collections import Counter
from collections.abc import Iterable, Mapping

import numpy as np

from art.bake.geometry import dot, length, placed, turned
from art.bake.plan import Cell, CellKind, Steps
from art.bake.sheets import BACK, FRONT, Sheet
from art.bake.tracer import Tracer
from art.house.description import Array, Model, Placement

EYES_PER_CELL = 24
EYE_HEIGHTS = (0.95, 1.75)  # Seated to standing.
WALL_CLEARANCE = 0.2
NEARBY_METRES = 5.0
LOOKS_PER_SHEET = 900  # Shared among a model's placements.
LEAST_LOOKS = 60
LEAST_SHARE = 0.04  # A side seen this much less than the other is seen only through a gap.


def sight_blockers(placements: Iterable[Placement], sheets: Mapping[Model, list[Sheet]]) -> Array:
    """The triangles that cannot be seen through and never move."""
    triangles = []
    for placement in placements:
        own = [sheet.patch.points.reshape(-1, 3)[sheet.triangles()]
               for sheet in sheets[placement.model]
               if sheet.patch.material.frames[0].shape[2] == 3]
        if own:
            triangles.append(placed(placement, np.concatenate(own)))
    return np.concatenate(triangles)


def _is_inside_furniture(points: Array, placements: Iterable[Placement]) -> Array:
    inside = np.zeros(len(points), bool)
    for placement in placements:
        for solid in placement.model.solids:
            yaw = placement.yaw_degrees + solid.yaw_degrees
            frame = Placement(placement.model, (0, 0, 0), -yaw)
            offset = turned(frame, points - placed(placement, (solid.x, 0, solid.z)))[:, [0, 2]]
            outside = np.maximum(abs(offset) - (solid.half_width, solid.half_depth), 0)
            inside |= length(outside) <= solid.radius + 0.05
    return inside


def scatter_eyes(cells: Mapping[Cell, CellKind], placements: Iterable[Placement],
                 random: np.random.Generator) -> Array:
    """Points where a head could be."""
    corners = np.repeat([(x, kind.floor, z) for (x, z), kind in cells.items()], EYES_PER_CELL, 0)
    eyes = corners + random.uniform((0, EYE_HEIGHTS[0], 0), (1, EYE_HEIGHTS[1], 1), corners.shape)
    steps = [(x * WALL_CLEARANCE, z * WALL_CLEARANCE) for x in (-1, 1) for z in (-1, 1)]
    is_clear = np.array([all((int(x + east), int(z + north)) in cells for east, north in steps)
                         for x, _, z in eyes])
    return np.asarray(eyes[is_clear & ~_is_inside_furniture(eyes, placements).astype(bool)])


def on_steps(eyes: Array, steps: Iterable[Steps]) -> Array:
    """The same eyes, with those over a flight or a landing raised by it."""
    x, _, z = eyes.T
    rise = np.zeros(len(eyes))
    for each in steps:
        is_over = (x >= each.west) & (x < each.east) & (z >= each.south) & (z < each.north)
        rise[is_over] = np.interp(x[is_over], (each.west, each.east),
                                  (each.west_height, each.east_height))
    return np.asarray(eyes + np.outer(rise, (0, 1, 0)))


def count_looks(sheet: Sheet, placement: Placement, eyes: Array, looks: int, tracer: Tracer,
                random: np.random.Generator) -> Counter[int]:
    """How often each side of the sheet is seen in so many looks from random eyes."""
    chosen = random.integers(np.prod(sheet.shape), size=looks)
    points = placed(placement, sheet.sample_points.reshape(-1, 3)[chosen])
    normals = turned(placement, sheet.sample_normals.reshape(-1, 3)[chosen])
    viewers = eyes[random.integers(len(eyes), size=looks)]
    sides = np.sign(dot(viewers - points, normals))
    seen = sides[tracer.sees(points + normals * sides[:, None] * 0.0007, viewers)]
    return Counter({FRONT: int((seen > 0).sum()), BACK: int((seen < 0).sum())})


def count_sightings(placements: list[Placement], sheets: Mapping[Model, list[Sheet]], eyes: Array,
                    tracer: Tracer, random: np.random.Generator) -> dict[Sheet, Counter[int]]:
    """How often each side of each sheet was seen from a random nearby eye."""
    copies = Counter(placement.model for placement in placements)
    sightings: dict[Sheet, Counter[int]] = {}
    for placement in placements:
        looks = max(LOOKS_PER_SHEET // copies[placement.model], LEAST_LOOKS)
        for sheet in sheets[placement.model]:
            points = placed(placement, sheet.patch.points.reshape(-1, 3))
            gaps = length(eyes - eyes.clip(points.min(axis=0), points.max(axis=0)))
            nearby = eyes[gaps < gaps.min() + NEARBY_METRES]
            counts = count_looks(sheet, placement, nearby, looks, tracer, random)
            sightings.setdefault(sheet, Counter()).update(counts)
    return sightings


def count_distant_sightings(placements: list[Placement], sheets: Mapping[Model, list[Sheet]],
                            eyes: Array, tracer: Tracer,
                            random: np.random.Generator) -> dict[Sheet, Counter[int]]:
    """The same from any of the eyes, however far, with more looks for a larger sheet."""
    sightings: dict[Sheet, Counter[int]] = {}
    for placement in placements:
        for sheet in sheets[placement.model]:
            looks = int(np.clip(4 * np.prod(sheet.shape), 2 * LEAST_LOOKS, 3 * LOOKS_PER_SHEET))
            counts = count_looks(sheet, placement, eyes, looks, tracer, random)
            sightings.setdefault(sheet, Counter()).update(counts)
    return sightings


def seen_sides(sheet: Sheet, sightings: Counter[int]) -> list[int]:
    """A curved sheet that was never seen keeps its outside, in case the looks just missed it."""
    sides = [side for side in (FRONT, BACK) if sightings[side] > LEAST_SHARE * sightings[-side]]
    if sides or sheet.is_flat:
        return sides
    outward = sheet.sample_points - sheet.sample_points.mean(axis=(0, 1))
    return [FRONT if dot(outward, sheet.sample_normals).sum() > 0 else BACK]
