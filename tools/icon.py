"""Draws the exe's icon, a casino chip with a K on it: `python3 tools/icon.py`.

Every size is drawn afresh, and the small ones with less detail, so that each stays legible."""
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

TARGET = Path(__file__).resolve().parents[1] / "src/platform/win32/kazik.ico"
SIZES = (256, 64, 48, 40, 32, 24, 20, 16)
SMALLEST_DETAILED = 40
OVERSAMPLING = 8

OUTLINE = (38, 10, 16)
RED = (196, 28, 46)
IVORY = (248, 236, 208)
GOLD = (246, 196, 84)
FELT = (12, 62, 48)

Field = NDArray[np.float64]
Point = tuple[float, float]

# The letter's strokes, within a square that runs from -1 to 1.
STEM: list[Point] = [(-0.72, -1), (-0.26, -1), (-0.26, 1), (-0.72, 1)]
ARM: list[Point] = [(0.36, -1), (0.82, -1), (-0.26, 0.3), (-0.26, -0.24)]
LEG: list[Point] = [(-0.14, 0.06), (0.18, -0.28), (0.92, 1), (0.38, 1)]
SERIFS = [(-0.94, -1, -0.06, -0.82), (0.16, -1, 0.96, -0.82),
          (-0.94, 0.82, -0.06, 1), (0.2, 0.82, 1.04, 1)]


def letter_mask(side: int, height: float, has_serifs: bool) -> Field:
    strokes = [STEM, ARM, LEG]
    if has_serifs:
        strokes += [[(left, top), (right, top), (right, bottom), (left, bottom)]
                    for left, top, right, bottom in SERIFS]
    image = Image.new("L", (side, side))
    for stroke in strokes:
        points = [((1 + x * height) * side / 2, (1 + y * height) * side / 2) for x, y in stroke]
        ImageDraw.Draw(image).polygon(points, fill=255)
    return np.asarray(image) / 255


def relief(height: Field, softness: float) -> Field:
    """How much brighter or darker a surface is under a lamp at the upper left."""
    down, across = np.gradient(ndimage.gaussian_filter(height, softness))
    return np.clip((across * 0.6 + down * 0.8) * softness * 2.2, -0.7, 0.7)


def draw_chip(size: int) -> Image.Image:
    side = size * (OVERSAMPLING if size < 256 else OVERSAMPLING // 2)
    is_detailed = size >= SMALLEST_DETAILED
    y, x = np.meshgrid(*[np.linspace(-1, 1, side)] * 2, indexing="ij")
    radius = np.hypot(x, y)
    turns = np.arctan2(y, x) / (2 * np.pi)
    face = 0.62 if is_detailed else 0.68
    edge = 1 - max(0.03, 1.2 / size)
    letter = letter_mask(side, 0.37 if is_detailed else 0.5, is_detailed)

    # Eight ivory inserts with parallel sides, as a clay chip has.
    from_insert = radius * np.abs(np.sin(((turns * 8 + 0.5) % 1 - 0.5) * np.pi / 4))
    colour = np.full((side, side, 3), RED, np.float64)
    colour[(from_insert < 0.14) & (radius > face + (0.15 if is_detailed else 0))] = IVORY
    if is_detailed:
        colour[(np.abs(radius - face - 0.095) < 0.012) & (turns * 32 % 1 < 0.55)] = IVORY
        colour[radius < face + 0.045] = GOLD
    colour[radius < face] = FELT
    colour[letter > 0.5] = GOLD

    height = (radius < edge) * 1.0 - (radius < face) * 0.8 + letter * 0.7
    light = 1 - 0.1 * x - 0.16 * y + relief(height, side * 0.009) * (1 if is_detailed else 0.4)
    colour *= light[..., None]
    colour[radius > edge] = OUTLINE
    pixels = np.dstack([np.clip(colour, 0, 255), (radius <= 1) * 255]).astype(np.uint8)
    return Image.fromarray(pixels).resize((size, size), Image.BOX)


def main() -> None:
    largest, *others = [draw_chip(size) for size in SIZES]
    largest.save(TARGET, sizes=[(size, size) for size in SIZES], append_images=others)


if __name__ == "__main__":
    main()
