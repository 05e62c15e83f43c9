"""What the game prints under the coating, and the icons of its pay tables."""
import numpy as np

from art.paint.compose import blit, rgba, tinted
from art.paint.fields import Array, blur, grid, grow, shift
from art.paint.fonts import font
from art.paint.lettering import label
from art.paint.palette import BLUE, CREAM, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, puff
from art.paint.symbols import symbol
from art.scratch.design import LANGUAGES, Design
from art.scratch.motifs import star

# In the order of the game's scratch_symbol_t.
SYMBOL_NAMES = ("clover", "lemon", "cherry", "bell", "diamond", "chest", "seven")
ALL_PRIZES = {"ru": "ВСЕ", "en": "ALL"}
SYMBOL_SIDE = 60
ICON_SIDE = 24


def symbols() -> list[Array]:
    """The seven symbols with their printed shadows."""
    frames = []
    for name in SYMBOL_NAMES:
        frame = np.zeros((SYMBOL_SIDE + 6, SYMBOL_SIDE + 6, 4))
        blit(frame, symbol(name, SYMBOL_SIDE), 3, 3, 2, 1, 0.35)
        frames.append(frame)
    return frames


def digit_advance(design: Design) -> int:
    """The distance between neighbouring digits."""
    return round(font("serif", design.digit_size or 1).getlength("0") * 1.07)


def _digit(design: Design, pen: Pen, digit: str) -> Array:
    size = design.digit_size
    mask = pen.text(pen.width / 2, pen.height / 2 + size * 0.35, digit, size, anchor="ms").mask
    if size > 60:
        return _embossed(np.maximum(mask, grow(mask, 1.2)), design.digit_ramp)
    _, y = grid(pen.width, pen.height)
    sprite = tinted(shift(mask, 1, 1) * 0.8, "ffffff")
    blit(sprite, tinted(mask, ramp(0.5 - 0.36 * y / pen.height, design.digit_ramp, 30, 0)), 0, 0)
    return sprite


def _embossed(mask: Array, stops: str) -> Array:
    rim = grow(mask, 2.4)
    sprite = tinted(blur(shift(rim, 2, 3), 1) * 0.6, stops.split()[0])
    blit(sprite, tinted(rim, gilt(rim, GOLD, 1)), 0, 0)
    blit(sprite, tinted(mask, puff(mask, stops, 5, 0.54, 0.3)), 0, 0)
    return sprite


def _marker(pen: Pen, words: str, stops: str) -> Array:
    """A bonus: pale letters on a burst, so that it cannot be taken for a number."""
    x, y = pen.width / 2, pen.height / 2
    burst = Pen(pen.width, pen.height).polygon(star(0, 0, 1, 16, 0.84) * (x - 1, y - 2) + (x, y))
    sprite = rgba(puff(burst.mask, stops, 4, 0.52, 0.2), burst.mask)
    label(sprite, x, y, words, 32 - 4 * len(words), "fff4c8", anchor="mm")
    return sprite


def marks(design: Design) -> list[Array]:
    """The digits 0 to 9, then x2, x10 and ALL in each language, all centred in their frames."""
    size = (70, round(design.digit_size * 1.15))
    frames = [_digit(design, Pen(*size), digit) for digit in "0123456789"]
    bonuses = [("×2", BLUE), ("×10", RED), *((ALL_PRIZES[code], GREEN) for code in LANGUAGES)]
    return frames + [_marker(Pen(*size), words, stops) for words, stops in bonuses]


def _badge(words: str, stops: str, size: int, ink: str, radius: float) -> Array:
    mask = Pen(ICON_SIDE, ICON_SIDE).rect(0, 1, ICON_SIDE, ICON_SIDE - 1, radius).mask
    picture = puff(mask, stops, 4, 0.74 if stops in (CREAM, GOLD) else 0.48, 0.2)
    label(picture, ICON_SIDE / 2, ICON_SIDE / 2, words, size, ink, "narrow", "mm", None)
    return rgba(picture, mask)


def icons() -> list[Array]:
    """The symbols; a winning and a player's number; x2, x10; ALL in each language."""
    return [*(symbol(name, ICON_SIDE) for name in SYMBOL_NAMES),
            _badge("17", GOLD, 16, "3c1c08", 11), _badge("17", CREAM, 16, "3c1c08", 4),
            _badge("×2", BLUE, 16, "fff4c8", 6), _badge("×10", RED, 14, "fff4c8", 6),
            *(_badge(ALL_PRIZES[code], GREEN, 13, "fff4c8", 6) for code in LANGUAGES)]
