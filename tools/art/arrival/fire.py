"""The cigarette and the lighter's flame: solid cut-outs with no partial alpha."""
import numpy as np

from art.arrival.frame import Frame
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid
from art.paint.noise import stream
from art.paint.palette import ramp

CIGARETTE_SIZE = (64, 7)
FILTER_END, CHAR_START, EMBER_START, ASH_START = 22, 54, 56, 61
GRIP = 19
HEATS = (0, 0.35, 0.5, 0.65, 0.8, 1)  # The first is unlit.
PAPER = "3c3c4c 787888 b4b0b0 e0dcd0 f8f4e8"
CORK = "3c200c 74401c b06c2c d8984c f0c078"
COALS = "200808 701008 d83810 ff8820 ffd860 fff8d0"
ASH = "202028 484850 80808c b8b8bc"

FLAME_SIZE = (20, 36)
FLAME_FRAMES = 10
FIRE = "c83810 f87818 ffc040 fff0a0 fffff0"


def _cigarette(heat: float) -> Frame:
    x, y = grid(*CIGARETTE_SIZE)
    speckle = stream("arrival.cigarette").uniform(-1, 1, x.shape)
    roundness = np.interp(y, [0.5, 2, 4, 6.5], [0.55, 0.95, 0.7, 0.18])
    picture = ramp(roundness - 0.06 * (x % 6 < 1), PAPER, 8, 0)
    cork = ramp(roundness * 0.9 + 0.2 * (speckle > 0.6), CORK, 8, 0)
    picture = mix(picture, cork, x < FILTER_END)
    picture = mix(picture, "b08c38", abs(x - FILTER_END - 1.5) < 0.6)
    outline = ~((abs(y - 3.5) > 2.5) & ((x < 1) | (x > CIGARETTE_SIZE[0] - 2)))
    if not heat:
        return Frame(rgba(mix(picture, "5c3818", x > CIGARETTE_SIZE[0] - 2), outline), GRIP, 3)
    ragged = x + speckle * 0.9
    picture = mix(picture, "281410", ragged > CHAR_START)
    coals = ramp(heat * (0.72 + 0.26 * speckle) + 0.1 - abs(y - 3.5) * 0.04, COALS, 10, 0)
    picture = mix(picture, coals, ragged > EMBER_START)
    ash = ramp(roundness * 0.7 + 0.25 * speckle, ASH, 6, 0)
    return Frame(rgba(mix(picture, ash, ragged > ASH_START + heat * 1.5 - 1), outline), GRIP, 3)


def cigarettes() -> list[Frame]:
    """Lying with the filter to the left, from cold to hottest."""
    return [_cigarette(heat) for heat in HEATS]


def _flame(phase: float) -> Frame:
    width, height = FLAME_SIZE
    x, y = grid(width, height)
    rise = (height - y) / (height * (0.9 + 0.06 * np.sin(2 * phase) + 0.04 * np.cos(3 * phase)))
    spine = width / 2 + 2.6 * rise ** 2 * np.sin(phase - rise * 3)
    girth = 5.6 * np.sin(np.pi * np.clip(rise, 0, 1) ** 0.55) + 1e-6
    inward = 1 - abs(x - spine) / girth
    picture = ramp(inward * 1.25 - 0.5 * np.clip(rise - 0.5, 0, 1), FIRE, 5, 0)
    picture = mix(picture, flat(width, height, "4868e8"), rise < 0.2 - 0.14 * inward)
    return Frame(rgba(picture, inward > 0), width // 2, height - 1)


def flames() -> list[Frame]:
    """One cycle of flicker."""
    return [_flame(2 * np.pi * frame / FLAME_FRAMES) for frame in range(FLAME_FRAMES)]
