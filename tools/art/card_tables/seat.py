"""What the five sets share: the camera, the lamps, the dealer's float and the kinds of spot."""
from functools import cache

import numpy as np

from art.card_tables.cloth import Area
from art.card_tables.frame import (
    FITTING_SCALE, FLOAT_X, FLOAT_Z, SHOE_FOOT, SHOE_YAW, TOP, Style, table)
from art.house.builder import Builder, around, points
from art.house.description import Material
from art.house.furniture.glassware import fine_tumbler
from art.house.set_builder import SetBuilder
from art.house.textures.common import (
    Translate, bilingual, black, brass, dark_wood, edge_distance, shaded)
from art.paint.compose import flat, mix
from art.paint.fields import Array, grid
from art.paint.noise import stream
from art.paint.pen import Pen
from art.sets.cards import HALF_HEIGHT, HALF_WIDTH
from art.sets.cards.fittings import shoe

EYE = (0, 1.68, -1.12)
FOCAL_LENGTH, HORIZON = 470, 38
FLOAT_COLOURS = ("2858b0", "2858b0", "b82028", "b82028", "e07820", "28282c", "70309c", "d8a830")
FLOAT_LENGTH, CHIP_RADIUS = 0.15, 0.026


def card_spot(scene: SetBuilder, name: str, x: float, z: float, size: float, lean: float = 0,
              yaw: float = 0) -> None:
    """The box of a card, `size` times the usual, whose far edge is raised by `lean` degrees."""
    rise = size * HALF_HEIGHT * np.sin(np.radians(lean))
    reach = size * HALF_HEIGHT * np.cos(np.radians(lean))
    scene.spot(name, (x, TOP + rise, z), (size * HALF_WIDTH, rise, reach), yaw)


def bet_spot(scene: SetBuilder, name: str, area: Area, chips_nearer: float = 0) -> None:
    """A place for a bet, whose chips may stand clear of its lettering."""
    scene.spot(name, (area.x, TOP, area.z), (area.half_width, 0, area.half_depth))
    if chips_nearer:
        scene.spot(f"{name}.chips", (area.x, TOP, area.z - chips_nearer))


@cache
def _rolled_chips(colour: str) -> Material:
    """Chips on edge: the length of the roll runs across the picture."""
    x, y = grid(48, 24)
    turns = stream(colour).integers(0, 8, 24).repeat(2)
    picture = mix(flat(48, 24, colour), "e8dcc0", (y + turns) % 8 < 1.6)
    return Material(f"rolled_{colour}", [shaded(picture, 1 - 0.35 * (x % 2 > 1))], gloss=0.6)


def _float(build: Builder) -> None:
    """The house's chips, lying in the grooves of a brass-edged tray."""
    random = stream("float")
    half = len(FLOAT_COLOURS) * (CHIP_RADIUS + 0.002)
    near, far = around(FLOAT_LENGTH / 2)
    build.box(black(), around(half + 0.01), (0, 0.012), (near - 0.01, far + 0.01))
    rim = points([-1, -1, 1, 1], 0.014, [1, -1, -1, 1]) * (half + 0.01, 1, far + 0.01)
    for start, end in zip(rim, rim[1:]):
        build.tube(brass(), [start, end], 0.005)
    for column, colour in enumerate(FLOAT_COLOURS):
        x = (2 * column + 1) * (CHIP_RADIUS + 0.002) - half
        start = near + random.uniform(0, 0.06)
        build.tube(_rolled_chips(colour), [(x, 0.012, start), (x, 0.018, far)], CHIP_RADIUS, 10)
        with build.at(x, 0.012, start, pitch=-90):
            build.lathe(_chip_face(colour), [(CHIP_RADIUS, 0), (0, 0)], sides=10)


@cache
def _chip_face(colour: str) -> Material:
    x, y = grid(24, 8)
    return Material(f"rolled_face_{colour}",
                    [mix(flat(24, 8, colour), "e8dcc0", (y < 4) | (y > 6) & (x % 4 < 1.5))])


def _placard(build: Builder, lowest: int) -> None:
    def paint(say: Translate) -> Array:
        pen = Pen(96, 60).text(48, 19, say("СТАВКИ", "LIMITS"), 16, gap=1)
        pen.text(48, 40, f"{lowest}–5000", 18)
        return mix(flat(96, 60, "201418"), "e8c878",
                   pen.mask + (abs(edge_distance(96, 60) - 3) < 1))
    build.box(dark_wood(), around(0.095), (0, 0.014), (-0.02, 0.04))
    with build.at(y=0.014, pitch=22):
        build.box(brass(), around(0.088), (0, 0.11), (0, 0.006),
                  front=bilingual("limits", paint, glow=0.25), sides="fblrt")


def seat(scene: SetBuilder, style: Style, piece: str, lowest: int = 10) -> None:
    """The table itself, as seen from the middle place."""
    scene.replace(piece)
    for x in around(0.42):
        scene.lamp((x, 2.01, -0.05), "ffe8c0", 1.3)
    scene.lamp((0, 1.8, -1.2), "ffe4c0", 0.55)
    table(scene.furniture, style, 1000, 40, fine_tumbler)
    with scene.furniture.at(FLOAT_X, TOP, FLOAT_Z):
        _float(scene.furniture)
    with scene.furniture.at(0.78, TOP, 0.24, yaw=12):
        _placard(scene.furniture, lowest)
    card_spot(scene, "shuffle", 0, 0.24, 1.2, yaw=90)
    scene.spot("dealer", (FLOAT_X, TOP, FLOAT_Z - 0.06))
    scene.spot("player", (0.08, TOP, -0.42))
    scene.spot("voice", (0.06, 1.54, 0.8))
    scene.shot("seat", EYE, look_at=(0, EYE[1], 0), focal_length=FOCAL_LENGTH, horizon=HORIZON)


def shuffling_shoe(scene: SetBuilder, casing: Material) -> None:
    """A shoe that takes each round's cards back in at its rear."""
    shoe(scene, SHOE_FOOT, SHOE_YAW, casing, FITTING_SCALE)
    behind = 0.15 * np.array([np.sin(np.radians(SHOE_YAW)), np.cos(np.radians(SHOE_YAW))])
    scene.spot("discards", (SHOE_FOOT[0] + behind[0], TOP + 0.05, SHOE_FOOT[2] + behind[1]),
               (HALF_WIDTH, 0, HALF_HEIGHT), SHOE_YAW)
