"""Bingo from the player's chair: cards on a ledge, the cage, the monitor, the ladder and board."""
import numpy as np

from art.draws import lights, paper
from art.house.builder import DOWN, Builder, around
from art.house.description import Material
from art.house.furniture import bingo
from art.house.furniture.draws import mark_sheet, mark_track, screen
from art.house.furniture.glassware import fine_tumbler
from art.house.furniture.tables import TOP
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain
from art.house.textures.draws import idle_card
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.pen import Pen

BOARD_SIZE = 16 * lights.BINGO_LAMP[0], 5 * lights.BINGO_LAMP[1]
LADDER_SIZE = 200, 192
WRAPPED_SWEET = [(0.011, -0.006), (0.002, 0.004), (0.01, 0.012), (0.01, 0.03), (0.002, 0.038),
                 (0.011, 0.048)]


def _dauber(build: Builder, ink: str) -> None:
    """A bottle of ink with a label and a cap."""
    _, y = grid(72, 48)
    label = mix(flat(72, 48, ink), "e0d8c0", abs(y - 26) < 13)
    spots = Pen(72, 48).ellipse(36, 26, 7, 8).ellipse(18, 26, 3, 4).ellipse(54, 26, 3, 4)
    bottle = Material(f"dauber_{ink}", [mix(label, ink, spots.mask)], gloss=2, has_lettering=True)
    build.lathe(bottle, [(0.015, 0), (0.018, 0.005), (0.018, 0.075), (0.011, 0.09)], sides=14)
    build.lathe(plain("e8e0d0", 1), [(0.013, 0.09), (0.012, 0.112), (0.007, 0.12), (0, 0.121)],
                sides=14)


def _saucer_of_sweets(build: Builder) -> None:
    x, y = grid(96, 16)
    pattern = (y < 2) | (abs(y - 5 - np.sin(x * np.pi / 4)) < 1)
    china = mix(flat(96, 16, "c8c8c4"), "203c98", pattern)
    build.lathe(Material("saucer", [china], gloss=2, has_lettering=True),
                [(0, 0.004), (0.04, 0.005), (0.075, 0.02)], sides=20)
    for index, colour in enumerate(("c82830", "e0a828", "2c8c48", "c82830", "8840a8")):
        height = 0.018 + 0.003 * index
        with build.at(y=height, yaw=index * 74), build.at(0.02, 0, 0.028, roll=86):
            build.lathe(plain(colour, 3), WRAPPED_SWEET, sides=8)


def _clutter(build: Builder) -> None:
    """Spare daubers, spare cards, sweets and a glass."""
    with build.at(y=TOP):
        for x, z, ink in (-0.58, 0, "2868c0"), (-0.64, 0.05, "28a058"), (-0.655, -0.03, "c83878"):
            with build.at(x, 0, z, yaw=-35):
                _dauber(build, ink)
        for index in range(4):
            with build.at(0.8, 0.003 + index * 0.003, 0.3, yaw=index * 11 - 22):
                build.deck(idle_card(index % 2), around(0.1), around(0.11), 0)
        with build.at(0.72, 0, 0.06):
            fine_tumbler(build)
        with build.at(0.62, 0, -0.07):
            _saucer_of_sweets(build)


def build(scene: SetBuilder) -> None:
    """Describes the set."""
    scene.replace("bingo_table")
    scene.elbow_room = 1.2
    scene.lamp((0, 2.01, 0), "ffe4b0", 1.35, aim=DOWN, cone=(65, 10))
    scene.lamp((0.1, 1.6, -1), "fff0dc", 0.5)
    for x in -0.55, 0.35:
        scene.furniture.light((x, 1.4, 0.1), "ffd8a0", 0.2, 1.1, aim=DOWN, cone=(75, 20))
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
    scene.spot("voice", (0.98, 1.14, 0.86))  # Her chin, so that lines miss the board.
    scene.shot("seat", (0.04, 1.3, -0.8), look_at=(0.04, 1.125, 0.2), focal_length=508, horizon=191)
