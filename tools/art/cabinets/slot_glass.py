"""The printed glass of the 777, in each of its five themes."""
from functools import cache
from typing import NamedTuple

import numpy as np

from art.cabinets.parts import Box, screw
from art.house.description import Array
from art.house.textures.common import PURPLE, Translate, edge_distance, fitting_size, shaded
from art.paint.compose import blit, flat, mix, rgba, stamp
from art.paint.fields import blur, grid, mirror, step
from art.paint.lettering import label
from art.paint.noise import stream
from art.paint.palette import BLUE, GOLD, GREEN, RED, STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, puff
from art.paint.symbols import symbol


class Theme(NamedTuple):
    """One cabinet's dress."""

    title: str
    stops: str
    emblem: str
    tint: str  # Of the light that it throws.


COPPER = "180804 44180a 843410 c86418 f0a840 fff0c0"
THEMES = {
    "sevens": Theme("СЕМЁРКИ", RED, "cherry", "ff8060"),
    "diamond": Theme("АЛМАЗ", BLUE, "diamond", "60a8ff"),
    "treasure": Theme("КЛАД", COPPER, "chest", "ffc060"),
    "violet": Theme("ПОЛНОЧЬ", PURPLE, "bell", "e070ff"),
    "clover": Theme("ФАРТ", GREEN, "clover", "80f090"),
}
# Both in the order of src/rules/slots.h; a test compares the lines with the game's.
SYMBOLS = ("seven", "chest", "diamond", "bell", "clover", "cherry", "lemon")
LINES = (("seven", 3, 777), ("chest", 3, 100), ("diamond", 3, 50), ("bell", 3, 25),
         ("clover", 3, 20), ("cherry", 3, 12), ("lemon", 3, 8), ("seven", 2, 5), ("cherry", 2, 3))

# Boxes of the seated player's screen.
TOP_GLASS: Box = (263, 4, 434, 164)
PAY_TABLE: Box = (270, 64, 420, 99)
REEL_GLASS: Box = (263, 174, 434, 184)
WINDOWS: tuple[Box, ...] = tuple((322 + 108 * reel, 182, 100, 126) for reel in range(3))
METERS: Box = (276, 314, 408, 38)
CELL = (140, 33)
# The right end of each meter's digits, and how many it has.
METER_FIELDS = ((184, 10), (270, 3), (396, 6))
DIGIT = (16, 22)
SYMBOL_SIDE = 66
STRIP_WIDTH, STRIP_HEIGHT = 104, 168


def cell_box(line: int) -> Box:
    """Where a line of the pay table is: down each column in turn."""
    return PAY_TABLE[0] + line // 3 * CELL[0], PAY_TABLE[1] + line % 3 * CELL[1], *CELL


def _rays(width: int, height: int, centre_row: float, stops: str, tone: float) -> Array:
    x, y = grid(width, height)
    x, y = x - width / 2, y - centre_row
    rays = step(np.cos(np.arctan2(y * 1.6, x) * 26), -0.15, 0.15)
    tubes = 0.2 * np.exp(-(x / (width * 0.36)) ** 2 - (y / (height * 0.7)) ** 2)
    return ramp(tone + tubes + 0.09 * rays - 0.1 * step(edge_distance(width, height), 9, 0),
                stops, 30, 0)


def _gild(picture: Array, mask: Array, radius: float = 1, drop: int = 1) -> Array:
    return stamp(picture, mask, gilt(mask, bevel=2.5), radius=radius, drop=drop)


def _sparkle(picture: Array, name: str, count: int, lowest_row: float) -> Array:
    height, width = picture.shape[:2]
    pen = Pen(width, height)
    for x, y, size in stream(name).uniform((8, 6, 2), (width - 8, lowest_row, 5.5), (count, 3)):
        pen.polygon([(x - size, y), (x, y - 0.9), (x + size, y), (x, y + 0.9)])
        pen.polygon([(x, y - size), (x + 0.9, y), (x, y + size), (x - 0.9, y)])
    return mix(picture, "fff8d8", pen.mask)


def top_glass(name: str) -> Array:
    """The machine's name between its emblems; the pay table goes below."""
    theme, (_, _, width, height) = THEMES[name], TOP_GLASS
    picture = _sparkle(_rays(width, height, 34, theme.stops, 0.3), name, 26, 54)
    picture = _gild(picture, Pen(width, height).frame(2, 2, width - 2, height - 1, 4, 1.6).mask)
    size = fitting_size(theme.title, "fat", 47, 236)
    title = Pen(width, height).text(width / 2, 33, theme.title, size, "fat", gap=1).mask
    picture = _gild(picture, title, 2, 3)
    for left, flip in (8, 1), (width - 62, -1):
        blit(picture, symbol(theme.emblem, 54)[:, ::flip if theme.emblem == "cherry" else 1],
             left, 5, shadow=2)
    vines = Pen(width, height).scroll(62, 48, -0.9, 56, 1, 1.4, 3).mask
    picture = _gild(picture, mirror(vines))
    left, top = PAY_TABLE[0] - TOP_GLASS[0], PAY_TABLE[1] - TOP_GLASS[1]
    picture[top:top + PAY_TABLE[3], left:left + PAY_TABLE[2]] = 0.05
    return picture


def _pay_cell(line: int, is_lit: bool) -> Array:
    name, count, multiplier = LINES[line]
    _, y = grid(*CELL)
    is_jackpot = line == 0
    if is_lit:
        picture = ramp(0.95 - 0.25 * y / CELL[1], GOLD, 24, 0)
    elif is_jackpot:
        picture = ramp(0.36 - 0.16 * y / CELL[1], RED, 40, 0)
    else:
        picture = mix(flat(*CELL, "281c2c"), "0e0a14", np.round(y / CELL[1] * 8) / 8)
    picture = mix(picture, "b08438", 0.8 * (edge_distance(*CELL) < 1))
    for place in range(count):
        blit(picture, symbol(name, 29), 3 + place * 26, 2)
    if count == 2:
        picture = mix(picture, "807068", Pen(*CELL).rect(63, 15, 77, 18, 1).mask)
    label(picture, CELL[0] - 5, 16, f"×{multiplier}", 22, "901008" if is_lit else "gold",
          anchor="rm", edge=None if is_lit else "000000")
    return picture


@cache
def pay_table(is_lit: bool) -> Array:
    """All nine lines, dark or lit."""
    return np.hstack([np.vstack([_pay_cell(column * 3 + row, is_lit) for row in range(3)])
                      for column in range(3)])


def reel_glass(name: str) -> Array:
    """The surround of the windows, with an arrow at each end of the pay line."""
    theme, (left, top, width, height) = THEMES[name], REEL_GLASS
    line_row = WINDOWS[0][1] + WINDOWS[0][3] / 2 - top
    picture = _rays(width, height, line_row, theme.stops, 0.27)
    vines = Pen(width, height).scroll(12, line_row - 16, -1.35, 84, 1, 1.5)
    vines.scroll(12, line_row + 16, 1.35, 84, -1, 1.5)
    picture = _gild(picture, mirror(vines.frame(2, 1, width - 2, height, 4, 1.6).mask))
    arrow = mirror(Pen(width, height).polygon(
        [(20, line_row - 14), (52, line_row), (20, line_row + 14), (27, line_row)]).mask)
    picture = stamp(picture, arrow, puff(arrow, GOLD, 4, 0.78), radius=1.5, drop=2)
    for x, y, across, down in (*WINDOWS, METERS):
        picture[y - top:y - top + down, x - left:x - left + across] = 0.03
    return picture


def meter_plate(say: Translate) -> Array:
    """Three dark windows under their names."""
    _, _, width, height = METERS
    picture = mix(flat(width, height, "18121a"), "b08438", edge_distance(width, height) < 1)
    names = say("КРЕДИТ СТАВКА ВЫИГРЫШ", "CREDIT BET WIN").split()
    for name, (right, digits) in zip(names, METER_FIELDS):
        left = right - digits * DIGIT[0]
        picture[13:37, left - 4:right + 4] = (0.09, 0.01, 0.02)
        label(picture, (left + right) / 2, 7, name, 12, "f0d890", anchor="mm", edge=None)
    return picture


def digits() -> list[Array]:
    """0 to 9 in seven red segments, then a digit that is switched off."""
    corners = {"a": (0, 0, 1, 0), "b": (1, 0, 1, 1), "c": (1, 1, 1, 2), "d": (0, 2, 1, 2),
               "e": (0, 1, 0, 2), "f": (0, 0, 0, 1), "g": (0, 1, 1, 1)}

    def segments(names: str) -> Array:
        pen = Pen(*DIGIT)
        for name in names:
            ends = np.reshape(corners[name], (2, 2)) * (8.5, 8.5) + (4.5, 2.5)
            ends[:, 0] -= ends[:, 1] * 0.08
            pen.line([ends[0] * 0.86 + ends[1] * 0.14, ends[0] * 0.14 + ends[1] * 0.86], 2.6)
        return pen.mask

    dark = mix(flat(*DIGIT, (0.09, 0.01, 0.02)), "300a0a", segments("abcdefg"))
    shapes = "abcdef bc abged abgcd fgbc afgcd afgedc abc abcdefg abfgcd".split()
    return [mix(mix(dark, "ff2810", 0.55 * blur(lit, 1.3)), "ff7040", lit)
            for lit in map(segments, shapes)] + [dark]


def reel_symbols() -> list[Array]:
    """Every symbol at rest, then at two speeds, with room above and below for the smear."""
    frames = []
    for smear in 0, 3, 8:
        for name in SYMBOLS:
            sprite = np.pad(symbol(name, SYMBOL_SIDE), ((16, 16), (0, 0), (0, 0)))
            alpha = blur(sprite[..., 3], (smear, 0))
            colour = blur(sprite[..., :3] * sprite[..., 3:], (smear, 0, 0))
            levels = 15 if smear else 63
            frames.append(np.round(rgba(colour / (alpha[..., None] + 1e-6), alpha) * levels)
                          / levels)
    return frames


def reel_shade() -> Array:
    """The shadow that lies on a drum as it curves away from its lamp."""
    x, y = grid(STRIP_WIDTH, STRIP_HEIGHT)
    curve = step(abs(y / STRIP_HEIGHT - 0.5), 0.1, 0.52)
    edge = step(abs(x / STRIP_WIDTH - 0.5), 0.38, 0.52)
    return rgba(flat(STRIP_WIDTH, STRIP_HEIGHT, "20100c"),
                1 - (1 - 0.82 * curve) * (1 - 0.5 * edge))


def resting_reels(name: str) -> Array:
    """The reel glass as the hall sees it, stopped on a losing line."""
    picture = reel_glass(name)
    order = stream(name).permutation(SYMBOLS)
    for reel, (left, top, width, height) in enumerate(WINDOWS):
        drum = flat(STRIP_WIDTH, STRIP_HEIGHT, "f4e8d0")
        for row in range(3):
            blit(drum, symbol(str(order[(reel * 2 + row) % 7]), SYMBOL_SIDE), 19, row * 63 - 12)
        blit(drum, reel_shade(), 0, 0)
        blit(picture, drum[21:21 + height, 2:2 + width], left - REEL_GLASS[0], top - REEL_GLASS[1])
    return picture


def resting_meters(say: Translate) -> Array:
    """The meters as the hall sees them, all at nought."""
    plate = meter_plate(say)
    for right, count in METER_FIELDS:
        for place in range(count):
            blit(plate, digits()[10 if place else 0], right - (place + 1) * DIGIT[0], 14)
    return plate


def marquee(name: str) -> Array:
    """Three sevens over the machine."""
    picture = _sparkle(_rays(240, 100, 60, THEMES[name].stops, 0.4), name, 14, 94)
    for place in range(3):
        blit(picture, symbol("seven", 84), 10 + place * 68, 9, shadow=3)
    return picture


def belly(name: str) -> Array:
    """The bottom glass."""
    picture = _rays(160, 70, 35, THEMES[name].stops, 0.3)
    for left, top, size in (12, 18, 38), (110, 18, 38), (49, 4, 62):
        blit(picture, symbol(THEMES[name].emblem, size), left, top, shadow=2)
    return picture


def chute_plate() -> Array:
    """The ribbed steel behind the tray, with the hopper's mouth, a lock and the maker's plate."""
    width, height = 434, 84
    x, y = grid(width, height)
    picture = ramp(0.3 + 0.07 * np.sin(x * np.pi / 3) * (abs(x - width / 2) > 44), STEEL, 24, 0)
    mouth = Pen(width, height).rect(187, 22, 247, 52, 9).mask
    hood = Pen(width, height).rect(181, 16, 253, 58, 13).mask
    picture = mix(stamp(picture, hood, puff(hood, STEEL, 4, 0.62), drop=2), "060406", mouth)
    maker = Pen(width, height).rect(52, 26, 146, 52, 2).mask
    picture = stamp(picture, maker, puff(maker, GOLD, 2, 0.5))
    label(picture, 99, 34, "ЗАВОД «ЗАРЯ»", 10, "281404", anchor="mm", edge=None)
    label(picture, 99, 45, "№ 0417  1994 г.", 10, "281404", anchor="mm", edge=None)
    screw(picture, 345, 40, 22)
    picture = mix(picture, "101014", Pen(width, height).rect(344, 33, 347, 47).mask)
    return shaded(picture, 0.55 + 0.45 * step(y, 8, 40))
