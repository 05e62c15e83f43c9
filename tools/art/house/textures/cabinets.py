"""The lit glass of the machines and boards. None of it promises a prize."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import PURPLE, TEAL, Translate, bilingual, fitting_size, shaded
from art.paint.compose import blit, mix, stamp
from art.paint.fields import grid, step
from art.paint.palette import RED, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt
from art.paint.symbols import symbol


def sunburst(width: int, height: int, stops: str, tone: float, turn: float = 0) -> Array:
    """Rays from below the middle; a turn of 1 moves them on by one."""
    x, y = grid(width, height)
    rays = np.cos(np.arctan2(y - height * 0.9, x - width / 2) * 18 + turn * 2 * np.pi) > 0
    return ramp(tone - np.hypot(x / width - 0.5, y / height * 0.6 - 0.37) * 0.53 + 0.1 * rays,
                stops)


def marquee(text: str, stops: str, width: int, height: int, face: str = "sans") -> Array:
    """A gilt name on a sunburst."""
    size = fitting_size(text, face, height * 0.68, width * 0.9)
    letters = Pen(width, height).text(width / 2, height * 0.52, text, size, face).mask
    return stamp(sunburst(width, height, stops, 0.6), letters,
                 np.minimum(gilt(letters, bevel=0) * 1.1, 1), radius=1.5, drop=2)


def on_tube(picture: Array) -> Array:
    """A picture as a cathode-ray tube shows it, inside its bezel."""
    height, width = picture.shape[:2]
    x, y = grid(width, height)
    corner = abs(2 * x / width - 1) ** 8 + abs(2 * y / height - 1) ** 8
    lit = shaded(picture, (1 - 0.14 * (y % 2 < 1)) * (1 - 0.5 * step(corner, 0.1, 0.75)))
    return mix(lit, "0c0c10", corner > 0.75)


@cache
def game_marquee(game: str) -> Material:
    """The name over a board."""
    russian, english, stops = {"keno": ("КЕНО", "KENO", TEAL),
                               "bingo": ("БИНГО", "BINGO", PURPLE)}[game]
    return bilingual(f"marquee_{game}", lambda say: marquee(say(russian, english), stops, 160, 48),
                     glow=1.3)


@cache
def ticket_marquee() -> Material:
    """The fascia of the ticket counter."""
    def paint(say: Translate) -> Array:
        picture = sunburst(480, 72, RED, 0.56)
        text = say("ЛОТЕРЕЯ", "TICKETS")
        letters = Pen(480, 72).text(240, 37, text, fitting_size(text, "serif", 58, 310), gap=3).mask
        for left, name in (14, "clover"), (414, "seven"):
            blit(picture, symbol(name, 52), left, 10)
        return stamp(picture, letters, gilt(letters), radius=2, drop=3)

    return bilingual("ticket_marquee", paint, glow=1.3)
