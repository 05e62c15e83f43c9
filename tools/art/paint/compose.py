"""Putting masks, pictures and sprites together."""
import numpy as np

from art.paint.fields import Array, blur, grow, shift, size_of
from art.paint.palette import Colour, rgb

SHADOW_INK = "060308"
SHADOW_ROOM = 16  # Texels around a sprite that its shadow may spread into.


def flat(width: int, height: int, colour: Colour) -> Array:
    """A picture of one colour."""
    return np.ones((height, width, 1)) * rgb(colour)


def mix(picture: Array, colour: Colour, mask: Array | float) -> Array:
    """Paint a colour, or another picture, through a mask."""
    amount = np.asarray(mask, float)[..., None]
    return np.asarray(picture * (1 - amount) + rgb(colour) * amount)


def rgba(picture: Array, alpha: Array) -> Array:
    """Make a sprite of a picture."""
    return np.dstack([picture, alpha])


def tinted(mask: Array, colour: Colour) -> Array:
    """Make a sprite of a mask, in one colour or cut from a picture."""
    return rgba(flat(*size_of(mask), colour), mask)


def stamp(picture: Array, mask: Array, ink: Colour, edge: Colour = "140806", radius: float = 1,
          drop: int = 1) -> Array:
    """Paint through a mask over a dark outline that is dragged `drop` texels downwards."""
    outline = grow(mask, radius)
    for depth in range(drop + 1):
        picture = mix(picture, edge, shift(outline, depth // 2, depth))
    return mix(picture, ink, mask)


def blit(target: Array, source: Array, x: float, y: float, shadow: float = 0, soft: float = 2,
         dark: float = 0.6) -> None:
    """Paste a picture or sprite in place, over a shadow cast `shadow` texels down.

    A target that is itself a sprite gains the source's alpha.
    """
    if shadow:
        cast = tinted(blur(np.pad(source[..., 3], SHADOW_ROOM), soft) * dark, SHADOW_INK)
        blit(target, cast, x - SHADOW_ROOM + shadow * 0.7, y - SHADOW_ROOM + shadow)
    column, row = int(x), int(y)
    left, top = max(column, 0), max(row, 0)
    right = min(column + source.shape[1], target.shape[1])
    bottom = min(row + source.shape[0], target.shape[0])
    if right > left and bottom > top:
        _paste(target[top:bottom, left:right],
               source[top - row:bottom - row, left - column:right - column])


def _paste(under: Array, over: Array) -> None:
    share = over[..., 3:] if over.shape[2] == 4 else np.ones_like(over[..., :1])
    if under.shape[2] == 4:
        under[..., 3:] = share + under[..., 3:] * (1 - share)
        share = share / np.maximum(under[..., 3:], 1e-9)
    under[..., :3] = under[..., :3] * (1 - share) + over[..., :3] * share
