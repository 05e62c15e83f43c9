"""Lucky Numbers: lottery balls tumbling out of a royal blue sky."""
import numpy as np

from art.paint.fields import grow, saturate
from art.paint.palette import BLUE, GOLD, GREEN, RED, STEEL, ramp
from art.paint.pen import Pen, spline
from art.scratch import guilloche, motifs
from art.scratch.design import LANDSCAPE, Design, field_rows, rounded
from art.scratch.sheet import Sheet
from art.scratch.tickets import parts

WORDS = {"ru": ("Счастливые", "ЧИСЛА"), "en": ("Lucky", "NUMBERS")}
FIELDS = field_rows(270, [196, 280, 337], 3, 161, (156, 51), rounded(9))
NAVY = "14285c"
ICE = "4878b0 90b8dc c4dcf0 e4f0f8 fcfcf8"
VIOLET = "140828 381860 6834a0 a068d8 d8b0f8 ffffff"
# x, y, radius, number and colour, from the back to the front.
BALLS = [(112, 46, 15, "3", VIOLET), (46, 58, 20, "12", GREEN), (108, 152, 17, "25", GOLD),
         (68, 116, 35, "7", RED), (432, 44, 16, "9", RED), (496, 146, 18, "18", VIOLET),
         (446, 150, 18, "5", GREEN), (476, 88, 34, "21", GOLD)]


def _ball(sheet: Sheet, x: float, y: float, radius: float, number: str, stops: str) -> None:
    sheet.ink(sheet.pen().ellipse(x + 3, y + 5, radius + 1), "040818", 0.5)
    sheet.solid(sheet.pen().ellipse(x, y, radius), stops, 0.62, shine=0.7)
    x, y = x + radius * 0.1, y + radius * 0.1
    face = ramp(0.98 - (sheet.x - x + sheet.y - y) / radius * 0.13, STEEL, 30)
    sheet.ink(sheet.pen().ellipse(x, y, radius * 0.6), face)
    figure = sheet.pen().text(x, y, number, radius * (0.98 if len(number) < 2 else 0.74), "sans")
    sheet.ink(figure.ring(x, y, radius * 0.68, radius * 0.03), "141020")


def _heading(sheet: Sheet) -> None:
    hem = spline([(519, 172), (420, 176), (270, 160), (120, 176), (21, 172)])
    head = sheet.pen().polygon([(21, 21), (519, 21), *hem]).mask
    tone = 0.56 - sheet.distance(270, 100, 2) / 330 + 0.05 * sheet.rays(270, 100, 30)
    sheet.ink(head, ramp(tone, BLUE, 36))
    lace = guilloche.rosette(sheet.pen(), 270, 98, (70, 150), 22)
    sheet.ink(lace.mask * head, "a0e4f4", 0.28)
    stars = sheet.pen()
    for x, y in sheet.random.uniform((28, 28), (512, 160), (46, 2)):
        stars.polygon(motifs.star(x, y, sheet.random.uniform(2, 5.5)))
    sheet.ink(stars.mask * head, "ffe890", 0.9)
    sheet.metal(saturate(grow(head, 2.5) - head))
    for ball in BALLS:
        _ball(sheet, *ball)


def _paint(sheet: Sheet) -> None:
    sheet.picture = ramp(0.8 - abs(sheet.y - 290) / 500, ICE, 30)
    sheet.ink(guilloche.net(sheet.pen(), 6, 10, 13), "3868b8", 0.55)
    guilloche.border(sheet, "0c1840", "88c0e8")
    _heading(sheet)
    motifs.corner_studs(sheet, BLUE)
    for top, bottom, colour in (192, 251, "7c1020"), (276, 392, NAVY):
        sheet.ink(sheet.pen().rect(26, top, 514, bottom, 12), colour)
        sheet.metal(sheet.pen().frame(25, top - 1, 515, bottom + 1, 12, 1.6))
    sheet.ribbon(270, 179, 112, RED)
    sheet.ribbon(270, 264, 112, BLUE)
    parts.wells(sheet, FIELDS[:3], "b06840 e0a878 f4d0a8 fce8cc fff8ec")
    parts.wells(sheet, FIELDS[3:], "b09040 dcc878 f0e8b0 f8f4d4 fffef0")
    parts.landscape_foot(sheet, NAVY)


def _letter(sheet: Sheet, language: str) -> None:
    first, second = WORDS[language]
    sheet.title(sheet.pen().text(270, 54, first, 46, "italic"), 3, ICE, "040818", "2458a0")
    size = 74 if language == "ru" else 58
    sheet.title(sheet.pen().text(272, 115, second, size, gap=2), 5, GOLD, "040818")
    sheet.text(270, 179, parts.WINNING_NUMBERS[language], 14, "fff0b8", "0c0608")
    sheet.text(270, 264, parts.YOUR_NUMBERS[language], 14, "fff0b8", "0c0608")
    sheet.sparkles((148, 92, 14), (372, 134, 11), (54, 98, 12), (462, 70, 12))


def _engrave(pen: Pen, index: int) -> Pen:
    x, y = pen.width / 2, pen.height / 2
    pen.ring(x, y, 19, 1.4)
    if index < 3:
        pen.polygon(motifs.star(x, y, 14))
    else:
        pen.text(x, y, "?", 27)
    for step in np.array([-58, -38, 38, 58]):
        pen.polygon(motifs.star(x + step, y, 13 - abs(step) / 8))
    return pen


DESIGN = Design("numbers", LANDSCAPE, FIELDS, _paint, _letter, _engrave,
                *parts.landscape_imprints(NAVY), digit_ramp=BLUE, digit_size=30,
                is_perforated=True)
