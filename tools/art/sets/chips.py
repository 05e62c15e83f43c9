"""The house's chips, which every table borrows, and stacks of them for a set's furniture."""
from functools import cache

import numpy as np

from art.house.builder import Builder, circle
from art.house.description import Material
from art.paint.clay_chips import CLAYS, edge, face
from art.house.set_builder import SetBuilder

RADIUS = 0.022
THICKNESS = 0.005
SIDES = 16
MATTNESS = 0.86  # A face looks straight at the lamp, and would bloom.
FACE_TEXELS = 64
EDGE_TEXELS = (96, 6)
CHIPS_IN_COLUMN = 10  # Of the picture that a stack in the furniture is wrapped in.


@cache
def _face(value: int) -> Material:
    return Material(f"chip_{value}", [face(value, FACE_TEXELS) * MATTNESS], has_lettering=True,
                    gloss=0.3)


@cache
def _edge(value: int) -> Material:
    return Material(f"chip_edge_{value}", [edge(value, *EDGE_TEXELS)], has_lettering=True,
                    gloss=0.4)


@cache
def _column(value: int) -> Material:
    rim = edge(value, *EDGE_TEXELS)
    turned = [np.roll(rim, level * level * 5, axis=1) for level in range(CHIPS_IN_COLUMN)]
    return Material(f"chip_column_{value}", [np.vstack(turned)], has_lettering=True, gloss=0.4)


def stack(build: Builder, value: int, count: int) -> None:
    """Chips that never move, standing at the builder's origin: a dealer's float."""
    for foot in range(0, count, CHIPS_IN_COLUMN):
        rise = min(CHIPS_IN_COLUMN, count - foot)
        build.lathe(_column(value), [(RADIUS, 0), (RADIUS, rise * THICKNESS)],
                    (0, foot * THICKNESS, 0), 12, (0, 0, 1, rise / CHIPS_IN_COLUMN))
    build.plate(_face(value), circle(RADIUS, count * THICKNESS, 12))


def build(scene: SetBuilder) -> None:
    """One prop for each value."""
    for value in CLAYS:
        chip = scene.prop(f"chip_{value}")
        chip.lathe(_edge(value), [(RADIUS, 0), (RADIUS, THICKNESS)], sides=SIDES)
        chip.plate(_face(value), circle(RADIUS, THICKNESS, SIDES))
