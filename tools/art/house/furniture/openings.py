"""Doors and windows."""
import numpy as np

from art.house.builder import Builder, Span, around, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.joinery import casing
from art.house.furniture.signs import plaque
from art.house.textures.common import (
    brass, buttoned, dark_wood, panel, plain, studded, velvet, wood)
from art.house.textures.glimpses import leaded_glass, rainy_glass

DOOR_HEIGHT = 2.2
LEAF_THICKNESS = 0.045
GLASS_LIGHT = {"amber": "ffb050", "green": "70e090", "violet": "d070ff", "red": "ff6050",
               "blue": "60a0ff"}
SILL, WINDOW_TOP, WINDOW_HALF = 1.13, 2.72, 0.55


def _handle(build: Builder, x: float, z: float) -> None:
    build.face(brass(), around(0.03, x), (0.88, 1.28), z - 0.004)
    build.tube(brass(), [(x, 0.93, z), (x, 0.96, z - 0.06), (x, 1.2, z - 0.06), (x, 1.23, z)],
               0.012)


def _stiles_and_rails(build: Builder, x: Span, height: float) -> None:
    inner = (x[0] + 0.12, x[1] - 0.12)
    for stile in (x[0], inner[0]), (inner[1], x[1]):
        build.box(wood(), stile, (0, height), (-0.045, 0), sides="flr")
    for rail in (0, 0.22), (0.82, 0.96), (height - 0.13, height):
        build.box(wood(), inner, rail, (-0.045, 0), sides="ftu")
    build.face(plain("0c0806"), around(0.004, x[1]), (0, height), -0.049)
    build.face(brass(), inner, (0.03, 0.19), -0.049)
    for half in (inner[0], sum(x) / 2), (sum(x) / 2, inner[1]):
        build.face(panel(), half, (0.22, 0.82), -0.02)


def _leaf(build: Builder, left: float, glass: str, handle: float) -> None:
    _stiles_and_rails(build, (left, left + 1), DOOR_HEIGHT)
    build.face(leaded_glass(glass), (left + 0.11, left + 0.89), (0.95, 2.08), -0.02)
    _handle(build, left + handle, -0.045)


@furniture
def door(build: Builder, leaves: float, glass: str, sign: str) -> None:
    """One or two shut leaves with leaded lights, under the room's name."""
    half = leaves / 2
    casing(build, half, DOOR_HEIGHT)
    for leaf in range(int(leaves)):
        _leaf(build, leaf - half, glass, 0.06 if leaf else 0.94)
    with build.at(y=2.62, z=-0.06):
        plaque(build, sign, 1.15)
    build.light((0, 2.75, -0.7), "ffd0a0", 0.8 * leaves, 3.5, aim=(0, -1, 0.2), softness=0.2)
    build.light((0, 1.5, -0.4), GLASS_LIGHT[glass], 0.5 * leaves, 3, softness=0.25)


@furniture
def doorway(build: Builder, leaves: float, glass: str) -> None:
    """A door standing open in a wall one cell thick, its leaves folded against the reveals."""
    half = leaves / 2
    for facing in 0, 180:
        with build.at(yaw=facing), build.at(z=-0.5):
            casing(build, half, DOOR_HEIGHT)
    for side in -1, 1:
        with build.at(side * half, yaw=side * 90):
            if side < 0 or leaves > 1:
                _leaf(build, -0.5, glass, 0.5 - side * 0.44)
            else:
                build.face(panel(), around(0.5), (0, DOOR_HEIGHT), -0.02)
    build.light((0, 1.7, 0), GLASS_LIGHT[glass], 0.3 * leaves, 2.5, softness=0.2)


@furniture
def door_frame(build: Builder, leaves: float, glass: str) -> None:
    """Dresses the passage of a plan's `door`, from its sill. The leaves are pieces of their own."""
    half = leaves / 2
    casing(build, half, DOOR_HEIGHT)
    with build.at(z=1, yaw=180):
        casing(build, half, DOOR_HEIGHT)
    build.deck(brass(), around(half), (-0.02, 0.1), 0.006)
    build.light((0, 2.75, -0.7), "ffd0a0", 0.8 * leaves, 3.5, aim=(0, -1, 0.2), softness=0.2)
    for z in -0.4, 0.7:
        build.light((0, 1.6, z), GLASS_LIGHT[glass], 0.4 * leaves, 3, softness=0.25)


def leaf_edges(build: Builder, material: Material) -> None:
    """Closes a leaf that runs from its hinge along +x, and marks it as one that swings."""
    build.box(material, (0, 1), (0, DOOR_HEIGHT), (-LEAF_THICKNESS, 0), sides="lr")
    build.model.keeps_unseen = True


@furniture
def leaf_glazed(build: Builder, glass: str, hand: float) -> None:
    """A leaf with a leaded light, from its hinge: along +x, or along -x for a `hand` of -1."""
    with build.at(scale=(hand, 1, 1)):
        leaf_edges(build, wood())
        for face in 1, -1:
            with build.at(z=-LEAF_THICKNESS / 2, scale=(1, 1, face / 2)):
                _leaf(build, 0, glass, 0.94)


@furniture
def leaf_padded(build: Builder) -> None:
    """Buttoned leather with a spyhole, from its hinge along +x."""
    leaf_edges(build, dark_wood())
    for face in 1, -1:
        with build.at(0.5, 0, -LEAF_THICKNESS / 2, scale=(1, 1, face)):
            build.face(buttoned(), around(0.5), (0, DOOR_HEIGHT), -0.022)
            for y in 0, DOOR_HEIGHT - 0.1:
                with build.at(y=y):
                    build.face(studded(), around(0.5), (0, 0.1), -0.026)
            build.box(brass(), around(0.14), (1.58, 1.7), (-0.037, -0.022), sides="flrtu")
            build.face(plain("080608"), around(0.11), (1.61, 1.67), -0.041)
            _handle(build, 0.4, -0.022)


def _tie_back(build: Builder) -> None:
    """A braid round a drape's waist, which rises towards +x, where its tassel hangs."""
    braid = plain("906428")
    turn = np.linspace(0, 2 * np.pi, 9)
    loop = points(0.085 * np.cos(turn), 0.035 * np.cos(turn), 0.055 * np.sin(turn))
    build.skin(braid, [loop - (0, 0.022, 0), loop + (0, 0.022, 0)])
    build.lathe(braid, [(0.028, -0.24), (0.012, -0.15), (0.022, -0.125), (0.005, -0.1), (0.005, 0)],
                (0.045, 0.01, -0.06), 4)


def _drapes(build: Builder, half: float, top: float) -> None:
    along = np.linspace(0, 1, 17)
    folds = np.sin(along * 8 * np.pi)
    # Height, outer edge, width and depth of the folds.
    gathers = [(0.02, 0.15, 0.32, 0.045), (0.8, 0.15, 0.24, 0.045), (1.08, 0.12, 0.14, 0.02),
               (1.35, 0.15, 0.36, 0.045), (2, 0.15, 0.53, 0.045), (top, 0.15, 0.62, 0.045)]
    for side in -1, 1:
        build.skin(velvet(), [points(side * (half + edge - along * width), y, depth * folds - 0.16)
                              for y, edge, width, depth in gathers])
        with build.at(side * (half + 0.05), 1.08, -0.16, scale=(side, 1, 1)):
            _tie_back(build)
    along = np.linspace(0, 1, 19)
    sag = 0.16 + 0.2 * abs(np.sin(along * 3 * np.pi))
    swags = [points((2 * along - 1) * (half + 0.2), top - drop * sag,
                    -0.25 - 0.025 * np.cos(drop * 4 * np.pi)) for drop in np.linspace(0, 1, 5)]
    build.skin(velvet(), swags)
    build.tube(brass(), swags[-1], 0.014, 3)
    build.box(wood(), around(half + 0.24), (top - 0.02, top + 0.06), (-0.3, 0), sides="flru")


@furniture
def radiator(build: Builder) -> None:
    """Ten cast-iron ribs under many coats of paint."""
    iron = plain("8c8468", 1)
    ribs = np.arange(41)
    x, depth = ribs * 0.02 - 0.4, np.array([0, 0.85, 1, 0.85])[ribs % 4]
    build.skin(iron, [points(x, y, -0.06 - reach * depth)
                      for y, reach in ((0.18, 0), (0.23, 0.12), (0.73, 0.12), (0.79, 0))])
    for y in 0.25, 0.71:
        build.tube(iron, [(-0.4, y, -0.1), (0.47, y, -0.1)], 0.022)
    build.tube(iron, [(0.47, 0, -0.1), (0.47, 0.73, -0.1)], 0.016)
    build.solid((-0.4, 0.48), (-0.17, 0))


@furniture
def window(build: Builder) -> None:
    """A wet casement with velvet drapes, over a radiator."""
    across = around(WINDOW_HALF)
    build.face(rainy_glass(), across, (SILL, WINDOW_TOP), -0.02)
    for x in -WINDOW_HALF, 0, WINDOW_HALF:
        build.box(dark_wood(), around(0.025, x), (SILL, WINDOW_TOP), (-0.06, -0.02), sides="flr")
    for y in SILL, 1.7, 2.25:
        build.box(dark_wood(), across, (y, y + 0.035), (-0.05, -0.02), sides="ftu")
    build.box(wood(), around(0.52), (SILL - 0.04, SILL + 0.004), (-0.17, 0))
    _drapes(build, 0.6, 2.8)
    radiator(build)
    build.solid(around(0.72), (-0.17, 0))
    build.light((0, 2, -0.4), "6090ff", 2.4, 5, aim=(0, -0.4, -1), cone=(88, 40), softness=0.25)
