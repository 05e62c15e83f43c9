"""The hustler's stand, as seen from the hall."""
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.textures.common import plain, wood
from art.house.textures.felts import baize


@furniture
def cups_table(build: Builder) -> None:
    """A hustler's folding stand: the ball and one cup. The other two are in his hands."""
    height = 0.92
    build.box(wood(), around(0.42), (height - 0.03, height), around(0.26), sides="fblrt")
    build.deck(baize(), around(0.39), around(0.23), height + 0.004)
    for x in around(0.34):
        for z in around(0.22):
            build.tube(wood(), [(x, 0, z), (x + z * 0.1, height - 0.03, -z)], 0.018)
    build.tube(wood(), [(-0.34, height / 2, 0), (0.34, height / 2, 0)], 0.012)
    build.lathe(plain("901c16", 1), [(0.044, 0), (0.029, 0.1), (0, 0.1)], (0, height + 0.004, 0.08))
    build.ball(plain("d8d0b8", 2), (0.09, height + 0.02, -0.04), 0.016)
    build.solid(around(0.38), around(0.22), 0.04)
