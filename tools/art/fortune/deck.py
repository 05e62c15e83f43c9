"""The teller's own twelve cards, printed like a fairground woodcut, and their back."""
from collections.abc import Callable
from functools import partial

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import Translate, bilingual, edge_distance, fitting_size
from art.house.textures.fortune import star
from art.paint.compose import flat, mix
from art.paint.fields import grid, grow, mirror4, shift
from art.paint.noise import fbm, stream
from art.paint.palette import ramp
from art.paint.pen import Pen, spline

WIDTH, HEIGHT = 125, 200
SCALE = WIDTH / 100  # Pictures are drawn 100 units wide, between rows 8 and 128.
INK, PAPER, WHITE = "201424", "e4d0a0", "f4ecd4"
RED, GOLD, GREEN, BLUE, GREY, BROWN = "c83030", "e8b038", "489050", "4878b8", "9898a0", "905830"
NIGHT, DUSK = "101030 283068 585898", "502060 c05060 f8b868"
DAY, SEA = "3878a8 80b8c8 e0e8c0", "50a8a8 206880 102848"
NUMERALS = "I II III IV V VI VII VIII IX X XI XII".split()


def _pen() -> Pen:
    return Pen(WIDTH, HEIGHT, SCALE)


class _Print:
    """A sky, over which shapes are printed one after another."""

    def __init__(self, sky: str) -> None:
        self.x, self.y = (axis / SCALE for axis in grid(WIDTH, HEIGHT))
        self.picture = ramp(self.y / 125, sky, 7, 1)
        self.lines: list[tuple[int, tuple[str, str], int, str]] = []

    def block(self, pen: Pen, colour: str) -> None:
        """Outlined, lit on its upper edge and hatched on the side away from the light."""
        mask = pen.mask
        hatching = (1 - shift(mask, -5, -4)) * (0.2 + 0.2 * ((self.x + self.y) * SCALE % 3 < 1))
        inked = mix(mix(flat(WIDTH, HEIGHT, colour), INK, hatching), WHITE,
                    0.35 * (1 - shift(mask, 1, 2)))
        self.picture = mix(mix(self.picture, INK, grow(mask, 1.3)), inked, mask)

    def ink(self, pen: Pen, colour: str = INK) -> None:
        """Flat colour."""
        self.picture = mix(self.picture, colour, pen.mask)

    def write(self, y: int, words: tuple[str, str], size: int, colour: str = INK) -> None:
        """A line in Russian and English, printed last."""
        self.lines.append((y, words, size, colour))

    def worded(self, say: Translate) -> Array:
        """The picture with its lines in one language."""
        picture = self.picture
        for y, words, size, colour in self.lines:
            picture = mix(picture, colour, _pen().text(50, y, say(*words), size, "narrow").mask)
        return picture

    def rays(self, x: float, y: float) -> None:
        """A glory behind the subject."""
        beams = np.sin(14 * np.arctan2(self.y - y, self.x - x)) > 0.2
        self.picture = mix(self.picture, GOLD, 0.3 * beams)

    def stars(self) -> None:
        """In the upper half."""
        pen = _pen()
        for x, y, size in (16, 20, 4), (34, 14, 2), (84, 44, 3), (14, 52, 2.5), (66, 16, 3):
            star(pen, x, y, size)
        self.ink(pen, GOLD)

    def ground(self, y: float, colour: str) -> None:
        """A low hill."""
        self.block(_pen().ellipse(45, y + 40, 130, 40), colour)


def _road() -> _Print:
    card = _Print(DUSK)
    card.ground(84, GREEN)
    track = _pen().line([(38, 96), (18, 130)], 3).line([(62, 96), (82, 130)], 3)
    for y in 106, 113, 122:
        card.block(_pen().rect(88 - 0.6 * y, y, 12 + 0.6 * y, y + 3), BROWN)
    card.block(track, GREY)
    card.ink(_pen().line([(50, 36), (38, 27), (50, 19), (62, 27), (50, 36)], 1.4)
             .line([(0, 19), (100, 17)], 1))
    card.block(_pen().rect(26, 34, 74, 100, 11), "307050")
    card.block(_pen().rect(31, 49, 48, 65, 3).rect(52, 49, 69, 65, 3), "b0d8e0")
    card.ink(_pen().polygon([(26, 70), (50, 78), (74, 70), (74, 76), (50, 85), (26, 76)]), RED)
    card.block(_pen().ellipse(50, 41, 4.5).ellipse(34, 89, 3.5).ellipse(66, 89, 3.5), "fff0a0")
    return card


def _house() -> _Print:
    card = _Print(DAY)
    card.ground(100, GREY)
    card.ink(_pen().line([(50, 40), (50, 14)], 1.2))
    card.block(_pen().blob([(51, 15), (60, 17), (70, 15), (69, 25), (60, 27), (51, 24)]), RED)
    card.block(_pen().rect(16, 58, 84, 104), "b88848")
    card.block(_pen().rect(44, 76, 56, 104), INK)
    for x in 21, 35, 65, 79:
        card.block(_pen().rect(x - 3.5, 60, x + 3.5, 104), WHITE)
    card.block(_pen().polygon([(10, 60), (50, 34), (90, 60)]), WHITE)
    card.block(_pen().ellipse(50, 50, 5), GOLD)
    card.block(_pen().rect(12, 104, 88, 109).rect(7, 110, 93, 116), "c0b8a8")
    card.block(_pen().rect(39, 82, 61, 92), WHITE)
    card.write(87, ("ОБЕД", "LUNCH"), 8, RED)
    return card


def _pager() -> _Print:
    card = _Print(NIGHT)
    card.rays(50, 72)
    wings = _pen()
    for feather in range(4):
        wings.leaf(38, 60, -1.75 - 0.25 * feather, 42 - 3 * feather, 5, -0.3)
        wings.leaf(62, 60, -1.39 + 0.25 * feather, 42 - 3 * feather, 5, 0.3)
    card.block(wings, WHITE)
    card.block(_pen().rect(16, 56, 84, 100, 8), "484858")
    card.block(_pen().rect(22, 62, 78, 84, 2), "a8d070")
    card.write(68, ("ПОЗВОНИ", "CALL YOUR"), 11)
    card.write(79, ("МАМЕ", "MOTHER"), 11)
    card.block(_pen().rect(24, 89, 36, 94, 2).rect(40, 89, 52, 94, 2), GREY)
    card.block(_pen().ellipse(71, 92, 4), RED)
    return card


def _car() -> _Print:
    card = _Print(DUSK)
    card.block(_pen().ellipse(50, 46, 27), GOLD)
    card.ground(92, "585060")
    card.block(_pen().rect(16, 92, 29, 114, 3).rect(71, 92, 84, 114, 3), INK)
    card.block(_pen().polygon([(21, 76), (30, 53), (70, 53), (79, 76)]).rect(11, 73, 89, 105, 7),
               "38384c")
    card.block(_pen().polygon([(27, 73), (33, 57), (67, 57), (73, 73)]), "486078")
    card.block(_pen().rect(58, 46, 65, 52, 2), "48a0f8")
    card.block(_pen().rect(38, 79, 62, 94, 3).rect(10, 97, 90, 101, 2), "d0d0d8")
    card.ink(_pen().rect(40, 83, 60, 84.5).rect(40, 88, 60, 89.5).rect(49.3, 79, 50.7, 94))
    card.block(_pen().rect(16, 82, 34, 91, 2).rect(66, 82, 84, 91, 2), "fff0a0")
    card.block(_pen().rect(39, 99, 61, 108), WHITE)
    card.ink(_pen().text(50, 103.5, "600", 10, "sans"))
    return card


def _cat() -> _Print:
    card = _Print(NIGHT)
    card.stars()
    card.block(_pen().ellipse(50, 56, 33), "f0e0a0")
    for x in range(6, 100, 15):
        card.block(_pen().rect(x, 108, x + 13, 132, 2), BROWN)
    cat = _pen().ellipse(48, 90, 19, 22).ellipse(48, 56, 17, 14).rect(38, 60, 58, 90)
    cat.polygon([(32, 54), (32, 33), (46, 44)]).polygon([(64, 54), (64, 33), (50, 44)])
    card.block(cat.line(spline([(60, 106), (78, 103), (83, 88), (76, 76)]), 6), "302838")
    card.ink(_pen().leaf(48, 70, np.pi / 2, 24, 5).ellipse(42, 109, 4, 3).ellipse(54, 109, 4, 3)
             .line([(26, 59), (42, 62), (27, 66)], 0.6).line([(70, 59), (54, 62), (69, 66)], 0.6),
             WHITE)
    card.ink(_pen().ellipse(41, 54, 4.5, 3.4).ellipse(55, 54, 4.5, 3.4), "a8e040")
    card.ink(_pen().ellipse(41, 54, 1, 3).ellipse(55, 54, 1, 3))
    card.ink(_pen().polygon([(45.5, 59), (50.5, 59), (48, 62)]), "e88890")
    return card


def _rouble() -> _Print:
    card = _Print("181020 582030 c84830")
    card.block(_pen().ellipse(24, 16, 22, 12).ellipse(58, 12, 24, 12).ellipse(86, 20, 16, 11), GREY)
    card.block(_pen().ellipse(46, 70, 29), GOLD)
    card.ink(_pen().ring(46, 70, 25, 1).text(46, 63, "1", 34).text(46, 83, "РУБЛЬ", 10, "sans"),
             "784818")
    card.ink(_pen().line([(66, 49), (58, 62), (64, 68), (56, 80), (62, 94)], 1.8))
    card.block(_pen().polygon([(78, 22), (66, 40), (73, 40), (64, 54), (86, 35), (78, 35),
                               (88, 22)]), WHITE)
    card.block(_pen().line([(4, 98), (24, 112), (36, 105), (58, 118), (66, 111), (80, 119)], 3.5)
               .polygon([(84, 111), (91, 126), (75, 124)]), "f85040")
    return card


def _samovar() -> _Print:
    card = _Print("581820 a03028 d87038")
    card.rays(50, 70)
    card.block(_pen().rect(0, 110, 100, 140), WHITE)
    card.ink(_pen().line(spline([(62, 24), (70, 19), (67, 14), (76, 10)]), 2), WHITE)
    card.block(_pen().ring(24, 66, 9, 3).ring(76, 66, 9, 3), BROWN)
    foot = _pen().polygon([(44, 96), (56, 96), (66, 115), (34, 115)])
    card.block(foot.rect(41, 40, 59, 54), GOLD)
    card.block(_pen().rect(28, 50, 72, 99, 12), GOLD)
    card.block(_pen().rect(26, 53, 74, 58, 2), "c08028")
    card.ink(_pen().leaf(36, 58, 1.5, 26, 2.5, -0.4), WHITE)
    card.block(_pen().rect(47, 84, 53, 101, 2).ring(50, 79, 5, 2), "c08028")
    teapot = _pen().ellipse(50, 33, 11, 9).ring(38, 33, 6, 2).line([(58, 36), (65, 27)], 3)
    card.block(teapot, WHITE)
    card.ink(_pen().ellipse(50, 33, 4), BLUE)
    card.block(_pen().ring(18, 114, 8, 4.5).ring(82, 117, 8, 4.5), "c88838")
    return card


def _moon() -> _Print:
    card = _Print(NIGHT)
    card.stars()
    card.block(_pen().ellipse(50, 52, 30).ellipse(66, 45, 25, value=0)
               .polygon([(40, 48), (51, 58), (42, 61)]), "f0e0a0")
    card.ink(_pen().line(spline([(28, 48), (33, 51), (38, 48)]), 1.4)
             .line(spline([(35, 64), (40, 68), (46, 67)]), 1.4))
    card.ink(_pen().ellipse(30, 59, 4), "e8a078")
    for left, top in (4, 98), (62, 88), (32, 106):
        card.block(_pen().rect(left, top, left + 33, 132), "485070")
        for window in range(20):
            x, y = left + 3 + window % 4 * 7.5, top + 4 + window // 4 * 7.5
            card.ink(_pen().rect(x, y, x + 4, y + 4), GOLD if (window + top) % 7 == 3 else INK)
    return card


def _heart() -> _Print:
    card = _Print(DAY)
    card.rays(50, 66)
    fire = _pen().leaf(50, 52, -1.6, 36, 7, 0.4).leaf(46, 52, -2, 26, 5).leaf(54, 52, -1.1, 25, 5)
    card.block(fire, "f89028")
    card.block(_pen().line([(14, 102), (84, 40)], 2.5).polygon([(91, 33), (86, 47), (77, 37)])
               .leaf(24, 93, 2, 16, 3).leaf(24, 93, 2.9, 16, 3), GOLD)
    card.block(_pen().ellipse(37, 60, 16).ellipse(63, 60, 16)
               .polygon([(23, 68), (50, 58), (77, 68), (50, 103)]), RED)
    card.ink(_pen().leaf(27, 62, -1.3, 13, 2, 1), WHITE)
    card.block(_pen().polygon([(16, 72), (84, 66), (80, 73), (85, 80), (17, 86), (21, 79)]), WHITE)
    card.write(76, ("ЛЮСЯ", "LYUSYA"), 13)
    return card


def _rake() -> _Print:
    card = _Print(DAY)
    card.ground(88, GREEN)
    card.block(star(_pen(), 68, 30, 21, 9), GOLD)
    card.block(_pen().line([(36, 110), (68, 28)], 5), "c09050")
    teeth = _pen().line([(14, 106), (60, 117)], 4)
    for x in range(15, 61, 9):
        teeth.leaf(x, 104 + x * 0.22, -1.75, 17, 1.8, 0.3)
    card.block(teeth, GREY)
    card.block(_pen().polygon([(70, 62), (90, 58), (90, 96), (70, 100)]).rect(54, 92, 90, 107, 7)
               .rect(79, 100, 90, 112), "403848")
    card.block(star(star(_pen(), 30, 28, 7, 5), 20, 52, 5, 5), WHITE)
    return card


def _fish() -> _Print:
    card = _Print(SEA)
    weed = _pen()
    for x in 12, 22, 70, 86:
        weed.leaf(x, 132, -1.9, 24 + x % 17, 3, 0.9)
    card.block(weed, GREEN)
    fins = _pen().leaf(62, 72, -0.9, 38, 8, 0.6).leaf(62, 72, 0.8, 40, 8, -0.5)
    card.block(fins.leaf(44, 60, -1, 20, 6, 0.8).leaf(40, 84, 1.2, 20, 5, -0.6), "f06828")
    card.block(_pen().ellipse(41, 72, 27, 18), GOLD)
    scales = _pen()
    for x, y in (40, 63), (40, 72), (40, 81), (48, 67), (48, 77), (56, 72):
        scales.line(spline([(x, y - 4), (x + 3, y), (x, y + 4)]), 1)
    card.ink(scales.line([(15, 76), (22, 78)], 1.4), "a05018")
    card.block(_pen().ellipse(26, 68, 4).ring(16, 50, 3, 1).ring(12, 36, 4, 1).ring(22, 22, 5, 1),
               WHITE)
    card.ink(_pen().ellipse(25, 68, 2))
    card.block(_pen().polygon([(26, 55), (22, 41), (29, 46), (32, 37), (36, 45), (42, 39),
                               (40, 53)]), "fff0a0")
    return card


def _umbrella() -> _Print:
    card = _Print("303048 586880 90a0a8")
    card.ground(108, BLUE)
    rain = _pen()
    for x, y in stream("rain").uniform(0, (100, 118), (90, 2)):
        if y < 50 or abs(x - 50) > 34:
            rain.line([(x, y), (x - 2, y + 7)], 0.7)
    card.ink(rain.ring(24, 118, 10, 0.8, 3).ring(76, 121, 8, 0.8, 2.5), "c8e0f0")
    card.block(_pen().line([(50, 24), (50, 98), *spline([(50, 100), (44, 108), (38, 100)])], 3),
               "c09050")
    for half, colour in (37, RED), (13, WHITE):
        canopy = _pen().ellipse(50, 66, half, 35).rect(0, 67, 100, 130, value=0)
        for x in 25.5, 50, 74.5:
            canopy.ellipse(x, 69, 12.5, 7, value=0)
        card.block(canopy, colour)
    return card


# In the order of src/scenes/fortune/reading.c.
CARDS: list[tuple[str, str, Callable[[], _Print]]] = [
    ("ДОРОГА", "THE ROAD", _road), ("КАЗЁННЫЙ ДОМ", "THE OFFICE", _house),
    ("ИЗВЕСТИЕ", "THE MESSAGE", _pager), ("КОЛЕСНИЦА", "THE CHARIOT", _car),
    ("КОТ", "THE CAT", _cat), ("РУБЛЬ", "THE ROUBLE", _rouble),
    ("САМОВАР", "THE SAMOVAR", _samovar), ("ЛУНА", "THE MOON", _moon),
    ("СЕРДЦЕ", "THE HEART", _heart), ("ГРАБЛИ", "THE RAKE", _rake),
    ("РЫБКА", "THE GOLDFISH", _fish), ("ЗОНТ", "THE UMBRELLA", _umbrella)]


def _thumbed(picture: Array) -> Array:
    grime = edge_distance(WIDTH, HEIGHT) + 1.5 * fbm(stream("thumbed"), WIDTH, HEIGHT, 12) < 2
    return np.asarray((mix(picture, "806040", 0.5 * grime) * 31).round() / 31)


def _face(number: int, subject: _Print, say: Translate) -> Array:
    title = say(*CARDS[number][:2])
    card = mix(flat(WIDTH, HEIGHT, PAPER), subject.worded(say), _pen().rect(6, 6, 94, 129, 5).mask)
    lines = _pen().frame(5, 5, 95, 130, 6, 1.4).frame(5, 133, 95, 155, 2, 1)
    lines.text(50, 145, title, fitting_size(title, "narrow", 16, 84), "narrow")
    card = mix(mix(card, INK, lines.mask), INK, _pen().rect(38, 123, 62, 136, 6).mask)
    return _thumbed(mix(card, GOLD, _pen().text(50, 129.5, NUMERALS[number], 9).mask))


def faces() -> list[Material]:
    """Named fortune_card_0 and so on."""
    return [bilingual(f"fortune_card_{number}", partial(_face, number, paint()))
            for number, (_, _, paint) in enumerate(CARDS)]


def back() -> Material:
    """An eye in a sun, the same either way up."""
    gold = _pen().frame(8, 8, 92, 152, 4, 1).ring(50, 80, 25, 1.5).scroll(16, 46, -1.4, 48, 1, 1, 3)
    for angle in np.arange(16) * np.pi / 8:
        gold.leaf(50 + 27 * np.cos(angle), 80 + 27 * np.sin(angle), angle, 12, 2)
    picture = mix(flat(WIDTH, HEIGHT, PAPER), "68183c", _pen().rect(4, 4, 96, 156, 4).mask)
    picture = mix(picture, GOLD, mirror4(star(gold, 50, 26, 9).mask))
    eye = _pen().blob([(30, 80), (50, 69), (70, 80), (50, 91)])
    for pen, colour in (eye, WHITE), (_pen().ellipse(50, 80, 9), "289088"), (
            _pen().ellipse(50, 80, 4), INK):
        picture = mix(picture, colour, pen.mask)
    return Material("fortune_back", [_thumbed(picture)], has_lettering=True)
