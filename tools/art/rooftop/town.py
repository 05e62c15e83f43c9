"""The street below and the blocks all round, built about the middle of the deck."""
from collections.abc import Iterator

import numpy as np

from art.house.builder import Builder, around
from art.house.description import Material, Model
from art.paint.noise import Random, stream
from art.rooftop.masonry import BAY, FRONTS, STOREY, far_brick, far_roof, front
from art.rooftop.square import KIOSK, LAMPS, SQUARE_X, SQUARE_Z, wet_square
from art.rooftop.structure import STEAM, STEAM_FRAME_MS
from art.rooftop.surfaces import bare_tree, far_paint, neon_word, road, shop_window
from art.rooftop.vehicles import car

# As in src/world/rooftop.h.
GROUND = -14.0
STREET_Z = (47.6, 75.6)
RAILWAY_Z = 150

MIDDLE = np.array([37.0, 43.0])
AVENUE_X = (47, 59)  # Runs north from the street.
NEAR, SUBURBS = 75, 210  # Metres: chimneys are left out beyond the first, old houses the second.
ROOFS = ("485878", "604858", "405860")
# Left clear for the casino and the landmarks: x, z and radius.
CLEARINGS = [(35, 41, 21), (12, 118, 24), (125, 40, 14), (-70, -30, 22)]
SHOPS = [(26, "ГАСТРОНОМ", "50e0ff"), (39.5, "АПТЕКА", "50ff90"), (68, "КИНО «МИР»", "ffb030")]


def distant(name: str) -> Builder:
    """Starts a model of the view."""
    build = Builder(name)
    build.model.is_plain = True
    return build


def silhouette() -> Material:
    """For what only stands against the sky."""
    return far_paint("202840", 0.5)


def _walls(build: Builder, material: Material, size: tuple[float, float, float],
           random: Random) -> None:
    """Each wall shows a different part of the picture, cut between windows."""
    width, height, depth = size
    for turn, (across, out) in enumerate([(width, depth), (depth, width)] * 2):
        left, top = random.integers(12) / 12, random.integers(6) / 6
        right, bottom = left + round(across / BAY) / 12, top + height / STOREY / 6
        with build.at(yaw=90 * turn):
            build.polygon(material, [(-across / 2, 0, -out / 2), (across / 2, 0, -out / 2),
                                     (across / 2, height, -out / 2),
                                     (-across / 2, height, -out / 2)],
                          [(left, bottom), (right, bottom), (right, top), (left, top)])


def _hipped_roof(build: Builder, width: float, depth: float, random: Random) -> None:
    colour = str(random.choice(ROOFS))
    x, z, rise = width / 2 + 0.4, depth / 2 + 0.4, depth * 0.2
    ridge = max(x - z, 0.5)
    for yaw in 0, 180:
        with build.at(yaw=yaw):
            build.quad(far_roof(colour, 0.36), [(-x, 0, -z), (x, 0, -z), (ridge, rise, 0),
                                                (-ridge, rise, 0)])
            build.polygon(far_roof(colour, 0.15), [(x, 0, -z), (x, 0, z), (ridge, rise, 0)],
                          [(0, 1), (depth / 6, 1), (depth / 12, 0)])


def _roof_clutter(build: Builder, width: float, depth: float, random: Random) -> None:
    rise = depth * 0.2
    for x in np.arange(3 - width / 2, width / 2 - 2, 4.6):
        z, top = random.uniform(-1.5, 1.5), rise + random.uniform(0.6, 1.3)
        build.box(far_brick(), around(0.55, x), (0.3, top), around(0.3, z), sides="fblr")
        build.box(far_paint("404458", 0.4), around(0.65, x), (top, top + 0.12), around(0.4, z),
                  sides="fblrt")
        if random.random() < 0.1:
            build.sprite(STEAM, (x, top, z), 5, STEAM_FRAME_MS, True)
        if random.random() < 0.5:
            mast = rise + random.uniform(2, 3.2)
            build.tube(silhouette(), [(x + 2, 0.5, 0), (x + 2, mast, 0)], 0.05, 3)
            for rung in range(2):
                arm = np.array([0.7 - 0.2 * rung, 0, 0.4])
                middle = np.array([x + 2, mast - 0.6 + 0.45 * rung, 0])
                build.tube(silhouette(), [middle - arm, middle + arm], 0.04, 3)
    for yaw in 0, 180:
        with build.at(random.uniform(-2, 2), rise * 0.3, 0, yaw=yaw):
            pane = far_paint("ffa850", 1.2) if random.random() < 0.4 else silhouette()
            gable = [(-0.7, -0.2), (-0.7, 0.7), (0, 1.2), (0.7, 0.7), (0.7, -0.2)]
            build.face(pane, around(0.3), (0.1, 0.7), -depth * 0.36 - 0.05)
            with build.at(yaw=90):
                build.mould(far_roof(ROOFS[0], 0.36), gable, (0, depth * 0.36))
                build.cheek(far_brick(), gable, depth * 0.36)


def _old_house(build: Builder, x: float, z: float, size: tuple[float, int, float], yaw: float,
               random: Random) -> None:
    """Its size is in metres, storeys and metres."""
    width, storeys, depth = size
    with build.at(x, GROUND, z, yaw=yaw):
        _walls(build, front(str(random.choice(list(FRONTS)[:2]))), (width, storeys * STOREY, depth),
               random)
        with build.at(y=storeys * STOREY):
            _hipped_roof(build, width, depth, random)
            if np.hypot(*(MIDDLE - (x, z))) < NEAR:
                _roof_clutter(build, width, depth, random)


def _slab(build: Builder, x: float, z: float, random: Random) -> None:
    """Nine to sixteen storeys of concrete panels."""
    storeys = int(random.choice([9, 9, 12, 16]))
    width, height = (17 if storeys == 16 else random.uniform(30, 60)), storeys * STOREY
    with build.at(x, GROUND, z, yaw=90 * random.integers(2) + random.normal(0, 8)):
        _walls(build, front("panel"), (width, height, 14), random)
        build.box(silhouette(), around(3), (height, height + 2.6), around(3), sides="fblr")


def _plots(pitch: float, reach: float, random: Random) -> Iterator[tuple[float, float, float]]:
    """Places for buildings, clear of roads and landmarks, with their distance from the deck."""
    for east in np.arange(-reach, reach, pitch):
        for north in np.arange(-reach, reach, pitch):
            x, z = MIDDLE + (east, north) + random.uniform(-0.13, 0.13, 2) * pitch
            is_road = (STREET_Z[0] - 9 < z < STREET_Z[1] + 21 or abs(z - RAILWAY_Z) < 15
                       or (z > STREET_Z[1] and AVENUE_X[0] - 9 < x < AVENUE_X[1] + 9))
            distance = float(np.hypot(east, north))
            if not is_road and distance < reach and all(
                    np.hypot(x - at_x, z - at_z) > radius for at_x, at_z, radius in CLEARINGS):
                yield float(x), float(z), distance


def _blocks() -> Model:
    build, random = distant("blocks"), stream("blocks")
    for x, z, distance in _plots(25, SUBURBS, random):
        is_before_railway = STREET_Z[1] < z < RAILWAY_Z
        storeys = int(random.choice([2, 2, 3] if is_before_railway or distance < 40
                                    else [3, 3, 4, 5]))
        _old_house(build, x, z, (random.uniform(17, 23), storeys, 11), 90 * random.integers(2),
                   random)
    for x, z, distance in _plots(74, 430, random):
        if distance > SUBURBS - 40 and random.random() < 0.6:
            _slab(build, x, z, random)
    for bearing in range(0, 360, 6):  # The edge of town, which hides the edge of the ground.
        with build.at(MIDDLE[0], GROUND, MIDDLE[1], yaw=bearing):
            build.face(front("panel"), around(28), (0, STOREY * random.integers(5, 10)),
                       random.uniform(450, 520))
    return build.model


def _ground() -> Model:
    """So little of it shows that the baker's looks might miss it, so it is kept whole."""
    build = distant("ground")
    build.model.keeps_unseen = True
    for x in (-900, 37), (37, 900):
        for z in (-900, 43), (43, 900):
            build.deck(far_paint("182034", 0.6, 0.01), x, z, GROUND - 0.1)
    return build.model


def _wet_glare(build: Builder, x: float, z: float, colour: str, power: float) -> None:
    """A lamp's streak on the wet road, which points at the deck, as low lights in a row."""
    toward = (MIDDLE[0] + 2.5 - x, -z) / np.hypot(MIDDLE[0] + 2.5 - x, z)
    for along in np.arange(2.5, 9, 0.7):
        east, north = (x, z) + toward * along
        build.light((east, 0.7, north), colour, power * (1 - abs(along - 5) / 5), 2.2)


def _street_lamp(build: Builder, bulb_radius: float) -> None:
    """Its arm reaches towards -z."""
    build.tube(silhouette(), [(0, 0, 0), (0, 6, 0), (0, 6.8, -1.4)], 0.07, 3)
    build.ball(far_paint("ffb060", 8), (0, 6.7, -1.5), bulb_radius, 6)
    build.light((0, 6.2, -1.5), "ffa050", 170, 17, aim=(0, -1, 0), cone=(78, 25), softness=0.2)


def _kiosk(build: Builder) -> None:
    build.box(far_paint("3868c8", 0.3, 1), around(1.5), (0, 2.5), around(0.9))
    build.face(shop_window(), around(1.3), (0.8, 2.1), -0.95, (0, 0, 0.4, 1))
    build.box(far_paint("384058", 0.3, 1), around(1.7), (2.5, 2.65), (-1.4, 1))
    build.light((0, 1.8, -1.9), "ffe0a0", 16, 7)


def _far_pavement(build: Builder, width: float) -> None:
    """Lamps, limes, shops and parked cars, measured from the foot of the casino's wall."""
    for x in np.arange(-56.0, 130, 15):
        with build.at(x, 0, 23.6):
            _street_lamp(build, 0.22)
        _wet_glare(build, x, 22, "ffa858", 7)
    for x in 3, 11.5, 31, 63, 77, 85:
        for yaw in 20, 110:
            with build.at(x, 0, 25, yaw=yaw):
                build.face(bare_tree(), around(2.4), (0, 6.4), 0)
    for x, word, colour in SHOPS:
        build.face(neon_word(word, colour), around(3.6, x), (2.55, 3.9), width - 0.3)
        build.face(shop_window(), around(4.6, x), (0.3, 2.5), width - 0.1)
        build.light((x, 2.6, width - 2), colour, 30, 11, softness=0.5)
        _wet_glare(build, x, width - 1, colour, 4)
    for x, colour in (16, "4060a8"), (27.5, "908870"), (43, "587858"), (64, "902838"):
        with build.at(x, 0, 22.4, yaw=90):
            car(build, colour, is_driven=False)
    with build.at(46, 0, 25.6):
        _kiosk(build)
    for z in np.arange(9.6, 22.6, 1.1):
        build.deck(far_paint("686870", 0.1, 1), (48, 51.5), (z, z + 0.5), 0.03)


def _terraces(build: Builder, random: Random) -> None:
    """The houses that line the street, outward from the avenue and from the casino."""
    across = STREET_Z[1] + 6
    for start, way, z in (AVENUE_X[0], -1, across), (AVENUE_X[1], 1,
                                                     across), (44, 1, 41), (25, -1, 41):
        edge = float(start)
        while abs(edge - start) < 140:
            width = BAY * random.integers(6, 10)
            storeys = 3 if abs(edge - start) < 30 else int(random.integers(2, 5))
            _old_house(build, edge + way * width / 2, z, (width, storeys, 12), 0, random)
            edge += way * (width + 0.9)


def _avenue(build: Builder) -> None:
    with build.at(sum(AVENUE_X) / 2 + 16, GROUND + 0.05, STREET_Z[1], yaw=-90):
        build.deck(road(0.5), (-5, 0), around(6, 16), 0)  # The carriageway across the pavement.
    build.deck(wet_square(), SQUARE_X, SQUARE_Z, GROUND + 0.05)
    for x, z in [*LAMPS, *((49.5, far) for far in range(160, 300, 19))]:
        side = 1 if x > sum(AVENUE_X) / 2 else -1
        with build.at(x + 1.5 * side, GROUND, z, yaw=90 * side):
            _street_lamp(build, 0.1 + z / 500)
    with build.at(KIOSK[0], GROUND, KIOSK[1], yaw=20):
        _kiosk(build)


def _street() -> Model:
    build = distant("street")
    south, north = STREET_Z
    with build.at(0, GROUND, south):
        for west in range(-120, 200, 40):
            build.deck(road(2.4 if 0 <= west < 80 else 0.5), (west, west + 40), (0, north - south),
                       0)
        _far_pavement(build, north - south)
    _avenue(build)
    _terraces(build, stream("street below"))
    return build.model


def build() -> list[Model]:
    """Where they stand."""
    return [_ground(), _blocks(), _street()]
