"""A patch with the points at which its light is sampled."""
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from art.bake.geometry import dot, length, unit
from art.house.description import Array, Model, Patch

FRONT, BACK = 1, -1
EDGE_INSET = 0.012  # Metres. A sample right on an edge would lie inside the neighbouring part.
FLOOR_LIFT = 0.02  # Floors and rugs share their light, or a rug's edge would draw a dark line.
MOST_SAMPLES = 960  # Along one side of a sheet.


@dataclass(eq=False)
class Sheet:
    """A grid's lightmap is its own grid, subdivided, so every level of detail can share it."""

    patch: Patch
    normals: Array  # For each point of the patch, on its front.
    light_coordinates: Array  # For each point of the patch: a column and row of the samples.
    sample_points: Array  # Rows by columns by 3.
    sample_normals: Array
    # The sides that are drawn, each with the column and row of its samples in the model's chart.
    sides: dict[int, tuple[int, int]] = field(default_factory=dict)

    @property
    def is_flat(self) -> bool:
        return self.patch.points.ndim == 2

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns of samples."""
        return self.sample_points.shape[0], self.sample_points.shape[1]

    def triangles(self) -> NDArray[np.int_]:
        """Indices into the flattened points, wound so that their cross products point front."""
        points = self.patch.points
        if self.is_flat:
            second = np.arange(1, len(points) - 1)
            return np.column_stack([0 * second, second, second + 1])
        rows, columns = points.shape[:2]
        first = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).ravel()
        indices = np.concatenate([first[:, None] + (0, 1, columns + 1),
                                  first[:, None] + (0, columns + 1, columns)])
        corners = points.reshape(-1, 3)[indices]
        wound = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        is_backward = dot(wound, self.normals.reshape(-1, 3)[indices].sum(axis=1)) < 0
        return np.where(is_backward[:, None], indices[:, ::-1], indices)


def _flat_sheet(patch: Patch) -> Sheet:
    points = patch.points
    normal = unit(np.cross(points[1:-1] - points[0], points[2:] - points[0]).sum(axis=0))
    edges = np.roll(points, -1, axis=0) - points
    across = unit(edges[length(edges).argmax()])
    axes = np.array([across, np.cross(normal, across)])
    metres = (points - points[0]) @ axes.T
    lowest, size = metres.min(axis=0), np.ptp(metres, axis=0) + 1e-6
    steps = np.clip(np.ceil(size * patch.material.light_density - 0.01), 1, MOST_SAMPLES)
    inset = np.minimum(EDGE_INSET, size / 4)
    marks = [np.linspace(0, size[axis], int(steps[axis]) + 1).clip(inset[axis],
                                                                   size[axis] - inset[axis])
             for axis in range(2)]
    samples = points[0] + (np.dstack(np.meshgrid(*marks)) + lowest) @ axes
    return Sheet(patch, np.broadcast_to(normal, points.shape), (metres - lowest) / size * steps,
                 samples, np.broadcast_to(normal, samples.shape))


def _grid_normals(patch: Patch) -> Array:
    """Unit normals, averaged across the seam of a closed surface."""
    points = patch.points
    normals = unit(patch.normals if patch.normals is not None else
                   np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)))
    for each, around in ((normals, points), (normals.swapaxes(0, 1), points.swapaxes(0, 1))):
        if length(around[0] - around[-1]).max() < 1e-6:
            each[0] = each[-1] = unit(each[0] + each[-1])
    return normals


def _grid_marks(patch: Patch, axis: int) -> Array:
    """The sample number at each of the grid's lines along one axis."""
    spans = length(np.diff(patch.points, axis=axis)).max(axis=1 - axis)
    density = min(patch.material.light_density, MOST_SAMPLES / 2 / (spans.sum() + 1e-9))
    return np.concatenate([[0], np.cumsum(np.maximum(1, np.round(spans * density)))])


def _grid_sheet(patch: Patch) -> Sheet:
    normals = _grid_normals(patch)
    marks = [_grid_marks(patch, axis) for axis in range(2)]
    lines = [np.interp(np.arange(each[-1] + 1).clip(0.1, each[-1] - 0.1), each, range(len(each)))
             for each in marks]
    where = np.meshgrid(*lines, indexing="ij")

    def sampled(values: Array) -> Array:
        return np.dstack([ndimage.map_coordinates(values[..., axis], where, order=1)
                          for axis in range(3)])

    return Sheet(patch, normals, np.dstack(np.meshgrid(marks[1], marks[0])),
                 sampled(patch.points), unit(sampled(normals)))


def _laid_lengthwise(sheet: Sheet) -> Sheet:
    """Wide charts pack onto shelves with less waste than tall ones."""
    rows, columns = sheet.shape
    if rows <= columns:
        return sheet
    return Sheet(sheet.patch, sheet.normals, sheet.light_coordinates[..., ::-1],
                 sheet.sample_points.swapaxes(0, 1), sheet.sample_normals.swapaxes(0, 1))


def sheets_of(model: Model) -> list[Sheet]:
    """One sheet for each patch, in order, with no sides chosen yet."""
    return [_laid_lengthwise(_flat_sheet(patch) if patch.points.ndim == 2 else _grid_sheet(patch))
            for patch in model.patches]
