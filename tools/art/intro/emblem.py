"""The chip and the four aces above the studio's name, and the flares of the lens."""
import numpy as np

from art.paint.compose import flat, mix, rgba, tinted
from art.paint.fields import Array, blur, grid, grow, inside, resize, step
from art.paint.palette import CREAM, GOLD, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, relief
from art.scratch.guilloche import rosette

CHIP_SIDE = 176
CARD_SIZE = (108, 152)
SUITS = "♣♦♥♠"


def chip() -> list[Array]:
    """The face, and the slice that is stacked up to make the edge."""
    side = CHIP_SIDE * 2
    x, y = ((axis - side / 2) / (side / 2 - 3) for axis in grid(side, side))
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    spots = np.cos(angle * 8) > 0.5
    light = 0.4 * relief(blur(step(radius, 1, 0.93) * 9 - step(radius, 0.6, 0.55) * 6, 1), 0.05)
    light -= 0.1 * y + 0.04 * x
    face = mix(ramp(0.5 + light, RED, 40), ramp(0.8 + light, CREAM, 40), spots & (radius > 0.77))
    face = mix(face, ramp(0.2 + light + 0.06 * np.cos(angle * 2 + 1.6), RED, 40), radius < 0.62)
    pen = Pen(side, side, side / 100, 2)
    face = mix(face, "a8742c", 0.55 * rosette(pen, 50, 50, (14, 26), 12, 0.25, 4).mask)
    pips = Pen(side, side, side / 100, 2)
    for at in range(8):
        turn = (at + 0.5) * np.pi / 4
        pips.text(50 + 43 * np.cos(turn), 49.6 + 43 * np.sin(turn), SUITS[at % 4], 9, "symbols")
    face = mix(face, "f4d878", pips.mask)
    for outer, inner in (0.76, 0.73), (0.66, 0.58):
        ring = (radius < outer) & (radius > inner)
        shine = 0.64 + 0.2 * np.cos(angle * 2 - 1.9) + 0.4 * relief(blur(ring, 2) * 5, 0)
        face = mix(mix(face, "2c0c08", grow(ring, 1.5)), ramp(shine, GOLD, 40), ring)
    initials = Pen(side, side, side / 100, 2).text(49, 49.5, "EG", 35, "italic", gap=-2).mask
    face = mix(mix(face, "140408", grow(initials, 4)), gilt(initials, bevel=4), initials)
    edge = mix(flat(side, side, "640e18"), "b0a07c", spots)
    return [resize(rgba(picture, radius < 1), CHIP_SIDE, CHIP_SIDE) for picture in (face, edge)]


def shadow() -> Array:
    """What the chip casts on the aces behind it."""
    side = CHIP_SIDE + 32
    disc = Pen(side, side).ellipse(side / 2, side / 2, CHIP_SIDE / 2 + 2).mask
    return tinted(0.8 * blur(disc, 5), "080414")


def ace(suit: str) -> Array:
    """A gilt-edged ace that darkens towards its foot, where the chip shades it."""
    def pen() -> Pen:
        return Pen(*CARD_SIZE)

    width, height = CARD_SIZE
    _, y = grid(width, height)
    outline = pen().rect(2, 2, width - 2, height - 2, 8).mask
    face = ramp(0.98 - 0.5 * (y / height) ** 1.5, CREAM, 40)
    face = mix(face, "c09038", pen().frame(6, 6, width - 6, height - 6, 5, 1).mask)
    marks = pen().text(19, 21, "A", 23).text(19, 40, suit, 19, "symbols")
    marks.text(width - 19, 21, "A", 23).text(width - 19, 40, suit, 19, "symbols")
    marks.text(width / 2, 62, suit, 66, "symbols")
    face = mix(face, "b81c24" if suit in "♥♦" else "1c1824", marks.mask)
    return rgba(mix(face, "3c2810", step(inside(outline), 2, 0.5)), outline)


def pip(suit: str) -> Array:
    """A gold suit sign, of the kind that streams past the camera."""
    mask = Pen(48, 48).text(24, 23, suit, 52, "symbols").mask
    return rgba(gilt(mask, bevel=3), mask)


def flares() -> list[Array]:
    """Light to be added: a star, a soft glow, and a ghost of the lens's aperture."""
    x, y = (axis / 64 - 1 for axis in grid(128, 128))
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    fade = np.clip(1 - radius, 0, 1)
    spikes = np.exp(-np.minimum(abs(x), abs(y)) * 46) * fade ** 1.2
    spikes += 0.6 * np.exp(-36 * np.abs(np.abs(x) - np.abs(y))) * fade ** 4
    star = np.clip(spikes * 1.5 + 1.4 * np.exp(-radius * 9) * fade, 0, 1)
    hexagon = radius * np.cos((angle + 0.3) % (np.pi / 3) - np.pi / 6)
    ghost = step(hexagon, 0.8, 0.74) * (0.4 + 0.6 * step(hexagon, 0.4, 0.78))
    return [rgba(ramp(star, "80a8ff d0e0ff ffffff ffffff", 60, 0), star),
            rgba(ramp(fade ** 3, "4070ff b0d0ff ffffff", 60, 0), fade ** 2.6),
            tinted(ghost, "70b0e0")]
