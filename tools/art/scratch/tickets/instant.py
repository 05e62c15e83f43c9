"""Instant Luck: a rainbow, horseshoes and heaps of gold on emerald."""
import numpy as np

from art.paint.fields import grow, mirror, step
from art.paint.palette import GOLD, GREEN, RED, ramp
from art.paint.pen import Pen
from art.paint.symbols import symbol
from art.scratch import guilloche, motifs
from art.scratch.design import LANDSCAPE, Box, Design, Field, rounded
from art.scratch.sheet import Sheet
from art.scratch.tickets import parts

WORDS = {
    "ru": ("МГНОВЕННАЯ", "УДАЧА", "ВАШ ВЫИГРЫШ"),
    "en": ("INSTANT", "LUCK", "YOUR PRIZE"),
}
FIELD = Field(Box(90, 192, 360, 180), rounded(22))
RAINBOW = ("e03830", "f08828", "f8d840", "58b848", "3890d8", "7850b8")
MINT = "5c9858 a8d090 dcecb8 f0f6d8 fffff0"


def _horseshoe(pen: Pen, x: float, y: float, radius: float) -> Pen:
    """Open end up, so that the luck stays in."""
    angle = np.linspace(-0.95, np.pi + 0.95, 60)
    spine = guilloche.polar(0, 0, np.array(radius), angle) * (0.88, 1.05) + (x, y)
    pen.line(spine, radius * 0.46)
    for end_x, end_y in spine[0], spine[-1]:
        pen.rect(end_x - radius * 0.34, end_y - radius * 0.2, end_x + radius * 0.34,
                 end_y + radius * 0.1, 2)
    for nail_x, nail_y in spine[6::8]:
        pen.ellipse(nail_x, nail_y, radius * 0.07, value=0)
    return pen


def _sky(sheet: Sheet) -> None:
    tone = 0.72 - sheet.distance(270, 230, 1.3) / 520 + 0.07 * sheet.rays(270, 280, 26)
    sheet.picture = ramp(tone, GREEN, 36)
    sheet.ink(guilloche.rosette(sheet.pen(), 270, 280, (170, 290), 30), "d0f0a0", 0.3)
    arc = sheet.distance(270, 330)
    for band, colour in enumerate(RAINBOW):
        ring = np.clip(5 - abs(arc - 296 + band * 9), 0, 1)
        sheet.ink(ring * step(sheet.y, 290, 190), colour, 0.92)


def _paint(sheet: Sheet) -> None:
    _sky(sheet)
    bolt = [(138, 84), (112, 128), (127, 126), (110, 166), (152, 112), (135, 114), (156, 84)]
    sheet.solid(mirror(sheet.pen().polygon(np.array(bolt) - (22, 0)).mask), GOLD, 0.84, 3)
    for x in 54, 486:
        motifs.coin_heap(sheet, x, 392, 58, 96)
        sheet.solid(_horseshoe(sheet.pen(), x, 236, 25), GOLD, 0.72, 4)
        sheet.paste(symbol("clover", 30), x, 234)
    motifs.coin_heap(sheet, 270, 392, 200, 12)
    for x, y, size in (54, 56, 48), (486, 56, 48), (104, 40, 26), (436, 40, 26):
        sheet.paste(symbol("clover", size), x, y, 3)
    guilloche.border(sheet, "082818", "a8d878")
    motifs.corner_studs(sheet, GREEN)
    sheet.solid(grow(parts.coated(sheet, [FIELD]), 9), GOLD, 0.66, 5)
    beads = sheet.pen()
    for x in range(112, 430, 15):
        beads.ellipse(x, 187.5, 2).ellipse(x, 376.5, 2)
    for y in range(214, 352, 15):
        beads.ellipse(85.5, y, 2).ellipse(454.5, y, 2)
    sheet.ink(beads, "fffbe0")
    parts.wells(sheet, [FIELD], MINT)
    lace = guilloche.rosette(sheet.pen(), 270, 282, (48, 76), 14)
    sheet.ink(guilloche.rosette(lace, 270, 282, (90, 160), 24).mask
              * parts.coated(sheet, [FIELD]), "58a060", 0.35)
    sheet.ribbon(270, 176, 92, RED)
    parts.landscape_foot(sheet, "145234")


def _letter(sheet: Sheet, language: str) -> None:
    first, second, caption = WORDS[language]
    arch = sheet.pen().arc_text(270, 400, 342, first, 36, gap=3 if language == "ru" else 10)
    sheet.title(arch, 3, "60584c c8c0a8 f0ecd8 fffcf0 ffffff", "04140f", "145234")
    sheet.title(sheet.pen().text(270, 121, second, 76, "italic", gap=3), 6, GOLD, "04140f")
    sheet.text(270, 176, caption, 15, "fff0b8", "0c0608")
    sheet.sparkles((170, 98, 15), (372, 140, 11), (40, 330, 10), (502, 350, 12))


def _engrave(pen: Pen, _: int) -> Pen:
    x, y = pen.width / 2, pen.height / 2
    guilloche.rosette(pen, x, y, (58, 78), 14, 0.9, 3)
    pen.frame(9, 9, pen.width - 9, pen.height - 9, 15)
    _horseshoe(pen, x, y + 2, 34).polygon(motifs.star(x, y, 15))
    for side in -1, 1:
        pen.polygon(motifs.star(x + side * 124, y, 26))
        for height in -52, 52:
            pen.polygon(motifs.star(x + side * 104, y + height, 11))
    return pen


DESIGN = Design("instant", LANDSCAPE, [FIELD], _paint, _letter, _engrave,
                *parts.landscape_imprints("145234"), digit_ramp=RED, digit_size=92,
                is_perforated=True)
