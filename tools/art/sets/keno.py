"""Keno from the writing slope: the ticket, the blower with its balls, and the board."""
from art.draws import lights, paper
from art.house.builder import DOWN, Builder, around
from art.house.furniture import keno
from art.house.furniture.draws import mark_sheet, mark_track, screen
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, plain
from art.house.textures.draws import fluting, idle_ticket

BOARD_SIZE = 10 * lights.KENO_LAMP[0], 8 * lights.KENO_LAMP[1]


def _pencils(build: Builder) -> None:
    build.lathe(fluting(), [(0.03, 0), (0.033, 0.075)], sides=20)
    build.lathe(brass(), [(0.033, 0.075), (0.035, 0.081), (0.031, 0.081), (0.028, 0.02)], sides=20)
    for yaw, colour in (20, "d8a020"), (130, "b83830"), (200, "d8a020"), (290, "28784c"):
        with build.at(yaw=yaw, pitch=11):
            build.lathe(plain(colour, 1), [(0.0042, 0), (0.0042, 0.135)], sides=6)
            build.lathe(plain("d8b484"), [(0.0042, 0.135), (0.0014, 0.15)], sides=6)
            build.lathe(plain("202038"), [(0.0014, 0.15), (0, 0.157)], sides=6)


def _spike(build: Builder) -> None:
    """With the evening's losing tickets on it."""
    build.lathe(brass(), [(0.035, 0), (0.03, 0.008), (0.003, 0.016), (0.0012, 0.15)], sides=12)
    for sheet in range(7):
        with build.at(y=0.02 + 0.009 * sheet, yaw=sheet * 37 % 70 - 35, pitch=-4 - sheet % 3 * 5):
            build.deck(idle_ticket(), around(0.065), around(0.036), 0)


def _clutter(build: Builder) -> None:
    with build.at(y=keno.COUNTER_TOP):
        with build.at(0.085, 0, 0.2):
            _pencils(build)
        with build.at(0.27, 0, 0.3):
            _spike(build)


def build(scene: SetBuilder) -> None:
    """Describes the set."""
    scene.replace("keno_desk")
    scene.elbow_room = 1.25
    scene.lamp((0, 2.01, -0.1), "ffe8c0", 0.9, aim=DOWN, cone=(70, 10))
    scene.lamp((0.1, 1.7, -1.1), "fff0dc", 0.5)
    scene.lamp((0.45, 1.75, -0.25), "e0fff8", 0.4, 1.6, aim=(0.1, -0.8, 0.5), cone=(45, 10))
    scene.furniture.light((0.3, 1.42, -0.1), "ffd8a0", 0.16, 1, aim=DOWN, cone=(70, 20))
    scene.furniture.light((-1.2, 2.1, 0.6), "ffd8a0", 0.35, 1.4)
    keno.counter(scene.furniture, screen("ticket", paper.TICKET_SIZE),
                 screen("board", BOARD_SIZE, 1.25))
    keno.blower(scene.furniture, 18)
    _clutter(scene.furniture)

    balls = lights.numbered_balls(lights.KENO_BALLS, 10)
    scene.prop("ball").ball(balls, (0, 0, 0), keno.BALL_RADIUS, 12)
    scene.prop("far_ball").ball(balls, (0, 0, 0), keno.BALL_RADIUS, 6)
    mark_track(scene, keno.ball_track())
    mark_sheet(scene, "ticket", keno.TICKET_FOOT, keno.TICKET_SIZE, keno.TICKET_SLOPE)
    scene.spot("drum", keno.GLOBE, (keno.GLOBE_RADIUS, keno.BALL_RADIUS, 0))
    scene.spot("voice", (0.32, 1.54, 0.84))
    scene.shot("desk", (-0.13, 1.47, -0.78), look_at=(-0.13, 1.4, 0.2), focal_length=560,
               horizon=202)
    scene.shot("draw", (-0.1, 1.47, -0.8), look_at=(-0.1, 1.4, 0.2), focal_length=560,
               horizon=214)
