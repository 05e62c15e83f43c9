"""Where everything lies on the craps table. Cells are in millimetres, and named as the rules do."""
from art.house.furniture.dice import Cell

HALF_WIDTH, HALF_DEPTH, CORNER = 1.25, 0.58, 0.22
BED, RIM = 0.72, 0.91
CLOTH = Cell(-1250, 1250, -580, 580)

POINTS = (4, 5, 6, 8, 9, 10)
LEFT, NUMBERS_LEFT, ODDS_LEFT, RIGHT = -1130, -938, -90, 190
COLUMN = (RIGHT - NUMBERS_LEFT) / len(POINTS)
PROPS_LEFT, PROPS_MIDDLE, PROPS_RIGHT = 220, 420, 620
PUCK_Z = 432
PUCK_OFF = (-1034, 10)
DICE_HOME = (420, -405)
# The house's chips, under the far wall: each stack's value, height and (x, z) in metres.
BANK = [(value, 7 + column * 5 % 6, (-0.72 + column * 0.06, 0.54)) for column, value in
        enumerate((10, 10, 20, 20, 50, 50, 100, 100, 500, 500, 1000, 5000))]
# Chips in the rail: where a row starts, the side, how far out its groove is, then value and count.
RACKED = [(-0.98, -1, 0.03, ((20, 14), (100, 8), (10, 10))), (0.02, -1, 0.03, ((50, 10), (500, 6))),
          (-0.98, 1, 0.03, ((10, 20), (50, 10))), (0.52, 1, 0.03, ((100, 10), (20, 20), (1000, 5))),
          (0.52, 1, 0.066, ((50, 16),)), (0.52, -1, 0.03, ((10, 18), (20, 10)))]

HARD_HEADING = Cell(PROPS_LEFT, PROPS_RIGHT, 400, 460)
ONE_ROLL_HEADING = Cell(PROPS_LEFT, PROPS_RIGHT, 112, 165)
# The dice that are printed in each cell of the middle of the table.
PICTURED = {"hard4": (2, 2), "hard10": (5, 5), "hard6": (3, 3), "hard8": (4, 4),
            "two": (1, 1), "twelve": (6, 6), "three": (1, 2), "eleven": (5, 6)}


def _cells() -> dict[str, Cell]:
    cells = {
        "pass": Cell(LEFT, ODDS_LEFT, -490, -385), "passodds": Cell(ODDS_LEFT, RIGHT, -490, -385),
        "dontpass": Cell(LEFT, ODDS_LEFT, -385, -305),
        "dontpassodds": Cell(ODDS_LEFT, RIGHT, -385, -305),
        "field": Cell(LEFT, RIGHT, -305, -160), "come": Cell(NUMBERS_LEFT, RIGHT, -160, -40),
        "dontcome": Cell(LEFT, NUMBERS_LEFT, 100, 385),
        "any7": Cell(PROPS_LEFT, PROPS_RIGHT, 20, 112),
        "anycraps": Cell(PROPS_LEFT, PROPS_RIGHT, -305, -210),
    }
    for column, point in enumerate(POINTS):
        left = NUMBERS_LEFT + column * COLUMN
        middle, right = left + COLUMN / 2, left + COLUMN
        cells[f"place{point}"] = Cell(left, right, 55, 290)
        for kind, near, far in ("come", -40, 55), ("dontcome", 290, 385):
            cells[f"{kind}point{point}"] = Cell(left, middle, near, far)
            cells[f"{kind}odds{point}"] = Cell(middle, right, near, far)
    rows = ((282, 400), (165, 282), (-95, 20), (-210, -95))
    for index, name in enumerate(PICTURED):
        sides = (PROPS_MIDDLE, PROPS_RIGHT) if index % 2 else (PROPS_LEFT, PROPS_MIDDLE)
        cells[name] = Cell(*sides, *rows[index // 2])
    return cells


CELLS = _cells()


def chips_at(name: str) -> tuple[float, float]:
    """Where a bet stands, clear of its cell's lettering."""
    cell = CELLS[name]
    if name in ("pass", "dontpass", "come"):
        return ODDS_LEFT - 90, cell.z - 4
    if name == "field":
        return ODDS_LEFT - 90, cell.near + 36
    if name == "dontcome":
        return cell.x, cell.near + 45
    if name.startswith("place"):
        return cell.right - 45, cell.near + 42
    if name in (*PICTURED, "any7", "anycraps", "passodds", "dontpassodds"):
        return cell.right - 36, cell.z - 10
    return cell.x, cell.z - 4
