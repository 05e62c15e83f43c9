"""The sic bo table, as seen from the hall."""
import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.furniture.tables import ON_TOP, TOP, Outline, dealt_table
from art.house.furniture.tableware import die, scattered_chips
from art.house.textures.cabinets import game_marquee
from art.house.textures.common import black, brass, chrome, dark_wood
from art.house.textures.felts import felt
from art.paint.noise import stream


@furniture
def sic_bo_table(build: Builder) -> None:
    """Red cloth, and three dice under a ribbed dome."""
    dealt_table(build, Outline(0.8, 0.48, 0.4), felt("sicbo"))
    with build.at(0, TOP, 0.25):
        build.lathe(brass(), [(0.15, 0), (0.125, 0.03), (0.14, 0.07), (0.125, 0.075)], sides=12)
        build.plate(black(), circle(0.127, 0.072, 12))
        for x, z, yaw in (-0.05, 0, 10), (0.03, -0.05, 50), (0.04, 0.04, 75):
            die(build, (x, 0.073, z), yaw)
        arc = np.linspace(0, np.pi, 9)
        for yaw in 0, 60, 120:
            with build.at(yaw=yaw):
                build.tube(chrome(), points(0.128 * np.cos(arc), 0.07 + 0.2 * np.sin(arc) ** 0.6,
                                            0), 0.003, 3)
        build.ball(brass(), (0, 0.285, 0), 0.018, 4)
    with build.at(0, ON_TOP, -0.15):
        scattered_chips(build, stream("sic_bo_table"), 6, (0.55, 0.15))
    with build.at(-0.52, TOP + 0.06, 0.5):
        build.tube(brass(), [(0, 0, 0.02), (0, 0.3, 0.02)], 0.01)
        build.box(dark_wood(), around(0.23), (0.3, 0.44), (0, 0.04), front=game_marquee("sicbo"),
                  sides="fblrt")
