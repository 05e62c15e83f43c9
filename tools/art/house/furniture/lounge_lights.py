"""The bowling lounge's murals, neon and disco fittings, and its pins as seen from the hall."""
import numpy as np

from art.bowling import geometry
from art.house.builder import DOWN, Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.furniture.joinery import CEILING, casing, reveals
from art.house.textures.common import black, chasing_bulbs, chrome, glowing, plain
from art.house.textures.cosmos import end_mural, pin_outline, side_mural
from art.house.textures.lounge import (
    CYAN, DISCO_COLOURS, PINK, VIOLET, YELLOW, banded_globe, cove, dance_tiles, mirror_tiles)
from art.paint.noise import stream

COLOURS = {"pink": PINK, "cyan": CYAN, "yellow": YELLOW, "violet": VIOLET}
HALF_ROOM = 9
TUBE_GLOW = 5


@furniture
def bowling_gate(build: Builder) -> None:
    """The wide opening from the hall: oak on that side, and chasing bulbs on the other."""
    half, height = 1.5, 2.45
    casing(build, half, height)
    reveals(build, half)
    with build.at(z=1, yaw=180):
        build.box(mirror_tiles(), around(half + 0.3), (height, height + 0.3), (-0.08, 0),
                  sides="flru")
        for side in -1, 1:
            build.box(mirror_tiles(), around(0.15, side * (half + 0.15)), (0, height), (-0.08, 0),
                      sides="flr")
        with build.at(y=height):
            build.face(chasing_bulbs(), around(half), (0, 0.06), -0.085)
    build.light((0, 1.7, -0.15), "70d8ff", 1.6, 5, aim=(0, -0.7, -1), cone=(85, 40), softness=0.3)
    build.light((0, 1.8, 0.6), "c090ff", 0.5, 2.5, softness=0.25)


@furniture
def pin_mural(build: Builder) -> None:
    """The width of the room, from the masking wall up to the ceiling."""
    build.face(end_mural(), around(HALF_ROOM), (2, geometry.CEILING), 0)
    for side in -1, 1:
        build.face(black(), around(0.2, side * (HALF_ROOM - 0.2)), (geometry.SUNK_FLOOR, 2), 0)


@furniture
def wall_mural(build: Builder, width: float) -> None:
    """Placed by its middle, between two tubes."""
    half = width * 150 / 640 / 2
    build.face(side_mural(), around(width / 2), around(half), -0.02)
    for y, colour in (-half, CYAN), (half, PINK):
        build.tube(glowing(colour, TUBE_GLOW), points(around(width / 2), y, -0.05), 0.014, 3)
    build.light((0, 0, -0.9), VIOLET, 1.2, 4.5, softness=0.3)


@furniture
def side_walk(build: Builder) -> None:
    """The mechanic's ledge beside an outer lane, from the foul line to the masking wall."""
    build.box(plain("282048"), around(0.2), (geometry.SUNK_FLOOR, 0.05), (0, geometry.MASK_Z),
              sides="flrt")
    build.solid(around(0.2), (0, 1))


@furniture
def baffle(build: Builder, colour: str) -> None:
    """One tooth of the ceiling over the lanes."""
    with build.at(y=geometry.CEILING - 0.5):
        build.face(cove(COLOURS[colour]), around(HALF_ROOM), (0, 0.5), 0)
        build.tube(glowing(COLOURS[colour], 3), points(around(HALF_ROOM), 0, -0.02), 0.012, 3)


@furniture
def neon_zigzag(build: Builder, colour: str, length: float) -> None:
    """Along a wall, about its middle."""
    corners = np.arange(round(length * 2) + 1)
    path = points(corners / 2 - length / 2, 0.1 * (-1) ** corners, -0.05)
    for start, end in zip(path, path[1:]):
        build.tube(glowing(COLOURS[colour], TUBE_GLOW), [start, end], 0.012, 3)
    for x in np.arange(1 - length / 2, length / 2, 2.5):
        build.light((float(x), -0.1, -0.5), COLOURS[colour], 0.9, 3.5, softness=0.25)


@furniture
def neon_strike(build: Builder) -> None:
    """A ball and three flying pins, bent from tube."""
    for foot, length in (0.05 - 0.4j, -0.12 + 0.8j), (0.35 - 0.38j, 0.2 + 0.78j), (
            0.6 - 0.42j, 0.55 + 0.55j):
        x, y = pin_outline(foot, length).T
        build.tube(glowing("ffe8d8", 3), points(x, y, -0.05), 0.009, 3)
    x, _, y = circle(0.24, 0, 14).T
    build.tube(glowing(PINK, TUBE_GLOW), points(x - 0.42, y - 0.16, -0.05), 0.012, 3)
    for row in -0.3, -0.16, -0.02:
        build.tube(glowing(CYAN, TUBE_GLOW), points((-1.15, -0.74), row, -0.05), 0.009, 3)
    build.light((0, 0, -0.5), "ff90b8", 1.1, 3.5, softness=0.25)


@furniture
def mirror_pillar(build: Builder) -> None:
    """Carries the edge of the low ceiling."""
    build.lathe(mirror_tiles(), [(0.17, 0.15), (0.17, CEILING)], sides=10)
    build.lathe(black(), [(0.2, 0), (0.2, 0.15), (0.17, 0.16)], sides=10)
    for y, colour in (2.75, PINK), (2.87, CYAN):
        build.tube(glowing(colour, TUBE_GLOW), circle(0.21, y, 10), 0.011, 3)
    build.solid(radius=0.2)


@furniture
def soffit_edge(build: Builder) -> None:
    """Bulbs along the step in the ceiling."""
    with build.at(y=CEILING - 0.12):
        build.box(black(), around(HALF_ROOM), (0, 0.12), around(0.1), sides="fbu")
        for z in around(0.104):
            build.face(chasing_bulbs(), around(HALF_ROOM), (0, 0.06), z)


@furniture
def neon_planet(build: Builder, colour: str, ring: str) -> None:
    """A lit globe in a ring of tube, hung from the high ceiling. Placed by its centre."""
    build.tube(black(), [(0, 0.2, 0), (0, 0.75, 0)], 0.005, 3)
    with build.at(roll=16, pitch=14):
        build.ball(banded_globe(COLOURS[colour]), (0, 0, 0), 0.24, 12)
        build.tube(glowing(COLOURS[ring], TUBE_GLOW), circle(0.46, 0, 16), 0.011, 3)
    build.light((0, 0.3, -0.3), COLOURS[colour], 0.7, 3.5, softness=0.1)


@furniture
def bunting(build: Builder, length: float) -> None:
    """Paper flags in swags along +x."""
    flags_a_swag, pitch = 15, 0.3
    along = np.arange(round(length / pitch) + 1)
    cord = points(along * pitch, -0.35 * abs(np.sin(along * np.pi / flags_a_swag)), 0)
    for index, (start, end) in enumerate(zip(cord, cord[1:])):
        tip = (start + end) / 2 - (0, 0.28, 0)
        build.polygon(glowing(DISCO_COLOURS[index % len(DISCO_COLOURS)], 0.12),
                      [start, start + (end - start) * 0.85, tip], np.zeros((3, 2)))


@furniture
def dance_floor(build: Builder) -> None:
    """Three metres square."""
    build.deck(chrome(), around(1.54), around(1.54), 0.004)
    build.deck(dance_tiles(), around(1.5), around(1.5), 0.008)
    for (x, _, z), colour in zip(circle(1.1, 0, 4), DISCO_COLOURS):
        build.light((x, 0.5, z), colour, 0.6, 4, softness=0.3)


@furniture
def mirror_ball(build: Builder) -> None:
    """With the spots that it throws on the ceiling, which turn with it."""
    random = stream("mirror_ball")
    build.tube(chrome(), [(0, 2.9, 0), (0, CEILING, 0)], 0.006, 3)
    build.ball(mirror_tiles(), (0, 2.72, 0), 0.25, 14)
    for index in range(56):
        reach = 0.5 + 1.8 * np.sqrt(index / 56)
        colour = ("c8c8e8", *DISCO_COLOURS)[random.integers(5)]
        with build.at(yaw=index * 137.5), build.at(z=reach, scale=(1, 1, 0.6 + reach / 2)):
            build.plate(glowing(colour, 0.9), circle(0.028, CEILING - 0.006, 6))


@furniture
def can_light(build: Builder, colour: str, power: float) -> None:
    """A stage lamp that points down. Placed at the height of its ceiling."""
    tint = COLOURS.get(colour, "ffdcb0")
    build.lathe(black(), [(0.09, -0.26), (0.08, -0.06), (0.02, 0)], sides=6)
    build.lathe(glowing(tint, 5), [(0, -0.3), (0.06, -0.285), (0.082, -0.255)], sides=6)
    build.light((0, -0.4, 0), tint, power, 6, aim=DOWN, cone=(52, 14), softness=0.1)


@furniture
def bowling_stand_in(build: Builder) -> None:
    """A pair of lanes' racks, placed like the pair. They give way to the live ones."""
    profile = [(0.03, 0), (0.06, 0.12), (0.023, 0.26), (0.033, 0.34), (0, 0.38)]
    for lane in around(geometry.LANE_OFFSET):
        for across in range(-3, 4):
            foot = (lane + across * geometry.PIN_SPACING / 2, 0,
                    geometry.HEAD_PIN + abs(across) * geometry.PIN_SPACING * 0.866)
            build.lathe(glowing("d8d8e0", 0.5), profile, foot, 5)
