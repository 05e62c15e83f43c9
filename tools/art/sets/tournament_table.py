"""The table by the trophy case, laid for the tournament, and the board on the wall behind it."""
from art.house.description import Material
from art.house.furniture.trophies import scoreboard
from art.house.set_builder import SetBuilder
from art.paint.compose import flat
from art.poker.plan import BOARD, EYE, FOCAL_LENGTH, SEAT_HEIGHT, SEATINGS, on_cloth
from art.poker.stage import build_set

BOARD_AT = (-0.65, 0, 1.9)
DISPLAY_TEXELS = (314, 49)  # One for each pixel, from the seat.
HEADROOM = 13  # Pixels.
UNDER_THE_BOARD = 1.515
OWNERS_CHAIR = 2
ONLOOKERS = [(0.95, 1.6), (1.6, 1.3)]  # They stand clear of the board.


def build(scene: SetBuilder) -> None:
    """The common poker set, seen with enough of the wall to show the board."""
    build_set(scene, "tournament")
    scene.shots["seat"].horizon += HEADROOM
    for name in "chair1.plate", "chair2.plate":
        x, _, z = scene.spots[name].centre
        scene.spots[name].centre = (x, UNDER_THE_BOARD, z)
    scene.replace("tournament_board", reach=2.2)
    with scene.furniture.at(*BOARD_AT):
        scoreboard(scene.furniture, Material("display", [flat(*DISPLAY_TEXELS, "000000")],
                                             glow=0.9, is_screen=True, has_lettering=True))
    x, z = SEATINGS["tournament"].chairs[OWNERS_CHAIR]
    scene.spot("owner", (x, SEAT_HEIGHT, z), yaw=172)
    scene.spot("owner.plate", (x - 0.38, 1.49, z))
    for index, (x, z) in enumerate(ONLOOKERS):
        scene.spot(f"onlooker{index}", (x, 0, z), yaw=205 + 20 * index)
    scene.spot("cup", on_cloth(BOARD))
    scene.shot("wide", (0, EYE[1], -1.62), look_at=(0, EYE[1], 0), focal_length=FOCAL_LENGTH - 20,
               horizon=122)
