"""The boards at the junctions, held against the floor plan."""
import math
import sys
from collections import deque
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools"))

from art.house.textures.directories import BEARINGS, BOARDS, WORDS  # noqa: E402

HOUSE = ROOT / "assets" / "house"
READING_DISTANCE, LOOK_AHEAD_STEPS, WIDEST_ERROR = 1.5, 6, 70


def lines_of(path, kind):
    lines = [line.split() for line in path.read_text(encoding="utf-8").splitlines()]
    return [words[1:] for words in lines if words[:1] == [kind]]


ROWS = [words[0] for words in reversed(lines_of(HOUSE / "plan.txt", "row"))]
TARGETS = {words[0]: (float(words[4]), float(words[5]))
           for words in reversed(lines_of(HOUSE / "plan.txt", "place"))}
TARGETS["rooftop"] = (18.5, 5.5)  # The foot of the stairs: the roof is drawn apart.
FACES = [(words[4 + side], float(words[0]), float(words[1]), float(words[3]) + 180 * side)
         for path in sorted(HOUSE.glob("*.furniture.txt"))
         for words in lines_of(path, "directory") for side in (0, 1)]


def way(start, goal):
    """The middles of the cells on a shortest way, taking the straightest of equals."""
    steps = {(int(goal[0]), int(goal[1])): 0}
    queue = deque(steps)

    def beside(x, y):
        return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]

    while queue:
        cell = queue.popleft()
        for x, y in beside(*cell):
            if (x, y) not in steps and 0 <= y < len(ROWS) and ROWS[y][x:x + 1] not in ".":
                steps[x, y] = steps[cell] + 1
                queue.append((x, y))
    cells = [(int(start[0]), int(start[1]))]
    while steps[cells[-1]]:
        cells.append(min((cell for cell in beside(*cells[-1]) if cell in steps),
                         key=lambda cell: (steps[cell], math.dist(cell, cells[0]))))
    return [(x + 0.5, y + 0.5) for x, y in cells]


def named_on(key):
    return [(arrow, place) for arrow, heading, rest in BOARDS[key]
            for word in f"{heading} {rest}".split() for place in WORDS[word].places.split()]


@pytest.mark.parametrize("key, x, y, yaw", FACES)
def test_every_arrow_points_along_the_way(key, x, y, yaw):
    reader = (x - READING_DISTANCE * math.sin(math.radians(yaw)),
              y - READING_DISTANCE * math.cos(math.radians(yaw)))
    wrong = []
    for arrow, place in named_on(key):
        east, north = way(reader, TARGETS[place])[:LOOK_AHEAD_STEPS + 1][-1]
        bearing = math.degrees(math.atan2(east - reader[0], north - reader[1]))
        if abs((bearing - yaw - BEARINGS[arrow] + 180) % 360 - 180) > WIDEST_ERROR:
            wrong.append(place)
    assert wrong == []


def test_every_place_is_named_on_a_board_beside_its_way_from_the_entrance():
    entrance = tuple(float(word) for word in lines_of(HOUSE / "plan.txt", "entrance")[0][:2])
    unsigned = [place for place, target in TARGETS.items()
                if not any(place in (named for _, named in named_on(key))
                           and min(math.dist((x, y), cell) for cell in way(entrance, target)) < 3
                           for key, x, y, _ in FACES)]
    assert unsigned == [], "add them to WORDS and BOARDS in art/house/textures/directories.py"
