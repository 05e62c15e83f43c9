"""What moves on the cabaret's stage, and the view from the best table."""
from art.house.furniture.cabaret_stage import CURTAIN_Z, OPENING, STAGE, drape
from art.house.furniture.cabaret_stalls import carnations
from art.house.set_builder import SetBuilder
from art.house.textures.cabaret import petals
from art.house.textures.common import plain

EYE = (0, 1.22, -4.1)


def build(scene: SetBuilder) -> None:
    """Props only: the stage is the house's own."""
    for side in -1, 1:
        scene.lamp((side * 1.7, STAGE + 0.2, -1), "ffc890", 2.4, 6)
    scene.lamp((-1.7, 3, -3), "ffe0c0", 9, 8, aim=(1.7, -1.2, 3.2), cone=(22, 12))
    drape(scene.prop("left"), (-OPENING - 0.1, 0.02), 13, 0.05)
    drape(scene.prop("right"), (-0.02, OPENING + 0.1), 13, 0.05)
    bouquet = scene.prop("bouquet")
    with bouquet.at(y=-0.2, scale=1.5):
        carnations(bouquet, 11, 20)
        bouquet.lathe(petals("f0e0e8"), [(0.012, 0), (0.02, 0.08), (0.1, 0.25)], sides=7)
        bouquet.lathe(plain("f0c040"), [(0.024, 0.05), (0.028, 0.085)], sides=7)
    scene.spot("curtain", (0, STAGE, CURTAIN_Z), (OPENING + 0.1, 0, 0))
    scene.spot("apron", (0, STAGE, -0.3), (2, 0, 0.15))
    scene.shot("seat", EYE, look_at=(0, EYE[1], 0), focal_length=540, horizon=314)
    scene.shot("close", EYE, look_at=(0, EYE[1], 0), focal_length=800, horizon=352)
