"""A painted view of the bowling lounge, which stands behind its doors while it is shut."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import TEAL
from art.paint.compose import mix, stamp
from art.paint.fields import blur, grid, step
from art.paint.noise import stream
from art.paint.palette import BLUE, ramp
from art.paint.pen import Pen

LANES = (420, 340)
EYE_ROW = 121  # Level with the player's eyes, so that the lanes run to the true horizon.
PIN_DECK = 170
LANE_AT_PINS = 52
MAPLE = "0c1420 383c40 907448 d8c090 e0f8ff"


def _lane_floor(x: Array, y: Array) -> Array:
    nearness = np.maximum(y - EYE_ROW, 1) / (PIN_DECK - EYE_ROW)
    lane = (x - LANES[0] / 2) / (LANE_AT_PINS * nearness)
    across = abs(lane % 1 - 0.5)
    boards = stream("lanes").normal(0, 0.025, 64)[(lane * 32).astype(int) % 64]
    shine = 0.3 * step(nearness, 2.2, 1) * step(across, 0.36, 0.1) - 0.22 * step(nearness, 1.6, 4.5)
    arrow = nearness - 2.5 - across
    arrows = (arrow > 0) & (arrow < 0.14) & (abs(lane * 10 % 1 - 0.5) > 0.5 - arrow * 1.3)
    floor = ramp(0.56 + shine + boards - 0.3 * arrows, MAPLE, 32)
    gutter = ramp(0.08 + 0.2 * step(abs(across - 0.41), 0.04, 0), TEAL)
    return mix(mix(floor, gutter, across > 0.35), "2858a0", across > 0.48)


@cache
def lanes_view() -> Material:
    """The bowling lounge as it looks through its doors."""
    x, y = grid(*LANES)
    pins, numbers, monitors = (Pen(*LANES) for _ in range(3))
    for number, centre in enumerate(np.arange(-3.5, 4) * LANE_AT_PINS + LANES[0] / 2, 1):
        numbers.text(centre, 141, str(number), 12, "sans")
        if number % 2:
            monitors.rect(centre + 4, 76, centre + LANE_AT_PINS - 4, 102, 2)
        for pin in centre + np.arange(-3, 4) * 4.4:
            pins.ellipse(pin, PIN_DECK - 4, 1.9, 4.6).ellipse(pin, PIN_DECK - 11, 1.1, 3)
    zigzag: Array = y - abs(x % 26 - 13)
    picture = ramp(0.1 + 0.3 * step(y, 70, 150), TEAL, 32)
    tubes = (abs(400 / (EYE_ROW - np.minimum(y, 70)) % 1 - 0.5) < 0.05) & (y < 70) & (
        abs((x - LANES[0] / 2) / (EYE_ROW - y) % 1.2 - 0.6) < 0.4)
    for mask, colour in (tubes, "b070ff"), (abs(zigzag - 116) < 1.5, "40e0e8"), (
            abs(zigzag - 108) < 1, "ff7068"):
        picture = mix(mix(picture, colour, np.minimum(blur(mask, 4), 0.5)), colour, mask)
    picture = mix(mix(picture, "04060c", y > 149), "ffc050", numbers.mask)
    picture = mix(picture, _lane_floor(x, y), y > PIN_DECK)
    reflection = np.roll(pins.mask[::-1], 2 * PIN_DECK - LANES[1], axis=0)
    picture = mix(mix(picture, "f0f8ff", 0.6 * blur(reflection, (4, 0.6))), "f0f4ff", pins.mask)
    picture = mix(picture, "d03030", pins.mask * (abs(y - PIN_DECK + 9) < 0.6))
    scores = ramp(0.4 + 0.3 * ((y % 5 < 2) & (x % 4 < 3) & (x % 52 > 14)), BLUE)
    return Material("lanes_view", [stamp(picture, monitors.mask, scores)], glow=1.1)
