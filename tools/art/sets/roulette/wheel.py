"""The bowl, the rotor and the ball. src/physics/roulette_wheel.c rolls the ball on this shape."""
from functools import cache

import numpy as np

from art.house.builder import Builder, Profile, around, circle, points
from art.house.description import Array, Material
from art.house.furniture.roulette import HUB
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, plain
from art.house.textures.roulette import RED_NUMBERS, WHEEL_ORDER
from art.paint.compose import flat, mix
from art.paint.fields import blur, grid, resize, size_of, step
from art.paint.noise import noise, stream
from art.paint.palette import GOLD, ramp
from art.paint.pen import Pen

POCKETS = len(WHEEL_ORDER)
ROTOR_RADIUS, NUMBERS_RADIUS, HUB_RADIUS, BOWL_RADIUS = 0.262, 0.212, 0.16, 0.41
BALL_RADIUS = 0.011
DEFLECTORS, DEFLECTOR_RADIUS = 8, 0.298
ROTOR_TEXELS, BOWL_TEXELS = 560, 560
BOWL_SIDES = 56
MAHOGANY = "140604 3c120a 70280f a04c1c cc8440 f0c888"
MAPLE = "241006 5c3010 946028 c8964c e8c884 fff0c8"


def _polar(side: int, radius: float) -> tuple[Array, Array]:
    """Each texel's distance from the hub, and its share of a turn clockwise from the top."""
    x, y = ((axis * 2 / side - 1) * radius for axis in grid(side, side))
    return np.hypot(x, y), np.arctan2(x, -y) / (2 * np.pi) % 1


def _veneer(name: str, reach: Array, turn: Array, leaves: int) -> Array:
    """Book-matched leaves whose grain runs outwards, as an offset to a ramp value."""
    figure = noise(stream(name), 128, 128, 1.6, 26) + noise(stream(name), 128, 128, 9, 40)
    across = abs(turn * leaves % 1 - 0.5) * 2
    columns = (across * 100 + 6 * np.sin(reach * 60)).astype(int) % 128
    joint = step(np.minimum(across, 1 - across) * reach / leaves, 0.0003, 0.0001)
    return np.asarray(0.03 * figure[(reach * 300).astype(int) % 128, columns] - 0.07 * joint)


def _band(reach: Array, radius: float, half_width: float) -> Array:
    return step(abs(reach - radius), half_width + 0.0005, half_width - 0.0005)


def _pocket_colours(turn: Array) -> Array:
    number = np.array(WHEEL_ORDER)[np.round(turn * POCKETS).astype(int) % POCKETS]
    picture = mix(flat(*size_of(turn), "0e0e16"), "a8141c", np.isin(number, list(RED_NUMBERS)))
    return mix(picture, "148040", number == 0)


def _numbers() -> Array:
    """Upright for someone outside the wheel who looks towards its hub."""
    pen = Pen(ROTOR_TEXELS, ROTOR_TEXELS, ROTOR_TEXELS / (2 * ROTOR_RADIUS))
    for pocket, number in enumerate(WHEEL_ORDER):
        pen.arc_text(ROTOR_RADIUS, ROTOR_RADIUS, -0.238, str(number), 0.036, "narrow",
                     turn=np.pi + 2 * np.pi * pocket / POCKETS)
    return pen.mask


@cache
def _rotor_face() -> Material:
    reach, turn = _polar(2 * ROTOR_TEXELS, ROTOR_RADIUS)
    to_fret = (0.5 - abs((turn * POCKETS + 0.5) % 1 - 0.5)) * 2 * np.pi * reach / POCKETS
    to_wall = np.minimum(to_fret, reach - HUB_RADIUS)
    hollow = np.where(reach < NUMBERS_RADIUS, 0.45 + 0.45 * step(to_wall, 0, 0.011), 1)
    picture = _pocket_colours(turn) * np.round(hollow * 12)[..., None] / 12
    picture = mix(picture, "c8a050", (to_fret < 0.0008) & (reach > HUB_RADIUS))
    picture = resize(picture, ROTOR_TEXELS, ROTOR_TEXELS)
    reach, turn = _polar(ROTOR_TEXELS, ROTOR_RADIUS)
    cone = ramp(0.38 + _veneer("roulette_cone", reach, turn, 8), MAHOGANY, 28, 0)
    ray = abs(turn * 8 % 1 - 0.5) * reach < (0.128 - reach) * 0.16
    cone = mix(cone, ramp(0.62 - 0.16 * (turn * 8 % 1 < 0.5), MAPLE), blur(ray * 1.0, 0.5))
    picture = mix(picture, cone, reach < HUB_RADIUS)
    for radius, half_width in (0.14, 0.0008), (HUB_RADIUS - 0.002, 0.003), (
            NUMBERS_RADIUS + 0.001, 0.0016), (ROTOR_RADIUS, 0.003):
        picture = mix(picture, "d4ac58", _band(reach, radius, half_width))
    picture = mix(picture, "f4ecd4", _numbers())
    return Material("roulette_rotor", [np.round(picture * 42) / 42], has_lettering=True, gloss=0.25)


@cache
def _bowl_face() -> Material:
    reach, turn = _polar(BOWL_TEXELS, BOWL_RADIUS)
    figure = _veneer("roulette_bowl", reach, turn + 1 / 16, 8)
    slope = ramp(0.42 + figure - 0.2 * step(reach, 0.275, 0.26), MAPLE, 24, 0)
    polish = 0.07 * np.cos(turn * 4 * np.pi + 1.2) + 0.02 * np.sin(reach * 1500)
    track = ramp(0.2 + polish + 0.1 * _band(reach, 0.339, 0.003), MAHOGANY, 24, 0)
    rim = ramp(0.36 + _veneer("roulette_rim", reach, turn, 12), MAHOGANY, 24, 0)
    picture = mix(mix(slope, track, step(reach, 0.3235, 0.3245)), rim, reach > 0.353)
    picture = mix(picture, "d4ac58", _band(reach, 0.324, 0.001))
    is_unseen = (reach < ROTOR_RADIUS - 0.004) | (reach > BOWL_RADIUS + 0.005)
    picture = mix(picture, "200c08", is_unseen)
    return Material("roulette_bowl", [np.round(picture * 63) / 63], has_lettering=True, gloss=1.2,
                    light_density=40)


def _turn_from_above(build: Builder, material: Material, profile: Profile, radius: float,
                     sides: int) -> None:
    """A lathe whose picture is a view from above, so that no quad has to stretch it."""
    build.lathe(material, profile, sides=sides)
    patch = build.model.patches[-1]
    flattened = patch.points[..., ::2] - patch.points[0, :-1, ::2].mean(axis=0)
    patch.uv = 0.5 + flattened * (1, -1) / (2 * radius)


def _deflector(build: Builder, is_upright: bool) -> None:
    half_x, half_z = (0.008, 0.021) if is_upright else (0.024, 0.008)
    foot = points([-half_x, 0, half_x, 0], 0, [0, half_z, 0, -half_z])
    for index, tone in enumerate(("8c6828", "f0d890", "c89c48", "70501c")):
        build.polygon(plain(tone, 2), [foot[index], foot[index - 1], (0, 0.009, 0)],
                      [(0, 0), (1, 0), (0, 1)])


def bowl(build: Builder) -> None:
    """The part that stands still."""
    face = _bowl_face()
    for profile in ([(0.25, 0.05), (ROTOR_RADIUS + 0.002, 0.057), (0.35, 0.09)],
                    [(0.35, 0.09), (0.354, 0.112), (0.366, 0.119), (0.39, 0.117), (0.403, 0.106),
                     (BOWL_RADIUS - 0.001, 0.085)]):
        _turn_from_above(build, face, profile, BOWL_RADIUS, BOWL_SIDES)
    build.lathe(plain("481808", 2), [(0.385, 0), (0.39, 0.03), (0.404, 0.06), (0.409, 0.085)],
                sides=BOWL_SIDES)
    build.tube(brass(), circle(0.356, 0.115, BOWL_SIDES), 0.003, 4)
    build.lathe(brass(), [(0.409, 0.08), (0.412, 0.083), (0.409, 0.086)], sides=BOWL_SIDES)
    build.tube(brass(), circle(0.388, 0.006, BOWL_SIDES), 0.006, 4)
    for index in range(DEFLECTORS):
        with build.at(yaw=360 * index / DEFLECTORS):
            with build.at(0, 0.0705, DEFLECTOR_RADIUS, pitch=-21):
                _deflector(build, index % 2 == 0)


@cache
def _polished_brass() -> Material:
    """Dark, so that what it mirrors stands out; the rings are the lathe's."""
    _, y = grid(2, 48)
    value = 0.47 + 0.1 * np.sin(y * 0.8) + 0.06 * np.sin(y * 0.27)
    return Material("roulette_brass", [ramp(value, GOLD, 24, 0)], gloss=3.6, is_metal=True)


def _turret(build: Builder) -> None:
    metal = _polished_brass()
    build.lathe(metal, [(0.052, 0.08), (0.05, 0.089), (0.034, 0.095), (0.018, 0.108), (0.012, 0.13),
                        (0.02, 0.142), (0.021, 0.156), (0.011, 0.164), (0.009, 0.176),
                        (0.016, 0.186), (0.012, 0.198), (0, 0.203)], sides=20)
    for arm in range(4):
        with build.at(y=0.149, yaw=90 * arm):
            build.tube(metal, [(0.015, 0, 0), (0.04, 0, 0), (0.085, 0, 0)],
                       [0.004, 0.0065, 0.0035], 6)
            build.ball(metal, (0.091, 0, 0), 0.0095, 8)


def rotor(build: Builder) -> None:
    """Pocket 0 lies straight ahead, and the others follow clockwise."""
    for profile in ([(ROTOR_RADIUS, 0.0575), (NUMBERS_RADIUS, 0.046)],
                    [(NUMBERS_RADIUS, 0.046), (0.195, 0.03), (HUB_RADIUS + 0.002, 0.03)],
                    [(HUB_RADIUS - 0.002, 0.049), (0.11, 0.068), (0.045, 0.08)]):
        _turn_from_above(build, _rotor_face(), profile, ROTOR_RADIUS, POCKETS)
    build.lathe(plain("a88038", 2), [(HUB_RADIUS + 0.003, 0.03), (HUB_RADIUS + 0.001, 0.047),
                                     (HUB_RADIUS - 0.002, 0.049)], sides=POCKETS)
    for pocket in range(POCKETS):
        with build.at(yaw=360 * (pocket + 0.5) / POCKETS):
            fret = around(0.0011), (0.03, 0.0455), (HUB_RADIUS, NUMBERS_RADIUS)
            build.box(plain("6c5028", 1), *fret, sides="lr")
            build.box(plain("d0ac60", 2), *fret, sides="t")
    with build.at(y=0.014, scale=(0.92, 0.8, 0.92)):
        _turret(build)


def ball(build: Builder) -> None:
    """About its centre."""
    build.ball(plain("e4dcc8", 4), (0, 0, 0), BALL_RADIUS, 14)


def add_spots(scene: SetBuilder) -> None:
    """Where each number is printed, with the rotor unturned."""
    for pocket, number in enumerate(WHEEL_ORDER):
        angle = 2 * np.pi * pocket / POCKETS
        centre = (HUB[0] + 0.238 * np.sin(angle), HUB[1] + 0.052, HUB[2] + 0.238 * np.cos(angle))
        scene.spot(f"pocket{number}", centre, (0.019, 0, 0.024), float(np.degrees(angle)))
