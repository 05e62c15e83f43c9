"""The back room: a boiler house in which debts are settled."""
import numpy as np

from art.house.builder import DOWN, Builder, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.bar import samovar
from art.house.furniture.comforts import television
from art.house.furniture.junk import gramophone, radio
from art.house.furniture.keepsakes import ornaments
from art.house.furniture.seating import chair
from art.house.textures import cellar, goods
from art.house.textures.cellar import RED_LEAD, old_iron, raw_iron
from art.house.textures.common import black, brass, dark_wood, glowing, plain, wood
from art.house.textures.paper import column_of
from art.paint.noise import stream
from art.paint.palette import CREAM, STEEL
from art.paint.pen import spline

CELLAR_CEILING = 2.6
DEBTORS = {"east": "Шустрый Вадик Маэстро", "south": "Боцман Толян Кабан",
           "north": "Рыжий Доцент Лёха"}
PIPE_PAINTS = {"red": RED_LEAD, "lagged": CREAM, "black": STEEL}


def dial(build: Builder, face: Material, radius: float) -> None:
    """An instrument in a brass bezel, facing -z."""
    with build.at(pitch=-90):
        build.lathe(brass(), [(radius, 0), (radius, 0.035), (radius * 0.86, 0.035)], sides=14)
        build.plate(face, circle(radius * 0.88, 0.03, 14))


def _hand_wheel(build: Builder, radius: float) -> None:
    paint = plain("a02418", 1.5)
    with build.at(pitch=-90):
        build.tube(raw_iron(), [(0, -0.12, 0), (0, 0, 0)], 0.012)
        build.tube(paint, circle(radius, 0, 10), 0.011)
        for spoke in circle(radius, 0, 3)[:3]:
            build.tube(paint, [(0, 0, 0), spoke], 0.008, 3)


@furniture
def bare_bulb(build: Builder, power: float, height: float) -> None:
    """On its flex. It throws one hard pool."""
    with build.at(y=height):
        build.ball(glowing("ffe4b0", 8), (0, 0, 0), 0.035, 8)
        build.lathe(glowing("201810", 0.5), [(0.02, 0.03), (0.024, 0.09), (0, 0.1)], sides=6)
        build.tube(black(), [(0, 0.1, 0), (0, CELLAR_CEILING - height, 0)], 0.004, 3)
        build.light((0, -0.06, 0), "ffd498", power, 4, aim=DOWN, cone=(44, 36), softness=0.02)
        build.light((0, -0.06, 0), "ffc890", power * 0.06, 3.5, softness=0.02)
        build.haze((0, 0, 0))


@furniture
def caged_lamp(build: Builder, colour: str, power: float) -> None:
    """A bulkhead light on a wall."""
    with build.at(pitch=-90):
        build.lathe(raw_iron(), [(0.085, 0), (0.085, 0.03), (0, 0.03)], sides=8)
        build.lathe(glowing(colour, 4), [(0.055, 0.03), (0.055, 0.1), (0, 0.14)], sides=8)
        for yaw in 0, 60, 120:
            with build.at(yaw=yaw):
                build.tube(black(), points([-0.07, -0.065, 0, 0.065, 0.07],
                                           [0.03, 0.11, 0.155, 0.11, 0.03], 0), 0.005, 3)
    build.light((0, 0, -0.26), colour, power, 3.2, softness=0.03)


@furniture
def steam_main(build: Builder, length: float, paint: str, radius: float) -> None:
    """A flanged pipe along +x."""
    build.tube(old_iron(PIPE_PAINTS[paint]), [(0, 0, 0), (length, 0, 0)], radius, 8)
    for x in np.arange(0.7, length, 1.6):
        build.tube(raw_iron(), points(x + np.array([0, 0.004, 0.05, 0.054]), 0, 0),
                   radius * np.array([0.9, 1.4, 1.4, 0.9]), 8)


@furniture
def riser(build: Builder, paint: str, valve_height: float) -> None:
    """A pipe from floor to ceiling against a wall, with a stopcock and a manometer."""
    build.tube(old_iron(PIPE_PAINTS[paint]), [(0, 0, -0.08), (0, CELLAR_CEILING, -0.08)], 0.045, 8)
    build.lathe(raw_iron(), [(0.04, -0.1), (0.075, -0.09), (0.06, 0), (0.075, 0.09), (0.04, 0.1)],
                (0, valve_height, -0.08), 8)
    with build.at(0, valve_height, -0.22):
        _hand_wheel(build, 0.09)
    with build.at(0, valve_height + 0.42, -0.12):
        dial(build, cellar.gauge_face(), 0.075)


@furniture
def boiler(build: Builder) -> None:
    """An upright riveted drum with its fire in."""
    radius = 0.46
    build.lathe(old_iron(STEEL), [(radius, 0), (radius, 1.75), (0.36, 1.93), (0.13, 2.02),
                                  (0.13, CELLAR_CEILING)], sides=14)
    for y in 0.1, 0.95, 1.7:
        build.lathe(raw_iron(), [(radius, y - 0.05), (radius + 0.02, y - 0.04),
                                 (radius + 0.02, y + 0.04), (radius, y + 0.05)], sides=14)
        for x, _, z in circle(radius + 0.02, 0, 18)[9:]:
            build.ball(plain("786858", 2), (x, y, z), 0.016, 4)
    build.box(raw_iron(), around(0.23), (0.3, 0.68), (-0.53, -0.35), sides="flrtu")
    build.face(cellar.firebox(), around(0.18), (0.36, 0.62), -0.535)
    build.face(cellar.tin_sign("boiler"), around(0.19), (1.06, 1.23), -radius - 0.006)
    for x in around(0.13):
        with build.at(x, 1.46, -radius):
            dial(build, cellar.gauge_face(), 0.09)
    build.tube(old_iron(RED_LEAD), spline([(0.3, 1.3, -0.3), (0.46, 1.36, -0.42), (0.5, 1.7, -0.42),
                                           (0.5, CELLAR_CEILING, -0.42)], 3), 0.035, 6)
    with build.at(0.5, 1.8, -0.54):
        _hand_wheel(build, 0.08)
    build.light((0, 0.5, -0.66), "ff6820", 1.5, 3.2, aim=(0, -0.2, -1), cone=(88, 40))
    build.light((0, 0.7, -0.95), "ff6820", 0.25, 2)
    build.solid(radius=0.52)


@furniture
def coal_heap(build: Builder) -> None:
    """With the shovel left standing in it."""
    random = stream("coal_heap")
    coal = plain("242228", 3)
    build.lathe(coal, [(0.34, 0), (0.16, 0.17), (0, 0.25)], sides=7)
    for reach, turn in random.uniform((0.03, 0), (0.4, 7), (26, 2)):
        with build.at(reach * np.cos(turn), max(0.26 - 0.75 * reach, 0.02), reach * np.sin(turn),
                      yaw=turn * 90, pitch=turn * 40):
            build.box(coal, around(0.04), around(0.03), around(0.035), sides="fblrtu")
    with build.at(0.05, 0.15, -0.05, pitch=14, roll=-6):
        build.box(raw_iron(), around(0.1), (0, 0.26), around(0.005), sides="fb")
        build.tube(wood(), [(0, 0.2, 0), (0, 1.15, 0)], 0.016, 5)
    build.solid(radius=0.3)


@furniture
def wall_fan(build: Builder) -> None:
    """An extractor behind bars, and the street's light that comes in through it."""
    half = 0.3
    build.face(cellar.turning_fan(), around(half), around(half), -0.01)
    for edge in around(half):
        build.box(raw_iron(), around(half + 0.04), around(0.04, edge), (-0.12, 0), sides="flrtu")
        build.box(raw_iron(), around(0.04, edge), around(half - 0.04), (-0.12, 0), sides="flr")
    for x in np.linspace(-0.2, 0.2, 5):
        build.tube(black(), [(x, -half, -0.11), (x, half, -0.11)], 0.009)
    build.light((0, 0.1, -0.2), "78a8ff", 11, 6, aim=(0, -0.75, -1), cone=(34, 24), softness=0.02)
    build.light((0, 0, -0.45), "78a8ff", 0.35, 3)


@furniture
def tallies(build: Builder, wall: str) -> None:
    """A blackboard of debts."""
    build.box(dark_wood(), around(0.62), around(0.34), (-0.02, 0), sides="flrtu")
    build.face(cellar.slate_board(), around(0.59), around(0.31), -0.024)
    build.face(cellar.chalked(DEBTORS[wall]), around(0.56), around(0.28), -0.029)
    build.box(wood(), around(0.62), (-0.36, -0.34), (-0.07, 0), sides="flrtu")


@furniture
def tin_warning(build: Builder, key: str, tilt: float) -> None:
    """One of cellar.WARNINGS."""
    with build.at(roll=tilt):
        build.face(cellar.tin_sign(key), around(0.3), around(0.13), -0.008)


@furniture
def nailed_notes(build: Builder) -> None:
    """What people have signed."""
    build.face(cellar.promissory_notes(), around(0.42), around(0.315), -0.008)


@furniture
def floor_drain(build: Builder) -> None:
    """The floor is hosed down of a morning."""
    build.deck(cellar.drain_cover(), around(0.6), around(0.6), 0.004)


def _pawn_ticket(build: Builder, x: float, y: float) -> None:
    with build.at(x, y, -0.445, roll=x * 40):
        build.face(plain("d8c898"), around(0.025), (-0.1, -0.02), 0)


@furniture
def pledge_cage(build: Builder) -> None:
    """Other people's things, ticketed, behind wire and a padlock. It is 2 m wide."""
    for y in 0.12, 0.78, 1.36, 1.9:
        build.box(wood(), around(1), (y - 0.035, y), (-0.44, 0), sides="flrtu")
        for x in stream(f"pledges {y}").uniform(-0.9, 0.9, 4):
            _pawn_ticket(build, x, y)
    for x, y, scale, piece in ((-0.62, 0.78, 0.85, television), (0.02, 0.78, 0.8, samovar),
                               (0.62, 0.78, 1, radio), (0.66, 1.36, 0.72, gramophone),
                               (-0.55, 0.12, 1, radio), (0.1, 0.12, 0.62, gramophone),
                               (0.7, 0.12, 0.9, samovar), (-0.6, 1.9, 0.8, samovar)):
        with build.at(x, y, -0.23, yaw=x * 14, scale=scale):
            piece(build)
    for x, y, things in (-0.3, 1.36, "tdpt"), (0.35, 1.9, "bptb"):
        with build.at(x, y, -0.24):
            ornaments(build, things)
    for x in -1, 0, 1:
        build.box(raw_iron(), around(0.02, x), (0, 2.3), (-0.5, -0.46), sides="flr")
    build.box(raw_iron(), around(1), (2.27, 2.31), (-0.5, 0), sides="flru")
    build.face(cellar.wire_mesh(), around(1), (0, 2.3), -0.48)
    build.box(brass(), around(0.045), (1.02, 1.1), (-0.53, -0.5), sides="flrtu")
    build.face(cellar.tin_sign("pledges"), around(0.28), (2, 2.245), -0.51)
    build.solid(around(1.02), (-0.5, 0))


@furniture
def oil_drum(build: Builder, paint: str) -> None:
    """It serves as a table, 0.86 m high."""
    hoops = [(0.28 + 0.014 * (step == 0), y + 0.025 * step) for y in (0.29, 0.57)
             for step in (-1, 0, 1)]
    build.lathe(old_iron(PIPE_PAINTS[paint]), [(0.28, 0), *hoops, (0.28, 0.87)], sides=12)
    build.plate(raw_iron(), circle(0.28, 0.86, 12))
    build.solid(radius=0.29)


@furniture
def ceiling_joist(build: Builder, length: float) -> None:
    """A rolled steel beam along +x."""
    build.box(raw_iron(), (0, length), (2.47, CELLAR_CEILING), around(0.012), sides="fb")
    build.box(raw_iron(), (0, length), (2.455, 2.47), around(0.06), sides="fbu")


@furniture
def hanging_chain(build: Builder, length: float) -> None:
    """From a joist, with a hook on its end."""
    for link in range(round(length / 0.07)):
        with build.at(y=2.42 - link * 0.07, yaw=link * 90, pitch=90, scale=(0.45, 1, 1)):
            build.tube(raw_iron(), circle(0.045, 0, 6), 0.008, 3)
    with build.at(y=2.44 - length):
        build.tube(raw_iron(), spline([(0, 0, 0), (0.04, -0.1, 0), (0, -0.17, 0),
                                       (-0.05, -0.11, 0)], 3), 0.011)


@furniture
def lockers(build: Builder) -> None:
    """Three of the stokers', 1.8 m high. One hangs open."""
    build.box(old_iron(), around(0.54), (0, 1.8), (-0.4, 0))
    build.face(plain("080808"), (0.19, 0.52), (0.1, 1.75), -0.404)
    for door, (x, yaw) in enumerate(((-0.53, 0), (-0.175, 0), (0.18, 24))):
        with build.at(x, 0, -0.41, yaw=yaw):
            build.face(cellar.locker_door(door), (0, 0.345), (0.08, 1.77), 0)
    build.solid(around(0.55), (-0.46, 0))


@furniture
def switchboard(build: Builder) -> None:
    """A meter, fuses and a knife switch, with their cables."""
    build.box(plain("242020"), around(0.24), around(0.3), (-0.03, 0), sides="flrtu")
    with build.at(-0.1, 0.14, -0.04):
        dial(build, cellar.gauge_face(), 0.09)
    for x in -0.16, -0.08, 0:
        with build.at(x, -0.14, -0.03, pitch=-90):
            build.lathe(plain("d8d0b8", 2), [(0.028, 0), (0.024, 0.05), (0, 0.05)], sides=6)
        build.tube(black(), spline([(x, 0.3, -0.015), (x * 1.5, 0.6, -0.015), (x, 1, -0.015)], 2),
                   0.008, 3)
    build.tube(brass(), points([0.1, 0.1, 0.18, 0.18], [-0.1, 0.1, 0.1, -0.1],
                               [-0.03, -0.14, -0.14, -0.03]), 0.008)
    build.tube(plain("a02418", 2), [(0.14, 0.1, -0.14), (0.14, 0.2, -0.19)], 0.016, 5)
    build.ball(glowing("50ff70", 4), (0.15, -0.22, -0.04), 0.014)


@furniture
def money_line(build: Builder, length: float) -> None:
    """Laundered notes, pegged out to dry along +x."""
    along = np.linspace(0, 1, round(length / 0.13))
    line = points(along * length, -0.6 * along * (1 - along), 0)
    build.tube(plain("988860"), line, 0.003, 3)
    random = stream(f"money_line {length}")
    for x, y, _ in line[1:-1]:
        with build.at(x, y, yaw=random.uniform(-30, 30), roll=random.normal(0, 5)):
            build.face(cellar.banknotes(), around(0.038), (-0.16, 0.005), 0,
                       column_of(int(random.integers(3)), 3))


@furniture
def contraband(build: Builder, count: float) -> None:
    """Cartons that fell off a lorry, stacked two abreast against a wall."""
    random = stream(f"contraband {count}")
    for index in range(int(count)):
        level, side = divmod(index, 2)
        with build.at((side - 0.5) * 0.47 + random.normal(0, 0.02), level * 0.3, -0.22,
                      yaw=random.normal(0, 6)):
            build.box(plain("786040"), around(0.22), (0, 0.3), around(0.18), sides="lrt")
            build.face(goods.cartons(), around(0.22), (0, 0.3), -0.18,
                       column_of(int(random.integers(len(goods.BRANDS))), len(goods.BRANDS)))
    build.solid(around(0.48), (-0.42, 0))


@furniture
def stanchion(build: Builder) -> None:
    """A prop under a joist, with a hurricane lamp hung on it."""
    build.lathe(old_iron(RED_LEAD), [(0.12, 0), (0.12, 0.03), (0.05, 0.08), (0.05, 2.38),
                                     (0.1, 2.455)], sides=8)
    with build.at(0, 1.55, -0.14):
        build.lathe(raw_iron(), [(0, 0), (0.06, 0), (0.055, 0.05), (0.03, 0.06)], sides=8)
        build.lathe(glowing("ffb050", 4), [(0.03, 0.06), (0.045, 0.11), (0.028, 0.17)], sides=8)
        build.lathe(raw_iron(), [(0.05, 0.17), (0.02, 0.21), (0, 0.22)], sides=8)
        build.tube(black(), [(0, 0.21, 0), (0, 0.3, 0.03), (0, 0.3, 0.1)], 0.005, 3)
        build.light((0, 0.1, -0.1), "ffa050", 0.9, 3, softness=0.03)
    build.solid(radius=0.12)


@furniture
def fallen_chair(build: Builder) -> None:
    """Somebody got up in a hurry."""
    seat = Builder("chair")
    chair(seat)
    with build.at(0, 0.21, -0.4, pitch=84):
        for patch in seat.model.patches:
            if patch.normals is None:
                build.polygon(patch.material, patch.points, patch.uv)
            else:
                build.skin(patch.material, patch.points)
    build.solid(around(0.2), around(0.4))


@furniture
def floor_stain(build: Builder, colour: str, size: float) -> None:
    """Oil, rust or standing water."""
    build.deck(cellar.spill(colour), around(size / 2), around(size / 2), 0.004)
