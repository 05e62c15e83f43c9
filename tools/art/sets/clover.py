"""The Debt Machine, as its player stands before it."""
import numpy as np

from art.cabinets.seat import add_deck, add_pane_spot, screen
from art.debt_machine import case, charms, layout
from art.debt_machine.layout import VIEW
from art.house.builder import Builder, around, circle
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, glowing, plain, velvet
from art.paint.palette import linear

DRAWER_TRAVEL = 0.38
TEETH = 21


def _displays(scene: SetBuilder) -> None:
    for name, box, glow in (("ladder", layout.LADDER, 0.8), ("board", layout.BOARD, 0.6),
                            ("values", layout.VALUES, 1), ("readout", layout.READOUT, 1.3),
                            *((f"meter_{row}", box, 1.4) for row, box in enumerate(layout.METERS))):
        VIEW.pane(scene.furniture, screen(name, *box[2:], glow=glow), box, 0.001)
    add_pane_spot(scene, "board", VIEW, layout.BOARD)


def _receipt(scene: SetBuilder) -> None:
    left, top, width, height = layout.RECEIPT
    build = scene.prop("receipt")
    VIEW.pane(build, screen("receipt", width, height, glow=0.3), layout.RECEIPT)
    for column in np.linspace(left, left + width, TEETH, endpoint=False):
        tooth = [(column, top), (column + width / TEETH, top), (column + 4, top - 4)]
        build.polygon(glowing("e8dcbc", 0.3), [(VIEW.x(x), VIEW.y(y), 0) for x, y in tooth],
                      np.zeros((3, 2)))
    add_pane_spot(scene, "receipt", VIEW, layout.RECEIPT)


def _drawer(scene: SetBuilder) -> None:
    build = scene.prop("drawer")
    case.drawer(build, is_fine=True)
    build.deck(velvet(), around(case.DRAWER_HALF - 0.02), (case.DRAWER_FACE + 0.02, 0.34),
               case.DRAWER_TOP + 0.001)
    for choice, x in enumerate(case.WELLS):
        with build.at(x, case.DRAWER_TOP, case.WELL_Z):
            build.tube(brass(), circle(0.095, 0.002, 20), 0.005)
            build.plate(plain("201418"), circle(0.095, 0.003, 20))
        scene.spot(f"offer_{choice}", (x, case.DRAWER_TOP + 0.004, case.WELL_Z - DRAWER_TRAVEL))
    scene.spot("drawer_out", (0, 0, -DRAWER_TRAVEL))


def _seal(build: Builder) -> None:
    """The Bailiff's stamp, as wide as its imprint and with its face towards +z."""
    with build.at(roll=7, pitch=-90):
        build.box(plain("701010"), around(0.29), (0, 0.015), around(0.065), sides="fblr")
        build.box(plain("a07038", 1), around(0.3), (0.015, 0.06), around(0.075), sides="fblrt")
        build.lathe(brass(), [(0.06, 0.06), (0.04, 0.09)], sides=charms.SIDES)
        build.lathe(plain("602414", 4), [(0.035, 0.09), (0.03, 0.15), (0.07, 0.21), (0.06, 0.26),
                                         (0, 0.28)], sides=charms.SIDES)


def build(scene: SetBuilder) -> None:
    """The case, and what moves or lights up on it."""
    scene.replace("debt_machine", reach=0.1)
    scene.elbow_room = 1
    scene.ambient = linear("c8d0d8") * 0.16
    scene.shot("seat", VIEW.eye, look_at=(0, VIEW.eye[1], 0), focal_length=VIEW.focal_length,
               horizon=VIEW.horizon)
    scene.shot("drawer", (0, 1.36, -1.08), look_at=(0, 0.92, -0.27), focal_length=700, horizon=310)
    scene.lamp((0.15, 2.1, -0.75), "ffd8a0", 1.5)
    scene.lamp((-0.9, 1.3, -1.0), "90b0ff", 0.3)
    scene.lamp((0.2, 1.3, -0.95), "ffd8b0", 0.22)
    case.case(scene.furniture, is_fine=True)
    add_deck(scene, layout.DECK)
    _displays(scene)
    _receipt(scene)
    _drawer(scene)
    _seal(scene.prop("seal"))
    charms.token(scene.prop("token"))
    for number, charm in enumerate(charms.CHARMS):
        charm(scene.prop(f"charm_{number}"))
    left, _, width, _ = layout.LADDER
    for place in range(5):
        scene.spot(f"shelf_{place}", (VIEW.x(left + (place + 0.5) * width / 5), case.SHELF, 0.025))
    for name, row in (("funnel", layout.TUBE_TOP), ("mark", layout.TUBE_MARK),
                      ("foot", layout.TUBE_FOOT)):
        scene.spot(name, (case.TUBE_X, VIEW.y(row), 0))
