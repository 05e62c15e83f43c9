"""The blackjack table, as seen from the hall."""
from art.house.builder import Builder, around, points
from art.house.catalogue import furniture
from art.house.furniture.tables import ON_TOP, TOP, Outline, dealt_table
from art.house.furniture.tableware import card, chip_stack, chip_tray
from art.house.textures.common import wood
from art.house.textures.felts import BLACKJACK_SPOTS, felt
from art.house.textures.paper import CARD_BACK, column_of, playing_cards
from art.paint.noise import stream


def _shoe(build: Builder) -> None:
    build.prism(wood(), [(-0.13, 0), (-0.05, 0.075), (0.12, 0.09), (0.12, 0)], around(0.05))
    build.quad(playing_cards(), points([-0.035, 0.035, 0.035, -0.035], [0.012, 0.012, 0.072, 0.072],
                                       [-0.123, -0.123, -0.059, -0.059]),
               column_of(CARD_BACK, CARD_BACK + 1))


@furniture
def blackjack_table(build: Builder) -> None:
    """Five boxes, in the middle of a deal."""
    random = stream("blackjack_table")
    dealt_table(build, Outline(1.08, 0.66), felt("blackjack"))
    for seat, (across, down) in enumerate(BLACKJACK_SPOTS):
        with build.at((across - 0.5) * 2.1, ON_TOP, (0.5 - down) * 1.26):
            if seat != 3:
                chip_stack(build, (0, 0, 0), int(random.integers(2, 6)), seat)
                chip_stack(build, (0.06, 0, -0.05), int(random.integers(2, 8)), seat + 2)
            if seat % 2 == 0:
                for dealt in range(2):
                    card(build, (seat + dealt) % CARD_BACK,
                         (dealt * 0.06 + (0.11 if seat == 0 else -0.2), dealt * 0.003, 0.02),
                         random.normal(0, 14))
    with build.at(0, TOP, 0.44):
        chip_tray(build, random, 9)
    with build.at(0.58, TOP, 0.36, yaw=60):
        _shoe(build)
