"""The teller's table, her cards and her case of talismans. The origin is under the table's middle.
"""
import numpy as np

from art.fortune import deck
from art.fortune.charms import CHARMS
from art.house.builder import Builder, around
from art.house.description import Array, Material, Vector
from art.house.furniture import fortune as room
from art.house.globe import globe
from art.house.set_builder import SetBuilder, Shot
from art.house.textures.common import PURPLE, Translate, bilingual, brass, edge_distance, wood
from art.house.textures.fortune import star
from art.paint.compose import mix
from art.paint.fields import grid, mirror4
from art.paint.noise import grain, stream
from art.paint.palette import RED, WOOD, linear, ramp
from art.paint.pen import Pen

CARD_HALF_WIDTH, CARD_HALF_LENGTH = 0.04, 0.064
CASE_HEIGHT, LID_HEIGHT, CASE_FLOOR = 0.035, 0.02, 0.014
CASE_OPEN_AT = (0, room.TABLE_TOP, 0.08)
COLUMNS, ROWS = 5, 2
WALL = 0.01


def _mist(directions: Array) -> Array:
    x, y, z = np.moveaxis(directions, -1, 0)
    whirl = np.sin(3 * np.arctan2(z, x) + 7 * y + 1.5 * np.sin(5 * x + 4 * z)) * (1 - y * y)
    return ramp(0.56 + 0.17 * whirl + 0.08 * np.sin(9 * z + 8 * y), PURPLE, 24, 0)


def _lining() -> Material:
    x, y = grid(80, 80)
    hollow = np.minimum(np.hypot(x - 40, y - 40) / 40, 1)
    return Material("case_lining", [ramp(0.36 - 0.2 * hollow ** 2, RED, 24)])


def _inlay() -> Material:
    inlay = Pen(376, 160).frame(10, 10, 366, 150, 6, 2).scroll(150, 72, 3.3, 150, 1, 2, 5)
    picture = mix(ramp(0.42 + grain(stream("case"), 160, 376).T, WOOD, 12, 0), "d8a848",
                  mirror4(star(inlay, 188, 80, 34, 8).mask))
    return Material("case_lid", [picture], gloss=1.5, has_lettering=True)


def _quilting(say: Translate) -> Array:
    x, y = grid(376, 160)
    pillows = abs(np.sin((x + y) * np.pi / 40) * np.sin((x - y) * np.pi / 40)) ** 0.5
    words = Pen(376, 160).text(188, 62, say("Обереги", "Talismans"), 50, "italic")
    words.text(188, 112, say("ГАРАНТИЯ ПОЖИЗНЕННАЯ", "GUARANTEED FOR LIFE"), 17, "sans", gap=2)
    satin = mix(ramp(0.16 + 0.12 * pillows, PURPLE, 32, 0), "e0b858", words.mask)
    return mix(satin, "503018", edge_distance(376, 160) < 8)


def _case(scene: SetBuilder) -> None:
    """A tray with a nest for each talisman."""
    tray = scene.prop("case")
    xs = np.linspace(*around(room.CASE_HALF_WIDTH - WALL / 2), COLUMNS + 1)
    zs = np.linspace(*around(room.CASE_HALF_DEPTH - WALL / 2), ROWS + 1)[::-1]
    for index, x in enumerate(xs):
        top = CASE_HEIGHT if index in (0, COLUMNS) else CASE_FLOOR + 0.008
        tray.box(wood(), around(WALL / 2, x), (0, top), (zs[-1], zs[0]), sides="lrt")
    for index, z in enumerate(zs):
        top = CASE_HEIGHT if index in (0, ROWS) else CASE_FLOOR + 0.009
        tray.box(wood(), around(room.CASE_HALF_WIDTH), (0, top), around(WALL / 2, z), sides="fblrt")
    tray.box(brass(), around(0.016), (0.012, 0.03), around(0.003, -room.CASE_HALF_DEPTH))
    lining = _lining()
    for index in range(COLUMNS * ROWS):
        row, column = divmod(index, COLUMNS)
        across, along = (xs[column], xs[column + 1]), (zs[row + 1], zs[row])
        tray.deck(lining, across, along, CASE_FLOOR)
        scene.spot(f"nest{index}", (sum(across) / 2, CASE_FLOOR + 0.018, sum(along) / 2),
                   (0.04, 0.01, 0.04))
    scene.spot("hinge", (0, CASE_HEIGHT, room.CASE_HALF_DEPTH))
    scene.spot("case_shut", room.CASE_PLACE, yaw=room.CASE_YAW)
    scene.spot("case_open", CASE_OPEN_AT)


def _lid(build: Builder) -> None:
    """From its hinge."""
    across, along = around(room.CASE_HALF_WIDTH), (-2 * room.CASE_HALF_DEPTH, 0)
    build.box(wood(), across, (0, LID_HEIGHT), along, sides="fblr")
    build.deck(_inlay(), across, along, LID_HEIGHT)
    build.deck(bilingual("case_satin", _quilting), across, along[::-1], 0)


def _card(scene: SetBuilder) -> None:
    """Upright, with its face towards -z."""
    faces = deck.faces()
    for face in faces:
        scene.material(face)
    card = scene.prop("card")
    card.face(faces[0], around(CARD_HALF_WIDTH), around(CARD_HALF_LENGTH), -0.0002)
    card.face(deck.back(), around(CARD_HALF_WIDTH)[::-1], around(CARD_HALF_LENGTH), 0.0002)


def _before(shot: Shot, x: float, y: float, depth: float) -> Vector:
    """The point that a pixel shows at this depth."""
    right, up = np.array([x - 480, shot.horizon - y]) * depth / shot.focal_length
    sine, cosine = np.sin(np.radians(shot.pitch_degrees)), np.cos(np.radians(shot.pitch_degrees))
    return (shot.eye[0] + right, shot.eye[1] + up * cosine + depth * sine,
            shot.eye[2] + depth * cosine - up * sine)


def _shots(scene: SetBuilder) -> None:
    """A card that is being read floats where it shows one texel to a pixel."""
    scene.shot("seat", (0, 1.34, -1.08), look_at=(0, 1.04, 0), focal_length=780)
    scene.shot("close", (0, 1.36, -0.72), look_at=(0, 1.09, 0), focal_length=700, horizon=275)
    seat = scene.shots["seat"]
    depth = 2 * CARD_HALF_LENGTH * seat.focal_length / deck.HEIGHT
    for index, x in enumerate((330, 480, 630)):
        scene.spot(f"raised{index}", _before(seat, x, 368, depth))
    scene.spot("held", _before(scene.shots["close"], 196, 190, 0.5))


def build(scene: SetBuilder) -> None:
    """The ball and the flames are props, so that they can swell and gutter."""
    scene.replace("teller_table")
    scene.ambient = linear("e0b0d0") * 0.16
    scene.lamp((0, 1.97, -0.25), "ffc898", 1.3)
    scene.lamp((-0.56, room.TABLE_TOP + 0.24, -0.04), "ffb068", 0.16, 2, softness=0.03)
    scene.lamp((-0.8, 1.8, -1.2), "ffe8d8", 0.7, 3)
    scene.furniture.light(room.BALL_CENTRE, "b860ff", 0.1, 1.5)
    scene.furniture.light((0.46, room.TABLE_TOP + 0.16, 0.3), "ffa858", 0.09, 1.5, softness=0.02)
    room.draped_table(scene.furniture, 880, 72)
    room.flame(scene.prop("flame"), 8)
    for index, (x, z, height) in enumerate(room.TABLE_CANDLES):
        scene.spot(f"wick{index}", (x, room.TABLE_TOP + height, z))
    scene.material(globe("mist", 96, _mist, gloss=5))
    scene.spot("ball", room.BALL_CENTRE, (room.BALL_RADIUS,) * 3)
    _card(scene)
    _case(scene)
    _lid(scene.prop("lid"))
    for name, model in CHARMS.items():
        model(scene.prop(name))
    scene.spot("cloth", (0, room.TABLE_TOP + 0.001, 0))
    scene.spot("teller", (0, 1.12, 0.7), (0.2, 0.24, 0))
    _shots(scene)
