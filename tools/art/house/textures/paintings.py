"""Oil paintings in gilt frames."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import OLIVE, PURPLE, edge_distance, shaded
from art.paint.compose import blit, flat, mix
from art.paint.fields import grid, mirror, saturate, step
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import BLUE, CREAM, GOLD, RED, STEEL, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief
from art.paint.symbols import symbol

WIDTH, HEIGHT = 128, 88
FRAME = 12
X, Y = grid(WIDTH, HEIGHT)
U, V = X / WIDTH, Y / HEIGHT
SUN = np.exp(-((U - 0.62) ** 2 * 14 + (V - 0.36) ** 2 * 12))
FLESH = "301810 6c4028 b07c58 e0b088 f8e0c0"


def _pen() -> Pen:
    return Pen(WIDTH, HEIGHT)


def _ship(random: Random) -> Array:
    moonlit = "0c1820 1c4048 4c7c70 c8b870 fff4c8"
    sky = (0.3 + 0.55 * SUN + 0.08 * fbm(random, WIDTH, HEIGHT, 22, 6)
           + 0.5 * _pen().ellipse(79, 31, 4).mask)
    glitter = (np.exp(-((U - 0.62) / (0.02 + abs(V - 0.55) * 0.3)) ** 2)
               * saturate(0.7 + 0.5 * noise(random, WIDTH, HEIGHT, 3, 0.6)))
    sea = 0.2 + 0.09 * noise(random, WIDTH, HEIGHT, 4, 0.8) + 0.5 * glitter
    hull, sails = _pen().polygon([(22, 58), (58, 56), (52, 66), (27, 66)]), _pen()
    for mast, top in (31, 26), (41, 16), (51, 28):
        hull.line([(mast, 60), (mast, top - 4)], 0.9)
        for yard in range(top, 50, 11):
            sails.polygon([(mast - 3, yard), (mast + 4, yard), (mast + 6, yard + 9),
                           (mast - 4, yard + 9)])
    picture = ramp(np.where(V > 0.6, sea, sky), moonlit)
    return mix(mix(picture, "140c0c", hull.mask), "c8b488", sails.mask)


def _fields(random: Random, sky: str, grounds: tuple[str, str, str]) -> Array:
    picture = ramp(0.15 + V * 0.9 + 0.2 * SUN + 0.07 * fbm(random, WIDTH, HEIGHT, 22, 6), sky)
    for horizon, colour in zip((0.56, 0.66, 0.8), grounds):
        ground = shaded(flat(WIDTH, HEIGHT, colour), 1 + 0.1 * noise(random, WIDTH, HEIGHT, 2, 1))
        picture = mix(picture, ground, V > horizon + 0.025 * fbm(random, WIDTH, HEIGHT, 22)[0])
    river = _pen().blob([(80, 58), (66, 66), (78, 74), (56, 90), (94, 90), (94, 73), (76, 65)])
    water = ramp(1.25 - V + 0.07 * noise(random, WIDTH, HEIGHT, 5, 0.7), sky)
    return mix(picture, shaded(water, 1.35 - 0.7 * V), river.mask)


def _church(random: Random) -> Array:
    picture = _fields(random, "283c58 587088 c08868 f0b860 fff0b8", ("5c5860", "44482c", "5c5420"))
    walls = _pen().rect(30, 42, 50, 60).rect(37, 31, 43, 44).rect(53, 34, 59, 60)
    domes = _pen().leaf(40, 35, -1.57, 15, 5).leaf(56, 37, -1.57, 17, 3.5)
    openings = _pen().rect(38, 51, 42, 62, 2).rect(55, 38, 57, 43).rect(39, 35, 41, 40)
    for x in 33, 45:
        openings.rect(x, 46, x + 2, 52)
    for x in 40, 56:
        openings.line([(x, 13), (x, 21)], 0.7).line([(x - 2, 15), (x + 2, 15)], 0.7)
    picture = mix(picture, ramp(0.62 - 0.4 * relief(walls.mask * 2), CREAM), walls.mask)
    picture = mix(mix(picture, puff(domes.mask, GOLD), domes.mask), "382818", openings.mask)
    for x, radius in (10, 11), (22, 8), (64, 5), (104, 7), (118, 13):
        lumps = np.hypot(X - x, Y - 64 + radius * 0.7) + 1.2 * noise(random, WIDTH, HEIGHT, 3)
        picture = mix(picture, puff(1.0 * (lumps < radius), OLIVE, base=0.4, shine=0),
                      lumps < radius)
    return picture


def _birches(random: Random) -> Array:
    picture = _fields(random, "38587c 6890a8 b0c0b8 f0e0b8", ("5c5860", "44482c", "5c5420"))
    bark = ramp(0.8 - 0.7 * (noise(random, WIDTH, HEIGHT, 2, 0.8) > 0.9), CREAM)
    for foot in 14, 28, 40, 108:
        trunk = _pen().line([(foot, 84), (foot + random.normal(0, 4), 8)], 2.6)
        picture = mix(picture, bark, trunk.mask)
    crown = fbm(random, WIDTH, HEIGHT, 7) + 2 - V * 6 - 2.5 * np.exp(-(U - 0.6) ** 2 * 30) > 0
    return mix(picture, ramp(0.55 + 0.14 * noise(random, WIDTH, HEIGHT, 1.4), GOLD), crown)


def _winter(random: Random) -> Array:
    picture = _fields(random, "202848 585880 b08890 e8c0a0", ("585c80", "9098b0", "c0c4d0"))
    firs = _pen()
    for foot, height in (12, 56), (26, 40), (112, 60), (100, 34), (120, 42):
        for tier in np.linspace(0.2, 1, 6):
            y, spread = 76 - height * (1 - tier), height * tier * 0.2
            firs.polygon([(foot, y - height * 0.25), (foot + spread, y), (foot - spread, y)])
    picture = mix(picture, ramp(0.2 + 0.1 * noise(random, WIDTH, HEIGHT, 2, 1), OLIVE), firs.mask)
    picture = mix(picture, ramp(0.4 - 0.2 * (Y % 3 < 1), WOOD), _pen().rect(40, 54, 62, 68).mask)
    picture = mix(picture, "e0e0e8", _pen().polygon([(36, 56), (51, 43), (66, 56)]).mask)
    return mix(picture, "ffc050", _pen().rect(44, 58, 49, 63).rect(53, 58, 58, 63).mask)


def _fruit(random: Random) -> Array:
    picture = ramp(0.14 + 0.25 * SUN + 0.03 * fbm(random, WIDTH, HEIGHT, 16) + 0.25 * (V > 0.7),
                   WOOD)
    cloth = _pen().polygon([(30, 60), (104, 60), (112, 88), (44, 88)])
    picture = mix(picture, ramp(0.55 + 0.1 * noise(random, WIDTH, HEIGHT, 4, 16), CREAM),
                  cloth.mask)
    shapes = [(_pen().rect(26, 30, 44, 70, 6).rect(32, 10, 38, 34), OLIVE),
              (_pen().ellipse(72, 66, 26, 6), STEEL), (_pen().ellipse(62, 55, 10), RED),
              (_pen().ellipse(80, 54, 9).ellipse(82, 44, 5, 7), GOLD)]
    shapes += [(_pen().ellipse(x, y, 3.2), PURPLE) for x, y in random.normal((98, 64), 5, (16, 2))]
    for pen, stops in shapes:
        picture = mix(picture, puff(pen.mask, stops, base=0.42), pen.mask)
    blit(picture, symbol("lemon", 20), 46, 62)
    return picture


def _general(random: Random) -> Array:
    """The founder, in a uniform that he never wore. He stands upright, so the sides swap."""
    def pen() -> Pen:
        return Pen(HEIGHT, WIDTH)

    picture = ramp(0.16 + 0.24 * SUN.T + 0.04 * fbm(random, HEIGHT, WIDTH, 14), OLIVE)
    whiskers = pen().leaf(44, 51, 0.3, 17, 3, -1).ellipse(58, 38, 3.5, 11)
    for mask, stops, base in (
            (pen().blob([(44, 60), (72, 70), (82, 132), (6, 132), (16, 70)]).mask, BLUE, 0.2),
            (pen().line([(24, 72), (68, 128)], 9).rect(34, 56, 54, 68, 2).mask, RED, 0.45),
            (mirror(pen().rect(58, 66, 80, 78, 4).ellipse(47, 76, 1.8).mask), GOLD, 0.6),
            (pen().ellipse(60, 90, 5).ellipse(68, 98, 3.5).ellipse(30, 104, 4).mask, GOLD, 0.7),
            (pen().ellipse(44, 40, 14, 20).mask, FLESH, 0.62),
            (pen().ellipse(44, 45, 3.2, 5).mask, FLESH, 0.6),
            (mirror(whiskers.leaf(46, 34, -0.2, 10, 1.6).mask), CREAM, 0.55)):
        picture = mix(picture, puff(mask, stops, base=base, shine=0.1), mask)
    return mix(picture, "20140c", mirror(pen().ellipse(50, 38, 2, 1.3).mask))


def _countess(random: Random) -> Array:
    """The Queen of Spades in her youth, with the three cards. She too stands upright."""
    def pen() -> Pen:
        return Pen(HEIGHT, WIDTH)

    picture = ramp(0.12 + 0.2 * SUN.T + 0.04 * fbm(random, HEIGHT, WIDTH, 14), RED)
    curls = pen().ellipse(44, 26, 19, 17).ellipse(60, 44, 6, 9).ellipse(60, 58, 4, 8)
    for mask, stops, base in (
            (pen().blob([(44, 62), (68, 72), (66, 100), (22, 100), (20, 72)]).mask, FLESH, 0.7),
            (pen().rect(38, 52, 50, 70, 3).mask, FLESH, 0.6),
            (mirror(pen().blob([(44, 94), (58, 84), (76, 78), (84, 134), (40, 134)]).mask), PURPLE,
             0.22),
            (mirror(curls.mask), CREAM, 0.6),
            (pen().ellipse(44, 42, 12, 16).mask, FLESH, 0.74),
            (pen().leaf(52, 16, -0.7, 22, 4, 0.8).mask, STEEL, 0.15)):
        picture = mix(picture, puff(mask, stops, base=base, shine=0.1), mask)
    eyes = pen().ellipse(49, 40, 2.2, 1.2).line([(46, 37), (52, 36)], 0.6)
    picture = mix(picture, "20140c", mirror(eyes.mask))
    picture = mix(picture, "a02028", pen().ellipse(44, 51, 3, 1.3).mask)
    for left, top in (27, 100), (37, 97), (47, 100):
        picture = mix(picture, "302020", pen().rect(left - 1, top - 1, left + 14, top + 20, 2).mask)
        picture = mix(picture, "e8dcc0", pen().rect(left, top, left + 13, top + 19, 2).mask)
        picture = mix(picture, "181418", pen().leaf(left + 6, top + 14, -1.57, 10, 3).mask)
    return picture


PAINTERS: dict[str, Callable[[Random], Array]] = {
    "ship": _ship, "church": _church, "birches": _birches, "winter": _winter, "fruit": _fruit,
    "general": _general, "countess": _countess}


def framed(canvas: Array) -> Array:
    """Puts a carved gilt frame round a picture."""
    picture = np.pad(canvas, ((FRAME, FRAME), (FRAME, FRAME), (0, 0)))
    height, width = picture.shape[:2]
    x, y = grid(width, height)
    inset = edge_distance(width, height)
    carving = (np.interp(inset, [0, 3, 6, 9, 10, 12], [0, 4, 2, 1, 3, 0])
               + (abs(inset - 6) < 2.5) * np.sin(x * 1.1) * np.sin(y * 1.1))
    return mix(shaded(picture, 0.55 + 0.45 * step(inset, FRAME - 1, 20)),
               ramp(0.55 + 0.35 * relief(carving), GOLD), inset < FRAME)


@cache
def oil_painting(subject: str) -> Material:
    """One of PAINTERS."""
    return Material(f"painting_{subject}", [framed(PAINTERS[subject](stream(subject)))], glow=0.1)
