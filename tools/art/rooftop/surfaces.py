"""Tar, tin and brick for the deck, and the road, shops and trees of the town."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import edge_distance, scratches
from art.house.textures.stairwell import SHARED
from art.paint.compose import flat, mix, rgba
from art.paint.fields import blur, grid, step
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import ramp
from art.paint.pen import Pen
from art.paint.relief import relief

FOLDER = SHARED
TAR = "0a0a10 1c1c24 343440 585864 8c8c90"
ZINC = "10141c 303844 5c6870 949c9c d0d4c8"
BRICK = "140c10 38201c 68382c 985c40 c09070"
GREEN = "08140c 1c4028 387048 70a068 c0d0a0"
RUST = "583020"


@cache
def roofing() -> Material:
    """Strips of felt, with tarred seams, patches and blisters."""
    random, size = stream("roofing"), (320, 320)
    x, y = grid(*size)
    strip = (x // 64).astype(int)
    along = (y + random.integers(0, 320, 5)[strip]) % 320
    ragged = noise(random, *size, 5)
    seams = (x % 64 < 3.5 + ragged) | (along < 3.5 + ragged)
    patches = Pen(*size).rect(90, 40, 142, 84).rect(210, 200, 250, 270).rect(20, 220, 52, 250).mask
    height = 2 * patches + 1.5 * seams + 2.5 * step(noise(random, *size, 7), 1.7, 2.6)
    value = (0.58 + random.normal(0, 0.04, 5)[strip] + 0.035 * np.round(noise(random, *size, 0.9))
             + 0.04 * fbm(random, *size, 50) - 0.24 * seams - 0.12 * patches
             + 0.2 * relief(blur(height, 0.7, "wrap")))
    return Material(FOLDER + "roofing", [ramp(value, TAR, 20, 0)], tile_size=(4.5, 4.5),
                    is_mirror=True, light_density=9)


@cache
def old_brick() -> Material:
    """Soot above, and salt where the water runs."""
    random, size = stream("old_brick"), (192, 160)
    x, y = grid(*size)
    course = (y // 8).astype(int)
    along = (x + course % 2 * 12) % 192
    is_brick = (y % 8 > 1.2) & (along % 24 > 1.4 + 0.5 * noise(random, *size, 2))
    tones = random.normal(0, 0.08, (20, 8))[course, (along // 24).astype(int)]
    value = 0.52 + tones + 0.05 * noise(random, *size, 7, 60) + 0.16 * relief(is_brick * 2.0)
    picture = mix(ramp(value - 0.14, ZINC, 16, 0), ramp(value, BRICK, 20, 0), is_brick)
    return Material("old_brick", [mix(picture, "908c88", 0.3 * (fbm(random, *size, 12, 50) > 1.4))],
                    tile_size=(2, 1.6), light_density=7)


@cache
def sheet_tin() -> Material:
    """Galvanised sheet with a seam every 0.7 m, beaded with rain and rusting at the joints."""
    random, size = stream("sheet_tin"), (192, 192)
    x, _ = grid(*size)
    beads = step(noise(random, *size, 1.3), 1.9, 2.6)
    value = (0.5 + 0.03 * fbm(random, *size, 14, 40) + 0.06 * scratches(random, *size, 14)
             + 0.3 * relief(3.0 * (x % 96 < 3) + 1.5 * beads) + 0.1 * beads)
    rust = fbm(random, *size, 10) + 1.1 * step(abs((x + 48) % 96 - 48), 14, 0) > 1.7
    return Material("sheet_tin", [mix(ramp(value, ZINC, 28, 0), RUST, 0.75 * rust)],
                    tile_size=(1.4, 1.4), gloss=1.6, light_density=7)


@cache
def green_planks() -> Material:
    """Upright boards whose paint is letting go."""
    random, size = stream("green_planks"), (96, 96)
    x, _ = grid(*size)
    value = 0.5 + grain(random, *size) + random.normal(0, 0.05, 8)[(x // 12).astype(int)]
    value -= 0.3 * (x % 12 < 1)
    picture = mix(ramp(value, GREEN, 20, 0), ramp(value, ZINC, 12, 0),
                  fbm(random, *size, 4, 16) > 1.5)
    return Material("green_planks", [picture], tile_size=(1, 1), light_density=8)


@cache
def steel_door() -> Material:
    """Red lead over welded sheet, with a warning that nobody heeds."""
    random, size = stream("steel_door"), (96, 208)
    x, y = grid(*size)
    inset = edge_distance(*size)
    rivets = (abs(inset - 4) < 1.3) & ((x + y) % 14 < 2.6)
    height = 2.0 * ((inset < 8) | (abs(y - 118) < 4)) + 2.0 * rivets
    value = 0.48 + 0.3 * relief(height) + 0.03 * fbm(random, *size, 8, 40)
    picture = mix(ramp(value, BRICK, 24, 0), "241418", fbm(random, *size, 7) + y / 200 > 2.1)
    picture = mix(picture, "a8a08c", Pen(*size).rect(18, 44, 78, 76, 2).mask)
    words = Pen(*size).text(48, 54, "ВЫХОД", 15, "narrow").text(48, 68, "ВОСПРЕЩЁН", 10, "narrow")
    return Material("steel_door", [mix(picture, "a02018", words.mask)], has_lettering=True)


@cache
def netting() -> Material:
    """Too small a picture to have mipmaps, in which the wires would fade."""
    x, y = grid(3, 3)
    return Material("netting", [rgba(flat(3, 3, "586068"), ((x < 1) | (y < 1)) * 1.0)],
                    tile_size=(0.07, 0.07), light_density=2)


def cloth_folds(along: Array, fall: Array | float) -> Array:
    """How far washing stands out, about -1 to 1, by pegs along and by share of the drop."""
    phase = 2 * np.pi * along
    return np.asarray(fall ** 0.6 * (0.7 * np.sin(2 * phase + 1.6 * fall * np.sin(phase * 0.6))
                                     + 0.4 * np.sin(phase * 0.8 + 2 * fall)))


@cache
def cloth(kind: str, spans: int) -> Material:
    """What hangs on the line: a `sheet`, a sailor's `vest` or a `check` tablecloth."""
    size = (48 * spans, 96)
    x, y = grid(*size)
    if kind == "vest":
        picture = mix(flat(*size, "c8c8c8"), "283868", y % 8 < 4)
    elif kind == "check":
        picture = mix(mix(flat(*size, "d0c8b8"), "b02828", 0.5 * (x % 12 < 6)), "b02828",
                      0.5 * (y % 12 < 6))
    else:
        picture = mix(flat(*size, "e0e0e0"), "5878b0", (abs(y - 82) < 2) | (abs(y - 76) < 1))
        picture = mix(picture, "c0a890", (abs(x - 100) < 9) & (abs(y - 44) < 7))  # A patch.
    swags = np.sin((y - 16 * abs(np.sin(np.pi * x / 48))) * 0.7) * step(y, 34, 4)
    shade = 0.24 + 0.26 * cloth_folds(x / 48 + 0.06, y / 96) + 0.08 * swags + 0.15 * (y > 93)
    picture = mix(picture, "202438", np.round(shade.clip(0, 1) * 16) / 16)
    return Material(f"cloth_{kind}", [picture], glow=0.05, light_density=10)


@cache
def far_paint(colour: str, glow: float, light_density: float = 0.2) -> Material:
    """One colour, for what is too far away to show more."""
    return Material(f"far_{colour}_{glow * 10:.0f}", [flat(2, 2, colour)], glow=glow,
                    casts_shadow=False, light_density=light_density)


@cache
def beacon(phase: int) -> Material:
    """A red lamp that warns aeroplanes, dark for one beat in three."""
    frames = [flat(2, 2, "401018" if frame == phase else "ff2818") for frame in range(3)]
    return Material(f"beacon_{phase}", frames, frame_ms=700, glow=8, casts_shadow=False,
                    light_density=0.05)


@cache
def road(light_density: float) -> Material:
    """The street from wall to wall, north at the top: pavement, lanes, tram tracks and lawn."""
    random, size = stream("road"), (96, 336)
    x, y = grid(*size)
    metres = 28 - y / 12
    is_road = (metres > 9) & (metres < 23)
    value = 0.45 + 0.04 * np.round(fbm(random, *size, 16, 6))
    value += np.where(is_road, 0, 0.16 - 0.1 * ((x % 12 < 1) | (y % 12 < 1)))
    value += 0.4 * (np.minimum(abs(metres - 9), abs(metres - 23)) < 0.13)
    value += (abs(metres - 16) < 2.6) * (0.08 - 0.1 * ((x + y // 3 * 2) % 4 < 1))
    rails = abs(abs(abs(metres - 16) - 1.45) - 0.72) < 0.06
    dashes = (abs(abs(metres - 16) - 3.1) < 0.08) & (x % 48 < 24)
    picture = mix(ramp(value, TAR, 20, 0), "a8a8b0", rails | dashes)
    picture = mix(picture, ramp(value - 0.3, GREEN, 20, 0), (metres > 3) & (metres < 7))
    return Material(f"road_{light_density * 10:.0f}", [picture], tile_size=(8, 28), glow=0.1,
                    light_density=light_density)


@cache
def shop_window() -> Material:
    """Five panes with shelves of goods behind them."""
    random, size = stream("shop_window"), (110, 26)
    x, y = grid(*size)
    goods = random.uniform(0.25, 1, (4, 55, 3))[(y // 7).astype(int), (x // 2).astype(int)]
    picture = mix(flat(*size, "f0c888"), goods * (0.8, 0.6, 0.45), y % 7 > 3)
    frame = (x % 22 < 1.5) | (edge_distance(*size) < 1.5) | (y > 21)
    return Material("shop_window", [mix(picture, "201820", frame)], glow=1.3, light_density=0.2)


@cache
def neon_word(word: str, colour: str) -> Material:
    """A shop's name, cut out."""
    mask = Pen(128, 24).text(64, 12, word, 23, "sans", gap=1).mask
    return Material(f"neon_word_{colour}", [rgba(flat(128, 24, colour), mask > 0.35)], glow=5,
                    light_density=0.2)


@cache
def bare_tree() -> Material:
    """A lime in November."""
    random, pen = stream("bare_tree"), Pen(96, 128)

    def branch(start: complex, angle: float, length: float, width: float) -> None:
        end = start + length * np.exp(1j * angle)
        pen.line([(start.real, start.imag), (end.real, end.imag)], max(width, 0.8))
        for turn in (-0.5, 0.05, 0.5) if length > 7 else ():
            branch(end, angle + turn + random.normal(0, 0.15), length * random.uniform(0.55, 0.72),
                   width * 0.58)

    branch(48 + 128j, -np.pi / 2, 44, 5)
    return Material("bare_tree", [rgba(flat(96, 128, "504030"), pen.mask > 0.4)], light_density=0.6)
