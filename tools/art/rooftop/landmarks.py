"""What stands above the roofs: the church, the viaduct, cranes, works and the television mast."""
import numpy as np

from art.house.builder import Builder, around, points
from art.house.description import Model
from art.rooftop.masonry import CHURCH_HEIGHT, church_bay, church_window, dome_scales, far_brick
from art.rooftop.structure import STEAM, STEAM_FRAME_MS
from art.rooftop.surfaces import beacon, far_paint
from art.rooftop.town import GROUND, RAILWAY_Z, distant, silhouette

RAIL_HEIGHT = -3.0  # As in src/world/rooftop_traffic.c.
ONION = [(0.72, 0), (0.98, 0.35), (1.05, 0.7), (0.9, 1.1), (0.5, 1.5), (0.16, 1.9), (0.04, 2.4)]


def _arched_window(build: Builder, x: float, y: float, z: float, half: float, is_lit: bool) -> None:
    outline = np.array([(-1, 0, 0), (1, 0, 0), (1, 3.4, 0), (0.6, 4.1, 0), (0, 4.4, 0),
                        (-0.6, 4.1, 0), (-1, 3.4, 0)]) * half
    build.polygon(church_window() if is_lit else silhouette(), outline + (x, y, z - 0.1),
                  outline[:, :2] / (2 * half, -4.4 * half) + (0.5, 1))


def _dome(build: Builder, radius: float, metal: str) -> None:
    """A drum, an onion and a cross."""
    with build.at(scale=radius):
        build.lathe(far_paint("c0c0c8", 0.1, 0.7), [(0.7, 0), (0.7, 1.6)], sides=10)
        for yaw in range(0, 360, 60):
            with build.at(yaw=yaw):
                _arched_window(build, 0, 0.5, -0.62, 0.13, False)
        build.lathe(dome_scales(metal), ONION, (0, 1.6, 0), 10 if radius > 2 else 7)
    gold, foot = far_paint("ffc860", 1), 3.9 * radius
    build.tube(gold, [(0, foot, 0), (0, foot + 2.2, 0)], 0.11, 3)
    for y, half in (1.4, 0.6), (1.8, 0.3):
        build.tube(gold, [(-half, foot + y, 0), (half, foot + y, 0)], 0.1, 3)


def _tier(build: Builder, half: float, bottom: float, top: float, windows: int) -> None:
    white = far_paint("c0c0c8", 0.1, 0.7)
    foot = (top - bottom) / CHURCH_HEIGHT
    for yaw in range(0, 360, 90):
        left = yaw % 180 / 180  # The picture has two bays.
        right = left + windows / 2
        with build.at(yaw=yaw):
            build.polygon(church_bay(), points([-half, half, half, -half],
                                               [bottom, bottom, top, top], -half),
                          [(left, foot), (right, foot), (right, 0), (left, 0)])
    build.box(far_paint("406068", 0.3), around(half + 0.4), (top, top + 0.5), around(half + 0.4),
              sides="fblrtu")
    for yaw in 0, 90, 270:
        with build.at(yaw=yaw):
            for x in (np.arange(windows) + 0.5) * 2 * half / windows - half:
                _arched_window(build, x, top - 4.4, -half, 0.7, windows > 1)
            for x in np.linspace(-half, half, windows + 1):
                build.box(white, around(0.3, x), (bottom, top), (-half - 0.3, -half), sides="flr")


def _church(build: Builder) -> None:
    _tier(build, 6.5, 0, CHURCH_HEIGHT, 3)
    with build.at(y=17.5):
        with build.at(y=1):
            _dome(build, 3, "gold")
        build.lathe(far_paint("406068", 0.3), [(6.5, 0), (2, 1.6)], sides=8)
        for x, z in (-4.6, -4.6), (4.6, -4.6), (-4.6, 4.6), (4.6, 4.6):
            with build.at(x, 0, z):
                _dome(build, 1.6, "blue")
    with build.at(-13):
        for half, bottom, top in (3.4, 0, 15), (2.7, 15.5, 22), (2, 22.5, 28):
            _tier(build, half, bottom, top, 1)
        with build.at(y=28.5):
            _dome(build, 1.5, "gold")
    for spot in (10, 11, -15), (-9, 12, -14), (9, 24, -11), (-8, 28, -10):
        build.light(spot, "ffc080", 130, 32, softness=0.5)


def _lattice(build: Builder, halves: list[tuple[float, float]], thickness: float) -> None:
    """Two legs and the zigzag between them, from half widths and heights. It faces the deck."""
    for side in -1, 1:
        build.tube(silhouette(), [(side * half, y, 0) for half, y in halves], thickness, 3)
    corners = [(half * (-1) ** number, y, 0) for number, (half, y) in enumerate(halves)]
    for start, end in zip(corners, corners[1:]):
        build.tube(silhouette(), [start, end], thickness * 0.7, 3)


def _mast(build: Builder) -> None:
    _lattice(build, [(1 + 11 * (1 - y / 105) ** 2.4, y) for y in np.linspace(0, 105, 18)], 0.5)
    build.tube(silhouette(), [(0, 105, 0), (0, 135, 0)], 0.5, 3)
    for y, half in (58, 5), (92, 3.2):
        build.box(silhouette(), around(half), (y, y + 2.5), around(1))
        for x in -half, half:
            build.ball(beacon(1), (x, y + 3, -2), 0.9, 4)
    build.ball(beacon(0), (0, 135, 0), 1.5, 4)


def _crane(build: Builder, jib: float) -> None:
    _lattice(build, [(1, y) for y in np.linspace(0, 46, 16)], 0.24)
    with build.at(y=41, roll=-90 * np.sign(jib)):
        _lattice(build, [(0.7, y) for y in np.linspace(-10, abs(jib), 16)], 0.2)
    tail = -10 * np.sign(jib)
    for x in jib * 0.8, tail:
        build.tube(silhouette(), [(0, 48, 0), (x, 41.7, 0)], 0.16, 3)
    build.tube(silhouette(), [(jib * 0.6, 41, 0), (jib * 0.6, 29, 0)], 0.15, 3)
    build.box(silhouette(), around(1.6, tail), (37.5, 41), around(1))
    build.face(far_paint("c0e0ff", 3), around(0.7), (38, 39.3), -1)
    build.ball(beacon(2), (0, 48.5, 0), 0.7, 4)


def _works(build: Builder) -> None:
    build.box(silhouette(), around(20), (0, 17), around(8))
    for x in np.arange(-18, 18, 4.0):
        build.face(far_paint("80d0c0", 0.9), (x, x + 2.2), (11, 15), -8.2)
    for x, height in (-11, 52), (0, 60), (11, 44):
        for band, y in enumerate(np.linspace(17, height, 6)[:-1]):
            top = y + (height - 17) / 5
            build.lathe(far_paint("783840" if band % 2 == 0 else "687088", 0.5),
                        [(2.8 - y / 45, y), (2.8 - top / 45, top)], (x, 0, 0), 8)
        build.ball(beacon(1), (x, height, -2), 0.5, 4)
        build.sprite(STEAM, (x, height - 1, 0), 26, STEAM_FRAME_MS, True)


def _water_tower(build: Builder) -> None:
    build.lathe(far_paint("50343c", 0.4), [(3.8, 0), (3.2, 22), (5, 24), (5, 30)], sides=8)
    build.lathe(silhouette(), [(5.6, 30), (0.6, 33.5), (0, 37)], sides=8)
    _arched_window(build, 0, 25.5, -5, 0.6, True)


def _viaduct(build: Builder) -> None:
    top = RAIL_HEIGHT - GROUND
    for west in range(-260, 340, 20):
        build.box(far_brick(), (west, west + 20), (top - 1.8, top), around(3), sides="ft")
        build.box(far_brick(), around(1.4, west), (0, top - 1.8), around(3))
        build.tube(silhouette(), [(west, top, 2.5), (west, top + 6.5, 2.5), (west, top + 6, -1)],
                   0.13, 3)
    build.ball(far_paint("40ff90", 8), (60, top + 4, -3), 0.35, 4)


def build() -> list[Model]:
    """One model, in which each landmark is turned to face the deck."""
    model = distant("landmarks")
    with model.at(12, GROUND, 118, yaw=-8):
        _church(model)
    with model.at(0, GROUND, RAILWAY_Z):
        _viaduct(model)
    with model.at(105, GROUND, 380, yaw=11):
        _mast(model)
    for x, z, jib in (140, 185, -34), (190, 170, 30), (-110, 140, 32):
        with model.at(x, GROUND, z, yaw=float(np.degrees(np.arctan2(x - 37, z - 43)))):
            _crane(model, jib)
    with model.at(-70, GROUND, -30, yaw=236):
        _works(model)
    with model.at(125, GROUND, 40, yaw=90):
        _water_tower(model)
    return [model.model]
