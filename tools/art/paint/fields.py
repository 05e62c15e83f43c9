"""Coordinates and the arithmetic of masks."""
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

Array = NDArray[Any]


def saturate(field: Array) -> Array:
    """Clamp to 0..1."""
    return np.clip(field, 0, 1)


def step(field: Array, low: float, high: float) -> Array:
    """Rise smoothly from 0 at `low` to 1 at `high`; `low` may be the larger."""
    along = saturate((field - low) / (high - low))
    return np.asarray(along * along * (3 - 2 * along))


def grid(width: int, height: int) -> tuple[Array, Array]:
    """The x and y of every texel's centre."""
    x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    return x, y


def size_of(array: Array) -> tuple[int, int]:
    """Width and height."""
    return array.shape[1], array.shape[0]


def blur(field: Array, sigma: float | tuple[float, ...], mode: str = "nearest") -> Array:
    """A Gaussian blur; the mode "wrap" keeps a texture tiling."""
    return np.asarray(ndimage.gaussian_filter(np.asarray(field, float), sigma, mode=mode))


def shift(field: Array, x: float, y: float) -> Array:
    """Move right and down by whole texels, filling with zero."""
    return np.asarray(ndimage.shift(np.asarray(field, float), (y, x), order=0))


def inside(mask: Array) -> Array:
    """Each texel's distance to the outside of the mask, or of the array."""
    return np.asarray(ndimage.distance_transform_edt(np.pad(mask > 0.5, 1))[1:-1, 1:-1])


def grow(mask: Array, radius: float) -> Array:
    """Widen a mask on all sides."""
    return saturate(radius + 1 - ndimage.distance_transform_edt(mask < 0.5))


def mirror(mask: Array) -> Array:
    """Add the left-to-right reflection."""
    return np.asarray(np.maximum(mask, mask[:, ::-1]))


def mirror4(mask: Array) -> Array:
    """Add the reflections in both axes, so that one corner becomes four."""
    return mirror(np.maximum(mask, mask[::-1]))


def resize(array: Array, width: int, height: int,
           how: Image.Resampling = Image.Resampling.BOX) -> Array:
    """Resample a field, or each channel of a picture on its own."""
    if array.ndim == 3:
        return np.dstack([resize(array[..., channel], width, height, how)
                          for channel in range(array.shape[2])])
    return np.array(Image.fromarray(array.astype("f4")).resize((width, height), how), float)
