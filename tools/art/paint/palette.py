"""Colours, and ramps that turn one value a texel into a hue-shifting colour."""
from collections.abc import Sequence

import numpy as np

from art.paint.fields import Array, saturate

# Six hex digits, three numbers from 0 to 1, or a whole picture.
Colour = str | Sequence[float] | Array

# A ramp is its stops from dark to light.
GOLD = "1e0f08 54300f 94621c d0a038 f4d878 fffbe0"
WOOD = "100a08 2a1a10 4c2e1a 724a28 9c7040 c8a068"
RED = "1c050c 4c0a16 8a1420 c8302c f07858 ffe0c0"
GREEN = "04140f 0a3020 145234 2c7c44 78b858 e0f4b0"
BLUE = "080c24 14285c 2458a0 48a0d8 a0e4f4 ffffff"
STEEL = "101218 30343e 5c626e 9098a2 c8ced2 ffffff"
CREAM = "2c2018 6a5840 a8946c d8c8a0 f4ead0 fffcf0"

GAMMA = 2.2
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


def rgb(colour: Colour) -> Array:
    """A colour's sRGB channels."""
    if isinstance(colour, str):
        return np.array(list(bytes.fromhex(colour))) / 255
    return np.asarray(colour, float)


def linear(colour: Colour) -> Array:
    """A colour in linear light."""
    return np.asarray(rgb(colour) ** GAMMA)


def ramp(value: Array, stops: str, levels: int = 20, dither: float = 0.5) -> Array:
    """Colour a field, quantised to `levels` with an ordered dither."""
    colours = np.array([rgb(stop) for stop in stops.split()])
    height, width = value.shape
    threshold = np.tile(BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    level = saturate(np.round(value * levels + dither * threshold) / levels)
    places = np.linspace(0, 1, len(colours))
    return np.dstack([np.interp(level, places, colours[:, channel]) for channel in range(3)])
