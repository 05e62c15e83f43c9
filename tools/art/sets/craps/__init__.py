"""Craps: a deep tub with one layout, and a clear end for the dice to land in."""
import numpy as np

from art.house.builder import DOWN, Builder, around, circle
from art.house.description import Array, Material
from art.house.furniture.dice import cube, ruby_die
from art.house.set_builder import SetBuilder
from art.house.textures.common import dark_wood, fitting_size, plain
from art.paint.compose import flat, mix
from art.paint.pen import Pen
from art.sets.chips import THICKNESS, stack
from art.sets.craps import layout
from art.sets.craps.cloth import cloth_picture
from art.sets.craps.layout import BED, CELLS, CORNER, HALF_DEPTH, HALF_WIDTH, RIM
from art.sets.craps.tub import STUD_PITCH, tub

SEAM = 1000  # The cloth is wider than a texture may be, and is cut at this column.
PUCK_RADIUS, PUCK_HALF_HEIGHT = 0.054, 0.012
STICK_LENGTH = 1.5
CHIP_SCALE = 1.25  # As the scene has it.
WHITE, BLACK = "f0ece0", "18161c"


def _cloth(build: Builder) -> None:
    russian, english = cloth_picture(False), cloth_picture(True)
    seam_x = HALF_WIDTH * (2 * SEAM / russian.shape[1] - 1)
    for name, columns, span in (("layout", slice(SEAM), (-HALF_WIDTH, seam_x)),
                                ("landing", slice(SEAM, None), (seam_x, HALF_WIDTH))):
        material = Material(f"craps_{name}", [russian[:, columns]], [english[:, columns]],
                            has_lettering=True, light_density=48)
        build.deck(material, span, around(HALF_DEPTH), BED)


def _puck_face(word: str, ground: str, ink: str) -> Array:
    pen = Pen(64, 64).ring(32, 32, 31, 1.5)
    pen.text(32, 32, word, fitting_size(word, "sans", 34, 52), "sans")
    return mix(flat(64, 64, ground), ink, pen.mask)


def _puck(build: Builder) -> None:
    """About its centre: white and ON above, black and OFF below."""
    inner = PUCK_RADIUS - 0.004
    edge = [(PUCK_RADIUS, 0), (PUCK_RADIUS, PUCK_HALF_HEIGHT - 0.004), (inner, PUCK_HALF_HEIGHT)]
    for word, ground, ink, pitch in ("ON", WHITE, BLACK, 0), ("OFF", BLACK, WHITE, 180):
        face = Material(f"puck_{word.lower()}", [_puck_face(word, ground, ink)], has_lettering=True)
        with build.at(pitch=pitch):
            build.lathe(plain(ground, 1), edge, sides=20)
            build.plate(face, circle(inner, PUCK_HALF_HEIGHT, 20))


def _stick(build: Builder) -> None:
    """Rattan, running away along +z from the middle of its crook."""
    arc = np.linspace(0, np.pi, 7)
    crook = [(-0.06 * np.cos(angle), 0, 0.03 * np.sin(angle) - 0.03) for angle in arc]
    build.tube(plain("c89850", 1), crook, 0.0055, 5)
    build.tube(plain("c89850", 1), [(0, 0, 0), (0, 0, STICK_LENGTH)], [0.005, 0.009], 6)
    for joint in np.arange(0.02, STICK_LENGTH, 0.24):
        build.tube(plain("6c4420", 1), [(0, 0, joint), (0, 0, joint + 0.012)],
                   0.0065 + 0.003 * joint, 6)


def _rack_dividers(build: Builder) -> None:
    for x in np.linspace(-1, 1, 5):
        for side in -1, 1:
            build.box(dark_wood(), around(0.006, x), (RIM - 0.004, RIM + 0.013),
                      around(0.036, side * (HALF_DEPTH + 0.048)))


def _racked_chips(build: Builder) -> None:
    """Other players' chips, on edge in the grooves of the rail."""
    for x, side, groove, runs in layout.RACKED:
        for value, count in runs:
            with build.at(x, RIM + 0.018, side * (HALF_DEPTH + groove), roll=-90):
                stack(build, value, count)
            x += count * THICKNESS


def _spots(scene: SetBuilder) -> None:
    def mark(name: str, x: float, z: float, y: float = BED) -> None:
        scene.spot(name, (x / 1000, y, z / 1000))

    for name, cell in CELLS.items():
        scene.spot(name, cell.centre(BED), cell.half_size())
        mark(f"{name}.chips", *layout.chips_at(name))
    for point in layout.POINTS:
        mark(f"puck{point}", CELLS[f"place{point}"].x, layout.PUCK_Z)
    mark("puck0", *layout.PUCK_OFF)
    mark("dice", *layout.DICE_HOME)
    mark("dealer", 60, 520)
    mark("voice", 0, 1050, 1.62)
    mark("player", -280, -548)
    mark("hand", 90, -400, 1.04)
    mark("target", 850, 40)
    mark("stickman", 330, 900, 1.2)
    mark("foul_line", layout.PROPS_RIGHT + 70, 0)
    scene.spot("tray", (0, BED, 0), (HALF_WIDTH, RIM - BED, HALF_DEPTH))
    scene.spot("tray.detail", (0, BED, 0), (CORNER, STUD_PITCH, 0))


def build(scene: SetBuilder) -> None:
    """The set."""
    scene.replace("craps_table", "tumbler")
    for x in -0.65, 0.65:
        scene.lamp((x, 2.01, 0), "ffe4b0", 2.3, aim=DOWN, cone=(66, 8))
    scene.lamp((0, 1.6, -1.1), "ffe4c8", 0.6)
    _cloth(scene.furniture)
    tub(scene.furniture, 8)
    for value, count, (x, z) in layout.BANK:
        with scene.furniture.at(x, BED, z, scale=CHIP_SCALE):
            stack(scene.furniture, value, count)
    _rack_dividers(scene.furniture)
    _racked_chips(scene.furniture)
    cube(scene.prop("die"), ruby_die(), 0.0012)
    _puck(scene.prop("puck"))
    _stick(scene.prop("stick"))
    _spots(scene)
    scene.shot("rail", (-0.15, 1.97, -1.28), look_at=(-0.15, 1.5, 0), focal_length=430,
               horizon=160)
    scene.shot("layout", (-0.255, 2.2, -1.0), look_at=(-0.255, BED, -0.02), focal_length=790,
               horizon=243)
    scene.shot("throw", (-0.56, 1.5, -0.98), look_at=(0.6, 1.27, 0.27), focal_length=560,
               horizon=212)
