"""The coin table, as seen from the hall."""
from art.house.builder import Builder, circle
from art.house.catalogue import furniture
from art.house.furniture.small_tables import pedestal
from art.house.furniture.tableware import chip_stack
from art.house.textures.common import brass, oxblood, studded
from art.house.textures.felts import felt


@furniture
def coin_table(build: Builder) -> None:
    """A high round table in blue, with one big coin."""
    height, radius = 0.92, 0.38
    build.plate(felt("coin"), circle(radius + 0.01, height, 20))
    with build.at(y=height):
        build.lathe(oxblood(), [(radius - 0.01, -0.005), (radius + 0.01, 0.035),
                                (radius + 0.05, 0.035), (radius + 0.065, -0.01)], sides=20)
        build.lathe(studded(), [(radius + 0.045, -0.11), (radius + 0.06, -0.01)], sides=20)
        build.lathe(brass(), [(0.055, 0), (0.055, 0.012), (0.045, 0.009), (0, 0.014)])
        chip_stack(build, (0.2, 0.003, -0.12), 5, 0)
        chip_stack(build, (-0.22, 0.003, 0.1), 8, 3)
    pedestal(build, 0.85, height)
    build.solid(radius=radius + 0.06)
