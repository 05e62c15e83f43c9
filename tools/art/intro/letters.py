"""EBLAN in chiselled chrome and GAMES in gold, a letter to a frame."""
import numpy as np

from art.paint.compose import blit, mix, rgba, tinted
from art.paint.fields import Array, blur, grid, grow, inside, resize, shift, size_of
from art.paint.noise import noise, stream
from art.paint.palette import GOLD, ramp, rgb
from art.paint.pen import Pen
from art.paint.relief import gilt, relief

# The scene sets the chrome letters PITCH apart. Each is drawn 100 units tall about x = 0.
WIDTH, HEIGHT, PITCH = 232, 160, 138
FINE = 2  # Letters are painted at twice their size.
UNIT = 1.14 * FINE
LEFT, TOP = WIDTH * FINE / UNIT / 2, HEIGHT * FINE / UNIT / 2 - 54
SLANT = 0.22
BEVEL, RIM, DEPTH = 7.5 * FINE, 3 * FINE, 11 * FINE

# What polished chrome reflects, from the zenith to the ground under it.
SCENERY = {0: "16246c", 0.16: "2c5cc0", 0.34: "8cc4f4", 0.495: "ffffff", 0.51: "1c0c14",
           0.6: "5c2418", 0.76: "d07c2c", 0.9: "ffdc8c", 1: "fff8e0"}
SIDES = "04040c 141834 303c6c 6878a8 c0d0f0"


def _pen() -> Pen:
    return Pen(WIDTH * FINE, HEIGHT * FINE, UNIT, 2)


def _shape(pen: Pen, *points: tuple[float, float], value: float = 1) -> Pen:
    return pen.polygon(np.array(points) + (LEFT, TOP), value)


def _box(pen: Pen, corners: tuple[float, float, float, float], radius: float,
         value: float = 1) -> Pen:
    left, top, right, bottom = corners
    return pen.rect(LEFT + left, TOP + top, LEFT + right, TOP + bottom, radius, value)


def _upright_letters() -> list[Pen]:
    e = _shape(_pen(), (-88, 0), (54, 0), (54, 25), (-20, 25), (-20, 38), (42, 38), (42, 62),
               (-20, 62), (-20, 75), (54, 75), (54, 100), (-52, 100), (-52, 25), (-62, 25))
    b = _box(_box(_box(_pen(), (-54, 0, 52, 54), 26), (-54, 44, 57, 100), 27), (-54, 0, 0, 100), 0)
    _box(_box(b, (-23, 24, 22, 39), 7, 0), (-23, 61, 26, 76), 7, 0)
    el = _shape(_pen(), (-51, 0), (-18, 0), (-18, 73), (47, 73), (37, 100), (-51, 100))
    a = _shape(_pen(), (-30, 0), (14, 0), (57, 100), (21, 100), (15, 86), (-31, 86), (-37, 100),
               (-73, 100))
    _shape(a, (-8, 28), (7, 63), (-23, 63), value=0)
    n = _shape(_pen(), (-55, 0), (-22, 0), (23, 52), (23, 0), (54, 0), (54, 75), (62, 75),
               (88, 100), (21, 100), (-24, 48), (-24, 100), (-55, 100))
    return [e, b, el, a, n]


def _slanted(mask: Array) -> Array:
    middle = len(mask) / 2
    return np.array([np.roll(row, round((middle - y) * SLANT)) for y, row in enumerate(mask)])


def _slopes(mask: Array) -> tuple[Array, Array]:
    down, across = np.gradient(blur(np.minimum(inside(mask), BEVEL), 2))
    return across, down


def _chrome(mask: Array, place: int) -> Array:
    x, y = grid(*size_of(mask))
    along = x + place * PITCH * FINE
    hills = 0.014 * np.sin(along / 47) + 0.008 * np.sin(along / 19 + 1)
    across, down = _slopes(mask)
    height = (y / UNIT - TOP) / 100
    seen = np.clip(height - 0.04 + hills, 0, 1)
    colours = np.array([rgb(colour) for colour in SCENERY.values()])
    face = np.dstack([np.interp(seen, list(SCENERY), channel) for channel in colours.T])
    brushing = 0.012 * noise(stream(f"chrome {place}"), *size_of(mask), 40, 1)
    light = 0.55 + 0.42 * down + 0.3 * across + 0.16 * np.sin(height * 9 + along / 60)
    bevel = ramp(light, "0c1028 283868 7088b8 d4e4fc ffffff", 40, 0)
    bevel = mix(bevel, "f0a040", np.clip(-down, 0, 1) * 0.3)
    return mix(face + brushing[..., None], bevel, np.clip(np.hypot(across, down) * 2.2 - 0.5, 0, 1))


def _solid(mask: Array, place: int) -> Array:
    """The chrome face in a gold rim, on a block that recedes towards the middle of the word."""
    rim = grow(mask, RIM)
    sprite = np.zeros((*mask.shape, 4))
    walls = 0.4 + 0.3 * relief(blur(rim, 2) * 6, 0)
    for depth in range(DEPTH, 0, -1):
        layer = rgba(ramp(walls + 0.25 - 0.45 * depth / DEPTH, SIDES, 40, 0), rim)
        blit(sprite, layer, round(depth * (2 - place) * 0.3), depth)
    blit(sprite, tinted(grow(rim, 1.5), "05040a"), 0, 0)
    blit(sprite, rgba(ramp(0.62 + 0.4 * relief(blur(rim, 1.5) * 5, 0), GOLD, 30, 0), rim), 0, 0)
    blit(sprite, tinted(grow(mask, 1), "140c10"), 0, 0)
    blit(sprite, rgba(_chrome(mask, place), mask), 0, 0)
    return resize(sprite, WIDTH, HEIGHT)


def _sheen(mask: Array) -> Array:
    """Alpha is how much a texel gleams; grey is when, from early to late, the light finds it."""
    across, down = _slopes(mask)
    x, y = grid(*size_of(mask))
    moment = (x + (y - len(mask) / 2) * 0.55) / FINE - 30 * across - 14 * down + 12
    grey = np.clip(resize(moment, WIDTH, HEIGHT) / 255, 0, 1)
    return np.dstack([grey, grey, grey, resize(grow(mask, RIM), WIDTH, HEIGHT)])


def chrome_letters() -> tuple[list[Array], list[Array]]:
    """The five letters, and the map of each for the sweep of light."""
    masks = [_slanted(pen.mask) for pen in _upright_letters()]
    return ([_solid(mask, place) for place, mask in enumerate(masks)],
            [_sheen(mask) for mask in masks])


def gold_letters() -> list[Array]:
    """GAMES."""
    sprites = []
    for letter in "GAMES":
        mask = Pen(152, 120).text(76, 56, letter, 104, "fat").mask
        sprite = tinted(np.maximum(grow(mask, 3), shift(grow(mask, 3), 0, 6)), "1e0f08")
        for depth in range(5, 0, -1):
            blit(sprite, tinted(mask, "6c4012"), 0, depth)
        blit(sprite, rgba(gilt(mask, bevel=4), mask), 0, 0)
        sprites.append(resize(sprite, 76, 60))
    return sprites
