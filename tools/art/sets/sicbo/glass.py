"""The sic bo layout: panes of painted opal glass, each with a bulb beneath it."""
from functools import cache

import numpy as np

from art.house.description import Array
from art.house.furniture.dice import CHINESE_RED_FACES, Cell, Plate
from art.house.textures.common import Translate, fitting_size, scratches
from art.paint.compose import mix
from art.paint.fields import blur, step
from art.paint.noise import fbm, stream
from art.paint.palette import ramp
from art.sets.sicbo import layout
from art.sets.sicbo.layout import CELLS, GLASS

TEXELS_PER_MM = 0.6
OPAL = "30180c 6c4420 a07c44 c8a868 e8d49c fff4d0"
# Each kind of bet has glass of its own colour.
TINTS = {"small": (0.72, 1.02, 1.6), "big": (1.1, 0.9, 1), "double": (0.86, 0.26, 0.34),
         "triple": (0.26, 0.42, 1), "total": (0.96, 1.05, 1.25), "combo": (0.2, 0.68, 0.78),
         "single": (0.84, 0.72, 0.6)}
LEADING = 3.5  # Half the width of the bars between panes.
FACE_NAMES = (("ОДИН", "ONE"), ("ДВА", "TWO"), ("ТРИ", "THREE"), ("ЧЕТЫРЕ", "FOUR"),
              ("ПЯТЬ", "FIVE"), ("ШЕСТЬ", "SIX"))


class Inks:
    """The panes, and the paints that go on them in order."""

    def __init__(self) -> None:
        self.panes, self.jade, self.black, self.white, self.red, self.blue, self.gold = (
            Plate(GLASS, TEXELS_PER_MM) for _ in range(7))

    def die(self, x: float, z: float, half: float, face: int) -> None:
        """An outlined Chinese die."""
        self.black.square(x, z, half + 2.5)
        self.white.square(x, z, half)
        (self.red if face in CHINESE_RED_FACES else self.blue).pips(x, z, half, face, True)


def _even_chances(inks: Inks, say: Translate) -> None:
    for name, title, totals, plate in (("small", say("МАЛОЕ", "SMALL"), "4–10", inks.blue),
                                       ("big", say("БОЛЬШОЕ", "BIG"), "11–17", inks.red)):
        cell = CELLS[name]
        plate.frame(cell, 2.5, 12, 14)
        plate.text(cell.x, cell.far - 52, title, fitting_size(title, "narrow", 66, 172), "narrow")
        plate.text(cell.x, cell.far - 118, totals, 64)
        inks.black.text(cell.x, cell.far - 172, say("кроме трипла", "triples lose"), 32, "narrow")
        inks.black.text(cell.x, cell.near + 46, "1:1", 44, "sans")


def _doubles_and_triples(inks: Inks, say: Translate) -> None:
    for face in layout.FACES:
        double, triple = CELLS[f"double{face}"], CELLS[f"triple{face}"]
        for row in range(2):
            inks.die(double.x, double.far - 50 - row * 72, 28, face)
        for column in -1, 0, 1:
            inks.die(triple.x + column * 60, triple.z, 24, face)
    cell = CELLS["anytriple"]
    inks.jade.fill(cell, LEADING)
    inks.white.text(cell.x, cell.far - 42, say("ЛЮБОЙ", "ANY"), 46, "narrow")
    inks.white.text(cell.x, cell.far - 90, say("ТРИПЛ", "TRIPLE"), 46, "narrow")
    for column in -1, 0, 1:
        inks.white.square(cell.x + column * 48, cell.near + 62, 20)
        inks.red.text(cell.x + column * 48, cell.near + 62, "?", 38, "sans")
    z = (layout.CHANCES[1] + layout.CAPTIONS_FAR) / 2
    inks.gold.text(0, z, "30:1", 42, "sans")
    for side in -1, 1:
        inks.gold.text(side * 185, z, "180:1", 42, "sans")
        inks.gold.text(side * 420, z, say("ДУБЛЬ 10:1", "DOUBLE 10:1"), 40, "sans")


def _rows(inks: Inks, say: Translate) -> None:
    for total, price in layout.TOTAL_PRICES.items():
        cell = CELLS[f"total{total}"]
        (inks.blue if total <= 10 else inks.red).text(cell.x, cell.far - 42, str(total), 74)
        inks.black.text(cell.x, cell.near + 28, f"{price}:1", 36, "sans")
    for pair in layout.PAIRS:
        cell = CELLS[f"combo{pair[0]}{pair[1]}"]
        for row, face in enumerate(pair):
            inks.die(cell.x, cell.far - 36 - row * 58, 23, face)
    for face, names in zip(layout.FACES, FACE_NAMES):
        cell = CELLS[f"single{face}"]
        inks.die(cell.left + 46, cell.z, 30, face)
        inks.black.text(cell.left + 148, cell.z, say(*names), 38, "narrow")
    _caption(inks, layout.COMBOS_CAPTION, {0: say("ДВЕ РАЗНЫЕ ГРАНИ  5:1", "TWO FACES  5:1")})
    _caption(inks, layout.SINGLES_CAPTION, {-510: say("НА ОДНОЙ КОСТИ  1:1", "ON ONE DIE  1:1"),
                                            0: say("НА ДВУХ  2:1", "ON TWO DICE  2:1"),
                                            510: say("НА ТРЁХ  3:1", "ON THREE DICE  3:1")})


def _caption(inks: Inks, strip: Cell, texts: dict[int, str]) -> None:
    for x, text in texts.items():
        inks.gold.text(x, strip.z, text, 32, "sans", 2)
    for x in -255, 255:
        inks.gold.text(x, strip.z, "◆", 22, "symbols")


def _posterised(mask: Array, levels: int = 6) -> Array:
    return np.asarray(np.round(mask * levels) / levels)


@cache
def glass_picture(is_english: bool) -> Array:
    """The whole layout, with its bulbs off."""
    def say(russian: str, english: str) -> str:
        return english if is_english else russian

    inks = Inks()
    for cell in CELLS.values():
        inks.panes.fill(cell, LEADING, 7)
    inks.gold.frame(GLASS, 3, 5)
    for part in _even_chances, _doubles_and_triples, _rows:
        part(inks, say)
    random = stream("sic bo glass")
    panes = inks.panes.pen.mask
    height, width = panes.shape
    nicotine = 0.016 * fbm(random, width, height, 70) + 0.05 * scratches(random, width, height, 70)
    opal = ramp(0.37 + 0.13 * step(blur(panes, 6), 0.55, 1) + nicotine, OPAL, 36, 0)
    for kind, tint in TINTS.items():
        stained = Plate(GLASS, TEXELS_PER_MM)
        for name, cell in CELLS.items():
            if name.startswith(kind):
                stained.fill(cell)
        opal = mix(opal, opal * tint, stained.pen.mask.round())
    picture = mix(opal, "2c080c", 1 - _posterised(panes))
    for plate, colour in ((inks.jade, "104830"), (inks.black, "201410"), (inks.white, "c8bc9c"),
                          (inks.red, "88080c"), (inks.blue, "0c1438"), (inks.gold, "f0c860")):
        picture = mix(picture, colour, _posterised(plate.pen.mask))
    return picture
