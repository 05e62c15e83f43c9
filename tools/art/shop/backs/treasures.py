"""Backs of stone, glass and jewellery."""
import numpy as np
from scipy import ndimage
from scipy.spatial import cKDTree

from art.paint.fields import Array, blur, grow, mirror, mirror4, step
from art.paint.palette import BLUE, CREAM, GREEN, RED, STEEL, rgb
from art.paint.pen import as_points, spline
from art.scratch.motifs import star
from art.shop.plate import (ANGLE, CENTRE, DEPTH, RADIUS, TURN, X, Y, Plate, between, circle, dots,
                            pen, round_border, tone)

MALACHITE = "02140c 04402c 0c7c50 30b880 a0f0c8"
ENAMEL = "040420 101060 2428a8 5068e8 c0d0ff"
DIAMOND = "283050 7888b8 c8d8f8 ffffff ffffff"


def _lizard() -> Array:
    spine = spline([(53, 44), (49, 54), (47, 64), (52, 76), (55, 86), (50, 95), (42, 95), (40, 89),
                    (44, 86)], 24)
    girth = np.interp(np.linspace(0, 1, len(spine)), [0, 0.05, 0.11, 0.24, 0.38, 0.52, 1],
                      [1.6, 3.7, 2.5, 4.6, 3.6, 2, 0.5])
    lizard = pen()
    for (x, y), radius in zip(spine, girth):
        lizard.ellipse(x, y, radius)
    for leg in ([(48, 57), (41, 58), (38, 52)], [(48, 57), (56, 61), (60, 57)],
                [(51, 74), (43, 75), (41, 80)], [(52, 75), (59, 71), (63, 75)]):
        lizard.line(leg, 2.1)
        heading = float(np.angle(complex(*leg[2]) - complex(*leg[1])))
        for toe in -0.9, 0, 0.9:
            lizard.leaf(*leg[2], heading + toe, 4.2, 0.7)
    return lizard.mask


def malachite(plate: Plate) -> None:
    """Matched slices of Ural stone, and the gold lizard that guards them."""
    eyes = cKDTree(plate.random.uniform((-6, -6), (56, 76), (13, 2)))
    wobble = mirror4(plate.noise(9)) * 0.5
    near = eyes.query(np.dstack([abs(X), abs(Y)]), 3)[0]
    growth = -2 * np.log(np.exp(-near / 2).sum(axis=2)) + wobble
    bands = 0.17 * np.sin(growth * 0.75) + 0.1 * np.sin(growth * 2.3) + 0.07 * np.sin(growth * 5.3)
    plate.ink(1, tone(0.47 + bands - (X + Y) / 700, MALACHITE))
    oval = np.hypot(X, Y * 0.68)
    plate.ink(0.86 * between(oval, -1, 25), "02100c")
    plate.metal(between(oval, 24, 26.4), bevel=1.4)
    plate.metal(_lizard(), bevel=3)
    plate.solid(dots([(48, 59), (47.2, 63.4), (48.2, 67.8), (50.2, 72), (52.4, 76.4)], 1.3), GREEN)
    plate.ink(dots([(49.6, 46.8), (53.6, 48.4)], 0.8), "d01828")
    corners = pen().scroll(7, 7, 0.2, 36, 1, 1.1).scroll(7, 7, 1.37, 36, -1, 1.1)
    plate.metal(mirror4(corners.scroll(50, 31, -2.6, 22, 1, 1).mask))
    plate.margin("04281c", 5)
    plate.metal(between(DEPTH, 3.4, 5.8) + between(DEPTH, -1, 1.4))
    plate.gems([(7, 7), (93, 7), (7, 133), (93, 133), (50, 32), (50, 108)], 3, RED)


def _panes() -> tuple[Array, list[tuple[Array, str]]]:
    """The leads of a rose window between two stars, and what colours go where."""
    petals, hearts = pen(), pen()
    for angle in np.arange(12) * TURN / 12:
        root = CENTRE + 9 * np.exp(1j * angle)
        petals.leaf(root.real, root.imag, angle, 21, 4.3)
    roundels = dots(as_points(circle(12, 31, phase=0.5)), 4.6)
    for side in -1, 1:
        hearts.polygon(star(50, 70 + side * 50, 10, 8, 0.55))
    ring = between(RADIUS, 36, 41)
    trellis = pen()
    for x in range(-132, 141, 14):
        trellis.line([(x, 0), (x + 100, 140)], 0.8)
    spokes = abs((ANGLE * 24 / TURN) % 1 - 0.5) > 0.46
    cuts = mirror(trellis.mask) * (RADIUS > 41) * (1 - hearts.mask) * (DEPTH > 9)
    cuts += spokes * ring + between(RADIUS, 19.6, 20.4) * petals.mask
    along = np.where(50 - abs(X) < 70 - abs(Y), Y, X)
    cuts += (abs(along % 10 - 5) < 0.4) * (DEPTH < 9)
    return cuts, [(RADIUS < 36, "6828b0"), (ring, "f0a020"), (petals.mask, "e82030"),
                  (roundels, "20b868"), (RADIUS < 9, "ffd848"), (RADIUS < 4, "f8f0d8"),
                  (hearts.mask, "ffc830"), (DEPTH < 9, "d82838")]


def stained_glass(plate: Plate) -> None:
    """A rose window with the sun behind it."""
    leads, glasses = _panes()
    plate.ink(1, "2060e0")
    for mask, colour in glasses:
        plate.ink(mask, colour)
        leads = np.maximum(leads, grow(mask, 1.5) * grow(1 - mask, 1.5))
    panes, count = ndimage.label(leads < 0.5)
    tints = plate.random.uniform(0.72, 1.2, (count + 1, 1))
    tints = tints + plate.random.normal(0, 0.07, (count + 1, 3))
    plate.picture *= tints[panes] * (1 + 0.07 * plate.noise(2, 5))[..., None]
    plate.picture += (0.22 * step(RADIUS, 60, 0))[..., None] * rgb("fff0c0")
    plate.ink(0.9 * blur(leads, 4), "100818")
    plate.ink(step(blur(leads, 0.8), 0.3, 0.6), "141018")
    plate.margin("141018", 3.5)
    plate.metal(between(DEPTH, 1.2, 3), STEEL)


def _crown(plate: Plate) -> None:
    lobes = pen().blob([(48, 78), (36, 78), (31, 68), (34, 59), (43, 57), (48, 62)])
    plate.solid(pen().ellipse(50, 68, 12, 10).mask, RED, 0.45)
    plate.metal(mirror(lobes.mask), STEEL, 5)
    mesh = [(x + y % 2 * 1.6, y) for x in np.arange(35, 46, 3.2) for y in range(61, 77, 3)]
    plate.solid(mirror(dots(np.array(mesh), 1) * lobes.mask), DIAMOND, 0.8)
    plate.metal(pen().rect(47.8, 54, 52.2, 79).rect(34, 77, 66, 84, 2).rect(49.1, 41, 50.9, 50)
                .rect(46.4, 43.2, 53.6, 45).mask)
    pearls = spline([(46, 76), (46.4, 62), (42, 57.4), (34.6, 59), (31, 68), (34, 75)], 3)
    plate.solid(mirror(dots(pearls, 1.1)), CREAM, 0.9)
    plate.gems([(50, 52)], 3, RED)
    plate.gems([(x, 80.5) for x in (38, 44, 50, 56, 62)], 1.7, GREEN)
    plate.metal(mirror(pen().scroll(50, 93, 3.3, 24, 1, 0.8).mask))


def imperial(plate: Plate) -> None:
    """Enamel over an engraved sunburst, under a trellis set with diamonds."""
    engraving = np.sin(ANGLE * 60 + 2.2 * np.sin(RADIUS * 0.9))
    shine = 0.12 * np.cos(2 * ANGLE - 1.7) + 0.1 * engraving
    plate.ink(1, tone(0.52 - RADIUS / 300 + shine, ENAMEL))
    across, down = 20, 28
    trellis = np.minimum(abs((X / across + Y / down + 0.5) % 1 - 0.5),
                         abs((X / across - Y / down + 0.5) % 1 - 0.5))
    plate.metal(between(trellis * 16, -1, 0.65))
    plate.gems([(50 + column * across / 2, 70 + row * down / 2) for column in range(-4, 5)
                for row in range(-4, 5) if (row + column) % 2 == 0], 1.9, DIAMOND)
    egg = np.hypot(X * (1 - Y / 260), Y * 0.76)
    plate.shadow(between(egg, -1, 30), 1.5)
    plate.metal(between(egg, -1, 30), bevel=1.2)
    plate.ink(between(egg, -1, 25), tone(0.42 - egg / 110 + shine * 0.6, RED))
    rim = circle(44, 27.5, 0)
    heights = rim.imag / 0.76
    plate.solid(dots(np.column_stack([50 + rim.real / (1 - heights / 260), 70 + heights]), 1.6),
                CREAM, 0.88)
    _crown(plate)
    plate.metal(between(DEPTH, -1, 8), bevel=1.2)
    plate.ink(between(DEPTH, 2, 6.2), "100c48")
    plate.solid(dots(round_border(4.2, 4), 1.55), CREAM, 0.88)
    plate.gems([(7, 7), (93, 7), (7, 133), (93, 133)], 4, BLUE)
    glints = pen()
    for x, y, size in (30, 14, 6), (80, 112, 7), (48.6, 50.6, 6), (20, 84, 4.5), (80, 28, 4):
        glints.polygon(star(x, y, size, 4, 0.13))
    plate.ink(np.maximum(glints.mask, blur(glints.mask, 4)), "ffffff")
