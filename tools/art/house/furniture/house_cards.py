"""The card room's tables for games against the house, as seen from the hall."""
from art.house.builder import Builder
from art.house.catalogue import furniture
from art.house.furniture.tables import Outline, dealt_table
from art.house.textures.felts import baize


@furniture
def card_table(build: Builder, game: str) -> None:
    """A dealt table for three."""
    dealt_table(build, Outline(0.85, 0.52), baize())
