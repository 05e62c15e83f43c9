"""Lettering that the game lays over a ticket: the specimen stamp and the winner's banners."""
import numpy as np

from art.paint.compose import blit, rgba, tinted
from art.paint.fields import Array, grow, mirror
from art.paint.noise import noise, stream
from art.paint.palette import BLUE, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen
from art.scratch import money
from art.scratch.design import LANGUAGES
from art.scratch.sheet import Sheet

SPECIMEN = {"ru": "ОБРАЗЕЦ", "en": "SPECIMEN"}
BANNER_SIZE = (560, 104)
# For a small, a middling and a large win: the cloth, half its width, and the words.
BANNERS = (
    (GREEN, 150, {"ru": "ВЫИГРЫШ!", "en": "A WINNER!"}),
    (BLUE, 226, {"ru": "КРУПНЫЙ ПРИЗ!", "en": "A BIG PRIZE!"}),
    (RED, 226, {"ru": "ВОТ ЭТО УДАЧА!", "en": "WHAT LUCK!"}),
)


def _specimen_stamp(language: str) -> Array:
    size = (300 * money.SUPERSAMPLE, 76 * money.SUPERSAMPLE)
    rubber, backing = (Pen(*size, money.SUPERSAMPLE, 1) for _ in range(2))
    rubber.frame(2, 2, 298, 74, 8, 4).frame(9, 9, 291, 67, 4, 1.5)
    rubber.text(150, 38, SPECIMEN[language], 44, gap=3)
    worn = np.clip(1.3 + 0.3 * noise(stream("scratch.stamp"), *size, 5), 0, 1)
    stamp = tinted(backing.rect(0, 0, 300, 76, 10).mask * 0.8, "fff8e8")
    blit(stamp, tinted(rubber.mask * worn * 0.92, "4830a0"), 0, 0)
    return money.turned(stamp, 11)


def specimen_stamps() -> list[Array]:
    """A frame for each language."""
    return [_specimen_stamp(language) for language in LANGUAGES]


def _banner(stops: str, half_width: int, words: str) -> Array:
    sheet = Sheet("banner", *BANNER_SIZE)
    middle = sheet.width / 2
    left, right = middle - half_width, middle + half_width
    tail = [(left + 20, 26), (left - 42, 26), (left - 24, 57), (left - 42, 88), (left + 20, 88)]
    tails = mirror(sheet.pen().polygon(tail).mask)
    cloth = sheet.pen().rect(left, 6, right, 78, 5).mask
    sheet.ink(np.ones_like(cloth), "140806")
    sheet.outlined(tails, ramp(0.36 - abs(sheet.y - 50) / 260, stops, 30), "d0a038", 2)
    sheet.ink(grow(cloth, 2), "140806")
    tone = 0.6 - sheet.distance(middle, 42, 4) / 260 + 0.05 * sheet.rays(middle, 120, 40)
    sheet.ink(cloth, ramp(tone, stops, 30))
    sheet.solid(sheet.pen().frame(left, 6, right, 78, 5, 5), GOLD, 0.72)
    bulbs = sheet.pen()
    for x in np.linspace(left + 12, right - 12, half_width // 10):
        bulbs.ellipse(x, 8.5, 3).ellipse(x, 75.5, 3)
    sheet.glow(bulbs, "ffd870", 3, 1.6)
    sheet.ink(bulbs, "fffbe0")
    sheet.title(sheet.pen().text(middle, 41, words, 44, gap=1), 3)
    frame = np.zeros((sheet.height, sheet.width, 4))
    blit(frame, rgba(sheet.picture, grow(np.maximum(cloth, tails), 3)), 0, 0, 4, 3, 0.8)
    return frame


def banners() -> list[Array]:
    """Each size of win in each language."""
    return [_banner(stops, half_width, words[language])
            for stops, half_width, words in BANNERS for language in LANGUAGES]
