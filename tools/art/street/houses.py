"""Five-storey fronts. On the map the wall itself is the grid's, and these are what hangs on it."""
from dataclasses import dataclass

import numpy as np

from art.house.builder import Builder, around
from art.house.description import Model
from art.paint.noise import Random, stream
from art.street import surfaces, windows
from art.street.surfaces import iron, painted, trim, wire

GROUND_FLOOR, STOREY, EAVES, STOREYS = 3.9, 2.8, 15.2, 5
BAY = 2.3  # About: each house divides its length evenly.
WINDOW_HALF_WIDTH, WINDOW_HEIGHT = 0.58, 1.55
HOUSE_DEPTH = 10
ZINC = "787c84"
SIDINGS = ("48685c", "8c8878", "506078", "705048")


@dataclass(frozen=True)
class House:
    """A front that runs to the right from (x, z), for someone who looks at it along `heading`."""

    name: str
    x: float
    z: float
    heading: float
    length: float
    wall: str | None = None  # Beyond the map a house needs a wall of its own.
    balconies: tuple[int, ...] = ()  # The bays that have them.
    blind: tuple[tuple[int, int], ...] = ()  # Bays and storeys without a window.
    lit_share: float = 0.38
    is_distant: bool = False  # Too far for sills and lintels to show.
    has_plinth: bool = True

    @property
    def is_near(self) -> bool:
        """Close to the route. Farther off, thin bars would shimmer."""
        return self.name in ("casino", "chemist", "alley_side", "south_east")


def _ground_bays(*bays: int) -> tuple[tuple[int, int], ...]:
    return tuple((bay, 0) for bay in bays)


HOUSES = [
    House("casino", 32, 32, 0, 18.4, balconies=(3, 6), lit_share=0.5,
          blind=(*_ground_bays(0, 1, 2, 3, 4), (1, 1), (2, 1))),
    House("casino_neighbour", 50.4, 32, 0, 13.6, balconies=(2,), blind=_ground_bays(3)),
    House("casino_side", 32, 50, 90, 18, balconies=(2, 4), blind=_ground_bays(5)),
    House("north_east", 32, 64, 90, 14, balconies=(1, 4)),
    House("grocer", 20, 32, -90, 20, balconies=(2, 5, 7), lit_share=0.5,
          blind=_ground_bays(3, 4, 5)),
    House("north_west", 20, 52, -90, 12, balconies=(3,), lit_share=0.45),
    House("grocer_side", 0, 32, 0, 20, balconies=(3, 6), lit_share=0.45, blind=_ground_bays(5)),
    House("chemist", 20, 8, -90, 12, balconies=(1, 3), lit_share=0.5, blind=_ground_bays(1, 3, 4)),
    House("chemist_side", 20, 20, 180, 20, balconies=(2, 6)),
    House("south_west", 20, 0, -90, 8, balconies=(1,)),
    House("south_east", 32, 12, 90, 12, balconies=(2,), blind=_ground_bays(1)),
    House("alley_side", 64, 12, 180, 32, balconies=(4, 8), lit_share=0.45, has_plinth=False,
          blind=(*_ground_bays(*range(14)), (13, 1), (13, 2), (13, 3), (13, 4))),
    House("far_north_east", 32, 88, 90, 24, "ochre_brick", (2, 6), is_distant=True),
    House("far_north_west", 20, 64, -90, 26, "red_brick", (3, 8), is_distant=True),
    House("north_end_west", -2, 112, 0, 25, "ochre_brick", lit_share=0.35, is_distant=True),
    House("north_end_east", 31, 118, 0, 23, "red_brick", lit_share=0.35, is_distant=True),
    House("far_east", 64, 32, 0, 30, "ochre_brick", (2, 7), is_distant=True),
    House("east_end", 112, 44, 90, 25, "red_brick", is_distant=True),
    House("west_end", -22, 8, -90, 44, "ochre_brick", (4, 9), is_distant=True),
    House("south_end", 46, -24, 180, 40, "red_brick", is_distant=True),
]


def drainpipe(model: Builder, x: float, top: float) -> None:
    """Down a wall, with a funnel above and a spout below."""
    path = [(x, 0.25, -0.4), (x, 0.45, -0.19), (x, 0.6, -0.16), (x, top - 0.9, -0.16),
            (x, top - 0.4, -0.4)]
    model.tube(painted(ZINC, 2), path, 0.07, 6)
    for y in np.arange(1, min(top - 1, 6), 1.5):
        model.lathe(iron(), [(0.082, 0), (0.082, 0.05)], (x, y, -0.16), 6)


def _roof(model: Builder, house: House, random: Random) -> None:
    length = house.length
    model.quad(trim(), [(-0.4, EAVES + 0.1, -0.4), (length + 0.4, EAVES + 0.1, -0.4),
                        (length - 2, EAVES + 2.2, 4), (2, EAVES + 2.2, 4)])
    for x in np.arange(2, length - 2, 5.3):
        model.box(trim(), (x, x + 0.9), (EAVES, EAVES + 2.6), (1.2, 1.9), sides="flr")
        thickness = 0.06 if house.is_distant else 0.03
        mast = np.array([x + 2, EAVES + random.uniform(3, 4.5), 0.4])
        model.tube(wire(), [mast * (1, 0, 1) + (0, EAVES, 0), mast], thickness, 3)
        for rung in range(3):
            arm = np.array([0.7 - 0.15 * rung, 0, 0.5])
            middle = mast - (0, 1 - 0.4 * rung, 0)
            model.tube(wire(), [middle - arm, middle + arm], thickness * 0.8, 3)


def _wall(model: Builder, house: House) -> None:
    span = (0, house.length)
    if house.wall:
        model.box(surfaces.brick(house.wall), span, (0, EAVES), (0, HOUSE_DEPTH), sides="flr")
    if house.has_plinth:
        model.box(surfaces.plinth(), (-0.06, house.length + 0.06), (0, 0.95), (-0.06, 0))
    for y, depth, height in ((GROUND_FLOOR + 0.25, 0.12, 0.18), (EAVES - 0.3, 0.14, 0.2),
                             (EAVES - 0.1, 0.4, 0.2), (GROUND_FLOOR + 3 * STOREY + 0.3, 0.06, 0.1)):
        model.box(trim(), (-depth, house.length + depth), (y, y + height), (-depth, 0),
                  sides="flru")
    for x in (0.3, house.length - 0.3):
        drainpipe(model, x, EAVES)


def _balcony(model: Builder, house: House, random: Random) -> None:
    """About the middle of a window's sill."""
    is_open = not house.is_distant and random.random() < 0.45 and house.is_near
    guard = surfaces.railings() if is_open else surfaces.siding(str(random.choice(SIDINGS)))
    model.box(trim(), around(1), (-0.55, -0.43), (-0.85, 0), sides="flru")
    model.box(guard, around(0.98), (-0.43, 0.45), (-0.83, 0), sides="flr")
    if not house.is_distant:
        model.box(iron(), around(1), (0.45, 0.5), (-0.86, -0.8), sides="fu")
        for x in (-0.98, 0.98):
            model.box(iron(), around(0.02, x), (0.45, 0.5), (-0.83, 0), sides="lru")


def _surround(model: Builder, is_red: bool) -> None:
    half, top = WINDOW_HALF_WIDTH, WINDOW_HEIGHT
    model.box(trim(), around(half + 0.14), (-0.09, 0), (-0.15, 0), sides="flrut")
    model.box(trim(), around(half + 0.14), (top, top + 0.28), (-0.11, 0), sides="flru",
              front=windows.lintel() if is_red else None)
    jamb = surfaces.brick("red_brick") if is_red else trim()
    for x in (-half - 0.06, half + 0.06):
        model.box(jamb, around(0.06, x), (0, top), (-0.08, 0), sides="flr")


def _window(model: Builder, house: House, bay: int, storey: int, random: Random) -> None:
    """About the middle of its sill."""
    pane, spill = windows.pick(random, house.lit_share)
    if (house.name, bay, storey) == ("casino", 0, 1):
        pane, spill = windows.lit(windows.CAT), "ffb060"
    model.face(pane, around(WINDOW_HALF_WIDTH), (0, WINDOW_HEIGHT), -0.02)
    if storey > 0 and bay in house.balconies:
        _balcony(model, house, random)
    if house.is_distant:
        return
    _surround(model, house.is_near or house.name.startswith("casino"))
    if spill:
        model.light((0, 0.6, -0.35), spill, 0.8, 2.8, softness=0.15)
    if storey == 0 and house.is_near:
        model.face(surfaces.railings(), around(WINDOW_HALF_WIDTH), (0, WINDOW_HEIGHT), -0.07)
    elif storey > 0 and bay not in house.balconies and random.random() < 0.13:
        model.box(painted(ZINC, 2), (0.76, 1.5), (-0.3, 0.22), (-0.32, 0), sides="flru",
                  front=windows.air_conditioner())


def build(house: House) -> Model:
    """One house, where it stands."""
    model, random = surfaces.builder(house.name), stream("house " + house.name)
    bays = round(house.length / BAY)
    with model.at(house.x, 0, house.z, yaw=house.heading):
        _wall(model, house)
        _roof(model, house, random)
        for bay in range(bays):
            for storey in range(STOREYS):
                sill = GROUND_FLOOR + (storey - 1) * STOREY + 0.95 if storey else 1.5
                if (bay, storey) not in house.blind:
                    with model.at((bay + 0.5) * house.length / bays, sill):
                        _window(model, house, bay, storey, random)
    return model.model
