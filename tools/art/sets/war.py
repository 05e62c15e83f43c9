"""The casino war table as seen from its middle place."""
from art.card_tables.seat import bet_spot, card_spot, seat, shuffling_shoe
from art.card_tables.war import BETS, CARD_X, CARD_Z, STYLE, WAR_CARD_X
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain


def build(scene: SetBuilder) -> None:
    """The first cards face each other, and those of a war flank them."""
    seat(scene, STYLE, "card_table")
    shuffling_shoe(scene, plain("981c20", 2))
    for name, area in BETS.items():
        bet_spot(scene, name, area, 0.025)
    for owner, side in ("players", -1), ("dealers", 1):
        card_spot(scene, f"{owner}_card", side * CARD_X, CARD_Z, 1.68, 20)
        card_spot(scene, f"{owner}_war_card", side * WAR_CARD_X, CARD_Z, 1.68, 20)
    card_spot(scene, "burnt_cards", 0.55, 0.1, 1.3, yaw=12)
