"""What stands on either bar. The origin is on the floor, under the counter's middle."""
from art.house.builder import Builder
from art.house.furniture.bar import (
    BOTTLE_SPREAD, BOTTLE_Z, CARD_HALF, CARD_Z, COUNTER_TOP, RUNNER_TOP, WARES_X, price_stand,
    runner)
from art.house.furniture.glassware import fine_bottle
from art.house.furniture.snacks import lemon, saucer, vobla
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain
from art.house.textures.drinks import DRINKS, bar_runner, price_card

BOTTLE_GRIP = 0.11  # From its foot. src/scenes/bar/bar_show.c knows where that puts the lip.
EYE_HEIGHT = 1.58


def _tail_fork(build: Builder) -> None:
    """The fish ends square, which shows only from this near."""
    for side in -1, 1:
        lobe = [(0.101, 0.008, 0), (0.124, 0.002, side * 0.025), (0.134, 0, side * 0.04),
                (0.101, 0, side * 0.026)]
        build.quad(plain("904824", 1), lobe[::side])


def build(scene: SetBuilder) -> None:
    """Each bar keeps its own counter and shelves."""
    scene.replace("bar_wares", "bottle", "tumbler", "snack", "evening_paper", reach=1.1)
    scene.lamp((-0.35, 2.1, -0.6), "ffe4b8", 1.5)
    scene.lamp((0.6, 1.6, -1.6), "ffe4d8", 0.9)
    fixed = scene.furniture
    runner(fixed, bar_runner())
    with fixed.at(-0.235, COUNTER_TOP, -0.205):
        with fixed.at(scale=(1.4, 1, 0.85)):
            saucer(fixed)
        with fixed.at(y=0.022, yaw=-8, pitch=-16):
            vobla(fixed)
            _tail_fork(fixed)
    with fixed.at(0.29, COUNTER_TOP, -0.205):
        lemon(fixed)
    for x, (name, drink) in zip(WARES_X, DRINKS.items()):
        bottle = scene.prop(f"{name}_bottle")
        with bottle.at(y=-BOTTLE_GRIP):
            fine_bottle(bottle, name)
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
