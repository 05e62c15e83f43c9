"""The maps from which the renderer makes clouds, puddles and ripples, and a wisp of steam."""
from pathlib import Path

import numpy as np

from art.paint.compose import tinted
from art.paint.fields import Array, blur, grid, saturate, step
from art.paint.files import write_anm
from art.paint.noise import fbm, noise, stream

STEAM = "street/steam"
FIELD_SIDE = 512  # These three are as in src/render/weather.h.
RIPPLE_SIDE, RIPPLE_FRAMES = 128, 16
PUDDLE_MAP_METRES = 64
# Those that matter are placed: x, z, the two radii and the depth.
PUDDLES = [(33.1, 25.4, 2.1, 1.6, 3), (35, 27.5, 1.6, 1.2, 2.2), (27.4, 27.6, 1.2, 1.2, 1.8),
           (39.7, 14.05, 1.2, 0.6, 3.4), (33.2, 14.4, 0.9, 0.8, 1.8), (26, 16.5, 2.4, 1.8, 2),
           (29.3, 19.5, 0.6, 2, 1.8), (36, 29.5, 5, 0.45, 1.4),
           # These lie inside the casino's block, where only its roof shows them.
           (34.3, 41.6, 1.9, 1.3, 3.2), (33.6, 44.4, 1.6, 0.9, 2.6), (39.6, 42.6, 1.3, 1, 2.8),
           (37.6, 45.2, 0.9, 0.6, 2), (37.4, 39.6, 1, 0.6, 2)]


def _as_field(values: Array) -> Array:
    """A grey picture, with a level to spare at each end."""
    return np.dstack([values.clip(1 / 255, 254 / 255)] * 3)


def _clouds() -> Array:
    """Three banks with ragged edges, each darker than the one behind it and rimmed with light."""
    random, size = stream("clouds"), (FIELD_SIDE, FIELD_SIDE)
    value = 0.74 + 0.09 * fbm(random, *size, 90)
    for shade, cover in ((0.56, -0.5), (0.4, 0.1), (0.24, 0.75)):
        puffs = sum(abs(noise(random, *size, 44 / 2 ** octave)) * 0.55 ** octave
                    for octave in range(5))
        thickness = 0.9 * noise(random, *size, 110, 80) + 0.55 * (puffs - np.mean(puffs)) - cover
        soft = blur(thickness, 1.2, "wrap")
        lighting = soft - np.roll(soft, (3, 4), (0, 1))
        bank = shade + 0.13 * np.exp(-np.maximum(thickness, 0) * 2.2) + 0.1 * lighting - 0.04 * soft
        value += (bank - value) * step(thickness, -0.2, 0.2)
    return _as_field(value)


def _puddles() -> Array:
    """Water stands where the value is over a half. Rows run north."""
    size = (FIELD_SIDE, FIELD_SIDE)
    x, z = (each * PUDDLE_MAP_METRES / FIELD_SIDE for each in grid(*size))
    depth = 0.6 * fbm(stream("puddles"), *size, 13, 10)
    for east, north, width, length, amount in PUDDLES:
        depth += amount * np.exp(-((x - east) / width) ** 2 - ((z - north) / length) ** 2)
    return _as_field(0.5 + (depth - 0.58) * 0.3)


def _ripples() -> list[Array]:
    """Blue is the asphalt's grit, green the water's slope and red the crests of the rings."""
    random, size = stream("ripples"), (RIPPLE_SIDE, RIPPLE_SIDE)
    x, y = grid(*size)
    grit = 0.5 + 0.17 * noise(random, *size, 1.1)
    drops = random.uniform(0, (RIPPLE_SIDE, RIPPLE_SIDE, 1), (26, 3))
    swell = noise(random, *size, 22, 5), noise(random, *size, 22, 5)
    frames = []
    for time in np.arange(RIPPLE_FRAMES) / RIPPLE_FRAMES:
        slope = 0.1 * (swell[0] * np.cos(2 * np.pi * time) + swell[1] * np.sin(2 * np.pi * time))
        crests = np.zeros(size)
        for east, north, start in drops:
            age = (time - start) % 1
            across, along = ((each + RIPPLE_SIDE / 2) % RIPPLE_SIDE - RIPPLE_SIDE / 2
                             for each in (x - east, y - north))
            from_ring = np.hypot(across, along) - 1.5 - 11 * age
            slope += 0.4 * (1 - age) * np.sin(from_ring * 1.6) * np.exp(-from_ring ** 2 / 6)
            crests += (1 - age) ** 1.3 * np.exp(-from_ring ** 2 / 0.6)
        frames.append(saturate(np.dstack([crests, 0.5 + slope, grit])))
    return frames


def _steam() -> list[Array]:
    size, frame_count = (64, 96), 32
    x, y = grid(*size)
    height, wisps = 1 - y / size[1], fbm(stream("steam"), *size, 14, 20)
    frames = []
    for frame in range(frame_count):
        risen = np.roll(wisps, -frame * size[1] // frame_count, axis=0)
        plume = np.exp(-((x - 36 + height * 12 + risen * 3) / (7 + 10 * height)) ** 2)
        opacity = plume * step(height, 0, 0.1) * step(height, 1, 0.1) * saturate(0.6 + 0.3 * risen)
        frames.append(tinted(opacity * 0.5, "e0e0f0"))
    return frames


def generate(assets: Path) -> None:
    """Write the four packs."""
    write_anm(assets / "street" / "clouds.anm.gz", [_clouds()])
    write_anm(assets / "street" / "puddles.anm.gz", [_puddles()])
    write_anm(assets / "street" / "ripples.anm.gz", _ripples())
    write_anm(assets / f"{STEAM}.anm.gz", _steam())
