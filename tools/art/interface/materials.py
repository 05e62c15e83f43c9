"""Brass, leather and the outlines that the interface is cut to."""
import numpy as np

from art.paint.compose import blit, mix, rgba
from art.paint.fields import Array, grid, saturate, size_of
from art.paint.noise import Random, noise
from art.paint.palette import GOLD, ramp
from art.paint.relief import relief

OXBLOOD = "0a0609 1a0e12 2c161a 46242a 6c3c40"
OUTLINE = "0a0506"


def edge_distances(width: int, height: int) -> tuple[Array, Array]:
    """Each texel's distance to the nearer side, and to the nearer of top and bottom."""
    x, y = grid(width, height)
    return np.minimum(x, width - x), np.minimum(y, height - y)


def notched_depth(width: int, height: int, notch: float) -> Array:
    """Depth inside a rectangle with a quarter circle bitten out of each corner."""
    across, down = edge_distances(width, height)
    return np.asarray(np.minimum(np.minimum(across, down), np.hypot(across, down) - notch))


def rounded_depth(width: int, height: int, radius: float) -> Array:
    """Depth inside a rectangle with round corners; negative outside them."""
    across, down = edge_distances(width, height)
    corner = radius - np.hypot(radius - across, radius - down)
    return np.where((across < radius) & (down < radius), corner, np.minimum(across, down))


def band(depth: Array, outer: float, inner: float) -> Array:
    """The mask of what lies between two depths."""
    return np.asarray(saturate(depth - outer + 0.5) * saturate(inner - depth + 0.5))


def with_bead(picture: Array, depth: Array, outer: float, inner: float,
              sheen: Array | float = 0) -> Array:
    """Lay a half-round brass moulding, edged in black, between two depths."""
    middle, half = (outer + inner) / 2, (inner - outer) / 2
    height = np.clip(half + 0.3 - abs(depth - middle), 0, None) * 1.4
    brass = ramp(0.6 + 0.42 * relief(height, 0) + sheen, GOLD, 30)
    picture = mix(picture, OUTLINE, band(depth, outer - 1, inner + 1))
    return mix(picture, brass, band(depth, outer, inner))


def leather(random: Random, tone: Array, stops: str = OXBLOOD) -> Array:
    """Pebbled hide. It has no ordered dither, which stretching would break into stripes."""
    width, height = size_of(tone)
    return ramp(tone + 0.016 * noise(random, width, height, 1), stops, 40, 0)


def cut_out(picture: Array, depth: Array) -> Array:
    """The sprite of what lies inside an outline."""
    return rgba(picture, saturate(depth + 0.5))


def with_shadow(sprite: Array, margin: int, drop: float, soft: float, dark: float = 0.7) -> Array:
    """The sprite on a sheet that is `margin` larger all round, over its shadow."""
    width, height = size_of(sprite)
    sheet = np.zeros((height + 2 * margin, width + 2 * margin, 4))
    blit(sheet, sprite, margin, margin, drop, soft, dark)
    return sheet
