"""The Durak table, as seen from the hall."""
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.furniture.small_tables import four_legged
from art.house.furniture.tables import ON_TOP
from art.house.furniture.tableware import card
from art.house.textures.felts import baize
from art.house.textures.paper import CARD_BACK

HALF_WIDTH, HALF_DEPTH, BORDER = 0.68, 0.44, 0.085


@furniture
def durak_table(build: Builder) -> None:
    """A card table for two, with a pack left on it."""
    four_legged(build, HALF_WIDTH, HALF_DEPTH)
    build.deck(baize(), around(HALF_WIDTH - BORDER), around(HALF_DEPTH - BORDER), ON_TOP)
    with build.at(y=ON_TOP + 0.004):
        card(build, 2, (-0.36, 0, 0.2), 90)
        for layer in range(1, 5):
            card(build, CARD_BACK, (-0.44, layer * 0.003, 0.2), layer * 3)
