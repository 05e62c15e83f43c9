"""Sic bo: a lacquered cabinet with a glass top, a brass shaker and a results board."""
from art.house.builder import DOWN, Builder, around
from art.house.description import Material
from art.house.furniture.dice import Cell, cube, ivory_die, rounded_ring
from art.house.set_builder import SetBuilder
from art.house.textures.common import black, brass
from art.paint.compose import flat
from art.paint.noise import stream
from art.sets.chips import stack
from art.sets.sicbo import layout
from art.sets.sicbo.backdrop import folding_screen, painted_silk
from art.sets.sicbo.cabinet import DOME, board, cabinet, dome, pedestal
from art.sets.sicbo.glass import glass_picture
from art.sets.sicbo.layout import CELLS, GLASS, SHAKER, TOP
from art.sets.sicbo.painting import SIZE as BOARD_SIZE

CHIP_SCALE = 1.15  # As the scene has it.


def _pane(build: Builder, glass: Material, cell: Cell) -> None:
    """One cell of the layout on its own, about its middle, for the scene to light."""
    width, depth = GLASS.right - GLASS.left, GLASS.far - GLASS.near
    region = ((cell.left - GLASS.left) / width, (GLASS.far - cell.far) / depth,
              (cell.right - GLASS.left) / width, (GLASS.far - cell.near) / depth)
    half_x, _, half_z = cell.half_size()
    build.deck(glass, (-half_x, half_x), (-half_z, half_z), 0.0004, region)


def _float(build: Builder) -> None:
    """The dealer's chips, in a tray."""
    build.box(black(), around(0.26), (0, 0.012), around(0.075), sides="fblrt")
    build.tube(brass(), rounded_ring(0.26, 0.075, 0.012, 0.014, 2), 0.005, 5)
    random = stream("sic bo float")
    for column, value in enumerate((10, 10, 20, 20, 50, 100, 100, 500, 1000)):
        for z, fewest in (-0.032, 3), (0.032, 9):
            with build.at(column * 0.055 - 0.22, 0.012, z, scale=CHIP_SCALE):
                stack(build, value, int(random.integers(fewest, fewest + 4)))


def build(scene: SetBuilder) -> None:
    """The set."""
    scene.replace("sic_bo_table")
    scene.lamp((0, 2.01, 0), "ffe4b0", 1.7, aim=DOWN, cone=(66, 8))
    scene.lamp((-0.3, 1.5, -0.9), "ffe4c8", 0.5)
    glass = Material("sic_bo_glass", [glass_picture(False)], [glass_picture(True)],
                     has_lettering=True, light_density=32)
    display = Material("sic_bo_display", [flat(*BOARD_SIZE, "000000")], glow=0.7,
                       has_lettering=True, is_screen=True)
    cabinet(scene.furniture, glass)
    folding_screen(scene.furniture, painted_silk())
    with scene.furniture.at(*layout.FLOAT):
        _float(scene.furniture)
    board(scene.furniture, display)
    with scene.furniture.at(*SHAKER):
        pedestal(scene.furniture, 36)
    dome(scene.prop("dome"), 36)
    cube(scene.prop("die"), ivory_die(), 0.0025)
    for name, cell in CELLS.items():
        _pane(scene.prop(name), glass, cell)
        scene.spot(name, cell.centre(TOP), cell.half_size())
        x, z = layout.chips_at(name)
        scene.spot(f"{name}.chips", (x / 1000, TOP + 0.0005, z / 1000))
    plate = (SHAKER[0], TOP + layout.PLATE_HEIGHT, SHAKER[2])
    scene.spot("tray", plate, (layout.PLATE_RADIUS, layout.DOME_HEIGHT, layout.PLATE_RADIUS))
    for level, (radius, height) in enumerate(DOME):
        scene.spot(f"glass{level}", (plate[0], plate[1] + height, plate[2]), (radius, 0, radius))
    scene.spot("dealer", (-0.3, TOP, 0.27))
    scene.spot("voice", (0.05, 1.62, 0.83))
    scene.spot("player", (0, TOP + 0.024, -0.58))
    scene.shot("seat", (0, 1.62, -1.3), look_at=(0, 1.27, 0), focal_length=540, horizon=200)
    scene.shot("layout", (0, 1.98, -1.08), look_at=(0, TOP, -0.1), focal_length=765, horizon=294)
    scene.shot("dealer", (0, 1.36, -0.78), look_at=(0, 1.2, 0.385), focal_length=610, horizon=250)
    scene.shot("read", (0, 1.36, 0.05), look_at=(0, 0.89, 0.385), focal_length=800)
