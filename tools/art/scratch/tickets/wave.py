"""Treasure Wave: a ship at sunset, and what lies in the water under it."""
import numpy as np

from art.paint.fields import Array, grow, mirror, step
from art.paint.noise import noise
from art.paint.palette import CREAM, GOLD, GREEN, RED, WOOD, ramp
from art.paint.pen import Pen, spline
from art.paint.symbols import symbol
from art.scratch import guilloche, motifs
from art.scratch.design import PORTRAIT, Design
from art.scratch.sheet import Sheet
from art.scratch.tickets import parts

WORDS = {"ru": ("Волна", "СОКРОВИЩ"), "en": ("Treasure", "WAVE")}
SEA = "020c1c 06284c 0a5478 1490a0 68d0c8 e8fff4"
SUNSET = "20487c 5878a8 d89098 f8b070 ffe098 fffce0"
SAND = "b08c50 dcc48c f0e4bc f8f2dc fffef4"
ROPE = "28180c 604020 a07c44 d4b474 f4e4b0"
HORIZON = 166


def _scalloped(pen: Pen) -> Pen:
    """A cartouche with the rippled edge of a shell."""
    across, down = np.cos(guilloche.TURN), np.sin(guilloche.TURN)
    reach = (abs(across) ** 4.5 + abs(down) ** 4.5) ** (-1 / 4.5)
    outline = guilloche.polar(0, 0, reach * (0.975 + 0.025 * np.cos(guilloche.TURN * 20)))
    return pen.polygon((outline + 1) * (pen.width / 2, pen.height / 2))


FIELDS = parts.portrait_fields(4, 119, 110, _scalloped)


def _sky(sheet: Sheet) -> None:
    tone = 0.98 - sheet.distance(340, HORIZON, 2.3) / 190 + 0.035 * sheet.rays(340, HORIZON, 30)
    sheet.picture = ramp(tone, SUNSET, 40)
    sheet.ink(sheet.pen().ellipse(340, HORIZON - 12, 40), "fffce0")
    clouds = noise(sheet.random, sheet.width, sheet.height, 60, 6) - abs(sheet.y - 70) / 60
    sheet.ink(step(clouds, 0.3, 0.9), "ffe4c8", 0.7)
    gulls = sheet.pen()
    for x, y, span in (330, 62, 11), (362, 48, 8), (92, 52, 9):
        for side in -1, 1:
            wing = [(x, y), (x + side * span / 2, y - 4), (x + side * span, y - 2)]
            gulls.line(spline(wing), 1.4)
    sheet.ink(gulls, "28284c")


def _water(sheet: Sheet) -> None:
    shafts = 0.04 * sheet.rays(340, 40, 34) * step(sheet.y, 640, 240)
    tone = 0.56 - (sheet.y - HORIZON) / 1500 - abs(sheet.x - 300) / 2200 + shafts
    sheet.ink(sheet.y > HORIZON, ramp(tone, SEA, 40))
    glitter = noise(sheet.random, sheet.width, sheet.height, 12, 1) - abs(sheet.x - 340) / 40
    sheet.ink((glitter > -0.3) & (sheet.y > HORIZON) & (sheet.y < 204), "ffe8a8", 0.8)
    sheet.ink(guilloche.net(sheet.pen(), 9, 9, 19).mask * step(sheet.y, 220, 300), "68d0c8", 0.3)
    bubbles = sheet.pen()
    for x, y, radius in sheet.random.uniform((24, 240, 2), (516, 440, 6), (44, 3)):
        bubbles.ring(x, y, radius, 0.9).ellipse(x - radius / 3, y - radius / 3, radius / 4 + 0.4)
    sheet.ink(bubbles, "c8f8f0", 0.6)


def _ship(sheet: Sheet) -> None:
    masts = [(160, 70, 21), (206, 40, 29), (252, 62, 23)]
    rigging = sheet.pen().line([(272, 164), (312, 140)], 2.4)
    rigging.line([(312, 140), (252, 62), (206, 40), (160, 70), (126, 146)], 0.7)
    for x, top, _ in masts:
        rigging.line([(x, top - 12), (x, 170)], 2.6)
    sheet.ink(rigging, "28180c")
    sheet.solid(sheet.pen().polygon([(260, 76), (304, 138), (270, 140)]), CREAM, 0.78, 8, 0)
    for x, top, half in masts:
        for share, upper, lower in (0.7, 0, 0.36), (1, 0.42, 1):
            high, low, wide = top + (150 - top) * upper, top + (150 - top) * lower, half * share
            belly = spline([(x + wide * 0.8, high), (x + wide + 5, (high + low) / 2),
                            (x + wide, low)])
            sail = [*belly, (x, low - 5), *(belly[::-1] - (wide * 1.8, 0))]
            sheet.solid(sheet.pen().polygon(sail), RED, 0.6, 12, 0.05)
        sheet.ink(sheet.pen().leaf(x, top - 10, 0.1, 20, 2.6, -0.4), "ffe060")
    hull = [(120, 142), (152, 144), (156, 158), (250, 162), (286, 154),
            *spline([(286, 154), (272, 182), (246, 198)]), (146, 198), (128, 174)]
    sheet.solid(sheet.pen().polygon(hull), WOOD, 0.56, 8, 0.1)
    trim = sheet.pen().line(spline([(126, 162), (200, 170), (280, 164)]), 1.8)
    for x in range(150, 262, 18):
        trim.ring(x, 178, 3.4, 1.3)
    sheet.metal(trim.rect(127, 148, 133, 155).rect(138, 148, 144, 155))


def _island(sheet: Sheet) -> None:
    sheet.solid(sheet.pen().ellipse(458, 196, 78, 24), SAND, 0.55, shine=0)
    sheet.solid(sheet.pen().line(spline([(500, 184), (498, 126), (478, 72)]), 8), ROPE, 0.45)
    for angle in -2.6, -1.9, -1.1, -0.4, 0.4, 2.9, 2.2:
        frond = sheet.pen().leaf(478, 70, angle, 52, 6, 1.1 * np.sign(np.cos(angle)))
        sheet.solid(frond, GREEN, 0.56, shine=0.1)
    sheet.glow(sheet.pen().ellipse(440, 150, 34), "ffd860", 14)
    sheet.paste(symbol("chest", 88), 440, 156, 3)
    motifs.coins(sheet, [(419, 152), (461, 152), (428, 145), (452, 144), (440, 149)], 10)
    motifs.gem(sheet, 440, 138, 8, RED)
    motifs.coin_heap(sheet, 440, 198, 52, 8)


def _breakers(sheet: Sheet, y: float, phase: float, tone: float) -> None:
    body, foam = sheet.pen(), sheet.pen()
    for x in np.arange(-phase, 560, 54):
        crest = spline([(x - 34, y + 12), (x - 12, y + 2), (x + 4, y - 12), (x + 19, y - 11),
                        (x + 22, y - 3), (x + 14, y - 3), (x + 16, y + 7), (x + 32, y + 12)])
        body.polygon([*crest, (x + 32, y + 44), (x - 34, y + 44)])
        foam.line(crest[4:42], 2.6).line(crest[6:26] + (3, 7), 0.9).line(crest[6:22] + (7, 13), 0.9)
        for spray_x, spray_y in crest[20:34:4]:
            foam.ellipse(spray_x + 2, spray_y - 3, 1.7)
    sheet.ink(body.mask * step(sheet.y, y + 42, y + 14), ramp(tone - (sheet.y - y) / 110, SEA, 30))
    sheet.ink(foam, "f0fff8")


def _rope(sheet: Sheet) -> None:
    depth = sheet.edge_distance
    sheet.ink(depth < 21, "06203c")
    lay = abs(np.sin((sheet.x + sheet.y) * np.pi / 10))
    strand = 0.2 + 0.62 * np.sqrt(lay) * (1 - ((depth - 11) / 7.5) ** 2)
    sheet.ink(abs(depth - 11) < 6, ramp(strand, ROPE))
    sheet.metal(abs(depth - 21) < 1)
    motifs.corner_studs(sheet, SEA, 13)


def _weed(sheet: Sheet) -> Array:
    pen = sheet.pen()
    for x, top in (30, 250), (42, 290), (56, 330), (70, 366):
        rise = np.linspace(440, top, 40)
        stalk = np.column_stack([x + 5 * np.sin(rise / 13 + x), rise])
        pen.line(stalk, 2)
        for index, (leaf_x, leaf_y) in enumerate(stalk[::4]):
            pen.leaf(leaf_x, leaf_y, -1.57 + 0.7 * (-1) ** index, 17, 3)
    return mirror(pen.mask)


def _paint(sheet: Sheet) -> None:
    _sky(sheet)
    _water(sheet)
    _island(sheet)
    _ship(sheet)
    _breakers(sheet, 200, 10, 0.58)
    _breakers(sheet, 216, 37, 0.5)
    sheet.outlined(_weed(sheet), "38a068", "042c28", 0.7)
    _rope(sheet)
    sheet.ribbon(270, parts.WINNING_LABEL_Y, 118, RED)
    sheet.ribbon(270, parts.PLAYER_LABEL_Y, 84, RED)
    sheet.solid(np.maximum(grow(parts.coated(sheet, FIELDS[:4]), 6),
                           grow(parts.coated(sheet, FIELDS), 2.4)), GOLD, 0.68, 3)
    rivets = sheet.pen()
    for field in FIELDS[:4]:
        for x, y in guilloche.polar(*field.box.centre, np.array(31.2), np.arange(8) * np.pi / 4):
            rivets.ellipse(x, y, 1.4)
    sheet.ink(rivets, "54300f")
    parts.wells(sheet, FIELDS, SAND)
    parts.portrait_foot(sheet, "0a5478")


def _letter(sheet: Sheet, language: str) -> None:
    first, second = WORDS[language]
    sheet.title(sheet.pen().text(270, 240, first, 44, "italic"), 3,
                "1490a0 68d0c8 d8fff4 ffffff ffffff", "020c1c", "0a5478")
    gap = 1 if language == "ru" else 16
    sheet.title(sheet.pen().text(270, 289, second, 60, gap=gap), 5, GOLD, "020c1c")
    parts.portrait_labels(sheet, language, "fff0b8")
    sheet.sparkles((424, 146, 15), (462, 184, 10), (176, 272, 13))


def _engrave(pen: Pen, index: int) -> Pen:
    x, y = pen.width / 2, pen.height / 2
    if index < 4:
        return pen.ring(x, y, 16, 1.2).polygon(motifs.star(x, y, 23, 4, 0.24))
    flukes = guilloche.polar(x, y + 3, np.array(18), np.linspace(0.2, np.pi - 0.2, 20))
    pen.line(flukes, 4).ring(x, y - 19, 5.5, 2.4).rect(x - 2, y - 14, x + 2, y + 22)
    for side in -1, 1:
        for row in -8, 0, 8:
            along = np.linspace(27, 46, 12)
            pen.line(np.column_stack([x + side * along, y + row + 2 * np.sin(along / 2)]), 1.3)
    return pen.rect(x - 10, y - 10, x + 10, y - 6.5)


DESIGN = Design("wave", PORTRAIT, FIELDS, _paint, _letter, _engrave,
                *parts.portrait_imprints("0a5478"), digit_ramp=SEA, digit_size=36)
