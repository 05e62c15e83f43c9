"""A gamepad's four round buttons, and the pointer that its stick moves."""
import numpy as np

from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, blur, grid, shift
from art.paint.palette import BLUE, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

SIDE = 32


def buttons() -> list[Array]:
    """A, B, X and Y, without their letters."""
    rim, face = (Pen(SIDE, SIDE).ellipse(16, 16, radius).mask for radius in (15.5, 13.5))
    light = 0.3 * relief(3 * blur(face, 1.5)) - 0.12 * grid(SIDE, SIDE)[1] / SIDE
    return [rgba(mix(flat(SIDE, SIDE, "140808"), ramp(tone + light, stops, 40, 0), face), rim)
            for stops, tone in ((GREEN, 0.66), (RED, 0.6), (BLUE, 0.48), (GOLD, 0.54))]


def pointer() -> Array:
    """A gilt arrow with its tip at (3, 3)."""
    outline = [(3, 3), (21, 19), (13.5, 20), (17, 28), (13, 29.5), (9, 22), (3, 27)]
    body = Pen(28, 36).polygon(outline).mask
    edge = np.maximum(body, Pen(28, 36).line([*outline, *outline[:2]], 3).mask)
    gilt = ramp(0.8 + 0.3 * relief(3 * blur(body, 1)), GOLD, 40, 0)
    return rgba(mix(flat(28, 36, "140808"), gilt, body),
                np.maximum(edge, 0.5 * blur(shift(edge, 2, 2), 1)))
