"""The craps table, as seen from the hall."""
from functools import cache

from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.tables import Outline
from art.house.furniture.tableware import chip_tray, die, scattered_chips
from art.house.textures.common import plain, studded, wainscot, wood
from art.house.textures.felts import felt
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import stream


@cache
def _pyramid_rubber() -> Material:
    x, y = grid(8, 8)
    return Material("pyramid_rubber", [mix(flat(8, 8, "0c2824"), "24584c", x + y < 8)],
                    tile_size=(0.05, 0.05))


@furniture
def craps_table(build: Builder) -> None:
    """A deep tub with a chip rack round its rim."""
    outline, bed, rim = Outline(1.3, 0.58, 0.36), 0.72, 0.86
    build.plate(felt("craps"), outline.ring(0.02, bed))
    build.skin(_pyramid_rubber(), [outline.ring(0, bed - 0.01), outline.ring(0, rim)])
    build.skin(wood(), [outline.ring(outwards, rim + rise) for outwards, rise in
                        ((0, 0), (0.015, 0.02), (0.045, 0.002), (0.08, 0.02))])
    Outline(1.39, 0.67, 0.36).rail(build, rim - 0.01)
    build.skin(studded(), [outline.ring(0.15, rim - 0.13), outline.ring(0.16, rim - 0.03)])
    build.skin(wood(), [outline.ring(0.02, 0.55), outline.ring(0.15, rim - 0.13)])
    build.box(wainscot(), around(1), (0, 0.6), around(0.4), sides="fblr")
    build.solid(around(1.12), around(0.4), 0.36)
    random = stream("craps_table")
    with build.at(y=bed + 0.003):
        scattered_chips(build, random, 10, (1.05, 0.42))
        die(build, (0.72, 0, 0.1), 20)
        die(build, (0.84, 0, 0.02), 65)
        build.lathe(plain("e0dcd0", 1), [(0.05, 0), (0.05, 0.025), (0, 0.026)], (-0.7, 0, 0.34), 8)
        build.tube(plain("c09850", 1), [(-0.7, 0.19, 0.62), (0.3, 0.01, 0.1), (0.36, 0.01, 0.04),
                                        (0.3, 0.01, -0.01)], 0.007, 3)
        with build.at(z=0.47):
            chip_tray(build, random, 8)
