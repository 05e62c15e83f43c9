"""The billiard room: tables, lamps, racks, shelves and the slate."""
import numpy as np

from art.billiards.geometry import BED, LAMP_HEIGHT, TABLES, Table
from art.billiards.materials import slate
from art.billiards.table import billiard_table as table_model
from art.house.builder import DOWN, Builder, around, circle
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.joinery import CEILING
from art.house.furniture.lamps import glass_shade
from art.house.textures.common import black, brass, dark_wood, glowing, panel, plain, wood

LAMP_COLOUR, LAMP_POWER, LAMP_CONE = "ffeccc", 1.5, (66, 30)
POOL_COLOURS = "e8b030 3070d0 d83830 9868d8 f08028 38a050 8a1420".split()


def _ivory() -> Material:
    return plain("f0e8d0", 2)


def _house_cue(build: Builder, length: float) -> None:
    """Standing on its butt."""
    build.tube(plain("48140f", 1), [(0, 0, 0), (0, 0.48, 0)], [0.015, 0.012])
    build.tube(plain("c0b088", 1), [(0, 0.48, 0), (0, length, 0)], [0.012, 0.006])


def _chalk(build: Builder, x: float, y: float, z: float) -> None:
    build.box(plain("3070d0", 2), around(0.013, x), (y, y + 0.024), around(0.013, z), sides="fblrt")


@furniture
def billiard_table(build: Builder, game: str) -> None:
    """The table for `eightball` or `pyramid`, with its foot towards +z."""
    table = TABLES[game]
    table_model(build, table, False)
    build.solid(around(table.outside[0]), around(table.outside[1]))


@furniture
def racked_balls(build: Builder, game: str) -> None:
    """Ready for the break, with a cue left on the cloth."""
    table = TABLES[game]
    radius, spot = table.ball_radius / 1000, table.half_length / 2000
    for row in range(5):
        for column in range(row + 1):
            colour = black() if (row, column) == (2, 1) else plain(
                POOL_COLOURS[(row * 3 + column * 2) % 7], 2)
            centre = (2 * column - row) * radius, BED + radius, spot + row * radius * 1.74
            build.ball(_ivory() if table.is_russian else colour, centre, radius)
    build.ball(plain("8a1420", 2) if table.is_russian else _ivory(), (0.15, BED + radius, -spot),
               radius)
    with build.at(0.45, BED + 0.016, -spot - 0.4, yaw=-14, pitch=90):
        _house_cue(build, 1.45)


def lamp_fitting(build: Builder, table: Table) -> None:
    """A row of glass shades under a brass bar."""
    bar = LAMP_HEIGHT + 0.25
    build.tube(brass(), [(0, bar, table.lamps[0] - 0.12), (0, bar, table.lamps[-1] + 0.12)], 0.016)
    for z in table.lamps[0] * 0.6, table.lamps[-1] * 0.6:
        build.tube(brass(), [(0, bar, z), (0, CEILING, z)], 0.007)
    for z in table.lamps:
        with build.at(0, LAMP_HEIGHT, z):
            build.lathe(glass_shade("green" if table.is_russian else "amber"),
                        [(0.21, 0), (0.17, 0.07), (0.09, 0.14), (0.04, 0.17)], sides=12)
            build.plate(glowing("ffe8b0", 2.2), circle(0.2, 0.004, 12))
            build.lathe(brass(), [(0.045, 0.165), (0.03, 0.2), (0.012, 0.25)], sides=5)


@furniture
def billiard_lamp(build: Builder, game: str) -> None:
    """Hung low along a table."""
    table = TABLES[game]
    lamp_fitting(build, table)
    for z in table.lamps:
        build.light((0, LAMP_HEIGHT - 0.04, z), LAMP_COLOUR, LAMP_POWER * 1.15, 4.5, aim=DOWN,
                    cone=LAMP_CONE)
        build.haze((0, LAMP_HEIGHT, z))
    build.light((0, LAMP_HEIGHT + 0.6, 0), "ffe0b0", 0.7, 5, softness=0.3)


@furniture
def cue_rack(build: Builder) -> None:
    """Eight clips on a wall, two of them empty."""
    build.box(dark_wood(), around(0.46), (0.5, 2), (-0.06, 0), front=plain("203828", 1),
              sides="flr")
    for x in around(0.46):
        build.box(wood(), around(0.025, x), (0.45, 2), (-0.085, 0), sides="flr")
    for y, depth in (0.45, 0.17), (1.55, 0.12), (2, 0.13):
        build.box(wood(), around(0.5), (y, y + 0.05), (-depth, 0), sides="flrtu")
    for clip in 0, 1, 2, 4, 5, 7:
        with build.at(clip * 0.105 - 0.37, 0.5, -0.13):
            _house_cue(build, 1.38 + 0.04 * (clip % 3))
    _chalk(build, 0.26, 0.5, -0.13)
    build.solid(around(0.5), (-0.17, 0))
    build.light((0, 2.1, -0.7), "ffd8a8", 1.1, 2.5, aim=(0, -1, 0.7))


@furniture
def ball_shelf(build: Builder, upper: float, lower: float) -> None:
    """A shelf for each player, with so many of Pyramid's balls on each."""
    build.box(dark_wood(), around(0.36), (-0.04, 0.36), (-0.02, 0), sides="flrt")
    for y, count in (0.18, upper), (0, lower):
        build.box(wood(), around(0.38), (y - 0.025, y), (-0.1, 0), sides="flrtu")
        for ball in range(int(count)):
            build.ball(_ivory(), (ball * 0.075 - 0.29, y + 0.034, -0.058), 0.034)


@furniture
def score_slate(build: Builder) -> None:
    """A blackboard with a ledge, under a wire of scoring beads."""
    build.box(wood(), around(0.68), around(0.46), (-0.03, 0), sides="flrtu")
    build.face(slate(), around(0.63), around(0.41), -0.034)
    build.box(wood(), around(0.68), (-0.49, -0.46), (-0.09, 0), sides="flrtu")
    build.box(plain("e8e4d8"), (0.2, 0.28), (-0.46, -0.445), (-0.08, -0.06))
    build.tube(brass(), [(-0.68, 0.54, -0.05), (0.68, 0.54, -0.05)], 0.004, 3)
    for x in [*np.arange(5) * 0.05 - 0.6, *0.6 - np.arange(7) * 0.05]:
        build.ball(_ivory() if x < 0 else plain("8a1420", 2), (x, 0.54, -0.05), 0.023, 4)
    build.light((0, 0.7, -0.6), "ffd8a8", 0.9, 2.5, aim=(0, -1, 0.8))


@furniture
def ball_triangle(build: Builder) -> None:
    """The rack, hung on its nail."""
    build.tube(plain("986430", 1), [(0, 0, -0.03), (0.19, -0.33, -0.03), (-0.19, -0.33, -0.03),
                                    (0, 0, -0.03)], 0.014)


@furniture
def marker_desk(build: Builder) -> None:
    """Where the hours are paid for and the chalk is kept, 1 m high."""
    build.box(dark_wood(), around(0.6), (0, 0.96), around(0.25), sides="blr")
    for left in -0.6, -0.2, 0.2:
        build.face(panel(), (left, left + 0.4), (0, 0.96), -0.25)
    build.box(wood(), around(0.64), (0.96, 1), around(0.29), sides="fblrt")
    for x in 0.1, 0.14, 0.19:
        _chalk(build, x, 1, -0.1 - x / 3)
    build.solid(around(0.64), around(0.29))
