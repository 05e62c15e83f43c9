"""The hustler's folding stand. The hall and the set build it at different fineness."""
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.textures.common import dark_wood, plain
from art.house.textures.cups import (
    CLOTH_HALF, ROW_Z, SPACING, corner_cap, fringe, lacquer, rim_wood, stand_cloth)

HEIGHT = 0.92
BALL_RADIUS = 0.017  # As in src/scenes/cups/routine.h.
CUP = [(0.046, 0), (0.047, 0.004), (0.044, 0.018), (0.04, 0.05), (0.034, 0.084), (0.031, 0.096),
       (0.025, 0.1)]


def stand(build: Builder, cloth: Material) -> None:
    """A tray with brass corners and a fringed valance, on crossed legs."""
    across, along = (half + 0.028 for half in CLOTH_HALF)
    build.deck(cloth, around(CLOTH_HALF[0]), around(CLOTH_HALF[1]), HEIGHT)
    lip = [(0, HEIGHT - 0.025), (0, HEIGHT + 0.006), (0.008, HEIGHT + 0.013),
           (0.022, HEIGHT + 0.013), (0.03, HEIGHT)]
    for yaw, half, reach in (0, across, along), (90, along, across), (180, across, along), \
            (270, along, across):
        with build.at(yaw=yaw), build.at(z=-reach):
            build.mould(rim_wood(), lip, around(half), (-1, -1))
            build.face(fringe(), around(half), (HEIGHT - 0.11, HEIGHT - 0.02), 0.003)
            build.box(corner_cap(), (half - 0.036, half + 0.005),
                      (HEIGHT - 0.026, HEIGHT + 0.015), (-0.005, 0.036), sides="fblrt")
    for x in around(0.34):
        for z in around(0.22):
            build.tube(dark_wood(), [(x, 0, z), (x + z * 0.1, HEIGHT - 0.03, -z)], 0.018)
    build.tube(dark_wood(), [(-0.34, HEIGHT / 2, 0), (0.34, HEIGHT / 2, 0)], 0.012)


def cup(build: Builder, sides: int) -> None:
    """Mouth down at the origin."""
    build.lathe(lacquer(), CUP, sides=sides)
    build.lathe(plain("8a1420", 2), [CUP[-1], (0, CUP[-1][1])], sides=sides)


def ball(build: Builder, sides: int) -> None:
    """Resting on the origin."""
    build.ball(plain("f0e8d0", 2), (0, BALL_RADIUS, 0), BALL_RADIUS, sides)


@furniture
def cups_table(build: Builder) -> None:
    """With the ball on show."""
    stand(build, stand_cloth(192))
    for x, z in (-SPACING, ROW_Z), (0, 0.095), (SPACING, ROW_Z):
        with build.at(x, HEIGHT, z):
            cup(build, 8)
    with build.at(0, HEIGHT, ROW_Z):
        ball(build, 6)
    build.solid(around(0.38), around(0.22), 0.04)
