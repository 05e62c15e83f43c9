"""Where everything lies on the sic bo table. Cells are in millimetres, named as the rules do."""
import itertools

from art.house.furniture.dice import Cell

HALF_WIDTH, HALF_DEPTH, CORNER = 0.84, 0.55, 0.07
TOP = 0.78
GLASS = Cell(-780, 780, -510, 210)
FACES = range(1, 7)
TOTAL_PRICES = dict(zip(range(4, 18), (60, 30, 17, 12, 8, 6, 6, 6, 6, 8, 12, 17, 30, 60)))
PAIRS = list(itertools.combinations(FACES, 2))
EDGE = 765
# From the player outwards: each row's near and far edge.
SINGLES, COMBOS, TOTALS, CHANCES = (-462, -368), (-330, -200), (-200, -68), (-68, 150)
SINGLES_CAPTION = Cell(-EDGE, EDGE, -500, SINGLES[0])
COMBOS_CAPTION = Cell(-EDGE, EDGE, SINGLES[1], COMBOS[0])
CAPTIONS_FAR = 200
DOUBLES_INNER, DOUBLES_OUTER, TRIPLES_INNER = 285, 555, 85

SHAKER, FLOAT = (0, TOP, 0.385), (-0.48, TOP, 0.4)
PLATE_HEIGHT, PLATE_RADIUS, DOME_HEIGHT = 0.062, 0.112, 0.16


def _row(names: list[str], left: float, right: float, depth: tuple[int, int]) -> dict[str, Cell]:
    width = (right - left) / len(names)
    return {name: Cell(left + index * width, left + (index + 1) * width, *depth)
            for index, name in enumerate(names)}


def _cells() -> dict[str, Cell]:
    cells = {"small": Cell(-EDGE, -DOUBLES_OUTER, CHANCES[0], CAPTIONS_FAR),
             "big": Cell(DOUBLES_OUTER, EDGE, CHANCES[0], CAPTIONS_FAR),
             "anytriple": Cell(-TRIPLES_INNER, TRIPLES_INNER, *CHANCES)}
    cells |= _row([f"single{face}" for face in FACES], -EDGE, EDGE, SINGLES)
    cells |= _row([f"combo{low}{high}" for low, high in PAIRS], -EDGE, EDGE, COMBOS)
    cells |= _row([f"total{total}" for total in TOTAL_PRICES], -EDGE, EDGE, TOTALS)
    cells |= _row([f"double{face}" for face in (1, 2, 3)], -DOUBLES_OUTER, -DOUBLES_INNER, CHANCES)
    cells |= _row([f"double{face}" for face in (4, 5, 6)], DOUBLES_INNER, DOUBLES_OUTER, CHANCES)
    height = (CHANCES[1] - CHANCES[0]) / 3
    for face in FACES:
        sides = (-DOUBLES_INNER, -TRIPLES_INNER) if face < 4 else (TRIPLES_INNER, DOUBLES_INNER)
        far = CHANCES[1] - (face - 1) % 3 * height
        cells[f"triple{face}"] = Cell(*sides, far - height, far)
    return cells


CELLS = _cells()


def chips_at(name: str) -> tuple[float, float]:
    """Where a bet stands, hiding as little of its cell as it can."""
    cell = CELLS[name]
    if name.startswith("single"):
        return cell.right - 32, cell.z
    if name.startswith("triple"):
        return cell.x, cell.z - 6
    return cell.x, cell.near + 32
