"""The sic bo table, as seen from the hall."""
from functools import cache

from art.cabinets.parts import for_hall
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Array, Material
from art.house.furniture.dice import HALF, cube, ivory_die
from art.house.furniture.tableware import chip_tray
from art.house.textures.common import Translate, bilingual
from art.paint.compose import flat, mix
from art.paint.fields import resize
from art.paint.noise import stream
from art.paint.pen import Pen
from art.sets.sicbo.backdrop import folding_screen, painted_silk
from art.sets.sicbo.cabinet import board, cabinet, dome, pedestal
from art.sets.sicbo.glass import glass_picture
from art.sets.sicbo.layout import FLOAT, HALF_DEPTH, HALF_WIDTH, PLATE_HEIGHT, SHAKER


@cache
def _glass() -> Material:
    russian, english = (resize(glass_picture(is_english), 390, 180) for is_english in (False, True))
    return Material("felt_sicbo", [russian], [english], has_lettering=True, light_density=32)


def _title(say: Translate) -> Array:
    pen = Pen(120, 56).text(60, 28, say("СИК БО", "SIC BO"), 28)
    return mix(flat(120, 56, "140808"), "ffb838", pen.mask)


@furniture
def sic_bo_table(build: Builder) -> None:
    """Red lacquer, a glass top and three dice under a dome."""
    cabinet(build, _glass())
    folding_screen(build, for_hall(painted_silk()))
    with build.at(*FLOAT):
        chip_tray(build, stream("sic bo float"), 8)
    board(build, bilingual("sic_bo_title", _title, glow=1))
    build.solid(around(HALF_WIDTH - 0.1), around(HALF_DEPTH - 0.1), 0.14)
    with build.at(*SHAKER):
        pedestal(build, 12)
        with build.at(y=PLATE_HEIGHT):
            dome(build, 12)
            for x, z, yaw in (-0.055, 0, 10), (0.025, -0.045, 50), (0.035, 0.045, 75):
                with build.at(x, HALF, z, yaw=yaw, roll=90):
                    cube(build, ivory_die())
