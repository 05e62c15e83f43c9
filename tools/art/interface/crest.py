"""The house's crest: its name in gold over a fan of aces, between stacks of chips."""
import numpy as np
from scipy import ndimage

from art.paint.chips import chip
from art.paint.compose import blit, flat, mix, rgba, stamp, tinted
from art.paint.fields import Array, grid, grow, inside, mirror, resize, saturate, shift, step
from art.paint.palette import BLUE, CREAM, GOLD, GREEN, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, puff

WIDTH, HEIGHT = 400, 208
MIDDLE = WIDTH // 2
CARD_SCALE = 3  # Cards are painted larger, turned, and then reduced.
BLACK_CHIP = "060608 141418 28282e 484850 787880 c0c0c8"
# The house's name, its motto and the letter on an ace, in the order of the game's languages.
WORDS = [("КАЗИК", "ИГОРНЫЙ ДОМ · 1998", "Т"), ("KAZIK", "GAMING HOUSE · 1998", "A")]


def _ace(letter: str, suit: str) -> Array:
    width, height = 70 * CARD_SCALE, 100 * CARD_SCALE

    def pen() -> Pen:
        return Pen(width, height, CARD_SCALE, 2)

    shape = pen().rect(0, 0, 70, 100, 5).mask
    _, y = grid(width, height)
    face = ramp(0.6 + 0.26 * step(inside(shape), 0, 7) - 0.16 * y / height, CREAM, 60, 0)
    face = mix(face, "b08c48", pen().frame(4, 4, 66, 96, 3, 0.6).mask * 0.7)
    marks = pen().text(13, 15, letter, 17).text(13, 30, suit, 15, "symbols")
    marks.text(36, 52, suit, 42, "symbols")
    return rgba(mix(face, "b81c24" if suit in "♥♦" else "1c1824", marks.mask), shape)


def _turned(card: Array, degrees: float) -> Array:
    """Rotate and reduce with premultiplied colour, so that edges take no dark fringe."""
    padded = np.pad(card, ((6, 6), (6, 6), (0, 0)))
    padded[..., :3] *= padded[..., 3:]
    turned = ndimage.rotate(padded, -degrees, order=1)
    small = resize(turned, turned.shape[1] // CARD_SCALE, turned.shape[0] // CARD_SCALE)
    return saturate(rgba(small[..., :3] / np.maximum(small[..., 3:], 0.02), small[..., 3]))


def _add_rays(sheet: Array) -> None:
    x, y = grid(WIDTH, HEIGHT)
    reach = np.hypot((x - MIDDLE) / 195, (y - 112) / 108)
    rays = step(np.cos(np.arctan2(y - 130, x - MIDDLE) * 28), -0.3, 0.3)
    blit(sheet, tinted(step(reach, 1, 0.25) * (0.26 + 0.2 * rays), "e07830"), 0, 0)


def _add_sprays(sheet: Array) -> None:
    pen = Pen(WIDTH, HEIGHT).scroll(128, 112, -2.75, 150, 1, 1.9, 6)
    spray = mirror(pen.scroll(104, 112, 3.2, 104, 1, 1.6, 4).mask)
    gilded = mix(flat(WIDTH, HEIGHT, "200a08"), puff(spray, GOLD, 2.5, 0.7, 0.25), spray)
    blit(sheet, rgba(gilded, grow(spray, 0.6)), 0, 0, 2, 1)


def _add_fan(sheet: Array, letter: str) -> None:
    for suit, degrees in zip("♣♦♠♥", (-33, -11, 11, 33)):
        card = _turned(_ace(letter, suit), degrees)
        x = MIDDLE + 92 * np.sin(np.radians(degrees))
        y = 158 - 92 * np.cos(np.radians(degrees))
        blit(sheet, card, x - card.shape[1] / 2, y - card.shape[0] / 2, 1.5, 2, 0.7)


def _add_stack(sheet: Array, x: int, y: int, count: int, stops: str) -> None:
    """Chips seen from the side and a little above; (x, y) is the middle of the lowest."""
    top = resize(chip(42, stops), 44, 24)
    across, _ = grid(44, 24)
    turn = np.arcsin((across - 22) / 22)
    for level in range(count):
        spots = np.cos(turn * 6 + level * 2.3) > 0.55
        tone = 0.14 * np.cos(turn + 0.6)
        rim = rgba(mix(ramp(0.36 + tone, stops), ramp(0.5 + tone, CREAM), spots), top[..., 3])
        left, upper = x - 22 + level * 7 % 3 - 1, y - 12 - level * 5
        blit(sheet, rim * (0.25, 0.25, 0.25, 1), left, upper, 0 if level else 3, 2.5)
        for rise in range(1, 5):
            blit(sheet, rim, left, upper - rise)
        blit(sheet, top, left, upper - 5)


def _add_name(sheet: Array, name: str) -> None:
    depth = 5
    letters = grow(Pen(WIDTH, HEIGHT).text(MIDDLE, 156, name, 66, anchor="ms", gap=3).mask, 0.7)
    outline = grow(letters, 3.2)
    cover = np.maximum.reduce([shift(outline, drop // 2, drop) for drop in range(depth + 1)])
    picture = stamp(flat(WIDTH, HEIGHT, "200408"), grow(letters, 1), "6a3810", "200408")
    for drop in range(depth - 1, 0, -1):
        picture = mix(picture, ramp(letters * 0 + 0.42 - 0.04 * drop, GOLD, 50, 0),
                      shift(letters, drop // 2, drop))
    blit(sheet, rgba(mix(picture, gilt(letters), letters), cover), 0, 0, 3, 3, 0.8)


def _add_ribbon(sheet: Array, motto: str) -> None:
    x, y = grid(WIDTH, HEIGHT)
    tail = [(112, 174), (84, 174), (94, 185), (84, 196), (124, 196), (124, 186)]
    face = Pen(WIDTH, HEIGHT).rect(106, 169, WIDTH - 106, 191).mask
    for shape, tone in (mirror(Pen(WIDTH, HEIGHT).polygon(tail).mask), 0.26), (face, 0.44):
        cloth = ramp(tone - abs(y - 177) / 90 - abs(x - MIDDLE) / 1400, GREEN, 40)
        edged = mix(flat(WIDTH, HEIGHT, "d0a038"), cloth, shape)
        blit(sheet, rgba(edged, grow(shape, 1)), 0, 0, 2, 1.5, 0.8)
    words = Pen(WIDTH, HEIGHT, supersample=1).text(MIDDLE, 185, motto, 13, "sans", "ms", 1).mask
    blit(sheet, tinted(words, "04140f"), 1, 1)
    blit(sheet, tinted(words, "fff0b8"), 0, 0)


def crest(name: str, motto: str, ace_letter: str) -> Array:
    """The crest in one language."""
    sheet = np.zeros((HEIGHT, WIDTH, 4))
    _add_rays(sheet)
    _add_sprays(sheet)
    _add_fan(sheet, ace_letter)
    for x, y, count, stops in ((58, 164, 7, RED), (36, 184, 3, BLUE), (WIDTH - 58, 164, 6, GREEN),
                               (WIDTH - 36, 184, 4, BLACK_CHIP)):
        _add_stack(sheet, x, y, count, stops)
    _add_ribbon(sheet, motto)
    _add_name(sheet, name)
    return sheet
