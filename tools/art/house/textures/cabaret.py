"""The cabaret's cloths, gilt, lamps and painted scenery."""
from dataclasses import replace
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import PURPLE, edge_distance, scratches, shaded
from art.paint.compose import flat, mix, rgba, stamp
from art.paint.fields import blur, grid, mirror, step
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import CREAM, GOLD, RED, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

PLUM = "14060e 38102c 601c44 a05860 d8a870"
FLAME = "140408 401018 783018 a86020 d8a040"
MIDNIGHT = "04040e 0c0c30 201860 4838a0 a090e8"
TINSELS = {"gold": GOLD, "night": MIDNIGHT + " ffffff"}
PLAYBILLS = {"galop": ("КАНКАН", "балет «Жар-птица»", RED),
             "tango": ("ТАНГО", "только у нас", MIDNIGHT + " ffffff"),
             "pager": ("ХИТ-98", "живой звук", PURPLE)}


@cache
def plum_paper() -> Material:
    """Gilt fans in rows, as on a cinema of the thirties."""
    x, y = grid(128, 128)
    across, down = (x + 16 * (y // 32 % 2)) % 32 - 16, 32 - y % 32
    reach = np.hypot(across, down - 6)
    fan = (reach < 15) & (down > 6) & (np.cos(np.arctan2(across, down - 6) * 12) > 0.3)
    value = (0.42 + 0.2 * fan + 0.24 * ((abs(reach - 16) < 0.7) & (down > 6)) - 0.06 * (x % 64 < 1)
             + 0.03 * fbm(stream("plum_paper"), 128, 128, 30, 60))
    return Material("plum_paper", [ramp(value, PLUM, 24)], tile_size=(1.2, 1.2))


@cache
def night_ceiling() -> Material:
    """Dark blue, with foil stars stuck on."""
    random = stream("night_ceiling")
    pen = Pen(192, 192)
    for x, y, size in random.uniform((6, 6, 5), (186, 186, 11), (16, 3)):
        pen.text(x, y, "★", size, "symbols")
    sky = ramp(0.42 + 0.03 * fbm(random, 192, 192, 50), MIDNIGHT)
    return Material("night_ceiling", [mix(sky, "f0d080", pen.mask)], tile_size=(3, 3), glow=0.25)


@cache
def tabs() -> Material:
    """Crimson velvet 3.2 m tall, faded along its folds, with a braid and a bullion fringe."""
    random = stream("tabs")
    x, y = grid(64, 320)
    value = (0.38 + 0.1 * np.cos(x * np.pi / 16) + 0.02 * noise(random, 64, 320, 2, 40)
             + 0.02 * fbm(random, 64, 320, 20))
    braid = (abs(abs(y - 292) - 10) < 1.5) | (abs(y - 291 - 4 * np.sin(x * np.pi / 8)) < 1)
    gold = ramp(0.55 + 0.12 * np.cos(x * np.pi / 16) - 0.25 * ((y > 303) & (x % 2 < 1)), GOLD)
    return Material("tabs", [mix(ramp(value, RED, 28), gold, braid | (y > 303))],
                    tile_size=(0.75, 3.2), glow=0.1, light_density=8)


@cache
def swag() -> Material:
    """One festoon of a pelmet."""
    x, y = grid(96, 64)
    depth = y / (26 + 30 * np.sin(x * np.pi / 96))
    cloth = ramp(0.34 + 0.12 * np.sin(depth * 19) + 0.08 * depth, RED, 28)
    fringe = ramp(0.62 - 0.3 * (x % 2 < 1) * (depth > 1.03), GOLD)
    return Material("swag", [rgba(mix(cloth, fringe, depth > 0.97), depth < 1.14)], glow=0.22,
                    casts_shadow=False)


@cache
def tinsel(colour: str) -> Material:
    """Strips of foil that turn in the draught."""
    random = stream("tinsel")
    tone, phase = noise(random, 48, 96, 0.7, 30), noise(random, 48, 96, 0.7, 9)
    glints = [step(np.sin(phase * 2 + turn * np.pi / 3) + 0.3 * tone, 1.05, 1.5)
              for turn in range(6)]
    frames = [ramp(0.27 + 0.08 * tone + 0.5 * glint, TINSELS[colour], 12, 0) for glint in glints]
    return Material(f"tinsel_{colour}", frames, frame_ms=220, tile_size=(0.75, 1.7), glow=0.45,
                    light_density=4)


@cache
def gilt_scrolls() -> Material:
    """Plaster 0.3 m wide, with the gilding knocked off here and there."""
    pen = Pen(96, 40).scroll(50, 30, -0.3, 70, -1, 2.2, 3).ellipse(48, 20, 4).ellipse(96, 20, 3)
    carving = mirror(pen.rect(0, 1, 96, 4).rect(0, 36, 96, 39).mask)
    picture = ramp(0.34 + 0.3 * carving + 0.34 * relief(blur(carving, 0.6) * 3), GOLD)
    chipped = fbm(stream("gilt_scrolls"), 96, 40, 9) > 2
    return Material("gilt_scrolls", [mix(picture, "b8a890", chipped)], tile_size=(0.72, 0.3),
                    gloss=1, glow=0.08)


@cache
def stage_boards() -> Material:
    """Scuffed by heels, with crosses of tape for marks."""
    random = stream("stage_boards")
    x, y = grid(128, 128)
    value = (0.5 + random.normal(0, 0.04, 16)[(x // 8).astype(int)] + grain(random, 128, 128)
             - 0.2 * (x % 8 < 1) + 0.2 * scratches(random, 128, 128, 60))
    tape = Pen(128, 128).line([(60, 64), (68, 64)], 1.6).line([(64, 60), (64, 68)], 1.6).mask
    return Material("stage_boards", [mix(ramp(value, WOOD), "c8c0a8", tape)], tile_size=(1.8, 1.8),
                    gloss=0.6, light_density=8)


@cache
def stage_skirt() -> Material:
    """Pleats under a band of mirror mosaic, some of which has dropped off."""
    x, y = grid(128, 64)
    tiles = stream("stage_skirt").uniform(0.1, 1, (16, 32)).repeat(4, 0).repeat(4, 1)
    mosaic = ramp(tiles * (tiles > 0.2) * (1 - 0.4 * ((x % 4 < 1) | (y % 4 < 1))), GOLD)
    pleats = ramp(0.3 + 0.1 * np.sin(x * np.pi / 4) - 0.1 * y / 64, RED)
    return Material("stage_skirt", [mix(pleats, mosaic, y < 12)], tile_size=(1.2, 0.6), glow=0.2)


def _firebird() -> Array:
    """Her tail is a fan of eyed plumes, 256 by 128."""
    pen = Pen(256, 128)
    for angle in np.radians(np.linspace(-172, -8, 13)):
        x, y = np.cos(angle), np.sin(angle)
        pen.leaf(128 + 34 * x, 124 + 34 * y, angle, 74, 7)
        pen.ellipse(128 + 113 * x, 124 + 113 * y, 4.5)
    return pen.ring(128, 124, 30, 3).mask


@cache
def sunburst() -> Material:
    """The firebird's tail, cut from plywood, with bulbs that light in waves."""
    x, y = grid(256, 128)
    shape, reach = _firebird(), np.hypot(x - 128, y - 124)
    bulbs = Pen(256, 128)
    for angle in np.radians(np.linspace(-172, -8, 13)):
        for distance in range(47, 114, 11):
            bulbs.ellipse(128 + distance * np.cos(angle), 124 + distance * np.sin(angle), 1.6)
    board = ramp(0.2 + 0.3 * step(reach, 120, 30) + 0.3 * relief(blur(shape, 1.2) * 4), FLAME)
    waves = [np.where((reach + 2) // 11 % 3 == dark, 0.25, 1) for dark in range(3)]
    frames = [rgba(mix(board, "ffe8b8", bulbs.mask * wave), shape > 0.5) for wave in waves]
    return Material("sunburst", frames, frame_ms=400, glow=2.2, casts_shadow=False, light_density=2)


@cache
def cartouche() -> Material:
    """The troupe's name, over the arch."""
    letters = Pen(256, 56).text(128, 27, "Жар-птица", 40, "italic").mask
    outline = Pen(256, 56).rect(0, 0, 256, 56, 26).mask
    rim = Pen(256, 56).frame(2, 2, 254, 54, 24, 3).mask
    picture = mix(mix(flat(256, 56, "200818"), "ff5838", 0.5 * blur(letters, 3)), "ffc070", letters)
    return Material("cartouche", [rgba(mix(picture, "806020", rim), outline > 0.5)], glow=3,
                    has_lettering=True)


@cache
def table_linen() -> Material:
    """Once white, with the ghost of a glass of red."""
    random = stream("table_linen")
    x, y = grid(96, 96)
    cloth = ramp(0.52 - 0.05 * ((abs(x - 48) < 0.6) | (abs(y - 48) < 0.6))
                 + 0.012 * fbm(random, 96, 96, 20), CREAM, 32)
    stain = step(np.hypot(x - 66, y - 34) + 2 * noise(random, 96, 96, 5), 7, 5)
    return Material("table_linen", [mix(cloth, "905058", 0.4 * stain)], light_density=24)


@cache
def rose_shade() -> Material:
    """Pleated silk with a beaded fringe."""
    x, y = grid(96, 32)
    value = (0.5 + 0.07 * np.cos(x * np.pi / 3) + 0.2 * np.sin(y / 26 * np.pi)
             - 0.3 * (abs(y - 25) < 1))
    return Material("rose_shade", [rgba(ramp(value, RED), (y < 26) | (x % 3 < 1.5))], glow=1.5,
                    casts_shadow=False)


def _kicking_dancer() -> Array:
    """A silhouette for a playbill 96 by 136."""
    pen = Pen(96, 136).ellipse(42, 50, 4.5).blob([(38, 55), (46, 55), (47, 72), (40, 72)])
    pen.blob([(40, 69), (48, 68), (62, 66), (56, 86), (32, 88)])
    pen.line([(52, 74), (66, 58), (78, 41)], 3.6)
    pen.line([(44, 84), (45, 98), (44, 112), (48, 113)], 3.6)
    pen.line([(40, 57), (28, 58), (18, 50)], 2.2).line([(45, 57), (55, 51), (59, 41)], 2.2)
    for angle in -2.4, -2, -1.6, -1.2:
        pen.leaf(42, 46, angle, 17, 2.4)
    return pen.mask


@cache
def playbill(key: str) -> Material:
    """One of the three numbers."""
    title, line, stops = PLAYBILLS[key]
    x, y = grid(96, 136)
    rays = np.cos(np.arctan2(y - 74, x - 48) * 14) > 0
    picture = ramp(0.56 - np.hypot(x - 48, y - 74) / 260 + 0.08 * rays, stops)
    picture = mix(picture, "180810", _kicking_dancer())
    words = Pen(96, 136).text(48, 16, title, 19).text(48, 124, line, 11, "narrow").mask
    picture = mix(stamp(picture, words, "f8e0a0"), "c8b890", edge_distance(96, 136) < 2)
    return Material(f"playbill_{key}", [picture], glow=0.15, has_lettering=True)


@cache
def speaker_cloth() -> Material:
    """Two cones and a port behind a torn grille."""
    x, y = grid(40, 72)
    cones = sum(step(abs(np.hypot(x - 20, y - middle) - radius), 1.6, 0.4)
                for middle, radius in ((50, 15), (50, 5), (20, 9), (20, 3)))
    return Material("speaker_cloth", [mix(flat(40, 72, "201c20"), "787478",
                                          np.maximum(cones, edge_distance(40, 72) < 1.5))])


@cache
def shut_tabs() -> Material:
    """The same velvet as a cut-out, so that the baker lights and keeps the stage behind it."""
    picture = tabs().frames[0]
    return replace(tabs(), name="shut_tabs", frames=[rgba(picture, np.ones(picture.shape[:2]))],
                   casts_shadow=False)


@cache
def petals(colour: str) -> Material:
    """Ruffled, for flowers and feathers alike."""
    ruffles = 0.8 + 0.2 * np.sign(noise(stream("petals"), 16, 16, 0.8, 1.6))
    return Material(f"petals_{colour}", [shaded(flat(16, 16, colour), ruffles)],
                    tile_size=(0.12, 0.12), glow=0.15)
