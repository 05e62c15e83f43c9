"""Builds a Model from boxes, lathes, tubes and profiles under a stack of transforms.

A model's front faces -z, so its yaw in a room is the heading of someone looking at it.
Things that hang on a wall have the wall at z = 0.
"""
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike

from art.house.description import (
    Array, Light, Material, Model, Patch, Solid, SpriteAnchor, Vector)

Span = tuple[float, float]
Profile = Sequence[tuple[float, float]]
Region = tuple[float, float, float, float]  # Left, top, right and bottom of a texture, in 0..1.

WHOLE: Region = (0, 0, 1, 1)
ORIGIN: Vector = (0, 0, 0)
UP: Vector = (0, 1, 0)
DOWN: Vector = (0, -1, 0)
GAMMA = 2.2
SMALLEST_RADIUS = 1e-4  # Keeps the normals at a lathe's pole defined.


def around(half: float, centre: float = 0) -> Span:
    """The span that reaches equally far either side of a centre."""
    return centre - half, centre + half


def unit(vectors: Array) -> Array:
    """Normalises along the last axis."""
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12))


def points(x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Array:
    """Joins coordinates, any of which may be a constant, into points."""
    return np.stack(np.broadcast_arrays(x, y, z), axis=-1).astype(float)


def circle(radius: float, y: float = 0, sides: int = 16) -> Array:
    """A closed level path."""
    angle = np.linspace(0, 2 * np.pi, sides + 1)
    return points(radius * np.cos(angle), y, radius * np.sin(angle))


def oval(half_width: float, half_depth: float, y: float, squareness: float = 0.78,
         sides: int = 40) -> Array:
    """A closed level path between an ellipse (squareness 1) and a rectangle (0)."""
    angle = np.linspace(0, 2 * np.pi, sides + 1)
    across, along = np.cos(angle).round(9), np.sin(angle).round(9)
    return points(half_width * np.sign(across) * abs(across) ** squareness, y,
                  half_depth * np.sign(along) * abs(along) ** squareness)


def _rotation(yaw: float, pitch: float, roll: float) -> Array:
    sin_y, sin_p, sin_r = np.sin(np.radians([yaw, pitch, roll]))
    cos_y, cos_p, cos_r = np.cos(np.radians([yaw, pitch, roll]))
    turn = np.array([[cos_y, 0, sin_y], [0, 1, 0], [-sin_y, 0, cos_y]])
    tip = np.array([[1, 0, 0], [0, cos_p, -sin_p], [0, sin_p, cos_p]])
    lean = np.array([[cos_r, -sin_r, 0], [sin_r, cos_r, 0], [0, 0, 1]])
    return np.asarray(turn @ tip @ lean)


def _vector(values: Array) -> Vector:
    return float(values[0]), float(values[1]), float(values[2])


def _tangents(grid: Array, axis: int) -> Array:
    """Directions along one axis of a grid, smooth across the seam where it closes."""
    lines = np.moveaxis(grid, axis, 0)
    steps = unit(np.diff(lines, axis=0))
    is_closed = np.allclose(lines[0], lines[-1], atol=1e-7)
    before = np.concatenate([steps[-1:] if is_closed else steps[:1], steps])
    after = np.concatenate([steps, steps[:1] if is_closed else steps[-1:]])
    return np.moveaxis(unit(before + after), 0, axis)


def _distances(grid: Array, axis: int) -> Array:
    """Metres travelled along one axis of a grid, by its longest line."""
    steps = np.linalg.norm(np.diff(grid, axis=axis), axis=2).max(axis=1 - axis)
    return np.concatenate([[0], np.cumsum(steps)])


class Builder:
    """Adds shapes, lights and footprints to one model."""

    def __init__(self, name: str) -> None:
        self.model = Model(name)
        self._matrix = np.eye(3)
        self._offset = np.zeros(3)

    @contextmanager
    def at(self, x: float = 0, y: float = 0, z: float = 0, *, yaw: float = 0, pitch: float = 0,
           roll: float = 0, scale: float | Vector = 1) -> Iterator[None]:
        """Moves, turns and scales whatever is built inside. Pitch leans the top towards +z."""
        saved = self._matrix, self._offset
        self._offset = self._placed((x, y, z))
        self._matrix = self._matrix @ (_rotation(yaw, pitch, roll) * np.asarray(scale))
        try:
            yield
        finally:
            self._matrix, self._offset = saved

    def _placed(self, local: ArrayLike) -> Array:
        return np.asarray(np.asarray(local, float) @ self._matrix.T + self._offset)

    def polygon(self, material: Material, corners: ArrayLike, uv: ArrayLike) -> None:
        """A flat convex polygon."""
        self.model.patches.append(Patch(material, self._placed(corners), np.asarray(uv, float)))

    def quad(self, material: Material, corners: ArrayLike, region: Region = WHOLE) -> None:
        """Corners run bottom left, bottom right, top right, top left."""
        local = np.asarray(corners, float)
        left, top, right, bottom = region
        uv = np.array([(left, bottom), (right, bottom), (right, top), (left, top)], float)
        if material.tile_size:
            across, rise = unit(local[1] - local[0]), local[3] - local[0]
            upward = unit(rise - across * (rise @ across))
            uv = np.stack([local @ across, -local @ upward], axis=1) / material.tile_size
        self.polygon(material, local, uv)

    def face(self, material: Material, x: Span, y: Span, z: float,
             region: Region = WHOLE) -> None:
        """An upright rectangle that reads correctly from the front."""
        self.quad(material, points([x[0], x[1], x[1], x[0]], [y[0], y[0], y[1], y[1]], z), region)

    def deck(self, material: Material, x: Span, z: Span, y: float,
             region: Region = WHOLE) -> None:
        """A level rectangle with the top of its picture towards +z."""
        self.quad(material, points([x[0], x[1], x[1], x[0]], y, [z[0], z[0], z[1], z[1]]), region)

    def plate(self, material: Material, outline: Array, region: Region = WHOLE) -> None:
        """A level convex shape inside a closed path, with the picture fitted to its bounds."""
        flat = outline[:-1, ::2] * (1, -1)
        if material.tile_size:
            uv = flat / material.tile_size
        else:
            fraction = (flat - flat.min(axis=0)) / np.ptp(flat, axis=0)
            uv = region[:2] + fraction * np.subtract(region[2:], region[:2])
        self.polygon(material, outline[:-1], uv)

    def box(self, material: Material, x: Span, y: Span, z: Span, *,
            front: Material | None = None, sides: str = "flrt") -> None:
        """Sides are f(ront), b(ack), l(eft), r(ight), t(op) and u(nderside)."""
        if "f" in sides:
            self.face(front or material, x, y, z[0])
        if "b" in sides:
            self.face(material, (x[1], x[0]), y, z[1])
        for side, at_x, (near, far) in (("l", x[0], (z[1], z[0])), ("r", x[1], z)):
            if side in sides:
                self.quad(material, points(at_x, [y[0], y[0], y[1], y[1]], [near, far, far, near]))
        for side, at_y in (("u", y[0]), ("t", y[1])):
            if side in sides:
                self.deck(material, x, z, at_y)

    def mould(self, material: Material, profile: Profile, x: Span, mitres: Span = (0, 0)) -> None:
        """Extrudes a (z, y) profile along x. A mitre of 1 meets an outside corner, -1 an inside."""
        for (z0, y0), (z1, y1) in zip(profile, profile[1:]):
            self.quad(material, [(x[0] + mitres[0] * z0, y0, z0), (x[1] - mitres[1] * z0, y0, z0),
                                 (x[1] - mitres[1] * z1, y1, z1), (x[0] + mitres[0] * z1, y1, z1)])

    def cheek(self, material: Material, profile: Profile, x: float) -> None:
        """Closes the end of a convex (z, y) profile."""
        outline = np.asarray(profile, float)
        uv = outline * (1, -1)
        uv = uv / material.tile_size if material.tile_size else (uv - uv.min(0)) / np.ptp(uv, 0)
        self.polygon(material, points(x, outline[:, 1], outline[:, 0]), uv)

    def prism(self, material: Material, profile: Profile, x: Span) -> None:
        """A convex (z, y) profile extruded along x, with both ends closed."""
        self.mould(material, profile, x)
        for end in x:
            self.cheek(material, profile, end)

    def skin(self, material: Material, rows: ArrayLike, region: Region = WHOLE) -> None:
        """A smooth surface through a grid of points whose first row is the picture's bottom."""
        grid = self._placed(rows)
        across, rise = _distances(grid, 1), _distances(grid, 0)
        if material.tile_size:
            u, v = across / material.tile_size[0], (rise[-1] - rise) / material.tile_size[1]
        else:
            u = np.interp(across, (0, across[-1]), (region[0], region[2]))
            v = np.interp(rise, (0, rise[-1]), (region[3], region[1]))
        normals = unit(np.cross(_tangents(grid, 1), _tangents(grid, 0)))
        self.model.patches.append(Patch(material, grid, np.dstack(np.meshgrid(u, v)), normals))

    def lathe(self, material: Material, profile: Profile, centre: Vector = ORIGIN,
              sides: int = 10, region: Region = WHOLE) -> None:
        """Turns a (radius, y) profile about an upright axis. The seam is at the back."""
        angle = np.linspace(-np.pi, np.pi, sides + 1)
        ring = points(np.sin(angle), 0, -np.cos(angle))
        rows = [ring * max(radius, SMALLEST_RADIUS) + (0, y, 0) for radius, y in profile]
        self.skin(material, np.array(rows) + centre, region)

    def ball(self, material: Material, centre: Vector, radius: float, sides: int = 6) -> None:
        """A sphere."""
        angles = np.linspace(0, np.pi, sides // 2 + 2)
        self.lathe(material, [(radius * np.sin(a), -radius * np.cos(a)) for a in angles],
                   centre, sides)

    def tube(self, material: Material, path: ArrayLike, radius: ArrayLike, sides: int = 4) -> None:
        """A wire along a path, with one radius or one for each point."""
        spine = np.asarray(path, float)
        ahead = _tangents(spine[None], 1)[0]
        least_travelled = np.eye(3)[abs(ahead).max(axis=0).argmin()]
        side = unit(np.cross(ahead, least_travelled))
        other = np.cross(ahead, side)
        radii = np.reshape(radius, (-1, 1))
        self.skin(material, [spine + radii * (side * np.cos(a) + other * np.sin(a))
                             for a in np.linspace(0, 2 * np.pi, sides + 1)])
        self.model.patches[-1].is_tube = True

    def light(self, position: Vector, colour: str, power: float, reach: float, *,
              aim: Vector | None = None, cone: Span = (70, 40), softness: float = 0.08) -> None:
        """A baked light. Its colour is six hexadecimal digits of sRGB."""
        linear = (np.array(list(bytes.fromhex(colour))) / 255) ** GAMMA * power
        direction = _vector(unit(self._matrix @ np.array(aim))) if aim else None
        self.model.lights.append(Light(_vector(self._placed(position)), _vector(linear), reach,
                                       direction, cone, softness))

    def haze(self, tip: Vector) -> None:
        """The cone of lit smoke under a lamp."""
        self.model.light_cones.append(_vector(self._placed(tip)))

    def sprite(self, name: str, foot: Vector, height: float, frame_ms: int,
               is_translucent: bool = False) -> None:
        """An animation that faces the camera."""
        self.model.sprites.append(
            SpriteAnchor(name, _vector(self._placed(foot)), height, frame_ms, is_translucent))

    def solid(self, x: Span = (0, 0), z: Span = (0, 0), radius: float = 0) -> None:
        """A footprint that stops the player: a rectangle grown by a radius."""
        centre = self._placed((sum(x) / 2, 0, sum(z) / 2))
        yaw = np.degrees(np.arctan2(self._matrix[0, 2], self._matrix[2, 2]))
        self.model.solids.append(Solid(float(centre[0]), float(centre[2]), (x[1] - x[0]) / 2,
                                       (z[1] - z[0]) / 2, radius, float(yaw)))
