"""What the menus put on their boards: switches, the rules' paper and the pay table's felt."""
import numpy as np

from art.interface.materials import (OUTLINE, band, cut_out, edge_distances, rounded_depth,
                                     with_bead, with_shadow)
from art.paint.compose import blit, flat, mix, rgba, tinted
from art.paint.fields import Array, grid, grow, mirror, mirror4, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import CREAM, GOLD, GREEN, ramp
from art.paint.pen import Pen
from art.paint.relief import puff

# A sheet is stretched sideways by repeating what lies between its borders.
SHEET_HEIGHT = 368
SHEET_BORDER = 32
SHEET_REPEAT = 260
SHEET_WIDTH = SHEET_REPEAT + 2 * SHEET_BORDER


def switch(is_on: bool, is_lit: bool) -> Array:
    """A brass stud in a slot, which glows green behind it when it is on."""
    width, height = 46, 22
    x, y = grid(width, height)
    depth = rounded_depth(width, height, 11)
    if is_on:
        slot = ramp(0.78 - np.hypot((x - 15) / 1.8, y - 12) / 22, GREEN, 30)
    else:
        slot = mix(flat(width, height, "050304"), "281a20", y / height)
    slot = with_bead(slot, depth, 1, 2.6, 0.2 * is_lit - 0.1)
    sheet = with_shadow(cut_out(slot, depth), 2, 1, 1)
    disc = Pen(height, height).ellipse(11, 11, 8.5).mask
    metal = puff(disc, GOLD, 99, 0.56 + 0.1 * is_on + 0.1 * is_lit, 0.35)
    stud = rgba(mix(flat(height, height, OUTLINE), metal, disc), grow(disc, 0.8))
    blit(sheet, stud, 2 + (width - height) * is_on, 2)
    return sheet


def _repeating(field: Array) -> Array:
    """Widen a field that tiles every SHEET_REPEAT texels to a whole sheet."""
    return np.pad(field, ((0, 0), (SHEET_BORDER, SHEET_BORDER)), mode="wrap")


def paper() -> Array:
    """Ivory card with an engraved border."""
    random = stream("paper")
    width, height = SHEET_WIDTH, SHEET_HEIGHT
    x, y = grid(width, height)
    depth = rounded_depth(width, height, 4)
    fibres = (0.008 * noise(random, SHEET_REPEAT, height, 0.8)
              + 0.004 * fbm(random, SHEET_REPEAT, height, 60))
    picture = ramp(0.77 + _repeating(fibres) - 0.1 * step(depth, 22, 0) - 0.05 * y / height,
                   CREAM, 70, 0)
    across, down = edge_distances(width, height)
    wave = 2.4 * np.sin(np.where(across < down, y, x) * 2 * np.pi / 13)
    braid = np.maximum(band(depth - wave, 7.6, 8.4), band(depth + wave, 7.6, 8.4))
    rails = band(depth, 4, 5) + band(depth, 11, 12)
    picture = mix(picture, "14604c", np.maximum(braid * 0.7, rails))
    picture = mix(picture, "14604c", mirror4(Pen(width, height).rect(3, 3, 14, 14).mask))
    lozenge = [(8.5, 4.5), (12.5, 8.5), (8.5, 12.5), (4.5, 8.5)]
    picture = mix(picture, "e8cc80", mirror4(Pen(width, height).polygon(lozenge).mask))
    return cut_out(mix(picture, OUTLINE, band(depth, -2, 1)), depth)


def tailpiece() -> Array:
    """A printer's ornament that closes the rules: the four suits between two vines."""
    width, height = 240, 50
    vine = Pen(width, height).scroll(76, 33, np.pi - 0.25, 72, 1, 1.1, 4).ellipse(76, 33, 2)
    sheet = tinted(mirror(vine.mask) * 0.85, "14604c")
    for place, suit in enumerate("♠♥♦♣"):
        pip = Pen(width, height).text(width / 2 + (place - 1.5) * 19, 29, suit, 21, "symbols").mask
        blit(sheet, tinted(pip, "a01820" if suit in "♥♦" else "30200f"), 0, 0)
    return sheet


def felt() -> Array:
    """Green baize in a brass rim."""
    width, height = SHEET_WIDTH, SHEET_HEIGHT
    _, y = grid(width, height)
    depth = rounded_depth(width, height, 7)
    nap = _repeating(0.012 * noise(stream("felt"), SHEET_REPEAT, height, 1.2))
    picture = ramp(0.39 + nap - 0.1 * y / height - 0.13 * step(depth, 26, 2), GREEN, 60, 0)
    picture = mix(picture, "b89448", band(depth, 8, 9) * 0.55)
    return cut_out(with_bead(picture, depth, 1, 4), depth)


def mouse() -> Array:
    """A two-button mouse."""
    width, height = 18, 24
    body = Pen(width, height).rect(1, 1, 17, 23, 7.5).mask
    picture = mix(flat(width, height, OUTLINE), puff(body, CREAM, 4, 0.74, 0.15), body)
    seams = Pen(width, height).rect(1, 10, 17, 11).rect(8.5, 1, 9.5, 10).mask
    return rgba(mix(picture, "2c2018", seams), grow(body, 0.8))
