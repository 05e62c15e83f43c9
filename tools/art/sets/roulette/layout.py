"""Lays the cloth, and gives each of the 157 bets its spot."""
import numpy as np

from art.house.builder import Builder, Span, around
from art.house.description import Array, Material
from art.house.furniture.tables import TOP, Outline
from art.house.set_builder import SetBuilder
from art.house.textures.common import Translate, bilingual
from art.house.textures.roulette import (
    CLOTH, CLOTH_LEFT, DEPTH, LEFT, NAME_AT, NEAR, TEXELS_PER_METRE, WIDTH, cell, middle_of,
    on_paper, outside_cells, printed)

LINE_REACH = (0.0205, 0.028)  # How far from a line a chip still lies on it.
LIGHT_DENSITY = 48


def _line_bets() -> dict[tuple[int, ...], tuple[float, float]]:
    """Where a chip lies for each bet on several numbers."""
    bets: dict[tuple[int, ...], tuple[float, float]] = {}
    for number in range(1, 37):
        (left, _), (near, far) = cell(number)
        x, z = middle_of(cell(number))
        before = [max(number + offset, 0) for offset in (-3, -2, -1)]
        bets[before[0], number] = left, z
        if number % 3:
            bets[number, number + 1] = x, far
            bets[(*sorted({*before[:2]}), number, number + 1)] = left, far
        if number % 3 == 1:
            bets[number, number + 1, number + 2] = x, near
            bets[(*sorted({*before}), number, number + 1, number + 2)] = left, near
    return bets


def add_spots(scene: SetBuilder) -> None:
    """Named as the rules name the bets."""
    cells = outside_cells() | {f"n{number}": cell(number) for number in range(37)}
    for name, box in cells.items():
        x, z = middle_of(box)
        scene.spot(name, (x, TOP, z), (x - box[0][0], 0, z - box[1][0]))
    for numbers, (x, z) in _line_bets().items():
        columns, rows = (x - LEFT) / WIDTH, (z - NEAR) / DEPTH
        half_x = LINE_REACH[0] if np.isclose(columns, round(columns)) else WIDTH / 2 - LINE_REACH[0]
        half_z = LINE_REACH[1] if np.isclose(rows, round(rows)) else DEPTH / 2 - LINE_REACH[1]
        scene.spot("n" + "-".join(map(str, numbers)), (x, TOP, z), (half_x, 0, half_z))


def _worded(say: Translate) -> Array:
    return printed(say("ЧЁТ", "EVEN"), say("НЕЧЕТ", "ODD"), say("КАЗИК", "KAZIK"))


def _patch(build: Builder, name: str, across: Span, along: Span) -> None:
    """A word follows the language, so it lies on the cloth as a small picture of its own."""
    (left, right), (near, far) = across, along
    corners = np.array([on_paper(left + 0.008, far - 0.015), on_paper(right - 0.008, near + 0.015)])
    (x0, y0), (x1, y1) = np.round(corners * TEXELS_PER_METRE).astype(int)
    material = bilingual(f"roulette_{name}", lambda say: _worded(say)[y0:y1, x0:x1],
                         light_density=LIGHT_DENSITY)
    material.casts_shadow = False
    build.deck(material, (CLOTH[0][0] + x0 / TEXELS_PER_METRE, CLOTH[0][0] + x1 / TEXELS_PER_METRE),
               (CLOTH[1][1] - y1 / TEXELS_PER_METRE, CLOTH[1][1] - y0 / TEXELS_PER_METRE),
               TOP + 0.0003)


def lay_cloth(build: Builder, outline: Outline) -> None:
    """From the wheel's deck to the end of the table."""
    cloth = Material("roulette_cloth", [printed("", "", "")], has_lettering=True,
                     light_density=LIGHT_DENSITY)
    ring = outline.ring(-0.03, TOP)[:-1]
    corners = np.roll(ring, len(ring) // 2, axis=0)
    corners = corners[corners[:, 0] > CLOTH_LEFT]
    ends = corners[[0, -1]] * (0, 1, 1) + (CLOTH_LEFT, 0, 0)
    corners = np.vstack([ends[:1], corners, ends[1:]])
    size = [high - low for low, high in CLOTH]
    build.polygon(cloth, corners, [np.divide(on_paper(x, z), size) for x, _, z in corners])
    for name in "even", "odd":
        _patch(build, name, *outside_cells()[name])
    _patch(build, "name", around(0.15, NAME_AT[0]), around(0.05, NAME_AT[1]))
