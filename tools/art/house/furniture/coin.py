"""The coin table: round, high and blue. The hall and the set build it at different fineness."""
from art.house.builder import Builder, circle
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.furniture.small_tables import pedestal
from art.house.furniture.tableware import chip_stack
from art.house.textures.coin import (
    CLOTH_RADIUS, INLAY_RADIUS, coin_cloth, coin_face, inlay, milled_edge)
from art.house.textures.common import brass, oxblood, studded, wood

HEIGHT = 0.92
COIN_RADIUS, COIN_HALF_THICKNESS = 0.029, 0.0017  # As in src/scenes/coin/toss.h.
# Across the padded rail, as (outwards, height) from the edge of the cloth.
RAIL = [(0.018, 0), (0.022, 0.022), (0.038, 0.038), (0.062, 0.04), (0.082, 0.024), (0.086, -0.01)]
FLOAT = ((-0.29, 0.2, 7, 0), (-0.25, 0.245, 10, 1), (0.29, 0.2, 5, 3), (0.25, 0.245, 9, 2))


def table(build: Builder, cloth: Material, centre: Material, sides: int) -> None:
    """Cloth within a brass bead and a padded rail, with an inlay in the middle."""
    edge = CLOTH_RADIUS
    build.plate(cloth, circle(edge, HEIGHT, sides))
    build.plate(centre, circle(INLAY_RADIUS, HEIGHT + 0.0008, sides // 2))
    with build.at(y=HEIGHT):
        build.lathe(brass(), [(edge - 0.008, 0), (edge - 0.003, 0.004), (edge + 0.002, 0.002)],
                    sides=sides)
        build.lathe(wood(), [(edge + 0.002, 0.002), (edge + 0.022, 0.002)], sides=sides)
        build.lathe(oxblood(), [(edge + out, rise) for out, rise in RAIL], sides=sides)
        build.lathe(studded(), [(edge + 0.066, -0.11), (edge + 0.08, -0.01)], sides=sides)
    pedestal(build, 0.85, HEIGHT)


def coin(build: Builder, texels: int, sides: int) -> None:
    """Heads up about its own middle; half a turn about x shows tails upright."""
    for is_heads in True, False:
        with build.at(pitch=0 if is_heads else 180):
            build.plate(coin_face(is_heads, texels),
                        circle(COIN_RADIUS, COIN_HALF_THICKNESS, sides))
    build.lathe(milled_edge(), [(COIN_RADIUS, -COIN_HALF_THICKNESS),
                                (COIN_RADIUS, COIN_HALF_THICKNESS)], sides=sides)


@furniture
def coin_table(build: Builder) -> None:
    """With the coin lying heads up, and the croupier's chips."""
    table(build, coin_cloth(224), inlay(48), 20)
    build.plate(coin_face(True, 24), circle(COIN_RADIUS, HEIGHT + 0.004, 10))
    for x, z, count, colour in FLOAT:
        chip_stack(build, (x, HEIGHT, z), count, colour)
    build.solid(radius=CLOTH_RADIUS + 0.05)
