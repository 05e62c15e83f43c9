"""The fortune room: its hangings, the teller's table and her stock in trade."""
import numpy as np

from art.house.builder import Builder, around, circle, oval, points
from art.house.catalogue import furniture
from art.house.furniture.seating import cushion
from art.house.textures import fortune
from art.house.textures.carpets import rug_weave
from art.house.textures.common import (
    black, brass, chrome, dark_wood, glowing, plain, velvet, wood)
from art.paint.noise import stream

CEILING = 2.6
TABLE_TOP, TABLE_HALF_WIDTH, TABLE_HALF_DEPTH = 0.77, 0.72, 0.45
BALL_CENTRE, BALL_RADIUS = (-0.43, TABLE_TOP + 0.15, 0.17), 0.085
CASE_PLACE, CASE_YAW = (0.47, TABLE_TOP, 0.06), 68
CASE_HALF_WIDTH, CASE_HALF_DEPTH = 0.235, 0.1
TABLE_CANDLES = ((-0.57, -0.03, 0.15), (-0.61, 0.05, 0.09), (-0.5, -0.1, 0.06), (0.47, 0.31, 0.1))
HERB_COLOURS = ("181808 384018 687030 a8a050", "181808 404020 786028 d8a830",
                "101410 304030 585070 9870b8")


def flame(build: Builder, sides: int) -> None:
    """From the tip of the wick."""
    build.lathe(glowing("ffb848", 6), [(0, 0), (0.007, 0.008), (0.006, 0.02), (0, 0.042)],
                sides=sides)


def wax(build: Builder, height: float, sides: int) -> None:
    """A thick candle that has run into its saucer."""
    tallow = glowing("d8b078", 0.3)
    build.lathe(brass(), [(0.03, 0), (0.046, 0.01), (0.03, 0.008)], sides=sides)
    build.lathe(tallow, [(0.033, 0.008), (0.02, 0.018), (0.019, height - 0.02)], sides=sides)
    build.lathe(glowing("f0b060", 0.9), [(0.019, height - 0.02), (0.021, height - 0.003),
                                         (0.015, height), (0, height - 0.004)], sides=sides)
    for x, z, run in (0.012, -0.016, 0.55), (-0.017, -0.01, 0.3):
        build.tube(tallow, [(x, height - 0.005, z), (x, height * (1 - run), z)], [0.003, 0.005], 3)


@furniture
def votives(build: Builder, power: float) -> None:
    """Three candles of three ages."""
    for x, z, height in (0, 0.03, 0.17), (0.07, -0.02, 0.11), (-0.06, -0.03, 0.07):
        with build.at(x, 0, z):
            wax(build, height, 6)
            with build.at(y=height):
                flame(build, 4)
    build.light((0, 0.26, -0.06), "ff9c48", power, 2.8, softness=0.05)


def draped_table(build: Builder, cloth_texels: int, sides: int) -> None:
    """The table, the ball's stand and the unlit candles, as finely as asked."""
    edge = oval(TABLE_HALF_WIDTH, TABLE_HALF_DEPTH, TABLE_TOP, 0.9, sides)
    build.plate(fortune.zodiac_cloth(cloth_texels), edge)
    folds = np.cos(np.arange(sides + 1) * np.pi * 24 / sides)[:, None]
    build.skin(velvet(), [edge * (spread + depth * folds) * (1, 0, 1) + (0, y, 0)
                          for y, spread, depth in ((0.03, 0.99, 0.035), (0.6, 0.99, 0.01),
                                                   (TABLE_TOP - 0.002, 0.995, 0))])
    build.skin(fortune.fringe(), [edge * (1.015, 1, 1.02) - (0, 0.1, 0), edge])
    with build.at(BALL_CENTRE[0], TABLE_TOP, BALL_CENTRE[2]):
        build.lathe(brass(), [(0.07, 0), (0.066, 0.012), (0.03, 0.026), (0.02, 0.045),
                              (0.034, 0.06), (0.058, 0.085), (0.054, 0.09)], sides=sides // 3)
    for x, z, height in TABLE_CANDLES:
        with build.at(x, TABLE_TOP, z):
            wax(build, height, sides // 4)


@furniture
def teller_table(build: Builder) -> None:
    """The teller sits 0.74 m beyond its middle."""
    draped_table(build, 200, 24)
    build.ball(fortune.ball_mist(), BALL_CENTRE, BALL_RADIUS, 12)
    for x, z, height in TABLE_CANDLES:
        with build.at(x, TABLE_TOP + height, z):
            flame(build, 4)
    with build.at(*CASE_PLACE, yaw=CASE_YAW):
        build.box(wood(), around(CASE_HALF_WIDTH), (0, 0.055), around(CASE_HALF_DEPTH),
                  sides="fblrt")
    build.box(fortune.night_cloth(), around(0.04), (TABLE_TOP, TABLE_TOP + 0.012), (0.05, 0.18))
    build.light(BALL_CENTRE, "b860ff", 0.4, 2.4)
    build.light((-0.56, TABLE_TOP + 0.24, -0.04), "ffa858", 0.4, 2.6, softness=0.04)
    build.light((0.45, TABLE_TOP + 0.2, 0.29), "ffa858", 0.25, 2.4, softness=0.03)
    build.solid(around(TABLE_HALF_WIDTH - TABLE_HALF_DEPTH), radius=TABLE_HALF_DEPTH)


@furniture
def teller_chair(build: Builder) -> None:
    """A high buttoned back in a carved frame."""
    cushion(build, velvet(), around(0.27), (0.36, 0.47), around(0.24))
    angle = np.linspace(0, np.pi, 9)
    arch = np.vstack([(0.3, 0.45, 0.25), points(0.36 * np.cos(angle), 1.22 + 0.3 * np.sin(angle),
                                                0.33), (-0.3, 0.45, 0.25)])
    build.skin(fortune.chair_plush(), [arch[:6], arch[:4:-1]])
    build.tube(wood(), arch, 0.035, 5)
    build.ball(brass(), (0, 1.58, 0.33), 0.045)
    for x in around(0.26):
        for z in around(0.22):
            build.tube(dark_wood(), [(x, 0, z), (x, 0.46, z)], 0.028)
    build.solid(around(0.3), (-0.24, 0.35))


@furniture
def pouffe(build: Builder) -> None:
    """Covered with what was left of a rug."""
    cushion(build, rug_weave("red"), around(0.2), (0.02, 0.42), around(0.2))
    build.solid(radius=0.15)


@furniture
def tent(build: Builder, width: float, depth: float) -> None:
    """Silk that sags from the middle of the ceiling to a fringed valance round the walls."""
    rim = oval(width / 2 - 0.01, depth / 2 - 0.01, 0, 0.12, 32)
    ribs = 0.03 * (np.arange(33) % 2)[:, None] * (0, 1, 0)
    build.skin(fortune.tent_silk(), [
        rim * share + (0, y, 0) - ribs * (share < 1)
        for share, y in ((1, 2.42), (0.7, 2.33), (0.35, 2.42), (0.02, CEILING - 0.01))])
    for yaw, length, reach in (0, width, depth), (90, depth, width), (270, depth, width):
        along = np.linspace(-length / 2, length / 2, 6 * round(length) + 1)
        sag = 0.12 + 0.17 * abs(np.sin((along + length / 2) * np.pi))
        swags = [points(along, 2.42 - drop * sag, reach / 2 - 0.17 - 0.02 * (index % 2))
                 for index, drop in enumerate(np.linspace(1, 0, 4))]
        with build.at(yaw=yaw):
            build.skin(velvet(), swags)
            build.skin(fortune.fringe(), [swags[0] - (0, 0.1, 0), swags[0]])


@furniture
def hanging(build: Builder, width: float) -> None:
    """Starry plush in folds, from the valance to the floor."""
    steps = np.arange(round(width / 0.06) + 1)
    across = np.linspace(-width / 2, width / 2, len(steps))
    folds = -0.06 + 0.04 * np.sin(steps * np.pi / 2 + 0.5 * np.sin(steps * 0.6))
    build.skin(fortune.night_cloth(), [points(across, y, folds) for y in (0.02, 2.42)])


@furniture
def wall_carpet(build: Builder, colours: str, width: float) -> None:
    """Hung lengthways from the valance."""
    with build.at(y=1.3, roll=90):
        build.box(plain("401018"), around(width * 0.77), around(width / 2), (-0.025, 0),
                  front=rug_weave(colours), sides="ftu")


@furniture
def bead_curtain(build: Builder) -> None:
    """Across a doorway 1 m wide, and tied back at each side."""
    gathers = [(0.25, 0.16), (1.0, 0.09), (1.25, 0.13), (1.7, 0.33), (2.2, 0.56)]
    for side in -1, 1:
        for strand in np.linspace(0, 1, 9):
            rows = [points(side * (0.56 - strand * width) + np.array([0, 0.0325]), y,
                           -0.09 - 0.03 * strand) for y, width in gathers]
            build.skin(fortune.bead_strings(), rows)
    build.tube(brass(), [(-0.62, 2.2, -0.1), (0.62, 2.2, -0.1)], 0.018)


@furniture
def lantern(build: Builder, power: float) -> None:
    """Coloured glass on a chain from the top of the tent."""
    build.tube(brass(), [(0, 2.16, 0), (0, CEILING, 0)], 0.007, 3)
    build.lathe(brass(), [(0.1, 2.08), (0.05, 2.13), (0, 2.2)], sides=6)
    build.lathe(fortune.lantern_glass(), [(0, 1.86), (0.07, 1.89), (0.125, 2), (0.095, 2.08)],
                sides=6)
    build.light((0, 1.97, 0), "ffb080", power, 4, softness=0.1)


@furniture
def seance_set(build: Builder) -> None:
    """A television on a cabinet, and jars of water being charged in front of it."""
    build.box(wood(), around(0.4), (0.06, 0.8), (-0.36, 0.2))
    build.deck(plain("b8b098"), around(0.37), (-0.35, 0.1), 0.804)
    build.face(fortune.fringe(), around(0.37), (0.7, 0.8), -0.365)
    with build.at(y=0.92):
        build.box(black(), around(0.24), (-0.12, 0), (-0.14, 0.2))
        build.face(glowing("40ff80", 3), (0.08, 0.16), (-0.07, -0.05), -0.144)
        build.box(dark_wood(), around(0.33), (0, 0.46), (-0.14, 0.2), front=black())
        build.face(fortune.healer(), (-0.3, 0.2), (0.04, 0.42), -0.144)
        build.face(plain("686458"), (0.22, 0.31), (0.04, 0.42), -0.144)
        for y in 0.26, 0.35:
            build.ball(black(), (0.265, y, -0.145), 0.024, 4)
        build.tube(chrome(), [(-0.2, 0.8, 0), (0, 0.47, 0), (0.26, 0.76, 0.05)], 0.004, 3)
    for x, size in (-0.29, 1), (-0.1, 0.72), (0.08, 0.55), (0.28, 1):
        with build.at(x, 0.805, -0.26, scale=size, yaw=-40 * x):
            build.lathe(fortune.charged_jar(), [(0.07, 0), (0.078, 0.02), (0.078, 0.17),
                                                (0.046, 0.215), (0.046, 0.24), (0, 0.24)])
    build.light((0, 1.2, -0.45), "70e0d0", 0.6, 3, aim=(0, -0.2, -1), cone=(89, 50))
    build.solid(around(0.4), (-0.36, 0.2))


@furniture
def tea_urn(build: Builder) -> None:
    """A samovar with a pot on top and a string of rusks."""
    build.lathe(brass(), [(0.09, 0), (0.085, 0.03), (0.04, 0.06), (0.05, 0.1), (0.13, 0.16),
                          (0.155, 0.27), (0.15, 0.36), (0.07, 0.41), (0.06, 0.47)], sides=12)
    china = plain("d0c8c0", 3)
    build.ball(china, (0, 0.52, 0), 0.07, 8)
    build.tube(china, [(0.05, 0.5, 0), (0.1, 0.53, 0), (0.125, 0.58, 0)], [0.018, 0.012, 0.008])
    build.tube(brass(), [(0, 0.17, -0.12), (0, 0.17, -0.21), (0, 0.12, -0.22)], 0.012)
    for side in -1, 1:
        build.tube(black(), [(side * 0.15, 0.33, 0), (side * 0.22, 0.35, 0), (side * 0.21, 0.26, 0),
                             (side * 0.15, 0.24, 0)], 0.011)
    for angle in np.linspace(-1.1, 1.1, 7):
        with build.at(0.17 * np.sin(angle), 0.24 + 0.09 * angle ** 2, -0.17 * np.cos(angle),
                      yaw=-np.degrees(angle), pitch=80):
            build.tube(plain("c88838", 1), circle(0.024, 0, 6), 0.011, 3)


@furniture
def herb_line(build: Builder, length: float) -> None:
    """Bunches drying on a string along +x."""
    build.tube(plain("887858"), [(0, 0, 0), (length, 0, 0)], 0.003, 3)
    for index, x in enumerate(np.arange(0.1, length, 0.19)):
        with build.at(x, 0.05, yaw=index * 37 % 60 - 30):
            build.face(fortune.herbs(HERB_COLOURS[index % 3]), around(0.12),
                       (-0.36 - 0.05 * (index % 2), 0), 0)


@furniture
def simples(build: Builder, seed: float) -> None:
    """A shelf of tinctures, with candles among them."""
    build.box(wood(), around(0.45), (-0.03, 0), (-0.24, 0), sides="flrtu")
    build.face(fortune.fringe(), around(0.45), (-0.11, -0.01), -0.244)
    random = stream(f"simples{seed}")
    for x in -0.38, -0.28, -0.19, 0.18, 0.27, 0.38:
        colour = ("70a030", "c06018", "a02040", "3070a0")[random.integers(4)]
        radius, height = random.uniform((0.028, 0.11), (0.045, 0.24))
        outline = [(radius, 0), (radius, height * 0.6), (0.012, height * 0.8), (0.013, height)]
        build.lathe(fortune.tincture(colour), outline, (x, 0, -0.17), 6)
        build.ball(plain("a88050"), (x, height, -0.17), 0.015, 4)
    with build.at(z=-0.18):
        votives(build, 0.3)


@furniture
def incense(build: Builder) -> None:
    """Two sticks smouldering in a brass pot."""
    build.lathe(brass(), [(0.025, 0), (0.05, 0.03), (0.035, 0.06), (0, 0.055)], sides=6)
    for x in -0.04, 0.03:
        build.tube(black(), [(0, 0.05, 0), (x, 0.2, 0)], 0.002, 3)
        build.ball(glowing("ff5010", 5), (x, 0.2, 0), 0.004, 3)
    build.sprite("smoke", (-0.04, 0.2, 0), 0.95, 130, is_translucent=True)


@furniture
def chart(build: Builder, subject: str, tilt: float) -> None:
    """A `palm` or the `weather`, pinned over the hangings."""
    picture = {"palm": fortune.palm_chart, "weather": fortune.weather_chart}[subject]()
    height, width = np.array(picture.frames[0].shape[:2]) * 0.0036
    with build.at(roll=tilt):
        build.face(picture, around(width / 2), around(height / 2), -0.115)
