"""A poker table's set: the furniture, the button, the camera and every spot that the scene uses."""
from functools import cache

from art.house.builder import Builder, circle
from art.house.description import Material, Vector
from art.house.furniture.glassware import fine_tumbler
from art.house.furniture.tables import ON_TOP
from art.house.furniture.tableware import chip_tray
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain
from art.paint.compose import flat, mix
from art.paint.noise import stream
from art.paint.pen import Pen
from art.poker.cloths import SET_TEXELS
from art.poker.plan import (
    BOARD, BOARD_PITCH, EYE, FOCAL_LENGTH, HORIZON, SEAT_HEIGHT, SEATINGS, Place, facing, on_cloth)
from art.poker.table import leftovers, table

BUTTON_RADIUS, BUTTON_HEIGHT = 0.04, 0.012
PLATE_HEIGHT = 1.55
WIDEST_CHAIR = 1.19  # Any further out, an end chair would meet the next table's.
LAMP_COLOURS = {"holdem": "ffe4b0", "omaha": "ffe8c8", "stud": "ffe4c0", "draw": "ffd8a0",
                "tournament": "ffe8c8"}


@cache
def _button_face() -> Material:
    pen = Pen(48, 48).ring(24, 24, 21, 2).text(24, 24, "D", 32)
    return Material("button", [mix(flat(48, 48, "f0e8d0"), "201410", pen.mask)], has_lettering=True)


def _button(build: Builder) -> None:
    build.lathe(plain("d8ccb0", 1), [(BUTTON_RADIUS, 0), (BUTTON_RADIUS, BUTTON_HEIGHT)], sides=16)
    build.plate(_button_face(), circle(BUTTON_RADIUS, BUTTON_HEIGHT, 16))


def _place(scene: SetBuilder, name: str, place: Place) -> None:
    for part, pixel in vars(place).items():
        scene.spot(f"{name}.{part}", on_cloth(pixel))


def _by_dealer(game: str, aside: float, z: float) -> Vector:
    return SEATINGS[game].dealer_x * 0.85 + aside, ON_TOP, z


def build_set(scene: SetBuilder, game: str) -> None:
    """Fills in one game's set."""
    seating = SEATINGS[game]
    scene.replace("poker_table", reach=0.5)
    scene.lamp((0, 2.01, 0), LAMP_COLOURS[game], 3.2)
    scene.lamp((0, 1.9, -1.3), "ffe8d0", 0.7)
    table(scene.furniture, game, SET_TEXELS, WIDEST_CHAIR)
    leftovers(scene.furniture, game, fine_tumbler)
    with scene.furniture.at(*_by_dealer(game, 0, 0.59), scale=0.62):
        chip_tray(scene.furniture, stream(game), 6)
    _button(scene.prop("button"))

    _place(scene, "own", seating.own)
    for index, ((x, z), place) in enumerate(zip(seating.chairs, seating.places)):
        scene.spot(f"chair{index}", (x, SEAT_HEIGHT, z), yaw=facing(x, z) % 360)
        scene.spot(f"chair{index}.plate", (x, PLATE_HEIGHT - 0.1 * (1 - z), z))
        _place(scene, f"chair{index}", place)
    scene.spot("board", on_cloth(BOARD), (BOARD_PITCH, 0, 0))
    scene.spot("pot", on_cloth(seating.pot))
    scene.spot("deck", _by_dealer(game, 0.2, 0.56), yaw=12)
    scene.spot("muck", _by_dealer(game, -0.2, 0.58), yaw=340)
    scene.spot("dealer", _by_dealer(game, 0, 0.56))
    scene.spot("voice", (seating.dealer_x, 1.6, 1))
    scene.shot("seat", EYE, look_at=(0, EYE[1], 0), focal_length=FOCAL_LENGTH, horizon=HORIZON)
