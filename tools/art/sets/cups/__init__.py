"""The hustler's stand as seen from its place, his cups and ball, and his arms."""
from art.house.builder import Builder, around
from art.house.furniture.cups import HEIGHT, ball, cup, stand
from art.house.textures.common import plain
from art.house.textures.cups import (
    ROW_Z, SPACING, STAKE_AT, banknote, cigarette_pack, stand_cloth)
from art.house.set_builder import SetBuilder
from art.sets.cups.hustler import WRIST, forearm, hands


def _takings(build: Builder) -> None:
    """Bait, clear of the cups and his resting hands: a fan of notes, and his cigarettes."""
    for index, yaw in enumerate((-38, -20, -4, 14)):
        with build.at(-0.365, HEIGHT + 0.002 * (index + 1), -0.045, yaw=yaw + 14):
            build.deck(banknote(), (-0.01, 0.125), around(0.031), 0)
    with build.at(0.335, HEIGHT, -0.05, yaw=-16):
        build.box(plain("781818"), around(0.04), (0, 0.016), around(0.03), sides="flr")
        build.deck(cigarette_pack(), around(0.04), around(0.03), 0.016)
        for z, out in (-0.012, 0.075), (0.004, 0.06):
            build.tube(plain("e0d8c8"), [(-0.04, 0.008, z), (-out, 0.007, z)], 0.004, 6)


def build(scene: SetBuilder) -> None:
    """The stand, its props and spots, and two cameras."""
    scene.replace("cups_table")
    scene.lamp((-0.15, 1.95, -0.35), "ffe4b8", 1.6)
    scene.lamp((0.4, 1.5, -1.2), "ffe4b8", 0.6)
    stand(scene.furniture, stand_cloth(640))
    _takings(scene.furniture)
    cup(scene.prop("cup"), 20)
    ball(scene.prop("ball"), 14)
    forearm(scene.prop("forearm"))
    for name, patch in hands().items():
        scene.prop(name).model.patches.append(patch)
    for place, name in enumerate(("left", "middle", "right")):
        scene.spot(name, ((place - 1) * SPACING, HEIGHT + 0.05, ROW_Z), (0.06, 0.06, 0.05))
    scene.spot("wrist", (WRIST[0] / 100, WRIST[1] / 100, -WRIST[2] / 100))
    scene.spot("elbow", (-0.2, 1.081, 0.359))
    scene.spot("stake", (STAKE_AT[0], HEIGHT, STAKE_AT[1]), (0.04, 0, 0.04))
    scene.spot("dealer", (0.34, HEIGHT, 0.17))
    scene.spot("player", (0.22, HEIGHT, -0.21))
    scene.spot("voice", (0, 1.55, 0.4))
    scene.shot("seat", (0, 1.48, -1.1), look_at=(0, 1.3, 0), focal_length=570, horizon=232)
    scene.shot("watch", (0, 1.36, -0.76), look_at=(0, 1.36, 0), focal_length=480, horizon=169)
