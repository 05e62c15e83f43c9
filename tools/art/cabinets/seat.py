"""What the three cabinets' sets have in common."""
import numpy as np

from art.cabinets.parts import CAP_RISE, Box, Deck, View, deck_plate
from art.house.description import Array, Material
from art.house.set_builder import SetBuilder
from art.paint.compose import flat


def look_from_aside(scene: SetBuilder, view: View, aside: float, *, middle: float = 0,
                    zoom: float = 1, drop: int = 0) -> None:
    """The seat's shot, from so far to the right of the view that the front was laid out in. It
    looks at x = `middle`, and shows everything `drop` rows lower."""
    _, y, z = view.eye
    scene.shot("seat", (aside, y, z), look_at=(middle, y, view.face),
               focal_length=round(view.focal_length * zoom), horizon=view.horizon + drop)


def take_seat(scene: SetBuilder, piece: str) -> None:
    """Replaces one cabinet of a row and lights it."""
    scene.replace(piece, reach=0.1)
    scene.elbow_room = 1
    scene.lamp((-0.5, 2.3, -1.0), "ffe4b8", 1.5)
    scene.lamp((0.7, 1.3, -1.2), "d0c8ff", 0.35)


def add_spot(scene: SetBuilder, name: str, corners: Array) -> None:
    """The least box round some points."""
    low, high = corners.min(axis=0), corners.max(axis=0)
    centre, half = (low + high) / 2, (high - low) / 2
    scene.spot(name, (centre[0], centre[1], centre[2]), (half[0], half[1], half[2]))


def add_pane_spot(scene: SetBuilder, name: str, view: View, box: Box) -> None:
    """A spot over part of the front."""
    add_spot(scene, name, np.column_stack([*view.spans(box), (view.face, view.face)]))


def add_deck(scene: SetBuilder, deck: Deck) -> None:
    """The shelf, with a prop and a spot for each button."""
    deck.lay(scene.furniture, deck_plate(deck))
    for button in deck.buttons:
        deck.cap(scene.prop(button.name), button)
        add_spot(scene, button.name, deck.corners(button.box, CAP_RISE))


def screen(name: str, width: int, height: int, glow: float = 1) -> Material:
    """A display that the scene paints."""
    return Material(name, [flat(width, height, "404040")], glow=glow, is_screen=True,
                    has_lettering=True, casts_shadow=False)
