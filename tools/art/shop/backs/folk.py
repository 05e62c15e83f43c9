"""Backs after the painted crafts: Gzhel porcelain, Khokhloma ware and Palekh lacquer."""
import numpy as np

from art.paint.fields import Array, blur, inside, mirror, mirror4, saturate, step
from art.paint.palette import GREEN, RED
from art.paint.pen import Pen, as_points, spline
from art.shop.plate import (CENTRE, DEPTH, RADIUS, TURN, UNIT, X, Y, Plate, between, circle, dots,
                            pen, round_border, tone, twice)

COBALT = "f4f8ff a8c4f0 4070d0 1834a0 0c1868"
FLAME = "500810 b81c18 f05818 f8a828 ffe890"
LACQUER = "060406 140c10 302028"


def _brush(plate: Plate, mask: Array, spread: float = 2.4) -> None:
    """A stroke loaded on one side: deep cobalt at its edge, fading inwards."""
    plate.ink(mask, tone(1 - 0.85 * saturate(inside(mask) / (spread * UNIT)) ** 0.8, COBALT))


def _rose(plate: Plate, centre: complex, radius: float) -> None:
    for count, reach, size, phase in (9, 0.7, 0.3, 0), (7, 0.45, 0.27, 0.5), (5, 0.22, 0.2, 0.2):
        petals = dots(as_points(circle(count, radius * reach, centre, phase)), radius * size)
        petals = np.maximum(petals, dots([(centre.real, centre.imag)], radius * reach))
        _brush(plate, petals, radius * 0.24)
        veins = pen()
        for tip in circle(count, radius * (reach + size * 0.4), centre, phase + 0.5):
            veins.line(as_points(np.array([centre, tip])), 0.35)
        plate.ink(veins.mask * petals * 0.8, "1834a0")
    plate.ink(dots([(centre.real, centre.imag)], radius * 0.14), "0c1868")
    plate.ink(dots(as_points(circle(6, radius * 0.08, centre)), radius * 0.025), "ffffff")


def gzhel(plate: Plate) -> None:
    """Cobalt roses on white glaze."""
    plate.ink(1, tone(0.9 - (X + Y) / 700, "8898b8 e0e8f4 ffffff"))
    curls = pen().scroll(42, 50, -2.1, 42, -1, 0.6, 5).scroll(30, 66, -2.2, 26, 1, 0.55, 3)
    curls.scroll(44, 24, -2.7, 30, -1, 0.55, 4)
    plate.ink(mirror4(curls.mask), "1834a0")
    for angle, length in (-1.95, 17), (-2.45, 20), (-3.14, 17):
        root = CENTRE + 19 * np.exp(1j * angle)
        _brush(plate, mirror4(pen().leaf(root.real, root.imag, angle, length, 4).mask), 3)
    _brush(plate, mirror4(pen().leaf(44, 29, 3, 14, 3, 0.6).leaf(50, 50, -np.pi / 2, 14, 3).mask))
    _rose(plate, CENTRE, 22)
    for y in 27, 113:
        _rose(plate, complex(50, y), 11)
    plate.ink(mirror4(dots([(17, 17), (20.5, 15.5), (16, 20.6), (17, 47), (15, 50.5)], 1.3)),
              "1834a0")
    _brush(plate, np.maximum(dots(round_border(6.5, 6.2), 3.4), between(DEPTH, -9, 6.5)), 9)
    plate.ink(dots(round_border(6.5, 6.2), 1) + between(DEPTH, 2.4, 2.9), "ffffff")


def _gilt_frame(plate: Plate, band: str) -> None:
    plate.margin(band, 7.5)
    plate.metal(between(DEPTH, 7, 8) + between(DEPTH, 1.6, 2.5))
    plate.metal(dots(round_border(4.8, 3.6), 0.95))


def _berries(plate: Plate, places: Array, radius: float) -> None:
    for layer in places[::2], places[1::2]:
        plate.solid(twice(dots(layer, radius)), RED, 0.62)
    plate.ink(twice(dots(places + radius * 0.25, radius * 0.2)), "ffd860")


def _rowan_leaf(leaves: Pen, veins: Pen, root: complex, angle: float, length: float) -> None:
    for spread, share in (0, 1), (0.62, 0.8), (-0.62, 0.8), (1.25, 0.55), (-1.25, 0.55):
        leaves.leaf(root.real, root.imag, angle + spread, length * share, length * 0.15 * share)
        tip = root + length * share * 0.78 * np.exp(1j * (angle + spread))
        veins.line(as_points(np.array([root, tip])), 0.4)


def khokhloma(plate: Plate) -> None:
    """Gold leaves and red berries on black."""
    plate.ink(1, tone(0.4 - (X + Y) / 300, LACQUER))
    stem = spline([(50, 70), (68, 60), (78, 42), (70, 22), (48, 16), (30, 26), (30, 43), (44, 48),
                   (54, 40)], 10)
    grass = pen()
    for at in range(2, len(stem) - 6, 2):
        heading = float(np.angle(complex(*(stem[at + 1] - stem[at]))))
        side = 1 if at % 4 else -1
        x, y = stem[at]
        grass.leaf(x, y, heading + side * 0.4, plate.random.uniform(9, 15), 0.8, side * 1.7)
    plate.ink(twice(grass.mask), "d83420")
    vine = pen().line(stem, 1.5).scroll(30, 26, -2.4, 24, -1, 0.8).scroll(76, 50, 0.6, 26, 1, 0.8)
    vine.scroll(70, 22, -0.9, 22, 1, 0.8).scroll(30, 43, 2.2, 28, 1, 0.8).scroll(45, 16, 4, 16, 1)
    plate.metal(twice(vine.mask))
    leaves, veins = pen(), pen()
    for root, angle, length in (72 + 27j, 2.3, 18), (36 + 47j, 1.9, 18), (27 + 34j, 3.3, 15):
        _rowan_leaf(leaves, veins, root, angle, length)
    plate.metal(twice(leaves.mask), bevel=1.6)
    plate.ink(twice(veins.mask), "58200c")
    for centre, radius in (46 + 33j, 3), (18 + 66j, 2.3), (82 + 29j, 1.8), (17 + 16j, 1.8):
        _berries(plate, as_points(np.append(circle(6, radius * 1.85, centre), centre)), radius)
    petals = pen()
    for angle in np.arange(10) * TURN / 10:
        petals.leaf(50, 70, angle, 15, 3.1)
    plate.metal(petals.mask, bevel=2)
    plate.solid(between(RADIUS, -1, 5.5), RED, 0.6)
    plate.ink(dots(as_points(circle(8, 3.4)), 0.55), "ffd860")
    _gilt_frame(plate, "a81818")


def _plumes(plate: Plate, feathers: list[tuple[complex, float, float, float]],
            width: float) -> None:
    """Feathers, each a root, an angle, a length and a bend, edged and ribbed in gold."""
    for root, angle, length, bend in feathers:
        mask = pen().leaf(root.real, root.imag, angle, length, width, bend).mask
        heat = np.hypot(X + 50 - root.real, Y + 70 - root.imag) / length
        plate.outlined(mask, tone(0.14 + 0.62 * heat, FLAME), "f4d070", 0.2)
        plate.ink(pen().leaf(root.real, root.imag, angle, length * 0.86, 0.3, bend * 0.86).mask,
                  "ffe890")


def _tail(plate: Plate) -> None:
    eyes = []
    for spread, length in (1, 42), (0.62, 52), (0.24, 58):
        for side in -1, 1:
            angle, bend = np.pi / 2 + side * spread * 0.35, side * spread * 1.3
            _plumes(plate, [(50 + 71j, angle, length, bend)], 4.6)
            headings = np.exp(1j * (angle + bend * np.linspace(0, 0.76, 20)))
            eyes.append(50 + 71j + headings.mean() * length * 0.76)
    _plumes(plate, [(50 + 70j, np.pi / 2 + spread, 25, spread) for spread in (-0.5, 0.5, 0)], 3)
    places = as_points(np.array(eyes))
    plate.metal(dots(places, 3.7))
    plate.solid(dots(places, 2.7), GREEN, 0.62)
    plate.ink(dots(places, 1.2), "102878")


def firebird(plate: Plate) -> None:
    """The firebird, lighting up black lacquer."""
    plate.ink(1, tone(0.3 - (X + Y) / 400, LACQUER))
    plate.ink(0.5 * step(np.hypot(X, (Y + 10) * 0.75), 48, 0), "801c10")
    rays = pen()
    for inner, outer in zip(circle(40, 11, 50 + 36j), circle(40, 21, 50 + 36j)):
        rays.line(as_points(np.array([inner, outer])), 0.25)
    plate.ink(rays.mask * 0.7, "e0a838")
    plate.ink(mirror4(pen().scroll(11, 26, -1.3, 24, 1, 0.45).scroll(30, 11, 3, 18, -1, 0.45).mask),
              "d0a038")
    plate.ink(mirror(pen().scroll(40, 74, 3, 40, -1, 0.5, 5).mask), "d0a038")
    _tail(plate)
    for reach, width in (1, 3.1), (0.62, 2.5), (0.34, 1.9):
        for lift in np.linspace(-0.25, 0.85, 7):
            length = (33 + 13 * lift) * reach
            _plumes(plate, [(53 + 60j, -lift + 0.2, length, -0.75),
                            (47 + 60j, np.pi + lift - 0.2, length, 0.75)], width)
    _plumes(plate, [(50 + 34j, -np.pi / 2 - lean, 14, -lean) for lean in (0.8, 0.3, -0.2)], 1.5)
    body = pen().blob([(50, 77), (43.5, 64), (45, 54), (48.5, 46), (46.5, 37), (50, 32.5),
                       (54.5, 35), (53, 41), (54, 49), (57, 59), (55, 69)]).mask
    plate.solid(body, FLAME, 0.72)
    scales = abs(np.hypot((X + Y // 3 % 2 * 1.5) % 3 - 1.5, Y % 3) - 1.8) < 0.25
    plate.ink(blur(scales, 0.6) * body * (Y > -22), "a02010")
    plate.ink(pen().polygon([(54, 34.6), (60, 38), (53.4, 38.4)]).mask, "f4d878")
    plate.ink(dots([(51.6, 36)], 0.8), "200408")
    _gilt_frame(plate, "0c3c30")
