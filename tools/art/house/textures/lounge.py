"""The bowling lounge's floors, walls, upholstery and lit panels."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import (
    TEAL, Translate, bilingual, edge_distance, fitting_size, scratches, shaded,
    with_burns_and_rings)
from art.paint.compose import flat, mix
from art.paint.fields import blur, grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import CREAM, STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

CORAL = "200810 58182c a83840 e06858 f8a888 fff0d8"
NIGHT = "08061c 181440 302468 584090 9070b8"
PINK, CYAN, YELLOW, VIOLET = "ff4890", "30d8e8", "ffc838", "9858ff"
DISCO_COLOURS = (PINK, CYAN, YELLOW, VIOLET)
VINYLS = {"teal": TEAL, "coral": CORAL}
BEAT_MS = 500
PRICES = (("ПРОКАТ ОБУВИ", "SHOE HIRE"), ("размеры 36–46", "sizes 36–46"),
          ("носки свои", "bring your own socks"))


def _confetti() -> Material:
    """The carpet of every bowling alley: planets, squiggles and triangles, trodden grey."""
    random = stream("confetti")
    pens = [Pen(256, 256) for _ in DISCO_COLOURS]
    for index in range(36):
        centre = (np.array(divmod(index, 6)) + 0.5) * 256 / 6 + random.uniform(-7, 7, 2)
        way = np.exp(1j * random.uniform(0, 2 * np.pi))
        pen = pens[random.integers(len(pens))]
        shapes = (np.exp(2j * np.pi * np.arange(4) / 3) * 11,
                  np.linspace(-13, 13, 6) + 4j * (-1) ** np.arange(6),
                  14 * np.cos(np.linspace(0, 6.3, 20)) + 4j * np.sin(np.linspace(0, 6.3, 20)))
        kind = int(random.integers(len(shapes)))
        pen.line([centre + (point.real, point.imag) for point in shapes[kind] * way], 2)
        if kind == 2:
            pen.ellipse(centre[0], centre[1], 7)
        speck = random.uniform(3, 253, 2)
        pen.ellipse(speck[0], speck[1], 1.6)
    picture = ramp(0.36 + 0.03 * noise(random, 256, 256, 1.2), NIGHT)
    for pen, colour in zip(pens, DISCO_COLOURS):
        picture = mix(picture, colour, 0.62 * (pen.mask > 0.45))
    trodden = np.round(2 * fbm(random, 256, 256, 60)) * 0.035
    return Material("confetti", [shaded(picture, 1 + trodden)], tile_size=(2, 2), light_density=9)


def _linoleum() -> Material:
    random = stream("linoleum")
    x, y = grid(192, 192)
    wear = (0.02 * noise(random, 192, 192, 1.5, 5) - 0.14 * scratches(random, 192, 192, 50)
            - 0.12 * ((x % 48 < 1) | (y % 48 < 1)))
    picture = mix(ramp(0.5 + wear, CREAM), ramp(0.3 + wear, TEAL), (x // 48 + y // 48) % 2)
    return Material("linoleum", [picture], tile_size=(2, 2), is_mirror=True, light_density=8)


def _acoustic() -> Material:
    random = stream("acoustic")
    x, y = grid(192, 192)
    tones = random.normal(0, 0.025, (3, 3))[(y // 64).astype(int), (x // 64).astype(int)]
    damp = fbm(random, 192, 192, 50) > 1.2
    value = (0.58 + tones - 0.1 * ((x % 4 < 1) & (y % 4 < 1)) - 0.06 * damp
             + 0.22 * ((x % 64 < 2) | (y % 64 < 2)))
    return Material("acoustic", [ramp(value, NIGHT)], tile_size=(2, 2), light_density=4)


def _chevrons() -> Material:
    """A whole wall's height: ribbed teal below, and three painted zigzags above."""
    random = stream("chevrons")
    x, y = grid(192, 365)
    height = (365 - y) / 96
    grime = 0.025 * fbm(random, 192, 365, 30, 60)
    picture = ramp(0.52 + grime - 0.1 * (x % 96 < 1), NIGHT, 28)
    zigzag = height + abs(x % 96 - 48) / 150
    for level, colour in (1.62, "c84858"), (1.76, "d89838"), (1.9, "28a0a8"):
        picture = mix(picture, colour, step(abs(zigzag - level), 0.055, 0.04))
    ribs = 0.42 + 0.07 * np.cos(x * np.pi / 4) + grime + 0.14 * scratches(random, 192, 365, 40)
    picture = mix(picture, ramp(ribs, TEAL), height < 1.05)
    rails = (abs(height - 1.07) < 0.03) | (height < 0.1)
    picture = mix(picture, ramp(0.5 + 0.3 * relief(2.0 * rails), STEEL), rails)
    return Material("chevrons", [picture], tile_size=(2, 3.8), light_density=6)


def lounge_shell() -> list[Material]:
    """What the plan's cells of the lounge name."""
    return [_confetti(), _linoleum(), _acoustic(), _chevrons(),
            Material("subfloor", [flat(2, 2, "100c18")], tile_size=(1, 1), light_density=1)]


@cache
def vinyl(colour: str) -> Material:
    """Fluted upholstery, cracked, and mended here and there with tape."""
    random = stream(f"vinyl_{colour}")
    x, y = grid(120, 64)
    flutes = np.sqrt(abs(np.sin(x * np.pi / 12)))
    value = 0.36 + 0.2 * flutes + 0.08 * scratches(random, 120, 64, 10)
    tape = (abs(x - 80 + 0.3 * y) < 3) & (abs(y - 40) < 6)
    return Material(f"vinyl_{colour}", [mix(ramp(value, VINYLS[colour], 28), "686870", tape)],
                    tile_size=(1.1, 0.6), gloss=2.2, light_density=9)


@cache
def formica() -> Material:
    """Speckled cream laminate."""
    random = stream("formica")
    picture = ramp(0.44 - 0.1 * (noise(random, 128, 128, 1.3) > 1.3), CREAM)
    return Material("formica", [with_burns_and_rings(picture, random, 4, 6)], tile_size=(0.9, 0.9),
                    gloss=1, light_density=12)


@cache
def counter_top() -> Material:
    """Dark laminate with gilt flecks, fine enough to lean on."""
    random = stream("counter_top")
    picture = ramp(0.2 + 0.012 * fbm(random, 256, 256, 50)
                   + 0.07 * scratches(random, 256, 256, 40), CORAL, 40, 0)
    picture = mix(picture, "a07848", 0.6 * (random.uniform(size=(256, 256)) > 0.985))
    return Material("formica_top", [with_burns_and_rings(picture, random, 3, 14)],
                    tile_size=(0.65, 0.65), gloss=1.5, light_density=12)


@cache
def mirror_tiles() -> Material:
    """Small squares of glass, each catching something else."""
    random = stream("mirror_tiles")
    x, y = grid(64, 64)
    row, column = (y // 4).astype(int), (x // 4).astype(int)
    picture = ramp(random.uniform(0.15, 0.75, (16, 16))[row, column], STEEL)
    caught = random.integers(0, 22, (16, 16))[row, column]
    for index, colour in enumerate(DISCO_COLOURS):
        picture = mix(picture, colour, 0.7 * (caught == index))
    return Material("mirror_tiles", [shaded(picture, 1 - 0.6 * ((x % 4 < 1) | (y % 4 < 1)))],
                    tile_size=(0.7, 0.7), glow=0.3, gloss=2, light_density=6)


@cache
def dance_tiles() -> Material:
    """Six by six lit squares, whose rings move outwards on the beat. One is dead."""
    x, y = grid(144, 144)
    ring = np.maximum(abs(x // 24 - 2.5), abs(y // 24 - 2.5)) + (x // 24 + y // 24) % 2 * 2
    inset = np.minimum(12 - abs(x % 24 - 12), 12 - abs(y % 24 - 12))
    light = (0.12 + 0.88 * (inset > 1)) * (0.55 + 0.45 * np.round(step(inset, 0, 11) * 5) / 5)
    light = light * np.where((x // 24 == 4) & (y // 24 == 1), 0.25, 1)
    frames = []
    for beat in range(len(DISCO_COLOURS)):
        picture = flat(144, 144, "000000")
        for index, colour in enumerate(DISCO_COLOURS):
            picture = mix(picture, colour, (ring.astype(int) - beat) % 4 == index)
        frames.append(shaded(picture, light))
    return Material("dance_tiles", frames, frame_ms=BEAT_MS, glow=0.55, is_mirror=True,
                    casts_shadow=False, light_density=4)


@cache
def cove(colour: str) -> Material:
    """A baffle, washed from below by a hidden tube."""
    x, y = grid(64, 24)
    wash = (0.1 + 0.75 * (y / 24) ** 2.2) * (1 - 0.25 * (x < 1))
    return Material(f"cove_{colour}", [shaded(flat(64, 24, colour), wash)], tile_size=(2.15, 0.5),
                    glow=1.1, casts_shadow=False, light_density=1)


@cache
def banded_globe(colour: str) -> Material:
    """A paper lantern, painted as a planet."""
    x, y = grid(48, 32)
    bands = 0.78 + 0.2 * np.round(np.sin(y * 0.9 + np.sin(x * np.pi / 12)))
    return Material(f"globe_{colour}", [shaded(flat(48, 32, colour), bands)], glow=0.7,
                    casts_shadow=False, light_density=4)


def _shoes(picture: Array, left: float, floor: float, colours: tuple[str, str]) -> Array:
    """A pair, heels out."""
    for x in left + 8, left + 20:
        heel = Pen(192, 160).rect(x - 5, floor - 14, x + 5, floor, 4).mask
        across, down = grid(192, 160)
        picture = mix(mix(picture, colours[0], heel), colours[1], heel * (across > x))
        picture = mix(picture, "d8d0b8", heel * ((down > floor - 3) | (
            (abs(across - x) < 2) & (abs(down - floor + 8) < 2))))
    return picture


@cache
def shoe_pigeonholes() -> Material:
    """Six holes by six. Some pairs are out on the lanes."""
    random = stream("shoe_pigeonholes")
    x, y = grid(192, 160)
    pitch = 160 / 6
    picture = ramp(0.08 + 0.2 * (y % pitch) / pitch, CREAM)
    pairs = ("c03030", "2850a0"), ("c03030", "287850"), ("d09030", "482818")
    for hole in range(36):
        if random.uniform() > 0.2:
            picture = _shoes(picture, hole % 6 * 32 + 3, (hole // 6 + 1) * pitch,
                             pairs[hole // 12])
    boards = (x % 32 < 3) | (y % pitch < 3)
    return Material("shoe_pigeonholes", [mix(picture, ramp(0.5 + 0.2 * relief(2.0 * boards), CREAM),
                                             boards)], tile_size=(1.7, 1.4), light_density=8)


@cache
def hire_board() -> Material:
    """A light box."""
    def paint(say: Translate) -> Array:
        pen = Pen(200, 72)
        for line, row, size in zip(PRICES, (19, 42, 58), (26, 14, 14)):
            pen.text(100, row, say(*line), fitting_size(say(*line), "sans", size, 180), "sans")
        ground = ramp(0.62 + 0.2 * blur(1.0 * (edge_distance(200, 72) > 14), 8), CREAM)
        return mix(mix(ground, "a02030", pen.mask), "303038", edge_distance(200, 72) < 3)

    return bilingual("hire_board", paint, glow=0.7)
