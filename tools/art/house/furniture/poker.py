"""The poker tables, as seen from the hall."""
from art.house.builder import Builder
from art.house.catalogue import furniture
from art.poker.cloths import HALL_TEXELS
from art.poker.table import leftovers, table

PUSHED_IN = 1.08  # Drawn out, the end chairs would meet those of the next table.


@furniture
def poker_table(build: Builder, game: str) -> None:
    """An oval with the guests' chairs round its far side."""
    table(build, game, HALL_TEXELS, PUSHED_IN)
    leftovers(build, game)
