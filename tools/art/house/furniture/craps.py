"""The craps table, as seen from the hall."""
from functools import cache

from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.dice import HALF, cube, ruby_die
from art.house.furniture.tableware import chip_stack
from art.house.textures.common import plain
from art.paint.fields import resize
from art.sets.craps import layout
from art.sets.craps.cloth import cloth_picture
from art.sets.craps.layout import BED, HALF_DEPTH, HALF_WIDTH
from art.sets.craps.tub import tub


@cache
def _cloth() -> Material:
    russian, english = (resize(cloth_picture(is_english), 500, 232) for is_english in (False, True))
    return Material("felt_craps", [russian], [english], has_lettering=True, light_density=48)


@furniture
def craps_table(build: Builder) -> None:
    """A deep tub with a chip rack round its rim, the puck off and the dice waiting."""
    build.deck(_cloth(), around(HALF_WIDTH), around(HALF_DEPTH), BED)
    tub(build, 4)
    for column, (_, count, (x, z)) in enumerate(layout.BANK):
        chip_stack(build, (x, BED, z), count, column // 2)
    build.solid(around(1.12), around(0.4), 0.36)
    x, z = layout.PUCK_OFF
    build.lathe(plain("18161c", 1), [(0.054, 0), (0.054, 0.024), (0, 0.025)],
                (x / 1000, BED, z / 1000), 8)
    x, z = layout.DICE_HOME
    for side in -1, 1:
        with build.at(x / 1000 + side * 0.031, BED + HALF, z / 1000, yaw=side * 20, roll=side * 90):
            cube(build, ruby_die())
