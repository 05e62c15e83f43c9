"""The video poker from its stool."""
from art.cabinets import poker_cards, poker_case
from art.cabinets.poker_case import CARD_PITCH, FIRST_CARD, RASTER, TUBE, VIEW
from art.cabinets.seat import add_deck, add_pane_spot, look_from_aside, screen, take_seat
from art.house.set_builder import SetBuilder

DOT = TUBE[2] / RASTER[0] * 0.99  # In pixels; the tube lies a little behind the front.


def build(scene: SetBuilder) -> None:
    """The cabinet, its buttons and a spot over each card."""
    take_seat(scene, "video_poker")
    look_from_aside(scene, VIEW, 0.1, zoom=0.98)
    scene.furniture.light((0, 1.15, -0.17), "5068ff", 0.05, 0.6, aim=(0, -1, -1), cone=(80, 30))
    poker_case.case(scene.furniture, is_fine=True)
    poker_case.tube(scene.furniture, screen("tube", RASTER[0], RASTER[1] * 2, glow=0.72), 12)
    add_deck(scene, poker_case.DECK)
    for card in range(5):
        left = 480 + (FIRST_CARD[0] + card * CARD_PITCH - RASTER[0] / 2) * DOT
        top = TUBE[1] + TUBE[3] / 2 + (FIRST_CARD[1] - RASTER[1] / 2) * DOT
        add_pane_spot(scene, f"card_{card + 1}", VIEW, (
            round(left), round(top), round(poker_cards.WIDTH * DOT),
            round(poker_cards.HEIGHT * DOT)))
