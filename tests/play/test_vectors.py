"""Checks the referee against files of `QUERY => ANSWER` lines.

The project's own are in tests/vectors/. KAZIK_VECTORS, or else ../shared/vectors, may hold more.
"""

import os
from pathlib import Path

import pytest

from harness import HOST, ROOT, Game

FOLDERS = [ROOT / "tests/vectors",
           Path(os.environ.get("KAZIK_VECTORS", ROOT / "../shared/vectors"))]
FILES = [path for folder in FOLDERS for path in sorted(folder.glob("*.txt"))]
UNKNOWN = "error unknown query"


def read_cases(path):
    """Each query with its answer, and by how much the answer's integers may be off."""
    tolerance = 0
    for line in path.read_text(encoding="utf-8-sig").splitlines():
        if line.startswith("# tolerance "):
            tolerance = int(line.split()[2])
        elif line.strip() and not line.startswith("#"):
            query, _, answer = line.rpartition("=>")
            yield query.strip(), answer.strip(), tolerance


def agrees(answer, expected, tolerance):
    if expected == "error":
        return answer.startswith("error")
    words, wanted = answer.split(), expected.split()
    return len(words) == len(wanted) and all(
        word == other or (word.lstrip("-").isdigit() and other.lstrip("-").isdigit()
                          and abs(int(word) - int(other)) <= tolerance)
        for word, other in zip(words, wanted))


def ask(queries):
    referee = Game(HOST.with_name("kazik-rules"), ROOT)
    return referee.launch(stdin="\n".join(queries).encode()).stdout.splitlines()


def is_answered(path):
    """Another folder may have queries for games that are not built."""
    return path.parent == FOLDERS[0] or ask([next(read_cases(path))[0]]) != [UNKNOWN]


@pytest.mark.parametrize("path", [*filter(is_answered, FILES)], ids=lambda path: path.stem)
def test_the_referee_agrees(path):
    cases = list(read_cases(path))
    answers = ask(query for query, _, _ in cases)
    assert len(answers) == len(cases) > 0
    for (query, expected, tolerance), answer in zip(cases, answers):
        assert agrees(answer, expected, tolerance), f"{query} => {answer}, not {expected}"
