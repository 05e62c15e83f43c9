"""The Andar Bahar table as seen from its middle place."""
from art.card_tables.andarbahar import BETS, EXPOSED_X, EXPOSED_Z, ROWS, STYLE
from art.card_tables.frame import TOP
from art.card_tables.seat import bet_spot, card_spot, seat
from art.house.set_builder import SetBuilder


def build(scene: SetBuilder) -> None:
    """There is no shoe: the deck lies on the cloth, and the cards are swept back to it."""
    seat(scene, STYLE, "card_table")
    for name in "shoe", "discards":
        card_spot(scene, name, 0.29, 0.42, 1.15, yaw=90)
    for (name, row), size, lean in zip(ROWS.items(), (1.42, 1.32), (26, 16)):
        card_spot(scene, f"{name}s_row", row.x - row.half_width + 0.09, row.z, size, lean)
    for name, area in BETS.items():
        bet_spot(scene, name, area)
        scene.spot(f"{name}.chips", (area.x * 1.44, TOP, area.z))
    card_spot(scene, "exposed_card", EXPOSED_X, EXPOSED_Z, 1.7, 20)
