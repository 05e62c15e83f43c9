"""The building's own top: parapets, the stair head, its door, the lantern and the chimneys."""
import numpy as np

from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.furniture.openings import DOOR_HEIGHT, LEAF_THICKNESS, leaf_edges
from art.house.textures.common import glowing, plain
from art.rooftop.surfaces import far_paint, old_brick, sheet_tin, steel_door

DECK_Z = (38, 47)
COPING = 1.05  # As in src/scenes/rooftop/flock.c.
STEAM, STEAM_FRAME_MS = "street/steam", 90


@furniture
def parapet(build: Builder, length: float) -> None:
    """Along +x, with the deck in front: brick, tar turned up its foot, and a tin coping."""
    run = (0, length)
    build.face(old_brick(), run, (0.2, COPING - 0.06), 0)
    build.mould(plain("1c1c24", 1.5), [(-0.12, 0), (-0.02, 0.1), (-0.01, 0.22), (0, 0.22)], run)
    build.mould(sheet_tin(), [(0, COPING - 0.06), (-0.06, COPING - 0.06), (-0.06, COPING),
                              (0.55, COPING), (0.57, COPING - 0.03)], (-0.06, length + 0.55))
    for x in np.arange(0.7, length, 1.4):
        build.box(sheet_tin(), around(0.008, x), (COPING, COPING + 0.018), (-0.06, 0.55))
    build.solid(run, (-0.05, 0.2))


@furniture
def stair_head(build: Builder) -> None:
    """The hut over the attic flight, from its door's sill, seen from the deck."""
    top = 2.75
    for side in (-2, -0.5), (0.5, 1.5):
        build.face(old_brick(), side, (0, top), 0)
    build.face(old_brick(), around(0.5), (DOOR_HEIGHT, top), 0)
    build.box(sheet_tin(), (-2.15, 1.65), (top, top + 0.08), (-0.2, 2.3), sides="flrtu")
    build.box(old_brick(), (-2, 1.5), (0, top), (0, 2.2), sides="l")
    # No wall may cross the flight behind, or shade the landing that is under the lantern.
    build.box(old_brick(), (-2, 1.5), (0, top), (0, 0.85), sides="r")
    build.box(old_brick(), (-2, 1.5), (2.55, top), (0.85, 2.2), sides="r")
    with build.at(yaw=90):
        build.cheek(old_brick(), [(6.5, 0.8), (6.5, 0.96), (2.8, 2.61), (1.5, 2.61), (1.5, 0.8)],
                    -0.85)
        build.mould(sheet_tin(), [(8.7, 0.96), (6.5, 0.96), (2.8, 2.61), (1.5, 2.61)],
                    (-2.3, -0.78))
    frame = plain("28201c", 1)
    for x in -0.53, 0.53:
        build.box(frame, around(0.05, x), (0, DOOR_HEIGHT + 0.08), (-0.03, 0.1), sides="flr")
    build.box(frame, around(0.5), (DOOR_HEIGHT, DOOR_HEIGHT + 0.12), (-0.03, 0.1), sides="fub")
    build.mould(sheet_tin(), [(-0.8, 2.42), (-0.8, 2.45), (0, 2.68)], around(0.85))
    for x in -0.8, 0.8:
        build.tube(frame, [(x, 1.9, 0), (x, 2.42, -0.75)], 0.012)


@furniture
def leaf_steel(build: Builder) -> None:
    """From its hinge along -x."""
    with build.at(scale=(-1, 1, 1)):
        leaf_edges(build, plain("402018", 1))
    with build.at(-0.5, 0, -LEAF_THICKNESS / 2):
        for yaw, side in (0, -1), (180, 1):
            with build.at(yaw=yaw):
                build.face(steel_door(), around(0.5), (0, DOOR_HEIGHT), -LEAF_THICKNESS / 2)
                x = side * 0.4
                build.tube(plain("787c80", 2), [(x, 0.98, -0.02), (x, 1, -0.08), (x, 1.2, -0.08),
                                                (x, 1.22, -0.02)], 0.012)


@furniture
def stair_lantern(build: Builder) -> None:
    """The low roof of the stairwell, from its south-west corner, with a glazed ridge on top."""
    build.box(old_brick(), (0, 7.02), (0, 0.75), (0, 2.9), sides="br")
    build.face(far_paint("281c24", 0.3), (0, 4), (-6, 0), 2.9)
    build.box(sheet_tin(), (-0.1, 7.1), (0.75, 0.82), (0, 2.98), sides="brtu")
    with build.at(5.3, 0.82, 1.7):
        ridge = [(-0.75, 0), (0, 0.55), (0.75, 0)]
        build.prism(glowing("c88840", 0.9), ridge, around(1.1))
        for x in np.linspace(-1.1, 1.1, 6):
            build.tube(plain("181410"), [(x, y + 0.01, z) for z, y in ridge], 0.02)
        for z, y in ridge:
            build.tube(plain("181410"), [(-1.12, y, z), (1.12, y, z)], 0.028)
        for spot in (0, 0.7, 1.1), (1.5, 0.6, 0):
            build.light(spot, "ffb060", 1.1, 4.5, softness=0.3)


@furniture
def chimney(build: Builder, pots: float, height: float) -> None:
    """A stack with a corbelled head and a row of pots, the first of them smoking."""
    half = 0.12 + 0.2 * pots
    build.box(old_brick(), around(half), (0, height), around(0.3), sides="fblr")
    build.box(old_brick(), around(half + 0.06), (height - 0.24, height - 0.08), around(0.36),
              sides="fblrtu")
    build.box(plain("1c1c24", 1.5), around(half + 0.02), (0, 0.22), around(0.32), sides="fblrt")
    for number in range(int(pots)):
        x, top = 0.4 * number - 0.2 * (pots - 1), height + 0.35 + 0.18 * (number % 2)
        build.lathe(plain("804830", 1), [(0.13, height), (0.1, top - 0.06), (0.125, top)],
                    (x, 0, 0), 8)
    build.sprite(STEAM, (-0.2 * (pots - 1), height + 0.3, 0), 2.2, STEAM_FRAME_MS, True)
    build.solid(around(half), around(0.3), 0.03)
