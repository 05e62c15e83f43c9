"""Gives all the pictures of a pack one small palette, without dithering."""
import ctypes
from collections.abc import Sequence

import numpy as np

from art.figures.model import address
from art.figures.native import library
from art.paint.fields import Array

# Plain distances after this transform equal `mismatch` in finish.c: a wrong hue costs extra.
HUE_WEIGHTED = np.array([[1, 0, 0, 2 ** 0.5, 0], [0, 1, 0, -2 ** 0.5, 2 ** 0.5],
                         [0, 0, 1, 0, -2 ** 0.5]], np.float32)
BINS, PASSES = 64, 8


def _histogram(pictures: Sequence[Array]) -> tuple[Array, Array]:
    solid = np.concatenate([picture[picture[..., 3] > 0][:, :3] for picture in pictures])
    counts = np.bincount(np.ravel_multi_index(tuple(solid.T // (256 // BINS)), (BINS,) * 3))
    used = np.flatnonzero(counts)
    colours = (np.transpose(np.unravel_index(used, (BINS,) * 3)) + 0.4) * (256 // BINS)
    return colours.astype(np.float32), counts[used]


def choose_palette(pictures: Sequence[Array], size: int) -> Array:
    """Far-flung seeds keep the small accents; k-means then grows the ramps."""
    colours, counts = _histogram(pictures)
    points, weights = colours @ HUE_WEIGHTED, counts ** 0.6
    seeds, gaps = [int(counts.argmax())], np.full(len(points), np.inf)
    while len(seeds) < min(size, len(points)):
        gaps = np.minimum(gaps, ((points - points[seeds[-1]]) ** 2).sum(axis=1))
        seeds.append(int((gaps * weights ** 0.5).argmax()))
    palette = colours[seeds]
    for _ in range(PASSES):
        centres = palette @ HUE_WEIGHTED
        nearest = ((centres ** 2).sum(axis=1) - 2 * points @ centres.T).argmin(axis=1)
        totals = np.maximum(np.bincount(nearest, weights, len(seeds)), 1e-9)
        palette = np.transpose([np.bincount(nearest, weights * channel, len(seeds)) / totals
                                for channel in colours.T]).astype(np.float32)
    return np.rint(palette)


def quantise(picture: Array, palette: Array, stickiness: float, model: Array | None) -> Array:
    """Each pixel's place in the palette, counted from 1; 0 where it is clear. See finish.c."""
    indices = np.zeros(picture.shape[:2], np.uint8)
    pixels, padded = np.ascontiguousarray(picture), np.pad(palette, ((0, 0), (0, 1))).copy()
    library().quantise(address(pixels), address(indices if model is None else model),
                       picture.shape[1], len(picture), address(padded), len(palette),
                       ctypes.c_float(stickiness), address(indices))
    return indices


def painted(indices: Array, palette: Array) -> Array:
    """Indices as bytes of red, green, blue and alpha."""
    opaque = np.pad(palette, ((0, 0), (0, 1)), constant_values=255)
    return np.pad(opaque, ((1, 0), (0, 0))).astype(np.uint8)[indices]


def reduce_colours(pictures: Sequence[Array], size: int = 64, stickiness: float = 0) -> list[Array]:
    """The pictures in at most `size` colours."""
    palette = choose_palette(pictures, size)
    return [painted(quantise(picture, palette, stickiness, None), palette) for picture in pictures]
