"""Packaging for the shop's stock."""
from functools import cache

import numpy as np

from art.house.description import Material
from art.house.textures.common import (
    AMBER, OLIVE, PURPLE, TEAL, edge_distance, fitting_size, scratches, shaded)
from art.paint.compose import flat, mix, stamp
from art.paint.fields import grid
from art.paint.noise import fbm, noise, stream
from art.paint.palette import BLUE, GOLD, GREEN, RED, STEEL, WOOD, ramp
from art.paint.pen import Pen

# What a carton says, on what, in what.
BRANDS = (("ЧАЙ", "b08828", "701410"), ("СПИЧКИ", "887050", "201818"),
          ("МЫЛО", "487068", "d8d0b0"), ("ТАБАК", "782018", "d8c080"),
          ("СОЛЬ", "a8a498", "203870"), ("СВЕЧИ", "304070", "d8c890"))
DECKS = 13
CASE_COLOURS = ("48281c", "28383c", "785028")


@cache
def cartons() -> Material:
    """The fronts of BRANDS, side by side."""
    random = stream("cartons")
    fronts = []
    for word, ground, ink in BRANDS:
        pen = Pen(60, 40).text(30, 18, word, fitting_size(word, "sans", 18, 46), "sans")
        pen.frame(3, 3, 57, 37, 2).rect(16, 29, 44, 30.5)
        fronts.append(shaded(mix(flat(60, 40, ground), ink, pen.mask),
                             0.9 + 0.08 * fbm(random, 60, 40, 10)))
    return Material("cartons", [np.hstack(fronts)], has_lettering=True)


@cache
def deck_boxes() -> Material:
    """Packs of cards in as many patterns, side by side."""
    x, y = grid(28, 40)
    across, down = abs(x - 14), abs(y - 20)
    patterns = ((x + y) % 6 < 2, (across + down) % 7 < 2.5, np.hypot(across, down) % 6 < 2,
                (x % 6 < 2) | (y % 6 < 2), np.cos(np.arctan2(down, across) * 12) > 0)
    colours = (RED, BLUE, GREEN, PURPLE, GOLD, TEAL, STEEL)
    boxes = []
    for index in range(DECKS):
        picture = ramp(0.3 + 0.25 * patterns[index % len(patterns)], colours[index % len(colours)])
        suit = Pen(28, 40).text(14, 20, "♠♥♣♦"[index % 4], 19, "symbols").mask
        boxes.append(mix(stamp(picture, suit, "e8d088", drop=0), "c0b8a0",
                         edge_distance(28, 40) < 2))
    return Material("deck_boxes", [np.hstack(boxes)], glow=0.12, gloss=1)


@cache
def tin_label() -> Material:
    """Condensed milk, in its blue and white."""
    x, y = grid(32, 24)
    teeth = abs(abs(y - 16) - 6) < abs(x % 8 - 4) * 0.8 + 0.6
    picture = mix(flat(32, 24, "b8bcc0"), "284890", teeth)
    return Material("tin_label", [mix(picture, "787c80", y < 9)], gloss=1.5)


@cache
def pickles() -> Material:
    """A jar of cucumbers beside a jar of tomatoes."""
    random = stream("pickles")
    jars = [ramp(tone + 0.13 * noise(random, 32, 32, 3, stretch), stops)
            for stops, tone, stretch in ((OLIVE, 0.55, 9), (RED, 0.45, 3))]
    return Material("pickles", [mix(np.hstack(jars), "a08840", grid(64, 32)[1] < 8)], glow=0.08,
                    gloss=3)


@cache
def radio_front() -> Material:
    """Speaker cloth over a lit dial and two knobs."""
    x, y = grid(64, 36)
    picture = ramp(0.4 + 0.1 * ((x + y) % 2 < 1), WOOD)
    dial = ramp(0.8 - abs(x - 32) / 90 - 0.4 * ((x % 3 < 1) & (abs(y - 28) < 2)), AMBER)
    picture = mix(mix(picture, "140c08", y > 21), dial, (abs(y - 28) < 4) & (abs(x - 32) < 19))
    picture = mix(picture, "908060", np.hypot(abs(x - 32) - 26, y - 28) < 3.5)
    return Material("radio_front", [mix(picture, "50f080", np.hypot(x - 55, y - 7) < 2)], glow=0.8)


@cache
def suitcase_fronts() -> Material:
    """Lid, handle, catches and corners for each of CASE_COLOURS."""
    random = stream("suitcase_fronts")
    x, y = grid(80, 26)
    handle = Pen(80, 26).frame(30, 11, 50, 20, 3, 2).rect(0, 7, 80, 8).mask
    metal = ((abs(abs(x - 40) - 22) < 3) & (abs(y - 9) < 4)
             | (np.hypot(40 - abs(x - 40), 13 - abs(y - 13)) < 6))
    fronts = [mix(mix(shaded(flat(80, 26, colour), 1 + 0.5 * scratches(random, 80, 26, 8)),
                      "100c0c", handle), "a09878", metal) for colour in CASE_COLOURS]
    return Material("suitcase_fronts", [np.hstack(fronts)], gloss=1)
