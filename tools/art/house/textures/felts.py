"""The cloth of the gaming tables, with its layouts."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import (
    TEAL, Translate, bilingual, fitting_size, with_burns_and_rings)
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import BLUE, GREEN, RED, ramp
from art.paint.pen import Pen

FELT_LIGHT_DENSITY = 48
GOLD_INK = "c0b068"
WHITE_INK = "d0ccb0"
RED_INK = "a01c20"
RED_NUMBERS = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}
PIPS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 3: [(-1, 1), (0, 0), (1, -1)],
        4: [(-1, -1), (-1, 1), (1, -1), (1, 1)], 5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
        6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)]}
# Where the five players bet, as fractions of the blackjack cloth.
BLACKJACK_SPOTS = [(0.5 + 0.59 * np.sin(angle), -0.2 + 0.98 * np.cos(angle))
                   for angle in np.linspace(-0.56, 0.56, 5)]

Inks = list[tuple[Pen, str]]


def _cloth(name: str, stops: str, tone: float, inks: Inks) -> Array:
    random = stream(name)
    width, height = inks[0][0].width, inks[0][0].height
    x, y = grid(width, height)
    rim = step(np.hypot(x / width - 0.5, y / height - 0.5), 0.2, 0.58)
    rubbed = fbm(random, width, height, 40)
    picture = ramp(tone + 0.016 * noise(random, width, height, 0.9) + 0.018 * rubbed - 0.2 * rim,
                   stops, 40)
    for pen, ink in inks:
        picture = mix(picture, ink, pen.mask * np.clip(0.85 - 0.06 * rubbed, 0, 1))
    return with_burns_and_rings(picture, random, 7, 10)


def _felt(name: str, stops: str, tone: float, layout: Callable[[Translate], Inks]) -> Material:
    return bilingual(name, lambda say: _cloth(name, stops, tone, layout(say)),
                     light_density=FELT_LIGHT_DENSITY)


def _cell(pen: Pen, left: float, top: float, width: float, height: float, text: str = "") -> None:
    pen.frame(left, top, left + width + 1, top + height + 1)
    if text:
        size = fitting_size(text, "serif", height * 0.62, width - 4)
        pen.text(left + width / 2 + 0.5, top + height / 2, text, size)


def draw_die(pen: Pen, x: float, y: float, half: float, spots: int) -> None:
    """A die's face with its pips left bare."""
    pen.rect(x - half, y - half, x + half, y + half, half * 0.25)
    for across, down in PIPS[spots]:
        pen.ellipse(x + across * half * 0.52, y + down * half * 0.52, half * 0.21, value=0)


def _blackjack(say: Translate) -> Inks:
    pen = Pen(500, 300, 1.25).arc_text(200, -160, -268, say("БЛЭКДЖЕК", "BLACKJACK"), 38, gap=2)
    pen.ring(200, -160, 292, 2).ring(200, -160, 311, 1.2)
    pen.arc_text(200, -160, -301, say("СТРАХОВКА ПЛАТИТ 2 К 1", "INSURANCE PAYS 2 TO 1"), 12,
                 gap=2)
    for across, down in BLACKJACK_SPOTS:
        pen.ring(across * 400, down * 240, 17, 2)
    return [(pen, GOLD_INK)]


def _roulette(say: Translate) -> Inks:
    lines, reds, blacks = (Pen(560, 288) for _ in range(3))
    left, top, width, height = 238, 62, 22, 34
    for number in range(1, 37):
        x, y = left + (number - 1) // 3 * width, top + (2 - (number - 1) % 3) * height
        (reds if number in RED_NUMBERS else blacks).ellipse(x + 11.5, y + 17.5, 9.5, 14)
        _cell(lines, x, y, width, height)
        lines.text(x + 11.5, y + 17, str(number), 15, "narrow")
    _cell(lines, left - width, top, width, 3 * height, "0")
    for index, dozen in enumerate(("1–12", "13–24", "25–36")):
        _cell(lines, left + index * 4 * width, top + 3 * height, 4 * width, 28, dozen)
        _cell(lines, left + 12 * width, top + index * height, width, height, "2:1")
    for index, text in enumerate(("1–18", say("ЧЁТ", "EVEN"), "", "", say("НЕЧЕТ", "ODD"),
                                  "19–36")):
        _cell(lines, left + index * 2 * width, 192, 2 * width, 30, text)
    for pen, x in (reds, left + 5 * width), (blacks, left + 7 * width):
        pen.polygon([(x - 17, 207), (x, 196), (x + 17, 207), (x, 218)])
    return [(reds, RED_INK), (blacks, "101014"), (lines, WHITE_INK)]


def _craps(say: Translate) -> Inks:
    white, gold, red = (Pen(600, 270) for _ in range(3))
    white.frame(14, 14, 586, 256, 50, 2).frame(44, 14, 556, 226, 30, 1.5)
    for left in 62, 358:
        for index, point in enumerate(("4", "5", "6", "8", "9", "10")):
            _cell(gold, left + index * 30, 36, 30, 40, point)
        red.text(left + 90, 104, say("КАМ", "COME"), 34)
        _cell(white, left, 132, 180, 56)
        gold.text(left + 90, 148, "2 · 3 · 4 · 9 · 10 · 11 · 12", 14)
        gold.text(left + 90, 172, say("ПОЛЕ", "FIELD"), 20)
        white.text(left + 90, 206, say("НЕ ПАС", "DON’T PASS"), 16)
        white.text(left + 90, 240, say("ЛИНИЯ ПАС", "PASS LINE"), 20, gap=2)
    for index, spots in enumerate((2, 3, 4, 5, 1, 6)):
        x, y = 254 + index % 2 * 46, 70 + index // 2 * 40
        _cell(white, x, y, 46, 40)
        for offset in 13, 34:
            draw_die(white, x + offset, y + 20, 9, spots)
    return [(white, WHITE_INK), (gold, "d8b848"), (red, "d84030")]


def _sic_bo(say: Translate) -> Inks:
    white, gold = Pen(400, 220), Pen(400, 220)
    _cell(gold, 32, 30, 110, 50, say("МАЛОЕ", "SMALL"))
    _cell(gold, 258, 30, 110, 50, say("БОЛЬШОЕ", "BIG"))
    for index in range(14):
        _cell(gold, 32 + index * 24, 86, 24, 30, str(index + 4))
    pairs = [(low, high) for low in range(1, 6) for high in range(low + 1, 7)]
    for index, pair in enumerate(pairs):
        _cell(gold, 32 + index * 22.4, 116, 22.4, 44)
        for row, spots in enumerate(pair):
            draw_die(white, 43.7 + index * 22.4, 128 + row * 20, 8, spots)
    for index in range(6):
        _cell(gold, 32 + index * 56, 160, 56, 34)
        draw_die(white, 60 + index * 56, 177, 12, index + 1)
    return [(white, "e0d8c0"), (gold, "d0a850")]


def _coin(say: Translate) -> Inks:
    pen = Pen(200, 200).ring(100, 100, 94, 2).ring(100, 100, 34, 1.5)
    pen.arc_text(100, 100, 66, say("ОРЁЛ", "HEADS"), 26, gap=3)
    pen.arc_text(100, 100, -66, say("РЕШКА", "TAILS"), 26, gap=3)
    pen.text(34, 100, "★", 20, "symbols").text(166, 100, "★", 20, "symbols")
    return [(pen, GOLD_INK)]


@cache
def felt(game: str) -> Material:
    """The printed cloth of one game."""
    stops, tone, layout = {
        "blackjack": (GREEN, 0.47, _blackjack), "roulette": (GREEN, 0.47, _roulette),
        "craps": (TEAL, 0.5, _craps), "sicbo": (RED, 0.36, _sic_bo), "coin": (BLUE, 0.32, _coin),
    }[game]
    return _felt(f"felt_{game}", stops, tone, layout)


@cache
def baize() -> Material:
    """Old green cloth with nothing on it but a line and the years."""
    line = Pen(200, 200).frame(12, 12, 188, 188, 10, 1.2)
    return Material("baize", [_cloth("baize", GREEN, 0.42, [(line, GOLD_INK)])],
                    light_density=FELT_LIGHT_DENSITY)
