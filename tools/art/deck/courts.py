"""The twelve court figures, after the manner of old Russian decks: unframed and half-length."""
from collections.abc import Callable
from contextlib import AbstractContextManager

import numpy as np

from art.deck import dress, hats, heads, regalia
from art.deck.sheet import (
    AMBER, AZURE, CRIMSON, DARK_GILT, EMERALD, GILT, NAVY, PEARL, SABLE, VIOLET, Sheet, dots,
    flowers, lattice, scales, stripes)
from art.paint.fields import Array

HEAD_SCALE = 1.16


def _head(sheet: Sheet, facing: int = 1) -> AbstractContextManager[None]:
    """Right of the middle, which leaves the corner to the index."""
    return sheet.at(55, 30.5, HEAD_SCALE, facing)


def _body(sheet: Sheet, facing: int = 1) -> AbstractContextManager[None]:
    return sheet.at(55, 47, 1, facing)


def _hold(sheet: Sheet, thing: Callable[[Sheet], None], cuff: str, size: float = 1) -> None:
    with sheet.at(85, 58):
        thing(sheet)
        regalia.hand(sheet, cuff, size=size)


def _king_of_clubs(sheet: Sheet) -> None:
    with _body(sheet):
        dress.torso(sheet, EMERALD, (flowers(6), GILT))
        dress.placket(sheet, CRIMSON, 9)
        dress.lapels(sheet, is_ermine=False)
        dress.chain(sheet, AZURE)
    with _head(sheet):
        heads.curls(sheet, heads.GREY, 9)
        heads.man(sheet, heads.GREY)
        heads.beard(sheet, heads.GREY, 22, 8, fork=3.4)
        heads.moustache(sheet, heads.GREY, -0.6, 8)
        hats.closed_crown(sheet)
    _hold(sheet, regalia.orb, GILT)


def _king_of_diamonds(sheet: Sheet) -> None:
    with _body(sheet, -1):
        dress.torso(sheet, AMBER, (stripes(6, 2.2), GILT))
        dress.placket(sheet, AZURE, 9)
        dress.baldric(sheet, CRIMSON)
        dress.lapels(sheet, is_ermine=True)
    with _head(sheet, -1):
        heads.locks(sheet, heads.BLACK, 7)
        heads.man(sheet, heads.BLACK, 0.8, "604020")
        heads.beard(sheet, heads.BLACK, 21, 3.6)
        heads.moustache(sheet, heads.BLACK, -1.6, 7.6)
        hats.turban(sheet)
    _hold(sheet, regalia.scimitar, AZURE)


def _king_of_hearts(sheet: Sheet) -> None:
    with _body(sheet):
        dress.torso(sheet, CRIMSON, (flowers(6), GILT))
        dress.placket(sheet, GILT, 3.6)
        dress.yoke(sheet, 23, 18)
    with _head(sheet):
        heads.locks(sheet, heads.AUBURN, 12)
        heads.man(sheet, heads.AUBURN, -0.5)
        heads.beard(sheet, heads.AUBURN, 19, 7.4)
        heads.moustache(sheet, heads.AUBURN, 1.6, 7)
        hats.tsar_cap(sheet)
    _hold(sheet, regalia.sceptre, GILT)


def _king_of_spades(sheet: Sheet) -> None:
    with _body(sheet):
        dress.torso(sheet, NAVY, (dots(4.4, 0.95), GILT))
        dress.placket(sheet, CRIMSON, 9)
        dress.lapels(sheet, is_ermine=True)
        dress.chain(sheet, CRIMSON)
    with _head(sheet):
        heads.locks(sheet, heads.WHITE, 14)
        heads.man(sheet, heads.GREY, 1.2)
        heads.beard(sheet, heads.WHITE, 26, 6)
        heads.moustache(sheet, heads.WHITE, 3.6)
        hats.spiked_crown(sheet)
    _hold(sheet, regalia.sword, CRIMSON)


def _veil(sheet: Sheet, colour: str, spots: str) -> None:
    sheet.part(sheet.blob((-8, -10), (9, -11), (15, 0), (21, 20), (0, 22), (-19, 20), (-13, 0)),
               colour, (dots(2.8, 0.45), spots))


def _in_kokoshnik(sheet: Sheet, colour: str, hair: heads.Hair, peak: float, facing: int) -> None:
    with _body(sheet, facing):
        dress.wide_sleeves(sheet)
        dress.torso(sheet, colour, (flowers(5), GILT), 19)
        dress.placket(sheet, GILT, 2.4)
    with _head(sheet, facing):
        hats.kokoshnik(sheet, colour, peak)
        heads.woman(sheet, hair)
    with _body(sheet, facing):
        dress.yoke(sheet, 16, 13)
    with _head(sheet, facing):
        if not peak:
            heads.braid(sheet, hair)
        heads.parting(sheet, hair)
        hats.pearl_fringe(sheet)


def _queen_of_clubs(sheet: Sheet) -> None:
    with _head(sheet):
        _veil(sheet, "dce8f0", AZURE)
    _in_kokoshnik(sheet, EMERALD, heads.BROWN, 3.6, -1)
    _hold(sheet, regalia.goblet, EMERALD, 0.85)


def _queen_of_diamonds(sheet: Sheet) -> None:
    with _head(sheet, -1):
        heads.curls(sheet, heads.AUBURN, 14)
        heads.woman(sheet, heads.AUBURN, "388050")
        heads.parting(sheet, heads.AUBURN)
        hats.toque(sheet)
    with _body(sheet, -1):
        dress.bodice(sheet, AMBER, PEARL, (lattice(4.4), GILT))
        dress.necklace(sheet, AZURE)
    _hold(sheet, regalia.mirror, PEARL, 0.85)


def _queen_of_hearts(sheet: Sheet) -> None:
    _in_kokoshnik(sheet, CRIMSON, heads.BLOND, 0, 1)
    _hold(sheet, regalia.rose, CRIMSON, 0.85)


def _queen_of_spades(sheet: Sheet) -> None:
    with _head(sheet):
        _veil(sheet, VIOLET, "c898d8")
        heads.locks(sheet, heads.BLACK, 14)
        heads.woman(sheet, heads.BLACK, "504070")
        heads.parting(sheet, heads.BLACK)
        hats.diadem(sheet)
        sheet.jewel(8, 6, 1.2, CRIMSON)
    with _body(sheet):
        dress.bodice(sheet, NAVY, AZURE, (dots(3.4, 0.6), PEARL))
        dress.necklace(sheet, CRIMSON)
    _hold(sheet, regalia.fan, PEARL, 0.85)


def _jack_of_clubs(sheet: Sheet) -> None:
    with _head(sheet, -1):
        heads.locks(sheet, heads.BROWN, 10)
    with _body(sheet, -1):
        dress.torso(sheet, EMERALD, (lattice(5, 0.5), "78c070"), 29)
        dress.baldric(sheet, SABLE)
    with _head(sheet, -1):
        heads.man(sheet, heads.BROWN, -0.4, "604020")
        hats.hunting_hat(sheet)
    with _body(sheet, -1):
        sheet.part(sheet.polygon((-7, -3), (-1, 3), (8, -4), (15, 2), (6, 8), (-1, 4), (-7, 8),
                                 (-13, 2)), PEARL)
    with sheet.at(85, 58):
        regalia.falcon(sheet)
        regalia.hand(sheet, GILT, "c89858")


def _jack_of_diamonds(sheet: Sheet) -> None:
    with _body(sheet):
        dress.torso(sheet, AMBER, (dots(4, 0.6), DARK_GILT), 29)
    with _head(sheet):
        heads.locks(sheet, heads.BLOND, 6)
        heads.man(sheet, heads.BROWN)
        heads.moustache(sheet, heads.BROWN, -1.6)
        hats.fur_cap(sheet)
    with _body(sheet):
        dress.frogging(sheet, NAVY)
    _hold(sheet, regalia.poleaxe, NAVY)


def _jack_of_hearts(sheet: Sheet) -> None:
    with _body(sheet, -1):
        dress.torso(sheet, CRIMSON, (stripes(5.4, 1.3), GILT), 29)
        for side in -1, 1:
            sheet.part(sheet.oval(side * 22, 11, 8.6, 8), NAVY,
                       (stripes(3.8, 1.3, -side * 0.3), PEARL))
        sheet.part(sheet.beads(1.3, 5, (-1, 6), (-1, 22)), GILT, line=0.3)
    with _head(sheet, -1):
        heads.curls(sheet, heads.BLOND, 9)
        heads.man(sheet, heads.BLOND, -1)
        hats.beret(sheet)
    with _body(sheet, -1):
        dress.ruff(sheet)
    with sheet.at(85, 56):
        regalia.lute(sheet)
    with sheet.at(85.6, 45):
        regalia.hand(sheet, CRIMSON, size=0.9)


def _jack_of_spades(sheet: Sheet) -> None:
    with _body(sheet):
        dress.torso(sheet, NAVY, (scales(2.6), AZURE), 29)
    with _head(sheet):
        hats.aventail(sheet)
        heads.man(sheet, heads.BLACK, 1)
        heads.moustache(sheet, heads.BLACK, 2.4, 5.4)
        hats.helmet(sheet)
    with _body(sheet):
        dress.cuirass(sheet)
    _hold(sheet, regalia.spear, GILT)


# In the game's order of cards, each with the colour of the sash at its waist.
FIGURES = [
    (_jack_of_clubs, CRIMSON), (_jack_of_diamonds, CRIMSON), (_jack_of_hearts, NAVY),
    (_jack_of_spades, CRIMSON), (_queen_of_clubs, CRIMSON), (_queen_of_diamonds, AZURE),
    (_queen_of_hearts, AZURE), (_queen_of_spades, VIOLET), (_king_of_clubs, CRIMSON),
    (_king_of_diamonds, EMERALD), (_king_of_hearts, NAVY), (_king_of_spades, CRIMSON)]


def court(index: int) -> Array:
    """A whole card: the figure, and the same upside down, joined by a sash."""
    paint, sash = FIGURES[index]
    sheet = Sheet()
    paint(sheet)
    sheet.part(sheet.polygon((9, 70), (11.6, 67.2), (88.4, 67.2), (91, 70), (91, 76), (9, 76)),
               GILT,
               (sheet.polygon((13, 68.4), (87, 68.4), (87, 76), (13, 76)), sash),
               (sheet.beads(0.9, 15, (16, 70), (84, 70)), GILT), roundness=0.4)
    return np.vstack([sheet.picture, sheet.picture[::-1, ::-1]])
