"""A card table's printed cloth. Positions are the table's metres; sizes of print, centimetres."""
from dataclasses import dataclass

import numpy as np

from art.house.textures.common import fitting_size, with_burns_and_rings
from art.paint.compose import mix
from art.paint.fields import Array, grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen

LEFT, FAR, WIDTH, DEPTH = -1.04, 0.54, 2.08, 1.06
GOLD, DULL_GOLD, CREAM = "dcb858", "a08444", "ece0c0"
INK_STEPS = 6  # Print with few shades packs small.


@dataclass(frozen=True)
class Area:
    """A rectangle of the cloth, by its middle and half its size."""

    x: float
    z: float
    half_width: float
    half_depth: float


def at(x: float, z: float) -> tuple[float, float]:
    """A point of the table in a pen's units."""
    return (x - LEFT) * 100, (FAR - z) * 100


class Cloth:
    """Collects inks, which are printed from the faintest to the strongest."""

    def __init__(self, width: int) -> None:
        self.size = width, round(width * DEPTH / WIDTH)
        self._pens: dict[tuple[str, float], Pen] = {}

    def ink(self, colour: str, strength: float = 0.9) -> Pen:
        """The pen of one ink."""
        if (colour, strength) not in self._pens:
            self._pens[colour, strength] = Pen(*self.size, self.size[0] / WIDTH / 100, 3)
        return self._pens[colour, strength]

    def text(self, x: float, z: float, text: str, size: float, colour: str = GOLD,
             room: float = 200) -> None:
        """A centred line, no wider than the room."""
        self.ink(colour).text(*at(x, z), text, fitting_size(text, "serif", size, room))

    def arc(self, z: float, text: str, size: float, colour: str = GOLD,
            radius: float = 150) -> None:
        """A line that curves round the dealer, lowest at z."""
        x, y = at(0, z)
        self.ink(colour).arc_text(x, y - radius, -radius, text, size, gap=size * 0.08)

    def box(self, area: Area, fill: str | None = None, line: str = GOLD,
            corner: float = 2.5) -> None:
        """A double frame."""
        left, top = at(area.x - area.half_width, area.z + area.half_depth)
        right, bottom = at(area.x + area.half_width, area.z - area.half_depth)
        if fill:
            self.ink(fill, 0.7).rect(left, top, right, bottom, corner)
        self.ink(line).frame(left, top, right, bottom, corner, 0.5)
        self.ink(line).frame(left + 0.9, top + 0.9, right - 0.9, bottom - 0.9,
                             max(corner - 0.9, 0), 0.2)

    def roundel(self, area: Area, fill: str | None = None, line: str = GOLD) -> None:
        """A double ring."""
        middle, across, along = at(area.x, area.z), area.half_width * 100, area.half_depth * 100
        if fill:
            self.ink(fill, 0.7).ellipse(*middle, across, along)
        self.ink(line).ring(*middle, across, 0.55, along).ring(*middle, across - 1, 0.2, along - 1)

    def flourish(self, x: float, z: float, length: float, colour: str = GOLD) -> None:
        """Sprays of laurel that run outwards from x and from its mirror image."""
        for side in -1, 1:
            start, heading = at(side * x, z), np.pi / 2 * (1 - side)
            pen = self.ink(colour, 0.72).line([start, at(side * (x + length / 100), z)], 0.3)
            for along in np.linspace(0.1, 0.8, round(length / 4)):
                for turn in -0.7, 0.7:
                    pen.leaf(start[0] + side * along * length, start[1], heading + turn,
                             4.2 - 2 * along, 0.8 - 0.3 * along, -turn * 0.6)
            pen.ellipse(start[0] + side * length, start[1], 0.7)

    def picture(self, name: str, stops: str, tone: float) -> Array:
        """The cloth with its print, rubbed where hands and cards go."""
        random = stream(name)
        width, height = self.size
        x, y = grid(width, height)
        rubbed = fbm(random, width, height, width / 12)
        rim = step(np.hypot(x / width - 0.5, (y / height - 0.35) * 0.8), 0.2, 0.6)
        nap = 0.0045 * noise(random, width, height, 1.4)
        picture = ramp(tone + nap + 0.007 * rubbed - 0.1 * rim, stops, 72, 0)
        for (colour, strength), pen in sorted(self._pens.items(), key=lambda ink: ink[0][1]):
            cover = pen.mask * np.clip(1 - 0.07 * rubbed, 0, 1)
            picture = mix(picture, colour, strength * np.round(cover * INK_STEPS) / INK_STEPS)
        return np.asarray(np.round(with_burns_and_rings(picture, random, 3, width / 60) * 85) / 85)
