"""The upper half of a court card being painted, on a grid of 100 by 140 units."""
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np

from art.paint.compose import flat, mix
from art.paint.fields import Array, blur, grid, grow
from art.paint.palette import rgb
from art.paint.pen import Pen, Points, spline

WIDTH, HEIGHT = 100, 140
UNIT = 4.8  # Texels: four times the size that the game gets.
HALF_SIZE = (480, 336)

PAPER = "f4ecd8"
LINE = "2a1c28"
GILT, DARK_GILT, PEARL, ERMINE = "ecb830", "a86818", "fffaf0", "fffcf2"
CRIMSON, NAVY, AZURE, EMERALD = "c8242c", "243c88", "4884c8", "20804c"
AMBER, VIOLET, SABLE, STEEL, SKIN = "e87820", "583080", "644028", "b8c8d8", "f8d4ac"

X, Y = (axis / UNIT for axis in grid(*HALF_SIZE))
MARGIN = 16  # Texels round a shape that its outline and shadow may reach.


class Sheet:
    """Shapes are given about an origin that `at` moves, mirrors and scales."""

    def __init__(self) -> None:
        self.picture = flat(*HALF_SIZE, PAPER)
        self._origin, self._scale = np.zeros(2), np.ones(2)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, facing: int = 1) -> Iterator[None]:
        """A facing of -1 mirrors whatever is drawn inside."""
        saved = self._origin, self._scale
        self._origin, self._scale = self._placed([(x, y)])[0], saved[1] * (scale * facing, scale)
        try:
            yield
        finally:
            self._origin, self._scale = saved

    def _placed(self, points: Points) -> Array:
        return np.asarray(np.asarray(points, float) * self._scale + self._origin)

    @staticmethod
    def _pen() -> Pen:
        return Pen(*HALF_SIZE, UNIT, 1)

    def blob(self, *points: tuple[float, float]) -> Array:
        """The mask of a shape that curves through the points; a repeated one makes a corner."""
        return self._pen().blob(list(self._placed(points))).mask

    def polygon(self, *points: tuple[float, float]) -> Array:
        """The mask of a shape with straight sides."""
        return self._pen().polygon(self._placed(points)).mask

    def stroke(self, width: float, *points: tuple[float, float]) -> Array:
        """The mask of a curve through the points."""
        return self._pen().line(spline(self._placed(points)), width * self._scale[1]).mask

    def oval(self, x: float, y: float, radius: float, tall: float | None = None) -> Array:
        """The mask of an ellipse."""
        size = self._scale[1]
        across, down = self._placed([(x, y)])[0]
        return self._pen().ellipse(across, down, radius * size, (tall or radius) * size).mask

    def beads(self, radius: float, count: int, *points: tuple[float, float]) -> Array:
        """The mask of discs spaced along a curve."""
        path, pen = spline(self._placed(points), 24), self._pen()
        along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path, axis=0).T))])
        for x, y in path[np.searchsorted(along, np.linspace(0, along[-1] * 0.999, count))]:
            pen.ellipse(x, y, radius * self._scale[1])
        return pen.mask

    def ink(self, mask: Array, colour: str = LINE, strength: float = 1) -> None:
        """Flat colour."""
        window = _window(mask)
        self.picture[window] = mix(self.picture[window], colour, mask[window] * strength)

    def part(self, mask: Array, colour: str, *prints: tuple[Array, str], line: float = 0.5,
             roundness: float = 1) -> Array:
        """An outlined piece with patterns printed on it, modelled by light from the upper left."""
        window = _window(mask)
        shape = mask[window]
        cloth = np.ones((*shape.shape, 1)) * rgb(colour)
        for pattern, tint in prints:
            cloth = mix(cloth, tint, pattern[window])
        softness = float(np.clip(np.sqrt(shape.sum()) / 11, 1.5, 9))
        down, across = np.gradient(blur(shape, softness, "nearest") * softness)
        light = (across * 1.0 + down * 0.55) * roundness
        cloth = mix(cloth, "fff8e0", light.clip(0, 1) * 0.75)
        cloth = mix(cloth, cloth * (0.45, 0.33, 0.45), (-light).clip(0, 1) * 1.5)
        under = mix(self.picture[window], LINE, grow(shape, UNIT * line))
        self.picture[window] = mix(under, cloth, shape)
        return mask

    def jewel(self, x: float, y: float, radius: float, colour: str) -> None:
        """A cabochon with its glint."""
        self.part(self.oval(x, y, radius), colour, line=0.3)
        self.ink(self.oval(x - radius * 0.3, y - radius * 0.35, radius * 0.3), PEARL)

    def pearls(self, radius: float, count: int, *points: tuple[float, float]) -> None:
        """A string of them."""
        self.part(self.beads(radius, count, *points), PEARL, line=0.22, roundness=0.3)


def _window(mask: Array) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(mask.any(axis=1)), np.flatnonzero(mask.any(axis=0))
    if not rows.size:
        return slice(0, 2), slice(0, 2)
    return (slice(max(rows[0] - MARGIN, 0), rows[-1] + MARGIN),
            slice(max(columns[0] - MARGIN, 0), columns[-1] + MARGIN))


def any_of(masks: Iterable[Array]) -> Array:
    """The union of masks."""
    return np.asarray(np.max(list(masks), axis=0))


def _cells(pitch: float) -> tuple[Array, Array]:
    """Each texel's place in its cell of a pattern whose rows are staggered."""
    return (X + Y // pitch % 2 * pitch / 2) % pitch - pitch / 2, Y % pitch - pitch / 2


def dots(pitch: float, radius: float) -> Array:
    """Staggered spots."""
    return np.asarray(np.hypot(*_cells(pitch)) < radius, float)


def flowers(pitch: float) -> Array:
    """Staggered quatrefoils, as on brocade."""
    x, y = _cells(pitch)
    return np.asarray(np.hypot(x, y) < pitch * (0.2 + 0.11 * np.cos(4 * np.arctan2(y, x))), float)


def lattice(pitch: float, width: float = 0.6) -> Array:
    """A diagonal net."""
    return np.asarray(((X + Y) % pitch < width) | ((X - Y) % pitch < width), float)


def stripes(pitch: float, width: float, slant: float = 0) -> Array:
    """Upright bands, leaning by `slant`."""
    return np.asarray((X + Y * slant) % pitch < width, float)


def tails() -> Array:
    """The black tips in ermine."""
    x, y = _cells(5.6)
    return np.asarray((abs(y) < 1.7) & (abs(x) < 0.5 + y * 0.26), float)


def scales(pitch: float) -> Array:
    """Rows of little arcs: mail, fur or feathers."""
    x, y = _cells(pitch)
    return np.asarray((abs(np.hypot(x, y + pitch * 0.2) - pitch * 0.5) < 0.25) & (y > -0.3), float)
