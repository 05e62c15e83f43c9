"""Casts a model of the figure generator as a textured mesh, which a scene can turn freely.

The model is photographed from all round. The depths carve a solid out of a block, a net of quads
is drawn over the solid, and each quad gets a tile of the picture, blended from the views that
see it. Where none does, as between fingers, it takes the prevailing colour.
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
TILES_ACROSS = 48
COLOURS = 32
SHADOW_KEPT = 0.75  # Of the photographs' own, where the relief adds more.
RELIEF_VOXELS = 2.6  # About the size of a knuckle.
SHADE, HIGHLIGHT = (0.62, 0.56, 0.66), (1.12, 1.16, 1.14)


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


def _at_texels(corners: Array, side: int) -> Array:
    share = np.linspace(0, 1, side)
    weights = np.array([1 - share, share])
    return np.asarray(np.einsum("qvuk,vy,ux->qyxk", corners, weights, weights))


def _relief(solid: Array, voxels: Array, facing: Array) -> Array:
    """Tints that warm what juts out or faces the light, and cool the hollows. Lamps light only
    the corners of quads, which leaves small forms flat."""
    buried = ndimage.map_coordinates(ndimage.gaussian_filter(solid, RELIEF_VOXELS),
                                     np.moveaxis(voxels, -1, 0), order=1)
    light = 0.62 + 2.3 * (np.median(buried) - buried) + 0.3 * facing
    return np.asarray(SHADE + np.subtract(HIGHLIGHT, SHADE) * light.clip(-0.3, 1.1)[..., None])


def _tiles(views: list[View], points: Array, facing: Array, slack: float) -> Array:
    """Each quad's texels. A view sees what lies no more than `slack` behind its surface."""
    prevailing = np.median(np.vstack([view.pixels[view.pixels[..., 3] > 0, :3] for view in views]),
                           axis=0)
    trust = np.full((*points.shape[:3], 1), 0.01)
    total = trust * prevailing * 0.85
    for view in views:
        column, row = np.moveaxis(view.project(points).astype(int).clip(0, len(view.depths) - 1),
                                  -1, 0)
        weight = ((facing @ view.camera.frame.axes[2]).clip(0) ** 4
                  * (1 - abs(view.behind(points)) / slack).clip(0))[..., None]
        total, trust = total + weight * view.pixels[row, column, :3], trust + weight
    return np.asarray(total / trust)


def _atlas(tiles: Array) -> tuple[Array, Array]:
    """The quads' corners in one picture of all the tiles, and that picture."""
    count, side = tiles.shape[:2]
    rows = -(-count // TILES_ACROSS)
    sheet = np.resize(tiles, (rows, TILES_ACROSS, side, side, 3)).swapaxes(1, 2)
    sheet = sheet.reshape(rows * side, TILES_ACROSS * side, 3)
    texels = (np.dstack([sheet.clip(0, 1), np.ones(sheet.shape[:2])]) * 255).round()
    row, column = np.divmod(np.arange(count), TILES_ACROSS)
    within = np.dstack(np.meshgrid(*[(0.5 / side, 1 - 0.5 / side)] * 2))
    return ((np.column_stack([column, row])[:, None, None] + within) / (TILES_ACROSS, rows),
            reduce_colours([texels.astype(np.uint8)], COLOURS, 4)[0][..., :3] / 255)


def cast(model: Model, low: Vector, high: Vector, cell: float, light: Vector | None = None) -> Cast:
    """What of the model lies inside a box, as quads about `cell` centimetres wide. With `light`,
    the way to a lamp, its relief is painted in."""
    start, end, voxel = np.array(low, float), np.array(high, float), cell / VOXELS_PER_CELL
    views = _photograph(model, (start + end) / 2, float(max(end - start)) * 0.52)
    solid = _carve(views, start, end, voxel)
    points, normals = _settle(_net(solid), solid)
    side = round(cell / model.values["pixel"] * 0.7)
    voxels, facing = _at_texels(points, side), _at_texels(normals, side)
    tiles = _tiles(views, start + voxels * voxel, facing, cell)
    if light is not None:
        usual = np.median(tiles, axis=(0, 1, 2))
        tiles = (np.maximum(tiles, usual + (tiles - usual) * SHADOW_KEPT)
                 * _relief(solid, voxels, facing @ unit(light)))
    return Cast(start + points * voxel, normals, *_atlas(tiles))
