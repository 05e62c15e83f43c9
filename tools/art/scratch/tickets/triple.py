"""Golden Triple: crimson and gold over banknote paper."""
import numpy as np

from art.paint.fields import grow, mirror, saturate, step
from art.paint.palette import CREAM, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen, spline
from art.scratch import guilloche, motifs
from art.scratch.design import LANDSCAPE, Box, Design, Imprint, field_rows, rounded
from art.scratch.sheet import Sheet
from art.scratch.tickets.parts import SERIAL_INK, wells

WORDS = {
    "ru": ("ЗОЛОТАЯ", "ТРОЙКА", "ТРИ ОДИНАКОВЫХ — ВЫИГРЫШ", "ЦЕНА БИЛЕТА"),
    "en": ("GOLDEN", "TRIPLE", "MATCH ANY THREE TO WIN", "TICKET PRICE"),
}
FIELDS = field_rows(348, [171, 248, 325], 3, 108, (103, 72), rounded(7))
PINE = "14604c"
STRAW = "94621c c8a050 e0c478 ecdcac f4eed8"
SEAL = (101, 234)


def _heading(sheet: Sheet) -> None:
    hem = spline([(519, 132), (446, 128), (368, 138), (270, 144), (172, 138), (94, 128), (21, 132)])
    head = sheet.pen().polygon([(21, 21), (519, 21), *hem]).mask
    tone = 0.5 - sheet.distance(270, 90, 2.3) / 360 + 0.04 * sheet.rays(270, 150, 44)
    sheet.ink(head, ramp(tone, RED, 36))
    lace = guilloche.rosette(sheet.pen(), 270, 84, (60, 120), 18)
    sheet.ink(guilloche.rosette(lace, 270, 84, (124, 186), 26).mask * head, "e88858", 0.3)
    vine = sheet.pen().scroll(38, 122, -1.5, 118, 1, 1.9, 6).scroll(34, 58, -1.2, 74, 1, 1.6, 4)
    vine.scroll(176, 44, 3.3, 92, -1, 1.6, 5).scroll(46, 122, -0.25, 74, -1, 1.5, 3)
    sheet.metal(mirror(vine.mask) * head)
    berries = sheet.pen()
    for x, y in (31, 32), (38, 29), (36, 37), (94, 30), (101, 28), (99, 35):
        berries.ellipse(x, y, 3.3)
    sheet.solid(mirror(berries.mask), RED, 0.7)
    sheet.metal(saturate(grow(head, 2.5) - head))
    sheet.ribbon(270, 143, 138, GREEN)


def _stub(sheet: Sheet) -> None:
    sheet.ink(sheet.pen().ellipse(*SEAL, 68), "f4ead0", 0.85)
    sheet.ink(guilloche.rosette(sheet.pen(), *SEAL, (50, 66), 16, 0.75), PINE)
    sheet.ink(guilloche.rosette(sheet.pen(), *SEAL, (37, 54), 12, 0.75), "a82830")
    motifs.seal(sheet, *SEAL, RED, 39)
    sheet.plate((32, 312, 170, 420), PINE)
    sheet.ink(sheet.pen().rect(44, 364, 158, 365), PINE)
    sheet.barcode(44, 372, 158, 398)


def _paint(sheet: Sheet) -> None:
    sheet.picture = ramp(np.full_like(sheet.x, 0.8), CREAM)
    net = guilloche.net(sheet.pen()).mask * 0.6
    sheet.ink(net, "3c9078")
    sheet.ink(net * step(abs(sheet.x - 280), 190, 0), "d07858")
    guilloche.border(sheet, "0c3428", "c8b868")
    _heading(sheet)
    motifs.corner_studs(sheet, RED)
    _stub(sheet)
    sheet.ink(sheet.pen().rect(183, 166, 513, 402, 10), "0c3428")
    sheet.metal(sheet.pen().frame(182, 165, 514, 403, 10, 2), GOLD)
    wells(sheet, FIELDS, STRAW)
    sheet.ink(sheet.pen().rect(186, 406, 510, 426, 3), "f4ead0", 0.94)


def _letter(sheet: Sheet, language: str) -> None:
    first, second, rule, price = WORDS[language]
    sheet.title(sheet.pen().arc_text(270, 638, 600, first, 27, gap=9), 2)
    sheet.title(sheet.pen().text(270, 96, second, 70, gap=3 if language == "ru" else 9), 5)
    sheet.text(270, 143, rule, 14, "fff0b8", "0c0608")
    sheet.text(101, 326, price, 12, "14503c")
    motifs.letter_seal(sheet, *SEAL, language, 39)
    sheet.sparkles((132, 75, 15), (326, 76, 11), (402, 114, 10))


def _engrave(pen: Pen, _: int) -> Pen:
    x, y = pen.width / 2, pen.height / 2
    return pen.ring(x, y, 25, 1.4).ring(x, y, 21, 0.7).polygon(motifs.star(x, y, 16))


DESIGN = Design("triple", LANDSCAPE, FIELDS, _paint, _letter, _engrave,
                price=Imprint(Box(36, 335, 130, 24), "8a1420"),
                serial=Imprint(Box(36, 401, 130, 16), SERIAL_INK),
                note=Imprint(Box(188, 406, 320, 20), "14503c"), is_perforated=True)
