"""Shapes and lettering, drawn as supersampled coverage masks."""
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from art.paint.fields import Array
from art.paint.fonts import font

Points = Sequence[Sequence[float] | Array] | Array


def spline(points: Points, steps: int = 8) -> Array:
    """A Catmull-Rom curve through the points, with `steps` points for each span."""
    knots = np.array([points[0], *points, points[-1]], float)
    t = np.linspace(0, 1, steps, endpoint=False)[:, None]
    spans = [0.5 * (2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t ** 2
                    + (3 * b - a - 3 * c + d) * t ** 3)
             for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:])]
    return np.vstack([*spans, knots[-1:]])


def as_points(path: Array) -> Array:
    """Complex numbers as (x, y) rows."""
    return np.column_stack([path.real, path.imag])


def _level(value: float) -> int:
    return int(value * 255)


class Pen:
    """Draws into a mask. Calls chain, and a `value` of 0 erases.

    The mask is `width` by `height` texels; `scale` is the texels in one drawing unit.
    Angles are radians, clockwise from the right.
    """

    def __init__(self, width: int, height: int, scale: float = 1, supersample: int = 4) -> None:
        self.width = width
        self.height = height
        self._scale = scale * supersample
        self._image = Image.new("L", (width * supersample, height * supersample))
        self._draw = ImageDraw.Draw(self._image)

    @property
    def mask(self) -> Array:
        """What has been drawn so far."""
        return np.array(self._image.resize((self.width, self.height), Image.Resampling.BOX)) / 255

    def _points(self, points: Points) -> list[tuple[float, float]]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _box(self, left: float, top: float, right: float,
             bottom: float) -> tuple[int, int, int, int]:
        scale = self._scale
        return int(left * scale), int(top * scale), int(right * scale - 1), int(bottom * scale - 1)

    def _stroke(self, width: float) -> int:
        return max(1, round(width * self._scale))

    def polygon(self, points: Points, value: float = 1) -> "Pen":
        """A filled shape with straight sides."""
        self._draw.polygon(self._points(points), _level(value))
        return self

    def blob(self, points: Points, value: float = 1) -> "Pen":
        """A filled shape that curves through the points."""
        return self.polygon(spline([*points, points[0]]), value)

    def line(self, points: Points, width: float = 1, value: float = 1) -> "Pen":
        """A stroke along the points."""
        self._draw.line(self._points(points), _level(value), self._stroke(width), "curve")
        return self

    def rect(self, left: float, top: float, right: float, bottom: float, radius: float = 0,
             value: float = 1) -> "Pen":
        """A filled rectangle with rounded corners."""
        self._draw.rounded_rectangle(self._box(left, top, right, bottom),
                                     int(radius * self._scale), _level(value))
        return self

    def frame(self, left: float, top: float, right: float, bottom: float, radius: float = 0,
              width: float = 1) -> "Pen":
        """A rectangle's outline, drawn inwards."""
        self._draw.rounded_rectangle(self._box(left, top, right, bottom),
                                     int(radius * self._scale), None, 255, self._stroke(width))
        return self

    def ellipse(self, x: float, y: float, radius: float, radius_y: float | None = None,
                value: float = 1) -> "Pen":
        """A filled ellipse; a disc without `radius_y`."""
        tall = radius_y or radius
        self._draw.ellipse(self._box(x - radius, y - tall, x + radius, y + tall), _level(value))
        return self

    def ring(self, x: float, y: float, radius: float, width: float = 1,
             radius_y: float | None = None) -> "Pen":
        """An ellipse's outline, drawn inwards."""
        tall = radius_y or radius
        self._draw.ellipse(self._box(x - radius, y - tall, x + radius, y + tall), None, 255,
                           self._stroke(width))
        return self

    def text(self, x: float, y: float, text: str, size: float, face: str = "serif",
             anchor: str = "mm", gap: float = 0) -> "Pen":
        """A line of text, placed by a Pillow anchor, with `gap` added between its letters."""
        typeface = font(face, size * self._scale)
        x, y, gap = x * self._scale, y * self._scale, gap * self._scale
        if not gap:
            self._draw.text((x, y), text, 255, typeface, anchor)
            return self
        advances = [typeface.getlength(letter) + gap for letter in text]
        x -= (sum(advances) - gap) * {"l": 0, "m": 0.5, "r": 1}[anchor[0]]
        for letter, advance in zip(text, advances):
            self._draw.text((x, y), letter, 255, typeface, "l" + anchor[1])
            x += advance
        return self

    def stamp(self, mask: Array, x: float, y: float, width: float, height: float) -> "Pen":
        """Another mask, stretched to this size and centred on the point."""
        left, top, right, bottom = self._box(x - width / 2, y - height / 2, x + width / 2,
                                             y + height / 2)
        stencil = Image.fromarray((mask * 255).astype(np.uint8))
        self._image.paste(255, (left, top), stencil.resize((right - left, bottom - top)))
        return self

    def arc_text(self, x: float, y: float, radius: float, text: str, size: float,
                 face: str = "serif", gap: float = 0, turn: float = 0) -> "Pen":
        """Text on a circle: a positive radius arches over the centre, a negative one under it.

        `turn` carries it clockwise round the circle.
        """
        typeface = font(face, size * self._scale)
        advances = [typeface.getlength(letter) / self._scale + gap for letter in text]
        along = -sum(advances) / 2
        side = int(size * self._scale * 2)
        for letter, advance in zip(text, advances):
            angle = (along + advance / 2) / radius + turn
            along += advance
            tile = Image.new("L", (side, side))
            ImageDraw.Draw(tile).text((side / 2, side / 2), letter, 255, typeface, "mm")
            corner = (int((x + radius * np.sin(angle)) * self._scale - side / 2),
                      int((y - radius * np.cos(angle)) * self._scale - side / 2))
            turned = tile.rotate(-np.degrees(angle), Image.Resampling.BICUBIC)
            self._image.paste(255, corner, turned)
        return self

    def leaf(self, x: float, y: float, angle: float, length: float, width: float,
             bend: float = 0, value: float = 1) -> "Pen":
        """A pointed leaf growing from (x, y), turning by `bend` along its length."""
        along = np.linspace(0, 1, 14)
        heading = np.exp(1j * (angle + bend * along))
        spine = x + 1j * y + np.cumsum(heading) * length / len(along)
        side = 1j * heading * width * np.sin(np.pi * along ** 1.2)
        return self.polygon(as_points(np.concatenate([spine + side, (spine - side)[::-1]])), value)

    def scroll(self, x: float, y: float, angle: float, length: float, turn: float = 1,
               width: float = 1.2, leaves: int = 4) -> "Pen":
        """A leafy tendril that ends in a curl, clockwise when `turn` is positive."""
        along = np.linspace(0, 1, 50)
        heading = angle + turn * (1.2 * along + 8 * along ** 3)
        stem = x + 1j * y + np.cumsum(np.exp(1j * heading)) * length / len(along)
        self.line(as_points(stem), width)
        self.ellipse(stem[-1].real, stem[-1].imag, width * 1.3)
        for at in np.linspace(6, 33, leaves).astype(int):
            self.leaf(stem[at].real, stem[at].imag, heading[at] - turn * 0.45, length * 0.22,
                      length * 0.04, -turn * 1.1)
        return self
