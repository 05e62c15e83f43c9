"""The card and the pile, which every card game borrows. The game swaps their pictures in."""
import numpy as np

from art.house.builder import around, points
from art.house.description import Array, Material
from art.house.set_builder import SetBuilder
from art.paint.compose import flat, mix
from art.paint.fields import grid

HALF_WIDTH, HALF_HEIGHT, CORNER = 0.05, 0.07, 0.006
SKIN = 0.0001  # From a card's middle to either side.
DECK_HEIGHT = 52 * 21 / 65536  # By the game's CARD_THICKNESS.


def _blank(name: str) -> Material:
    return Material(name, [flat(8, 8, "f4ecd8")], has_lettering=True)


def _edges() -> Material:
    _, y = grid(4, 32)
    return Material("card_edges", [mix(flat(4, 32, "c8bca0"), "786850", 0.6 * (y % 4 < 1))])


def _outline(y: float) -> Array:
    """A card's edge, with its corners cut."""
    x, z = HALF_WIDTH - CORNER / 2, HALF_HEIGHT - CORNER / 2
    half = np.array([(x, -HALF_HEIGHT), (HALF_WIDTH, -z), (HALF_WIDTH, z), (x, HALF_HEIGHT)])
    ring = np.vstack([half, -half, half[:1]])
    return points(ring[:, 0], y, ring[:, 1])


def build(scene: SetBuilder) -> None:
    """Both lie about the origin with their top towards +z."""
    back, edges = _blank("card_back"), _edges()
    card = scene.prop("card")
    card.deck(_blank("card_face"), around(HALF_WIDTH), around(HALF_HEIGHT), SKIN)
    with card.at(roll=180):
        card.deck(back, around(HALF_WIDTH), around(HALF_HEIGHT), SKIN)
    stack = scene.prop("card_stack")
    stack.deck(back, around(HALF_WIDTH), around(HALF_HEIGHT), DECK_HEIGHT)
    lower, upper = _outline(0), _outline(DECK_HEIGHT)
    for side in range(len(lower) - 1):
        stack.quad(edges, [lower[side], lower[side + 1], upper[side + 1], upper[side]])
