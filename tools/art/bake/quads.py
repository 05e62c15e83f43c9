"""Cuts one side of a sheet into convex quads, as coarsely as a viewing distance allows.

A quad is four vertices, each a row of position, texture, light and normal. The renderer takes a
quad's planes from its first three corners, so one that strays from them becomes two triangles.
A triangle repeats its first corner.
"""
from collections.abc import Sequence

import numpy as np

from art.bake.geometry import dot, length, unit
from art.bake.sheets import Sheet
from art.house.description import Array

POSITION, TEXTURE, LIGHT, NORMAL = slice(0, 3), slice(3, 5), slice(5, 7), slice(7, 10)
VERTEX_WIDTH = 10
FOCAL_LENGTH = 590
SHAPE_ERROR_PIXELS = 0.9
SMALLEST_PART_PIXELS = 3
THINNEST_TUBE_PIXELS = 0.85  # Radius. A thinner wire would break into dashes.
WARP_PIXELS = 0.3
LIGHT_ERROR_TEXELS = 0.9  # Under the charts' margin.
TEXTURE_ERROR_TEXELS = 0.6


def _lines_to_keep(grid: Array, error: float) -> list[int]:
    """The rows of a grid to keep so that the others stay within the error (Douglas-Peucker)."""
    last = len(grid) - 1
    keep = {0, last}
    if last > 3 and length(grid[0] - grid[-1]).max() < 1e-3:
        keep |= {last * quarter // 4 for quarter in (1, 2, 3)}  # A ring never flattens.
    ends = sorted(keep)
    spans = list(zip(ends, ends[1:]))
    while spans:
        start, end = spans.pop()
        if end - start < 2:
            continue
        chord = unit(grid[end] - grid[start])
        offsets = grid[start + 1:end] - grid[start]
        strays = length(offsets - chord * dot(offsets, chord)[..., None]).max(axis=1)
        if strays.max() > error:
            off_centre = abs(np.arange(len(strays)) - len(strays) / 2)  # Breaks ties evenly.
            worst = start + 1 + int((strays - 1e-6 * off_centre).argmax())
            keep.add(worst)
            spans += [(start, worst), (worst, end)]
    return sorted(keep)


def _thickened(points: Array, radius: float) -> Array:
    outward = points - points[:-1].mean(axis=0)
    return np.asarray(points + unit(outward) * np.maximum(0, radius - length(outward))[..., None])


def _vertices(sheet: Sheet, side: int, points: Array) -> Array:
    light = sheet.light_coordinates + sheet.sides[side]
    return np.concatenate([points, sheet.patch.uv, light, sheet.normals * side], axis=-1)


def _polygon_quads(vertices: Array) -> Array:
    """A strip of quads across a convex polygon, ending in a triangle if one corner is left."""
    last = len(vertices) - 1
    indices = [(first, first + 1, last - first - 1, last - first) for first in range(last // 2)]
    return np.asarray(vertices[np.array(indices)])


def _grid_quads(sheet: Sheet, side: int, pixel: float) -> Array:
    points = sheet.patch.points
    if sheet.patch.is_tube:
        points = _thickened(points, THINNEST_TUBE_PIXELS * pixel)
    error = max(SHAPE_ERROR_PIXELS * pixel, 1e-4)
    grid = _vertices(sheet, side, points)[_lines_to_keep(points, error)]
    grid = grid[:, _lines_to_keep(points.swapaxes(0, 1), error)]
    corners = [grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]]
    return np.stack(corners, axis=2).reshape(-1, 4, VERTEX_WIDTH)


def _facing(quads: Array) -> Array:
    """The cross product of the first three corners, twice their triangle's area long."""
    points = quads[..., POSITION]
    return np.cross(points[:, 1] - points[:, 0], points[:, 2] - points[:, 0])


def _widest_corner_first(quads: Array) -> Array:
    """Turn each quad so that its first three corners span the most, for the steadiest planes."""
    turns = np.stack([np.roll(quads, -turn, axis=1) for turn in range(4)])
    areas = np.stack([length(_facing(each)) for each in turns])
    return np.asarray(turns[areas.round(9).argmax(axis=0), np.arange(len(quads))])


def _fourth_corner_error(quads: Array) -> Array:
    """How far each value at the fourth corner is from what the first three predict."""
    sides = quads[:, 1:3] - quads[:, :1]
    fourth = quads[:, 3] - quads[:, 0]
    weights = fourth[:, None, POSITION] @ np.linalg.pinv(sides[..., POSITION])
    return np.asarray(fourth - (weights @ sides)[:, 0])


def _split_misfits(quads: Array, sheet: Sheet, pixel: float) -> Array:
    height, width = sheet.patch.material.frames[0].shape[:2]
    error = _fourth_corner_error(quads)
    texels = abs(error[:, TEXTURE]) * (width, height)
    spans = np.ptp(quads[..., TEXTURE], axis=1) * (width, height)
    # On a curved surface a slight slip of the grain goes unseen, and halves the quads.
    is_exact = sheet.is_flat or sheet.patch.material.has_lettering
    allowed = TEXTURE_ERROR_TEXELS + (0 if is_exact else 0.15) * spans
    fits = ((length(error[:, POSITION]) < max(WARP_PIXELS * pixel, 3e-4))
            & (abs(error[:, LIGHT]).max(axis=1) < LIGHT_ERROR_TEXELS)
            & (texels < allowed).all(axis=1))
    misfits = quads[~fits]
    return np.concatenate([quads[fits], misfits[:, [0, 1, 2, 0]], misfits[:, [0, 2, 3, 0]]])


def _wound_to_normals(quads: Array) -> Array:
    is_backward = dot(_facing(quads), quads[..., NORMAL].sum(axis=1)) < 0
    return np.where(is_backward[:, None, None], quads[:, [2, 1, 0, 3]], quads)


def _is_too_small(sheet: Sheet, distance: float) -> bool:
    size = length(np.ptp(sheet.patch.points.reshape(-1, 3), axis=0))
    return bool(size < SMALLEST_PART_PIXELS * distance / FOCAL_LENGTH)


def _quads_at(sheet: Sheet, side: int, distance: float) -> Array:
    """Quads that stay within a pixel of the side's shape from `distance` metres on."""
    pixel = distance / FOCAL_LENGTH
    points = sheet.patch.points
    quads = (_polygon_quads(_vertices(sheet, side, points)) if sheet.is_flat
             else _grid_quads(sheet, side, pixel))
    quads = _split_misfits(_widest_corner_first(quads), sheet, pixel)
    return _wound_to_normals(quads[length(_facing(quads)) > 1e-9])


def quads_of(sheet: Sheet, side: int, distances: Sequence[float]) -> list[Array]:
    """A side's quads for each of these distances, nearest first."""
    levels: list[Array] = []
    for distance in distances:
        if _is_too_small(sheet, distance):
            levels.append(np.zeros((0, 4, VERTEX_WIDTH)))
        elif levels and (distance == 0 or (sheet.is_flat and len(levels[-1]) == 1)):
            levels.append(levels[-1])  # It can get no simpler.
        else:
            levels.append(_quads_at(sheet, side, distance))
    return levels
