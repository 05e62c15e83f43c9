"""The card room's case of tournament cups."""
from art.house.builder import Builder, around, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.joinery import dentils
from art.house.textures.common import brass, chrome, dark_wood, glowing, panel, velvet, wood

HALF_WIDTH, DEPTH = 0.7, 0.4
SHELVES = (0.9, 1.5)
TOP = 2.1
CUP = [(0.3, 0.14), (0.08, 0.22), (0.06, 0.42), (0.13, 0.48), (0.27, 0.62), (0.33, 0.85),
       (0.31, 0.96), (0.37, 1)]
# Each shelf's cups: across, height, and whether it is gold.
CUPS = (((-0.42, 0.26, False), (0, 0.48, True), (0.42, 0.3, False)),
        ((-0.48, 0.22, True), (-0.17, 0.34, False), (0.17, 0.28, True), (0.48, 0.36, True)))


def _cup(build: Builder, metal: Material) -> None:
    """One metre tall, for the caller to scale."""
    build.box(dark_wood(), around(0.3), (0, 0.14), around(0.3))
    build.lathe(metal, CUP, sides=8)
    for side in -1, 1:
        build.tube(metal, points([side * x for x in (0.31, 0.52, 0.48, 0.22)],
                                 (0.9, 0.93, 0.7, 0.57), 0), 0.03, 3)


@furniture
def trophy_case(build: Builder) -> None:
    """Two lit shelves of cups over a cupboard, against a wall."""
    across, along = around(HALF_WIDTH), (-DEPTH, 0)
    for half in (-HALF_WIDTH, 0), (0, HALF_WIDTH):
        build.box(wood(), half, (0, SHELVES[0]), along, front=panel())
    build.face(velvet(), across, (SHELVES[0], TOP), -0.1)
    build.box(wood(), across, (SHELVES[1] - 0.03, SHELVES[1]), along, sides="ftu")
    for side in -1, 1:
        build.box(wood(), around(0.03, side * HALF_WIDTH), (0, TOP), (-DEPTH - 0.01, 0))
    build.box(wood(), around(HALF_WIDTH + 0.06), (TOP, TOP + 0.19), (-DEPTH - 0.05, 0),
              front=dentils(), sides="flru")
    for shelf, roof, cups in zip(SHELVES, (SHELVES[1] - 0.03, TOP), CUPS):
        build.face(glowing("ffe8b0", 2), around(HALF_WIDTH - 0.08), (roof - 0.015, roof), -0.3)
        build.light((0, roof - 0.1, -0.6), "ffe0b0", 0.7, 2)
        for x, height, is_gold in cups:
            with build.at(x, shelf, -0.25, scale=height):
                _cup(build, brass() if is_gold else chrome())
    build.solid(across, along)
