"""Bakes hinted glyphs and their kerning into FNT1 files (see docs/interface.md)."""
import functools
import struct
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from art.interface.handwriting import FINENESS, handwritten
from art.paint.fields import Array
from art.paint.files import to_bytes
from art.paint.fonts import font_file
from art.paint.lettering import TEXT_GAMMA
from art.paint.pen import Pen
from packing import write_gzip

SIZES = {"sans": (12, 14, 16, 18), "serif": (16, 19, 23, 36), "pen": (17,), "marker": (18, 27)}
HANDWRITTEN = ("pen", "marker")
MINUS = "−"  # It is never bent, or it would read as "about".
FALLBACK_FACE = "symbols"
LINE_SPACING = 1.25
ROW_MULTIPLE = 4  # The game tints four pixels at a time.
KERNING_SIZE = 1000


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


PUNCTUATION = "–—‘’‚“”„•…‹›€№−"
# These are borrowed from the fallback face where the main one lacks them.
SIGNS = "≈≤≥★♠♣♥♦"
# The faces' own arrows are hairlines, too faint for a keycap. These run clockwise from the right.
ARROWS = "→↓←↑"
CHARACTERS = _span(0x20, 0x7e) + _span(0xa0, 0x17f) + _span(0x400, 0x4ff) + PUNCTUATION + SIGNS
# Figures are left out, so that columns of numbers line up and a counting sum does not shiver.
KERNED = "".join(sorted(
    _span(0x41, 0x5a) + _span(0x61, 0x7a) + _span(0x410, 0x44f) + "Ёё.,:;!?()«»-–—'\"…"))


@dataclass
class Glyph:
    """One character's bitmap and metrics."""

    coverage: Array
    left: int
    top: int
    advance: int


def _hinted(face: str, size: int) -> ImageFont.FreeTypeFont:
    """The basic layout keeps the whole-pixel advances that the hinting was designed with."""
    return ImageFont.truetype(font_file(face), size, layout_engine=ImageFont.Layout.BASIC)


def _stored(coverage: Array) -> Array:
    padding = -coverage.shape[1] % ROW_MULTIPLE
    return to_bytes(np.pad(coverage, ((0, 0), (0, padding))) ** TEXT_GAMMA)


def _render(typeface: ImageFont.FreeTypeFont, character: str) -> Glyph:
    size = int(typeface.size)
    origin = 2 * size
    sheet = Image.new("L", (4 * size, 3 * size))
    ImageDraw.Draw(sheet).text((origin, origin), character, 255, typeface, "ls")
    left, top, right, bottom = sheet.getbbox() or (origin,) * 4
    coverage = np.array(sheet)[top:bottom, left:right] / 255
    return Glyph(_stored(coverage), left - origin, origin - top,
                 round(typeface.getlength(character)))


def _write(face: str, size: int, character: str) -> Glyph:
    """The same letter as a ballpoint would leave it."""
    typeface = ImageFont.truetype(font_file(face), size * FINENESS)
    origin = size * FINENESS
    sheet = Image.new("L", (3 * origin, 2 * origin))
    ImageDraw.Draw(sheet).text((origin, origin + size // 4 * FINENESS), character, 255,
                               typeface, "ls")
    coverage = handwritten(np.array(sheet) / 255, character, size)
    left, top, right, bottom = Image.fromarray(to_bytes(coverage)).getbbox() or (size,) * 4
    return Glyph(_stored(coverage[top:bottom, left:right]), left - size, size + size // 4 - top,
                 round(typeface.getlength(character) / FINENESS + 0.15))


def _arrow(capital_height: int, quarter_turns: int) -> Glyph:
    side = capital_height + capital_height % 2
    middle, half_shaft = side / 2, max(1, round(side / 10))
    pen = Pen(side, side).rect(0, middle - half_shaft, middle, middle + half_shaft)
    pen.polygon([(side * 0.42, side * 0.06), (side, middle), (side * 0.42, side * 0.94)])
    return Glyph(_stored(np.rot90(pen.mask, -quarter_turns)), 1, capital_height, side + 2)


def _glyphs(face: str, size: int) -> dict[str, Glyph]:
    typeface = _hinted(face, size)
    missing = _render(typeface, "\uffff")
    glyphs = {}
    for character in CHARACTERS:
        is_space = unicodedata.category(character) == "Zs"
        glyph = _render(typeface, " " if is_space else character)
        if is_space or not np.array_equal(glyph.coverage, missing.coverage):
            is_written = face in HANDWRITTEN and not is_space and character != MINUS
            glyphs[character] = _write(face, size, character) if is_written else glyph
        elif character in SIGNS:
            glyphs[character] = _render(_hinted(FALLBACK_FACE, size), character)
    for turns, character in enumerate(ARROWS):
        glyphs[character] = _arrow(glyphs["H"].top, turns)
    return dict(sorted(glyphs.items()))


@functools.cache
def _kerning(face: str) -> dict[tuple[str, str], float]:
    """Each pair's adjustment as a share of the font's size."""
    typeface = ImageFont.truetype(font_file(face), KERNING_SIZE)
    alone = {letter: typeface.getlength(letter) for letter in KERNED}
    return {(a, b): (typeface.getlength(a + b, features=["-liga"]) - alone[a] - alone[b])
            / KERNING_SIZE for a in KERNED for b in KERNED}


def _kerning_records(face: str, size: int, first: str) -> list[bytes]:
    if first not in KERNED:
        return []
    pixels = {second: round(_kerning(face)[first, second] * size) for second in KERNED}
    return [struct.pack("<Hh", ord(second), by) for second, by in pixels.items() if by]


def bake(face: str, size: int) -> bytes:
    """One font as the contents of an FNT1 file."""
    glyphs = _glyphs(face, size)
    records, kernings = [], []
    for character, glyph in glyphs.items():
        pairs = _kerning_records(face, size, character)
        height, width = glyph.coverage.shape
        records.append(struct.pack("<HBBbbHH", ord(character), width, height, glyph.left,
                                   glyph.top, glyph.advance, len(pairs)))
        kernings += pairs
    coverage = b"".join(glyph.coverage.tobytes() for glyph in glyphs.values())
    header = struct.pack("<4s5I", b"FNT1", glyphs["H"].top, round(size * LINE_SPACING),
                         len(records), len(kernings), len(coverage))
    return b"".join([header, *records, *kernings, coverage])


def write_fonts(folder: Path) -> None:
    """Write every font that the game loads."""
    for face, sizes in SIZES.items():
        for size in sizes:
            write_gzip(folder / f"{face}{size}.fnt.gz", bake(face, size))
