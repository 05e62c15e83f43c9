"""The worn walls and roofs of the town and its church. Their shadows are painted in."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.paint.compose import flat, mix
from art.paint.fields import blur, grid, step
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import GAMMA, linear, ramp
from art.paint.pen import Pen

BAY, STOREY = 2.4, 3.0  # Metres.
FRONT_GLOW = 2.4  # A front's windows shine, so its wall is painted that much darker.
# The colour of the wall by night, a window's half width in texels, and the share that are lit.
FRONTS = {"ochre": ("584430", 6, 0.36), "brick": ("50282c", 6, 0.3), "panel": ("343c54", 9, 0.42)}
FRONT_SIZE = (12 * 26, 6 * 32)
ROOM_LIGHTS = ("ffb050", "ffc878", "ff9840", "ffe0a0", "ffb050", "70b0ff", "f06848", "c0e090")
CHURCH_HEIGHT = 17
DOMES = {"gold": "281408 704010 c88820 ffd060 fff8d0", "blue": "080c28 142868 2850b0 5890e0 c0e0ff"}


def _courses(random: Random, width: int, height: int) -> Array:
    """The tones of bricks, 4 texels by 2, about 1."""
    x, y = grid(width, height)
    course = (y // 2).astype(int)
    along = ((x + course % 2 * 2) % width).astype(int)
    tones = random.choice([0.7, 1, 1, 1.35], (height // 2, width // 4))[course, along // 4]
    return np.asarray(tones * np.where(y % 2 < 1, 1.15, 0.7))


def _lit_rooms(name: str, share: float, x: Array, y: Array) -> tuple[Array, Array]:
    """The light in each texel's room, and whether it is on."""
    random = stream(name + " rooms")
    room = (y // 32).astype(int), (x // 26).astype(int)
    colours = np.array([linear(each) for each in ROOM_LIGHTS])[random.integers(0, 8, (6, 12))]
    power = random.uniform(0.15, 0.85, (6, 12))[room]
    is_curtain = abs(x % 26 - 13) > random.uniform(1, 9, (6, 12))[room] + (y % 32 - 8) * 0.15
    light = colours[room] * (power * np.where(is_curtain, 0.35, 1.25 - y % 32 / 40))[..., None]
    return light, (random.random((6, 12)) < share)[room]


def _old_wall(name: str, is_window_lit: Array) -> Array:
    """Brick, or plaster that is falling off it, with stucco, drainpipes and a few balconies."""
    random = stream(name)
    x, y = grid(*FRONT_SIZE)
    aside, down = abs(x % 26 - 13), y % 32
    wall = linear(FRONTS["brick"][0]) * _courses(random, *FRONT_SIZE)[..., None]
    if name == "ochre":
        decay = fbm(random, *FRONT_SIZE, 9, 7)
        plaster = linear(FRONTS[name][0]) * np.where(decay > 0.7, 1.5, 1)[..., None]
        wall = mix(wall, plaster, decay < 0.85)
    pediment = (down > 3 + aside * 0.3) & (down < 7) & (aside < 9)
    sill = (abs(down - 25) < 1) & (aside < 9)
    stucco = pediment | sill | (down < 2) | (aside < 7) & (down > 7) & (down < 24)
    wall = mix(wall, linear("706460"), stucco)
    shadow = np.roll(stucco, 2, axis=0) & ~stucco | (abs(down - 7.5) < 0.6) & (aside < 8)
    runs = noise(random, *FRONT_SIZE, 1.2, 14) + 0.9 * ((down > 26) & (aside < 9)) > 0.9
    tone = (1 - 0.7 * shadow) * (1 - 0.42 * runs)
    tone *= 1 + 0.2 * np.round(noise(random, *FRONT_SIZE, 16, 24)).clip(-2, 2)
    spill = np.logical_and(is_window_lit, np.hypot(aside, (down - 18) * 0.9) < 11)
    wall = wall * tone[..., None] * np.where(spill[..., None], (1.7, 1.35, 1), 1)
    for column, colour in enumerate(("788090", "404858", "100c14")):
        wall = mix(wall, linear(colour), ((x + 1) % 104).astype(int) == column)
    return wall


def _balconies(name: str) -> Array:
    """Iron railings before one window in six."""
    x, y = grid(*FRONT_SIZE)
    down = y % 32
    has_one = (stream(name + " balconies").random((6, 12)) < 0.17)[(y // 32).astype(int),
                                                                   (x // 26).astype(int)]
    iron = (x % 2 < 1) | (down < 20) | (down > 27)
    return np.asarray(has_one & (abs(x % 26 - 12.5) < 10.6) & (down > 19) & (down < 30) & iron)


@cache
def front(name: str) -> Material:
    """Twelve bays by six storeys of one of FRONTS."""
    colour, half_width, share = FRONTS[name]
    x, y = grid(*FRONT_SIZE)
    aside, down = abs(x % 26 - 13), y % 32
    is_glass = (aside < half_width) & (down > 8) & (down < 24)
    is_sash = (abs(x % 26 - 13.5) < 0.6) | ((abs(down - 13.5) < 0.6) & (x % 26 > 13))
    rooms, is_lit = _lit_rooms(name, share, x, y)
    if name == "panel":
        tone = 1 - 0.4 * ((aside > 12) | (down < 1))
        tone *= 1 + 0.12 * np.round(fbm(stream(name), *FRONT_SIZE, 10, 34))
        wall = linear(colour) * tone[..., None]
    else:
        wall = _old_wall(name, is_lit)
    sky = mix(flat(*FRONT_SIZE, linear("0c101c")), linear("28344c"), down + x % 26 * 0.6 < 21)
    glass = mix(sky / FRONT_GLOW, rooms, is_lit)
    light = mix(wall / FRONT_GLOW, glass, is_glass * (1 - 0.8 * is_sash))
    if name != "panel":
        light = mix(light, linear("0c0c10"), _balconies(name))
    return Material(f"front_{name}", [light ** (1 / GAMMA)], tile_size=(12 * BAY, 6 * STOREY),
                    glow=FRONT_GLOW, light_density=0.55)


@cache
def far_roof(colour: str, sheen: float) -> Material:
    """Odd sheets between standing seams, rusting, and wet enough to hold some of the sky."""
    random, size = stream("far_roof " + colour), (96, 48)
    x, y = grid(*size)
    strip = (x // 8).astype(int)
    along = (y + random.integers(0, 16, 12)[strip]) % 48
    tone = random.choice([0.78, 0.92, 1, 1.16], (3, 12))[(along // 16).astype(int), strip]
    tone *= 1 + 0.5 * (x % 8 < 1) - 0.4 * (x % 8 > 7) - 0.25 * (along % 16 < 1)
    picture = mix(flat(*size, colour), "6c4030", 0.8 * (fbm(random, *size, 5, 9) > 1))
    picture = mix(picture * tone[..., None], "98a8c8", 0.4 * (noise(random, *size, 1, 7) > 1.6))
    return Material(f"far_roof_{colour}_{sheen * 10:.0f}", [picture], tile_size=(9, 6), glow=sheen,
                    light_density=0.2)


@cache
def far_brick() -> Material:
    """Of chimneys and the viaduct."""
    tone = _courses(stream("far_brick"), 16, 16)
    return Material("far_brick", [flat(16, 16, "684040") * tone[..., None]], tile_size=(1.6, 1.6),
                    glow=0.4, casts_shadow=False, light_density=0.2)


@cache
def church_bay() -> Material:
    """One bay from the cornice down: dentils, a keel arch, a blind arcade and tired whitewash."""
    random, size = stream("church_bay"), (80, 8 * CHURCH_HEIGHT)
    x, y = grid(*size)
    aside = abs(x % 40 - 20)
    arch = np.hypot(aside, np.minimum(y - 20, 0) * 0.9) + 0.25 * np.minimum(aside, 4) * (y < 20)
    niches = (np.hypot(x % 8 - 4, np.minimum(y - 48, 0)) < 2.6) & (y < 56)
    mouldings = ((abs(arch - 12) < 1.5) & (y < 38) | (y < 2) | (y < 5) & (x % 4 < 2)
                 | (abs(y - 40) < 1.5) | (abs(y - 59) < 1))
    shadow = np.roll(mouldings, (2, 1), (0, 1)) & ~mouldings
    tone = 0.82 + 0.18 * mouldings - 0.36 * shadow - 0.36 * niches - 0.1 * (y % 6 < 1) * (y > 60)
    tone -= 0.13 * (noise(random, *size, 1.2, 16) > 0.7) + 0.22 * (aside > 15) * (aside < 17)
    is_bare = (fbm(random, *size, 6, 5) + step(y, 30, 110) > 1.45) & ~mouldings
    picture = mix(flat(*size, "e0d8cc"), flat(*size, "986050") * _courses(random, *size)[..., None],
                  is_bare)
    return Material("church_bay", [(picture * tone[..., None]).clip(0, 1)],
                    tile_size=(8.7, CHURCH_HEIGHT), glow=0.08, casts_shadow=False,
                    light_density=0.7)


@cache
def church_window() -> Material:
    """Candlelight behind a grille."""
    x, y = grid(11, 24)
    picture = ramp(0.2 + y / 32, "803010 f08830 ffe0a0", 8, 0)
    return Material("church_window", [mix(picture, "301810", (x % 4 > 3) | (y % 6 < 1))], glow=1.3,
                    casts_shadow=False, light_density=0.2)


@cache
def dome_scales(metal: str) -> Material:
    """One of DOMES, unrolled: lozenges that mirror the floodlights."""
    x, y = grid(96, 40)
    seams = ((x + y) % 8 < 1) | ((x - y) % 8 < 1)
    glints = blur(Pen(96, 40).ellipse(41, 23, 4, 11).ellipse(62, 28, 2, 8, 0.6).mask, 2)
    value = 0.36 + 0.16 * np.cos((x - 44) * np.pi / 24) + 0.55 * glints - 0.14 * seams
    return Material(f"dome_{metal}", [ramp(value, DOMES[metal], 16, 0)], glow=0.5,
                    casts_shadow=False, light_density=1.5)
