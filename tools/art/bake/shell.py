"""The floors, ceilings and walls of a room's cells, merged into as few rectangles as possible."""
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from art.bake.plan import Cell, CellKind
from art.house.description import Material, Model, Patch, Room, Vector

CELL = np.dtype([("floor", "<f4"), ("ceiling", "<f4"), ("floor_surface", "<u2"),
                 ("ceiling_surface", "<u2"), ("walls", "<u2", 4), ("risers", "<u2", 4)])
SIDES = ((-1, 0), (1, 0), (0, -1), (0, 1))  # West, east, south, north.
LONGEST_RUN = 16  # Cells. Keeps a rectangle's light chart easy to pack.

SKY = "sky"  # As a ceiling's material: there is none, and no wall at the edge of the map either.

Key = TypeVar("Key", bound=Hashable)


@dataclass
class Shell:
    """A model whose patches face into the room, and the grid that names them by number."""

    model: Model
    grid: NDArray[Any]


def _rectangles(keys: Mapping[Cell, Key]) -> Iterator[tuple[Key, range, range]]:
    """Cover cells that have equal keys with rectangles, greedily."""
    left = dict(keys)
    for x, z in sorted(keys):
        if (x, z) not in left:
            continue
        key, width, depth = left[x, z], 1, 1
        while width < LONGEST_RUN and left.get((x + width, z)) == key:
            width += 1
        columns = range(x, x + width)
        while depth < LONGEST_RUN and all(left.get((each, z + depth)) == key for each in columns):
            depth += 1
        rows = range(z, z + depth)
        for cell in ((column, row) for column in columns for row in rows):
            del left[cell]
        yield key, columns, rows


def _patch(material: Material, corners: list[Vector], inward: Vector) -> Patch:
    """A rectangle, wound to face inward, whose texture tiles from the world's origin."""
    points = np.array(corners, float)
    if np.cross(points[1] - points[0], points[2] - points[0]) @ inward < 0:
        points = points[::-1]
    if inward[1]:
        metres = points[:, [0, 2]] * (1, -1)
    else:
        metres = np.column_stack([points @ np.cross(inward, (0, 1, 0)), -points[:, 1]])
    return Patch(material, points, metres / (material.tile_size or (1, 1)))


def _add(shell: Shell, patch: Patch, numbers: NDArray[Any], columns: range, rows: range) -> None:
    numbers[rows.start:rows.stop, columns.start:columns.stop] = len(shell.model.patches)
    shell.model.patches.append(patch)


def _add_levels(shell: Shell, room: Room, cells: Mapping[Cell, CellKind]) -> None:
    floors = {cell: (kind.floor, kind.floor_material) for cell, kind in cells.items()}
    ceilings = {cell: (kind.ceiling, kind.ceiling_material) for cell, kind in cells.items()
                if kind.ceiling_material != SKY}
    for field, levels, up in (("floor_surface", floors, 1), ("ceiling_surface", ceilings, -1)):
        for (y, name), columns, rows in _rectangles(levels):
            west, east, south, north = columns.start, columns.stop, rows.start, rows.stop
            corners: list[Vector] = [(west, y, south), (east, y, south), (east, y, north),
                                     (west, y, north)]
            patch = _patch(room.shell_materials[name], corners, (0, up, 0))
            _add(shell, patch, shell.grid[field], columns, rows)


def _wall_heights(field: str, kind: CellKind, neighbour: CellKind | None) -> tuple[float, float]:
    if field == "walls":
        return (neighbour.ceiling if neighbour else kind.floor), kind.ceiling
    return kind.floor, (neighbour.floor if neighbour else kind.floor)


def _add_walls(shell: Shell, room: Room, cells: Mapping[Cell, CellKind], field: str,
               side: int) -> None:
    step_x, step_z = SIDES[side]
    walls = {}
    for (x, z), kind in cells.items():
        bottom, top = _wall_heights(field, kind, cells.get((x + step_x, z + step_z)))
        line = x + max(step_x, 0) if step_x else z + max(step_z, 0)
        is_on_map = (0 <= x + step_x < shell.grid.shape[1]
                     and 0 <= z + step_z < shell.grid.shape[0])
        if top > bottom and (is_on_map or kind.ceiling_material != SKY):
            walls[x, z] = (line, bottom, top, kind.wall_material)
    for (line, bottom, top, name), columns, rows in _rectangles(walls):
        along = rows if step_x else columns
        outline = [(along.start, bottom), (along.stop, bottom), (along.stop, top),
                   (along.start, top)]
        corners: list[Vector] = [(line, y, at) if step_x else (at, y, line) for at, y in outline]
        patch = _patch(room.shell_materials[name], corners, (-step_x, 0, -step_z))
        _add(shell, patch, shell.grid[field][..., side], columns, rows)


def build_shell(room: Room, cells: Mapping[Cell, CellKind]) -> Shell:
    """Build the shell of these cells. Any other cell counts as solid."""
    width, depth = np.max(list(cells), axis=0) + 1
    shell = Shell(Model(f"{room.name}_shell"), np.zeros((depth, width), CELL))
    for (x, z), kind in cells.items():
        shell.grid["floor"][z, x], shell.grid["ceiling"][z, x] = kind.floor, kind.ceiling
    if SKY in room.shell_materials:
        # The renderer paints the sky wherever it finds surface 0, so that one is buried.
        buried: list[Vector] = [(0, -1, 0), (1, -1, 0), (1, -1, 1), (0, -1, 1)]
        shell.model.patches.append(_patch(room.shell_materials[SKY], buried, (0, -1, 0)))
    _add_levels(shell, room, cells)
    for side in range(len(SIDES)):
        _add_walls(shell, room, cells, "walls", side)
        _add_walls(shell, room, cells, "risers", side)
    return shell
