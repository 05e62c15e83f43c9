"""The hustler's things: a lacquered cup, the velvet of his stand and his leather sleeve."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import (
    Translate, bilingual, edge_distance, scratches, shaded, with_burns_and_rings)
from art.paint.compose import flat, mix
from art.paint.fields import blur, grid, step
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import GOLD, GREEN, RED, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

CLOTH_HALF = (0.39, 0.23)
# Metres, as in src/scenes/cups/routine.h: between places, and from the middle to their row.
SPACING, ROW_Z, STAKE_AT = 0.16, -0.02, (0.305, -0.15)
LEATHER = "120a08 2c1c14 503424 805840 d0a484"


@cache
def lacquer() -> Material:
    """A cup unrolled: gold scrolls and berries on red, between gold and black bands."""
    width, height = 192, 80
    x, y = grid(width, height)
    gold, berries = Pen(width, height), Pen(width, height)
    for left in range(-48, width + 1, 48):
        gold.scroll(left + 2, 54, -0.95, 66, 1, 1.5, 4).leaf(left + 30, 58, -0.3, 15, 2.6, -0.8)
        for across, down in (6, 32), (11, 29), (11, 35):
            berries.ellipse(left + across, down, 2.4)
    picture = ramp(0.5 + 0.012 * noise(stream("lacquer"), width, height, 6), RED, 32, 0)
    picture = mix(picture, "1c0c0a", (abs(y - 70) < 7) | (abs(y - 17) < 3))
    bands = (abs(y - 63) < 1) | (y > 76) | (abs(y - 20) < 1) | (abs(y - 13) < 1)
    beads = np.hypot(x % 8 - 4, y - 70) < 2
    ornament = np.maximum(gold.mask * (abs(y - 41) < 20), bands | beads)
    picture = mix(mix(picture, "200a08", berries.mask), ramp(0.7 + 0 * x, GOLD), ornament)
    return Material("cup_lacquer", [picture], gloss=2.4, glow=0.06, has_lettering=True)


def _velvet(say: Translate, width: int) -> Array:
    """Printed in millimetres."""
    random = stream("cups_velvet")
    across, along = (half * 2000 for half in CLOTH_HALF)
    height = round(width * along / across)
    pen = Pen(width, height, width / across, 3)
    pen.frame(12, 12, across - 12, along - 12, 16, 4).frame(21, 21, across - 21, along - 21, 9, 1.5)
    row = along / 2 - ROW_Z * 1000
    for place in -1, 0, 1:
        pen.ring(across / 2 + place * SPACING * 1000, row, 58, 3)
    pen.ring(across / 2 + STAKE_AT[0] * 1000, along / 2 - STAKE_AT[1] * 1000, 40, 3)
    pen.text(across / 2 - STAKE_AT[0] * 1000, along / 2 - STAKE_AT[1] * 1000, "1:1", 56)
    pen.text(across / 2, along - 66, say("КРУЧУ-ВЕРЧУ", "FIND THE BALL"), 60, "italic")
    for side in -1, 1:
        pen.scroll(across / 2 + side * 30, 70, np.pi / 2 * (1 - side), 230, side, 3.5, 5)
    x, y = grid(width, height)
    from_row = np.hypot((x / width - 0.5) / 0.3, (y / height - row / along) / 0.24)
    rubbed = fbm(random, width, height, width / 9, width / 30)
    value = (0.32 + 0.009 * noise(random, width, height, 1.2) + 0.01 * rubbed
             + 0.05 * step(from_row, 1.1, 0.5))
    worn = np.clip(0.85 - 0.06 * rubbed - 0.3 * step(from_row, 1.1, 0.5), 0, 1)
    picture = mix(ramp(value, GREEN, 56, 0), "d0b460", np.round(pen.mask * worn * 8) / 8)
    return with_burns_and_rings(picture, random, 2, width * 0.035)


@cache
def stand_cloth(width: int) -> Material:
    """Green velvet, rubbed pale where the cups run."""
    return bilingual(f"cups_cloth_{width}", lambda say: _velvet(say, width), light_density=48)


@cache
def rim_wood() -> Material:
    """Fine-grained, and nicked by years of being folded in a hurry."""
    random = stream("cups_rim")
    value = 0.4 + 1.3 * grain(random, 48, 160).T + 0.14 * scratches(random, 160, 48, 14)
    return Material("cups_rim", [ramp(value, WOOD, 32)], tile_size=(0.3, 0.06), gloss=0.8,
                    light_density=48)


@cache
def corner_cap() -> Material:
    """Tarnished brass with a screw in the middle."""
    x, y = grid(24, 24)
    radius = np.hypot(x - 12, y - 12)
    height = np.minimum(edge_distance(24, 24), 2.5) + 2 * step(radius, 5, 2)
    slot = (abs(x - y) < 1) & (radius < 4)
    value = 0.45 + 0.3 * relief(height) - 0.3 * slot + 0.03 * noise(stream("cups_cap"), 24, 24, 4)
    return Material("cups_corner", [ramp(value, GOLD)], gloss=0.8)


@cache
def fringe() -> Material:
    """A red valance 0.09 m deep, with gold braid and a fringe."""
    x, y = grid(32, 40)
    picture = ramp(0.33 + 0.06 * np.sin(x * np.pi / 16), RED)
    scallop = 24 + 4 * np.sin(x * np.pi / 32)
    picture = mix(picture, ramp(0.4 + 0.25 * (x % 2 < 1), GOLD), y > scallop)
    picture = mix(picture, "d8b050", (abs(y - scallop) < 1.2) | (abs(y - 3) < 1))
    return Material("cups_fringe", [shaded(picture, 1 - 0.5 * step(y, 33, 40))],
                    tile_size=(0.084, 0.09), glow=0.05)


def sleeve_folds(turn: Array, along: Array) -> Array:
    """Slanting creases that fork and fade, from -1 to 1. Both arguments run from 0 to 1."""
    angle = 2 * np.pi * turn
    phase = 33 * along + 3.2 * np.sin(angle + 5 * along) + 1.3 * np.sin(3 * angle - 11 * along)
    depth = 0.62 + 0.38 * np.sin(2 * angle + 14 * along)
    return np.asarray((1 - 2 * abs(np.sin(phase / 2))) * depth)


@cache
def sleeve() -> Material:
    """Creased brown leather, with a knitted cuff at the bottom of the picture."""
    width, height = 128, 160
    x, y = grid(width, height)
    folds = sleeve_folds(x / width, 1 - y / height)
    slope = np.gradient(folds, axis=0) * 8
    value = 0.44 + 0.17 * folds + 0.32 * blur(step(slope * (folds + 0.6), 0.2, 1.4), 1.6)
    value += 0.012 * noise(stream("cups_sleeve"), width, height, 2)
    value = np.where(y > 143, 0.2 + 0.1 * (x % 4 < 2), value)
    return Material("cups_sleeve", [ramp(value, LEATHER, 28, 0)], gloss=0.7, glow=0.12)


@cache
def banknote() -> Material:
    """A hundred, of no real bank."""
    x, y = grid(96, 44)
    waves = np.sin(y * 1.4 + 2 * np.sin(x / 5)) > 0.3
    picture = mix(mix(flat(96, 44, "b09870"), "905840", 0.5 * waves), "b8ac90", x > 74)
    picture = mix(picture, "584030", edge_distance(96, 44) < 1.5)
    ink = Pen(96, 44).frame(3, 3, 74, 41, 2, 1.5).text(26, 22, "100", 21).ring(59, 22, 11, 2)
    ink.text(59, 21, "♣", 15, "symbols")
    return Material("banknote", [mix(picture, "602820", ink.mask)], has_lettering=True,
                    light_density=96)


@cache
def cigarette_pack() -> Material:
    """Its face."""
    def paint(say: Translate) -> Array:
        ink = Pen(64, 48).text(32, 20, say("Фарт", "Luck"), 23, "italic")
        ink.line([(8, 37), (56, 37)], 2)
        return mix(flat(64, 48, "a82020"), "f0e4c8", ink.mask)

    return bilingual("cigarette_pack", paint, light_density=96)
