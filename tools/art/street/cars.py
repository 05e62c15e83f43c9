"""Each car from all round, and a driven one again with nothing but its lit lamps."""
from pathlib import Path

import numpy as np
from PIL import Image

from art.house.builder import unit
from art.paint.compose import rgba
from art.paint.fields import Array, resize, step
from art.paint.files import to_bytes, write_anm
from art.paint.palette import GAMMA, linear
from art.street import car_shapes
from art.street.car_shapes import Design, Part

# These three are as in src/world/street_actors.c.
VIEW_DEGREES = (0, 28, 90, 152, 180, 208, 270, 332)
PIXELS_PER_METRE, ANCHOR_ABOVE_BOTTOM = 64, 28
DRIVEN_VIEW_DEGREES = tuple(range(0, 360, 15))  # With only eight, a passing car jumps.
WIDTH, HEIGHT, SUPERSAMPLE = 336, 136, 2
EYE_HEIGHT, EYE_DISTANCE = 1.7, 13
COLOURS = 96
GLINTS = [((-0.5, 0.8, 0.3), 24, "ffc080"), ((0.6, 0.45, 0.6), 26, "ff6088")]

DESIGNS = {
    "cream_saloon": Design("c8bc90", 2.05, (-1.25, 0.98), (0.42, 0.5), "к 417 аз", 0.5),
    "blue_saloon": Design("3c7884", 2.05, (-1.25, 0.98), (0.42, 0.5), "м 062 ор", 0.4, False),
    "cherry_saloon": Design("78202c", 2.05, (-1.25, 0.98), (0.42, 0.5), "е 930 ка", 0.1),
    "green_estate": Design("58785c", 2.05, (-1.98, 0.98), (0.3, 0.5), "т 251 ух", 0.8, True, True),
    "black_barge": Design("30323c", 2.25, (-1.35, 1.0), (0.55, 0.6), "а 777 аа", -0.6, False),
}
DRIVEN = ("cherry_saloon", "black_barge")


def _surroundings(directions: Array) -> Array:
    """What wet paint mirrors: the road, lit windows along the horizon, the sky, lamps and neon."""
    x, y, z = directions.T
    windows = np.exp(-((y - 0.1) / 0.09) ** 2) * (0.6 + 0.4 * np.sin(np.arctan2(x, z) * 7))
    light = step(y, -0.05, 0.3)[:, None] * linear("6888d0") * 0.6
    light += windows[:, None] * linear("ffc890") * 0.9
    for toward, tightness, colour in GLINTS:
        lobe = np.exp((directions @ unit(np.array(toward)) - 1) * tightness)
        light += lobe[:, None] * linear(colour) * 4.5
    return np.asarray(light)


def _shade(car: Part, seen: Array, sight: Array, normals: Array) -> Array:
    """Sight and normals are in the viewer's frame, with z ahead."""
    facing = -(sight * normals).sum(axis=1, keepdims=True)
    key = np.maximum(normals @ unit(np.array([-0.4, 0.8, -0.45])), 0)[:, None]
    diffuse = linear("98b0e0") * (0.36 + 0.26 * normals[:, 1:2]) + linear("fff0d8") * 0.6 * key ** 2
    shine = car.shine[seen, None]
    mirrored = shine * (0.05 + 0.4 * (1 - facing.clip(0, 1)) ** 4 + 0.45 * (shine > 0.7))
    return np.asarray(car.colours[seen] * diffuse * (1 - 0.5 * (shine > 0.7))
                      + _surroundings(sight + 2 * facing * normals) * mirrored)


def _picture(pixels: Array, light: Array, is_solid: Array) -> Array:
    """From supersampled linear light to a sprite with hard edges."""
    canvas = np.zeros((HEIGHT * WIDTH * SUPERSAMPLE ** 2, 4))
    canvas[pixels[is_solid]] = np.column_stack([light.clip(0, 1), np.ones(len(light))])[is_solid]
    small = resize(canvas.reshape(HEIGHT * SUPERSAMPLE, -1, 4), WIDTH, HEIGHT)
    colour = (small[..., :3] / np.maximum(small[..., 3:], 1e-6)) ** (1 / GAMMA)
    return rgba(colour, (small[..., 3] > 0.4) * 1.0)


def _view(car: Part, degrees: float) -> tuple[Array, Array]:
    """The car and its lamps, for a viewer this far clockwise from its nose."""
    sine, cosine = np.sin(np.radians(degrees)), np.cos(np.radians(degrees))
    turn = np.array([[-cosine, 0, -sine], [0, 1, 0], [sine, 0, -cosine]])
    offsets = car.places @ turn + (0, -EYE_HEIGHT, EYE_DISTANCE)
    scale = PIXELS_PER_METRE * SUPERSAMPLE * EYE_DISTANCE / offsets[:, 2]
    horizon = (HEIGHT - ANCHOR_ABOVE_BOTTOM - EYE_HEIGHT * PIXELS_PER_METRE) * SUPERSAMPLE
    columns = (WIDTH * SUPERSAMPLE / 2 + offsets[:, 0] * scale).astype(int)
    rows = (horizon - offsets[:, 1] * scale).astype(int)
    places = rows * WIDTH * SUPERSAMPLE + columns
    nearest = np.full(HEIGHT * WIDTH * SUPERSAMPLE ** 2, np.iinfo(np.int64).max)
    count = len(places)
    depth_then_number = (offsets[:, 2] * 1e4).astype(np.int64) * count + np.arange(count)
    np.minimum.at(nearest, places, depth_then_number)
    pixels = np.flatnonzero(nearest < np.iinfo(np.int64).max)
    seen = nearest[pixels] % count
    light = _shade(car, seen, unit(offsets[seen]), car.normals[seen] @ turn)
    lamps = car.lamps[seen]
    return _picture(pixels, light, pixels >= 0), _picture(pixels, lamps, lamps.any(axis=1))


def _with_palette(frames: list[Array]) -> list[Array]:
    """The game keeps figures as indices into one palette."""
    sheet = np.vstack(frames)
    is_solid = sheet[..., 3] > 0
    strip = Image.fromarray(to_bytes(sheet[is_solid][None, :, :3]))
    reduced = strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3).convert("RGB")
    sheet[is_solid, :3] = np.array(reduced)[0] / 255
    return np.split(sheet, len(frames))


def generate(assets: Path) -> None:
    """Write every car's pack, and the lamps of those that are driven."""
    folder = assets / "street" / "cars"
    for name, design in DESIGNS.items():
        car = car_shapes.build(design)
        sides = DRIVEN_VIEW_DEGREES if name in DRIVEN else VIEW_DEGREES
        views = [_view(car, degrees) for degrees in sides]
        write_anm(folder / f"{name}.anm.gz", _with_palette([body for body, _ in views]))
        if name in DRIVEN:
            write_anm(folder / f"{name}_lamps.anm.gz", _with_palette([lamps for _, lamps in views]))
