"""Keno from the writing slope: the ticket, the blower with its balls, and the board."""
from art.draws import lights, paper
from art.house.builder import DOWN, Builder, around
from art.house.furniture import keno
from art.house.furniture.draws import mark_sheet, mark_track, screen
from art.house.set_builder import SetBuilder
from art.house.textures.common import chrome, plain

BOARD_SIZE = 10 * lights.KENO_LAMP[0], 8 * lights.KENO_LAMP[1]


def _clutter(build: Builder) -> None:
    """A cup of pencils and a packet of blanks."""
    with build.at(0.07, keno.COUNTER_TOP, 0.17):
        build.lathe(chrome(), [(0.032, 0), (0.036, 0.085), (0.032, 0.085), (0.03, 0.01)], sides=12)
        for yaw, colour in (20, "d8a020"), (130, "b83830"), (200, "d8a020"), (290, "28784c"):
            with build.at(yaw=yaw, pitch=11):
                build.lathe(plain(colour, 1), [(0.0042, 0), (0.0042, 0.145)], sides=6)
                build.lathe(plain("d8b484"), [(0.0042, 0.145), (0, 0.166)], sides=6)
    with build.at(0.2, keno.COUNTER_TOP, 0.42, yaw=-12):
        build.box(plain("c8bc98"), around(0.1), (0, 0.03), around(0.06))
        build.box(plain("a02830"), around(0.02), (0, 0.033), around(0.063))


def build(scene: SetBuilder) -> None:
    """Describes the set."""
    scene.replace("keno_desk")
    scene.elbow_room = 1.25
    scene.lamp((0, 2.01, -0.1), "ffe8c0", 0.9, aim=DOWN, cone=(70, 10))
    scene.lamp((0.1, 1.7, -1.1), "fff0dc", 0.5)
    scene.lamp((0.45, 1.75, -0.25), "e0fff8", 0.4, 1.6, aim=(0.1, -0.8, 0.5), cone=(45, 10))
    keno.counter(scene.furniture, screen("ticket", paper.TICKET_SIZE),
                 screen("board", BOARD_SIZE, 1.25))
    keno.blower(scene.furniture, 16)
    _clutter(scene.furniture)

    balls = lights.numbered_balls(lights.KENO_BALLS, 10)
    scene.prop("ball").ball(balls, (0, 0, 0), keno.BALL_RADIUS, 12)
    scene.prop("far_ball").ball(balls, (0, 0, 0), keno.BALL_RADIUS, 7)
    mark_track(scene, keno.ball_track())
    mark_sheet(scene, "ticket", keno.TICKET_FOOT, keno.TICKET_SIZE, keno.TICKET_SLOPE)
    scene.spot("drum", keno.GLOBE, (keno.GLOBE_RADIUS, keno.BALL_RADIUS, 0))
    scene.spot("voice", (0.3, 1.66, 0.84))
    scene.shot("desk", (-0.14, 1.5, -0.71), look_at=(-0.14, 1.33, 0.3), focal_length=570,
               horizon=198)
    scene.shot("draw", (-0.1, 1.47, -0.8), look_at=(-0.1, 1.4, 0.2), focal_length=560,
               horizon=214)
