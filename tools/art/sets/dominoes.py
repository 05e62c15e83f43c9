"""The yard table from the player's chair, with its tiles and the chalked score."""
from art.house.builder import DOWN
from art.house.description import Material
from art.house.furniture import dominoes
from art.house.furniture.draws import screen
from art.house.furniture.glassware import fine_bottle, fine_tumbler
from art.house.furniture.seating import chair
from art.house.furniture.snacks import sunflower_seeds, vobla_on_newspaper
from art.house.furniture.tables import TOP
from art.house.set_builder import SetBuilder
from art.house.textures.dominoes import tile_face, yard_planks

SLATE_SIZE = 232, 90
SEAT_HEIGHT = 0.47
# Clockwise from the player's left: the chair and the way it faces, then the name plate.
SEATS = {"left": (-1.03, 0.37, 103, (-0.9, 0.7, 0.03)),
         "partner": (0, 0.76, 180, (0.47, 1.06, 0.76)),
         "right": (1.03, 0.37, 257, (0.9, 0.7, 0.03))}


def build(scene: SetBuilder) -> None:
    """Describes the set."""
    scene.replace("domino_table", "chair", reach=1.1)
    scene.elbow_room = 1.4  # People are upright pictures, so the shot from above omits them.
    scene.lamp((0, 2.01, 0), "ffe4b0", 1.5, aim=DOWN, cone=(62, 10))
    scene.lamp((0.1, 1.6, -1.1), "fff0dc", 0.55)
    dominoes.yard_table(scene.furniture, yard_planks(1), screen("slate", SLATE_SIZE, 0.25))
    with scene.furniture.at(*dominoes.BOTTLE_AT, yaw=-18, scale=0.95):
        fine_bottle(scene.furniture, "beer")
    with scene.furniture.at(*dominoes.TUMBLER_AT):
        fine_tumbler(scene.furniture)
    with scene.furniture.at(-0.44, TOP, -0.305, yaw=6):
        vobla_on_newspaper(scene.furniture)
    with scene.furniture.at(0.46, TOP, 0.37):
        sunflower_seeds(scene.furniture)

    faces = [tile_face(low, high) for high in range(7) for low in range(high + 1)]
    dominoes.domino(scene.prop("tile"), Material("faces", faces, gloss=0.3, has_lettering=True))
    scene.spot("top", (0, TOP, 0))
    scene.spot("own_voice", (-0.5, TOP, -0.3))
    for name, (x, z, yaw, plate) in SEATS.items():
        scene.spot(name, (x, SEAT_HEIGHT, z), yaw=yaw)
        scene.spot(f"{name}.plate", plate)
        with scene.furniture.at(x, 0, z, yaw=yaw + 180):
            chair(scene.furniture)
    scene.shot("seat", (0, 1.52, -0.86), look_at=(0, 1.25, 0.14), focal_length=470, horizon=102)
    scene.shot("above", (0, 1.72, -0.42), look_at=(0, TOP, 0), focal_length=640, horizon=232)
