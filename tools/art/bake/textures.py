"""Writes materials as pictures and a list, and paints the sphere map."""
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from art.bake.geometry import unit
from art.house.description import Array, Material, SpriteAnchor, Vector
from art.paint.files import write_anm
from art.paint.palette import rgb

STRONGEST_GLOW = 8.0
FULL_GLOSS = 2.4
LEAST_GLOSS = 0.5  # A fainter highlight is not worth its shading time.
PAINT_GLOSS = 0.4  # Of a metal's.
SPHERE_MAP_SIDE = 64
LIST_HEADING = "# Written by `python3 -m art {}`. docs/scenery.md describes the traits.\n"

# What glossy things reflect, relative to the viewer: direction, tightness, colour, power.
Highlight = tuple[Vector, float, str, float]


def linear(colours: Array) -> Array:
    """From sRGB."""
    return np.asarray(colours.clip(0, 1) ** 2.2)


def emission(material: Material) -> float:
    """Glow is baked into the lightmap, as light that the texture then colours."""
    return min(material.glow, STRONGEST_GLOW)


def in_folder(folder: str, name: str) -> str:
    """A name that has a folder of its own stays as it is."""
    return name if "/" in name else f"{folder}/{name}"


def texture_path(material: Material) -> str:
    """The name by which the material list and meshes know it."""
    return in_folder("textures", material.name)


def sprite_path(sprite: SpriteAnchor) -> str:
    """The same for a sprite."""
    return in_folder("sprites", sprite.name)


def _encoded(frame: Array, glow: float) -> Array:
    """Square roots of linear light. Colours that glow far above white bleach a little."""
    colour = linear(frame[..., :3])
    colour = colour + 0.04 * np.maximum(colour.max(axis=2, keepdims=True) - 1 / max(glow, 1), 0)
    return np.dstack([np.sqrt(colour), frame[..., 3:]])


def _traits(material: Material) -> list[str]:
    traits = []
    if material.gloss > LEAST_GLOSS:
        gloss = material.gloss * (1 if material.is_metal else PAINT_GLOSS) / FULL_GLOSS
        traits.append(f"gloss {round(min(gloss, 1) ** 0.5 * 255)}")
    if len(material.frames) > 1:
        traits.append(f"frame_ms {material.frame_ms}")
    flags = {"mirror": material.is_mirror, "lettering": material.has_lettering,
             "english": material.english_frames is not None, "screen": material.is_screen}
    return traits + [name for name, is_set in flags.items() if is_set]


def _write_material(assets: Path, material: Material) -> str:
    for ending, frames in ((".anm.gz", material.frames), (".en.anm.gz", material.english_frames)):
        if frames is not None:
            write_anm(assets / (texture_path(material) + ending),
                      [_encoded(frame, emission(material)) for frame in frames])
    return " ".join([texture_path(material), *_traits(material)])


def write_materials(assets: Path, place: str, materials: Iterable[Material],
                    sprites: Iterable[SpriteAnchor]) -> None:
    """Write every material's pictures, and the list that names them and the sprites."""
    by_name: dict[str, Material] = {}
    for material in materials:
        if by_name.setdefault(material.name, material) is not material:
            raise ValueError(f"two different materials are called {material.name}")
    lines = {_write_material(assets, material) for material in by_name.values()}
    lines |= {f"{sprite_path(sprite)} frame_ms {sprite.frame_ms}"
              + " translucent" * sprite.is_translucent for sprite in sprites}
    listing = LIST_HEADING.format(Path(place).name) + "".join(f"{line}\n" for line in sorted(lines))
    (assets / place / "materials.txt").write_text(listing, encoding="utf-8")


def write_sphere_map(path: Path, highlights: Iterable[Highlight]) -> None:
    """A mirror ball's view of a few soft lamps, for a viewer who looks slightly down."""
    middle = SPHERE_MAP_SIDE / 2
    right, down = np.meshgrid(*[(np.arange(SPHERE_MAP_SIDE) + 0.5 - middle) / (middle - 1)] * 2)
    beyond_rim = np.maximum(1, np.hypot(right, down))
    x, y = right / beyond_rim, -down / beyond_rim
    z = np.sqrt(np.maximum(0, 1 - x * x - y * y))
    sine, cosine = np.sin(np.radians(14)), np.cos(np.radians(14))
    tilt = np.array([[1, 0, 0], [0, cosine, sine], [0, -sine, cosine]])
    reflected = np.dstack([2 * z * x, 2 * z * y, 1 - 2 * z * z]) @ tilt
    light = np.zeros_like(reflected)
    for direction, tightness, colour, power in highlights:
        lobe = np.exp((reflected @ unit(np.array(direction)) - 1) * tightness)
        light += lobe[..., None] * linear(rgb(colour)) * power
    write_anm(path, [np.sqrt(light / 2.55)])
