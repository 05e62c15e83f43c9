"""Casts a model of the figure generator as a textured mesh, which a scene can turn freely.

The model is photographed from all round. The depths carve a solid out of a block, a net of quads
is drawn over the solid, and each quad takes its picture from the view that sees it best.
"""
import itertools
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from art.figures.camera import Camera
from art.figures.model import Model
from art.figures.palette import reduce_colours
from art.figures.space import Frame, Vector, cross, unit
from art.house.builder import Builder
from art.house.description import Array, Material, Patch

DISTANCE = 400
AXES = [sign * axis for axis in np.eye(3) for sign in (1, -1)]
CORNERS = [np.array(corner, float) for corner in itertools.product((1, -1), repeat=3)]
EVEN_LIGHT = (3.1, 2.9, 2.45)  # Cancels the colour of the generator's sky.
VOXELS_PER_CELL = 3
BLEED_TEXELS = 5
COLOURS = 40


@dataclass(frozen=True)
class View:
    """One photograph, with the distance to each pixel."""

    camera: Camera
    pixels: Array
    depths: Array

    def project(self, points: Array) -> Array:
        """Columns and rows."""
        local = (points - self.camera.frame.origin) @ self.camera.frame.axes.T
        scale = self.camera.focal_length / -local[..., 2:]
        return np.asarray(local[..., :2] * scale * (1, -1) + self.camera.centre_x)

    def behind(self, points: Array) -> Array:
        """How far each point lies behind what is seen; very negative against the background."""
        column, row = np.moveaxis(self.project(points).astype(int).clip(0, len(self.depths) - 1),
                                  -1, 0)
        seen = np.where(self.pixels[row, column, 3] > 0, self.depths[row, column], np.inf)
        return np.asarray(np.linalg.norm(points - self.camera.frame.origin, axis=-1) - seen)


@dataclass(frozen=True)
class Cast:
    """Quads in the model's centimetres, and the picture that they share."""

    corners: Array  # Quads by 2 by 2 by 3.
    normals: Array
    uv: Array
    picture: Array

    def part(self, is_kept: Array, origin: Vector = (0, 0, 0)) -> "Cast":
        """Some of the quads, about another origin."""
        kept = np.flatnonzero(is_kept)
        return Cast(self.corners[kept] - origin, self.normals[kept], self.uv[kept], self.picture)

    def add(self, build: Builder, material: Material, to_metres: Array) -> None:
        """Adds every quad. The rows of `to_metres` say where the model's axes go."""
        for corners, normals, uv in zip(self.corners, self.normals, self.uv):
            build.model.patches.append(Patch(material, corners @ to_metres, uv,
                                             normals @ np.sign(to_metres)))


def _photograph(model: Model, centre: Array, reach: float) -> list[View]:
    pixel = model.values["pixel"]
    side = round(2 * reach / pixel)
    views = []
    with model.field() as field:
        for toward in map(unit, AXES + CORNERS):
            right = unit(cross((0, 0, 1) if abs(toward[1]) > 0.9 else (0, 1, 0), toward))
            frame = Frame(centre + toward * DISTANCE,
                          np.array([right, cross(toward, right), toward]))
            camera = Camera(frame, DISTANCE / pixel, side / 2, side / 2, side, side,
                            occlusion_reach=reach / 6, key=(0, 0, 0), ambient=EVEN_LIGHT,
                            rim=(0, 0, 0))
            views.append(View(camera, *field.trace(camera)))
    return views


def _carve(views: list[View], low: Array, high: Array, voxel: float) -> Array:
    """From 0 outside to 1 inside. A margin of two voxels stays empty."""
    points = np.stack(np.meshgrid(*map(np.arange, low, high, [voxel] * 3), indexing="ij"), axis=-1)
    is_solid = np.zeros(points.shape[:3], bool)
    is_solid[2:-4, 2:-4, 2:-4] = True
    for view in views:
        is_solid[is_solid] = view.behind(points[is_solid]) > -0.3 * voxel
    return np.asarray(ndimage.gaussian_filter(is_solid.astype(float), 1))


def _net(solid: Array) -> Array:
    """The faces between full and empty cells, in voxels."""
    is_full = solid[::VOXELS_PER_CELL, ::VOXELS_PER_CELL, ::VOXELS_PER_CELL] > 0.5
    faces = []
    for axis in range(3):
        across, along = np.eye(3)[(axis + 1) % 3], np.eye(3)[(axis + 2) % 3]
        square = np.array([[across * u + along * v for u in (-0.5, 0.5)] for v in (-0.5, 0.5)])
        middles = np.argwhere(np.diff(is_full, axis=axis)) + np.eye(3)[axis] / 2
        faces.append(middles[:, None, None] + square)
    return np.concatenate(faces) * VOXELS_PER_CELL


def _settle(points: Array, solid: Array) -> tuple[Array, Array]:
    """Slides the points on to the surface. Returns them and their normals."""
    slopes = np.gradient(ndimage.gaussian_filter(solid, 0.8))
    for _ in range(8):
        where = np.moveaxis(points, -1, 0)
        normals = -np.stack([ndimage.map_coordinates(each, where, order=1) for each in slopes], -1)
        normals /= np.linalg.norm(normals, axis=-1, keepdims=True) + 1e-9
        points = points + normals * (ndimage.map_coordinates(solid, where, order=1)[..., None]
                                     - 0.45) * 1.6
    return points, normals


def _atlas(views: list[View]) -> Array:
    """The views in two rows, each bled outwards so that no background shows at an edge."""
    cells = []
    for view in views:
        gap, nearest = ndimage.distance_transform_edt(view.pixels[..., 3] == 0, return_indices=True)
        mean = view.pixels[gap == 0].mean(axis=0)
        cells.append(np.where(gap[..., None] < BLEED_TEXELS, view.pixels[tuple(nearest)], mean))
    sheet = np.vstack([np.hstack(cells[:3]), np.hstack(cells[3:])])
    return np.asarray(reduce_colours([(sheet.clip(0, 1) * 255).round().astype(np.uint8)],
                                     COLOURS, 4)[0][..., :3] / 255)


def cast(model: Model, low: Vector, high: Vector, cell: float) -> Cast:
    """What of the model lies inside a box, as quads about `cell` centimetres wide."""
    start, end, voxel = np.array(low, float), np.array(high, float), cell / VOXELS_PER_CELL
    views = _photograph(model, (start + end) / 2, float(max(end - start)) * 0.52)
    solid = _carve(views, start, end, voxel)
    points, normals = _settle(_net(solid), solid)
    corners = start + points * voxel
    middles, facing = corners.mean(axis=(1, 2)), normals.mean(axis=(1, 2))
    views = views[:len(AXES)]
    best = np.argmax([facing @ view.camera.frame.axes[2] - 0.6 * (view.behind(middles) > cell)
                      for view in views], axis=0)
    seen = np.array([view.project(corners) / view.camera.width for view in views])
    cells = np.stack([best % 3, best // 3], axis=-1)[:, None, None]
    return Cast(corners, normals, (seen[best, np.arange(len(best))] + cells) / (3, 2),
                _atlas(views))
