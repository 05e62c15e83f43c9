"""What is pasted, taped and stamped into the notebook."""
import numpy as np
from scipy import ndimage

from art.interface.materials import band, cut_out, rounded_depth, with_shadow
from art.journal.book import PAPER
from art.paint.compose import blit, mix, rgba, tinted
from art.paint.fields import Array, blur, grid, saturate, step
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import GOLD, GREEN, RED, STEEL, ramp
from art.paint.pen import Pen, as_points, spline
from art.paint.relief import gilt, puff

SHADOW = 6
STAMP_WORDS = ("ПОЛУЧЕНО", "PAID OUT")
KRAFT = "24140a 58381c 8c6438 b48c58 d0b07c ecd8b0"


def turned(sprite: Array, degrees: float) -> Array:
    """Rotated anticlockwise on a sheet of the same size."""
    solid = np.dstack([sprite[..., :3] * sprite[..., 3:], sprite[..., 3]])
    solid = ndimage.rotate(solid, degrees, reshape=False, order=1)
    return rgba(solid[..., :3] / np.maximum(solid[..., 3:], 1e-6), solid[..., 3])


def _tape_strip(random: Random, degrees: float) -> Array:
    """Yellowed sticky tape with toothed ends."""
    side = 56
    x, y = grid(side, side)
    mask = saturate(8 - np.abs(y - side / 2)) * saturate(23 - np.abs(x - side / 2)
                                                         + np.abs(y % 4 - 2))
    tone = 0.74 + 0.05 * noise(random, side, side, 3, 14) - 0.2 * (1 - blur(mask, 0.8))
    return turned(rgba(ramp(tone, GOLD, 12, 0), 0.5 * mask), degrees)


def tape() -> list[Array]:
    random = stream("journal tape")
    return [_tape_strip(random, degrees) for degrees in (40, -38, 4)]


def _sheet(random: Random, width: int, height: int, tone: float, stops: str = PAPER) -> Array:
    """Paper with slightly uneven, grubby edges."""
    depth = rounded_depth(width, height, 2) - 0.6 + 0.3 * noise(random, width, height, 8)
    shade = tone + 0.012 * fbm(random, width, height, 50) - 0.1 * step(depth, 5, 0)
    return cut_out(ramp(shade, stops, 40, 0), depth)


def _printed(sprite: Array, ink: str | Array, mask: Array) -> Array:
    return rgba(mix(sprite[..., :3], ink, mask), sprite[..., 3])


def _lifted(sprite: Array) -> Array:
    return with_shadow(sprite, SHADOW, 2, 1.8, 0.45)


def club_card() -> Array:
    """Green card with a guilloche and a gilt border; the game letters it."""
    random = stream("journal card")
    size = 360, 150
    depth = rounded_depth(*size, 9)
    x, y = grid(*size)
    waves = np.abs(np.sin(y * 0.42 + 2.4 * np.sin(x * 0.055))
                   * np.sin(y * 0.42 - 2.4 * np.sin(x * 0.055 + 1)))
    tone = 0.34 + 0.06 * step(waves, 0.16, 0.02) + 0.1 * (1 - y / size[1]) - 0.06 * x / size[0]
    tone += 0.45 * step(depth, 2, 0) * saturate(noise(random, *size, 9))
    crease = Pen(*size).line(spline([(318, 150), (336, 128), (360, 112)]), 0.8).mask
    pen = Pen(*size)
    for turn, corner in ((1, 22), (-1, size[0] - 22)):
        pen.scroll(corner, 15, np.pi * (turn < 0), 58, 0.5 * turn, 1)
    gold = np.maximum(band(depth, 6, 7.6), np.maximum(band(depth, 9.5, 10.2), 0.8 * pen.mask))
    picture = mix(ramp(tone + 0.4 * crease, GREEN, 24, 0), gilt(gold, bevel=0), gold)
    return _lifted(cut_out(picture, depth))


def calendar_leaf() -> Array:
    """From a tear-off calendar, with the torn strip along its top."""
    random = stream("journal calendar")
    size = 104, 118
    _, y = grid(*size)
    leaf = _sheet(random, *size, 0.93)
    leaf[..., 3] *= saturate(y - 4 - 1.4 * noise(random, size[0], 1, 3) - 1.5 * noise(
        random, size[0], 1, 30))
    rules = Pen(*size).rect(9, 32, 95, 33).rect(9, 91, 95, 92).frame(5, 11, 99, 113).mask
    return _lifted(_printed(leaf, "a03028", 0.8 * rules))


def graph_paper() -> Array:
    """Orange millimetre paper."""
    size = 364, 216
    x, y = grid(*size)
    lines = sum(weight * np.maximum((x - 2) // 1 % gap == 0, (y - 8) // 1 % gap == 0)
                for gap, weight in ((4, 0.11), (20, 0.16), (40, 0.14)))
    sheet = _sheet(stream("journal graph"), *size, 0.94)
    return _lifted(_printed(sheet, "e07830", np.array(lines)))


def photograph(width: int, height: int) -> Array:
    """A print's white border, with the deckled edge that studios gave it."""
    random = stream("journal photograph")
    x, y = grid(width, height)
    depth = rounded_depth(width, height, 1) - 1 + 0.8 * np.sin(x * 1.05) * np.sin(y * 1.05 + 1)
    tone = 0.97 + 0.015 * noise(random, width, height, 20) - 0.14 * step(depth, 2.5, 0)
    return _lifted(cut_out(ramp(tone, PAPER, 24, 0), depth))


def slip() -> Array:
    """A strip torn from the notebook, on which news arrives."""
    random = stream("journal slip")
    size = 320, 58
    x, y = grid(*size)
    strip = _sheet(random, *size, 0.86)
    torn = size[1] - 3.5 - y + 0.8 * noise(random, size[0], 1, 3) + noise(random, size[0], 1, 40)
    strip = _printed(strip, "5880b0", 0.17 * np.maximum(x // 1 % 14 == 8, y // 1 % 14 == 5))
    strip = _printed(strip, "fffcf0", step(torn, 2.6, 1.4))
    strip[..., 3] *= saturate(torn)
    return with_shadow(strip, SHADOW, 2, 2, 0.7)


def velvet() -> Array:
    """A piece of red plush, sewn on to the page to hold the talismans."""
    random = stream("journal velvet")
    size = 364, 164
    x, y = grid(*size)
    depth = rounded_depth(*size, 5) - 1.6 + 1.6 * np.abs(((x + y) % 8) / 4 - 1)
    tone = 0.27 + 0.035 * fbm(random, *size, 60, 24) + 0.012 * noise(random, *size, 1.6)
    tone += 0.07 * step(depth, 30, 4) - 0.1 * step(depth, 3, 0)
    stitches = band(rounded_depth(*size, 8), 7, 8.3) * ((x + y) % 9 < 5)
    return _lifted(cut_out(mix(ramp(tone, RED, 30, 0), "e0c080", 0.85 * stitches), depth))


def pocket() -> Array:
    """Half an envelope, glued on by three sides, with a notch for the thumb."""
    random = stream("journal pocket")
    size = 364, 84
    x, y = grid(*size)
    flap = _sheet(random, *size, 0.68, KRAFT)
    seams = Pen(*size).line([(0, 84), (46, 30), (46, 0)], 1).line(
        [(364, 84), (318, 30), (318, 0)], 1).mask
    flap = _printed(_printed(flap, "58381c", 0.4 * seams), "f0dcb0", 0.5 * np.roll(seams, 1, 1))
    flap[..., 3] *= saturate(np.hypot(x - size[0] / 2, y + 14) - 27)
    return _lifted(flap)


def stamps() -> list[Array]:
    """The cashier's stamp in each language, unevenly inked."""
    random = stream("journal stamp")
    size = 112, 44
    frames = []
    for word in STAMP_WORDS:
        pen = Pen(*size).frame(6, 9, 106, 35, 4, 2).text(56, 22, word, 18, "narrow", gap=1.6)
        ink = saturate(0.86 + 0.16 * noise(random, *size, 2) + 0.12 * noise(random, *size, 24))
        frames.append(turned(tinted(np.round(pen.mask * ink * 8) / 8, "6838a0"), 6))
    return frames


def marks() -> list[Array]:
    """A box drawn in ballpoint, a tick in red pencil, and the pencil itself."""
    side = 32
    box = Pen(side, side).line(spline([(6, 9), (16, 8.2), (25, 8)]), 1.5)
    box.line(spline([(24.5, 7), (24.4, 17), (25.4, 27)]), 1.5)
    box.line([(26, 26), (6, 27)], 1.5).line([(7, 28), (6.6, 7)], 1.5)
    tick = Pen(side, side).line(spline([(8, 14), (12, 19), (15, 24)]), 3)
    tick.line(spline([(15, 24), (21, 12), (31, 1)]), 2.8)
    pencil = tinted(Pen(side, side).polygon([(1, 31), (4, 22), (10, 28)]).mask, "c89860")
    blit(pencil, tinted(Pen(side, side).polygon([(1, 31), (2, 27), (5, 30)]).mask, "282420"), 0, 0)
    barrel = Pen(side, side).polygon([(4, 22), (25, 1), (31, 7), (10, 28)]).mask
    blit(pencil, rgba(puff(barrel, RED), barrel), 0, 0)
    return [tinted(box.mask, "23307c"), tinted(tick.mask, "c02828"), pencil]


def paper_clip() -> Array:
    def bend(x: float, y: float, radius: float, start: float) -> Array:
        return as_points(x + 1j * y + radius * np.exp(1j * (start + np.linspace(0, np.pi, 12))))

    wire = np.vstack([[(7.5, 20)], bend(11, 42, 3.5, 0)[::-1], bend(9.5, 8, 5, np.pi)[::-1],
                      bend(11, 50, 6.5, 0)[::-1], [(17.5, 16)]])
    mask = Pen(22, 60).line(wire, 1.9).mask
    return with_shadow(rgba(puff(mask, STEEL, base=0.62), mask), 3, 1.5, 0.8, 0.5)


def stranger(width: int, height: int) -> Array:
    """Where a photograph will go: a pencilled head and shoulders."""
    pen = Pen(width, height, width / 80).ellipse(40, 36, 15, 19).ellipse(40, 92, 32, 32)
    figure = pen.rect(34, 50, 46, 64).mask
    x, y = grid(width, height)
    hatching = ((x + y) // 1 % 4 == 0) * figure * 0.5
    outline = saturate(4 * blur(figure, 0.7) * (1 - blur(figure, 0.7)))
    frame = Pen(width, height).frame(0, 0, width, height).mask * ((x + y) % 9 < 5)
    return tinted(0.6 * np.maximum(np.maximum(hatching, outline), frame), "585048")
