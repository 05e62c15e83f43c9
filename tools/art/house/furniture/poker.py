"""The poker tables, as seen from the hall."""
from art.house.builder import Builder
from art.house.catalogue import furniture
from art.house.furniture.tables import Outline, dealt_table
from art.house.textures.felts import baize


@furniture
def poker_table(build: Builder, game: str) -> None:
    """An oval for six."""
    dealt_table(build, Outline(0.95, 0.58, 0.85), baize())
