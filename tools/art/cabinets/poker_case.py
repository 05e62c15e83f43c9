"""The video poker: a deep picture tube in a veneered upright."""
from functools import cache

import numpy as np

from art.cabinets import poker_cards
from art.cabinets.parts import Box, Button, Deck, View, edging, for_hall, glass, polished, shell
from art.cabinets.pixel_font import dots
from art.house.builder import Builder, around, points
from art.house.description import Array, Material
from art.house.textures.common import (
    Translate, bilingual, black, dark_wood, fitting_size, plain)
from art.paint.compose import blit, flat, mix, rgba, stamp, tinted
from art.paint.fields import blur, grid, step
from art.paint.lettering import label
from art.paint.palette import BLUE, CREAM, GOLD, GREEN, RED, STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, puff

VIEW = View(eye=(0, 1.3, -1.01), focal_length=800, horizon=236, face=-0.16)
HALF, BACK = 0.315, 0.3
FRONT = [(-0.22, 1.78), (-0.16, 1.56), (-0.16, 1.095), (-0.25, 1.025), (-0.25, 0.97),
         (-0.17, 0.9), (-0.17, 0)]
SIGN: Box = (184, -9, 592, 55)
BEZEL: Box = (184, 46, 592, 383)
TUBE: Box = (218, 58, 524, 360)
RASTER = (256, 176)  # Dots. Each line is two texels tall, and the lower one is darker.
CARD_PITCH, FIRST_CARD = 48, (10, 86)
BULGE, SUNK = 0.03, 0.032

DECK = Deck("poker_deck", FRONT[2], FRONT[3], HALF, (630, 100), (
    *(Button(f"hold_{card + 1}", (76 + card * 98, 7, 86, 39), RED, ("ДЕРЖАТЬ", "HOLD"),
             (str(card + 1),) * 2) for card in range(5)),
    Button("less", (76, 56, 86, 38), CREAM, ("СТАВКА −", "BET −"), ("−", "−")),
    Button("more", (174, 56, 86, 38), CREAM, ("СТАВКА +", "BET +"), ("+", "+")),
    Button("most", (272, 56, 86, 38), GOLD, ("МАКС.", "MAX BET"), ("M", "M")),
    Button("play", (370, 56, 184, 38), GREEN, ("СДАТЬ · ЗАМЕНИТЬ", "DEAL · DRAW"),
           ("Пробел", "Space"))))


def _night_grid(width: int, height: int) -> Array:
    """A glowing horizon over a floor of lines, as every poster of the decade had."""
    x, y = grid(width, height)
    below = np.maximum(y / height - 0.55, 0.01)
    lines = (abs((x / width - 0.5) / (below + 0.25) * 9 % 1 - 0.5) < 0.04) | (
        abs(np.sqrt(below) * 7 % 1 - 0.5) < 0.12)
    sky = ramp(0.1 + 0.42 * np.exp(-abs(y / height - 0.55) * 4.5), BLUE, 30, 0)
    return mix(sky, "e048c0", 0.55 * lines * (y / height > 0.57))


def _sign(say: Translate) -> Array:
    _, _, width, height = SIGN
    picture = _night_grid(width, height)
    text = say("ВИДЕОПОКЕР", "VIDEO POKER")
    letters = Pen(width, height).text(width / 2, 31, text, 38, "italic", gap=3).mask
    picture = mix(picture, "ff50d0", 0.9 * blur(letters, 4))
    picture = stamp(picture, letters, gilt(letters, STEEL), "180830", 1.5, 2)
    for x, suit in zip((46, 96, width - 96, width - 46), "♠♥♦♣"):
        pip = Pen(width, height).text(x, 30, suit, 38, "symbols").mask
        picture = stamp(picture, pip, gilt(pip, RED if suit in "♥♦" else STEEL), "180830", 1.5, 2)
    return picture


@cache
def sign() -> Material:
    """The strip over the tube."""
    return bilingual("poker_sign", _sign, glow=1)


@cache
def _poster() -> Material:
    picture = _night_grid(240, 90)
    for place, rank in enumerate(poker_cards.RANKS[8:]):
        blit(picture, poker_cards.face(rank, "♠"), 22 + place * 38, 8 + 3 * (place - 2) ** 2,
             shadow=2)
    return glass("poker_poster", [picture])


@cache
def _belly() -> Material:
    def paint(say: Translate) -> Array:
        text = say("ВАЛЕТЫ И СТАРШЕ", "JACKS OR BETTER")
        letters = Pen(200, 90).text(100, 38, text, fitting_size(text, "italic", 30, 184),
                                    "italic").mask
        return stamp(_night_grid(200, 90), letters, gilt(letters, bevel=0))

    return bilingual("poker_belly", paint, glow=0.9)


def _deck_fittings(build: Builder) -> None:
    """A coin slot on one side of the buttons, and the inspector's sticker on the other."""
    slot = flat(44, 70, "141218")
    plate = Pen(44, 70).rect(1, 1, 43, 69, 6).mask
    slot = mix(mix(slot, puff(plate, STEEL, 4, 0.62), plate), "080608",
               Pen(44, 70).rect(19, 9, 25, 41, 2).mask)
    slot = mix(slot, "e03018", Pen(44, 70).rect(9, 49, 35, 62, 2).mask)
    sticker = mix(flat(48, 60, "d8c898"), "4058a8", 0.7 * Pen(48, 60).ring(29, 41, 15, 1.5)
                  .text(29, 41, "ОТК", 11, "sans").mask)
    for row, line in (9, "ПРОВЕРЕНО"), (20, "III кв. 1998"):
        label(sticker, 24, row, line, 10, "302018", "narrow", "mm", None)
    build.quad(glass("poker_slot", [slot], 0.2), DECK.corners((572, 14, 40, 70), 0.003))
    build.quad(glass("poker_sticker", [sticker], 0.1), DECK.corners((16, 20, 46, 60), 0.003))


def tube_glass() -> Array:
    """What lies over the picture: scan lines, dim corners and the gleam of a lamp."""
    width, height = RASTER[0], RASTER[1] * 2
    x, y = grid(width, height)
    across, down = 2 * x / width - 1, 2 * y / height - 1
    corners = step(abs(across) ** 6 + abs(down) ** 6, 0.15, 1.7)
    glassy = rgba(flat(width, height, "000008"), 1 - (1 - 0.3 * (y % 2 > 1)) * (1 - 0.7 * corners))
    gleam = 0.11 * step(np.hypot((across + 0.62) / 0.5, (down + 0.72 - 0.1 * across ** 2) / 0.3),
                        1, 0.1)
    blit(glassy, tinted(gleam, "d0e0ff"), 0, 0)
    return np.asarray(np.round(glassy * 51) / 51)


@cache
def attract_screen() -> Material:
    """What the tube shows to the hall: a royal flush being turned over."""
    frames = []
    for shown in 5, 5, 0, 3:
        picture = flat(*RASTER, "1020a8")
        title = dots("POKER").repeat(6, 0).repeat(6, 1)
        for drop, ink in (3, "d02040"), (0, "f8e040"):
            blit(picture, tinted(title, ink), 41 + drop, 24 + drop)
        for place, rank in enumerate(poker_cards.RANKS[8:]):
            blit(picture, poker_cards.face(rank, "♥") if place < shown else poker_cards.back(),
                 FIRST_CARD[0] + place * CARD_PITCH, FIRST_CARD[1])
        frames.append(mix(picture, "000008", tube_glass()[::2, :, 3]))
    return Material("poker_attract", frames, frame_ms=600, glow=1.1, has_lettering=True)


def tube(build: Builder, picture: Material, steps: int) -> None:
    """The bulging face of the tube."""
    (left, right), (bottom, top) = VIEW.spans(TUBE)
    across, up = np.meshgrid(np.linspace(-1, 1, steps + 1), np.linspace(-1, 1, steps + 1))
    build.skin(picture, points(across * (right - left) / 2, bottom + (up + 1) / 2 * (top - bottom),
                               VIEW.face + SUNK - BULGE * (1 - (across ** 2 + up ** 2) / 2)))


def _bezel(build: Builder, sides: int) -> None:
    (_, right), (bottom, top) = VIEW.spans(TUBE)
    angle = np.linspace(0, 2 * np.pi, sides * 8 + 1) + np.pi / 4
    angle -= 0.21 * np.sin(4 * angle - np.pi)  # Crowds the points into the corners.
    across, up = np.cos(angle), np.sin(angle)
    square = np.maximum(abs(across), abs(up))
    rounded = (abs(across) ** 18 + abs(up) ** 18) ** (1 / 18)

    def ring(reach: Array, half_width: float, half_height: float, z: Array | float) -> Array:
        return points(across / reach * half_width, (top + bottom) / 2 + up / reach * half_height, z)

    half = (top - bottom) / 2
    on_glass = VIEW.face + SUNK - BULGE * (1 - 0.5 / rounded ** 2) - 0.001
    lip = ring(rounded, right + 0.011, half + 0.007, VIEW.face - 0.004)
    build.skin(plain("201e26", 2), [ring(rounded, right - 0.002, half - 0.002, on_glass), lip])
    build.skin(plain("a09880", 0.5), [lip, ring(square, HALF, BEZEL[3] / 2 * VIEW.pixel + 0.001,
                                                VIEW.face)])


def case(build: Builder, is_fine: bool) -> None:
    """Everything but the tube's picture and the deck."""
    sides = 8 if is_fine else 4
    shell(build, dark_wood(), FRONT, HALF, BACK)
    build.mould(_poster(), FRONT[1::-1], around(HALF))
    build.mould(black(), FRONT[3:], around(HALF))
    VIEW.pane(build, sign() if is_fine else for_hall(sign()), SIGN)
    _bezel(build, sides)
    _deck_fittings(build)
    edging(build, FRONT, HALF, sides)
    for z, y in FRONT[1], (VIEW.face, VIEW.y(BEZEL[1])), FRONT[2], FRONT[3]:
        build.tube(polished(), [(-HALF, y, z), (HALF, y, z)], 0.005, sides)
    build.face(_belly(), around(0.28), (0.6, 0.85), -0.174)
    build.box(polished(), around(0.12), (0.42, 0.49), (-0.26, -0.17))
    build.deck(black(), around(0.105), (-0.245, -0.17), 0.494)
