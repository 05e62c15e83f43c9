"""The materials of the lanes, their masking wall and the returns."""
from functools import cache

import numpy as np

from art.bowling.geometry import (
    BOARDS, DECK_START, HEAD_PIN, LANE_HALF_WIDTH, PIN_SPACING, PIT_START)
from art.house.description import Array, Material
from art.house.textures.common import PURPLE, TEAL, edge_distance, scratches, shaded
from art.paint.compose import flat, mix, stamp
from art.paint.fields import blur, grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import CREAM, STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import puff

MAPLE = "2c1808 704820 b08448 dcb470 f4dca0 fff8dc"
CORAL = "300810 801c28 d04840 f88060 ffc8a0"
INLAY = "4c2410"
HEADS = 5.4  # The first stretch of a lane, with its dots and arrows.
WIDTH = 2 * LANE_HALF_WIDTH


def _boards(name: str, board: int, rows: int, board_rows: int) -> Array:
    """Ramp values of maple strips, `board` texels wide and about `board_rows` long."""
    random = stream(name)
    width = BOARDS * board
    x, y = grid(width, rows)
    column = (x // board).astype(int)
    along = y + random.integers(0, board_rows, BOARDS)[column]
    piece = (along // board_rows).astype(int) % max(rows // board_rows, 1)
    tones = stream("lane").normal(0, 0.04, BOARDS)[column] - 0.05 * (column % 5 == 4)
    tones = tones + random.normal(0, 0.022, (BOARDS, 8))[column, piece]
    return np.asarray(0.6 + tones + 0.014 * noise(random, width, rows, 1, 14)
                      - 0.08 * (x % board < 1))


def _ball_track(width: int, rows: int) -> Array:
    """Where years of balls have darkened the varnish."""
    x, _ = grid(width, rows)
    return 0.035 * step(abs(x / width - 0.58), 0.2, 0)


@cache
def heads() -> Material:
    """The foul line, the guide dots and the seven arrows."""
    rows, per_metre = 216, 216 / HEADS
    marks = Pen(BOARDS * 6, rows)
    for arrow in range(-3, 4):
        x, y = (19.5 + 5 * arrow) * 6, rows - (4.8 - 0.3 * abs(arrow)) * per_metre
        marks.polygon([(x, y - 3), (x + 5, y + 13), (x - 5, y + 13)])
    for board in 3, 5, 8, 11, 14, 26, 29, 32, 35, 37:
        marks.ellipse((board - 0.5) * 6, rows - 2.1 * per_metre, 2.6, 1.6)
    wood = ramp(_boards("heads", 6, rows, 108) - _ball_track(BOARDS * 6, rows), MAPLE, 40, 0)
    picture = mix(wood, INLAY, marks.mask)
    picture = mix(picture, "801418", grid(BOARDS * 6, rows)[1] > rows - 2)
    return Material("lane_heads", [picture], is_mirror=True, has_lettering=True, light_density=4)


@cache
def pines() -> Material:
    """The long middle of a lane."""
    value = _boards("pines", 6, 128, 32) - _ball_track(BOARDS * 6, 128)
    return Material("lane_pines", [ramp(value, MAPLE, 40, 0)], is_mirror=True, has_lettering=True,
                    light_density=4)


@cache
def pin_deck() -> Material:
    """Scarred by pins, with their ten spots."""
    width, rows = BOARDS * 8, 160
    per_metre = rows / (PIT_START - DECK_START)
    spots = Pen(width, rows)
    for row in range(4):
        y = (PIT_START - HEAD_PIN - row * PIN_SPACING * 0.866) * per_metre
        for place in range(row + 1):
            spots.ellipse(width * (0.5 + (place - row / 2) * PIN_SPACING / WIDTH), y, 10, 4.4)
    scars = scratches(stream("pin_deck"), width, rows, 130) * step(grid(width, rows)[1], 130, 90)
    wood = ramp(_boards("deck", 8, rows, 400) + 0.03 - 0.12 * scars, MAPLE, 40, 0)
    return Material("pin_deck", [mix(wood, INLAY, spots.mask)], is_mirror=True, has_lettering=True)


@cache
def approach() -> Material:
    """Paler boards than the lane's."""
    return Material("approach", [ramp(_boards("approach", 6, 128, 64) - 0.04, MAPLE, 40, 0)],
                    tile_size=(WIDTH, 3), is_mirror=True, light_density=8)


@cache
def gutter() -> Material:
    """Dark moulded plastic."""
    value = 0.2 + 0.012 * noise(stream("gutter"), 32, 16, 16, 1)
    return Material("gutter", [ramp(value, STEEL, 40, 0)], tile_size=(4, 0.26), gloss=1.5,
                    light_density=3)


@cache
def capping() -> Material:
    """The teal covers between the lanes, in lengths with a joint."""
    _, y = grid(32, 64)
    value = 0.27 + 0.012 * fbm(stream("capping"), 32, 64, 8) - 0.12 * (y < 1)
    return Material("capping", [ramp(value, TEAL, 40, 0)], tile_size=(0.7, 2.4), gloss=0.6,
                    light_density=4)


@cache
def kickback() -> Material:
    """The side of a pin deck, with a fibre plate that the pins have marked."""
    random = stream("kickback")
    x, y = grid(192, 64)
    is_plate = (abs(x - 96) < 84) & (y > 22)
    value = 0.16 + 0.012 * fbm(random, 192, 64, 12) + 0.09 * is_plate
    value = value + 0.25 * scratches(random, 192, 64, 60) * is_plate
    rivets = is_plate & (np.hypot(x % 20 - 6, y - 26) < 1.2)
    return Material("kickback", [mix(ramp(value, CORAL, 32), "a8a098", rivets)], gloss=0.8)


@cache
def curtain() -> Material:
    """The black cloth at the back of the pit."""
    value = 0.03 + 0.015 * noise(stream("curtain"), 64, 16, 3, 30)
    return Material("pit_curtain", [ramp(value, STEEL, 64, 0)], tile_size=(1.5, 1.5),
                    light_density=4)


def _flying_pin(pen: Pen, centre: complex, turn: float, size: float, only_neck: bool) -> None:
    heights = np.array([0, 19, 57, 114, 149, 184, 213, 238, 262, 302, 343, 368, 381])
    radii = np.array([26, 36, 50, 60, 58, 47, 32, 24, 23, 27, 32, 24, 0])
    along = np.linspace(236, 274, 4) if only_neck else np.linspace(0, 381, 40)
    side = np.interp(along, heights, radii) - 1j * (along - 190)
    outline = np.concatenate([side, -side.conj()[::-1]]) * size / 381 * np.exp(1j * turn) + centre
    pen.polygon(np.column_stack([outline.real, outline.imag]))


@cache
def masking() -> Material:
    """The backlit picture over a pair of pin decks: a ball bursting through the pins."""
    width, rows = 512, 140
    x, y = grid(width, rows)
    reach = np.hypot(x - width / 2, (y - 92) * 1.5)
    rays = np.sin(np.arctan2(y - 92, x - width / 2) * 16) > 0
    picture = ramp(0.16 + 0.34 * step(reach, 280, 0) + 0.07 * rays, PURPLE, 24)
    zigzag = y - abs(x % 64 - 32) * 0.7
    for row, colour in (98, "30d8d8"), (110, "ff7060"):
        line = (abs(zigzag - row) < 2) * 1.0
        picture = mix(mix(picture, colour, np.minimum(blur(line, 4) * 1.2, 0.5)), colour, line)
    stars = Pen(width, rows)
    for star_x, star_y, size in stream("masking").uniform((0, 6, 2), (width, 84, 6), (26, 3)):
        stars.ellipse(star_x, star_y, size, 0.8).ellipse(star_x, star_y, 0.8, size)
    picture = mix(picture, "ffe8b0", stars.mask)
    for offset, row, turn in (-150, 62, -1.1), (-76, 56, -0.45), (80, 54, 0.5), (156, 66, 1.2):
        body, neck = Pen(width, rows), Pen(width, rows)
        _flying_pin(body, complex(width / 2 + offset, row), turn, 96, False)
        _flying_pin(neck, complex(width / 2 + offset, row), turn, 96, True)
        picture = stamp(picture, body.mask, mix(puff(body.mask, CREAM, base=0.72), "d82830",
                                                neck.mask), "200830")
    ball = Pen(width, rows).ellipse(width / 2, 78, 42).mask
    holes = Pen(width, rows).ellipse(250, 58, 5).ellipse(268, 62, 5).ellipse(254, 82, 6.5).mask
    picture = stamp(picture, ball, mix(puff(ball, TEAL), "041014", holes), "200830")
    return Material("masking", [picture], glow=0.9, has_lettering=True, light_density=3)


@cache
def fascia() -> Material:
    """The strip along the foot of the masking wall."""
    x, y = grid(64, 48)
    picture = ramp(0.3 - 0.1 * y / 48, TEAL, 32)
    picture = mix(picture, "f87860", abs(y - 14 - abs(x % 32 - 16)) < 2.2)
    picture = mix(picture, ramp(0.75 - 0.08 * (y % 43), STEEL), (y < 5) | (y > 43))
    return Material("lane_fascia", [picture], tile_size=(0.29, 0.22), glow=0.45, light_density=3)


@cache
def numbers() -> Material:
    """Eight lit plates side by side."""
    pen = Pen(8 * 48, 40)
    for lane in range(8):
        pen.text(lane * 48 + 24, 20, str(lane + 1), 36, "sans")
    rim = np.tile(edge_distance(48, 40), 8) < 2.5
    picture = mix(mix(flat(8 * 48, 40, "180c20"), "ffd070", pen.mask), "887858", rim)
    return Material("lane_numbers", [picture], glow=1.6, has_lettering=True, light_density=3)


@cache
def shell() -> Material:
    """The return's moulded hood: coral, with a cream band along its length."""
    _, y = grid(64, 64)
    value = 0.47 + 0.1 * scratches(stream("return_shell"), 64, 64, 6)
    picture = mix(ramp(value, CORAL, 32, 0), "f0e0c0", abs(abs(y - 32) - 17) < 2)
    return Material("return_shell", [picture], gloss=3, has_lettering=True, light_density=24)


@cache
def grille() -> Material:
    """The hand dryer at the end of the tray."""
    _, y = grid(32, 32)
    slots = (y % 4 < 2) & (edge_distance(32, 32) > 4)
    return Material("hand_dryer", [shaded(ramp(0.7 - y / 200, STEEL), 1 - 0.85 * slots)], gloss=2)
