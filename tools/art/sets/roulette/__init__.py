"""The roulette table from the player's seat."""
from art.house.builder import DOWN
from art.house.furniture.roulette import HUB, OUTLINE
from art.house.furniture.tables import TOP
from art.house.set_builder import SetBuilder
from art.sets.roulette import fittings, layout, wheel


def build(scene: SetBuilder) -> None:
    """The table, its wheel, the loose things and four cameras."""
    scene.replace("roulette_table", "roulette_rotor")
    scene.elbow_room = 1.2
    for x in -0.5, 0.5:
        scene.lamp((x, 2.01, 0), "ffe4b0", 2.5, aim=DOWN, cone=(64, 8))
    scene.lamp((0.2, 1.9, -1.5), "ffe8d0", 1.0)
    fittings.table(scene.furniture, OUTLINE)
    layout.lay_cloth(scene.furniture, OUTLINE)
    layout.add_spots(scene)
    fittings.equip(scene)
    with scene.furniture.at(*HUB):
        wheel.bowl(scene.furniture)
    wheel.rotor(scene.prop("rotor"))
    wheel.ball(scene.prop("ball"))
    wheel.add_spots(scene)

    scene.spot("hub", HUB)
    scene.spot("dealer", (-0.1, TOP, 0.36))
    scene.spot("player", (0.2, TOP, -0.54))
    scene.spot("rack", (-0.15, TOP, -0.47))
    scene.spot("voice", (-0.4, 1.56, 1))
    scene.shot("seat", (0.08, 1.6, -1.55), look_at=(0.04, 1.14, 0), focal_length=630, horizon=226)
    scene.shot("layout", (0.33, 1.86, -1.02), look_at=(0.33, TOP, -0.03), focal_length=830,
               horizon=298)
    scene.shot("wheel", (-0.56, 1.5, -0.66), look_at=(HUB[0], TOP + 0.05, 0), focal_length=700,
               horizon=246)
    scene.shot("pockets", (-0.64, 1.5, -0.42), look_at=(HUB[0], TOP + 0.05, 0), focal_length=720,
               horizon=268)
