"""The tables for card games against the house, as seen from the hall."""
import importlib

from art.card_tables.frame import (
    FITTING_SCALE, FLOAT_X, FLOAT_Z, SHOE_FOOT, SHOE_YAW, TOP, Style, table)
from art.house.builder import Builder
from art.house.catalogue import furniture
from art.house.furniture.tableware import chip_tray
from art.house.textures.common import dark_wood
from art.paint.noise import stream
from art.sets.cards.fittings import shoe_body

HALL_CLOTH_WIDTH, HALL_SIDES = 400, 16


@furniture
def card_table(build: Builder, game: str) -> None:
    """One game's table, waiting for a player."""
    style: Style = importlib.import_module(f"art.card_tables.{game}").STYLE
    table(build, style, HALL_CLOTH_WIDTH, HALL_SIDES)
    with build.at(FLOAT_X, TOP, FLOAT_Z):
        chip_tray(build, stream(game), 7)
    if game != "andarbahar":
        with build.at(*SHOE_FOOT, yaw=SHOE_YAW, scale=FITTING_SCALE):
            shoe_body(build, dark_wood())
