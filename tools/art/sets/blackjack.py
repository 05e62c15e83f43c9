"""The blackjack table as seen from its middle place."""
from art.card_tables.blackjack import BOX, STYLE
from art.card_tables.cloth import Area
from art.card_tables.frame import FITTING_SCALE, SHOE_FOOT, SHOE_YAW, TOP
from art.card_tables.seat import bet_spot, card_spot, seat
from art.house.furniture.tableware import ashtray
from art.house.set_builder import SetBuilder
from art.house.textures.common import wood
from art.sets.cards.fittings import discard_tray, shoe

BOXES = range(-3, 4)  # Split hands stand on every other one.
CARDS_PITCH, CHIPS_PITCH = 0.182, 0.155


def build(scene: SetBuilder) -> None:
    """A shoe that is dealt down, and a tray in which the discards mount."""
    seat(scene, STYLE, "blackjack_table")
    scene.replace("ashtray")
    with scene.furniture.at(-0.82, TOP, 0.32):
        ashtray(scene.furniture)
    shoe(scene, SHOE_FOOT, SHOE_YAW, wood(), FITTING_SCALE)
    discard_tray(scene, (-0.5, TOP, 0.4), -12, wood(), FITTING_SCALE)
    card_spot(scene, "dealers_cards", 0, 0.25, 1.62, 29)
    for number, box in enumerate(BOXES):
        card_spot(scene, f"cards{number}", box * CARDS_PITCH, -0.056, 1.42, 15)
        bet_spot(scene, f"box{number}" if box else "box",
                 Area(box * CHIPS_PITCH, BOX.z, BOX.half_width, BOX.half_depth))
    bet_spot(scene, "insurance", Area(0.5, 0.17, 0.04, 0.04))
