"""The cloths and signs of the two gun tables."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import (
    Translate, bilingual, edge_distance, scratches, shaded, with_burns_and_rings)
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen

MULTIPLIERS = "1.1", "1.4", "1.9", "2.9", "5.8"  # As in src/rules/revolver.c.
DUEL_HALF = 0.66, 0.37
SLOTS, SLOT_PITCH, SLOT_Z = 6, 0.105, 0.245
GILT, CHALK = "c09848", "c8c8a8"


def _baize(name: str, width: int, height: int, stops: str) -> Array:
    random = stream(name)
    value = (0.5 + 0.035 * fbm(random, width, height, width / 5)
             + 0.1 * scratches(random, width, height, width // 14))
    return with_burns_and_rings(ramp(value, stops, 28, 0.3), random, 4, width / 32)


def _worn(pen: Pen, name: str) -> Array:
    wear = fbm(stream(name), pen.width, pen.height, pen.width / 20)
    return np.asarray(pen.mask * (0.35 + 0.45 * step(wear, -1.2, 0.2).round(1)))


@cache
def revolver_cloth(side: int) -> Material:
    """Wine red, printed with a cylinder's six chambers."""
    pen = Pen(side, side, side / 100).ring(50, 50, 47, 0.5).ring(50, 50, 45.8, 0.2)
    pen.ring(58, 70, 17, 0.5).ring(58, 70, 2, 0.4).ring(23, 67, 6.5, 0.4)
    for angle in np.radians(np.arange(0, 360, 60)):
        pen.ring(58 + 10.4 * np.sin(angle), 70 + 10.4 * np.cos(angle), 4.4, 0.4)
    picture = mix(_baize("revolver", side, side, "0c0408 30101c 501c28 783038"), GILT,
                  _worn(pen, "gilt"))
    return Material(f"revolver_cloth_{side}", [picture], has_lettering=True,
                    light_density=side / 12)


@cache
def ladder_plate(rung_width: int) -> Material:
    """What each survived pull pays, in enamel."""
    def paint(say: Translate) -> Array:
        pen = Pen(rung_width * len(MULTIPLIERS), rung_width // 2, rung_width / 100)
        for rung, times in enumerate(MULTIPLIERS):
            pen.frame(100 * rung + 2, 2, 100 * rung + 98, 48, 6, 2)
            pen.text(100 * rung + 50, 25, "×" + say(times.replace(".", ","), times), 40, "serif")
        return mix(flat(pen.width, pen.height, "14100c"), "f0d898", pen.mask)
    return bilingual(f"ladder_{rung_width}", paint, glow=0.25)


@cache
def faceted_glass() -> Material:
    """Pressed glass, painted to look clear."""
    x, y = grid(40, 32)
    value = 0.42 + 0.3 * (x % 4 < 1) * (y > 14) + 0.4 * (abs(y - 11) < 1.5) + 0.2 * (y > 24)
    return Material("faceted_glass", [ramp(value, "201018 504858 98a4b0 e8f4f8")], gloss=3)


@cache
def pall() -> Material:
    """The cloth that hides a gun."""
    picture = mix(flat(96, 64, "282434"), GILT, abs(edge_distance(96, 64) - 3.5) < 0.8)
    return Material("pall", [picture], gloss=0.5)


@cache
def duel_cloth(width: int) -> Material:
    """Dark green, with six squares for each side's items and an oval for the gun."""
    height = round(width * DUEL_HALF[1] / DUEL_HALF[0])
    across, along = (1000 * half for half in DUEL_HALF)
    pen = Pen(width, height, width / 2 / across)
    pen.frame(14, 14, 2 * across - 14, 2 * along - 14, 20, 5)
    pen.ring(across, along, 400, 4, 130).line([(14, along), (across - 400, along)], 4)
    pen.line([(across + 400, along), (2 * across - 14, along)], 4)
    for slot in range(SLOTS):
        x = across + (slot - (SLOTS - 1) / 2) * SLOT_PITCH * 1000
        for y in along - 1000 * SLOT_Z, along + 1000 * SLOT_Z:
            pen.frame(x - 47, y - 50, x + 47, y + 50, 8, 4)
    picture = mix(_baize("duel", width, height, "040c0c 102824 20443c 406858"), CHALK,
                  _worn(pen, "chalk"))
    return Material(f"duel_cloth_{width}", [picture], has_lettering=True, light_density=width / 18)


@cache
def night_cloth() -> Material:
    """A children's backdrop: firs under a moon and tinfoil stars."""
    random = stream("night_cloth")
    sky = Pen(144, 184).ellipse(108, 44, 9).ellipse(104, 41, 8, value=0)
    for x, y in random.uniform((4, 4), (140, 80), (26, 2)):
        sky.line([(x - 1.5, y), (x + 1.5, y)], 0.7).line([(x, y - 1.5), (x, y + 1.5)], 0.7)
    firs = Pen(144, 184).rect(0, 116, 144, 184)
    for x, top in zip(range(4, 144, 17), random.uniform(62, 84, 9)):
        for tier in range(5):
            y, half = top + 9 * tier, 5 + 2.2 * tier
            firs.polygon([(x, y), (x + half, y + 15), (x - half, y + 15)])
    picture = mix(mix(flat(144, 184, "243458"), "d0d0b0", sky.mask), "0c1418", firs.mask)
    return Material("night_cloth", [shaded(picture, 1 + 0.1 * noise(random, 144, 184, 5, 90))],
                    glow=0.12)


@cache
def hare_suit() -> Material:
    """Unrolled, with the shirt front and the bow tie in the middle."""
    folds = 1 + 0.12 * noise(stream("hare_suit"), 160, 72, 6, 20)
    picture = mix(shaded(flat(160, 72, "601428"), folds), "b8b0a0",
                  Pen(160, 72).polygon([(58, 0), (102, 0), (88, 20), (80, 58), (72, 20)]).mask)
    black = Pen(160, 72).polygon([(69, 9), (91, 17), (91, 9), (69, 17)])
    for side in -1, 1:
        black.line([(80 + side * out, y) for out, y in ((20, 14), (14, 26), (17, 29), (0, 60))])
    return Material("hare_suit", [mix(picture, "140810", black.mask)])


@cache
def booth_sign(width: int) -> Material:
    """The first words of the counting rhyme, on a scalloped valance. It stays Russian."""
    height = round(width * 0.224)
    x, y = (each * 100 / width for each in grid(width, height))
    hem = 18.5 + 3.8 * abs(np.sin(x * np.pi / 10))
    pen = Pen(width, height, width / 100).text(50, 8.6, "Вышел зайчик погулять", 7.4, "italic")
    trim = np.maximum(pen.frame(1, 1, 99, 16, 1, 0.5).mask, y > hem - 1)
    picture = mix(mix(flat(width, height, "541018"), "141c30", y < 16), "e0b858", trim)
    return Material(f"booth_sign_{width}", [rgba(picture, y < hem)], glow=0.2)
