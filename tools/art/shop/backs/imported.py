"""Backs that smell of new money."""
import numpy as np
from scipy.spatial import cKDTree

from art.paint.fields import Array, blur, mirror, mirror4, saturate, step
from art.paint.palette import GREEN
from art.paint.pen import as_points, spline
from art.scratch.guilloche import rosette
from art.shop.plate import (ANGLE, DEPTH, RADIUS, X, Y, Plate, between, circle, dots, pen,
                            round_border, tone, twice)


def _neon(plate: Plate, mask: Array, colour: str) -> None:
    plate.ink(saturate(1.5 * blur(mask, 5)), colour)
    plate.ink(mask, colour)
    plate.ink(step(blur(mask, 1.2), 0.6, 0.95), "ffffff")


def _palm() -> Array:
    palm = pen().line(spline([(13, 88), (15, 68), (22, 48)]), 2)
    for angle, bend in (-2.9, -1.3), (-2.2, -1.3), (-1.4, 1.3), (-0.7, 1.5), (-0.1, 1.4), (2.7, -1):
        palm.leaf(22, 48, angle, 18, 1.7, bend)
    return mirror(palm.mask)


def disco(plate: Plate) -> None:
    """A striped sun going down over a neon floor."""
    horizon = 14
    plate.ink(1, tone((Y + 70) / 86, "08041c 200848 581070 c02880 ff8860"))
    plate.ink(dots(plate.random.uniform((0, 0), (100, 50), (60, 2)), 0.3), "f0d0ff")
    sun = between(np.hypot(X, Y + 9), -1, 27)
    plate.ink(0.7 * blur(sun, 18), "ff4890")
    slats = between((Y + 40) % 5, saturate((Y + 18) / 34) * 3 - 0.2, 9)
    plate.ink(sun * slats, tone((Y + 36) / 50, "fff8a0 ffc838 ff6858 f02098"))
    ridge = horizon - abs(X) / 5 - 3 * abs((abs(X) + 2) % 11 / 5.5 - 1) * saturate(abs(X) / 20)
    plate.outlined(Y > ridge, "1c0838", "58e8ff", 0.2)
    floor = Y > horizon
    plate.ink(floor, tone(0.75 * np.exp(-(X / 22) ** 2 - (Y - horizon) / 30), "0c0424 b02888"))
    lines = pen()
    for file in range(-12, 13):
        lines.line([(50 + file * 4, 70 + horizon), (50 + file * 22, 140)], 0.45)
    for rank in range(9):
        y = 70 + horizon + rank ** 2.1 * 0.75
        lines.line([(0, y), (100, y)], 0.45)
    _neon(plate, lines.mask, "f838d0")
    plate.ink(_palm(), "0c0420")
    _neon(plate, pen().text(50, 20, "1998", 15, "italic", gap=1).mask, "30c8ff")
    plate.margin("0c0420", 5)
    _neon(plate, between(DEPTH, 4, 5.2), "30c8ff")


def leopard(plate: Plate) -> None:
    """Spotted fur, a gold chain and a cat's green eye."""
    hair = plate.noise(0.35, 2.2)
    plate.ink(1, tone(0.72 - abs(X) / 170 + 0.05 * hair + 0.05 * plate.noise(25),
                      "401c08 a86018 e0a040 f8e0a8"))
    seeds = [(x + row % 2 * 7, row * 12) for row in range(-7, 8) for x in range(-63, 64, 14)]
    spots = cKDTree(seeds + plate.random.uniform(-2.2, 2.2, (len(seeds), 2)))
    distance = spots.query(np.dstack([X + plate.noise(7), Y + plate.noise(7)]))[0] + 0.22 * hair
    plate.ink(0.8 * step(distance, 4.2, 3), "98480c")
    broken = 1.25 + 0.75 * plate.noise(5)
    plate.ink(step(abs(distance - 4) - broken, 0.1, -0.3), "180c08")
    plate.ink(step(distance, 8, 8.5), "180c08")
    plate.margin("140c0c", 10)
    links = pen()
    for x, y in round_border(5.4, 7.4):
        is_upright = min(x, 100 - x) < min(y, 140 - y) - 1
        wide, tall = (2.7, 4.4) if is_upright else (4.4, 2.7)
        links.ring(x, y, wide, 1.5, tall)
    plate.metal(links.mask)
    plate.metal(mirror4(dots([(6, 6)], 4.8)), bevel=4)
    plate.metal(between(RADIUS - 0.8 * np.cos(24 * ANGLE), -9, 23), bevel=2)
    plate.ink(between(RADIUS, -1, 18.5), "140c0c")
    plate.metal(dots(as_points(circle(28, 16.6)), 0.8))
    lids = np.hypot(X, abs(Y) + 8)
    plate.metal(between(lids, -1, 18))
    iris = 0.88 - RADIUS / 30 + 0.06 * np.sin(ANGLE * 23) + Y / 50
    plate.ink(between(lids, -1, 16.4), tone(iris, GREEN))
    plate.ink(between(np.hypot(abs(X) + 12, Y), -1, 14.4), "040804")
    plate.ink(dots([(46.4, 66.4)], 1.5), "ffffff")


def banknote(plate: Plate) -> None:
    """Green engraving, as on money that is trusted."""
    dark, paper = "143c2c", "e8ecd0"
    plate.ink(1, tone(0.5 + Y / 150, "d0e4c0 f0e8c8 e8d0c0 f0e8c8 d0e4c0"))
    for side in -1, 1:
        waves = np.sin((RADIUS + side * 2.2 * np.sin(ANGLE * 14)) * 3)
        plate.ink(0.5 * step(waves, 0.65, 0.95), "4c8868")
    for y in 29, 111:
        plate.ink(dots([(50, y)], 15), paper)
        plate.ink(rosette(pen(), 50, y, (7, 15), 9, 0.25, 5).mask, "a03848")
    plate.ink(twice(pen().text(50, 28.5, "♠", 13, "symbols").mask), dark)
    plate.ink(between(RADIUS - 1.6 * np.cos(16 * ANGLE), -9, 31), dark)
    plate.ink(rosette(pen(), 50, 70, (20, 29), 16, 0.28, 5).mask, paper)
    plate.outlined(between(RADIUS, -1, 17.5), paper, dark, 0.8)
    plate.ink(0.4 * between(RADIUS, -1, 16) * step(np.sin(Y * 6), 0, 0.8), "4c8868")
    plate.outlined(pen().text(50, 69.6, "100", 15, "fat").mask, dark, paper, 0.6)
    plate.margin(dark, 13)
    along = np.where(50 - abs(X) < 70 - abs(Y), Y, X)
    for strand in range(4):
        wave = DEPTH - 8.2 - 3.3 * np.sin(along / 2.2 + strand * np.pi / 2)
        plate.ink(between(wave, -0.25, 0.25), "b8d8b0")
    plate.ink(between(DEPTH, 13.7, 14.1), dark)
    plate.outlined(mirror4(dots([(13, 13)], 8)), paper, dark, 0.9)
    plate.ink(mirror4(pen().ring(13, 13, 7, 0.35).mask), dark)
    plate.ink(twice(pen().text(13, 13, "100", 5.6, "fat").text(87, 13, "100", 5.6, "fat").mask),
              dark)
    plate.margin(paper, 3.4)
