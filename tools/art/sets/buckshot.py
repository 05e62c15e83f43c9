"""The duelling table as seen from its chair, with the Hare."""
from art.guns import hare
from art.guns.items import add_items
from art.guns.shotgun import add_shotgun
from art.house.builder import DOWN
from art.house.furniture.buckshot import table_and_booth
from art.house.furniture.revolver import HEIGHT, LAMP_HEIGHT, draped
from art.house.set_builder import SetBuilder
from art.house.textures.guns import SLOT_PITCH, SLOT_Z, SLOTS
from art.paint.palette import linear

EYE = (0, 1.25, -1)


def build(scene: SetBuilder) -> None:
    """The Hare's places on the table are the player's, turned half round."""
    scene.replace("buckshot_table")
    scene.ambient = linear("c8c8e0") * 0.14
    scene.lamp((0, LAMP_HEIGHT - 0.08, -0.05), "ffe4b8", 2.5, aim=DOWN, cone=(72, 20))
    scene.lamp((-0.45, 1.55, -1.3), "ffe4c0", 0.7, 2.2)
    scene.lamp((0.45, HEIGHT + 0.2, 0.2), "ffb870", 0.1, 1.4)
    table_and_booth(scene.furniture, 760, 5)
    add_shotgun(scene)
    add_items(scene)
    hare.trunk(scene.prop("trunk"))
    hare.mask(scene.prop("mask"), hare.mask_material(hare.WOUNDS), 14)
    hare.ear(scene.prop("ear"))
    draped(scene.prop("cloth"), 0.4, 0.14)
    for slot in range(SLOTS):
        x = (slot - (SLOTS - 1) / 2) * SLOT_PITCH
        scene.spot(f"item{slot + 1}", (x, HEIGHT + 0.05, -SLOT_Z), (0.042, 0.05, 0.02))
    scene.spot("candles", (-0.49, HEIGHT, -0.17), (0.105, 0, 0))
    scene.spot("hare", (0, 1.18, 0.6), (0.24, 0.26, 0))
    scene.spot("stake", (0.47, HEIGHT, -0.24), (0.045, 0, 0.045))
    scene.spot("dealer", (-0.45, HEIGHT, 0.33))
    scene.spot("player", (0.4, HEIGHT, -0.42))
    scene.spot("voice", (0.09, 1.2, 0.58))
    scene.shot("seat", EYE, look_at=(0, 1, 0), focal_length=556, horizon=268)
    scene.shot("shells", (0.05, 0.99, -0.3), look_at=(0, 0.97, 0.3), focal_length=390, horizon=276)
    scene.shot("hare", EYE, look_at=(0, 1.15, 0.5), focal_length=800, horizon=250)
    scene.shot("aim", EYE, look_at=(0, 1.04, 0.5), focal_length=570, horizon=232)
