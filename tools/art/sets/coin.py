"""The coin table as seen from its place, and the coin."""
from art.house.builder import Builder, oval
from art.house.furniture.coin import FLOAT, HEIGHT, coin, table
from art.house.set_builder import SetBuilder
from art.house.textures.coin import (
    CALL_HALF, CALL_X, CALL_Z, STAKE_Z, TALLY_LENGTH, TALLY_PITCH, TALLY_Z, coin_cloth, inlay)
from art.house.textures.common import glowing


def _call_marker(marker: Builder) -> None:
    """A lit frame that lies round the side that is called."""
    marker.skin(glowing("e8b050", 0.9),
                [oval(CALL_HALF[0] + out, CALL_HALF[1] + out, rise, 0.18, 48)
                 for out, rise in ((0.002, 0), (-0.0008, 0.003), (-0.0036, 0))])


def build(scene: SetBuilder) -> None:
    """The table, its spots and three cameras."""
    scene.replace("coin_table")
    scene.lamp((-0.1, 1.95, -0.15), "ffe4b8", 1.55)
    scene.lamp((0.3, 1.7, -1.2), "ffe4b8", 0.6)
    table(scene.furniture, coin_cloth(800), inlay(240), 48)
    _call_marker(scene.prop("marker"))
    for index, (x, z, _, _) in enumerate(FLOAT):
        scene.spot(f"float{index + 1}", (x, HEIGHT, z))
    coin(scene.prop("coin"), 176, 28)
    for name, x in ("heads", -CALL_X), ("tails", CALL_X):
        scene.spot(name, (x, HEIGHT, CALL_Z), (CALL_HALF[0], 0, CALL_HALF[1]))
    scene.spot("tally", (0, HEIGHT, TALLY_Z), (TALLY_LENGTH * TALLY_PITCH / 2, 0, TALLY_PITCH / 2))
    scene.spot("stake", (0, HEIGHT, STAKE_Z), (0.045, 0, 0.045))
    scene.spot("dealer", (0, HEIGHT, 0.33))
    scene.spot("player", (0.1, HEIGHT, -0.35))
    scene.spot("voice", (0, 1.56, 0.58))
    scene.shot("seat", (0, 1.52, -1.06), look_at=(0, 1.2, 0), focal_length=525, horizon=236)
    scene.shot("cloth", (0, 1.42, -0.42), look_at=(0, HEIGHT, -0.02), focal_length=790, horizon=266)
    scene.shot("coin", (0, 1.42, -0.3), look_at=(0, HEIGHT, -0.01), focal_length=1560, horizon=250)
