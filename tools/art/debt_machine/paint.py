"""The Debt Machine's printed parts: its front, flaps, glow tubes and the Bailiff."""
import numpy as np
from scipy.ndimage import rotate

from art.cabinets.parts import screw
from art.debt_machine.layout import (
    BOARD, CELL, CELL_PITCH, FRONT, LADDER, METERS, READOUT, RECEIPT, VALUES)
from art.house.textures.cellar import MACHINE_GREEN, RED_LEAD, rusted
from art.house.textures.common import Translate, edge_distance, fitting_size, scratches, shaded
from art.paint.compose import blit, flat, mix, tinted
from art.paint.fields import Array, blur, grid, grow, mirror, step
from art.paint.lettering import label
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import CREAM, GOLD, RED, STEEL, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import puff, relief
from art.paint.symbols import symbol

SYMBOLS = ("lemon", "cherry", "clover", "bell", "diamond", "seven")
METER_NAMES = (("ЖЕТОНЫ", "TOKENS"), ("ДОЛГ", "DEBT"), ("ХОДЫ", "SPINS"))
TUBE_SIZE = (28, 46)
SKIN = "201810 585038 989070 c8c4a0 f0ecd0"
SERGE = "04060c 101828 203048 385070 7890a8"
PRINT = "140c0c"


def _welds(width: int, height: int) -> Array:
    """The height of the beads that hold a patchwork of offcuts together."""
    random = stream("debt welds")
    pen = Pen(width, height)
    for start, end in (((3, 57), (541, 57)), ((101, 57), (101, 273)), ((457, 57), (457, 273)),
                       ((3, 273), (541, 273))):
        for x, y in np.linspace(start, end, int(np.hypot(*np.subtract(end, start)) / 3.5)):
            pen.ellipse(x + random.normal(0, 0.4), y + random.normal(0, 0.5), 2.3,
                        value=random.uniform(0.5, 1))
    return pen.mask


def front(say: Translate) -> Array:
    """Sheet steel from three different machines, with a recess for each display."""
    random = stream("debt front")
    left, top, width, height = FRONT
    x, _ = grid(width, height)
    holes = Pen(width, height)
    for at_x, at_y, across, down in LADDER, BOARD, VALUES, READOUT, *METERS:
        holes.rect(at_x - left - 1, at_y - top - 1, at_x - left + across + 1, at_y - top + down + 1)
    welds = _welds(width, height)
    value = (0.52 + 0.03 * fbm(random, width, height, 50)
             + 0.2 * scratches(random, width, height, 90))
    wear = step(edge_distance(width, height), 9, 0) + 2.5 * blur(welds, 3)
    picture = mix(rusted(random, value, MACHINE_GREEN, wear), rusted(random, value, RED_LEAD, wear),
                  x > 457)
    picture = mix(picture, ramp(0.4 + 0.4 * relief(welds * 3), STEEL, 12, 0), welds > 0.3)
    picture = mix(picture, "060406", holes.mask)
    captions = [*zip(METERS, METER_NAMES), (VALUES, ("ЦЕНА", "VALUE"))]
    for (at_x, at_y, across, _), name in captions:
        blit(picture, flat(across, 17, "c8b888"), at_x - left, at_y - top - 19)
        label(picture, at_x - left + across / 2, at_y - top - 10, say(*name), 15, PRINT,
              anchor="mm", edge=None)
    for row in np.linspace(6, height - 6, 9):
        for column in 5, width - 6:
            screw(picture, column, row, 6)
    return picture


def drawer_front(say: Translate) -> Array:
    """The machine's name, stencilled between hazard stripes."""
    random = stream("debt drawer")
    x, y = grid(520, 104)
    picture = rusted(random, 0.42 + 0.03 * fbm(random, 520, 104, 40), MACHINE_GREEN,
                     step(edge_distance(520, 104), 10, 0))
    is_left = noise(random, 520, 104, 3) + noise(random, 520, 104, 20) < 1.9
    stripes = ramp(0.1 + 0.52 * ((x + y) % 28 < 14), GOLD, 20, 0)
    picture = mix(picture, stripes, (abs(x - 260) > 196) * (abs(y - 52) < 46) * is_left * 0.85)
    name = say("ДОЛГОВАЯ МАШИНА", "THE DEBT MACHINE")
    letters = Pen(520, 104).text(260, 34, name, fitting_size(name, "sans", 36, 340), "sans", gap=2)
    return mix(picture, "e0d0a0", letters.mask * (abs(y - 34) > 1) * is_left)


def pegboard() -> Array:
    """The back of the shelf: perforated tin, with a numbered place for each charm."""
    random = stream("debt pegboard")
    x, y = grid(544, 110)
    holes = np.hypot(x % 12 - 6, y % 12 - 6) < 1.7
    picture = rusted(random, 0.24 + 0.02 * fbm(random, 544, 110, 40) - 0.2 * holes, MACHINE_GREEN,
                     -0.6)
    tags, numbers, outlines = (Pen(544, 110) for _ in range(3))
    for place in range(5):
        tags.ellipse(21 + place * 104, 92, 11)
        numbers.text(21 + place * 104, 92, str(place + 1), 18, "sans")
        outlines.frame(34 + place * 104, 42, 96 + place * 104, 120, 12, 2)
    picture = mix(picture, "787458", outlines.mask * (noise(random, 544, 110, 3) < 0.9))
    return mix(mix(picture, "c8b888", tags.mask), PRINT, numbers.mask)


def plush() -> Array:
    """The drawer's lid: a theatre seat's worth, bald in places, inside a gilt border."""
    random = stream("debt plush")
    width, height = 372, 170
    x, y = grid(width, height)
    inset = edge_distance(width, height)
    bald = step(fbm(random, width, height, 40), 0.9, 1.8)
    quilting = np.minimum((x + y) % 20, (x - y) % 20) < 1
    picture = ramp(0.27 + 0.08 * bald - 0.07 * quilting - 0.14 * step(inset, 16, 0), RED, 40, 0)
    return mix(mix(picture, "786048", 0.4 * bald), "a88038", (abs(inset - 7) < 1) * (1 - bald))


def seal_back() -> Array:
    """The oak block of the Bailiff's stamp, bound in brass and thumbed with violet ink."""
    random = stream("debt seal")
    width, height = 300, 80
    x, _ = grid(width, height)
    bevel = relief(np.minimum(edge_distance(width, height), 5))
    picture = ramp(0.5 + 1.6 * grain(random, height, width).T + 0.3 * bevel, WOOD, 16, 0)
    picture = mix(picture, "382868", 0.6 * (fbm(random, width, height, 16) > 1.4))
    for middle in 26, width - 26:
        band = 1.0 * (abs(x - middle) < 10)
        picture = mix(picture, ramp(0.55 + 0.3 * (relief(band * 2) + bevel), GOLD, 16, 0), band)
        for row in 14, height - 14:
            screw(picture, middle, row, 9)
    return picture


def nameplate(text: str, width: int) -> Array:
    """A strip of stamped brass."""
    picture = ramp(0.56 + 0.2 * relief(np.minimum(edge_distance(width, 24), 2)), GOLD, 16, 0)
    label(picture, width / 2, 12, text, 15, PRINT, anchor="mm", edge=None)
    return picture


def _bailiff_face(width: int, height: int) -> list[tuple[Array, Array | str]]:
    """Masks and their inks, back to front. Each mask is drawn as its right half."""
    def half() -> Pen:
        return Pen(width, height)

    def solid(pen: Pen, stops: str, base: float, shine: float = 0.1) -> tuple[Array, Array]:
        mask = mirror(pen.mask)
        return mask, puff(mask, stops, base=base, shine=shine)

    mid = width / 2

    def at(*corners: tuple[float, float]) -> list[tuple[float, float]]:
        return [(mid + x, y) for x, y in corners]

    return [
        solid(half().polygon(at((-1, 160), (56, 158), (140, 186), (158, 210), (-1, 210))), SERGE,
              0.45),
        solid(half().polygon(at((74, 168), (134, 185), (129, 196), (68, 179))), GOLD, 0.6),
        solid(half().polygon(at((8, 200), (54, 160), (64, 176), (34, 208))), RED, 0.42),
        solid(half().ellipse(mid + 61, 108, 9, 18), SKIN, 0.5),
        solid(half().blob(at((-8, 50), (52, 56), (57, 110), (58, 150), (36, 184), (-8, 192))),
              SKIN, 0.66),
        (0.45 * mirror(half().rect(mid - 1, 60, mid + 57, 90).line(
            at((18, 122), (36, 140), (42, 168)), 3).line(at((0, 178), (14, 180)), 3).line(
            at((16, 122), (34, 125), (48, 119)), 2).mask), PRINT),
        (mirror(half().ellipse(mid + 27, 101, 20).line(at((0, 98), (10, 98)), 3).line(
            at((44, 98), (59, 94)), 3).polygon(at((5, 88), (50, 72), (52, 81), (8, 93))).mask),
         PRINT),
        solid(half().ellipse(mid + 27, 102, 15.5).polygon(at((5, 95), (50, 84), (30, 70)), 0),
              "806010 f0c838 fff8c0 ffffff", 0.6, 0.6),
        (mirror(half().ellipse(mid + 25, 102, 3.2).mask), PRINT),
        solid(half().blob(at((-3, 102), (5, 104), (14, 132), (6, 140), (-3, 141))), SKIN, 0.7),
        (mirror(half().line(at((0, 164), (14, 165), (24, 171)), 4).mask), PRINT),
        solid(half().blob(at((0, 143), (18, 140), (38, 152), (46, 174), (28, 159), (0, 155))),
              STEEL, 0.2),
        solid(half().blob(at((-12, 3), (50, 8), (90, 28), (62, 52), (-12, 52))), SERGE, 0.55),
        solid(half().rect(mid - 4, 42, mid + 61, 62), RED, 0.45),
        solid(half().blob(at((-12, 59), (60, 59), (63, 68), (34, 79), (-12, 82))),
              STEEL, 0.08, 0.5),
        solid(half().ellipse(mid, 36, 13, 16).leaf(mid, 54, -0.3, 34, 4, -0.5), GOLD, 0.68, 0.4),
    ]


def bailiff() -> Array:
    """A poster as large as the board: peaked cap, blank spectacles, red rays."""
    _, _, width, height = BOARD
    x, y = grid(width, height)
    is_ray = np.arctan2(y - 110, x - width / 2) % (np.pi / 9) < np.pi / 18
    picture = ramp(0.56 - 0.16 * is_ray - np.hypot(x - width / 2, y - 110) / 900, RED, 16, 0)
    for mask, ink in _bailiff_face(width, height):
        if not isinstance(ink, str):
            picture = mix(picture, PRINT, 0.8 * grow(mask, 1.2))
        picture = mix(picture, ink, mask)
    return picture


def _symbol_card(name: str) -> Array:
    random = stream(f"flap {name}")
    picture = ramp(0.06 + 0.12 * scratches(random, CELL, CELL, 7), STEEL, 40, 0)
    transfer = symbol(name, 56)
    transfer[..., :3] = mix(transfer[..., :3], "a08c60", 0.16) * (1, 0.95, 0.84)
    transfer[..., 3] *= step(fbm(random, 56, 56, 7), 2, 1.7)
    blit(picture, transfer, 5, 5)
    return mix(picture, "302c28", 0.7 * scratches(random, CELL, CELL, 4))


def cards() -> list[Array]:
    """All that a cell can show: the symbols, then the Bailiff's pieces row by row."""
    poster = bailiff()
    pieces = [poster[top:top + CELL, left:left + CELL] for top in range(0, BOARD[3], CELL_PITCH)
              for left in range(0, BOARD[2], CELL_PITCH)]
    x, y = grid(CELL, CELL)
    below_hinge = y - CELL / 2
    light = (1.05 - 0.25 * step(y, 10, 0) - 0.2 * step(below_hinge, 9, 0) * (below_hinge > 0)
             - 0.65 * (abs(below_hinge) < 1))
    body = Pen(CELL, CELL).rect(0, 0, CELL, CELL, 5).mask
    pins = (abs(x - CELL / 2) > CELL / 2 - 3) & (abs(below_hinge) < 4)
    return [mix(shaded(card, light * body), "787060", pins)
            for card in [*map(_symbol_card, SYMBOLS), *pieces]]


def glow_tubes() -> list[Array]:
    """The ten digits of a neon tube, then one that is dark."""
    width, height = TUBE_SIZE
    x, y = grid(width, height)

    def wire(digit: int) -> Array:
        return Pen(width, height).text(width / 2, height / 2 + 1, str(digit), 35, "symbols").mask

    bulb = Pen(width, height).rect(1, 1, width - 1, height + 9, 10).mask
    dark = mix(flat(width, height, "040202"), "1c100c", bulb * (0.6 + 0.4 * ((x + y) % 2)))
    dark = mix(dark, "38241c", 0.5 * np.maximum(wire(8), wire(4)))
    dark = mix(dark, "786860", 0.5 * (abs(x - 4) < 0.6) * (abs(y - 22) < 12))
    return [*(mix(mix(dark, "ff4808", np.minimum(blur(wire(digit), 2.4) * 1.9, 0.85)), "ffc878",
                  wire(digit)) for digit in range(10)), dark]


def paper() -> Array:
    """A length of till roll."""
    _, _, width, height = RECEIPT
    x, y = grid(width, height)
    value = (0.76 + 0.012 * noise(stream("receipt"), width, height, 50, 9)
             - 0.1 * step(abs(x - width / 2), 70, 84) - 0.16 * step(y, height - 16, height))
    return ramp(value, CREAM, 48, 0)


def imprint(text: str, size: tuple[int, int], tilt: float) -> Array:
    """What a rubber stamp leaves, as a mask."""
    width, height = size
    rise = round(abs(np.sin(np.radians(tilt))) * width / 2) + 2
    pen = Pen(width, height).frame(5, rise, width - 5, height - rise, 4, height / 22)
    pen.text(width / 2, height / 2, text,
             fitting_size(text, "sans", (height - 2 * rise) * 0.75, width * 0.82), "sans")
    is_inked = noise(stream(text), width, height, 2) < 1.6
    return np.asarray(np.clip(rotate(pen.mask * is_inked, tilt, reshape=False, order=1), 0, 1))


def seizure(text: str) -> Array:
    """The Bailiff's own stamp, edged so that it reads over his portrait."""
    mask = imprint(text, (300, 100), 7)
    sprite = tinted(0.9 * grow(mask, 3), PRINT)
    blit(sprite, tinted(mask, "fff0d0"), 0, 0)
    return sprite


def pawn_ticket() -> Array:
    """The manila label that says what a charm does."""
    width, height = 216, 124
    x, y = grid(width, height)
    outline = Pen(width, height).polygon([(20, 0), (196, 0), (216, 20), (216, 124), (0, 124),
                                          (0, 20)]).mask
    value = (0.72 + 0.015 * fbm(stream("pawn ticket"), width, height, 40)
             - 0.3 * (1 - blur(outline, 3, "constant")))
    picture = mix(ramp(value, CREAM, 40, 0), "a03020", (abs(y - 38) < 1) & (abs(x - 108) < 96))
    return tinted(outline, picture)
