"""Neon Fortune: a wheel of light rising behind a night skyline."""
import numpy as np

from art.paint.fields import Array, grow, mirror, saturate, step
from art.paint.palette import ramp
from art.paint.pen import Pen, spline
from art.scratch import guilloche, motifs
from art.scratch.design import PORTRAIT, Design, rounded
from art.scratch.sheet import Sheet
from art.scratch.tickets import parts

WORDS = {"ru": ("Неоновая", "ФОРТУНА"), "en": ("Neon", "FORTUNE")}
FIELDS = parts.portrait_fields(5, 96, 86, rounded(16))
NIGHT = "060414 140a34 30125c 6c1c80 c83890 ff9068"
VIOLET = "10041c 381060 701c98 b040c8 e890f0 ffffff"
LILAC = "8060b8 c0a8e4 e4d4f4 f4ecfc ffffff"
PINK, CYAN, AMBER = "ff3898", "28d8f8", "ffc030"
WHEEL = (270, 150)
HORIZON = 222


def _wheel(sheet: Sheet) -> None:
    angle = np.arctan2(sheet.y - WHEEL[1], sheet.x - WHEEL[0])
    sector = np.floor(angle * 8 / np.pi).astype(int) % 4
    reach = sheet.distance(*WHEEL)
    for index, colour in enumerate((PINK, "381060", CYAN, "381060")):
        sheet.ink((sector == index) * saturate(104 - reach) * (0.35 + reach / 230), colour)
    spokes, bulbs = sheet.pen(), sheet.pen()
    for end in guilloche.polar(*WHEEL, np.array(102), np.arange(16) * np.pi / 8):
        spokes.line([WHEEL, end], 1.3)
    for x, y in guilloche.polar(*WHEEL, np.array(111), np.arange(32) * np.pi / 16):
        bulbs.ellipse(x, y, 2.8)
    sheet.ink(spokes, "ffe0f8", 0.8)
    sheet.ink(sheet.pen().ring(*WHEEL, 119, 16).ellipse(*WHEEL, 38), "140a34")
    sheet.neon(sheet.pen().ring(*WHEEL, 121, 3).ring(*WHEEL, 104, 2), PINK)
    sheet.neon(sheet.pen().ring(*WHEEL, 39, 3), CYAN)
    outline = motifs.star(*WHEEL, 26)
    sheet.neon(bulbs.line([*outline, *outline[:2]], 3), AMBER)


def _towers(sheet: Sheet, tallest: float, colour: str, lit: float) -> None:
    blocks, windows = sheet.pen(), sheet.pen()
    left = 14.0
    while left < 526:
        width = int(sheet.random.integers(4, 8)) * 5 + 2
        height = tallest * sheet.random.uniform(0.6, 1) * (0.16 + (abs(left - 255) / 255) ** 1.4)
        top, middle = HORIZON - height, left + width / 2
        blocks.rect(left, top, left + width, HORIZON + 2)
        if height > 60:
            blocks.rect(middle - 7, top - 9, middle + 7, top)
            blocks.polygon([(middle - 3, top - 8), (middle, top - 32), (middle + 3, top - 8)])
        for y in range(int(top) + 5, HORIZON - 3, 7):
            for x in range(int(left) + 3, int(left + width) - 3, 5):
                windows.rect(x, y, x + 2, y + 3, value=float(sheet.random.random() < lit))
        left += width + 2
    sheet.outlined(blocks, colour, "8c3cb0", 0.6)
    sheet.ink(windows, "ffd878", 0.5 + lit)


def _floor(sheet: Sheet) -> None:
    below = sheet.y > HORIZON
    sheet.ink(below, ramp(0.1 + 0.3 * step(sheet.y, 330, HORIZON) + 0.16 * step(sheet.y, 420, 720),
                          NIGHT, 36))
    lines = sheet.pen()
    for spread in range(-22, 23):
        lines.line([(270 + spread * 13, HORIZON), (270 + spread * 110, 720)], 0.8)
    for row in range(18):
        lines.rect(0, HORIZON + row ** 2 * 1.7, 540, HORIZON + row ** 2 * 1.7 + 1)
    sheet.ink(lines.mask * below, "d040d0", 0.4)


def _tube_around(mask: Array, gap: float, width: float) -> Array:
    return saturate(grow(mask, gap + width) - grow(mask, gap))


def _paint(sheet: Sheet) -> None:
    sheet.picture = ramp(0.95 - sheet.distance(270, 250, 2.2) / 270, NIGHT, 40)
    sheet.ink(guilloche.rosette(sheet.pen(), *WHEEL, (135, 235), 26), CYAN, 0.2)
    sheet.sparkles(*((x, y, reach) for x, y, reach
                     in sheet.random.uniform((24, 24, 1.5), (516, 110, 5), (30, 3))))
    _wheel(sheet)
    _towers(sheet, 150, "30145c", 0.14)
    _towers(sheet, 96, "0c0620", 0.36)
    _floor(sheet)
    sheet.ink(sheet.edge_distance < 20, "0a0618")
    sheet.neon(sheet.pen().frame(7, 7, 533, 713, 14, 3), PINK, 0.8)
    sheet.neon(sheet.pen().frame(16, 16, 524, 704, 8, 2), CYAN, 0.6)
    rules = sheet.pen()
    for y, end in (parts.WINNING_LABEL_Y, 170), (parts.PLAYER_LABEL_Y, 200):
        rules.rect(40, y - 1, end, y + 1)
    bolt = [(62, 246), (42, 282), (56, 280), (46, 314), (78, 270), (62, 272), (76, 246)]
    sheet.neon(mirror(rules.line([*bolt, *bolt[:2]], 2.4).mask), AMBER, 0.7)
    sheet.neon(_tube_around(parts.coated(sheet, FIELDS[:5]), 1.5, 2.4), AMBER, 0.8)
    sheet.neon(_tube_around(parts.coated(sheet, FIELDS[5:]), 0, 2), CYAN, 0.6)
    parts.wells(sheet, FIELDS, LILAC)
    parts.portrait_foot(sheet, "701c98")


def _letter(sheet: Sheet, language: str) -> None:
    first, second = WORDS[language]
    block = grow(sheet.pen().text(270, 293, second, 64, "sans", gap=9).mask, 0.4)
    script = sheet.pen().text(270, 241, first, 40, "italic", gap=1)
    for side in -1, 1:
        script.line(spline([(270 + side * 112, 248), (270 + side * 140, 240),
                            (270 + side * 172, 246)]), 2.4)
    sheet.ink(grow(np.maximum(block, script.mask), 5), "0a0618", 0.85)
    sheet.neon(_tube_around(block, 0, 2.6), PINK)
    sheet.ink(block, ramp(0.62 + (sheet.y - 270) / 120, NIGHT, 30))
    sheet.ink(block * (sheet.y > 292) * (sheet.y % 5 < 1.6), "30125c", 0.8)
    sheet.neon(script, CYAN, 0.8)
    parts.portrait_labels(sheet, language, "fff0c8")


def _engrave(pen: Pen, index: int) -> Pen:
    x, y = pen.width / 2, pen.height / 2
    if index < 5:
        return pen.ring(x, y, 22, 1.2).polygon(motifs.star(x, y, 16))
    bolt = np.array([(1, -22), (-13, 4), (-2, 3), (-6, 23), (14, -6), (3, -5), (11, -22)])
    return pen.polygon(bolt + (x, y)).frame(6, 6, pen.width - 6, pen.height - 6, 11)


DESIGN = Design("neon", PORTRAIT, FIELDS, _paint, _letter, _engrave,
                *parts.portrait_imprints("701c98"), digit_ramp=VIOLET, digit_size=36)
