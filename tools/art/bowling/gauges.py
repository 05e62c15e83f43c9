"""Writes assets/bowling/: the two timing gates and the diagram of the pins."""
from pathlib import Path

import numpy as np

from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, blur, grid, grow, saturate
from art.paint.files import write_anm
from art.paint.palette import CREAM, GREEN, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, puff

# As in src/scenes/bowling/match_gauges.c. The scale's pivot lies below its picture.
SCALE_RADIUS, SCALE_DEGREES, SCALE_TOP = 260, 32, 16
OUTLINE = "140806"


def _outlined(mask: Array, picture: Array) -> Array:
    return rgba(mix(picture, OUTLINE, 1 - mask), saturate(blur(grow(mask, 1.5) * 1.0, 0.5)))


def _scale() -> Array:
    """A curved brass rule whose red ends are the gutters."""
    width, rows = 320, 76
    x, y = grid(width, rows)
    across, up = x - width / 2, SCALE_RADIUS + SCALE_TOP - y
    reach = np.hypot(across, up) - SCALE_RADIUS
    along = np.degrees(np.arctan2(across, up))
    beyond = (abs(along) - SCALE_DEGREES) * np.pi / 180 * SCALE_RADIUS
    edge = np.hypot(reach, np.maximum(beyond, 0))
    face = mix(ramp(0.2 - reach / 90, CREAM), ramp(0.45 - reach / 60, RED),
               abs(along) > SCALE_DEGREES * 0.88)
    from_tick = abs((along + 2) % 4 - 2) * np.pi / 180 * SCALE_RADIUS
    length = np.where(abs((along + 8) % 16 - 8) < 1, 6, 3)
    face = mix(face, "f0e2c0", saturate(1.3 - from_tick) * (abs(reach) < length))
    body = saturate(11.5 - edge)
    return _outlined(body, mix(gilt(body), face, saturate(8.5 - edge)))


def _arrow() -> Array:
    mask = Pen(32, 64).polygon([(16, 2), (29, 28), (20, 24), (21, 60), (11, 60), (12, 24),
                                (3, 28)]).mask
    return _outlined(mask, gilt(mask))


def _power() -> Array:
    """A column of lamps, all lit."""
    _, y = grid(26, 200)
    lamps = ramp(1 - y / 200, "187830 38b040 a8d838 f8d838 f88828 e02820", 20, 0)
    return rgba(lamps * np.where(y % 8 < 2, 1.0, 0.86)[..., None], (y % 8 < 6) * 1.0)


def _markers() -> list[Array]:
    """A standing pin, a fallen one, the target, and a dot of the ball's path."""
    disc = Pen(16, 16).ellipse(8, 8, 6.5).mask
    standing = mix(puff(disc, CREAM, base=0.8), "d01820", Pen(16, 16).ring(8, 8, 3.6, 1.3).mask)
    lozenge = Pen(16, 16).polygon([(8, 0.5), (13.5, 8), (8, 15.5), (2.5, 8)]).mask
    dot = Pen(16, 16).ellipse(8, 8, 4).mask
    return [_outlined(disc, standing),
            rgba(flat(16, 16, "80685c"), Pen(16, 16).ring(8, 8, 4.5, 1.2).mask),
            _outlined(lozenge, puff(lozenge, GREEN, base=0.8)),
            _outlined(dot, flat(16, 16, "60f0f0"))]


def generate(assets: Path) -> None:
    """Write the four packs."""
    packs = {"scale": [_scale()], "arrow": [_arrow()], "power": [_power()], "markers": _markers()}
    for name, frames in packs.items():
        write_anm(assets / "bowling" / f"{name}.anm.gz", frames)
