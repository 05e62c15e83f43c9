"""The counter from above: oak boards, a writing mat, and the chips and cards left on it."""
import numpy as np

from art.paint.compose import blit, mix, rgba
from art.paint.fields import Array, grid, inside, saturate, step
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import GREEN, RED, WOOD, ramp, rgb
from art.paint.pen import Pen
from art.paint.relief import relief
from art.scratch import cards, money
from art.scratch.guilloche import rosette

SCREEN = (960, 540)
MAT_SIZE = (708, 498)
MAT_CORNER = (16, 8)
BOARD_WIDTH = 96
BLACK = "060608 141418 28282e 484850 787880 c0c0c8"
NAVY = "080c24 14285c 2458a0 3878c0 a0e4f4 ffffff"
CARD_PLACES = ((74, 404, 12), (88, 408, 2), (100, 416, -7))  # Centre, and degrees anticlockwise.


def mat() -> Array:
    """The bare mat as a sprite: green baize, gold rules and stitched leather corners."""
    random = stream("scratch.mat")
    width, height = MAT_SIZE
    x, y = grid(width, height)
    outline = Pen(width, height).rect(0, 0, width, height, 12).mask
    depth = inside(outline)
    rim = relief(np.minimum(depth, 3), 0)
    nap = 0.05 * relief(noise(random, width, height, 1.8) * 0.6)
    tone = 0.36 + nap + 0.018 * fbm(random, width, height, 70) + 0.2 * rim
    picture = ramp(tone - 0.1 * step(depth, 30, 0), GREEN, 44)
    wear = saturate(0.7 + 0.2 * noise(random, width, height, 4))
    picture = mix(picture, "b89448", ((abs(depth - 14) < 0.6) | (abs(depth - 17) < 0.5)) * wear)
    emblem = rosette(Pen(width, height), 426, 249, (70, 120), 16, 0.7).ring(426, 249, 58, 1.5)
    picture = mix(picture, "b89448", emblem.text(426, 247, "К", 84).mask * wear * 0.4)

    from_side, from_end = np.minimum(x, width - x), np.minimum(y, height - y)
    from_corner = from_side + from_end
    leather = ramp(0.3 + 0.04 * noise(random, width, height, 1) + 0.25 * rim, WOOD)
    picture = mix(picture, leather, from_corner < 62)
    seam = (abs(depth - 6) < 0.6) | (abs(from_corner - 56) < 0.6) & (depth > 6)
    stitches = np.where(from_end > 7, y, x) % 7 < 4
    return rgba(mix(picture, "a89868", seam * stitches * 0.8), outline)


def _boards() -> Array:
    random = stream("scratch.boards")
    _, y = grid(*SCREEN)
    board_tones = random.normal(0, 0.03, SCREEN[1] // BOARD_WIDTH + 1)
    tone = 0.46 + 1.6 * grain(random, SCREEN[1], SCREEN[0]).T
    tone += board_tones[(y // BOARD_WIDTH).astype(int)] - 0.3 * (y % BOARD_WIDTH < 1.5)
    return ramp(tone, WOOD, 30)


def _lamplit(picture: Array) -> Array:
    x, y = grid(*SCREEN)
    pool = np.exp(-(((x - 340) / 640) ** 2 + ((y - 270) / 470) ** 2) ** 1.3)[..., None]
    return np.asarray(picture * (rgb("3c4058") * (1 - pool) + pool * (1.04, 1.01, 0.95)))


def desk(language: str) -> Array:
    """The whole screen behind the ticket. The middle of its left side stays free for winnings."""
    picture = _boards()
    blit(picture, mat(), *MAT_CORNER, 4, 3, 0.8)
    for card, (x, y, degrees) in zip(cards.hand(language), CARD_PLACES):
        sprite = money.turned(card, degrees)
        blit(picture, sprite, x - sprite.shape[1] / 2, y - sprite.shape[0] / 2, 2, 2, 0.6)
    random = stream("scratch.stacks")
    for place, stops, text in (((68, 104, 9), RED, "50"), ((126, 112, 6), BLACK, "500"),
                               ((86, 154, 3), NAVY, "200")):
        money.stack(picture, random, place, stops, text)
    return _lamplit(picture)
