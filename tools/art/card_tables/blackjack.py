"""Blackjack: club green, with the rules in gold arcs."""
import numpy as np

from art.card_tables.cloth import CREAM, DULL_GOLD, GOLD, Area, Cloth, at
from art.card_tables.frame import Style
from art.deck.pips import draw_pip
from art.house.textures.common import Translate
from art.paint.palette import GREEN

BOX = Area(0, -0.222, 0.085, 0.062)
BAND_Z, BAND_HALF, BAND_RADIUS, BAND_SWEEP = 0.075, 3.4, 150, 0.43


def _insurance_band(cloth: Cloth, say: Translate) -> None:
    x, y = at(0, BAND_Z)
    angle = np.linspace(-BAND_SWEEP, BAND_SWEEP, 40)
    outwards = np.stack([np.sin(angle), np.cos(angle)], axis=1)
    inner, outer = (radius * outwards + (x, y - BAND_RADIUS)
                    for radius in (BAND_RADIUS - BAND_HALF, BAND_RADIUS + BAND_HALF))
    outline = np.vstack([inner, outer[::-1], inner[:1]])
    cloth.ink("062414", 0.55).polygon(outline)
    cloth.ink(GOLD).line(outline, 0.5)
    cloth.arc(BAND_Z, say("СТРАХОВКА ПЛАТИТ 2 К 1", "INSURANCE PAYS 2 TO 1"), 5.2, CREAM)
    for side in -1, 1:
        for place, turn in enumerate((0.335, 0.385)):
            suit = (place + 2) if side < 0 else 1 - place
            draw_pip(cloth.ink("e04838" if suit in (1, 2) else CREAM), suit,
                     x + side * BAND_RADIUS * np.sin(turn), y + BAND_RADIUS * (np.cos(turn) - 1),
                     4.4)


def _layout(cloth: Cloth, say: Translate) -> None:
    _insurance_band(cloth, say)
    cloth.arc(0.2, say("БЛЭКДЖЕК", "BLACKJACK"), 13.5, radius=137)
    cloth.arc(-0.02, say("БЛЭКДЖЕК ПЛАТИТ 3 К 2", "BLACKJACK PAYS 3 TO 2"), 6, radius=160)
    cloth.arc(-0.09, say("Крупье берёт до 16 и стоит на любых 17",
                         "Dealer draws to 16 and stands on all 17s"), 4.2, CREAM, 167)
    cloth.roundel(BOX, "0a3820")
    draw_pip(cloth.ink(DULL_GOLD), 3, *at(BOX.x, BOX.z), 6.5)
    cloth.flourish(0.1, BOX.z, 26)


STYLE = Style("blackjack", GREEN, 0.45, "14040a 380812 6c141c a83830 e08060", _layout,
              drink_spot=(-0.83, 0, 0.14))
