"""The revolver's table as seen from its chair."""
from art.guns.revolver import add_revolver
from art.house.builder import DOWN
from art.house.furniture.revolver import (
    GLASS_Z, HEIGHT, LADDER_Z, LAMP_HEIGHT, RUNG_PITCH, RUNGS, WIDOW_Z, draped, glass, rung_x,
    table)
from art.house.set_builder import SetBuilder
from art.house.textures.common import glowing
from art.house.textures.guns import faceted_glass
from art.paint.palette import linear


def build(scene: SetBuilder) -> None:
    """The table, the gun, the glasses and the frame that marks a rung."""
    scene.replace("revolver_table")
    scene.ambient = linear("d8c8d0") * 0.16
    scene.lamp((0, LAMP_HEIGHT - 0.08, 0), "ffdca8", 2.3, aim=DOWN, cone=(85, 20))
    scene.lamp((-0.35, 1.62, -1.1), "fff0e0", 0.8, 2)
    table(scene.furniture, 640, 48)
    add_revolver(scene)
    glass(scene.prop("glass"), faceted_glass())
    draped(scene.prop("cloth"), 0.2, 0.14)
    half = RUNG_PITCH / 2 - 0.002
    corners = [(-half, 0.005, -0.003), (half, 0.005, -0.003), (half, 0.051, 0.03),
               (-half, 0.051, 0.03)]
    for start, end in zip(corners, corners[1:] + corners[:1]):
        scene.prop("marker").tube(glowing("ffc860", 1.6), [start, end], 0.0025)
    for rung in range(RUNGS):
        scene.spot(f"glass{rung + 1}", (rung_x(rung), HEIGHT + 0.043, GLASS_Z))
    scene.spot("ladder", (0, HEIGHT, LADDER_Z))
    scene.spot("stake", (-0.243, HEIGHT, -0.153), (0.045, 0, 0.045))
    scene.spot("dealer", (-0.15, HEIGHT, 0.36))
    scene.spot("player", (-0.2, HEIGHT, -0.42))
    scene.spot("voice", (0.02, 1.22, WIDOW_Z - 0.1))
    scene.shot("seat", (0, 1.22, -0.92), look_at=(0, 0.96, 0), focal_length=600, horizon=252)
    scene.shot("tense", (0, 1.22, -0.92), look_at=(0, 1.1, 0), focal_length=720, horizon=240)
