"""What has been bolted to the roof: the sign, aerials, vents and a tank."""
import numpy as np

from art.house.builder import Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.textures.common import glowing, plain
from art.paint.pen import spline
from art.rooftop.structure import STEAM, STEAM_FRAME_MS
from art.rooftop.surfaces import sheet_tin
from art.street.entrance import STROKES

LETTER_HEIGHT, LETTER_PITCH, SIGN_FOOT = 1.55, 1.3, 1.5
ROUND = 18  # Sides enough for what is seen from arm's length.


def iron() -> Material:
    """Wet black steel."""
    return plain("30303c", 2)


def _letter(build: Builder, letter: str) -> None:
    """A tin channel whose tubes show round both of its edges."""
    for stroke in STROKES[letter]:
        x, y = (spline(stroke, 3) * LETTER_HEIGHT).T
        path = points(x + 0.1 * y, y, 0)
        build.tube(glowing("ff2458", 5), path, 0.072, 5)
        build.tube(plain("180c14"), path + (0, 0, 0.07), 0.034, 3)
    for z in 0.7, -0.7:
        build.light((0.5, 0.7, z), "ff3868", 3.4, 9, softness=0.35)


@furniture
def roof_sign(build: Builder) -> None:
    """The house's name, 6.5 m long, for the street to read. Its stays come down on the deck."""
    build.model.is_plain = True
    half, top = 2.5 * LETTER_PITCH, SIGN_FOOT + LETTER_HEIGHT
    for place, letter in enumerate("КАЗИК"):
        with build.at(place * LETTER_PITCH - half + 0.05, SIGN_FOOT):
            _letter(build, letter)
    for y in SIGN_FOOT + 0.25, top - 0.25:
        build.tube(iron(), [(-half, y, 0.15), (half, y, 0.15)], 0.025)
    for y in SIGN_FOOT - 0.22, top + 0.22:
        build.tube(glowing("30c8e0", 4), [(-half, y, 0), (half, y, 0)], 0.022)
    for x in np.linspace(-half, half, 4):
        build.tube(iron(), [(x, 1, 0.15), (x, top + 0.3, 0.15)], 0.03)
        build.tube(iron(), [(x, top - 0.25, 0.15), (x, 0.1, 1.25)], 0.022)
        build.box(plain("585858"), around(0.15, x), (0, 0.16), (1.1, 1.4), sides="fblrt")
        build.solid(around(0.1, x), (0.3, 1.35), 0.05)
    build.box(plain("485850", 1), (0.1, 0.6), (0.35, 0.9), (0.2, 0.44), sides="blrtu")
    for x in -1.6, 1.9:
        build.tube(plain("101014"),
                   spline([(0.35, 0.9, 0.35), (x / 2, 1.15, 0.3), (x, 1.75, 0.17)], 4),
                   0.012, 3)


@furniture
def aerial(build: Builder, height: float, lean: float) -> None:
    """A mast with a herringbone and a pair of rings, held by three wires."""
    with build.at(roll=lean):
        build.tube(iron(), [(0, 0, 0), (0, height, 0)], 0.02)
        boom = height - 0.12
        build.tube(iron(), [(-0.6, boom, 0), (0.8, boom, 0)], 0.01, 3)
        for rung, x in enumerate(np.linspace(-0.6, 0.8, 6)):
            reach = 0.5 - 0.05 * rung
            build.tube(iron(), [(x, boom - 0.1, -reach), (x, boom + 0.1, reach)], 0.007, 3)
        for side in -0.2, 0.2:
            build.tube(iron(), circle(0.2, sides=10)[:, [0, 2, 1]] + (side, height - 0.8, 0), 0.007,
                       3)
    build.box(plain("585858"), around(0.16), (0, 0.12), around(0.16), sides="fblrt")
    for foot in circle(0.45, sides=3)[:-1]:
        build.tube(iron(), [foot, (-np.radians(lean) * height / 2, height / 2, 0)], 0.003, 3)
    build.solid(radius=0.3)


@furniture
def dish(build: Builder) -> None:
    """For the football, on a stub that is clamped to a wall."""
    build.tube(iron(), [(0, -0.5, 0), (0, 0, 0)], 0.025)
    with build.at(y=0.1, z=-0.08, pitch=-62):
        build.lathe(plain("b0b4b8", 1), [(0, 0), (0.2, 0.025), (0.42, 0.11)], sides=14)
        build.tube(iron(), [(0, 0.1, -0.41), (0, 0.5, -0.05), (0, 0.44, 0)], [0.01, 0.01, 0.03])


@furniture
def vent(build: Builder, height: float) -> None:
    """A tin pipe under a coolie hat, breathing the kitchen's steam."""
    build.model.is_plain = True
    build.lathe(plain("1c1c24", 1.5), [(0.3, 0), (0.18, 0.08), (0.17, 0.2)], sides=ROUND)
    build.lathe(sheet_tin(), [(0.16, 0.2), (0.16, height)], sides=ROUND)
    build.lathe(sheet_tin(), [(0.32, height + 0.12), (0, height + 0.3)], sides=ROUND)
    for radius, y in (0.32, height + 0.12), (0.162, height):
        build.tube(iron(), circle(radius, y, ROUND), 0.009, 3)
    for foot in circle(0.16, height, 3)[:-1]:
        build.tube(iron(), [foot, foot * (1.3, 1, 1.3) + (0, 0.17, 0)], 0.008, 3)
    for size in 1.3, 2.1:
        build.sprite(STEAM, (0, height - 0.05, 0), size, STEAM_FRAME_MS, True)
    build.solid(radius=0.24)


@furniture
def cowl(build: Builder) -> None:
    """The finned head of an extractor. It turns, so its stack is a `vent_stack`."""
    build.model.is_plain = True
    bulge = np.linspace(-0.9, 1.05, 5)
    profile = list(zip(0.23 * np.cos(bulge), 0.15 + 0.19 * np.sin(bulge)))
    for blade in range(18):
        with build.at(yaw=blade * 20):
            build.skin(plain("909ca4", 2.5),
                       [[(radius, y, -0.025), (radius * 0.88, y, 0.03)] for radius, y in profile])
    build.lathe(plain("08080c"), [(0.1, 0), (0.1, 0.31)])
    build.lathe(sheet_tin(), [(0.135, 0.305), (0.12, 0.33), (0, 0.35)], sides=ROUND)


@furniture
def vent_stack(build: Builder) -> None:
    """A louvred box 0.9 m high."""
    build.box(sheet_tin(), around(0.4), (0, 0.7), around(0.4), sides="fblrt")
    build.lathe(sheet_tin(), [(0.15, 0.7), (0.15, 0.9)], sides=ROUND)
    for yaw in range(0, 360, 90):
        with build.at(yaw=yaw):
            build.face(plain("08080c"), around(0.3), (0.25, 0.6), -0.404)
            for y in 0.25, 0.37, 0.49:
                build.mould(sheet_tin(), [(-0.46, y), (-0.405, y + 0.08)], around(0.31))
    build.solid(around(0.42), around(0.42))


@furniture
def water_tank(build: Builder) -> None:
    """A riveted drum on a stand, with a ladder."""
    build.lathe(sheet_tin(), [(0, 1.25), (0.8, 1.3), (0.8, 1.34), (0.8, 2.7)], sides=14)
    build.lathe(plain("603424", 1), [(0.9, 2.68), (0, 3.1)], sides=14)
    for y in 1.45, 2, 2.55:
        build.tube(iron(), circle(0.81, y, 14), 0.018, 3)
    legs = circle(0.75, sides=4)
    for foot, other in zip(legs, legs[1:]):
        build.tube(iron(), [foot, foot + (0, 1.32, 0)], 0.04)
        build.tube(iron(), [foot + (0, 0.1, 0), other + (0, 1.25, 0)], 0.015, 3)
    for x in -0.18, 0.18:
        build.tube(iron(), [(x, 0, -0.95), (x, 2.9, -0.88)], 0.015)
    for y in np.arange(0.3, 2.8, 0.3):
        build.tube(iron(), [(-0.18, y, -0.95 + y * 0.024), (0.18, y, -0.95 + y * 0.024)], 0.01, 3)
    build.solid(radius=0.9)
