"""The blackjack table, as seen from the hall."""
from art.card_tables.frame import TOP
from art.house.builder import Builder
from art.house.catalogue import furniture
from art.house.furniture.house_cards import card_table
from art.house.furniture.tableware import card, chip_stack
from art.house.textures.paper import CARD_BACK
from art.paint.noise import stream


@furniture
def blackjack_table(build: Builder) -> None:
    """In the middle of a deal."""
    random = stream("blackjack_table")
    card_table(build, "blackjack")
    for seat, (x, z) in enumerate(((-0.68, 0), (0, 0.22), (0.5, -0.1))):
        with build.at(x, TOP + 0.003, z):
            if x:
                chip_stack(build, (x / 8, 0, -0.12), int(random.integers(3, 8)), seat)
            for dealt in range(2):
                card(build, (seat + dealt) % CARD_BACK, (dealt * 0.06, dealt * 0.003, 0),
                     random.normal(0, 14))
