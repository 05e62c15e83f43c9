"""The Durak table, as seen from the hall."""
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.furniture.small_tables import four_legged
from art.house.furniture.tables import ON_TOP
from art.house.furniture.tableware import card
from art.house.textures.common import plain
from art.house.textures.felts import baize
from art.house.textures.paper import CARD_BACK


@furniture
def durak_table(build: Builder) -> None:
    """A card table for two, with the trump under the stock and a bout in progress."""
    four_legged(build, 0.48, 0.44)
    build.deck(baize(), around(0.41), around(0.37), ON_TOP)
    with build.at(y=ON_TOP + 0.004):
        card(build, 2, (-0.24, 0, 0), 90)
        build.box(plain("a8a090"), around(0.04, -0.3), (0, 0.018), around(0.056), sides="fblr")
        card(build, CARD_BACK, (-0.3, 0.018, 0), 0)
        for face, x in (3, -0.04), (4, 0.12):
            card(build, face, (x, 0, 0.01), -6)
        card(build, 1, (0.145, 0.003, -0.02), 18)
        for player in 0, 180:
            with build.at(yaw=player):
                for held in range(4):
                    card(build, CARD_BACK, (held * 0.03 - 0.05, held * 0.003, -0.27),
                         held * 12 - 18)
