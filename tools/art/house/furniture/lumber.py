"""What has been wired to the back stairs or put out on them.

Wall pieces go by their middles. None is seen from afar, so most keep one level of detail.
"""
import numpy as np

from art.house.builder import DOWN, Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.furniture.cellar import contraband
from art.house.furniture.junk import suitcases
from art.house.textures.common import black, dark_wood, glowing, plain, wood
from art.house.textures.stairwell import bare_brick, letter_box_doors, pickles, spoked_wheel, zinc

WHEEL_RADIUS = 0.35
SLEDGE_SLATS = ("c03020", "d8a820", "287848", "d8a820", "c03020")


@furniture
def dish_lamp(build: Builder) -> None:
    """Green enamel, placed by its rim. It hangs from a `flex`."""
    build.model.is_plain = True
    build.lathe(glowing("1c7848", 0.55), [(0.2, 0), (0.17, 0.05), (0.06, 0.1), (0.03, 0.18)],
                sides=12)
    build.plate(glowing("ffd898", 1.6), circle(0.19, 0.004, 12))
    build.ball(glowing("ffe4b0", 8), (0, -0.03, 0), 0.042, 6)
    build.light((0, -0.1, 0), "ffc078", 4, 5, aim=DOWN, cone=(74, 58), softness=0.02)
    build.light((0, -0.1, 0), "ffb070", 0.35, 3, softness=0.03)
    build.haze((0, 0, 0))


@furniture
def flex(build: Builder, height: float) -> None:
    """Goes up from a `dish_lamp` to a ceiling so far above its rim."""
    build.tube(black(), [(0, 0.16, 0), (0, height, 0)], 0.006, 3)


@furniture
def cables(build: Builder, length: float, rise: float) -> None:
    """Two generations of wiring along +x, sagging between porcelain knobs to a junction box."""
    build.model.is_plain = True
    spans = max(round(length / 0.9), 1)
    along = np.linspace(0, 1, spans * 4 + 1)
    for colour, lift, sag in ("141010", 0, 0.04), ("b8b098", -0.05, 0.15):
        droop = sag * abs(np.sin(along * spans * np.pi)) * (1 + 0.5 * np.sin(along * 9 + sag * 40))
        build.tube(plain(colour), points(along * length, along * rise + lift - droop, -0.03),
                   0.008, 3)
    for knob in along[:-1:4]:
        build.box(plain("d8d0b8", 2), around(0.015, knob * length),
                  around(0.045, knob * rise - 0.025), (-0.05, 0), sides="flru")
    with build.at(length, rise - 0.02, pitch=-90):
        build.lathe(plain("583018", 2), [(0.055, 0), (0.055, 0.035), (0.04, 0.05), (0, 0.055)],
                    sides=8)


@furniture
def fallen_plaster(build: Builder, width: float, hand: float) -> None:
    """A patch of bare brick, mirrored for a `hand` of -1."""
    build.face(bare_brick(), around(hand * width / 2), around(width * 0.375), -0.004)


def _wheel(build: Builder) -> None:
    build.face(spoked_wheel(), around(WHEEL_RADIUS), around(WHEEL_RADIUS), 0)
    mudguard = circle(WHEEL_RADIUS + 0.025, 0, 18)[:9, [0, 2, 1]]
    build.tube(plain("d8d0b8", 2), mudguard, 0.02, 3)


@furniture
def bicycle(build: Builder, tilt: float) -> None:
    """A red roadster on two hooks."""
    build.model.is_plain = True
    paint, steel = plain("b82418", 2.5), plain("a8b0b8", 3)
    back, crank, front = (-0.55, -0.2, 0), (-0.1, -0.26, 0), (0.55, -0.2, 0)
    seat, head, crown = (-0.26, 0.3, 0), (0.36, 0.32, 0), (0.41, 0.17, 0)
    with build.at(z=-0.17, roll=tilt):
        for hub in back, front:
            with build.at(*hub):
                _wheel(build)
        for bar in ((back, seat), (back, crank), (crank, seat), (seat, head), (crank, crown),
                    (head, front)):
            build.tube(paint, bar, 0.02, 4)
        build.tube(steel, [head, (0.33, 0.45, 0)], 0.012)
        build.tube(steel, [(0.17, 0.47, -0.24), (0.32, 0.49, -0.18), (0.33, 0.45, 0),
                           (0.3, 0.49, 0.14)], 0.011, 3)
        build.tube(plain("583018", 2), points([-0.42, -0.38, -0.28, -0.15], 0.39, 0),
                   [0.01, 0.06, 0.045, 0.012], 5)
        build.tube(steel, [seat, (-0.29, 0.38, 0)], 0.011)
        build.face(spoked_wheel(), around(0.09, crank[0]), around(0.09, crank[1]), -0.04)
        build.tube(black(), [(-0.1, -0.17, -0.04), (-0.56, -0.17, -0.04), (-0.56, -0.24, -0.04),
                             (-0.1, -0.35, -0.04)], 0.006, 3)
        build.tube(steel, [crank, (0, -0.39, -0.06), (0, -0.39, -0.16)], [0.01, 0.01, 0.025])
        for x in -0.15, 0.25:
            build.tube(black(), [(x, 0.27, 0.17), (x, 0.27, -0.04), (x, 0.35, -0.05)], 0.008, 3)


@furniture
def sledge(build: Builder) -> None:
    """A child's, with painted slats, hung by its rope."""
    build.model.is_plain = True
    metal = plain("a8b0b8", 3)
    with build.at(roll=-5):
        for number, colour in enumerate(SLEDGE_SLATS):
            build.box(plain(colour, 1), around(0.026, (number - 2) * 0.064), (-0.38, 0.24),
                      (-0.16, -0.145), sides="flrtu")
        for x in around(0.18):
            build.tube(metal, points(x, [-0.45, 0.3, 0.42, 0.42, 0.3, -0.4],
                                     [-0.02, -0.02, -0.06, -0.12, -0.14, -0.14]), 0.011)
        for y in -0.28, 0.15:
            build.tube(metal, points([-0.18, -0.17, 0.17, 0.18], y, [-0.02, -0.14, -0.14, -0.02]),
                       0.011)
        build.tube(plain("988860"), [(-0.18, 0.42, -0.08), (0, 0.68, -0.01), (0.18, 0.42, -0.08)],
                   0.005, 3)


@furniture
def skis(build: Builder) -> None:
    """A pair and their crossed bamboo poles."""
    build.model.is_plain = True
    for roll, z in (2, -0.03), (-2, -0.055):
        with build.at(roll * 0.035, z=z, roll=roll):
            build.mould(plain("d89828", 2), [(0, -0.9), (0, 0.72), (-0.03, 0.84)], around(0.036))
            build.polygon(plain("b82418", 2.5), [(-0.036, 0.84, -0.03), (0.036, 0.84, -0.03),
                                                 (0, 0.97, -0.1)], np.zeros((3, 2)))
            build.box(black(), around(0.04), (-0.16, 0.04), (-0.03, 0), sides="flrtu")
        with build.at(z=-0.1, roll=roll * 7):
            build.tube(plain("988860"), [(0, -0.7, 0), (0, 0.65, 0)], 0.009)
            build.tube(black(), circle(0.05, -0.58, 6), 0.006, 3)


@furniture
def wash_tub(build: Builder) -> None:
    """Galvanised, hung on a nail with its bottom out."""
    build.model.is_plain = True
    with build.at(pitch=-90, scale=(0.62, 1, 1)):
        build.lathe(zinc(), [(0.47, 0), (0.47, 0.025), (0.44, 0.03), (0.37, 0.2), (0.35, 0.21),
                             (0.335, 0.19)], sides=14)
        build.plate(zinc(), circle(0.337, 0.19, 14))
    for end in -1, 1:
        build.tube(black(), points([-0.07, -0.06, 0.06, 0.07],
                                   end * np.array([0.45, 0.54, 0.54, 0.45]), -0.02), 0.008, 3)


def _bracketed_board(build: Builder, half: float, depth: float) -> None:
    build.box(wood(), around(half), (-0.04, 0), (-depth, 0), sides="flrtu")
    for x in around(half - 0.15):
        build.tube(dark_wood(), [(x, -depth, 0), (x, -0.04, 0.04 - depth)], 0.022)


@furniture
def loft_shelf(build: Builder) -> None:
    """Luggage and cartons, well above anybody's head."""
    _bracketed_board(build, 0.95, 0.48)
    with build.at(-0.52, 0, -0.25):
        suitcases(build)
    with build.at(0.4):
        contraband(build, 5)
    build.model.solids.clear()


@furniture
def jar_shelf(build: Builder) -> None:
    """Cucumbers and tomatoes, kept where it is cold."""
    build.model.is_plain = True
    _bracketed_board(build, 0.5, 0.2)
    for number, x in enumerate(np.linspace(-0.38, 0.38, 5)):
        with build.at(x, 0, -0.1, yaw=number * 70, scale=0.8 if number == 3 else 1):
            build.lathe(pickles("c03018", 10) if number % 2 else pickles("487020", 24),
                        [(0.075, 0), (0.078, 0.18), (0.045, 0.23)], sides=8)
            build.lathe(plain("c8a848", 3), [(0.048, 0.23), (0.048, 0.25), (0, 0.25)], sides=8)


@furniture
def letter_boxes(build: Builder) -> None:
    """From when people lived upstairs."""
    build.box(plain("204060", 1), around(0.45), around(0.27), (-0.12, 0),
              front=letter_box_doors(), sides="flrtu")
