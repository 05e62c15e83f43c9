"""The tables' measurements, which are those of src/physics/pool_table.c.

Each is one quadrant in millimetres from the middle of the cloth: x across, then towards the foot.
"""
from dataclasses import dataclass, replace

Point = tuple[float, float]

BED = 0.8  # Metres from the floor to the cloth.
LAMP_HEIGHT = 1.86


@dataclass(frozen=True)
class Jaw:
    """A cushion's end: where its nose stops, then a straight facing back to the wood."""

    nose: Point
    facing_from: Point
    facing_to: Point


@dataclass(frozen=True)
class Table:
    """One size of table."""

    game: str
    half_width: float
    half_length: float
    ball_radius: float
    nose_height: float
    rubber: float  # From a cushion's nose to the wood.
    rail: float  # From its nose to the table's edge.
    middle_jaw: Jaw
    long_jaw: Jaw
    short_jaw: Jaw
    middle_hole: tuple[Point, float]
    corner_hole: tuple[Point, float]
    lamps: tuple[float, ...]  # Metres along the table.

    @property
    def is_russian(self) -> bool:
        """Whether Pyramid is played on it."""
        return self.game == "pyramid"

    @property
    def bed(self) -> Point:
        """Half the size of the cloth with what lies under the cushions, in metres."""
        return (self.half_width + self.rubber) / 1000, (self.half_length + self.rubber) / 1000

    @property
    def outside(self) -> Point:
        """Half the size of the whole table, in metres."""
        return (self.half_width + self.rail) / 1000, (self.half_length + self.rail) / 1000

    @property
    def rail_top(self) -> float:
        """Metres from the floor."""
        return BED + round(self.nose_height + 5) / 1000


NINE_FOOT = Table(
    "eightball", 635, 1270, 28.575, 36.576, 50, 152,
    Jaw((635, 64), (635, 64), (685, 51.53)),
    Jaw((635, 1187.98), (635, 1187.98), (685, 1251.98)),
    Jaw((552.98, 1270), (552.98, 1270), (616.98, 1320)),
    ((699, 0), 58), ((667.5, 1302.5), 62), (-0.8, 0, 0.8))
TWELVE_FOOT = Table(
    "pyramid", 887.5, 1775, 34, 42, 45, 135,
    Jaw((887.5, 56), (898.5, 45), (932.5, 45)),
    Jaw((887.5, 1716.36), (888.96, 1719.9), (932.5, 1763.44)),
    Jaw((828.86, 1775), (832.4, 1776.46), (875.94, 1820)),
    ((944, 0), 45), ((908, 1795.5), 45), (-1.29, -0.43, 0.43, 1.29))
REGULATION = replace(
    TWELVE_FOOT,
    middle_jaw=Jaw((887.5, 52.25), (898.5, 41.25), (932.5, 41.25)),
    long_jaw=Jaw((887.5, 1721.66), (888.96, 1725.2), (932.5, 1768.74)),
    short_jaw=Jaw((834.16, 1775), (837.7, 1776.46), (881.24, 1820)))
TABLES = {table.game: table for table in (NINE_FOOT, TWELVE_FOOT)}
