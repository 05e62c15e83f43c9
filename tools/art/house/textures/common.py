"""The materials that most furniture is made of, and ways to make more."""
from collections.abc import Callable
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.fonts import font
from art.paint.noise import Random, fbm, grain, noise, stream
from art.paint.palette import RED, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

PURPLE = "140820 381050 702088 b848b0 f098d8 fff0ff"
TEAL = "061416 0c3038 14585c 2c9088 78d0b8 e0fff0"
AMBER = "281008 804010 e09030 ffe0a0"
OLIVE = "080e08 18281a 2c4428 507038 90a858 e0e8a8"

Translate = Callable[[str, str], str]  # Picks one of a Russian and an English text.


def bilingual(name: str, paint: Callable[[Translate], Array], *, glow: float = 0,
              light_density: int = 16) -> Material:
    """A lettered material, painted once for each language."""
    return Material(name, [paint(lambda russian, _: russian)], [paint(lambda _, english: english)],
                    glow=glow, has_lettering=True, light_density=light_density)


def fitting_size(text: str, face: str, size: float, room: float) -> float:
    """The size, at most the one given, at which a line is no wider than the room."""
    measuring_size = 100
    return min(size, room * measuring_size / font(face, measuring_size).getlength(text))


def edge_distance(width: int, height: int) -> Array:
    """Each texel's distance to the nearest edge of the picture."""
    x, y = grid(width, height)
    return np.asarray(np.minimum(np.minimum(x, width - x), np.minimum(y, height - y)))


def shaded(picture: Array, light: Array) -> Array:
    """Multiplies a picture by a field."""
    return np.asarray(np.clip(picture * light[..., None], 0, 1))


def scratches(random: Random, width: int, height: int, count: int) -> Array:
    """A mask of short stray marks."""
    pen = Pen(width, height)
    for _ in range(count):
        start = random.uniform((0, 0), (width, height))
        pen.line([start, start + random.normal(0, (7, 3))], 0.6, random.uniform(0.4, 1))
    return pen.mask


def with_burns_and_rings(picture: Array, random: Random, count: int, ring: float) -> Array:
    """Adds what cigarettes and wet glasses leave on a table. `ring` is a glass's radius."""
    height, width = picture.shape[:2]
    x, y = grid(width, height)
    ragged = noise(random, width, height, 4)
    for burn, glass in random.uniform(0.1, 0.9, (count, 2, 2)) * (width, height):
        reach = np.hypot((x - burn[0]) * 0.6, y - burn[1]) / ring + 0.04 * ragged
        picture = mix(mix(picture, "503414", 0.5 * step(reach, 0.45, 0.1)), "140c08", reach < 0.14)
        rim = abs(np.hypot(x - glass[0], y - glass[1]) - ring)
        picture = shaded(picture, 1 - 0.22 * step(rim, 1.6, 0.4) * step(ragged, -1, 0.3))
    return picture


@cache
def plain(colour: str, gloss: float = 0) -> Material:
    """Paint or plastic."""
    return Material(f"plain_{colour}_{gloss * 10:.0f}", [flat(2, 2, colour)], gloss=gloss)


@cache
def glowing(colour: str, glow: float) -> Material:
    """A bulb or a lit button."""
    return Material(f"lit_{colour}_{glow * 10:.0f}", [flat(2, 2, colour)], glow=glow,
                    casts_shadow=False)


def black() -> Material:
    """Black lacquer."""
    return plain("18141a", 1)


@cache
def brass() -> Material:
    """Polished brass."""
    return Material("brass", [flat(2, 2, "b08840")], gloss=2.2, is_metal=True)


@cache
def chrome() -> Material:
    """Chromium plate; it also passes for clear glass."""
    return Material("chrome", [flat(2, 2, "b8bcc8")], gloss=2, is_metal=True)


def _timber(name: str, tone: float, gloss: float) -> Material:
    random = stream(name)
    value = tone + grain(random, 128, 128).T + 0.09 * scratches(random, 128, 128, 14)
    return Material(name, [ramp(value, WOOD)], tile_size=(1, 1), gloss=gloss)


@cache
def wood() -> Material:
    """Varnished oak."""
    return _timber("wood", 0.44, 0.8)


@cache
def dark_wood() -> Material:
    """Stained oak."""
    return _timber("dark_wood", 0.3, 0.6)


def panel_picture(random: Random, width: int, height: int) -> Array:
    """A raised and fielded panel whose grain follows each board, scuffed near the floor."""
    x, y = grid(width, height)
    from_side, from_end = np.minimum(x, width - x), np.minimum(y, height - y)
    inset = np.minimum(from_side, from_end - 4)
    is_rail = (from_end < 11) & (from_side > 7)
    boards = np.where(is_rail, grain(random, height, width).T, grain(random, width, height))
    bevel = relief(np.interp(inset, [6, 8, 10, 12, 17], [3, 4, 0, 0, 3]))
    scuffs = scratches(random, width, height, 9) * y / height
    return ramp(0.5 + boards + 0.3 * bevel + 0.06 * (inset > 16) - 0.12 * (y / height) ** 3
                + 0.16 * scuffs, WOOD)


@cache
def panel() -> Material:
    """One panel fitted to a face."""
    return Material("panel", [panel_picture(stream("panel"), 56, 120)], gloss=0.3)


@cache
def wainscot() -> Material:
    """A run of panels 1.05 m high."""
    random = stream("wainscot")
    picture = np.hstack([panel_picture(random, 64, 128) for _ in range(4)])
    return Material("wainscot", [picture], tile_size=(2, 1.05), gloss=0.3)


@cache
def studded() -> Material:
    """An apron 0.1 m high with a row of brass nails."""
    x, y = grid(16, 16)
    board = ramp(0.34 + grain(stream("studded"), 16, 16).T, WOOD)
    picture = mix(mix(board, "140a06", np.hypot(x - 8.5, y - 6) < 2.6), "d0a048",
                  np.hypot(x - 8, y - 5) < 1.9)
    return Material("studded", [picture], tile_size=(0.08, 0.1), gloss=1)


def _leather(name: str, stops: str, tone: float, gloss: float) -> Material:
    random = stream(name)
    x, _ = grid(64, 32)
    cracks = abs(noise(random, 64, 32, 5, 8)) < 0.05
    value = (tone + 0.012 * noise(random, 64, 32, 1.5) + 0.014 * fbm(random, 64, 32, 12)
             + 0.035 * cracks - 0.12 * (x < 1.5))
    return Material(name, [ramp(value, stops, 32)], tile_size=(0.4, 0.3), gloss=gloss)


@cache
def leather() -> Material:
    """Red seat leather."""
    return _leather("leather", RED, 0.32, 2.4)


@cache
def oxblood() -> Material:
    """The darker, shinier leather of a table's rail."""
    return _leather("oxblood", RED, 0.2, 4.5)


@cache
def buttoned() -> Material:
    """Deep-buttoned red leather."""
    x, y = grid(32, 32)
    pillows = np.sqrt(abs(np.sin((x + y) * np.pi / 32) * np.sin((x - y) * np.pi / 32)))
    to_button = np.minimum(np.hypot(x - 16, y - 16), np.hypot(16 - abs(x - 16), 16 - abs(y - 16)))
    value = 0.22 + 0.13 * pillows + 0.16 * relief(5 * pillows) - 0.16 * (to_button < 2)
    return Material("buttoned", [ramp(value, RED, 32)], tile_size=(0.2, 0.2), gloss=2)


@cache
def velvet() -> Material:
    """Curtain cloth."""
    value = 0.36 + 0.03 * noise(stream("velvet"), 64, 64, 1, 9)
    return Material("velvet", [ramp(value, RED)], tile_size=(1, 1))


@cache
def enamel(stops: str) -> Material:
    """The chipped paint of a cabinet, in the dark end of a ramp."""
    name = f"enamel_{stops.split()[2]}"
    random = stream(name)
    value = 0.27 + 0.015 * noise(random, 64, 64, 2) + 0.1 * scratches(random, 64, 64, 6)
    return Material(name, [ramp(value, stops)], tile_size=(0.7, 0.7), gloss=1.5)


@cache
def chasing_bulbs() -> Material:
    """A strip 0.06 m high of bulbs that light in turn."""
    x, y = grid(36, 12)
    to_bulb = np.hypot(x % 12 - 6, y - 6)
    frames = []
    for dark in range(3):
        is_lit = x // 12 != dark
        halo = mix(flat(36, 12, "2c1a08"), "70481c", step(to_bulb, 7, 3) * is_lit)
        frames.append(mix(mix(halo, "6c4820", to_bulb < 3.2), "ffe4b0", (to_bulb < 3.2) & is_lit))
    return Material("chasing_bulbs", frames, frame_ms=180, tile_size=(0.18, 0.06), glow=4,
                    casts_shadow=False)
