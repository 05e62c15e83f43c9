"""The bar's six drinks: each one's bottle, label and price card, and the cloth they stand on."""
from dataclasses import dataclass
from functools import cache

import numpy as np

from art.house.builder import Profile
from art.house.description import Array, Material
from art.house.textures.common import Translate, bilingual, edge_distance, fitting_size, shaded
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, stream
from art.paint.palette import GREEN, ramp
from art.paint.pen import Pen

BOTTLE_HEIGHT = 0.28
LIP: Profile = [(0.0125, 0.268), (0.015, 0.27), (0.0145, BOTTLE_HEIGHT), (0, BOTTLE_HEIGHT)]
GOLD_INK, CREAM = "e0b850", "f0e4c0"


@dataclass(frozen=True)
class Drink:
    """How one is sold. Colours are sRGB; the profile is (radius, y) up to the lip."""

    words: tuple[str, str]
    emblem: str
    paper: str
    ink: str
    glass: str  # A ramp from the bottle's edge to where the shelves shine through it.
    stream: str
    profile: Profile


DRINKS = {
    "kvass": Drink(("КВАС", "KVASS"), "❀", "e8b838", "701810", "100604 301408 602808 a05818",
                   "582808", [(0.04, 0), (0.044, 0.008), (0.044, 0.15), (0.039, 0.18),
                              (0.026, 0.208), (0.015, 0.232)]),
    "soda": Drink(("ТАРХУН", "TARKHUN"), "☘", CREAM, "106028", "041408 0c4018 209030 80e850",
                  "38c048", [(0.033, 0), (0.037, 0.008), (0.037, 0.13), (0.032, 0.165),
                             (0.02, 0.205), (0.014, 0.24)]),
    "beer": Drink(("ПИВО", "BEER"), "⚓", "204880", CREAM, "140804 482008 985010 e8a028",
                  "e09818", [(0.035, 0), (0.038, 0.008), (0.038, 0.145), (0.033, 0.168),
                             (0.019, 0.188), (0.015, 0.22)]),
    "vodka": Drink(("ВОДКА", "VODKA"), "★", "b82020", "fff8e8", "202830 586870 a0b0b0 f0e8d0",
                   "7898a8", [(0.036, 0), (0.038, 0.006), (0.038, 0.175), (0.033, 0.195),
                              (0.018, 0.21), (0.013, 0.222)]),
    "cocktail": Drink(("ОРБИТА", "ORBITA"), "☄", "281048", "ff90c8", "060c30 103088 2070e0 70d8ff",
                      "2890e8", [(0.046, 0), (0.05, 0.01), (0.044, 0.07), (0.034, 0.135),
                                 (0.022, 0.19), (0.013, 0.235)]),
    "cognac": Drink(("КОНЬЯК", "COGNAC"), "★★★", "181010", GOLD_INK, "180604 581804 b04808 f8a030",
                    "a84810", [(0.034, 0), (0.038, 0.008), (0.046, 0.12), (0.043, 0.15),
                               (0.028, 0.172), (0.0135, 0.186)]),
}


@cache
def bottle_glass(name: str) -> Material:
    """Unrolled, with the front in the middle: lit from behind, with two lamps' streaks and foil."""
    x, y = grid(96, 96)
    turn, down = (x - 48) / 24, y / 96
    core = np.clip(1 - (turn - 0.12) ** 2, 0, 1) ** 2
    light = 0.1 + core * (0.5 + 0.36 * step(down, 0.3, 0.9)) * np.where(down < 0.31, 0.6, 1)
    light += 0.25 * (abs(down - 0.315) < 0.008) - 0.35 * (abs(down - 0.95) < 0.015)
    picture = ramp(light, DRINKS[name].glass, 16, dither=0)
    streaks = 0.8 * (abs(turn + 0.36) < 0.045) + 0.3 * (abs(turn - 0.56) < 0.025)
    picture = mix(picture, "fff4e0", streaks * (down < 0.92) * (abs(down - 0.4) > 0.012))
    foil = shaded(flat(96, 96, GOLD_INK), 0.45 + 0.55 * core + 0.5 * streaks)
    picture = mix(mix(picture, DRINKS[name].paper, down < 0.225), foil, down < 0.175)
    return Material(f"bottle_{name}", [picture], glow=0.35, gloss=1.5, has_lettering=True)


@cache
def bottle_label(name: str) -> Material:
    """A word and an emblem in a gilt frame."""
    drink = DRINKS[name]

    def paint(say: Translate) -> Array:
        word = say(*drink.words)
        ink = Pen(64, 60).text(32, 37, word, fitting_size(word, "narrow", 21, 44), "narrow")
        ink.text(32, 17, drink.emblem, fitting_size(drink.emblem, "symbols", 20, 36), "symbols")
        ink.line([(20, 51), (44, 51)])
        gilt = abs(edge_distance(64, 60) - 2.5) < 1.1
        return mix(mix(flat(64, 60, drink.paper), GOLD_INK, gilt), drink.ink,
                   np.round(ink.mask * 4) / 4)

    return bilingual(f"label_{name}", paint, glow=0.15)


@cache
def price_card() -> Material:
    """Thumbed pasteboard with a red border. The scene writes on it."""
    inset = edge_distance(100, 56)
    grime = np.round(fbm(stream("price_card"), 100, 56, 22) - 2.5 * step(inset, 9, 0))
    picture = shaded(flat(100, 56, "e4d8b4"), 0.97 + 0.025 * grime)
    return Material("price_card", [mix(picture, "a82820", abs(inset - 2.5) < 0.6)], glow=0.3,
                    has_lettering=True)


@cache
def name_card(name: str) -> Material:
    """A price card as it is seen from the room, where only the name would be legible."""
    def paint(say: Translate) -> Array:
        word = say(*DRINKS[name].words).capitalize()
        ink = Pen(56, 30).text(28, 15, word, fitting_size(word, "italic", 16, 46), "italic")
        card = mix(flat(56, 30, "e4d8b4"), "a82820", abs(edge_distance(56, 30) - 1.5) < 0.6)
        return mix(card, "203078", ink.mask)

    return bilingual(f"card_{name}", paint, glow=0.3)


@cache
def bar_runner() -> Material:
    """Green towelling with the house's name woven in, ringed by wet glasses."""
    width, height = 840, 170

    def paint(say: Translate) -> Array:
        random = stream("bar_runner")
        x, y = grid(width, height)
        weave = Pen(width, height).frame(6, 6, width - 6, height - 6, 6, 4)
        weave.frame(14, 14, width - 14, height - 14, 3, 1.5)
        weave.text(width / 2, 100, say("КАЗИК", "KAZIK"), 46, gap=4)
        for side in -1, 1:
            weave.scroll(width / 2 + side * 14, 56, np.pi / 2 * (1 - side), 100, -side, 2.2)
        weave.text(width / 2, 50, "♠", 36, "symbols")
        cloth = ramp(0.3 + 0.025 * (y % 4 < 2), GREEN, dither=0)
        picture = mix(cloth, "d8b058", np.round(weave.mask * 3) / 3 * 0.9)
        for across, along in random.uniform((300, 40), (540, 130), (3, 2)):
            picture = shaded(picture, 1 - 0.25 * (abs(np.hypot(x - across, y - along) - 17) < 1.6))
        return picture

    return bilingual("bar_runner", paint, light_density=48)
