"""Writes assets/guards/: the clipboard, and the marker, pencil and stamp that are used on it.

Sizes here match the constants of src/scenes/guards/porch.h.
"""
from pathlib import Path

import numpy as np
from scipy import ndimage

from art.interface.materials import cut_out, rounded_depth, with_shadow
from art.paint.compose import blit, mix, rgba, tinted
from art.paint.fields import Array, blur, grid, saturate, step
from art.paint.files import write_anm
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import CREAM, STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief

BOARD = 324, 516
MARGIN = 12
PAPER = 296, 358
PAPER_CORNER = 14, 24
FIRST_RULE, ROW_HEIGHT, ROWS = 72, 42, 6
MARGIN_RULE = 30
HARDBOARD = "120a06 2c1a0e 4a2e18 6a4626 906838 c09c68"
STAMP_WORDS = [("ПРОХОДИТЕ", "СЛУЖБА ОХРАНЫ"), ("ADMITTED", "HOUSE SECURITY")]


def _scratches(random: Random, width: int, height: int, count: int) -> Array:
    pen = Pen(width, height)
    for _ in range(count):
        start = random.uniform((0, 0), (width, height))
        pen.line(np.array([start, start + random.normal(0, 16, 2)]), 0.5, random.uniform(0.3, 1))
    return pen.mask


def _hardboard(random: Random, depth: Array) -> Array:
    """Pressed fibre, rubbed pale along its edges."""
    width, height = BOARD
    _, y = grid(width, height)
    rubbed = step(depth + 1.6 * noise(random, width, height, 7), 4, 0)
    tone = (0.52 - 0.14 * y / height + 0.035 * fbm(random, width, height, 40)
            + 0.035 * noise(random, width, height, 1.6, 0.6) + 0.2 * rubbed
            + 0.12 * _scratches(random, width, height, 60)
            + 0.3 * relief(np.minimum(depth, 2.5), 0))
    return ramp(tone, HARDBOARD, 32)


def _ruling() -> Array:
    pen = Pen(*PAPER)
    for row in range(ROWS + 1):
        top = FIRST_RULE + row * ROW_HEIGHT
        pen.rect(0, top, PAPER[0], top + 1)
    return pen.rect(0, FIRST_RULE - 3, PAPER[0], FIRST_RULE - 2).mask


def _tea_ring(random: Random) -> Array:
    """Where a glass stood, twice, below the last line of writing."""
    rings = Pen(*PAPER).ring(238, 350, 40, 2.5).ring(246, 356, 40, 1.4).mask
    wet = saturate(0.55 + 0.5 * noise(random, *PAPER, 18))
    return np.asarray(blur(rings, 0.7) * wet + 0.12 * Pen(*PAPER).ellipse(238, 350, 39).mask)


def _sheet(random: Random) -> Array:
    """A ruled page, once folded in four, with its bottom corner turned up."""
    width, height = PAPER
    x, y = grid(width, height)
    depth = rounded_depth(width, height, 1) + 0.25 * noise(random, width, height, 5)
    folds = -np.exp(-abs(y - 0.49 * height - x / 90) / 2) - 0.6 * np.exp(-abs(x - width / 2) / 2)
    crumple = abs(noise(random, width, height, 34))
    tone = (0.77 - 0.05 * y / height - 0.09 * step(depth, 16, 0) - 0.1 * step(y, 34, 0)
            + 0.012 * fbm(random, width, height, 36) + 0.008 * noise(random, width, height, 0.7)
            + 0.12 * relief(folds + 2.5 * crumple, 0))
    page = mix(ramp(tone, CREAM, 48), "5878a8", 0.42 * _ruling())
    page = mix(page, "c04848", 0.5 * (abs(x - MARGIN_RULE) < 1) * (x > MARGIN_RULE))
    page = mix(page, "8a5420", 0.4 * _tea_ring(random))
    ear = 17
    beyond = (x - width + ear) + (y - height + ear) - ear
    flap = saturate(x - width + ear + 0.5) * saturate(y - height + ear + 0.5)
    page = mix(page, "40301c", 0.5 * blur(flap, 2))
    page = mix(page, ramp(0.72 - beyond / 90, CREAM, 48), flap)
    return rgba(page, saturate(depth + 0.5) * saturate(-beyond))


def _steel(random: Random, mask: Array, depth: float, base: float) -> Array:
    height, width = mask.shape
    _, y = grid(width, height)
    metal = puff(mask, STEEL, depth, base, 0.35)
    metal = mix(metal, "101218", 0.3 * saturate(np.sin(y / 2.6 + 1)) * mask)
    metal = mix(metal, "ffffff", 0.3 * _scratches(random, width, height, 14))
    rust = saturate(fbm(random, width, height, 9) - 1.15)
    return rgba(mix(metal, "6a3414", 0.7 * rust), mask)


def _fit_clip(random: Random, board: Array) -> None:
    """A sprung jaw under a riveted lever."""
    width, height = 170, 52
    jaw = Pen(width, height).rect(5, 30, 165, 48, 5)
    jaw.polygon([(14, 32), (40, 19), (130, 19), (156, 32)])
    lever = Pen(width, height).rect(46, 14, 124, 34, 6).ellipse(85, 15, 19, 14)
    lever.ellipse(85, 12, 6, 5.5, 0)
    rivets = Pen(width, height).ellipse(24, 39, 3.6).ellipse(146, 39, 3.6)
    left = (BOARD[0] - width) / 2
    blit(board, _steel(random, jaw.mask, 4, 0.52), left, 1, 3, 2.5, 0.7)
    blit(board, _steel(random, lever.mask, 5, 0.66), left, 1, 3, 1.6, 0.8)
    blit(board, _steel(random, rivets.mask, 99, 0.62), left, 1, 1, 0.7, 0.9)


def clipboard() -> Array:
    """The board with its pad of paper and its shadow."""
    random = stream("clipboard")
    depth = rounded_depth(*BOARD, 13)
    board = _hardboard(random, depth)
    left, top = PAPER_CORNER
    for across, down, colour in (3, 4, "a8946c"), (-2, 2, "c8b890"):
        under = tinted(np.ones(PAPER[::-1]), colour)
        blit(board, under, left + across, top + down, 1, 1.5, 0.6)
    blit(board, _sheet(random), left, top, 1, 0.8, 0.45)
    _fit_clip(random, board)
    return with_shadow(cut_out(board, depth), MARGIN, 3, 4, 0.85)


def marker() -> Array:
    """One sweep of a yellow highlighter."""
    random = stream("marker")
    width, height = 288, 38
    x, _ = grid(width, height)
    sweep = Pen(width, height).polygon([(7, 3), (286, 1), (281, 35), (2, 37)]).mask
    streaks = 0.07 * noise(random, width, height, 70, 0.9)
    pooled = 0.2 * step(abs(x - width / 2), width / 2 - 16, width / 2 - 4)
    return tinted(sweep * saturate(0.56 + streaks + pooled), "f8cc28")


def pencil() -> Array:
    """A chewed copying pencil, leaning down to the right from its point at (4, 4)."""
    x, y = grid(96, 64)
    place = ((x - 4) + 1j * (y - 4)) * np.exp(-0.5j)
    along, across = place.real, place.imag
    body = saturate(np.minimum(along / 4, 4.4) - abs(across) + 0.5) * saturate(90 - along)
    facet = np.digitize(across, [-1.6, 1.6])
    picture = ramp(0.72 - 0.2 * facet, "1c050c 4c0a16 8a1420 c8302c f07858", dither=0)
    bare = along < 17 + 1.5 * np.cos(across * 2)
    picture = mix(picture, ramp(0.66 - 0.05 * across, CREAM), bare | (along > 86))
    picture = mix(picture, "242048", along < 6.5)
    picture = mix(picture, "f4d878", (facet == 1) * (abs(along - 62) < 12) * (along % 4 < 2.6))
    shadow = 0.4 * blur(ndimage.shift(body, (4, 3), order=0), 1.6)
    alpha = body + shadow * (1 - body)
    return rgba(picture * (body / np.maximum(alpha, 1e-6))[..., None], alpha)


def stamp(verdict: str, office: str) -> Array:
    """Violet ink, pressed unevenly and askew."""
    random = stream("guards' stamp")
    width, height = 240, 120
    pen = Pen(width, height).frame(16, 24, 224, 96, 7, 3).frame(22, 30, 218, 90, 3, 1.2)
    pen.text(120, 53, verdict, 26, gap=0.5).text(120, 78, f"• {office} •", 13, "sans", gap=1.5)
    ink = saturate(ndimage.rotate(pen.mask, 9, reshape=False, order=1))
    pressure = 0.92 + 0.1 * noise(random, width, height, 22)
    tooth = 0.1 * noise(random, width, height, 0.8)
    return tinted(ink * saturate(pressure + tooth), "502c98")


def generate(assets: Path) -> None:
    """Rebuild the guest list's pictures."""
    packs = {
        "clipboard": [clipboard()],
        "marker": [marker()],
        "pencil": [pencil()],
        "stamp": [stamp(*words) for words in STAMP_WORDS],
    }
    for name, frames in packs.items():
        write_anm(assets / "guards" / f"{name}.anm.gz", frames)
