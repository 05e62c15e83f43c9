"""The hustler's stand as seen from its place, his cups and ball, and his arms."""
from art.house.furniture.cups import HEIGHT, ball, cup, stand
from art.house.textures.cups import ROW_Z, SPACING, STAKE_AT, stand_cloth
from art.house.set_builder import SetBuilder
from art.sets.cups.hustler import WRIST, forearm, hands


def build(scene: SetBuilder) -> None:
    """The stand, its props and spots, and two cameras."""
    scene.replace("cups_table")
    scene.lamp((-0.15, 1.95, -0.35), "ffe4b8", 1.6)
    scene.lamp((0.4, 1.5, -1.2), "ffe4b8", 0.6)
    stand(scene.furniture, stand_cloth(640))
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
    scene.shot("seat", (0, 1.5, -1.08), look_at=(0, 1.27, 0), focal_length=560, horizon=244)
    scene.shot("watch", (0, 1.5, -0.95), look_at=(0, 1.0, 0), focal_length=900, horizon=290)
