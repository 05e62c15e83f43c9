"""The coin's two faces, and the cloth and inlay of its table."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import Translate, bilingual, scratches, shaded
from art.paint.compose import mix
from art.paint.fields import blur, grid, inside, mirror, resize, step
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import BLUE, GOLD, STEEL, WOOD, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import relief

DIE = 400  # Texels across a face while it is engraved, in 200 units.
CLOTH_RADIUS, INLAY_RADIUS = 0.39, 0.105
# Metres from the table's middle: the two calls, the stake, and the row of past tosses.
CALL_X, CALL_Z, CALL_HALF = 0.228, -0.02, (0.098, 0.092)
STAKE_Z, TALLY_Z, TALLY_PITCH, TALLY_LENGTH = -0.172, 0.165, 0.036, 9
GOLD_INK = "d8bc68"


def _pen() -> Pen:
    return Pen(DIE, DIE, DIE / 200, 2)


def _domed(mask: Array, depth: float) -> Array:
    """A shape as a height that rounds off over `depth` texels."""
    return np.asarray(np.sqrt(np.minimum(inside(mask), depth) * depth))


def _laid(layers: list[tuple[Pen, float]], is_mirrored: bool = False) -> Array:
    """Shapes struck one over another, each standing a little proud of those beneath."""
    height = np.zeros((DIE, DIE))
    for pen, depth in layers:
        mask = mirror(pen.mask) if is_mirrored else pen.mask
        height = np.where(mask > 0.5, 0.35 * height + 1.2 + _domed(mask, depth), height)
    return height


def _wing() -> list[tuple[Pen, float]]:
    """Two rows of feathers that fan out from a raised arm."""
    arm = spline([(108, 104), (120, 96), (130, 82), (134, 64)], 3)
    feathers = []
    for length, width in (33, 4.4), (17, 3.8):
        for (x, y), angle in zip(arm[1:], np.linspace(0.95, -0.95, len(arm) - 1)):
            feathers.append((_pen().leaf(x, y, angle, length * (1 + 0.45 * min(angle, 0)),
                                         width, -0.2), 4))
    return [*feathers, (_pen().line(arm, 7), 6)]


def eagle() -> Array:
    """A two-headed eagle with a spade on its shield, as a height field."""
    tail = [(_pen().leaf(100, 124, np.pi / 2 - angle, length, 4.6, -angle), 4)
            for angle, length in ((0.55, 30), (0.28, 35), (0, 41))]
    leg = _pen().leaf(104, 114, 0.85, 26, 6).line([(116, 128), (127, 139)], 3.4)
    for angle in -0.5, 0.6, 1.7:
        leg.leaf(126, 138, angle, 11, 1.9, 0.9)
    head = _pen().blob([(100, 96), (103, 78), (104, 63), (110, 54), (119, 55), (121, 62),
                        (114, 68), (115, 82), (112, 98)])
    head.leaf(117, 57, -0.1, 15, 3, 1.3).leaf(117, 63, 0.35, 9, 1.6)
    head.leaf(109, 57, -2.2, 9, 2).ellipse(114, 58.5, 1.7, value=0)
    crown = _pen().polygon([(100, 50), (107, 50), (111, 39), (104, 44), (100, 36)])
    crown.ellipse(111, 38, 2).ellipse(100, 35, 2.2)
    shield = _pen().polygon([(100, 85), (114, 85), (114, 108), (109, 117), (100, 124)])
    bird = _laid([*tail, (leg, 5), *_wing(), (head, 8), (crown, 3), (shield, 4)], True)
    return np.asarray(bird - 3.5 * _pen().text(100, 102, "♠", 28, "symbols").mask)


def figure() -> Array:
    """A large 1 in a laurel wreath, as a height field."""
    angles = np.linspace(1.4, -0.75, 8)
    stem = np.column_stack([100 + 52 * np.cos(angles), 100 + 52 * np.sin(angles)])
    leaves = [(_pen().leaf(x, y, angle - np.pi / 2 + side, 18, 3.6), 4)
              for (x, y), angle in zip(stem[::-1], angles[::-1]) for side in (-0.62, 0.4)]
    wreath = _laid([(_pen().line(stem, 1.6), 2), *leaves, (_pen().ellipse(100, 152, 4), 5)], True)
    return np.asarray(wreath + _laid([(_pen().text(100, 94, "1", 100, "fat"), 9)]))


def _border(legend: str, foot: str) -> Array:
    pen = _pen().arc_text(100, 100, 80, legend, 21, gap=5).arc_text(100, 100, -80, foot, 17, gap=3)
    pen.text(20, 100, "★", 15, "symbols").text(180, 100, "★", 15, "symbols")
    return _laid([(pen, 2.5), (_pen().ring(100, 100, 100, 7).ring(100, 100, 69, 2), 5)])


def face_picture(is_heads: bool, say: Translate, size: int) -> Array:
    """Two metals: gold within silver for heads and the reverse for tails, to tell them afar."""
    random = stream("coin_face")
    legend = say("ОРЁЛ", "HEADS") if is_heads else say("РЕШКА", "TAILS")
    device = eagle() if is_heads else figure()
    height = blur(device + _border(legend, say("КАЗИК", "KAZIK") if is_heads else "1998"), 1.1)
    x, y = (axis / DIE * 2 - 1 for axis in grid(DIE, DIE))
    lustre = 0.07 * np.cos(2 * np.arctan2(y, x) - 1.6) - 0.05 * (x + y)
    raised = step(height, 0.5, 4)
    tarnish = 0.2 * step(blur(raised, 5), 0, 0.5) * (1 - raised)
    value = (0.42 + lustre + 0.25 * raised + 0.44 * relief(height, 0.15) - tarnish
             + 0.06 * scratches(random, DIE, DIE, 90))
    value = resize(value, size, size)
    is_gold = resize(((np.hypot(x, y) < 0.68) == is_heads) * 1.0, size, size)
    return mix(ramp(value, STEEL, 28, 0), ramp(value, GOLD, 28, 0), is_gold)


@cache
def coin_face(is_heads: bool, size: int) -> Material:
    """One side of the coin."""
    name = f"coin_{'heads' if is_heads else 'tails'}_{size}"
    material = bilingual(name, lambda say: face_picture(is_heads, say, size), glow=0.04)
    material.gloss, material.casts_shadow = 0.25, False
    return material


@cache
def milled_edge() -> Material:
    """The coin's rim."""
    x, _ = grid(96, 4)
    return Material("coin_edge", [ramp(0.5 + 0.25 * (x % 2 < 1), GOLD)], gloss=1, glow=0.1)


def _print(say: Translate, size: int) -> Array:
    """The cloth's gold print, drawn in millimetres."""
    middle = CLOTH_RADIUS * 1000
    pen = Pen(size, size, size / 2 / middle, 3)
    pen.ring(middle, middle, 372, 5).ring(middle, middle, 362, 2)
    half_width, half_depth = (half * 1000 for half in CALL_HALF)
    for side, word in (-1, say("ОРЁЛ", "HEADS")), (1, say("РЕШКА", "TAILS")):
        x, y = middle + side * CALL_X * 1000, middle - CALL_Z * 1000
        for inset, width in (0, 4), (8, 1.5):
            pen.frame(x - half_width + inset, y - half_depth + inset, x + half_width - inset,
                      y + half_depth - inset, 22 - inset, width)
        pen.text(x, y + 55, word, 44)
    pen.ring(middle, middle - STAKE_Z * 1000, 46, 3.5).ring(middle, middle - STAKE_Z * 1000, 39, 1)
    pen.arc_text(middle, middle, -322, say("УГАДАЛ — ПОЛУЧИ ×1,9", "A RIGHT CALL PAYS ×1.9"), 36,
                 gap=3)
    pen.arc_text(middle, middle, 290, say("ОРЛЯНКА", "COIN TOSS"), 66, gap=10)
    for index in range(TALLY_LENGTH):
        pen.ring(middle + (index - TALLY_LENGTH // 2) * TALLY_PITCH * 1000,
                 middle - TALLY_Z * 1000, 16.5, 1.5)
    for side in -1, 1:
        pen.scroll(middle + side * 56, middle + 192, np.pi / 2 - side * 1.9, 170, side, 3)
    return pen.mask


def _emblem(device: Array, size: int, x: float) -> Array:
    """A face's device as a flat print above its word."""
    side = round(size * 0.165 / (2 * CLOTH_RADIUS))
    grooves = step(device - blur(device, 3), -0.9, -0.3)
    mask = np.zeros((size, size))
    left, top = (round(size * (0.5 + metres / (2 * CLOTH_RADIUS)) - side / 2)
                 for metres in (x, -CALL_Z - 0.024))
    mask[top:top + side, left:left + side] = resize((device > 0.5) * grooves, side, side)
    return mask


def _cloth(say: Translate, size: int) -> Array:
    random = stream("coin_cloth")
    x, y = grid(size, size)
    radius = np.hypot(x / size - 0.5, y / size - 0.5) * 2
    rubbed = fbm(random, size, size, size / 6)
    value = 0.27 + 0.003 * noise(random, size, size, 2.6) + 0.005 * rubbed - 0.08 * radius ** 3
    ink = _print(say, size) + _emblem(eagle(), size, -CALL_X) + _emblem(figure(), size, CALL_X)
    worn = np.clip(ink, 0, 1) * np.clip(0.9 - 0.05 * rubbed, 0, 1)
    return mix(ramp(value, BLUE, 100, 0), GOLD_INK, np.round(worn * 5) / 5)


@cache
def coin_cloth(size: int) -> Material:
    """Midnight blue, printed in gold."""
    return bilingual(f"coin_cloth_{size}", lambda say: _cloth(say, size), light_density=48)


@cache
def inlay(size: int) -> Material:
    """A star in dark veneers for the coin to ring on, pitted by years of it."""
    random = stream("coin_inlay")
    x, y = (axis / size * 2 - 1 for axis in grid(size, size))
    radius, points = np.hypot(x, y), np.arctan2(y, x) / (2 * np.pi) * 12
    is_star = radius < 0.8 - 0.75 * abs(points % 1 - 0.5)
    value = 0.2 + 0.7 * grain(random, size, size) + is_star * (0.06 + 0.09 * (points % 1 < 0.5))
    value = np.where(radius > 0.86, 0.2 + 0.24 * (points * 4 % 1 < 0.5), value)
    picture = ramp(value + 0.1 * scratches(random, size, size, size // 4), WOOD, 32, 0)
    picture = mix(picture, "b89048", step(abs(radius - 0.85), 0.02, 0.008))
    return Material(f"coin_inlay_{size}", [shaded(picture, 1 - 0.15 * radius)], gloss=0.4,
                    has_lettering=True, light_density=48)
