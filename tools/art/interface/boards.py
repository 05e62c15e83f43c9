"""The boards behind the menus: leather in a mahogany frame, under a sign ringed with lamps.

Sizes here match the constants of src/ui/board.h.
"""
import numpy as np

from art.interface.materials import (OUTLINE, band, cut_out, edge_distances, leather,
                                     notched_depth, rounded_depth, with_bead, with_shadow)
from art.paint.compose import blit, flat, mix, rgba, stamp
from art.paint.fields import Array, blur, grid, grow, mirror, mirror4, saturate, step
from art.paint.noise import Random, fbm, grain, stream
from art.paint.palette import GOLD, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief

SCREEN_HEIGHT = 540
SIDE_MARGIN = 14
TOP_MARGIN = 10
FRAME = 19  # From the board's edge to the leather.
MAHOGANY = "0e0606 2a100c 4e2014 7a3a1e a86434 d8a068"
CLARET = "0a0508 1e0b10 38131a 561e26 7c3438"
DAMASK_TILE = 64, 88


def _damask(width: int, height: int) -> Array:
    """A tooled pattern of one flower in half-drop, centred on the board."""
    tile_width, tile_height = DAMASK_TILE
    pen = Pen(tile_width, tile_height)
    pen.leaf(32, 42, -np.pi / 2, 24, 4).leaf(32, 42, -2.2, 17, 2.6, -0.9)
    pen.scroll(31, 58, -2.1, 46, -1, 1.1, 3).ellipse(32, 46, 2.4).leaf(32, 52, np.pi / 2, 13, 2.6)
    flower = mirror(pen.mask)
    tile = np.maximum(flower, np.roll(flower, (tile_height // 2, tile_width // 2), (0, 1)))
    sheet = np.tile(tile, (height // tile_height + 1, width // tile_width + 2))
    left = (tile_width // 2 - width // 2) % tile_width
    return sheet[:height, left:left + width]


def _hide(random: Random, depth: Array) -> Array:
    """The leather, lit from the sign and stitched round its edge."""
    height, width = depth.shape
    x, y = grid(width, height)
    pool = np.exp(-((x / width - 0.5) / 0.55) ** 2 - ((y - 110) / 330) ** 2)
    pattern = blur(_damask(width, height), 0.5)
    tone = (0.3 + 0.24 * pool + 0.012 * fbm(random, width, height, 50)
            + 0.055 * pattern + 0.07 * relief(pattern * 1.5, 0)
            - 0.24 * step(depth, FRAME + 14, FRAME))
    across, down = edge_distances(width, height)
    along = np.where(across < down, y, x)
    stitches = band(depth, FRAME + 5, FRAME + 6) * (along % 7 < 4)
    return mix(leather(random, tone, CLARET), "a07848", stitches * 0.55)


def _moulding(random: Random, depth: Array) -> Array:
    """Polished wood with mitred corners, its grain following each side."""
    height, width = depth.shape
    across, down = edge_distances(width, height)
    figure = np.where(across < down, grain(random, width, height), grain(random, height, width).T)
    profile = np.interp(depth, [3, 5, 8, 11, 13, FRAME - 3], [0, 2.4, 3.4, 2.6, 0.6, 0.9])
    mitre = abs(across - down) < 0.6
    return ramp(0.47 + 1.3 * figure + 0.3 * relief(profile, 0.2) - 0.15 * mitre, MAHOGANY, 36, 0)


def _with_corners(picture: Array) -> Array:
    """Cast brass mounts, each with a ruby."""
    height, width, _ = picture.shape
    arm = Pen(110, 110).leaf(14, 10, 0, 44, 4.6).ellipse(62, 10, 2.6).ellipse(69, 10, 1.7)
    arm.scroll(22, 24, -0.12, 52, 1, 1.5, 3).leaf(14, 14, np.pi / 4, 30, 4.2)
    corner = np.maximum(arm.mask, arm.mask.T)
    mount = mirror4(np.pad(corner, ((0, height - 110), (0, width - 110))))
    picture = stamp(picture, mount, puff(mount, GOLD, 2.5, 0.66, 0.25), radius=0.6)
    boss = mirror4(Pen(width, height).ellipse(13, 13, 11.5).mask)
    picture = stamp(picture, boss, puff(boss, GOLD, 3, 0.66))
    ruby = mirror4(Pen(width, height).ellipse(13, 13, 6).mask)
    return stamp(picture, ruby, puff(ruby, RED), "54300f", drop=0)


def board(sheet_width: int) -> Array:
    """A board with its shadow, on a sheet as tall as the screen."""
    random = stream("board")
    width, height = sheet_width - 2 * SIDE_MARGIN, SCREEN_HEIGHT - 2 * TOP_MARGIN
    x, y = grid(width, height)
    depth = rounded_depth(width, height, 12)
    sheen = 0.1 * np.sin((x + y) / 37)
    picture = mix(_hide(random, depth), _moulding(random, depth), depth < FRAME - 2)
    picture = with_bead(with_bead(picture, depth, 1, 3.5, sheen), depth, FRAME - 3, FRAME, sheen)
    sheet = with_shadow(cut_out(_with_corners(picture), depth), SIDE_MARGIN, 3, 4, 0.85)
    trim = SIDE_MARGIN - TOP_MARGIN
    return sheet[trim:-trim]


def sign() -> Array:
    """A lacquered sunburst in a brass rim wide enough for the lamps, between gilt sprays."""
    width, height = 336, 62
    x, y = grid(width, height)
    depth = notched_depth(width, height, 9)
    rays = np.cos(np.arctan2(y - height * 1.4, x - width / 2) * 40) > 0
    glow = np.hypot((x - width / 2) / 3.2, y - height / 2)
    face = ramp(0.42 - glow / 330 + 0.035 * rays - 0.2 * step(depth, 20, 13), RED, 40)
    trough = ramp(0.27 + 0.05 * np.sin((x + y) / 19) + 0.1 * step(depth, 8, 3), GOLD, 30)
    picture = with_bead(with_bead(mix(face, trough, depth < 13), depth, 1, 3.5), depth, 12.5, 14.5)

    sheet = np.zeros((height + 18, width + 100, 4))
    pen = Pen(width + 100, height + 18).scroll(54, 40, -2.75, 66, 1, 1.6, 3)
    pen.scroll(54, 42, 2.7, 58, -1, 1.6, 3).leaf(54, 40, np.pi, 44, 4)
    spray = mirror(pen.mask)
    gilded = mix(flat(width + 100, height + 18, OUTLINE), puff(spray, GOLD, 2.5, 0.7, 0.25), spray)
    blit(sheet, rgba(gilded, grow(spray, 0.8)), 0, 0, 2, 1)
    blit(sheet, cut_out(picture, depth), 50, 9, 3, 2.2, 0.85)
    return sheet


def lamp(brightness: float) -> Array:
    """One of the sign's bulbs, with its halo."""
    side = 22
    x, y = grid(side, side)
    distance = np.hypot(x - side / 2, y - side / 2)
    bulb = saturate(4 - distance)
    glass = ramp(0.52 + 0.56 * brightness - 0.2 * (distance / 3.5) ** 2
                 + 0.3 * (np.hypot(x - 10, y - 10) < 1), GOLD, 30, 0)
    halo = 0.7 * brightness ** 2 * np.exp(-(distance / 5.6) ** 2) * step(distance, 11, 8)
    return rgba(mix(flat(side, side, "ffc860"), glass, bulb), np.maximum(bulb, halo))


def lamps() -> list[Array]:
    """Lit, dark and cooling: the order in which the running light passes them."""
    return [lamp(1), lamp(0.15), lamp(0.6)]
