"""The finishes of the keno counter and the bingo table, and their paper as seen from the hall."""
from functools import cache

import numpy as np
from PIL import Image

from art.draws import lights, paper
from art.house.description import Material
from art.house.textures.common import (TEAL, Translate, bilingual, edge_distance, scratches, shaded,
                                       with_burns_and_rings)
from art.paint.compose import blit, flat, mix, rgba
from art.paint.fields import Array, grid, resize, step
from art.paint.noise import Random, grain, noise, stream
from art.paint.palette import GOLD, GREEN, WOOD, ramp
from art.paint.pen import Pen
from art.scratch.guilloche import rosette

HALL_PAPER = 0.66  # The hall's lamps are stronger than a set's, and would burn white paper out.
PLUM = "10060e 30102c 582048 884068 c080a0 f0d0e0"


@cache
def laminate() -> Material:
    """Marbled green plastic."""
    random = stream("laminate")
    veins = abs(noise(random, 192, 192, 26, 14) + 0.3 * noise(random, 192, 192, 5)) < 0.07
    value = 0.3 + 0.02 * noise(random, 192, 192, 12) + 0.08 * veins
    picture = ramp(value + 0.12 * scratches(random, 192, 192, 30), TEAL, 32, 0)
    return Material("laminate", [with_burns_and_rings(picture, random, 2, 11)],
                    tile_size=(0.6, 0.6), light_density=40)


@cache
def fluting() -> Material:
    """Reeded enamel with a brass bead between every few reeds."""
    x, _ = grid(32, 8)
    reeds = ramp(0.26 + 0.13 * np.sin(x * np.pi / 4), TEAL)
    return Material("fluting", [mix(reeds, "b08840", x < 1.5)], tile_size=(0.2, 0.2), gloss=1.5)


@cache
def veneer() -> Material:
    """Walnut, fine enough to be seen from close by."""
    random = stream("veneer")
    value = 0.42 + 1.2 * grain(random, 256, 256).T + 0.12 * scratches(random, 256, 256, 30)
    return Material("veneer", [ramp(value, WOOD, 32, 0)], tile_size=(0.5, 0.3), gloss=0.8,
                    light_density=40)


def _pinned_ticket(picture: Array, random: Random, centre: tuple[int, int], prize: str) -> Array:
    """Adds one, a little askew, with the prize written across it."""
    height, width = picture.shape[:2]
    sheet, band, dots, hits, words = (Pen(width, height) for _ in range(5))
    x, y = centre
    sheet.rect(x - 33, y - 22, x + 33, y + 22)
    band.rect(x - 33, y - 22, x + 33, y - 15)
    for cell in range(30):
        at = x - 27 + cell % 10 * 6, y - 10 + cell // 10 * 5
        (hits if random.random() < 0.2 else dots).ellipse(*at, 1.5)
    words.text(x, y + 12, prize, 16, "marker").ellipse(x, y - 20, 2.5)
    tilt = random.uniform(-8, 8)
    for pen, ink, drop in ((sheet, "382010", 2), (sheet, "c8bc98", 0), (band, "14585c", 0),
                           (dots, "78887c", 0), (hits, "2848b8", 0), (words, "a81418", 0)):
        turned = Image.fromarray(pen.mask).rotate(tilt, Image.Resampling.BILINEAR, center=centre,
                                                  translate=(drop, drop))
        picture = mix(picture, ink, (np.asarray(turned, float) * 3).round() / 3)
    return picture


@cache
def winning_tickets() -> Material:
    """A cork board of keno tickets that paid."""
    random = stream("winning_tickets")
    picture = ramp(0.55 + 0.04 * noise(random, 160, 176, 3), WOOD, 14, 0)
    for centre, prize in (((44, 32), "17 000"), ((116, 38), "700"), ((41, 88), "4 200"),
                          ((117, 94), "800"), ((48, 144), "1 500"), ((114, 146), "35 000")):
        picture = _pinned_ticket(picture, random, centre, prize)
    return Material("winning_tickets", [picture], has_lettering=True, glow=0.1)


@cache
def card_ledge() -> Material:
    """Baize let into walnut, tooled with a gilt border and a rosette for each card."""
    width, height = 480, 136
    random = stream("card_ledge")
    tooling = Pen(width, height).frame(10, 10, width - 10, height - 10, 5, 1.2)
    for centre in (np.arange(4) + 0.5) * width / 4:
        rosette(tooling, centre, height / 2, (16, 38), 10, 0.6, 3)
    baize = ramp(0.3 + 0.02 * noise(random, width, height, 30), GREEN, 40, 0)
    rubbed = step(noise(random, width, height, 9), -1.6, 0.4)
    picture = mix(baize, "b88c38", (0.7 * tooling.mask * rubbed).round(1))
    walnut = ramp(0.42 + grain(random, height, width).T, WOOD, 32, 0)
    return Material("card_ledge", [mix(picture, walnut, edge_distance(width, height) < 5)],
                    has_lettering=True, light_density=40)


@cache
def tuning_panel() -> Material:
    """Beside a television's tube: the scales of two knobs, speaker cloth and a pilot lamp."""
    x, y = grid(32, 116)
    cloth = mix(flat(32, 116, "8c7448"), "40301c", (x + y // 2 * 2) % 4 < 2)
    marks = Pen(32, 116).ring(16, 16, 11, 0.8).ring(16, 42, 11, 0.8).frame(2, 59, 30, 103, 2, 1)
    picture = mix(flat(32, 116, "282024"), cloth, (abs(y - 81) < 22) & (abs(x - 16) < 14))
    picture = mix(mix(picture, "d8b868", marks.mask), "ff4030", np.hypot(x - 16, y - 110) < 2.5)
    return Material("tuning_panel", [picture], has_lettering=True, glow=0.1)


@cache
def plush() -> Material:
    """A plum tablecloth with a small gold figure."""
    random = stream("plush")
    x, y = grid(64, 64)
    figure = abs(abs(x % 32 - 16) + abs(y % 32 - 16) - 15) < 0.8
    dots = np.hypot(x % 32 - 16, y % 32 - 16) < 2
    cloth = ramp(0.3 + 0.015 * noise(random, 64, 64, 2) + 0.06 * figure, PLUM, 32, 0)
    return Material("plush", [mix(cloth, "94621c", dots)], tile_size=(0.16, 0.16),
                    light_density=40)


@cache
def valance() -> Material:
    """The tablecloth's hanging edge, 0.24 m deep, with folds and a fringe."""
    x, y = grid(48, 48)
    cloth = ramp(0.27 + 0.08 * np.sin(x * np.pi / 12) * y / 48, PLUM, 32)
    fringe = ramp(0.55 - 0.25 * (x % 2 < 1) * (y > 40), GOLD)
    return Material("valance", [mix(cloth, fringe, y > 37)], tile_size=(0.24, 0.24))


def _numbered(blank: Array, corner: tuple[int, int], cell: tuple[int, int],
              numbers: Array) -> Array:
    """A sheet with its numbers, at half its size. A number 0 is left out."""
    height, width = blank.shape[:2]
    pen = Pen(width, height, supersample=1)
    for (row, column), number in np.ndenumerate(numbers):
        if number:
            pen.text(corner[0] + (column + 0.5) * cell[0], corner[1] + (row + 0.5) * cell[1],
                     str(number), 20, "sans")
    printed = HALL_PAPER * mix(blank, "2c1408", pen.mask)
    return (resize(printed, width // 2, height // 2) * 24).round() / 24


@cache
def idle_ticket() -> Material:
    """A keno ticket that nobody has marked."""
    numbers = np.arange(1, 81).reshape(8, 10)
    return bilingual("idle_ticket", lambda say: _numbered(
        paper.keno_ticket(say), paper.TICKET_GRID, paper.TICKET_CELL, numbers))


@cache
def idle_card(colour: int) -> Material:
    """A bingo card that nobody has marked."""
    random = stream(f"idle_card {colour}")
    numbers = np.column_stack([random.permutation(15)[:5] + 1 + 15 * index for index in range(5)])
    numbers[2, 2] = 0

    def paint(say: Translate) -> Array:
        return _numbered(paper.bingo_card(paper.CARD_INKS[colour], say), paper.CARD_GRID,
                         paper.CARD_CELL, numbers)

    return bilingual(f"idle_card_{colour}", paint)


def _board(name: str, lamps: list[Array], labels: Array, lit_count: int) -> Material:
    """Numbers that light up as they are drawn. A label 0 is its row's coloured lamp."""
    height, width = lamps[0].shape[:2]
    rows, columns = labels.shape
    pen = Pen(columns * width, rows * height, supersample=1)
    for (row, column), label in np.ndenumerate(labels):
        pen.text((column + 0.5) * width, (row + 0.5) * height, str(label or ""), 22, "serif")
    order = stream(name).permutation(labels.max()) + 1
    frames = []
    for count in lit_count - 8, lit_count - 4, lit_count:
        is_lit = np.isin(labels, order[:count])
        kinds = np.where(labels, is_lit, 2 + np.arange(rows)[:, None])
        picture = np.vstack([np.hstack([lamps[kind] for kind in row]) for row in kinds])
        ink = np.where(np.kron(is_lit, np.ones((height, width)))[..., None], 0.08, 0.42)
        small = resize(mix(picture, ink, pen.mask), pen.width // 2, pen.height // 2)
        frames.append((small * 24).round() / 24)
    return Material(name, frames, frame_ms=1400, glow=1.2, has_lettering=True)


@cache
def keno_board() -> Material:
    """Eighty lamps."""
    return _board("board_keno", lights.keno_lamps(), np.arange(1, 81).reshape(8, 10), 20)


@cache
def bingo_board() -> Material:
    """Seventy-five lamps."""
    labels = np.pad(np.arange(1, 76).reshape(5, 15), ((0, 0), (1, 0)))
    return _board("board_bingo", lights.bingo_lamps(), labels, 24)


@cache
def idle_monitor() -> Material:
    """The bingo monitor between games."""
    def paint(say: Translate) -> Array:
        title = Pen(84, 66).text(42, 30, say("Бинго", "Bingo"), 22, "serif")
        return mix(resize(lights.monitor()[0][..., :3], 84, 66), "f4d878", title.mask)

    return bilingual("idle_monitor", paint, glow=0.8)


@cache
def idle_ladder() -> Material:
    """The prize ladder's rungs, with their calls."""
    rungs, calls = Pen(100, 96), Pen(100, 96)
    for index, text in enumerate(("1–15", "16–20", "21–25", "26–30", "31–35")):
        rungs.rect(2, 14 + 16.5 * index, 98, 29 + 16.5 * index)
        calls.text(5, 22 + 16.5 * index, text, 13, "serif", "lm")
    picture = mix(mix(flat(100, 96, "0c0408"), "28101f", rungs.mask), "f0e2c0", calls.mask)
    return Material("idle_ladder", [picture], glow=0.8, has_lettering=True)


def _small_ball(colour: str) -> Array:
    disc = Pen(15, 15).ellipse(7.5, 7.5, 7).mask
    picture = mix(flat(15, 15, colour), "f8f0dc", Pen(15, 15).ellipse(6.5, 7, 3.8).mask)
    picture = mix(picture, "140c10", Pen(15, 15).rect(5.5, 5, 7.5, 9).mask)
    x, y = grid(15, 15)
    return rgba(shaded(picture, 1 - np.hypot(x - 6, y - 4) ** 2 / 190), disc.round())


@cache
def tumbling_balls() -> Material:
    """Half of a glass globe with balls blown about in it."""
    random = stream("tumbling_balls")
    balls = [_small_ball(colour) for colour in lights.KENO_BALLS]
    frames = []
    for _ in range(3):
        picture = ramp(0.3 - 0.16 * grid(160, 144)[1] / 144, TEAL, 40, 0)
        for index, height in enumerate(np.sort(random.exponential(24, 90))[::-1]):
            blit(picture, balls[index % len(balls)], random.uniform(0, 145), 128 - height)
        frames.append(picture)
    return Material("tumbling_balls", frames, frame_ms=120, glow=0.3, gloss=5)
