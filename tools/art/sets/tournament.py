"""The player's cups, and their places in the card room's case."""
from art.house.builder import around
from art.house.description import Material
from art.house.furniture.trophies import DEPTH, SHELF_MIDDLE, SHELVES, STAND_HEIGHT, STANDS, TOP
from art.house.set_builder import SetBuilder
from art.paint.compose import flat
from art.poker.cups import CUPS, cup

TO_WALL = 0.2  # From the place's target, where the set stands.


def build(scene: SetBuilder) -> None:
    """Only the plate with the winner's name is furniture: the scene places the cups."""
    scene.lamp((0, TOP - 0.1, TO_WALL - 0.7), "ffe0b0", 0.7)
    for name in CUPS:
        cup(scene.prop(f"{name}_cup"), name)
    plate = Material("winners_plate", [flat(500, 44, "000000")], glow=0.25, is_screen=True,
                     has_lettering=True)
    scene.furniture.face(plate, around(0.64), (SHELVES[1] - 0.112, SHELVES[1]),
                         TO_WALL - DEPTH - 0.012)
    for index, x in enumerate(STANDS):
        scene.spot(f"stand{index}", (x, SHELVES[1] + STAND_HEIGHT, TO_WALL + SHELF_MIDDLE))
