"""The dead end where the player wakes. Built as the player sees it: +z leads to the end wall."""
from functools import cache

import numpy as np

from art.house.builder import DOWN, Builder, around
from art.house.description import Material, Model
from art.house.textures.common import shaded
from art.paint.compose import flat, mix, rgba
from art.paint.fields import grid, shift
from art.paint.noise import fbm, grain, noise, stream
from art.paint.palette import CREAM, RED, WOOD, ramp
from art.paint.pen import Pen, spline
from art.paint.relief import relief
from art.street import dumpsters, furniture, shops, surfaces, windows
from art.street.houses import ZINC, drainpipe
from art.street.surfaces import NEAR_LIGHT, iron, material, painted, plain, timber, trim, wire

MOUTH = (32, 0, 14)
LENGTH, HALF_WIDTH = 10, 2
SHOP_HEIGHT, END_HEIGHT = 4.2, 3.2
LAMP = (-0.75, 3.45, 8.55)
LAMP_COLOUR = "ffb868"
BAGS = [((0.62, 0, 9.2), 0.27, "202028"), ((1.65, 0, 7.15), 0.24, "202028"),
        ((-1.1, 0, 9), 0.3, "687078"), ((-0.55, 0, 9.3), 0.3, "202028")]
# Name, paint, the degrees that the lid is open, x and z.
DUMPSTERS = [("open", "green", 97, 39.55, 15.3), ("shut", "blue", 0, 40.2, 12.7)]


@cache
def _graffiti(name: str, text: str, colour: str, face: str) -> Material:
    """Brushed in a hurry, with runs."""
    size, random = (256, 72), stream(text)
    letters = Pen(*size).text(128, 30, text, 46, face).mask
    x, y = grid(*size)
    rows = np.clip(y + 2.5 * noise(random, *size, 16) + (x - 128) * 0.04, 0, 71).astype(int)
    letters = letters[rows, x.astype(int)]
    runs = np.clip(noise(random, size[0], 1, 1.2) - 1.1, 0, 1) * 22
    for drop in range(1, 20):
        letters = np.maximum(letters, shift(letters, 0, 1) * (runs > drop))
    paint = shaded(flat(*size, colour), 0.9 + 0.08 * noise(random, *size, 4) - 0.3 * (y % 10 < 1.5))
    return material(f"graffiti_{name}", rgba(paint, (letters > 0.5) * 1.0), light_density=8)


@cache
def _poster() -> Material:
    """The casino's own, half torn away."""
    size, random = (96, 132), stream("poster")
    x, y = grid(*size)
    rays = np.sin(np.arctan2(y - 70, x - 48) * 14) > 0
    picture = ramp(0.42 + 0.08 * rays + 0.04 * fbm(random, *size, 20), RED)
    words = Pen(*size).text(48, 20, "КАЗИК", 25).text(48, 66, "777", 44, "fat")
    picture = mix(picture, "f0d890", words.text(48, 108, "ЗА УГЛОМ", 18, "narrow").mask)
    torn = (x + y) / 40 + 0.16 * fbm(random, *size, 40)
    wrinkles = relief(abs(noise(random, *size, 14, 30)) * 3)
    picture = shaded(picture, 0.8 + 0.3 * wrinkles + 0.07 * noise(random, *size, 3, 70))
    picture = mix(picture, "a8946c", (torn > 4.92) * 1.0)
    return material("poster", rgba(picture, (torn < 5) * 1.0), light_density=8)


def _lamp(model: Builder) -> None:
    x, y, z = LAMP
    neck = [(-HALF_WIDTH, y - 0.1, z), (-1.6, y + 0.36, z), (x - 0.15, y + 0.4, z),
            (x, y + 0.16, z)]
    model.tube(iron(), spline(neck, 4), 0.022, 5)
    model.tube(iron(), [(-HALF_WIDTH, y + 0.6, z), (x - 0.3, y + 0.42, z)], 0.01)
    model.lathe(painted("48685c"), [(0.27, 0), (0.2, 0.08), (0.06, 0.13), (0.04, 0.2)], LAMP, 12)
    model.lathe(plain("ffd8a0", glow=2), [(0.26, -0.002), (0.05, 0.06)], LAMP, 12)
    model.ball(plain("ffe0b0", glow=8), (x, y - 0.04, z), 0.085, 8)
    model.light((x, y - 0.16, z), LAMP_COLOUR, 25, 7, aim=DOWN, cone=(76, 25), softness=0.07)
    # Stands for what the wet walls throw back onto the dumpsters' near ends.
    model.light((0.1, 2.3, z - 2.3), LAMP_COLOUR, 2.6, 4, aim=(-0.3, -1, 0.6), softness=0.4)
    model.haze((x, y, z))


def _shop_wall(model: Builder) -> None:
    """On the left. Its x runs from the mouth to the end."""
    model.box(trim(), (0, 32), (SHOP_HEIGHT, SHOP_HEIGHT + 0.15), (-0.12, 0.3), sides="fu")
    model.box(surfaces.plinth(), (0, LENGTH), (0, 0.62), (-0.04, 0))
    drainpipe(model, 9.6, SHOP_HEIGHT + 0.3)
    shops.doorway(model, 2.4, is_steel=True, lamp="b0d8ff")
    shops.notices(model, 0.8, 1.25)
    model.face(_poster(), (4.35, 5.2), (1.15, 2.32), -0.012)
    model.face(_graffiti("punks", "ПАНКИ ХОЙ", "8098b8", "narrow"), (6.1, 8.1), (1.9, 2.5), -0.01)
    model.box(painted(ZINC, 2), (3.7, 4.5), (2.75, 3.3), (-0.34, 0), sides="flru",
              front=windows.air_conditioner())
    furniture.cable(model, (0, 3.9, -0.03), (LAMP[2], 3.8, -0.03), 0.012)


def _house_wall(model: Builder) -> None:
    """On the right. Its x runs from the end to the mouth."""
    model.box(surfaces.plinth(), (0, LENGTH), (0, 0.95), (-0.05, 0))
    shops.gas_pipe(model, (0.5, LENGTH), 2.9)
    drainpipe(model, 2.9, 15.2)
    model.face(windows.lit(4), (1, 2), (1.6, 2.7), -0.02)
    model.face(surfaces.railings(), (1, 2), (1.6, 2.7), -0.08)
    model.box(trim(), (0.9, 2.1), (1.5, 1.6), (-0.14, 0))
    model.light((1.5, 2.1, -0.5), "70a0ff", 1.3, 5)
    model.box(painted("606858"), (4.4, 4.95), (1.35, 2.1), (-0.18, 0), sides="flrtu")
    model.face(shops.plate("voltage", "380 В", (48, 22), "201810", "d0b030"), (4.52, 4.83),
               (1.8, 1.94), -0.185)
    model.tube(iron(), [(4.67, 2.1, -0.05), (4.67, 4.2, -0.05)], 0.02)
    shops.notices(model, 8.4, 1.3)
    for x in (6.3, 6.8):  # A fire ladder.
        model.tube(iron(), [(x, 2.4, -0.4), (x, 16, -0.4)], 0.025)
    for y in np.arange(2.6, 15.8, 0.4):
        model.tube(wire(), [(6.3, y, -0.4), (6.8, y, -0.4)], 0.016, 3)


def _end_wall(model: Builder) -> None:
    model.box(trim(), around(HALF_WIDTH), (END_HEIGHT, END_HEIGHT + 0.1), (-0.08, 0.3), sides="fu")
    model.face(_graffiti("tsoi", "ЦОЙ ЖИВ", "d8d4c8", "sans"), (-0.55, 1.85), (1.75, 2.45), -0.01)
    turns = np.linspace(0, 13 * 2 * np.pi, 13 * 8)
    coil = np.column_stack([turns / turns[-1] * 4 - 2 + 0.08 * np.sin(turns),
                            END_HEIGHT + 0.3 + 0.2 * np.cos(turns), 0.1 + 0.2 * np.sin(turns)])
    model.tube(wire(), coil, 0.009, 3)


def _rubbish(model: Builder) -> None:
    random, boards = stream("rubbish"), timber("crate", WOOD, 0.52)
    for foot, radius, colour in BAGS:
        dumpsters.bag(model, foot, radius, colour, random)
        model.solid(around(0, foot[0]), around(0, foot[2]), radius)
    with model.at(0.15, 0, 9.6, pitch=15):  # A pallet against the wall.
        for across in np.arange(-0.4, 0.5, 0.2):
            model.box(boards, around(0.065, across), (0, 1.2), (0, 0.025))
        for height in (0.1, 0.6, 1.1):
            model.box(boards, around(0.47), around(0.045, height), (0.025, 0.09))
    glass = plain("285828", gloss=2.4)
    bottle = [(0, 0), (0.036, 0), (0.036, 0.15), (0.013, 0.21), (0.013, 0.27)]
    model.lathe(glass, bottle, (-0.6, 0, 7.6), 8)
    with model.at(0.5, 0.036, 7.4, yaw=30, roll=90):
        model.lathe(glass, bottle, sides=8)
    x, y = grid(40, 52)
    print_lines = 0.3 * ((y % 3 < 1) & (x % 13 > 2) | (abs(y - 7) < 3) & (x % 5 > 1))
    paper = material("newspaper", ramp(0.4 - print_lines * 0.7 + grain(random, 40, 52), CREAM),
                     light_density=NEAR_LIGHT)
    for across, along in ((0.3, 8.8), (-0.45, 8.5), (1.2, 2.4), (-1.3, 1.2)):
        with model.at(across, 0.006, along, yaw=random.uniform(0, 180)):
            model.deck(paper, around(0.14), around(0.19), 0)


def build() -> list[Model]:
    """The alley's walls and litter, and its two dumpsters."""
    model = surfaces.builder("alley")
    with model.at(*MOUTH, yaw=90):
        _lamp(model)
        _rubbish(model)
        with model.at(-HALF_WIDTH, yaw=-90):
            _shop_wall(model)
        with model.at(HALF_WIDTH, 0, LENGTH, yaw=90):
            _house_wall(model)
        with model.at(z=LENGTH):
            _end_wall(model)
        for z, left, right in ((4.9, 4.4, 7.2), (8.4, 4.4, 6.1), (9, 4.4, 9.6)):
            furniture.cable(model, (-HALF_WIDTH, left, z), (HALF_WIDTH, right, z + 0.8), 0.012)
        model.light((0.3, 7, 3), "80a8e8", 13, 14, softness=1)  # The sky, down the slot.
    models = [model.model]
    for name, paint, opening, x, z in DUMPSTERS:
        model = surfaces.builder(f"dumpster_{name}")
        with model.at(x, 0, z, yaw=90):
            dumpsters.dumpster(model, paint, opening)
        models.append(model.model)
    return models
