"""Props: a few simple solids each, and the way that a hand holds them."""
from dataclasses import dataclass

import numpy as np

from art.figures.catalogue import Table
from art.figures.hands import Grip, Hand, closed_round, grip_centre, named_grip
from art.figures.space import WORLD, Frame, Vector, aim


@dataclass(frozen=True)
class Piece:
    """A box, cylinder, egg, ring or canopy. See `piece_t` for what its size means."""

    solid: str
    size: Vector
    cloth: str
    at: Vector = (0, 0, 0)
    turn: Vector = (0, 0, 0)
    rounding: float = 0.1

    def frame(self) -> Frame:
        """Its place within the prop."""
        return WORLD.at(self.at).turned(self.turn)

    def reach(self) -> float:
        """The radius of a ball round its centre that holds it."""
        return float(np.linalg.norm(self.size)) + (self.size[1] if self.solid == "ring" else 0)


def pieces(prop: Table) -> list[Piece]:
    """The solids of an entry of data/props.toml."""
    return [Piece(**values) for values in prop["pieces"]]


def grip_for(prop: Table, hand_size: float) -> Grip:
    """The fingers as they hold the prop."""
    return named_grip(prop["grip"]) if "grip" in prop else closed_round(prop["radius"] / hand_size)


def held_frame(prop: Table, hand: Hand) -> Frame:
    """Where the prop is when this hand holds it."""
    mount = prop.get("mount", "fist")
    if mount == "fingers":
        return hand.between_fingers()
    if mount == "palm":
        return hand.frame
    centre = hand.place(grip_centre(prop["radius"] / hand.size))
    if mount == "plumb":
        return WORLD.at(centre)
    return aim(centre, -hand.frame.axes[0], hand.frame.axes[1])
