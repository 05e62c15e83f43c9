"""A card back being painted, on a grid of 100 by 140 units."""
import numpy as np

from art.interface.materials import rounded_depth
from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, blur, grid, grow, inside, saturate, shift
from art.paint.noise import fbm, noise, stream
from art.paint.palette import GOLD, Colour, ramp
from art.paint.pen import Pen, as_points
from art.paint.relief import puff, relief

UNIT = 4  # Texels.
SIZE = (100 * UNIT, 140 * UNIT)
CENTRE = 50 + 70j
TURN = 2 * np.pi

# Every texel's place in units: from the centre, and inwards from the card's edge.
X, Y = (axis / UNIT - middle for axis, middle in zip(grid(*SIZE), (50, 70)))
RADIUS, ANGLE = np.hypot(X, Y), np.arctan2(Y, X)
DEPTH = rounded_depth(*SIZE, 6 * UNIT) / UNIT


def pen() -> Pen:
    """A pen that draws in units."""
    return Pen(*SIZE, UNIT, 2)


def twice(mask: Array) -> Array:
    """Add the mask upside down, so that the back looks the same from either end."""
    return np.asarray(np.maximum(mask, mask[::-1, ::-1]))


def between(field: Array, low: Array | float, high: float) -> Array:
    """The mask of where a field, measured in units, lies between two values."""
    return np.asarray(saturate((field - low) * UNIT + 0.5) * saturate((high - field) * UNIT + 0.5))


def circle(count: int, radius: float, centre: complex = CENTRE, phase: float = 0) -> Array:
    """Points evenly spaced round a circle, as complex numbers."""
    return np.asarray(centre + radius * np.exp(1j * (np.arange(count) + phase) * TURN / count))


def round_border(inset: float, pitch: float) -> list[tuple[float, float]]:
    """Points about `pitch` apart along a rectangle, with one in each corner."""
    across = np.linspace(inset, 100 - inset, round((100 - 2 * inset) / pitch) + 1)
    down = np.linspace(inset, 140 - inset, round((140 - 2 * inset) / pitch) + 1)[1:-1]
    return ([(x, y) for x in across for y in (inset, 140 - inset)]
            + [(x, y) for y in down for x in (inset, 100 - inset)])


def dots(places: list[tuple[float, float]] | Array, radius: float) -> Array:
    """The mask of a disc at each place."""
    discs = pen()
    for x, y in places:
        discs.ellipse(x, y, radius)
    return discs.mask


def tone(value: Array, stops: str) -> Array:
    """A ramp without banding or dither, since the back is reduced afterwards."""
    return ramp(value, stops, 64, 0)


class Plate:
    """The picture so far, and the ways of adding to it."""

    def __init__(self, name: str) -> None:
        self.random = stream(f"card back {name}")
        self.picture = flat(*SIZE, "000000")

    def noise(self, size: float, size_y: float | None = None) -> Array:
        """Noise with features of a size in units."""
        return noise(self.random, *SIZE, size * UNIT, (size_y or size) * UNIT)

    def clouds(self, size: float) -> Array:
        """Cloudy noise with features of a size in units, and smaller."""
        return fbm(self.random, *SIZE, size * UNIT)

    def ink(self, mask: Array | float, colour: Colour) -> None:
        """Print a colour, or a whole picture, through a mask."""
        self.picture = mix(self.picture, colour, mask)

    def outlined(self, mask: Array, colour: Colour, edge: Colour, width: float = 0.5) -> None:
        """Print inside an outline."""
        self.ink(grow(mask, width * UNIT), edge)
        self.ink(mask, colour)

    def shadow(self, mask: Array, drop: float = 0.7) -> None:
        """Darken what a raised part shades."""
        self.ink(0.75 * blur(shift(grow(mask, 1), drop * 2, drop * UNIT), drop * 3), "040204")

    def metal(self, mask: Array, stops: str = GOLD, bevel: float = 1) -> None:
        """Lay on bevelled metal, which catches the light in broad diagonal bands."""
        self.shadow(mask, 0.5)
        height = blur(np.minimum(inside(mask), bevel * UNIT), 0.9)
        sheen = 0.11 * np.sin((X + Y * 0.8) / 9 + 2)
        self.ink(mask, tone(0.68 + 0.4 * relief(height, 0) + sheen, stops))

    def solid(self, mask: Array, stops: str, base: float = 0.55, depth: float = 25) -> None:
        """Lay on something round and glossy."""
        self.shadow(mask, 0.5)
        self.ink(mask, puff(mask, stops, depth * UNIT, base))

    def gems(self, places: list[tuple[float, float]], radius: float, stops: str) -> None:
        """Set eight-sided stones in gold."""
        self.metal(dots(places, radius * 1.22 + 0.3), bevel=0.6)
        facets = pen()
        for x, y in places:
            outer, table = (circle(8, radius * share, complex(x, y), 0.5) for share in (1, 0.55))
            for at, shade in enumerate((0.3, 0.6, 0.42, 0.72, 0.97, 0.8, 0.55, 0.2)):
                corners = np.array([outer[at - 1], outer[at], table[at], table[at - 1]])
                facets.polygon(as_points(corners), shade)
            facets.polygon(as_points(table), 0.62)
        self.ink(dots(places, radius), tone(facets.mask, stops))

    def margin(self, colour: Colour, width: float = 4) -> None:
        """Leave a plain border."""
        self.ink(between(DEPTH, -9, width), colour)

    def sprite(self) -> Array:
        """The finished card, with its corners cut and its edge a little worn."""
        self.ink(0.45 * between(DEPTH, -9, 0.5), "20140c")
        return rgba(saturate(self.picture), between(DEPTH, 0, 99))
