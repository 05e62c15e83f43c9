"""Oil paint, distemper, terrazzo and what has been written on them."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import edge_distance, scratches, shaded
from art.paint.compose import flat, mix, rgba, tinted
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import CREAM, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

PAINT = "08141c 143840 246068 489088 90c0a8"
STONE = "141214 38342e 686052 988c74 c8bca0"
RED_LEAD = "180808 401812 6c2c1c 984c30"
DISTEMPER = "14100c 403424 786840 ac9c68 d8d0a0"
BRICK = "100808 381810 6c3020 a05434 c88860"
ZINC = "14181c 3c4850 74848c b0bcc0"
LIGHT_DENSITY = 11
SHARED = "rooftop/textures/"  # The roof has a copy of the top flight, and uses the same texels.
DISTEMPER_TILE = 2.9
DADO_FOOT, DADO_TOP = -0.2, 1.45  # From the line of the steps.

# Lines, colour, face and the pen's unsteadiness.
SCRAWLS = {
    "tsoi": (["ЦОЙ", "ЖИВ"], "181418", "tall", 1.2),
    "roof": (["КРЫША →"], "f0e4c8", "symbols", 0.8),
    "kaban": (["здесь был", "КАБАН", "1998"], "e0dcc8", "narrow", 1.0),
    "love": (["Стрекоза", "+ ? = ♥"], "f0c8d0", "symbols", 0.9),
    "red": (["ВСЁ НА", "КРАСНОЕ!"], "b01410", "sans", 1.3),
    "system": (["система есть", "17·20·32·0", "системы нет"], "20202c", "italic", 0.6),
    "ashes": (["здесь", "не курят", "(врут)"], "e8e0c8", "narrow", 0.9),
    "wings": (["голубей", "не кормить!"], "e8d8a0", "sans", 1.1),
    "debt": (["Маэстро,", "верни 300"], "e8e0c8", "italic", 0.8),
}


def _stencilled_border(width: int, height: int) -> Array:
    """A running wave with a dot in each hollow, over a ruled line."""
    x, y = grid(width, height)
    swing = 3.5 * np.sin(x * np.pi / 8)
    dots = np.hypot(x % 8 - 4, y - 14 + 0.8 * np.where(x % 16 < 8, 3.5, -3.5)) < 1.5
    return 1.0 * ((abs(y - 14 - swing) < 1) | dots | (abs(y - 23.5) < 0.6))


@cache
def dado() -> Material:
    """Blue-green gloss under a brown line and a stencil, chipped through to older coats."""
    random, size = stream("stair_dado"), (256, 160)
    _, y = grid(*size)
    wear = fbm(random, *size, 13) + 0.5 * step(y, 100, 150)
    value = (0.52 + 0.025 * noise(random, *size, 2, 26) + 0.03 * fbm(random, *size, 50)
             - 0.12 * step(y, 95, 160) + 0.12 * relief(1.0 * (wear < 1.9))
             + 0.13 * scratches(random, *size, 26))
    picture = mix(ramp(value, PAINT, 28, 0), "c8b068",
                  0.7 * _stencilled_border(*size) * (wear < 1.1))
    picture = mix(mix(picture, "5c6c40", wear > 1.9), "8c8470", wear > 2.25)
    picture = mix(picture, ramp(value - 0.05, RED_LEAD, dither=0), (y < 4) | (y > 118))
    return Material(SHARED + "stair_dado", [picture], tile_size=(2.6, DADO_TOP - DADO_FOOT),
                    gloss=0.6, light_density=LIGHT_DENSITY)


def _roller_pattern(size: int) -> Array:
    """Sprigs in staggered columns between dotted lines, as a rubber roller leaves them."""
    pen = Pen(32, 64)
    for x, y in (8, 16), (24, 48):
        pen.polygon([(x, y - 11), (x + 2.5, y - 4), (x, y + 2), (x - 2.5, y - 4)])
        for side in -1, 1:
            pen.line([(x, y + 8), (x + side * 3, y + 1), (x + side * 6, y), (x + side * 6, y + 3)],
                     1.5)
        pen.ellipse(x, (y + 32) % 64, 1.6)
    return np.tile(pen.mask > 0.45, (size // 64, size // 32)).astype(float)


@cache
def distemper() -> Material:
    """Ochre with a rolled pattern, streaked by leaks and flaking to a green coat and plaster."""
    random, size = stream("distemper"), (320, 320)
    damp = fbm(random, *size, 50, 110)
    runs = step(noise(random, *size, 5, 110), 0.7, 2)
    flaking = fbm(random, *size, 26) + 0.35 * damp
    cracks = (abs(fbm(random, *size, 70)) < 0.022) & (noise(random, *size, 60) > 0.6)
    pattern = _roller_pattern(size[0]) * (noise(random, *size, 30) > -1.1)
    edges = 0.16 * relief(1.5 * (flaking < 1.5) + 1.0 * (flaking < 1.85))
    value = (0.56 - 0.06 * (damp > 0.8) - 0.06 * (abs(damp - 0.8) < 0.05) - 0.1 * runs
             - 0.25 * cracks + edges)
    picture = mix(ramp(value, DISTEMPER, 24, 0), ramp(value - 0.03, RED_LEAD, 24, 0), 0.7 * pattern)
    picture = mix(picture, ramp(value + 0.1, PAINT, 12, 0), 0.6 * (flaking > 1.5))
    picture = mix(picture, ramp(value + 0.15, STONE, 12, 0), flaking > 1.85)
    return Material(SHARED + "distemper", [picture], tile_size=(DISTEMPER_TILE, DISTEMPER_TILE),
                    light_density=LIGHT_DENSITY)


@cache
def ceiling_boards() -> Material:
    """Limed planks, of which the leaks have left little white."""
    random, size = stream("ceiling_boards"), (128, 128)
    _, y = grid(*size)
    value = (0.5 + random.normal(0, 0.05, 8)[(y // 16).astype(int)] - 0.35 * (y % 16 < 1.5)
             + 0.03 * noise(random, *size, 30, 1.5))
    picture = mix(ramp(value, STONE, 16, 0), ramp(value - 0.15, DISTEMPER, 16, 0),
                  fbm(random, *size, 36, 8) > 0.4)
    return Material(SHARED + "ceiling_boards", [picture], tile_size=(1.6, 1.3), light_density=7)


@cache
def bare_brick() -> Material:
    """A ragged hole in the plaster, which shades the bricks under its upper edge."""
    random, size = stream("bare_brick"), (128, 96)
    x, y = grid(*size)
    course = (y // 8).astype(int)
    along = x + course % 2 * 12
    is_brick = (y % 8 > 1.2) & (along % 24 > 1.2)
    depth = 33 - np.hypot((x - 64) * 0.72, y - 48) + 5 * fbm(random, *size, 22)
    value = (0.55 + random.normal(0, 0.09, (12, 6))[course, (along // 24).astype(int)]
             + 0.14 * relief(2.0 * is_brick) - 0.3 * (np.roll(depth, 3, axis=0) < 4))
    picture = mix(ramp(value - 0.2, STONE, 12, 0), ramp(value, BRICK, 16, 0), is_brick)
    plaster = ramp(0.72 + 0.2 * relief(2.0 * (depth < 4)), STONE, 8, 0)
    picture = rgba(mix(picture, plaster, depth < 4), 1.0 * (depth > 0))
    return Material(SHARED + "bare_brick", [picture], casts_shadow=False,
                    light_density=LIGHT_DENSITY)


def _stair_carpet(x: Array, y: Array, worn: Array) -> Array:
    """The ministry kind: crimson between green stripes, trodden through to the backing."""
    aside = abs(x - 96)
    picture = mix(flat(192, 192, "9c2028"), "286040", aside > 44)
    lozenges = abs(aside - 52) + abs(y % 16 - 8) * 0.6
    picture = mix(picture, "d8b060", (abs(aside - 44) < 1) | (abs(aside - 60) < 1) | (lozenges < 3))
    picture = mix(picture, "681820", (abs(aside - 39) < 1) | (aside > 61))
    return mix(picture, "b08868", np.round(worn.clip(0, 0.6) * 6) / 6)


@cache
def step_stone() -> Material:
    """Three treads over three risers: terrazzo under a strip of carpet."""
    random, size = stream("step_stone"), (192, 192)
    x, y = grid(*size)
    is_riser, down = y >= 96, y % 32
    form = np.where(is_riser, -0.17 + 0.26 * (down < 6) - 0.14 * (abs(down - 8) < 2),
                    0.13 * (down > 28) - 0.16 * step(down, 7, 0))
    value = (0.6 + form + 0.09 * np.round(0.55 * noise(random, *size, 1.2))
             + 0.02 * fbm(random, *size, 14) - 0.2 * (abs(x - 96) < 66))
    is_nosing = np.where(is_riser, down < 5, down > 22)
    worn = step(abs(x - 96), 42, 5) * (np.where(is_nosing, 0.4, 0.1)
                                       + 0.12 * fbm(random, *size, 9, 3))
    light = np.round(10 + 12 * form + 0.3 * noise(random, *size, 1.5)) / 10
    carpet = shaded(_stair_carpet(x, y, worn), light)
    picture = mix(ramp(value, STONE, 24, 0), carpet, abs(x - 96) < 64)
    return Material(SHARED + "step_stone", [picture], light_density=LIGHT_DENSITY)


@cache
def quarry_tiles() -> Material:
    """Small red and buff squares, with cement where some have come away."""
    random, size = stream("quarry_tiles"), (128, 128)
    x, y = grid(*size)
    column, row = (x // 16).astype(int), (y // 16).astype(int)
    chance = random.random((8, 8))[row, column]
    joints = (x % 16 < 1) | (y % 16 < 1)
    value = 0.5 + 0.14 * chance - 0.25 * joints + 0.03 * fbm(random, *size, 20)
    picture = mix(ramp(value, RED_LEAD, 24, 0), ramp(value - 0.08, CREAM, 24, 0),
                  (column + row) % 2)
    cement = ramp(0.36 + 0.04 * noise(random, *size, 2), STONE, 24, 0)
    return Material(SHARED + "quarry_tiles", [mix(picture, cement, chance < 0.05)],
                    tile_size=(1.2, 1.2), light_density=LIGHT_DENSITY)


def _by_hand(mask: Array, name: str, unsteadiness: float) -> Array:
    random = stream(name)
    height, width = mask.shape
    x, y = grid(width, height)
    columns = x + unsteadiness * noise(random, width, height, 6)
    rows = y + 1.4 * unsteadiness * noise(random, width, height, 9)
    warped = mask[rows.astype(int).clip(0, height - 1), columns.astype(int).clip(0, width - 1)]
    return np.asarray((warped > 0.35) & (noise(random, width, height, 1.5) < 2), float)


@cache
def scrawl_paint(key: str) -> Material:
    """One of SCRAWLS, cut out."""
    lines, colour, face, unsteadiness = SCRAWLS[key]
    size = 150 / max(map(len, lines)) * (1.3 if face == "symbols" else 1.55)
    pen = Pen(160, int(size * len(lines) + 12))
    for number, line in enumerate(lines):
        pen.text(80, 6 + size * (number + 0.5), line, size, face)
    return Material(f"scrawl_{key}", [tinted(_by_hand(pen.mask, key, unsteadiness), colour)],
                    light_density=LIGHT_DENSITY)


@cache
def fuse_box_door() -> Material:
    """Grey steel with a meter's window and a warning."""
    random, size = stream("fuse_box"), (64, 88)
    x, _ = grid(*size)
    raised = np.minimum(edge_distance(*size), 3) - 2.0 * (abs(x - 32) < 1)
    value = 0.5 + 0.25 * relief(raised) + 0.15 * scratches(random, *size, 9)
    picture = mix(ramp(value, STONE, 24, 0), "502818", fbm(random, *size, 9) > 1.6)
    for mask, colour in ((Pen(*size).rect(8, 12, 25, 24, 2), "101418"),
                         (Pen(*size).rect(11, 16, 22, 20), "b0b8a0"),
                         (Pen(*size).polygon([(48, 22), (60, 46), (36, 46)]), "d8b020"),
                         (Pen(*size).line([(50, 29), (45, 37), (51, 36), (47, 44)], 1.6), "181010"),
                         (Pen(*size).text(17, 62, "380", 13, "narrow"), "902018")):
        picture = mix(picture, colour, mask.mask)
    return Material("fuse_box", [picture])


@cache
def coffee_tin() -> Material:
    """The label of an instant coffee."""
    picture = ramp(0.5 + 0.2 * scratches(stream("coffee_tin"), 64, 24, 6), RED_LEAD)
    pen = Pen(64, 24).text(32, 12, "КОФЕ", 11, "sans").rect(0, 0, 64, 2).rect(0, 22, 64, 24)
    return Material("coffee_tin", [mix(picture, "e0c070", pen.mask)], gloss=1.5)


@cache
def floor_numeral(number: int) -> Material:
    """A chipped enamel plate."""
    size = (56, 56)
    pen = Pen(*size).ring(28, 28, 24, 2).text(28, 28, str(number), 38, "fat")
    picture = mix(mix(flat(*size, "183880"), "e8e0c8", pen.mask), "181010",
                  fbm(stream(f"floor {number}"), *size, 7) > 1.9)
    return Material(f"floor_numeral_{number}",
                    [rgba(picture, Pen(*size).ellipse(28, 28, 27.5).mask)], gloss=1.5)


@cache
def letter_box_doors() -> Material:
    """Two rows of five, numbered by hand, one of them burnt out."""
    random, size = stream("letter_boxes"), (120, 72)
    x, y = grid(*size)
    is_door = (x % 24 > 1.5) & (y % 36 > 1.5)
    value = 0.55 + 0.25 * relief(2.0 * is_door) - 0.3 * ~is_door
    value += 0.2 * scratches(random, *size, 14)
    value -= 0.5 * step(np.hypot(x - 36, (y - 40) * 0.6), 16, 4)
    holes, numbers = Pen(*size), Pen(*size)
    for door in range(10):
        left, top = door % 5 * 24, door // 5 * 36
        holes.rect(left + 5, top + 5, left + 21, top + 7.5)
        for hole in 7, 13, 19:
            holes.ellipse(left + hole, top + 30, 1.6)
        numbers.text(left + 13, top + 18, str(door + 1), 13, "narrow")
    picture = mix(ramp(value, "080c14 183050 306090 78a0c0", 16, 0), "080808", holes.mask)
    return Material("letter_boxes", [mix(picture, "e0dcc8", numbers.mask)], gloss=1)


@cache
def fanlight() -> Material:
    """A sunrise in coloured glass, from the house's better days."""
    size = (112, 56)
    x, y = grid(*size)
    reach, turn = np.hypot(x - 56, y - 56), np.arctan2(56 - y, x - 56) / np.pi * 9
    picture = mix(flat(*size, "2858c8"), "38a0b8", turn.astype(int) % 2)
    picture = mix(picture, mix(flat(*size, "b82840"), "287858", (turn * 2).astype(int) % 2),
                  reach > 43)
    picture = mix(picture, "e8a838", reach < 18)
    leads = ((abs(reach - 18) < 1.2) | (abs(reach - 43) < 1.2)
             | ((abs(turn - turn.round()) * reach < 2.6) & (reach > 18)))
    return Material("fanlight", [rgba(mix(picture, "080810", leads), 1.0 * (reach < 56))], glow=0.9)


@cache
def spoked_wheel() -> Material:
    """A bicycle's, cut out."""
    size = (112, 112)
    steel = Pen(*size).ring(56, 56, 48, 3).ellipse(56, 56, 5)
    for turn in np.arange(18) * np.pi / 9:
        steel.line([(56 - 4 * np.sin(turn), 56 + 4 * np.cos(turn)),
                    (56 + 48 * np.cos(turn), 56 + 48 * np.sin(turn))], 1.1)
    tyre = Pen(*size).ring(56, 56, 52.5, 6).mask > 0.45
    return Material("spoked_wheel", [rgba(mix(flat(*size, "98a0a8"), "181618", tyre),
                                          1.0 * (tyre | (steel.mask > 0.45)))])


@cache
def zinc() -> Material:
    """Spangled and dull."""
    value = 0.6 + 0.07 * np.round(noise(stream("zinc"), 48, 48, 3))
    return Material("tub_zinc", [ramp(value, ZINC, 12, 0)], tile_size=(0.5, 0.5), gloss=2)


@cache
def pickles(colour: str, height: int) -> Material:
    """A jar's contents in brine, packed in staggered rows: each so many texels tall."""
    x, y = grid(72, 36)
    column = x // 12
    reach = np.hypot((x % 12 - 6) / 6, (y + column % 2 * height / 2) % height * 2 / height - 1)
    picture = mix(shaded(flat(72, 36, colour), 1.25 - 0.7 * reach ** 2), "585828", reach > 1)
    return Material(f"pickles_{colour}", [mix(picture, "90a898", y < 4)], gloss=3)
