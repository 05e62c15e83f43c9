"""A picture being printed, with the finishes that a lottery's printer would offer."""
import copy

import numpy as np

from art.paint.compose import blit, flat, mix, stamp, tinted
from art.paint.fields import Array, blur, grid, grow, inside, saturate, shift
from art.paint.lettering import label
from art.paint.noise import stream
from art.paint.palette import CREAM, GOLD, Colour, ramp, rgb
from art.paint.pen import Pen
from art.paint.relief import gilt, puff, relief

Window = tuple[slice, slice]


def _window(mask: Array, margin: int) -> Window:
    """The part of the sheet that a mask touches; working there alone is many times faster."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    return (slice(max(rows[0] - margin, 0), rows[-1] + margin + 1),
            slice(max(columns[0] - margin, 0), columns[-1] + margin + 1))


def _mask(shape: Pen | Array) -> Array:
    return shape.mask if isinstance(shape, Pen) else np.asarray(shape, float)


class Sheet:
    """Paper that is painted in place. A shape is a pen or a mask of the sheet's size."""

    def __init__(self, name: str, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.random = stream(f"scratch.{name}")
        self.picture = flat(width, height, "f4ead0")
        self.x, self.y = grid(width, height)
        self.edge_distance = np.minimum(np.minimum(self.x, width - self.x),
                                        np.minimum(self.y, height - self.y))

    def copy(self) -> "Sheet":
        """A second print of the same plate."""
        return copy.deepcopy(self)

    def pen(self) -> Pen:
        """An empty mask of the sheet's size."""
        return Pen(self.width, self.height, supersample=3)

    def rays(self, x: float, y: float, count: int) -> Array:
        """A sunburst: 0 and 1 in turn around a point."""
        angle = np.arctan2(self.y - y, self.x - x)
        return saturate(0.5 + np.sin(angle * count) * self.distance(x, y) / count)

    def distance(self, x: float, y: float, stretch: float = 1) -> Array:
        """How far every texel is from a point, with `stretch` times the reach sideways."""
        return np.asarray(np.hypot((self.x - x) / stretch, self.y - y))

    def ink(self, shape: Pen | Array, colour: Colour, strength: float = 1) -> None:
        """Flat colour, or a picture of the sheet's size."""
        self.picture = mix(self.picture, colour, _mask(shape) * strength)

    def glow(self, shape: Pen | Array, colour: Colour, spread: float, strength: float = 1) -> None:
        """Light spilling from a shape."""
        light = saturate(blur(_mask(shape), spread) * strength)[..., None] * rgb(colour)
        self.picture = 1 - (1 - self.picture) * (1 - light)

    def outlined(self, shape: Pen | Array, colour: Colour, edge: Colour = "140806",
                 width: float = 1) -> None:
        """Flat colour, or a picture of the sheet's size, inside a contour."""
        mask = _mask(shape)
        window = _window(mask, 6)
        fill = rgb(colour)
        self.picture[window] = stamp(self.picture[window], mask[window],
                                     fill[window] if fill.ndim == 3 else fill, edge, width, 0)

    def solid(self, shape: Pen | Array, stops: str, base: float = 0.6, depth: float = 99,
              shine: float = 0.5) -> None:
        """A glossy figure, outlined in its ramp's darkest colour."""
        mask = _mask(shape)
        window = _window(mask, 6)
        body = puff(mask[window], stops, depth, base, shine)
        self.picture[window] = stamp(self.picture[window], mask[window], body, stops.split()[0],
                                     0.8, 1)

    def metal(self, shape: Pen | Array, stops: str = GOLD) -> None:
        """Hot-stamped lines that catch the light in bands."""
        mask = _mask(shape)
        sheen = 0.68 + 0.15 * np.sin((self.x + self.y) / 26) + 0.25 * relief(mask * 1.5, 0)
        self.ink(shift(mask, 1, 1), stops.split()[0], 0.55)
        self.ink(mask, ramp(sheen, stops))

    def title(self, shape: Pen | Array, depth: int, stops: str = GOLD, edge: str = "200408",
              sides: str = "94581c") -> None:
        """Embossed letters that stand `depth` texels off the paper."""
        whole = _mask(shape)
        window = _window(whole, 16)
        mask = np.maximum(whole[window], grow(whole[window], 0.1 * depth))
        part = mix(self.picture[window], edge, blur(shift(grow(mask, 4), 2, depth), 2) * 0.75)
        part = stamp(part, grow(mask, 1), rgb(sides) * 0.7, edge, 1.5, depth)
        for layer in range(depth - 1, 0, -1):
            part = mix(part, rgb(sides) * (1 - layer * 0.1), shift(mask, layer // 2, layer))
        self.picture[window] = mix(part, gilt(mask, stops, depth * 0.4 * (depth > 2)), mask)

    def neon(self, shape: Pen | Array, colour: str, strength: float = 1) -> None:
        """Lit glass tubes."""
        mask = _mask(shape)
        self.glow(mask, colour, 8, 1.1 * strength)
        self.glow(mask, colour, 2.2, 1.3 * strength)
        self.ink(mask, colour)
        self.ink(saturate(blur(mask, 0.8) * 2.6 - 1.5), "fff8ff", 0.9)

    def well(self, mask: Array, x: int, y: int, stops: str) -> None:
        """The pale, finely rayed ground of a field, on which the game prints."""
        height, width = mask.shape
        across, down = grid(width, height)
        across, down = across - width / 2, down - height / 2
        rays = np.cos(np.arctan2(down, across) * 18) > 0
        tone = 0.84 + 0.08 * rays - 0.6 * np.hypot(across / width, down / height)
        tone -= 0.22 * (abs(inside(mask) - 4) < 0.6)
        blit(self.picture, tinted(mask, ramp(tone, stops, 30, 0)), x, y)

    def plate(self, edges: tuple[float, float, float, float], line: str) -> None:
        """A cream blank with a fine outline, for small print."""
        self.ink(self.pen().rect(*edges, 4), CREAM.split()[4], 0.96)
        self.ink(self.pen().frame(*edges, 4, 1), line)

    def ribbon(self, x: float, y: float, half_width: float, stops: str,
               edge: str = "d0a038") -> None:
        """A swallow-tailed band for one line of text."""
        left, right = x - half_width, x + half_width
        shape = self.pen().polygon([(left, y - 11), (right, y - 11), (right - 10, y),
                                    (right, y + 11), (left, y + 11), (left + 10, y)])
        self.outlined(shape, ramp(0.42 - abs(self.y - y + 4) / 70, stops), edge, 1.5)

    def barcode(self, left: int, top: int, right: int, bottom: int) -> None:
        """Bars that encode nothing."""
        while left < right - 2:
            width = int(self.random.integers(1, 4))
            self.picture[top:bottom, left:left + width] = rgb("2c2018")
            left += width + int(self.random.integers(1, 3))

    def text(self, x: float, y: float, words: str, size: int, ink: Colour,
             edge: Colour | None = None) -> None:
        """A centred line of small print."""
        label(self.picture, x, y, words, size, ink, anchor="mm", edge=edge)

    def paste(self, sprite: Array, x: float, y: float, shadow: float = 2) -> None:
        """A figure, by its centre."""
        blit(self.picture, sprite, x - sprite.shape[1] / 2, y - sprite.shape[0] / 2, shadow, 1.5)

    def sparkles(self, *places: tuple[float, float, float]) -> None:
        """Glints, each as x, y and reach."""
        for x, y, reach in places:
            self.paste(sparkle(reach), x, y, 0)


def sparkle(reach: float, side: int = 41) -> Array:
    """A four-pointed glint as a sprite."""
    x, y = (abs(axis - side / 2) for axis in grid(side, side))
    arms = saturate(1 - x / reach) * saturate(1.2 - y) + saturate(1 - y / reach) * saturate(1.2 - x)
    return tinted(saturate(arms + np.exp(-(x * x + y * y) / reach)), "fffce8")
