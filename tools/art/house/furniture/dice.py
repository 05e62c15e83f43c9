"""Dice, and the shapes that the two dice tables share."""
import itertools
from dataclasses import dataclass
from functools import cache

import numpy as np

from art.house.builder import Builder, points
from art.house.description import Array, Material, Vector
from art.paint.compose import flat, mix
from art.paint.fields import grid, shift, step
from art.paint.pen import Pen

HALF = 0.019  # Of an edge; the game's physics uses the same.
FACE_TEXELS = 40
PIPS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 3: [(-1, 1), (0, 0), (1, -1)],
        4: [(-1, -1), (-1, 1), (1, -1), (1, 1)], 5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
        6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)]}
# The yaw and pitch that carry the front face to where each number belongs.
FACE_TURNS = {1: (0, 90), 2: (-90, 0), 3: (180, 0), 4: (0, 0), 5: (90, 0), 6: (0, -90)}
CHINESE_RED_FACES = (1, 4)


@dataclass(frozen=True)
class Cell:
    """A rectangle of a layout, in millimetres of the table's x and z."""

    left: float
    right: float
    near: float
    far: float

    @property
    def x(self) -> float:
        """The middle, across."""
        return (self.left + self.right) / 2

    @property
    def z(self) -> float:
        """The middle, in depth."""
        return (self.near + self.far) / 2

    def centre(self, y: float) -> Vector:
        """In metres, at a height."""
        return self.x / 1000, y, self.z / 1000

    def half_size(self) -> Vector:
        """In metres."""
        return (self.right - self.left) / 2000, 0, (self.far - self.near) / 2000


class Plate:
    """One ink of a layout: a pen that takes the table's millimetres."""

    def __init__(self, bounds: Cell, texels_per_mm: float) -> None:
        self._bounds = bounds
        self.pen = Pen(round((bounds.right - bounds.left) * texels_per_mm),
                       round((bounds.far - bounds.near) * texels_per_mm), texels_per_mm, 3)

    def at(self, x: float, z: float) -> tuple[float, float]:
        """The pen's own coordinates of a point."""
        return x - self._bounds.left, self._bounds.far - z

    def fill(self, cell: Cell, inset: float = 0, radius: float = 0) -> None:
        """Inks a cell."""
        self.pen.rect(*self.at(cell.left + inset, cell.far - inset),
                      *self.at(cell.right - inset, cell.near + inset), radius)

    def frame(self, cell: Cell, width: float, inset: float = 0, radius: float = 0) -> None:
        """Outlines a cell, astride its edge so that neighbours share one line."""
        inset -= width / 2
        self.pen.frame(*self.at(cell.left + inset, cell.far - inset),
                       *self.at(cell.right - inset, cell.near + inset), radius, width)

    def text(self, x: float, z: float, text: str, size: float, face: str = "serif",
             gap: float = 0) -> None:
        """A centred line."""
        self.pen.text(*self.at(x, z), text, size, face, gap=gap)

    def square(self, x: float, z: float, half: float) -> None:
        """The blank face of a die."""
        self.fill(Cell(x - half, x + half, z - half, z + half), radius=half * 0.25)

    def pips(self, x: float, z: float, half: float, face: int, big_ace: bool = False) -> None:
        """The pips for a `square` of the same size."""
        _draw_pips(self.pen, self.at(x, z), half, face, big_ace)


def _draw_pips(pen: Pen, centre: tuple[float, float], half: float, face: int,
               big_ace: bool) -> None:
    radius = half * (0.42 if big_ace and face == 1 else 0.215)
    for across, down in PIPS[face]:
        pen.ellipse(centre[0] + across * half * 0.52, centre[1] + down * half * 0.54, radius)


def rounded_ring(half_width: float, half_depth: float, radius: float, y: float,
                 steps: int = 6) -> Array:
    """A closed level path round a rectangle with round corners."""
    corners = []
    for quarter, (east, north) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        angle = (quarter + np.linspace(0, 1, steps + 1)) * np.pi / 2
        corners.append(points(east * (half_width - radius) + radius * np.cos(angle), y,
                              north * (half_depth - radius) + radius * np.sin(angle)))
    return np.vstack([*corners, corners[0][:1]])


def _faces(body: str, edge: str, inks: dict[int, str], big_ace: bool) -> Array:
    """The six faces in a row. Each pip is a drilled hollow, shaded along its upper edge."""
    half = FACE_TEXELS / 2
    x, y = grid(FACE_TEXELS, FACE_TEXELS)
    rim = step(np.maximum(abs(x - half), abs(y - half)), half * 0.6, half * 1.1)
    blank = mix(flat(FACE_TEXELS, FACE_TEXELS, body), edge, rim)
    faces = []
    for face, ink in inks.items():
        pen = Pen(FACE_TEXELS, FACE_TEXELS)
        _draw_pips(pen, (half, half), half, face, big_ace)
        pips = pen.mask
        faces.append(mix(mix(blank, ink, pips), "200808", 0.3 * pips * (1 - shift(pips, 0, 1))))
    return np.hstack(faces)


@cache
def ruby_die() -> Material:
    """A casino's precision die: red acetate that catches the light at its edges."""
    picture = _faces("900814", "d02820", dict.fromkeys(PIPS, "fff8f0"), False)
    return Material("ruby_die", [picture], gloss=0.8, glow=0.14, has_lettering=True,
                    casts_shadow=False)


@cache
def ivory_die() -> Material:
    """A Chinese die, with a large red ace and a red four."""
    inks = {face: "c01418" if face in CHINESE_RED_FACES else "101430" for face in PIPS}
    return Material("ivory_die", [_faces("f0e6cc", "d8c8a0", inks, True)], gloss=0.4, glow=0.03,
                    has_lettering=True, casts_shadow=False)


def cube(build: Builder, material: Material, bevel: float = 0) -> None:
    """A die about its centre, with 1 on top, 2 towards +x and 3 towards +z."""
    inner = HALF - bevel
    margin = 0.5 / FACE_TEXELS
    for face, (yaw, pitch) in FACE_TURNS.items():
        region = ((face - 1 + margin) / 6, margin, (face - margin) / 6, 1 - margin)
        with build.at(yaw=yaw, pitch=pitch):
            build.face(material, (-inner, inner), (-inner, inner), -HALF, region)
    if bevel:
        _chamfers(build, material, inner)


def _chamfers(build: Builder, material: Material, inner: float) -> None:
    plain_spot = (0.01, 0.5)
    for signs in itertools.product((-1, 1), repeat=3):
        tips = (np.full((3, 3), inner) + np.eye(3) * (HALF - inner)) * signs
        build.polygon(material, tips, [plain_spot] * 3)
        for axis in range(3):
            if signs[axis] > 0:
                end = np.delete(tips, axis, 0)
                other_end = end[::-1] * (1 - 2 * np.eye(3)[axis])
                build.polygon(material, np.vstack([end, other_end]), [plain_spot] * 4)
