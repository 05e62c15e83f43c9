"""The revolver's table and lamp. In the hall the gun lies under a cloth."""
import numpy as np

from art.house.builder import DOWN, Builder, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.seating import chair
from art.house.furniture.small_tables import pedestal
from art.house.furniture.tableware import ashtray, bottle
from art.house.textures.common import brass, dark_wood, glowing, plain, studded
from art.house.textures.guns import faceted_glass, ladder_plate, pall, revolver_cloth

HEIGHT, RADIUS = 0.76, 0.5
CEILING, LAMP_HEIGHT = 2.6, 1.98
RUNGS, RUNG_PITCH, GLASS_Z, LADDER_Z = 5, 0.112, 0.15, 0.02
WIDOW_Z = 0.8


def tin_lamp(build: Builder, colour: str) -> None:
    """An enamel shade on a flex, without its light."""
    with build.at(y=LAMP_HEIGHT):
        build.lathe(plain(colour, 2), [(0.21, -0.006), (0.2, 0.012), (0.07, 0.1), (0.04, 0.12),
                                       (0.036, 0.19), (0, 0.2)], sides=16)
        build.plate(glowing("ffe8b0", 1.6), circle(0.2, 0.002, 16))
        build.lathe(glowing("ffe0a8", 7), [(0, -0.05), (0.034, -0.028), (0.026, 0)], sides=8)
    build.tube(plain("18141a"), [(0, LAMP_HEIGHT + 0.19, 0), (0, CEILING, 0)], 0.005)


def draped(build: Builder, half_length: float, half_width: float) -> None:
    """A cloth with a gun's shape under it."""
    x, z = np.meshgrid(np.linspace(-1, 1, 13), np.linspace(-1, 1, 9))
    hump = np.exp(-(x / 0.8) ** 6 - (z / 0.4) ** 2)
    hump += np.exp(-((x - 0.55) / 0.34) ** 4 - (z / 0.9) ** 6)
    folds = 0.005 * (1 + np.sin(x * 11 + z * 4)) * (1 - z ** 4)
    build.skin(pall(), points(x * half_length, 0.003 + 0.05 * hump.clip(0, 1) + folds,
                              z * half_width))


def glass(build: Builder, material: Material) -> None:
    """A faceted vodka glass, about its middle."""
    build.lathe(material, [(0, -0.042), (0.021, -0.042), (0.029, 0.042), (0.026, 0.042),
                           (0.025, 0.024), (0, 0.024)], sides=10)


def rung_x(rung: int) -> float:
    """Where a glass and its multiplier stand."""
    return (rung - (RUNGS - 1) / 2) * RUNG_PITCH


def table(build: Builder, texels: int, sides: int) -> None:
    """Round, with a worn cloth, the rail of multipliers and the Widow's chair."""
    build.plate(revolver_cloth(texels), circle(RADIUS - 0.05, HEIGHT, sides))
    with build.at(y=HEIGHT):
        build.lathe(brass(), [(RADIUS - 0.056, 0), (RADIUS - 0.05, 0.003), (RADIUS - 0.045, 0.001)],
                    sides=sides)
        build.lathe(dark_wood(), [(RADIUS - 0.046, 0.001), (RADIUS - 0.008, 0.001), (RADIUS, -0.01),
                                  (RADIUS - 0.006, -0.03)], sides=sides)
        build.lathe(studded(), [(RADIUS - 0.02, -0.13), (RADIUS - 0.015, -0.03)], sides=sides)
        half = RUNGS * RUNG_PITCH / 2
        with build.at(z=LADDER_Z):
            build.prism(dark_wood(), [(0, 0), (0.036, 0.05), (0.06, 0.05), (0.06, 0)],
                        (-half - 0.008, half + 0.008))
            build.quad(ladder_plate(texels // 8), [(-half, 0.004, -0.001), (half, 0.004, -0.001),
                                                   (half, 0.05, 0.032), (-half, 0.05, 0.032)])
        with build.at(-0.37, 0, 0.17):
            bottle(build, 2, 0.25)
        with build.at(0.27, 0, 0.31):
            ashtray(build)
    pedestal(build, 0.9, HEIGHT)
    with build.at(z=WIDOW_Z):
        chair(build)
    tin_lamp(build, "501418")


@furniture
def revolver_table(build: Builder) -> None:
    """With its lamp and five glasses."""
    table(build, 160, 20)
    for rung in range(RUNGS):
        with build.at(rung_x(rung), HEIGHT + 0.043, GLASS_Z):
            glass(build, faceted_glass())
    with build.at(0.08, HEIGHT, -0.18):
        draped(build, 0.2, 0.14)
    build.light((0, LAMP_HEIGHT - 0.08, 0), "ffdca8", 3, 3.6, aim=DOWN, cone=(72, 20))
    build.haze((0, LAMP_HEIGHT, 0))
    build.solid(radius=RADIUS)
