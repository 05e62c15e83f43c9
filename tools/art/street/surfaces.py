"""Brick, stone, asphalt and paint. Walls have 96 texels a metre, for the alley is seen close."""
from functools import cache
from typing import Any

import numpy as np

from art.house.builder import Builder
from art.house.description import Array, Material
from art.house.textures.common import edge_distance, shaded
from art.paint.compose import flat, mix, rgba
from art.paint.fields import blur, grid
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import ramp
from art.paint.relief import relief

BRICK = "120c0e 301e1c 54342a 7a4e3a a07454 c8a080"
OCHRE = "16120e 383024 605238 88784e b0a070"
SOOT = "0e0c0e 282022 483430 6c4e42 947462 b8a088"
PLASTER = "141010 383028 5c5044 887868 b0a090"
STONE = "101014 2c2c30 545250 807a72 b0a898"
WARM = "200c08 702c10 c87024 f8b858 fff0c0"
NIGHT = "04060c 141c34 384868 7088a8"
RUST = "48281c"

MESH_FOLDER = "street/meshes/"
WALL_LIGHT, GROUND_LIGHT, DETAIL_LIGHT, NEAR_LIGHT = 5, 4, 3, 14  # Lightmap texels a metre.


def material(name: str, *frames: Array, **traits: Any) -> Material:
    """A material that is kept with the street, and lit coarsely unless it says otherwise."""
    traits.setdefault("light_density", DETAIL_LIGHT)
    return Material(f"street/textures/{name}", list(frames), **traits)


def builder(name: str) -> Builder:
    """Starts a model that is kept with the street."""
    return Builder(MESH_FOLDER + name)


def _bond(name: str, size: tuple[int, int], block: tuple[int, int]) -> tuple[Array, Array]:
    """Staggered blocks: each texel's distance from a joint, and a random number for its block."""
    x, y = grid(*size)
    row = (y // block[1]).astype(int)
    along = (x + row % 2 * block[0] // 2) % size[0]
    column = (along // block[0]).astype(int)
    across, down = along % block[0], y % block[1]
    distance = np.minimum.reduce([across, block[0] - across, down, block[1] - down])
    tones = stream(name).normal(size=(row.max() + 1, column.max() + 1))
    return distance, tones[row, column]


@cache
def brick(name: str) -> Material:
    """Six metres by five of wall, with chipped bricks, damp streaks and scraps of render."""
    stops = {"red_brick": BRICK, "ochre_brick": OCHRE, "sooty_brick": SOOT}[name]
    random, size = stream(name + " wear"), (576, 480)
    distance, tone = _bond(name, size, (24, 10))
    distance = distance - np.maximum(noise(random, *size, 5) - 0.7, 0) * 1.3
    grime = 0.04 * fbm(random, *size, 100) + 0.035 * noise(random, *size, 8, 120)
    face = (0.55 + 0.05 * tone - 0.15 * (tone < -1.6) + grime + 0.022 * noise(random, *size, 1.6)
            + 0.17 * relief(np.clip(distance, 0, 2)))
    picture = mix(ramp(face, stops, 28), ramp(0.3 + grime * 2, STONE), (distance < 1) * 0.85)
    render = (fbm(random, *size, 92, 60) > 1.75) * 1.0
    plaster = 0.46 + grime + 0.03 * noise(random, *size, 2) + 0.3 * relief(blur(render, 0.7) * 3)
    plaster -= 0.14 * (abs(fbm(random, *size, 30)) < 0.06)
    return material(name, mix(picture, ramp(plaster, PLASTER, 28), render), tile_size=(6, 5),
                    light_density=WALL_LIGHT + 3 * (stops == SOOT))


def _masonry(name: str, size: tuple[int, int], block: tuple[int, int], base: float) -> Array:
    random = stream(name + " wear")
    distance, tone = _bond(name, size, block)
    height = np.minimum(distance, 2.5) + 0.25 * noise(random, *size, 3)
    cracks = (abs(fbm(random, *size, 50)) < 0.03) & (tone > 0.7)
    return ramp(base + 0.04 * tone + 0.22 * relief(height) - 0.17 * ((distance < 1) | cracks)
                + 0.04 * fbm(random, *size, 60) + 0.02 * noise(random, *size, 1.5), STONE, 28)


@cache
def plinth() -> Material:
    """The rough blocks at a wall's foot."""
    return material("plinth", _masonry("plinth", (384, 192), (64, 32), 0.42), tile_size=(4, 2),
                    light_density=WALL_LIGHT)


@cache
def trim() -> Material:
    """Sills, cornices and slabs."""
    return material("trim", _masonry("trim", (192, 96), (48, 96), 0.6), tile_size=(4, 2))


@cache
def kerb() -> Material:
    """Long granite stones."""
    return material("kerb", _masonry("kerb", (256, 128), (64, 128), 0.56), tile_size=(4, 2),
                    light_density=GROUND_LIGHT)


@cache
def paving() -> Material:
    """Half-metre slabs."""
    return material("paving", _masonry("paving", (384, 384), (48, 48), 0.44), tile_size=(4, 4),
                    is_mirror=True, light_density=GROUND_LIGHT + 2)


@cache
def setts() -> Material:
    """The cobbles between the tram rails."""
    return material("setts", _masonry("setts", (192, 160), (16, 10), 0.35), tile_size=(3, 2.5),
                    is_mirror=True, light_density=GROUND_LIGHT)


def _tarmac(name: str, base: float) -> Array:
    random, size = stream(name), (512, 512)
    cracks = (abs(fbm(random, *size, 70)) < 0.035) & (noise(random, *size, 90) > 0.2)
    patches = (fbm(random, *size, 110) > 1) * 1.0
    return ramp(base + 0.035 * noise(random, *size, 0.7) + 0.03 * fbm(random, *size, 50)
                - 0.2 * cracks + 0.05 * patches + 0.1 * relief(patches * 2), STONE, 30)


@cache
def asphalt() -> Material:
    """The road."""
    return material("asphalt", _tarmac("asphalt", 0.3), tile_size=(8, 8), is_mirror=True,
                    light_density=GROUND_LIGHT)


@cache
def yard() -> Material:
    """The alley's broken asphalt, with old cobbles showing through."""
    worn = (fbm(stream("yard holes"), 512, 512, 120) > 0.55) * 1.0
    picture = mix(_tarmac("yard", 0.36), _masonry("cobbles", (512, 512), (32, 16), 0.4), worn)
    return material("yard", shaded(picture, 1 - 0.5 * relief(blur(worn, 1) * 4)),
                    tile_size=(4, 4), is_mirror=True, light_density=NEAR_LIGHT)


@cache
def plain(colour: str, gloss: float = 0, glow: float = 0, is_metal: bool = False) -> Material:
    """One colour. Whatever glows casts no shadow, for its lamp is inside it."""
    name = f"plain_{colour}_{gloss * 10:.0f}_{glow * 10:.0f}"
    return material(name, flat(4, 4, colour), gloss=gloss, glow=glow, is_metal=is_metal,
                    casts_shadow=not glow)


def iron() -> Material:
    """Posts and brackets."""
    return plain("2c2c32", gloss=2)


def brass() -> Material:
    """Handles and stanchions."""
    return plain("d0a048", gloss=2, is_metal=True)


@cache
def wire() -> Material:
    """Too thin for a shadow."""
    return material("wire", flat(4, 4, "101018"), casts_shadow=False, light_density=0.2)


@cache
def painted(colour: str, gloss: float = 1) -> Material:
    """Old paint on steel."""
    random = stream("paint " + colour)
    coat = shaded(flat(96, 96, colour), 1 + 0.06 * fbm(random, 96, 96, 10, 36))
    return material(f"paint_{colour}", mix(coat, RUST, (fbm(random, 96, 96, 9) > 1.45) * 0.8),
                    tile_size=(1.2, 1.2), gloss=gloss, light_density=WALL_LIGHT)


@cache
def timber(name: str, stops: str, base: float) -> Material:
    """Painted or varnished wood that is seen from close by."""
    return material(name, ramp(base + grain(stream(name), 128, 128), stops, 36),
                    tile_size=(0.9, 0.9), light_density=NEAR_LIGHT)


def panel(width: int, height: int, margin: float) -> Array:
    """The light on a raised panel in its frame, as an offset to a ramp value."""
    steps = margin + np.array([0, 0.3, 0.55, 1.1]) * margin
    return 0.3 * relief(np.interp(edge_distance(width, height), steps, [margin / 3, 0, 0, 3]))


@cache
def siding(colour: str) -> Material:
    """The corrugated sheet round a balcony."""
    x, _ = grid(48, 48)
    light = 1 + 0.2 * np.sin(x * np.pi / 3) + 0.08 * fbm(stream(colour), 48, 48, 8, 20)
    return material(f"siding_{colour}", shaded(flat(48, 48, colour), light), tile_size=(1, 1))


@cache
def railings() -> Material:
    """Upright bars. So small a picture has no mipmaps for them to fade away in."""
    x, _ = grid(3, 3)
    return material("railings", rgba(flat(3, 3, "28282c"), (x < 1) * 1.0), tile_size=(0.13, 1),
                    light_density=1)
