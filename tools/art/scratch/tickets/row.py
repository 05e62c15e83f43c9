"""Three in a Row: nesting dolls on black Khokhloma lacquer."""
import numpy as np

from art.paint.compose import rgba
from art.paint.fields import Array, grow, inside, mirror, resize, step
from art.paint.palette import BLUE, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen, spline
from art.scratch import guilloche, motifs
from art.scratch.design import LANDSCAPE, Design, circle, field_rows
from art.scratch.sheet import Sheet
from art.scratch.tickets import parts

WORDS = {
    "ru": ("ТРИ", "В РЯД", "ТРИ ОДИНАКОВЫХ В ОДНОМ РЯДУ"),
    "en": ("THREE", "IN A ROW", "THREE ALIKE IN ONE ROW WIN"),
}
ROW_TOPS = (101, 201, 301)
FIELDS = field_rows(378, ROW_TOPS, 3, 88, (80, 80), circle)
LACQUER = "080404 140a08 2c120c 501c10 80301c"
PEACH = "b06828 e0a858 f0d090 f8e8c0 fff8e4"
DOLLS = ((GREEN, RED, 205, 98), (BLUE, RED, 152, 134), (RED, GOLD, 80, 178))
DOLL_SCALE = 3  # Dolls are painted on a grid of 100 by 160, this many texels to a unit.


def _flower(pen: Pen, x: float, y: float, radius: float, petals: int = 6) -> Pen:
    for angle in np.arange(petals) * 2 * np.pi / petals:
        pen.ellipse(x + radius * 0.62 * np.sin(angle), y - radius * 0.62 * np.cos(angle),
                    radius * 0.38)
    return pen


def _doll_pen() -> Pen:
    return Pen(100 * DOLL_SCALE, 160 * DOLL_SCALE, DOLL_SCALE, 2)


def _doll_face(doll: Sheet) -> None:
    face = _doll_pen().ellipse(50, 39, 21).mask
    doll.outlined(_doll_pen().ellipse(50, 39, 24), "f4d060", "401008", 2)
    doll.ink(face, "fce4c4")
    hair = _doll_pen().blob([(50, 21), (41, 28), (28, 33), (30, 20), (46, 14)])
    doll.ink(mirror(hair.mask) * face, "8a4418")
    doll.ink(mirror(_doll_pen().ellipse(37.5, 47, 5).mask), "f08070", 0.85)
    doll.ink(mirror(_doll_pen().ellipse(41.5, 38.5, 4.2, 3).mask), "ffffff")
    eye = _doll_pen().ellipse(41.5, 39, 2.8).line(spline([(36, 40), (41, 35.5), (46, 39)]), 1)
    doll.ink(mirror(eye.ellipse(48.7, 45, 0.7).mask), "201838")
    doll.ink(_doll_pen().ellipse(40.6, 38, 1).ellipse(57.6, 38, 1), "ffffff")
    smile = _doll_pen().blob([(44, 49), (50, 50.5), (56, 49), (53, 53), (47, 53)])
    doll.ink(smile, "c81820")


def _doll(dress: str, scarf: str, height: int) -> Array:
    doll = Sheet("doll", 100 * DOLL_SCALE, 160 * DOLL_SCALE)
    half = spline([(50, 4), (30, 11), (20, 34), (21, 58), (9, 86), (6, 116), (16, 143), (22, 150)])
    body = mirror(_doll_pen().polygon([*half, (19, 157), (50, 157)]).mask)
    doll.ink(np.ones_like(body), dress.split()[3])
    doll.outlined(_doll_pen().ellipse(50, 112, 29, 34), "fcecb8", "401008", 2)
    leaves = _doll_pen().leaf(50, 120, 2.6, 24, 4.5, 0.6).leaf(50, 112, 3.7, 24, 4.5, 0.6)
    doll.ink(mirror(leaves.leaf(50, 118, 1.57, 23, 4).mask), "2c7c44")
    doll.outlined(_flower(_doll_pen(), 50, 110, 15), "d83028", "701010", 2)
    doll.outlined(_doll_pen().ellipse(50, 110, 5), "f4c840", "701010", 2)
    shawl = _doll_pen().polygon([(0, 0), (50, 0), *spline([(50, 72), (30, 78), (4, 76)])])
    shawl.leaf(50, 70, 2.1, 22, 5)
    doll.outlined(mirror(shawl.mask), scarf.split()[3], "401008", 2)
    dots = _doll_pen()
    for x, y in (27, 66), (38, 69), (17, 73), (31, 16), (43, 9), (14, 104), (14, 120), (21, 136):
        dots.ellipse(x, y, 2.2)
    doll.ink(mirror(dots.rect(0, 149, 50, 152).mask), "fff0b8")
    _doll_face(doll)
    depth = inside(body)
    roundness = 0.55 + 0.5 * step(depth, -6, 44) - 0.14 * (doll.x / doll.width - 0.4)
    doll.picture = doll.picture * roundness[..., None]
    doll.ink(_doll_pen().leaf(17, 88, 1.8, 36, 1.8, -0.5).leaf(36, 11, 2.5, 17, 1.4, -0.6),
             "ffffff", 0.55)
    doll.ink(depth < 3.5, "200806")
    return resize(rgba(doll.picture, body), round(height / 1.6), height)


def _khokhloma(sheet: Sheet) -> None:
    grass, leaves, berries = sheet.pen(), sheet.pen(), sheet.pen()
    for row, y in enumerate(range(34, 420, 46)):
        for x in range(30 + row % 2 * 28, 530, 56):
            angle = sheet.random.uniform(0, 2 * np.pi)
            grass.scroll(x, y, angle, 70, sheet.random.choice([-1, 1]), 1.2, 6)
            leaves.leaf(x, y, angle + 2.6, 20, 5, 0.8)
            for along, across in (0, 0), (6, 2), (2, 6.5):
                berries.ellipse(x + along - 3, y + across - 3, 3.2)
    sheet.ink(grass, "c89030", 0.8)
    sheet.ink(leaves, "3c6c28")
    sheet.solid(berries, RED, 0.62)


def _paint(sheet: Sheet) -> None:
    sheet.picture = ramp(0.62 - sheet.distance(130, 300) / 520, LACQUER, 24)
    _khokhloma(sheet)
    halo = step(sheet.distance(128, 300), 128, 70)
    sheet.ink(halo, ramp(0.74 - sheet.distance(128, 300) / 330 + 0.07 * sheet.rays(128, 300, 22),
                         GOLD, 30))
    sheet.ink(guilloche.rosette(sheet.pen(), 128, 300, (70, 100), 14, 0.6), "8a1420", 0.6)
    sheet.ink(step(sheet.distance(128, 108, 1.4), 95, 45), "100604", 0.85)
    guilloche.border(sheet, "7c1018", "f4c860")
    motifs.corner_studs(sheet, GREEN)
    for top in ROW_TOPS:
        band = sheet.pen().rect(242, top - 6, 514, top + 86, 46).mask
        sheet.ink(band, ramp(0.56 - abs(sheet.y - top - 30) / 190, RED, 30))
        sheet.metal(sheet.pen().frame(241, top - 7, 515, top + 87, 47, 2))
    sheet.solid(grow(parts.coated(sheet, FIELDS), 3), GOLD, 0.7, 3)
    parts.wells(sheet, FIELDS, PEACH)
    for dress, scarf, x, height in DOLLS:
        sheet.paste(_doll(dress, scarf, height), x, 392 - height / 2, 4)
    sheet.ribbon(378, 62, 134, RED)
    parts.landscape_foot(sheet, "7c1018")


def _letter(sheet: Sheet, language: str) -> None:
    first, second, rule = WORDS[language]
    sizes = (86, 56) if language == "ru" else (58, 40)
    sheet.title(sheet.pen().text(131, 78 if language == "ru" else 90, first, sizes[0]), 5,
                sides="b02418")
    sheet.title(sheet.pen().text(131, 150 if language == "ru" else 146, second, sizes[1]), 4,
                sides="b02418")
    sheet.text(378, 62, rule, 14, "fff0b8", "0c0608")
    sheet.sparkles((46, 66, 14), (208, 162, 10))


def _engrave(pen: Pen, _: int) -> Pen:
    middle = pen.width / 2
    _flower(pen.ring(middle, middle, 33, 1.2), middle, middle, 25, 8)
    return pen.ellipse(middle, middle, 10, value=0).ellipse(middle, middle, 6)


DESIGN = Design("row", LANDSCAPE, FIELDS, _paint, _letter, _engrave,
                *parts.landscape_imprints("501c10"), is_perforated=True)
