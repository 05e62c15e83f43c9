"""The boards behind the menus: leather in a mahogany frame, under a sign ringed with lamps.

Sizes here match the constants of src/ui/board.h.
"""
import numpy as np

from art.interface.materials import (band, cut_out, edge_distances, leather,
                                     notched_depth, rounded_depth, with_bead, with_shadow)
from art.paint.compose import flat, mix, rgba, stamp
from art.paint.fields import Array, blur, grid, mirror, mirror4, saturate, step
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
SIGN_WIDTH = 336
SPRAY_LENGTH = 200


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
            + 0.085 * pattern + 0.1 * relief(pattern * 1.5, 0)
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


def _gild(picture: Array, mask: Array) -> Array:
    return stamp(picture, mask, puff(mask, GOLD, 2.5, 0.66, 0.25), radius=0.6)


def _with_sprays(picture: Array) -> Array:
    """Gilt vines that run out from behind the sign, where a board is wide enough for them."""
    height, width, _ = picture.shape
    start = (width - SIGN_WIDTH) / 2
    if start < SPRAY_LENGTH:
        return picture
    pen = Pen(width, height)
    along = np.linspace(0, SPRAY_LENGTH - 20, 90)
    pen.line(np.column_stack([start - along, 49 + 5 * np.sin(along / 15)]), 1.7)
    for index, at in enumerate(range(8, SPRAY_LENGTH - 30, 15)):
        side = 1 if index % 2 else -1
        x, y = start - at, 49 + 5 * np.sin(at / 15)
        pen.leaf(x, y, np.pi + side * 0.95, 25 - at / 20, 3.6 - at / 200, -side * 0.8)
        pen.ellipse(x - 9, y + side * 9, 1.9)
    pen.leaf(start - along[-1], 49 + 5 * np.sin(along[-1] / 15), np.pi - 0.2, 20, 3.2)
    return _gild(picture, mirror(pen.mask))


def _with_corners(picture: Array) -> Array:
    """Cast brass mounts, each with a ruby."""
    height, width, _ = picture.shape
    side = 64
    petals = Pen(side, side).leaf(14, 14, 0.36, 26, 3.2)
    arm = Pen(side, side).leaf(14, 10, 0, 34, 4.6).ellipse(51, 10, 2.4)
    for part in petals, arm.leaf(14, 14, np.pi / 4, 31, 4.4):
        corner = np.maximum(part.mask, part.mask.T)
        picture = _gild(picture, mirror4(np.pad(corner, ((0, height - side), (0, width - side)))))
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
    picture = _with_corners(_with_sprays(picture))
    sheet = with_shadow(cut_out(picture, depth), SIDE_MARGIN, 3, 4, 0.85)
    trim = SIDE_MARGIN - TOP_MARGIN
    return sheet[trim:-trim]


def sign() -> Array:
    """A lacquered sunburst in a brass rim wide enough for the lamps."""
    width, height = SIGN_WIDTH, 62
    x, y = grid(width, height)
    depth = notched_depth(width, height, 9)
    rays = np.cos(np.arctan2(y - height * 1.4, x - width / 2) * 40) > 0
    glow = np.hypot((x - width / 2) / 3.2, y - height / 2)
    face = ramp(0.42 - glow / 330 + 0.035 * rays - 0.2 * step(depth, 20, 13), RED, 40)
    trough = ramp(0.27 + 0.05 * np.sin((x + y) / 19) + 0.1 * step(depth, 8, 3), GOLD, 30)
    picture = with_bead(with_bead(mix(face, trough, depth < 13), depth, 1, 3.5), depth, 12.5, 14.5)

    return with_shadow(cut_out(picture, depth), 9, 3, 2.2, 0.85)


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
