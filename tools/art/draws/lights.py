"""Lamps, numbered balls, the blower's glass and the picture on the bingo monitor."""
import numpy as np

from art.house.description import Material
from art.house.textures.common import PURPLE
from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, grid, step
from art.paint.palette import BLUE, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import puff

KENO_LAMP, BINGO_LAMP = (36, 30), (32, 28)
MONITOR_SIZE = 168, 132
BINGO_RAMPS = (BLUE, RED, PURPLE, GREEN, GOLD)  # By column.
BINGO_BALLS = ("3070d0", "d83830", "a048b8", "38a050", "e8b030")
KENO_BALLS = ("f0c030", "f08028", "e04848", "e878b0", "9868d8", "4890e0", "38b8a8", "78c048")
UNLIT = "05070a 10181e 1e2c34 3c5058 708890"
AMBER = "281004 904008 f09020 ffd060 fff4c8"
LIME = "04200c 107028 40d050 b0f890 f4ffe0"
IVORY = "200c10 803040 f0b0a0 fff0d8 fffff8"


def _lamp(size: tuple[int, int], stops: str, radius: float) -> Array:
    """A window of ribbed plastic in a black grille, with a bulb behind its middle."""
    width, height = size
    x, y = grid(width, height)
    window = Pen(width, height).rect(1.5, 1.5, width - 1.5, height - 1.5, radius).mask
    value = 0.86 - 0.62 * np.hypot(x / width - 0.5, y / height - 0.5) - 0.04 * (y % 3 < 1)
    value = value * (0.5 if stops == UNLIT else 1) + 0.16 * (y < 4)
    return mix(flat(width, height, "040406"), ramp(value, stops, 24, 0), window)


def keno_lamps() -> list[Array]:
    """Unlit, lit, and lit for a number on the ticket."""
    return [_lamp(KENO_LAMP, stops, 3) for stops in (UNLIT, AMBER, LIME)]


def bingo_lamps() -> list[Array]:
    """Unlit, lit, and then one for each row's letter."""
    return [_lamp(BINGO_LAMP, stops, 12) for stops in (UNLIT, IVORY)] + [
        0.62 * _lamp(BINGO_LAMP, stops, 2) for stops in BINGO_RAMPS]


def numbered_balls(colours: tuple[str, ...], each: int) -> Material:
    """A frame for each ball, to wrap round a sphere. Runs of `each` numbers share a colour."""
    frames = []
    for index in range(len(colours) * each):
        disc, figures = Pen(96, 48), Pen(96, 48)
        for centre in 0, 48, 96:
            disc.ellipse(centre, 24, 16, 15)
            figures.text(centre, 24, str(index + 1), 23, "narrow")
        ball = mix(flat(96, 48, colours[index // each]), "f8f0dc", disc.mask.round())
        frames.append(mix(ball, "140c10", (figures.mask * 3).round() / 3))
    return Material("balls", frames, gloss=0.8, glow=0.05, has_lettering=True)


def glass() -> Array:
    """A clear globe: a tint that thickens to the rim, and the room's lamps reflected in it."""
    x, y = (axis / 100 - 1 for axis in grid(200, 200))
    reach, angle = np.hypot(x, y), np.arctan2(-y, x)

    def arc(radius: float, width: float, middle: float, spread: float) -> Array:
        return np.asarray(step(abs(reach - radius), width, width * 0.4)
                          * step(np.cos(angle - middle), np.cos(spread), np.cos(spread * 0.5)))

    shine = (0.75 * arc(0.82, 0.06, 2.2, 0.42) + 0.5 * arc(0.68, 0.025, 2.2, 0.3)
             + 0.3 * arc(0.88, 0.035, -0.6, 0.7) + 0.55 * step(abs(reach - 0.98), 0.02, 0.005)
             + 0.8 * step(np.hypot(x - 0.32, y + 0.62), 0.06, 0.02))
    alpha = np.clip(0.08 + 0.42 * reach ** 8 + shine, 0, 0.9) * step(reach, 1, 0.985)
    return rgba(mix(flat(200, 200, "68d0c8"), "fffcf0", np.clip(shine * 1.6, 0, 1).round(1)),
                (alpha * 48).round() / 48)


def monitor() -> list[Array]:
    """The empty picture, then the lines and dark corners of the tube to lay over it."""
    width, height = MONITOR_SIZE
    x, y = grid(width, height)
    corner = (abs(2 * x / width - 1) ** 6 + abs(2 * y / height - 1) ** 6) ** (1 / 6)
    velvet = ramp(0.34 - 0.24 * np.hypot(x / width - 0.5, y / height - 0.42), BLUE, 40, 0)
    shade = np.clip(0.12 * (y % 3 < 1) + step(corner, 0.9, 1.06), 0, 1)
    return [rgba(velvet, np.ones_like(x)), rgba(flat(width, height, "020204"), shade.round(2))]


def shown_balls() -> list[Array]:
    """A ball of each column as the monitor's camera sees it, without its number."""
    ball = Pen(100, 100).ellipse(50, 50, 48).mask
    label = Pen(100, 100).ellipse(50, 50, 34).mask
    white = ramp(0.62 - grid(100, 100)[1] / 500, "605848 d8d0c0 ffffff", 24, 0)
    return [rgba(mix(puff(ball, stops, base=0.6), white, label), ball) for stops in BINGO_RAMPS]
