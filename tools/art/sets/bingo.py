"""Bingo from the player's chair: cards on a ledge, the cage, the monitor, the ladder and board."""
from art.draws import lights, paper
from art.house.builder import DOWN, Builder, around
from art.house.furniture import bingo
from art.house.furniture.draws import mark_sheet, mark_track, screen
from art.house.furniture.tables import TOP
from art.house.furniture.tableware import tumbler
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain

BOARD_SIZE = 16 * lights.BINGO_LAMP[0], 5 * lights.BINGO_LAMP[1]
LADDER_SIZE = 200, 192


def _clutter(build: Builder) -> None:
    """Spare daubers, spare cards and a glass."""
    for x, z, colour in (-0.6, 0.02, "2868c0"), (-0.66, 0.07, "28a058"):
        build.lathe(plain(colour, 2), [(0.016, 0), (0.017, 0.08), (0.012, 0.09)], (x, TOP, z), 10)
        build.lathe(plain("e8e0d0", 1), [(0.013, 0.09), (0.012, 0.115), (0, 0.12)], (x, TOP, z), 10)
    for index, ink in enumerate(paper.CARD_INKS):
        with build.at(0.8, TOP + index * 0.008, 0.32, yaw=index * 7 - 14):
            build.box(plain(ink), around(0.1), (0, 0.008), around(0.11))
    with build.at(0.66, TOP, 0.04):
        tumbler(build)


def build(scene: SetBuilder) -> None:
    """Describes the set."""
    scene.replace("bingo_table")
    scene.elbow_room = 1.2
    scene.lamp((0, 2.01, 0), "ffe4b0", 1.35, aim=DOWN, cone=(65, 10))
    scene.lamp((0.1, 1.6, -1), "fff0dc", 0.5)
    bingo.stand(scene.furniture, screen("board", BOARD_SIZE, 1),
                screen("monitor", lights.MONITOR_SIZE, 0.7), screen("ladder", LADDER_SIZE, 0.8))
    _clutter(scene.furniture)

    bingo.cage(scene.prop("cage"), 9, 18)
    balls = lights.numbered_balls(lights.BINGO_BALLS, 15)
    scene.prop("ball").ball(balls, (0, 0, 0), bingo.BALL_RADIUS, 10)
    scene.prop("far_ball").ball(balls, (0, 0, 0), bingo.BALL_RADIUS, 6)
    for index in range(len(paper.CARD_INKS)):
        with (card := scene.prop(f"card{index}")).at(pitch=-bingo.CARD_SLOPE):
            card.deck(screen(f"card{index}", paper.CARD_SIZE), around(bingo.CARD_SIZE[0] / 2),
                      around(bingo.CARD_SIZE[1] / 2), 0)
    mark_track(scene, bingo.ball_track())
    mark_sheet(scene, "card", bingo.CARD_FOOT, bingo.CARD_SIZE, bingo.CARD_SLOPE)
    scene.spot("drum", bingo.CAGE, (bingo.CAGE_RADIUS, bingo.BALL_RADIUS, 0))
    scene.spot("voice", (0.98, 1.19, 0.86))
    scene.shot("seat", (0.04, 1.3, -0.8), look_at=(0.04, 1.125, 0.2), focal_length=508, horizon=191)
