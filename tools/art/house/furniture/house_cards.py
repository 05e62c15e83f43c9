"""The tables for card games against the house, as seen from the hall."""
import importlib

from art.card_tables.frame import TOP, Style, table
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
    with build.at(0, TOP, 0.42):
        chip_tray(build, stream(game), 8)
    if game != "andarbahar":
        with build.at(0.55, TOP, 0.33, yaw=62, scale=1.15):
            shoe_body(build, dark_wood())
