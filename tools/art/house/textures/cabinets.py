"""The lit glass of the machines and boards. None of it promises a prize."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import (
    PURPLE, TEAL, Translate, bilingual, edge_distance, fitting_size, shaded)
from art.paint.compose import blit, flat, mix, stamp
from art.paint.fields import grid, step
from art.paint.noise import fbm, stream
from art.paint.palette import BLUE, GOLD, GREEN, RED, STEEL, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import gilt, puff
from art.paint.symbols import symbol

# Name, ramp, emblem and the colour of the light that each slot machine throws.
SLOT_THEMES = {
    "sevens": ("777", RED, "cherry", "ff8060"), "diamond": ("АЛМАЗ", BLUE, "diamond", "60a8ff"),
    "treasure": ("КЛАД", GOLD, "chest", "ffc060"), "violet": ("777", PURPLE, "seven", "e070ff"),
    "clover": ("ФАРТ", GREEN, "clover", "80f090"),
}
REEL_SYMBOLS = ["cherry", "bell", "seven", "lemon", "clover", "diamond"]
GLASS = (120, 72)


def sunburst(width: int, height: int, stops: str, tone: float, turn: float = 0) -> Array:
    """Rays from below the middle; a turn of 1 moves them on by one."""
    x, y = grid(width, height)
    rays = np.cos(np.arctan2(y - height * 0.9, x - width / 2) * 18 + turn * 2 * np.pi) > 0
    return ramp(tone - np.hypot(x / width - 0.5, y / height * 0.6 - 0.37) * 0.53 + 0.1 * rays,
                stops)


def marquee(text: str, stops: str, width: int, height: int, face: str = "sans") -> Array:
    """A gilt name on a sunburst."""
    size = fitting_size(text, face, height * 0.68, width * 0.9)
    letters = Pen(width, height).text(width / 2, height * 0.52, text, size, face).mask
    return stamp(sunburst(width, height, stops, 0.6), letters,
                 np.minimum(gilt(letters, bevel=0) * 1.1, 1), radius=1.5, drop=2)


@cache
def slot_marquee(theme: str) -> Material:
    """The top glass."""
    name, stops, _, _ = SLOT_THEMES[theme]
    return Material(f"slot_top_{theme}", [marquee(name, stops, *GLASS)], glow=1.5,
                    has_lettering=True)


@cache
def slot_belly(theme: str) -> Material:
    """The bottom glass, whose rays turn."""
    _, stops, emblem, _ = SLOT_THEMES[theme]
    frames = [sunburst(96, 54, stops, 0.5, turn / 3) for turn in range(3)]
    for frame in frames:
        blit(frame, symbol(emblem, 46), 25, 4)
    return Material(f"slot_belly_{theme}", frames, frame_ms=220, glow=0.9)


@cache
def slot_reels(theme: str) -> Material:
    """Three reels at rest under a row of stars."""
    random = stream(theme)
    picture = ramp(0.2 + 0.1 * grid(120, 96)[1] / 96, SLOT_THEMES[theme][1])
    roundness = 0.35 + 0.65 * np.sin(np.linspace(0.15, 3, 58))[:, None]
    for column in range(3):
        reel = flat(32, 58, "f4e8d0")
        for top, name in zip((-17, 14, 45), random.permutation(REEL_SYMBOLS)):
            blit(reel, symbol(str(name), 30), 1, top)
        blit(picture, shaded(reel, roundness), 9 + column * 35, 27)
    picture = mix(picture, "100408", Pen(120, 96).rect(22, 4, 98, 20, 2).mask)
    picture = mix(picture, "ff6030", Pen(120, 96).text(60, 12, "★★★★★", 13, "symbols", gap=2).mask)
    trim = Pen(120, 96).frame(6, 24, 114, 88, 3, 2.2)
    trim.polygon([(1, 51), (10, 56), (1, 61)]).polygon([(119, 51), (110, 56), (119, 61)])
    return Material(f"slot_reels_{theme}", [mix(picture, "d0a038", trim.mask)], glow=1.05,
                    has_lettering=True)


@cache
def button_deck() -> Material:
    """A row of lit buttons and a coin slot."""
    picture = flat(96, 24, "141218")
    for index, stops in enumerate((RED, GOLD, GOLD, GOLD, GREEN)):
        button = Pen(96, 24).rect(5 + index * 15, 6, 17 + index * 15, 19, 2).mask
        picture = stamp(picture, button, puff(button, stops, 2, 0.66), "484850", drop=0)
    slot = Pen(96, 24).ellipse(87, 12, 5, 7).rect(86, 8, 88, 16, value=0)
    return Material("button_deck", [mix(picture, "686870", slot.mask)], glow=1.2, gloss=1)


def on_tube(picture: Array) -> Array:
    """A picture as a cathode-ray tube shows it, inside its bezel."""
    height, width = picture.shape[:2]
    x, y = grid(width, height)
    corner = abs(2 * x / width - 1) ** 8 + abs(2 * y / height - 1) ** 8
    lit = shaded(picture, (1 - 0.14 * (y % 2 < 1)) * (1 - 0.5 * step(corner, 0.1, 0.75)))
    return mix(lit, "0c0c10", corner > 0.75)


@cache
def poker_screen() -> Material:
    """A royal flush being turned over, card by card."""
    x, y = grid(22, 34)
    back = mix(ramp(0.4 + 0.15 * ((x + y) % 4 < 2), RED), "e8e8e0", edge_distance(22, 34) < 2)
    suits = Pen(144, 108).text(72, 24, "♠ ♥ ♣ ♦", 20, "symbols").mask
    frames = []
    for shown in 5, 5, 0, 2, 4:
        picture = mix(flat(144, 108, "1428b0"), "f8e040", suits)
        for index, rank in enumerate(("10", "J", "Q", "K", "A")):
            face = Pen(22, 34).text(2, 8, rank, 13, "sans", "lm").text(12, 25, "♥", 17, "symbols")
            card = mix(flat(22, 34, "e8e8e0"), "d01820", face.mask)
            blit(picture, card if index < shown else back, 11 + index * 25, 44)
            blit(picture, flat(18, 5, "40e0e0" if index < shown else "101870"), 13 + index * 25, 84)
        frames.append(on_tube(picture))
    return Material("poker_screen", frames, frame_ms=600, glow=1.3, has_lettering=True)


@cache
def game_marquee(game: str) -> Material:
    """The name over a machine or board."""
    russian, english, stops = {
        "videopoker": ("ВИДЕОПОКЕР", "VIDEO POKER", BLUE), "hook": ("КРЮК", "THE HOOK", RED),
        "keno": ("КЕНО", "KENO", TEAL), "bingo": ("БИНГО", "BINGO", PURPLE),
        "sicbo": ("СИК БО", "SIC BO", RED)}[game]
    return bilingual(f"marquee_{game}", lambda say: marquee(say(russian, english), stops, 160, 48),
                     glow=1.3)


@cache
def hook_dial() -> Material:
    """A ring with its zones. The needle is a piece of the picture, and sweeps round."""
    x, y = (axis - 40 for axis in grid(80, 80))
    radius, angle = np.hypot(x, y), np.arctan2(x, -y)
    dial = ramp(0.2 - radius / 400, RED)
    dial = mix(dial, "b8b0a0", (abs(radius - 31) < 1) | (abs(radius - 36) < 1.5)
               & (np.cos(angle * 24) > 0.6))
    dial = mix(dial, "e0a030", (abs(radius - 31) < 3.5) & (abs(angle - 1.9) < 0.45))
    dial = mix(dial, "ffffff", (abs(radius - 31) < 3.5) & (abs(angle - 1.5) < 0.12))
    frames = []
    for turn in np.linspace(0, 2 * np.pi, 12, endpoint=False):
        tip = (40 + 36 * np.sin(turn), 40 - 36 * np.cos(turn))
        frames.append(mix(dial, "ff3828", Pen(80, 80).line([(40, 40), tip], 2)
                          .ellipse(40, 40, 4).mask))
    return Material("hook_dial", frames, frame_ms=110, glow=1.4)


@cache
def hook_emblem() -> Material:
    """A steel hook on a chain, over hazard stripes."""
    x, y = grid(80, 96)
    bend = spline([(40, 26), (40, 44), (54, 58), (46, 76), (28, 74), (24, 54)])
    hook = Pen(80, 96).line(bend, 7).polygon([(20, 57), (25, 42), (29, 57)]).ring(40, 22, 7, 3)
    hook.ring(40, 10, 4, 2.2, 8).ring(40, -2, 4, 2.2, 8)
    picture = stamp(sunburst(80, 96, RED, 0.5), hook.mask, puff(hook.mask, STEEL, base=0.62))
    stripes = mix(flat(80, 96, "141010"), "d8a020", (x + y) % 12 < 6)
    return Material("hook_emblem", [mix(picture, stripes, y > 86)], glow=0.8)


@cache
def ticket_marquee() -> Material:
    """The fascia of the ticket counter."""
    def paint(say: Translate) -> Array:
        picture = sunburst(480, 72, RED, 0.56)
        text = say("ЛОТЕРЕЯ", "TICKETS")
        letters = Pen(480, 72).text(240, 37, text, fitting_size(text, "serif", 58, 310), gap=3).mask
        for left, name in (14, "clover"), (414, "seven"):
            blit(picture, symbol(name, 52), left, 10)
        return stamp(picture, letters, gilt(letters), radius=2, drop=3)

    return bilingual("ticket_marquee", paint, glow=1.3)


@cache
def side_art(stops: str) -> Material:
    """Gilt coachlines and a fall of card suits, rubbed by elbows, for a cabinet's side."""
    random = stream(f"side_art {stops}")
    _, y = grid(48, 144)
    pen = Pen(48, 144).frame(2, 2, 46, 142, 5, 1.2)
    for index, suit in enumerate("♠♥♣♦"):
        pen.text(24, 24 + index * 32, suit, 28, "symbols")
    rubbed = step(fbm(random, 48, 144, 8), 1.6, 0.9)
    picture = mix(ramp(0.4 - y / 700, stops), ramp(0.66 - y % 32 / 160, GOLD), pen.mask * rubbed)
    return Material(f"side_art_{stops.split()[2]}", [picture], gloss=1.5, glow=0.1)
