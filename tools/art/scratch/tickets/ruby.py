"""Ruby Jackpot: a jewelled crown on buttoned crimson velvet."""
import numpy as np

from art.paint.fields import grow, inside, mirror, step
from art.paint.palette import BLUE, CREAM, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen, spline
from art.scratch import guilloche, motifs
from art.scratch.design import PORTRAIT, Design
from art.scratch.sheet import Sheet
from art.scratch.tickets import parts

WORDS = {"ru": ("РУБИНОВЫЙ", "ДЖЕКПОТ"), "en": ("RUBY", "JACKPOT")}
RUBY = "20020c 600620 b00c30 f02848 ff8890 fff0f0"
VELVET = "100206 300410 5c0a1c 901428 c83040"
ROSE = "a02030 f06070 ffc8c8 fff4f0 ffffff"
BLUSH = "b87068 e4b4a0 f4dcc8 fcf0e0 fffcf4"


def _cut_corners(pen: Pen, inset: float = 0) -> list[tuple[float, float]]:
    left, top, right, bottom = inset, inset, pen.width - inset, pen.height - inset
    cut = 13 - inset * 0.5
    return [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut),
            (right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)]


FIELDS = parts.portrait_fields(6, 81, 74, lambda pen: pen.polygon(_cut_corners(pen)))


def _velvet(sheet: Sheet) -> None:
    rising, falling = (np.sin((sheet.x - 270 + side * sheet.y * 0.75) * np.pi / 45)
                       for side in (1, -1))
    cushion = np.sqrt(abs(rising * falling))
    sheet.picture = ramp(0.24 + 0.3 * cushion - 0.5 * np.gradient(-cushion, axis=0), VELVET, 30)
    glory = 0.98 - sheet.distance(270, 130, 1.4) / 240 + 0.12 * sheet.rays(270, 150, 28)
    sheet.ink(step(sheet.distance(270, 130, 1.5), 190, 110), ramp(glory, VELVET, 30))
    sheet.ink(guilloche.rosette(sheet.pen(), 270, 130, (105, 170), 24).mask
              * step(sheet.y, 250, 200), "f4c060", 0.35)


def _crown(sheet: Sheet) -> None:
    sheet.solid(sheet.pen().ellipse(270, 128, 92, 60), VELVET, 0.62, shine=0.1)
    tips = [(152, 84), (204, 62), (270, 44)]
    points = [(270, 196), (186, 196), *spline([(186, 196), (174, 140), tips[0]]),
              *spline([tips[0], (196, 128), tips[1]]), *spline([tips[1], (238, 108), tips[2]])]
    body = mirror(sheet.pen().polygon(points).mask)
    sheet.solid(body, GOLD, 0.68, 7)
    # Upright bands of light make the metal read as a cylinder.
    sheen = 0.6 + 0.17 * np.cos((sheet.x - 222) / 17) + 0.1 * np.cos((sheet.x - 230) / 60)
    sheet.ink(step(inside(body), 4, 7), ramp(sheen - (sheet.y - 120) / 500, GOLD, 30))
    sheet.ink(abs(inside(body) - 6) < 0.7, "54300f", 0.7)
    chasing = sheet.pen().scroll(222, 176, -1.9, 62, -1, 1.3, 3).scroll(214, 176, -2.9, 34, 1, 1, 2)
    sheet.ink(mirror(chasing.mask), "7c4c14", 0.85)
    sheet.solid(sheet.pen().rect(178, 180, 362, 210, 9), GOLD, 0.7, 6)
    pearls = sheet.pen()
    for x, y in tips:
        pearls.ellipse(x, y - 4, 9)
    for x in range(186, 271, 12):
        pearls.ellipse(x, 179, 3.6)
    sheet.solid(mirror(pearls.mask), CREAM, 0.8)
    for place, stops in enumerate((GREEN, RUBY, BLUE, RUBY, GREEN)):
        motifs.gem(sheet, 202 + place * 34, 196, 9, stops)
    sheet.solid(sheet.pen().polygon(motifs.star(270, 132, 47, 16, 0.86)), GOLD, 0.76, 3)
    motifs.gem(sheet, 270, 132, 38, RUBY, 10)


def _jewels(sheet: Sheet) -> None:
    vine = sheet.pen().scroll(172, 208, 3.3, 170, 1, 2.4, 7).scroll(34, 120, -1.4, 130, 1, 2, 6)
    vine.scroll(36, 326, -1.6, 84, 1, 1.6, 5).scroll(150, 40, 3.1, 70, -1, 1.6, 4)
    sheet.metal(mirror(vine.mask))
    for x, y, radius in (62, 180, 25), (112, 104, 15), (104, 218, 11), (38, 134, 9):
        for side in x, sheet.width - x:
            motifs.gem(sheet, side, y, radius, RUBY)


def _paint(sheet: Sheet) -> None:
    _velvet(sheet)
    _jewels(sheet)
    _crown(sheet)
    guilloche.border(sheet, "28040c", "e0a850")
    motifs.corner_studs(sheet, RED)
    sheet.ribbon(270, parts.WINNING_LABEL_Y, 118, "080204 100206 28040c 480818")
    sheet.ribbon(270, parts.PLAYER_LABEL_Y, 84, "080204 100206 28040c 480818")
    settings = sheet.pen()
    for field in FIELDS[:6]:
        settings.polygon(motifs.star(*field.box.centre, 35, 16, 0.88))
    sheet.solid(np.maximum(settings.mask, grow(parts.coated(sheet, FIELDS), 2.4)), GOLD, 0.7, 3)
    parts.wells(sheet, FIELDS, BLUSH)
    parts.portrait_foot(sheet, "8a1420")


def _letter(sheet: Sheet, language: str) -> None:
    first, second = WORDS[language]
    sheet.title(sheet.pen().text(270, 238, first, 31, gap=7), 3, ROSE, "140206", "901428")
    sheet.title(sheet.pen().text(270, 286, second, 64, gap=1), 5, GOLD, "140206")
    parts.portrait_labels(sheet, language, "ffe8a8")
    sheet.sparkles((254, 114, 19), (52, 168, 13), (470, 170, 12), (128, 266, 13), (398, 304, 10))


def _engrave(pen: Pen, index: int) -> Pen:
    x, y = pen.width / 2, pen.height / 2
    if index < 6:
        crown = np.array([(-12, 10), (-16, -8), (-7, 0), (0, -13), (7, 0), (16, -8), (12, 10)])
        return pen.ring(x, y, 23, 1.2).polygon(crown + (x, y))
    stone = np.array([(-11, -14), (11, -14), (20, -4), (0, 18), (-20, -4)]) + (x, y)
    facets = np.array([(-20, -4), (20, -4), (8, -4), (0, 18), (-8, -4), (0, -14), (8, -4)])
    border = _cut_corners(pen, 6)
    return pen.line([*border, border[0]]).polygon(stone).line(facets + (x, y), 1.2, 0)


DESIGN = Design("ruby", PORTRAIT, FIELDS, _paint, _letter, _engrave,
                *parts.portrait_imprints("8a1420"), digit_ramp=RED, digit_size=36)
