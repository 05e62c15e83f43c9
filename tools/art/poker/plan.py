"""Where everything stands at a poker table.

Six players' cards, chips and labels must share 200 rows of the screen, so their places are chosen
in pixels and cast back onto the cloth.
"""
from dataclasses import dataclass, replace

import numpy as np

from art.house.description import Vector
from art.house.furniture.tables import TOP, Outline

OUTLINE = Outline(0.98, 0.66, 0.72)
SEAT_HEIGHT = 0.47
EYE: Vector = (0, 1.7, -1.45)
FOCAL_LENGTH = 580
HORIZON = 20
MIDDLE_COLUMN = 480

Pixel = tuple[float, float]


def on_cloth(pixel: Pixel) -> Vector:
    """The point of the cloth that a pixel shows."""
    depth = FOCAL_LENGTH * (EYE[1] - TOP) / (pixel[1] - HORIZON)
    return (pixel[0] - MIDDLE_COLUMN) * depth / FOCAL_LENGTH, TOP, depth + EYE[2]


@dataclass(frozen=True)
class Place:
    """One player's part of the cloth."""

    stack: Pixel
    cards: Pixel  # Face down, or in stud all of them.
    shown: Pixel
    bet: Pixel
    button: Pixel

    def mirrored(self) -> "Place":
        """The same across the table."""
        return Place(*((2 * MIDDLE_COLUMN - x, y) for x, y in vars(self).values()))


@dataclass(frozen=True)
class Seating:
    """The guests' chairs from the player's left, their places, and the dealer among them."""

    chairs: list[tuple[float, float]]
    places: list[Place]
    own: Place
    dealer_x: float
    pot: Pixel


def facing(x: float, z: float) -> float:
    """The yaw of someone at (x, z) who faces the table, turned a little towards the player."""
    return float(np.degrees(np.arctan2(-0.62 * x, -0.15 - z)))


def _six(outer: Place, middle: Place, inner: Place, own: Place, pot: Pixel) -> Seating:
    return Seating([(-1.28, 0.45), (-0.89, 0.88), (-0.31, 1.01), (0.89, 0.88), (1.28, 0.45)],
                   [outer, middle, inner, middle.mirrored(), outer.mirrored()], own, 0.31, pot)


def _five(outer: Place, inner: Place, own: Place, pot: Pixel) -> Seating:
    return Seating([(-1.22, 0.55), (-0.66, 0.96), (0.66, 0.96), (1.22, 0.55)],
                   [outer, inner, inner.mirrored(), outer.mirrored()], own, 0, pot)


OWN = Place((628, 458), (400, 470), (400, 470), (566, 436), (580, 474))
WITH_BOARD = _six(Place((160, 364), (216, 346), (244, 366), (270, 366), (210, 380)),
                  Place((262, 308), (306, 296), (296, 298), (318, 315), (358, 304)),
                  Place((380, 284), (440, 288), (436, 282), (440, 310), (398, 304)),
                  OWN, (548, 309))
STUD = _six(Place((186, 338), (200, 368), (200, 368), (306, 386), (0, 540)),
            Place((280, 295), (302, 310), (302, 310), (362, 350), (0, 540)),
            Place((400, 281), (446, 304), (446, 304), (462, 346), (0, 540)),
            Place((656, 470), (464, 456), (464, 456), (578, 440), (0, 540)), (548, 314))
DRAW = _five(Place((176, 350), (226, 328), (252, 366), (290, 366), (226, 356)),
             Place((312, 292), (350, 284), (352, 302), (378, 318), (324, 314)),
             OWN, (480, 362))
# The tournament's camera looks a little higher, so the player's chips lie further in.
TOURNAMENT = replace(WITH_BOARD,
                     own=Place((632, 446), (400, 470), (400, 470), (566, 428), (574, 456)))
SEATINGS = {"holdem": WITH_BOARD, "omaha": WITH_BOARD, "stud": STUD, "draw": DRAW,
            "tournament": TOURNAMENT}
BOARD: Pixel = (480, 384)
BOARD_PITCH = 0.156
