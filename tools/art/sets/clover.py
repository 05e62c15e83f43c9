"""The Debt Machine, as its player stands before it."""
import numpy as np

from art.cabinets.seat import add_deck, add_pane_spot, look_from_aside, screen
from art.debt_machine import case, charms, layout, paint
from art.debt_machine.layout import VIEW
from art.house.builder import Builder, around, circle, points
from art.house.description import Material
from art.house.set_builder import SetBuilder
from art.house.textures.cellar import raw_iron
from art.house.textures.common import brass, dark_wood, glowing, plain
from art.paint.palette import linear

DRAWER_TRAVEL = 0.42
TEETH = 21


def _displays(scene: SetBuilder) -> None:
    for name, box, glow in (("ladder", layout.LADDER, 0.8), ("board", layout.BOARD, 0.6),
                            ("values", layout.VALUES, 1), ("readout", layout.READOUT, 1.3),
                            *((f"meter_{row}", box, 1.4) for row, box in enumerate(layout.METERS))):
        VIEW.pane(scene.furniture, screen(name, *box[2:], glow=glow), box, 0.001)
    add_pane_spot(scene, "board", VIEW, layout.BOARD)


def _receipt(scene: SetBuilder) -> None:
    _, _, width, height = layout.RECEIPT
    build = scene.prop("receipt")
    across, (foot, head) = VIEW.spans(layout.RECEIPT)
    rise = np.linspace(0, 1, 9)[:, None]
    # It keeps the curl of its roll, more on one side.
    sheet = points(across, foot + (head - foot) * rise, rise ** 3 * (0.075, 0.035))
    build.skin(screen("receipt", width, height, glow=0.22), sheet)
    edge = np.linspace(sheet[-1, 0], sheet[-1, 1], TEETH + 1)
    for start, end in zip(edge, edge[1:]):
        build.polygon(glowing("d0c4a4", 0.22), [start, end, (start + end) / 2 + (0, 0.008, 0.004)],
                      np.zeros((3, 2)))
    add_pane_spot(scene, "receipt", VIEW, layout.RECEIPT)


def _drawer(scene: SetBuilder) -> None:
    build = scene.prop("drawer")
    case.drawer(build, is_fine=True)
    build.deck(Material("plush", [paint.plush()], has_lettering=True),
               around(case.DRAWER_HALF - 0.015), (case.DRAWER_FACE + 0.015, 0.35),
               case.DRAWER_TOP + 0.001)
    for x, z, tilt in (-0.15, 0.24, 0), (-0.12, 0.27, 14), (0.16, 0.2, 0), (0.42, 0.25, 0):
        with build.at(x, case.DRAWER_TOP + tilt / 2000, z, roll=tilt, scale=0.7):
            charms.token(build)
    for choice, x in enumerate(case.WELLS):
        with build.at(x, case.DRAWER_TOP, case.WELL_Z):
            build.tube(brass(), circle(0.088, 0.002, 20), 0.005)
            build.plate(plain("201418"), circle(0.088, 0.003, 20))
        scene.spot(f"offer_{choice}", (x, case.DRAWER_TOP + 0.004, case.WELL_Z - DRAWER_TRAVEL))
    scene.spot("drawer_out", (0, 0, -DRAWER_TRAVEL))


def _seal(build: Builder) -> None:
    """The Bailiff's stamp on its ram, as wide as its imprint and with its face towards +z."""
    back = Material("seal_back", [paint.seal_back()], has_lettering=True, gloss=0.5)
    with build.at(roll=7):
        build.box(plain("701010"), around(0.29), around(0.07), (-0.015, 0), sides="lrtu")
        build.box(dark_wood(), around(0.3), around(0.08), (-0.07, -0.015), front=back,
                  sides="flrtu")
        with build.at(z=-0.07, pitch=-90):
            build.lathe(brass(), [(0.055, 0), (0.05, 0.015), (0.03, 0.03)], sides=charms.SIDES)
            build.lathe(raw_iron(), [(0.025, 0.03), (0.025, 0.07), (0.04, 0.08), (0.04, 0.12),
                                     (0, 0.125)], sides=charms.SIDES)
    for x in around(0.045):
        build.tube(raw_iron(), [(x, 0, -0.16), (x + 0.25, 0.9, -0.4)], 0.016, 8)


def build(scene: SetBuilder) -> None:
    """The case, and what moves or lights up on it."""
    scene.replace("debt_machine", reach=0.1)
    scene.elbow_room = 1
    scene.ambient = linear("c8d0d8") * 0.16
    look_from_aside(scene, VIEW, 0.16, middle=0.075, zoom=0.96, drop=11)
    scene.shot("drawer", (0, 1.42, -1.1), look_at=(0, 0.92, -0.33), focal_length=680, horizon=294)
    scene.lamp((0.15, 2.1, -0.75), "ffd8a0", 1.5)
    scene.lamp((-0.9, 1.3, -1.0), "90b0ff", 0.3)
    scene.lamp((0.75, 1.25, -0.75), "ffc890", 0.22)
    for x, y, z in case.bulbs()[[0, 1, 2, 3, 5]]:
        scene.furniture.light((x, y - 0.04, z - 0.07), "ffb868", 0.04, 0.7, softness=0.02)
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
