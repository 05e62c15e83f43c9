"""Where the cabaret's audience sits, and what it has to look at between numbers."""
import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.furniture.cabaret_stage import CURTAIN_HEIGHT, drape
from art.house.textures import cabaret
from art.house.textures.common import black, brass, chrome, glowing, plain, velvet
from art.paint.noise import stream
from art.paint.pen import spline

TABLE_TOP, TABLE_RADIUS = 0.74, 0.42


def carnations(build: Builder, count: int, spread: float) -> None:
    """Stems 0.3 m long that rise from the origin."""
    random = stream("carnations")
    for index in range(count):
        lean = spread * np.sqrt((index + 0.5) / count)
        with build.at(yaw=index * 137.5, pitch=lean), build.at(y=random.uniform(0.26, 0.32)):
            build.tube(plain("386030"), [(0, -0.28, 0), (0, 0, 0)], 0.003, 3)
            build.lathe(cabaret.petals("f0d8d8" if index % 4 == 3 else "e01830"),
                        [(0.005, -0.012), (0.028, 0.016), (0.02, 0.032), (0, 0.036)], sides=7)


@furniture
def cabaret_table(build: Builder) -> None:
    """Round, with linen over a skirt of velvet."""
    turn = np.linspace(0, 2 * np.pi, 33)
    for material, drop, flare in (velvet(), 0.7, 0.025), (cabaret.table_linen(), 0.17, 0.03):
        hem = TABLE_RADIUS + flare * (1 + 0.6 * np.sin(turn * 8))
        rim = TABLE_RADIUS - 0.02 * (drop > 0.5)
        build.skin(material, [points(radius * np.cos(turn), y, radius * np.sin(turn))
                              for radius, y in ((hem, TABLE_TOP - drop), (rim, TABLE_TOP))],
                   (0, 0, 1, 0.2))
    build.plate(cabaret.table_linen(), circle(TABLE_RADIUS, TABLE_TOP, 32))
    build.solid(radius=TABLE_RADIUS)


@furniture
def cabaret_lamp(build: Builder) -> None:
    """A small one for a table, under rose silk."""
    build.lathe(brass(), [(0.045, 0), (0.04, 0.012), (0.01, 0.025), (0.018, 0.06), (0.006, 0.09),
                          (0.006, 0.19)], sides=8)
    build.lathe(cabaret.rose_shade(), [(0.075, 0.14), (0.072, 0.165), (0.035, 0.26)], sides=14)
    build.light((0, 0.3, 0), "ff9870", 0.42, 3.2, softness=0.08)
    build.light((0.03, 0.2, -0.03), "ffd0a0", 0.07, 1.2, aim=(0, -1, 0), cone=(75, 40))


@furniture
def ice_bucket(build: Builder) -> None:
    """With Soviet champagne in it."""
    build.lathe(chrome(), [(0.055, 0), (0.075, 0.13), (0.082, 0.135), (0.07, 0.135)], sides=12)
    build.plate(glowing("a8c0d0", 0.15), circle(0.072, 0.125, 12))
    with build.at(y=0.02, roll=-16):
        build.lathe(plain("14381c", 3), [(0.036, 0.05), (0.036, 0.15), (0.017, 0.21)], sides=10)
        build.lathe(brass(), [(0.018, 0.205), (0.012, 0.26), (0.016, 0.275), (0, 0.285)], sides=8)


@furniture
def champagne_glass(build: Builder) -> None:
    """A full saucer."""
    build.lathe(chrome(), [(0.026, 0), (0.003, 0.006), (0.003, 0.065)], sides=8)
    build.lathe(glowing("d0a858", 0.25), [(0.003, 0.065), (0.03, 0.078), (0.038, 0.1), (0, 0.097)],
                sides=10)


@furniture
def bud_vase(build: Builder) -> None:
    """Three carnations."""
    build.lathe(plain("284878", 3), [(0.02, 0), (0.03, 0.04), (0.011, 0.1), (0.016, 0.12)], sides=8)
    with build.at(scale=0.7):
        carnations(build, 3, 16)


@furniture
def wall_drape(build: Builder, width: float) -> None:
    """A curtain that hides nothing but damp, under festoons."""
    with build.at(z=-0.13):
        drape(build, around(width / 2), round(width / 0.22), 0.04)
    build.face(cabaret.swag(), around(width / 2 + 0.06), (CURTAIN_HEIGHT - 0.5, CURTAIN_HEIGHT),
               -0.22)


@furniture
def gilt_frieze(build: Builder, length: float) -> None:
    """Above the drapes, from its left end, with a rope of light on top."""
    with build.at(y=CURTAIN_HEIGHT):
        build.box(cabaret.gilt_scrolls(), (0, length), (0, 0.3), (-0.24, 0), sides="fu")
    build.tube(glowing("ff60c0", 3), [(0, 3.53, -0.22), (length, 3.53, -0.22)], 0.012, 3)
    for x in np.arange(0.8, length, 1.7):
        build.light((float(x), 3.8, -0.3), "e050c0", 0.55, 3, softness=0.2)


@furniture
def playbill(build: Builder, key: str) -> None:
    """In a frame of bulbs, placed by its middle."""
    build.box(brass(), around(0.42), around(0.57), (-0.03, 0), sides="flrtu")
    build.face(cabaret.playbill(key), around(0.36), around(0.51), -0.035)
    for x in around(0.39):
        for y in np.linspace(-0.54, 0.54, 6):
            build.ball(glowing("ffd8a0", 4), (x, float(y), -0.045), 0.018, 4)
    build.light((0, 0, -0.45), "ffc890", 0.5, 3, softness=0.25)


@furniture
def costume_rail(build: Builder) -> None:
    """The dressing room has overflowed: boas and dresses on a wheeled rail."""
    build.tube(chrome(), [(-0.6, 0, 0), (-0.6, 1.65, 0), (0.6, 1.65, 0), (0.6, 0, 0)], 0.014)
    for index, colour in enumerate(("e01830", "f0d8d8", "20a8b8", "e8a020", "e858a0", "e01830")):
        x = -0.48 + 0.19 * index
        if index % 2:
            boa = [(x, 0.6, -0.1), (x + 0.03, 1.2, -0.09), (x, 1.68, 0), (x - 0.02, 0.85, 0.1)]
            build.tube(cabaret.petals(colour), spline(boa, 3), 0.05, 5)
        else:
            with build.at(x, yaw=60, scale=(1, 1, 0.3)):
                build.lathe(cabaret.petals(colour), [(0.27, 0.75), (0.11, 1.2), (0.17, 1.42),
                                                     (0.15, 1.52), (0, 1.62)], sides=8)
    build.box(black(), around(0.62), (0.04, 0.08), around(0.2))
    build.solid(around(0.6), around(0.2))
