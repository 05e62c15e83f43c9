"""What stands on either bar. The origin is on the floor, under the counter's middle."""
from functools import cache

import numpy as np

from art.house.builder import Builder, circle, points
from art.house.description import Material
from art.house.furniture.bar import (
    BOTTLE_SPREAD, BOTTLE_Z, CARD_HALF, CARD_Z, COUNTER_TOP, RUNNER_TOP, WARES_X, price_stand,
    runner)
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain, shaded
from art.house.textures.drinks import (
    DRINKS, LIP, bar_runner, bottle_glass, bottle_label, price_card)
from art.paint.compose import flat, mix
from art.paint.fields import grid, step
from art.paint.palette import ramp

BOTTLE_GRIP = 0.11  # From its foot. src/scenes/bar/bar_show.c knows where that puts the lip.
LABEL_HEIGHTS, LABEL_ARC = (0.045, 0.08, 0.12), 1.05  # Radians to either side.
EYE_HEIGHT = 1.58


def _bottle(build: Builder, name: str) -> None:
    profile = DRINKS[name].profile
    radii, heights = zip(*profile)
    turn = np.linspace(-LABEL_ARC, LABEL_ARC, 7)
    label = [points(radius * np.sin(turn), y, -radius * np.cos(turn)) for y, radius in
             zip(LABEL_HEIGHTS, np.interp(LABEL_HEIGHTS, heights, radii) + 0.0015)]
    with build.at(y=-BOTTLE_GRIP):
        build.lathe(bottle_glass(name), [*profile, *LIP], sides=14)
        build.skin(bottle_label(name), label)


@cache
def _china() -> Material:
    _, y = grid(2, 32)
    china = mix(mix(flat(2, 32, "d8d4c8"), "284898", abs(y - 5) < 1.6), "b89040", y < 1.5)
    return Material("china", [china], gloss=1, has_lettering=True, light_density=96)


def _saucer(build: Builder) -> None:
    build.lathe(_china(), [(0, 0.004), (0.045, 0.004), (0.064, 0.012), (0.075, 0.018)], sides=24)


def _lemon(build: Builder) -> None:
    x, y = (axis / 24 - 1 for axis in grid(48, 48))
    reach = np.hypot(x, y)
    pith = (reach > 0.76) | (reach < 0.1) | (abs(np.sin(4.5 * np.arctan2(y, x))) * reach < 0.13)
    picture = mix(mix(flat(48, 48, "d8b830"), "f0e8b8", pith), "e8b810", reach > 0.88)
    cut = Material("lemon", [picture], gloss=1, has_lettering=True, light_density=96)
    _saucer(build)
    for index in range(4):
        with build.at(0.021 * index - 0.03, 0.017, 0.008 - 0.006 * index, roll=-12, pitch=-18):
            build.plate(cut, circle(0.027, 0.005, 14))
            build.lathe(plain("e8b810", 1), [(0.027, 0), (0.027, 0.005)], sides=14)


def _vobla(build: Builder) -> None:
    """A dried roach, head to the left."""
    x, y = grid(96, 40)
    scales = np.hypot((x + y // 4 * 2) % 4, y % 4 - 2) > 3
    hide = ramp(0.15 + 0.55 * step(y, 4, 34) - 0.14 * scales * (x > 22),
                "201810 685030 b09050 e0d0a0", 12, dither=0)
    hide = shaded(hide, 1 - 0.5 * (abs(np.hypot(x - 8, (y - 20) * 0.6) - 14) < 0.8))
    hide = mix(hide, shaded(flat(96, 40, "a05028"), 1 - 0.35 * (y % 5 < 2)), step(x, 78, 84))
    eye = np.hypot(x - 9, (y - 16) * 0.55)
    hide = mix(mix(hide, "e0c070", eye < 3), "100808", eye < 1.8)
    along = np.array([-0.1, -0.088, -0.06, -0.02, 0.025, 0.06, 0.072, 0.102])
    half = np.array([0.002, 0.014, 0.026, 0.032, 0.024, 0.009, 0.008, 0.026])
    thickness = np.minimum(half * 0.4, 0.11 - along)
    build.skin(Material("vobla", [hide], gloss=1, has_lettering=True, light_density=96),
               [points(along, thickness * np.sin(turn), -half * np.cos(turn))
                for turn in np.linspace(0, np.pi, 6)])


def build(scene: SetBuilder) -> None:
    """Each bar keeps its own counter and shelves."""
    scene.replace("bar_wares", "bottle", "tumbler", "snack", "evening_paper", reach=1.1)
    scene.lamp((-0.35, 2.1, -0.6), "ffe4b8", 1.5)
    scene.lamp((0.6, 1.6, -1.6), "ffe4d8", 0.9)
    fixed = scene.furniture
    runner(fixed, bar_runner())
    with fixed.at(-0.235, COUNTER_TOP, -0.205):
        with fixed.at(scale=(1.4, 1, 0.85)):
            _saucer(fixed)
        with fixed.at(y=0.022, yaw=-8, pitch=-16):
            _vobla(fixed)
    with fixed.at(0.29, COUNTER_TOP, -0.205):
        _lemon(fixed)
    for x, (name, drink) in zip(WARES_X, DRINKS.items()):
        _bottle(scene.prop(f"{name}_bottle"), name)
        scene.prop(f"{name}_stream").lathe(plain(drink.stream, 3), [(0.002, -1), (0.005, 0)],
                                           sides=6)
        scene.spot(f"{name}_bottle", (x * BOTTLE_SPREAD, RUNNER_TOP + 0.14, BOTTLE_Z),
                   (0.045, 0.14, 0), yaw=45 * x)
        scene.spot(f"{name}_card", (x, RUNNER_TOP + CARD_HALF[1], CARD_Z), CARD_HALF)
        with fixed.at(x, RUNNER_TOP, CARD_Z):
            price_stand(fixed, price_card())
    scene.spot("mat", (0, RUNNER_TOP, 0))
    scene.shot("seat", (0, EYE_HEIGHT, -1.05), look_at=(0, EYE_HEIGHT, 0), focal_length=640,
               horizon=138)
