"""Tiling noise. Each call draws on the generator it is given, so art is reproducible."""
import zlib

import numpy as np

from art.paint.fields import Array, grid

Random = np.random.Generator

OCTAVES = 5
OCTAVE_GAIN = 0.58
OCTAVE_DEVIATION = 1.22  # Of the sum, which is scaled back to 1.


def stream(name: str) -> Random:
    """A generator seeded by a name, so that changing one picture leaves the others alone."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def noise(random: Random, width: int, height: int, size_x: float,
          size_y: float | None = None) -> Array:
    """Noise of mean 0 and deviation 1, with features of the given size in texels."""
    across = np.fft.rfftfreq(width, 1)[None] * size_x
    down = np.fft.fftfreq(height, 1)[:, None] * (size_y or size_x)
    low_pass = np.exp(-np.minimum((across ** 2 + down ** 2) * 12, 60))
    spectrum = np.fft.rfft2(random.normal(size=(height, width)))
    field = np.fft.irfft2(spectrum * low_pass, (height, width))
    field -= field.mean()
    return np.asarray(field / (field.std() + 1e-30))


def fbm(random: Random, width: int, height: int, size_x: float,
        size_y: float | None = None) -> Array:
    """Cloudy noise: octaves of `noise`, each half the size of the last."""
    total = np.zeros((height, width))
    for octave in range(OCTAVES):
        shrink = 2 ** octave
        layer = noise(random, width, height, size_x / shrink, (size_y or size_x) / shrink)
        total += layer * OCTAVE_GAIN ** octave
    return total / OCTAVE_DEVIATION


def grain(random: Random, width: int, height: int) -> Array:
    """Upright wood grain, as an offset to a ramp value."""
    x, _ = grid(width, height)
    pores = noise(random, width, height, 0.8, 16)
    streaks = noise(random, width, height, 5, 40)
    wander = noise(random, width, height, 10, 34)
    rings = np.sin(x * 2 * np.pi * (width // 5) / width + 3.5 * wander)
    return np.asarray(0.03 * pores + 0.025 * streaks + 0.022 * rings)
