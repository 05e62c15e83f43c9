"""The craps layout, screen-printed on teal cloth."""
from functools import cache

import numpy as np

from art.house.description import Array
from art.house.furniture.dice import Cell, Plate
from art.house.textures.common import TEAL, Translate, with_burns_and_rings
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import ramp
from art.sets.craps import layout
from art.sets.craps.layout import CELLS, CLOTH

TEXELS_PER_MM = 0.52
LINE = 4.5
PLACE_PRICES = {4: "9:5", 5: "7:5", 6: "7:6", 8: "7:6", 9: "7:5", 10: "9:5"}
PICTURED_PRICES = ("7:1", "7:1", "9:1", "9:1", "30:1", "30:1", "15:1", "15:1")
CREST = (935, 20)


class Inks:
    """The plates of the print, in the order that they go on."""

    def __init__(self) -> None:
        self.shade, self.faint, self.white, self.gold, self.red, self.black = (
            Plate(CLOTH, TEXELS_PER_MM) for _ in range(6))

    def die(self, x: float, z: float, half: float, face: int) -> None:
        """A white die with black pips."""
        self.white.square(x, z, half)
        self.black.pips(x, z, half, face)

    def barred(self, x: float, z: float, half: float) -> None:
        """The double six, on which bets against the dice stand off."""
        for side in -1, 1:
            self.die(x + side * (half + 3), z, half, 6)

    def print_on(self, picture: Array, strength: Array) -> Array:
        """The cloth with every ink on it."""
        for plate, colour, cover in ((self.shade, "041c24", 0.5), (self.faint, "98d0c0", 0.7),
                                     (self.white, "ece6d0", 1), (self.gold, "e8b840", 1),
                                     (self.red, "f84c38", 1), (self.black, "10181c", 1)):
            picture = mix(picture, colour, np.round(plate.pen.mask * 6) / 6 * cover * strength)
        return picture


def _lines(inks: Inks, say: Translate) -> None:
    middle = -660
    inks.white.text(middle, CELLS["pass"].z, say("ПАСС-ЛАЙН", "PASS LINE"), 84, gap=16)
    against = CELLS["dontpass"]
    inks.shade.fill(against)
    inks.white.text(middle - 110, against.z, say("ДОНТ ПАСС", "DON’T PASS"), 54, gap=8)
    inks.faint.text(-480, against.z, say("ничья", "bar"), 36, "sans")
    inks.barred(-365, against.z, 24)
    inks.shade.fill(CELLS["dontpassodds"])
    for name in "passodds", "dontpassodds":
        inks.gold.text(CELLS[name].x - 30, CELLS[name].z, say("ОДДС", "ODDS"), 46, gap=4)
    inks.red.text(-520, CELLS["come"].z, say("КАМ", "COME"), 112, gap=22)
    box = CELLS["dontcome"]
    inks.shade.fill(box)
    inks.white.text(box.x, 345, say("ДОНТ", "DON’T"), 50)
    inks.white.text(box.x, 290, say("КАМ", "COME"), 50)
    inks.barred(box.x, 222, 24)


def _field(inks: Inks, say: Translate) -> None:
    cell = CELLS["field"]
    inks.gold.text(cell.x, cell.far - 42, "3 · 4 · 9 · 10 · 11", 72, gap=3)
    inks.gold.text(cell.x, cell.near + 36, say("ПОЛЕ", "FIELD"), 56, gap=16)
    for side, total, price in (-1, "2", "2:1"), (1, "12", "3:1"):
        x = cell.x + side * 440
        inks.gold.pen.ring(*inks.gold.at(x, cell.z), 56, LINE)
        inks.gold.text(x, cell.z + 2, total, 74)
        inks.white.text(x + side * 135, cell.z + 24, say("платит", "pays"), 34, "sans")
        inks.white.text(x + side * 135, cell.z - 18, price, 48, "sans")


def _numbers(inks: Inks, say: Translate) -> None:
    for point in layout.POINTS:
        cell = CELLS[f"place{point}"]
        # Spelled out, so that a six is not read as a nine from across the table.
        word = {6: say("6", "SIX"), 9: say("9", "NINE")}.get(point, str(point))
        inks.gold.text(cell.x, cell.far - 76, word, {3: 96, 4: 70}.get(len(word), 140))
        inks.white.text(cell.left + 52, cell.near + 42, PLACE_PRICES[point], 46, "sans")
        for kind, caption in ("come", say("кам", "come")), ("dontcome", say("донт", "don’t")):
            base, odds = CELLS[f"{kind}point{point}"], CELLS[f"{kind}odds{point}"]
            both = Cell(base.left, odds.right, base.near, base.far)
            inks.white.frame(both, LINE)
            inks.faint.frame(base, 2.5)
            inks.faint.text(base.x, base.z, caption, 40, "narrow")
            inks.faint.text(odds.x, odds.z, say("оддс", "odds"), 40, "narrow")
            if kind == "dontcome":
                inks.shade.fill(both)
    inks.faint.pen.ring(*inks.faint.at(*layout.PUCK_OFF), 62, 3)


def _propositions(inks: Inks, say: Translate) -> None:
    for cell, title in ((layout.HARD_HEADING, say("ХАРДВЕИ", "HARDWAYS")),
                        (layout.ONE_ROLL_HEADING, say("НА ОДИН БРОСОК", "ONE ROLL"))):
        inks.gold.fill(cell)
        inks.black.text(cell.x, cell.z, title, 42, "sans", 2)
    for (name, faces), price in zip(layout.PICTURED.items(), PICTURED_PRICES):
        cell = CELLS[name]
        for index, face in enumerate(faces):
            inks.die(cell.left + 44 + index * 60, cell.far - 35, 26, face)
        inks.gold.text(cell.left + 74, cell.near + 28, price, 50, "sans")
    for name, title, price in (("any7", say("СЕМЬ", "SEVEN"), "4:1"),
                               ("anycraps", say("КРЭПС", "CRAPS"), "7:1")):
        cell = CELLS[name]
        inks.red.text(cell.left + 118, cell.z, title, 60)
        inks.gold.text(cell.left + 275, cell.z, price, 50, "sans")
    home = Cell(layout.PROPS_LEFT, layout.PROPS_RIGHT, -490, -325)
    inks.faint.frame(home, 3, radius=80)


def _crest(inks: Inks, say: Translate) -> None:
    """The house's mark, at the end where the dice land."""
    pen = inks.faint.pen
    x, y = inks.faint.at(*CREST)
    pen.ring(x, y, 235, 6).ring(x, y, 220, 2.5).ring(x, y, 128, 2.5)
    pen.arc_text(x, y, 174, say("КАЗИК", "KAZIK"), 76, gap=18)
    pen.arc_text(x, y, -174, say("КРЭПС", "CRAPS"), 60, gap=18)
    for side in -1, 1:
        pen.text(x + side * 174, y, "★", 50, "symbols")
    pen.text(x, y - 8, "♛", 200, "symbols")


def _bare_cloth(width: int, height: int) -> tuple[Array, Array]:
    """The cloth, and how much ink is left on it. Dice have scuffed the end that they land in."""
    random = stream("craps cloth")
    x, y = grid(width, height)
    rubbed = fbm(random, width, height, 90)
    landing = step(np.hypot(x / width - 0.87, (y / height - 0.45) * 0.6), 0.2, 0)
    tone = (0.39 + 0.004 * noise(random, width, height, 1.2) + 0.009 * rubbed + 0.03 * landing)
    strength = np.round(np.clip(0.92 - 0.05 * rubbed - 0.3 * landing, 0, 1) * 10) / 10
    return with_burns_and_rings(ramp(tone, TEAL, 48), random, 3, 19), strength


@cache
def cloth_picture(is_english: bool) -> Array:
    """The whole bed of the table."""
    def say(russian: str, english: str) -> str:
        return english if is_english else russian

    inks = Inks()
    for name, cell in CELLS.items():
        if "come" not in name or not name[-1].isdigit():
            inks.white.frame(cell, LINE)
    inks.gold.frame(CLOTH, 3, 42, 180)
    for part in _lines, _field, _numbers, _propositions, _crest:
        part(inks, say)
    return inks.print_on(*_bare_cloth(inks.white.pen.width, inks.white.pen.height))
