"""Backs after things that every household had."""
import numpy as np

from art.paint.fields import Array, blur, grow, mirror, saturate, step
from art.paint.palette import BLUE, CREAM, RED, STEEL, rgb
from art.paint.pen import as_points, spline
from art.scratch.guilloche import rosette
from art.scratch.motifs import star
from art.shop.plate import (ANGLE, CENTRE, DEPTH, RADIUS, TURN, UNIT, X, Y, Plate, between, circle,
                            dots, pen, round_border, tone, twice)

PAPER = "f4ead0"
ROPE = "241408 6c4820 b08848 e0c488 fff4d0"


def satin(plate: Plate) -> None:
    """The house's own: a red plaid and an engraved medallion."""
    plate.ink(1, "a81c28")
    for diagonal in X + Y * 0.72, X - Y * 0.72:
        phase = abs((diagonal + 7) % 14 - 7)
        plate.ink(0.42 * between(phase, 4.4, 9), "40060f")
        plate.ink(0.85 * between(phase, 3.2, 3.7), PAPER)
        plate.ink(0.5 * between(phase, -1, 0.25), "f0a070")
    lobed = RADIUS - 1.5 * np.cos(12 * ANGLE)
    plate.outlined(between(lobed, -9, 27), PAPER, "58081a", 1)
    plate.ink(rosette(pen(), 50, 70, (15.5, 24), 12, 0.3, 5).mask, "a81c28")
    plate.ink(between(RADIUS, -1, 14.5), "7c101e")
    plate.ink(between(RADIUS, 12.8, 13.3), PAPER)
    suits = pen().text(50, 63.2, "♠", 10, "symbols").text(50, 76, "♣", 10, "symbols")
    suits.text(43.4, 69.7, "♥", 10, "symbols").text(56.6, 69.7, "♦", 10, "symbols")
    plate.ink(suits.mask, PAPER)
    plate.margin("7c101e", 9)
    plate.ink(between(DEPTH, 8.6, 9.2) + dots(round_border(6.4, 3.1), 0.85), PAPER)
    plate.margin(PAPER)


def _rope(plate: Plate, across: Array, along: Array, half_width: float) -> None:
    """Three-strand rope along the line where `across` is zero."""
    mask = between(across, -half_width, half_width)
    roundness = np.sqrt(saturate(1 - (across / half_width) ** 2))
    strands = abs(np.sin((along + across * 1.2) * 1.1)) ** 0.6
    plate.shadow(mask)
    plate.ink(mask, tone(0.08 + 0.75 * roundness * (0.35 + 0.65 * strands), ROPE))


def sailor(plate: Plate) -> None:
    """A striped vest, with an anchor in a lifebuoy."""
    knit = 0.035 * np.sin(X * 5) + 0.03 * plate.noise(9, 30)
    plate.ink(1, tone(0.84 + knit, "303850 b8c0cc ffffff"))
    plate.ink(between((Y + 2.5 + 0.25 * plate.noise(30)) % 10, 0.2, 5), tone(0.24 + knit, BLUE))
    plate.ink(between(RADIUS, -1, 24), tone(0.34 - RADIUS / 110, BLUE))
    _rope(plate, RADIUS - 33 - 3 * abs(np.cos(2 * ANGLE)), ANGLE * 34.3, 1.2)
    buoy = between(RADIUS, 22, 33)
    plate.solid(buoy, CREAM, 0.86)
    red = buoy * (np.cos(4 * ANGLE) < -0.35)
    plate.ink(red, plate.picture * rgb("e83828"))
    shank = pen().rect(48.3, 57, 51.7, 86).rect(41, 60.5, 59, 63.2, 1.3).ring(50, 55, 3.6, 1.6)
    shank.line(spline([(50, 86), (42, 83), (36.6, 75)]), 3).ellipse(41, 61.8, 1.9)
    shank.polygon([(34.4, 70), (41, 76), (34.4, 79)]).polygon([(46, 86), (50, 90), (50, 84)])
    plate.metal(mirror(shank.mask), bevel=1.5)
    plate.margin("14285c", 7)
    is_side = 50 - abs(X) < 70 - abs(Y)
    _rope(plate, DEPTH - 7, np.where(is_side, Y, X), 1.9)
    stars = pen().polygon(star(50, 21, 9))
    plate.outlined(twice(stars.mask), tone(0.56 + 0.1 * np.sign(X), RED), "fff8e0", 1)


def carpet(plate: Plate) -> None:
    """The carpet from the wall, knot by knot."""
    knot = 1.5
    x, y = np.round(abs(X) / knot), np.round(abs(Y) / knot)
    wine, navy, ivory, ochre, teal = "8c1420", "141c40", "ecd8a8", "d88c28", "1c6860"
    plate.ink(1, wine)
    sprig = abs((x + 4) % 8 - 4) + abs((y + 4) % 8 - 4)
    plate.ink(sprig == 2, "500c1c")
    plate.ink(sprig == 0, ochre)
    stepped = x + y // 3 * 2
    corner = (21 - x) + (32 - y) // 3 * 2
    for reach, colour in (11, ivory), (10, navy), (6, ochre), (5, teal), (2, ivory):
        plate.ink(corner <= reach, colour)
    for reach, colour in (19, navy), (18, ivory), (16, teal), (13, ochre), (12, navy):
        plate.ink(stepped <= reach, colour)
    plate.ink((stepped <= 10) & ((x + y) % 3 == 0) & ((x - y) % 3 == 0), ivory)
    eight_points = np.minimum(np.maximum(x, y) * 1.4, x + y)
    for size, colour in (8.5, ivory), (7, "c0282c"), (3, ochre), (1, navy):
        plate.ink(eight_points <= size, colour)
    edge = np.minimum(33 - x, 44 - y)
    along = np.where(33 - x < 44 - y, y, x)
    flower = abs((along + 4) % 9 - 4) + abs(edge - 6)
    plate.ink(edge <= 11, ochre)
    plate.ink((edge <= 11) & (along % 2 == 0), navy)
    plate.ink(edge <= 10, navy)
    for reach, colour in (3, ivory), (2, "c0282c"), (0, ochre):
        plate.ink((flower <= reach) & (edge <= 10), colour)
    plate.ink((flower == 5) & (abs(edge - 6) < 4), teal)
    plate.ink(edge == 2, ochre)
    plate.ink(edge <= 1, wine)
    pile = 1 + 0.07 * np.cos(X / knot * TURN) + 0.07 * np.cos(Y / knot * TURN)
    plate.picture *= (pile + 0.05 * plate.noise(0.6) + 0.04 * plate.noise(60, 4))[..., None]
    plate.ink(y > 43, tone(0.6 + 0.3 * np.sin(X * 3.2 + plate.noise(3)), CREAM))


def _rocket(plate: Plate) -> None:
    def flying(*points: tuple[float, float]) -> Array:
        """From the rocket's own axes, nose up, to the card's."""
        return as_points(np.array([complex(*point) for point in points]) * np.exp(0.42j) + 57 + 50j)

    for spread, colour in (1, "c8202c"), (0.62, "f88828"), (0.28, "fff0b0"):
        trail = flying((-5 * spread, 16), (5 * spread, 16), (17 * spread, 110), (-17 * spread, 110))
        plate.ink(pen().polygon(trail).mask, colour)
    fins = flying((0, -4), (12, 12), (13, 26), (5, 17), (-5, 17), (-13, 26), (-12, 12))
    plate.solid(pen().polygon(fins).mask, RED, 0.6, 2)
    hull = pen().blob(flying((0, -34), (5.6, -20), (7.5, -3), (5, 17), (-5, 17), (-7.5, -3),
                             (-5.6, -20))).mask
    plate.solid(hull, STEEL, 0.84)
    plate.ink(hull * pen().polygon(flying((-9, -21), (9, -21), (0, -50))).mask,
              plate.picture * rgb("f03830"))
    port, (badge_x, badge_y) = flying((0, -11), (0, 4))
    plate.metal(dots([port], 4))
    plate.solid(dots([port], 2.8), BLUE, 0.5)
    plate.ink(pen().polygon(star(badge_x, badge_y, 4.2)).mask, "c8202c")


def cosmos(plate: Plate) -> None:
    """A poster from the years of the first flights."""
    plate.ink(1, tone(0.3 + Y / 210 + 0.04 * plate.clouds(40), "040414 0c1440 283078 704890"))
    places = plate.random.uniform((0, 0), (100, 140), (150, 2))
    plate.ink(dots(places, 0.3), "c0d0ff")
    bright = pen()
    for x, y, size in (20, 52, 4), (84, 70, 4.5), (43, 18, 3), (80, 92, 2.6), (14, 80, 2.6):
        bright.polygon(star(x, y, size, 4, 0.22))
    plate.ink(bright.mask, "fff0b0")
    plate.solid(pen().ellipse(24, 27, 9).mask * (1 - pen().ellipse(28, 24.5, 8).mask), CREAM, 0.8)
    altitude = np.hypot(X - 22, Y - 104) - 70
    plate.ink(0.9 * step(altitude, 9, -2) ** 2, "58c0f8")
    globe = between(altitude, -99, 0)
    plate.ink(globe, tone(0.56 + altitude / 110, BLUE))
    plate.ink(globe * (plate.clouds(26) > 0.35), tone(0.7 + altitude / 70, "0c3028 58a860 d8e890"))
    plate.ink(globe * 0.8 * step(plate.noise(16, 3), 0.9, 1.6), "ffffff")
    orbit = circle(200, 1, 0)
    path = (orbit.real * 41 + 11j * orbit.imag) * np.exp(0.3j) + CENTRE - 8j
    plate.ink(pen().line(as_points(np.append(path, path[0])), 0.6).mask, "f4d878")
    _rocket(plate)
    plate.ink(0.5 * blur(grow(dots([(26, 64)], 2.4), UNIT), 5), "fff0b0")
    plate.metal(pen().ellipse(26, 64, 2.6).line([(13, 62), (26, 64), (16, 55)], 0.5).mask, STEEL, 3)
    plate.margin("b01c28", 5.5)
    plate.metal(between(DEPTH, 4.6, 6))
