"""Tables for games between people, and tables to put a glass on."""
from functools import cache

from art.house.builder import Builder, around, circle
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.tables import PEDESTAL, TOP
from art.house.textures.common import dark_wood, scratches, with_burns_and_rings, wood
from art.paint.fields import grid
from art.paint.noise import grain, stream
from art.paint.palette import WOOD, ramp


@cache
def table_top() -> Material:
    """Planks that have seen a great deal."""
    random = stream("table_top")
    _, y = grid(192, 192)
    value = (0.52 + 1.2 * grain(random, 192, 192).T - 0.2 * (y % 48 < 1)
             + 0.16 * scratches(random, 192, 192, 40))
    return Material("table_top", [with_burns_and_rings(ramp(value, WOOD), random, 6, 7)],
                    tile_size=(1.1, 1.1), gloss=0.8, light_density=40)


def four_legged(build: Builder, half_width: float, half_depth: float, height: float = TOP) -> None:
    """A plain table on turned legs."""
    across, along = around(half_width), around(half_depth)
    build.deck(table_top(), across, along, height)
    build.box(wood(), across, (height - 0.035, height), along, sides="fblr")
    build.box(dark_wood(), around(half_width - 0.05), (height - 0.13, height - 0.035),
              around(half_depth - 0.05), sides="fblr")
    leg = [(radius, rise * (height - 0.1)) for radius, rise in
           ((0.018, 0), (0.038, 0.66), (0.022, 0.76), (0.04, 0.86), (0.035, 1))]
    for x in around(half_width - 0.085):
        for z in around(half_depth - 0.085):
            build.lathe(wood(), leg, (x, 0, z), 5)
    build.solid(around(half_width - 0.05), around(half_depth - 0.05), 0.05)


def pedestal(build: Builder, girth: float, height: float) -> None:
    with build.at(scale=(girth, height / TOP, girth)):
        build.lathe(wood(), [*PEDESTAL, (0.2, TOP - 0.02)], sides=8)


@furniture
def round_table(build: Builder, radius: float, height: float) -> None:
    """A café or coffee table."""
    build.plate(table_top(), circle(radius, height, 16))
    build.lathe(wood(), [(radius - 0.03, height - 0.05), (radius + 0.012, height - 0.02),
                         (radius, height)], sides=16)
    pedestal(build, radius * 1.7, height)
    build.solid(radius=radius)
