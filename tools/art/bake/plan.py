"""Reads the grid of the floor plan. The rest of that file is for the game."""
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class CellKind:
    """What a character of the plan stands for."""

    room: str
    floor: float
    ceiling: float
    floor_material: str
    ceiling_material: str
    wall_material: str


@dataclass(frozen=True)
class Steps:
    """A flight or a landing, as far as it carries the eyes."""

    west: float
    south: float
    east: float
    north: float
    west_height: float
    east_height: float


Cell = tuple[int, int]


@dataclass
class Plan:
    """The cells of the rooms that are open, by their x and z."""

    cells: dict[Cell, CellKind]
    open_rooms: list[str]
    steps: list[Steps]


def read_plan(path: Path, with_closed_rooms: bool = False) -> Plan:
    """Read the `tile`, `room`, `cell`, `row` and `steps` lines."""
    tile = 1
    open_rooms: list[str] = []
    kinds: dict[str, CellKind] = {}
    rows: list[str] = []
    steps: list[Steps] = []
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        match line.split():
            case ["tile", metres]:
                tile = int(metres)
            case ["room", name, "open"]:
                open_rooms.append(name)
            case ["cell", character, room, _, floor, ceiling, *materials]:
                kinds[character] = CellKind(room, float(floor), float(ceiling), *materials)
            case ["row", characters]:
                rows += ["".join(each * tile for each in characters)] * tile
            case ["steps", *numbers, _]:
                steps.append(Steps(*map(float, numbers)))
    cells = {(x, z): kinds[character]
             for z, row in enumerate(reversed(rows))
             for x, character in enumerate(row)
             if character in kinds and (with_closed_rooms or kinds[character].room in open_rooms)}
    return Plan(cells, open_rooms, steps)
