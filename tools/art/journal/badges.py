"""Enamel lapel badges for the achievements, and medals for the ranks."""
import numpy as np

from art.interface.materials import with_shadow
from art.journal.emblems import DRAWN, star
from art.paint.compose import blit, mix, rgba, stamp
from art.paint.fields import Array, blur, grid, inside, resize, saturate, step
from art.paint.palette import BLUE, GOLD, GREEN, RED, STEEL, ramp
from art.paint.pen import Pen
from art.paint.relief import gilt, relief
from art.paint.symbols import SYMBOLS, symbol

SIDE = 48
FINE = 3  # Badges are made this many times too large.
BRONZE = "1c0c08 4c2410 844820 b87840 e0b078 fff0d0"
ENAMELS = {"red": RED, "green": GREEN, "blue": BLUE,
           "black": "040408 101018 24242e 44485a 8890a8 ffffff",
           "plum": "14061c 341048 5c2478 9048a8 d098e0 fff0ff",
           "teal": "041418 08343c 106068 289898 80d8c8 f0fff8"}
METALS = {"bronze": BRONZE, "silver": STEEL, "gold": GOLD}

# Shape, enamel, metal and sign, in the order of src/profile/achievements.c. A sign is drawn, is a
# lucky symbol, or is lettered.
BADGES = """
round red bronze 1           | round green bronze ☘         | mark blue bronze 5
shield teal bronze 100       | mark red silver ⚡            | shield black silver chips
burst red gold chest         | mark teal gold ⚙             | round plum gold jacket
shield red gold ⌂            | burst blue gold ⚑            | burst black gold car
round blue bronze ticket     | mark red silver ticket       | round teal bronze cherry
burst black gold seven       | round red silver target      | burst green gold 0
shield plum bronze ☺         | mark blue bronze cups        | round green silver dice
mark red silver three_dice   | shield blue silver ✪         | round plum bronze 11
shield green bronze 21       | mark black silver ×2         | round blue bronze 9
shield red silver ⚔          | mark teal silver needle      | round plum bronze ✿
mark blue silver screen      | shield black silver mask     | burst green gold ♠
round red silver ♥           | mark plum silver cap         | burst red gold epaulette
mark green silver domino     | round black silver 8         | mark teal silver pyramid
shield red silver pin        | burst blue gold 170          | round blue silver hook
round black silver cylinder  | shield blue bronze ☾         | shield black silver ☠
mark red silver shells       | mark green silver ⚖          | burst teal gold clover
round teal bronze faces      | burst plum gold ☎            | round blue silver speech
mark plum bronze cocktail    | shield green bronze tumbler  | mark red silver card
round red bronze ♫           | shield plum bronze crystal   | round blue bronze ☂
mark red gold ⚒              | burst green gold trophy      | burst black gold key
"""
MEDALS = (("round", "teal", "bronze", "♣"), ("shield", "blue", "bronze", "♦"),
          ("mark", "green", "silver", "♥"), ("burst", "red", "gold", "♠"),
          ("burst", "black", "gold", "♛"))


def _outline(shape: str, side: int) -> Array:
    pen = Pen(side, side, side / 100, 2)
    if shape == "round":
        return pen.ellipse(50, 50, 46).mask
    if shape == "shield":
        return pen.polygon([(8, 12), (30, 9), (50, 2), (70, 9), (92, 12), (91, 52), (84, 71),
                            (70, 86), (50, 98), (30, 86), (16, 71), (9, 52)]).mask
    if shape == "mark":
        return pen.polygon([(50, 1), (98, 30), (84, 95), (16, 95), (2, 30)]).mask
    return pen.polygon(star(50, 50, 50, 41, 16)).mask


def _sign(name: str, side: int) -> Array:
    """A mask that fills the middle of a badge."""
    size = round(side * 0.54)
    pen = Pen(size, size, size / 100, 2)
    if name in DRAWN:
        DRAWN[name](pen)
        mask = pen.mask
    else:
        face = "sans" if name[-1].isdigit() else "symbols"
        mask = Pen(3 * side, 2 * side, 1, 1).text(1.5 * side, side, name, side, face).mask
        rows, columns = np.nonzero(mask)
        mask = mask[rows.min():rows.max() + 1, columns.min():columns.max() + 1]
        scale = min(size * 1.12 / mask.shape[1], size * 0.92 / mask.shape[0])
        mask = resize(mask, round(mask.shape[1] * scale), round(mask.shape[0] * scale))
        mask = saturate(blur(np.pad(mask, 2), side / 200) * 1.7)
    top, left = (side - mask.shape[0]) // 2, (side - mask.shape[1]) // 2
    return np.pad(mask, ((top, side - top - mask.shape[0]), (left, side - left - mask.shape[1])))


def _badge(design: tuple[str, ...], size: int) -> Array:
    shape, enamel, metal, sign = design
    side = size * FINE
    outline = _outline(shape, side)
    field = _outline("round", side) if shape == "burst" else outline
    depth = (inside(field) - (side * 0.04 if shape == "burst" else 0)) / side
    x, y = grid(side, side)
    slant = (x + 1.4 * y) / side
    rim = np.minimum(inside(outline), side * 0.03) - side * 0.03 * step(depth, 0.05, 0.08)
    picture = ramp(0.98 - 0.3 * slant + 0.55 * relief(blur(rim, 1), 0), METALS[metal], 16, 0)
    rays = 0.035 * np.sign(np.sin(12 * np.arctan2(y - side / 2, x - side / 2)))
    glaze = 0.62 - 0.16 * slant + rays - 0.2 * step(depth, 0.12, 0.07)
    glaze += 0.2 * step(slant, 0.8, 0.74) * step(depth, 0.1, 0.11) * step(depth, 0.17, 0.15)
    picture = mix(picture, ramp(glaze, ENAMELS[enamel], 16, 0), step(depth, 0.07, 0.08))
    picture = mix(picture, "180c08", step(inside(outline), FINE, FINE / 2))
    if sign in SYMBOLS:
        blit(picture, symbol(sign, side * 2 // 3), side // 6, side // 6)
    else:
        mask = _sign(sign, side)
        shine = mix(gilt(mask, METALS[metal], FINE), "fff8e0", 0.3)
        picture = stamp(picture, mask, shine, radius=FINE * 0.7, drop=FINE)
    small = resize(rgba(picture, outline), size, size)
    return np.asarray(np.round(small * 23) / 23)


def badges() -> list[Array]:
    designs = [tuple(cell.split()) for line in BADGES.strip().splitlines()
               for cell in line.split("|")]
    return [with_shadow(_badge(design, SIDE), 3, 1.5, 0.9, 0.5) for design in designs]


def _ribbon(rank: int, size: int) -> Array:
    """Watered silk with a stripe for each rank, on a metal bar."""
    width, height = size, size * 5 // 8
    pen = Pen(width, height, size / 100)
    cloth = pen.polygon([(22, 4), (78, 4), (78, 38), (56, 60), (44, 60), (22, 38)]).mask
    x, y = grid(width, height)
    across = (x / size - 0.5) * 11
    stripes = (np.abs(across) < rank / 2) * (np.abs((across + rank / 2) % 1 - 0.5) < 0.24)
    tone = 0.5 + 0.04 * (y // 1 % 2) - 0.25 * step(inside(cloth), 2.5, 0) - 0.12 * y / height
    picture = mix(ramp(tone, ENAMELS[MEDALS[rank - 1][1]], 16, 0), "f4d878", 0.9 * stripes)
    bar = Pen(width, height, size / 100).rect(18, 0, 82, 9, 2).mask
    return rgba(stamp(picture, bar, gilt(bar, METALS[MEDALS[rank - 1][2]]), radius=0.6),
                np.maximum(cloth, bar))


def medals(size: int) -> list[Array]:
    frames = []
    for rank, design in enumerate(MEDALS, 1):
        sheet = np.zeros((size * 3 // 2, size, 4))
        blit(sheet, _ribbon(rank, size), 0, 0)
        blit(sheet, _badge(design, size), 0, size // 2)
        frames.append(with_shadow(sheet, 4, 2, 1.2, 0.5))
    return frames
