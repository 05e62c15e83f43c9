"""The cabaret's stage. The origin is on the room's floor, under the middle of the arch."""
import numpy as np

from art.house.builder import DOWN, Builder, Span, around, circle, points
from art.house.catalogue import furniture
from art.house.textures import cabaret
from art.house.textures.common import (
    black, brass, chasing_bulbs, chrome, dark_wood, glowing, plain)
from art.house.textures.lounge import mirror_tiles

ROOM_HALF_WIDTH, ROOM_HEIGHT = 4.5, 4.5
STAGE, DEPTH, APRON = 0.6, 3.5, 0.85  # Its height, and its reach behind and before the arch.
OPENING, ARCH_TOP, ARCH_BAND = 3.25, 3.55, 0.3  # OPENING is half the arch's width.
CURTAIN_Z, CURTAIN_HEIGHT = 0.2, 3.2
# Each musician's x, the height of their riser, and z.
BAND = {"keyboardist": (-3.35, 0, 1.4), "drummer": (-3.35, 1.3, 2.9),
        "accordionist": (3.3, 1.3, 2.9), "bassist": (3.55, 0.15, 1.75),
        "saxophonist": (2.7, 0, 1.55)}
BEAM_LAMPS = [(x, 3.95, 2.3) for x in (-2.5, -0.85, 0.85, 2.5)]
SPOT_LAMP = (-1.7, 4.1, -2.1)


def drape(build: Builder, x: Span, folds: int, depth: float = 0.06) -> None:
    """Velvet that hangs to y = 0 in uneven folds."""
    along = np.linspace(0, 1, 4 * folds + 1)
    wave = np.sin(2 * np.pi * folds * along) * (1 + 0.35 * np.sin(along * 23))
    build.skin(cabaret.tabs(), [points(x[0] + (x[1] - x[0]) * along, y, wave * depth * fullness)
                                for y, fullness in ((0, 1.2), (0.8, 1.1), (1.6, 1), (2.4, 0.8),
                                                    (CURTAIN_HEIGHT, 0.6))])


def _apron_z(x: np.ndarray) -> np.ndarray:
    return np.asarray(-APRON + 0.55 * (x / (OPENING + ARCH_BAND)) ** 2)


def _platform(build: Builder) -> None:
    x = np.linspace(-OPENING - ARCH_BAND, OPENING + ARCH_BAND, 17)
    x, z = np.r_[x[0], x, x[-1]], np.r_[0, _apron_z(x), 0]
    build.deck(cabaret.stage_boards(), around(ROOM_HALF_WIDTH), (0, DEPTH), STAGE)
    edge = points(x, STAGE, z)
    build.plate(cabaret.stage_boards(), np.vstack([edge, edge[:1]]))
    build.skin(cabaret.stage_skirt(), [points(x, 0, z), edge])
    build.tube(brass(), edge, 0.018)
    build.solid(around(ROOM_HALF_WIDTH), (0, DEPTH))
    for half, reach in (3.5, 0.42), (2.6, 0.68), (1.6, APRON):
        build.solid(around(half), (-reach, 0))


def _footlights(build: Builder) -> None:
    """Brass shells, each with a bulb peeping over it. One has blown."""
    turn = np.linspace(0, np.pi, 7)
    for number, x in enumerate(np.linspace(-3, 3, 13)):
        with build.at(float(x), STAGE, float(_apron_z(x)) + 0.1):
            build.skin(brass(), [points(-radius * np.cos(turn), y, -radius * 0.7 * np.sin(turn))
                                 for radius, y in ((0.05, 0), (0.085, 0.035), (0.075, 0.06))])
            is_lit = number != 9
            build.ball(glowing("ffd8a0", 6) if is_lit else chrome(), (0, 0.062, 0.01), 0.028)
            if is_lit and number % 2 == 0:
                build.light((0, 0.14, 0.06), "ffc890", 0.55, 3.5, aim=(0, 0.8, 1), cone=(75, 30))


def _arch(build: Builder) -> None:
    outer = OPENING + ARCH_BAND
    build.face(cabaret.plum_paper(), around(outer), (ARCH_TOP, ROOM_HEIGHT), 0)
    with build.at(y=ARCH_TOP):
        build.box(cabaret.gilt_scrolls(), around(outer), (0, ARCH_BAND), (-0.14, 0), sides="fu")
        build.face(chasing_bulbs(), around(OPENING), (0, 0.06), -0.15)
    build.face(cabaret.cartouche(), around(1.1), (ARCH_TOP + 0.08, ARCH_TOP + 0.56), -0.2)
    for left in np.linspace(-OPENING, OPENING, 8)[:-1]:
        build.face(cabaret.swag(), (left, left + OPENING / 3.5), (ARCH_TOP - 0.52, ARCH_TOP), -0.03)
    for side in -1, 1:
        build.face(cabaret.plum_paper(), around((ROOM_HALF_WIDTH - outer) / 2,
                                                side * (ROOM_HALF_WIDTH + outer) / 2),
                   (0, ROOM_HEIGHT), 0)
        with build.at(side * (OPENING + ARCH_BAND / 2) + ARCH_BAND / 2, STAGE, roll=90):
            run = (0, ARCH_TOP - STAGE)
            build.box(cabaret.gilt_scrolls(), run, (0, ARCH_BAND), (-0.14, 0.05), sides="ftu")
            with build.at(y=(ARCH_BAND - 0.06) * (side > 0)):
                build.face(chasing_bulbs(), run, (0, 0.06), -0.15)
        with build.at(side * 4.03, 0, -0.25, yaw=side * 14):
            for y in 0, 0.8:
                build.box(black(), around(0.23), (y, y + 0.79), around(0.2),
                          front=cabaret.speaker_cloth())
            build.solid(around(0.23), around(0.2))


def _scenery(build: Builder) -> None:
    back = DEPTH - 0.06
    build.face(cabaret.tinsel("night"), around(ROOM_HALF_WIDTH), (STAGE, ROOM_HEIGHT), back)
    for side in -1, 1:
        with build.at(side * (ROOM_HALF_WIDTH - 0.05), yaw=side * 90):
            build.face(cabaret.tinsel("gold"), around(DEPTH / 2, -side * DEPTH / 2),
                       (STAGE, ROOM_HEIGHT), 0)
    build.face(cabaret.sunburst(), around(2.3), (STAGE + 1.05, STAGE + 3.35), back - 0.1)
    for tread in range(6):
        top, front = STAGE + 0.18 * (tread + 1), back - 0.85 + 0.12 * tread
        build.box(plain("581020"), around(2 - 0.22 * tread), (STAGE, top), (front, back))
        with build.at(y=top - 0.06):
            build.face(glowing("ffb860", 1.6), around(2 - 0.22 * tread), (0.04, 0.06),
                       front - 0.005)
    for x, riser, z in BAND.values():
        if riser:
            with build.at(x, STAGE + riser - 0.6, z):
                build.box(cabaret.tinsel("gold"), around(0.72), (0.6 - riser, 0.54), (-0.6, 0.5),
                          sides="flr")
                build.box(chasing_bulbs(), around(0.74), (0.54, 0.6), (-0.62, 0.5), sides="flr")
                build.deck(dark_wood(), around(0.74), (-0.62, 0.5), 0.6)


def _lantern(build: Builder, colour: str) -> None:
    """It points down from its yoke."""
    build.lathe(black(), [(0.11, -0.03), (0.09, 0.2), (0.02, 0.26)], sides=8)
    build.lathe(glowing(colour, 5), [(0, -0.08), (0.07, -0.06), (0.1, -0.03)], sides=8)


def _rig(build: Builder) -> None:
    _, height, z = BEAM_LAMPS[0]
    build.tube(chrome(), [(-4, height + 0.27, z), (4, height + 0.27, z)], 0.025)
    for lamp, colour in zip(BEAM_LAMPS, ("ff70b0", "ffd090", "ffd090", "70b0ff")):
        with build.at(*lamp, pitch=20):
            _lantern(build, "ffe8d8")
            build.light((0, -0.25, 0), colour, 9, 6, aim=DOWN, cone=(50, 15))
    with build.at(*SPOT_LAMP, yaw=40, pitch=-38):
        _lantern(build, "ffe8c8")
    build.tube(black(), points(SPOT_LAMP[0] - 0.08, (4.3, ROOM_HEIGHT), SPOT_LAMP[2] - 0.1), 0.02)
    for side in -1, 1:
        build.light((side * 3, 3.2, 0.6), "ffc8a0", 4.5, 5, aim=(0, -0.5, 0.9), cone=(65, 25))
        build.light((side * 2, 2.6, -2), "ffc8a0", 4, 5, aim=(side, 0.5, 1.4), cone=(55, 15))


@furniture
def cabaret_stage(build: Builder) -> None:
    """Everything of the stage that does not move."""
    for part in _platform, _footlights, _arch, _scenery, _rig:
        part(build)


@furniture
def cabaret_stand_in(build: Builder) -> None:
    """The curtain, shut. It gives way to the one that opens."""
    build.face(cabaret.shut_tabs(), around(OPENING + 0.2), (STAGE, STAGE + CURTAIN_HEIGHT),
               CURTAIN_Z)


@furniture
def glitter_ball(build: Builder) -> None:
    """With the spots that it throws on the ceiling, which turn with it."""
    build.tube(chrome(), [(0, 3.9, 0), (0, ROOM_HEIGHT, 0)], 0.006, 3)
    build.ball(mirror_tiles(), (0, 3.7, 0), 0.24, 14)
    for index in range(48):
        with build.at(yaw=index * 137.5), build.at(z=0.5 + 2 * np.sqrt(index / 48)):
            build.plate(glowing("c8c8e8", 0.9), circle(0.035, ROOM_HEIGHT - 0.006, 6))
