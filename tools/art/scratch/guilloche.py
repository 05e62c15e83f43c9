"""The fine interlaced lines of security printing."""
import numpy as np

from art.paint.fields import Array
from art.paint.pen import Pen
from art.scratch.sheet import Sheet

TURN = np.linspace(0, 2 * np.pi, 900)


def polar(x: float, y: float, radius: Array, angle: Array = TURN) -> Array:
    """The points at these radii and angles around a centre."""
    return np.column_stack([x + radius * np.cos(angle), y + radius * np.sin(angle)])


def rosette(pen: Pen, x: float, y: float, radii: tuple[float, float], lobes: int,
            width: float = 0.5, strands: int = 6) -> Pen:
    """Phase-shifted waves running between two lobed circles."""
    inner = radii[0] * (1 - 0.07 * np.cos(lobes * TURN))
    outer = radii[1] * (1 + 0.06 * np.cos(lobes * TURN))
    for strand in range(strands):
        wave = 0.5 + 0.5 * np.sin(lobes * TURN + strand * 2 * np.pi / strands)
        pen.line(polar(x, y, inner + (outer - inner) * wave), width)
    return pen


def net(pen: Pen, pitch: float = 5, swell: float = 7, length: float = 17) -> Pen:
    """Two families of slow waves crossing over the whole sheet."""
    across = np.arange(0, pen.width + 2, 2.0)
    for row in np.arange(-swell, pen.height + swell, pitch):
        for side in -1, 1:
            wave = row + side * swell * np.sin(across / length + row / 31)
            pen.line(np.column_stack([across, wave]), 0.4)
    return pen


def border(sheet: Sheet, ground: str, thread: str, outer: int = 6, inner: int = 21) -> None:
    """A plaited band around the sheet, between two gilt rules."""
    middle, swing = (outer + inner) / 2, (inner - outer) * 0.4
    along = np.arange(0, max(sheet.width, sheet.height), 1.5)
    plait = sheet.pen()
    for strand in range(4):
        wave = swing * np.sin(along / 5 + strand * np.pi / 2)
        for edge in middle, sheet.height - middle:
            plait.line(np.column_stack([along, edge + wave]), 0.7)
        for edge in middle, sheet.width - middle:
            plait.line(np.column_stack([edge + wave, along]), 0.7)
    band = (sheet.edge_distance > outer) & (sheet.edge_distance < inner)
    sheet.ink(sheet.edge_distance <= outer, "f0e6cc")
    sheet.ink(band, ground)
    sheet.ink(plait.mask * band, thread, 0.9)
    sheet.metal((abs(sheet.edge_distance - outer) < 1) | (abs(sheet.edge_distance - inner) < 1))
