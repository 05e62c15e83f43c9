"""The duelling table and the puppet booth in whose dark the Hare waits."""
import numpy as np

from art.guns.hare import ear, mask, mask_material
from art.house.builder import DOWN, Builder, around, points
from art.house.catalogue import furniture
from art.house.furniture.revolver import HEIGHT, LAMP_HEIGHT, draped, tin_lamp
from art.house.furniture.small_tables import four_legged
from art.house.textures.common import brass, dark_wood, plain, velvet
from art.house.textures.guns import DUEL_HALF, booth_sign, duel_cloth, hare_suit, night_cloth

BOOTH_HALF, BOOTH_FRONT, BOOTH_BACK, BOOTH_TOP = 0.72, 0.62, 1.25, 1.84
LURKING = (0, 1.24, 0.98)  # His eyes, as in assets/guns/buckshot.txt.


def _curtain(build: Builder, side: int, folds: int) -> None:
    """Tied back at the height of the table."""
    across = np.linspace(0, 1, 4 * folds + 1)
    y = np.array([0, 0.6, 0.86, 0.96, 1.15, 1.4, 1.65, BOOTH_TOP])[:, None]
    width = np.interp(y, (0, 0.6, 0.9, 1.15, 1.4, BOOTH_TOP), (0.2, 0.17, 0.1, 0.21, 0.3, 0.4))
    build.skin(velvet(), points(side * (BOOTH_HALF - width * across), y,
                                BOOTH_FRONT + 0.04 + 0.025 * np.sin(across * folds * 2 * np.pi)))
    build.lathe(brass(), [(0.055, 0.88), (0.062, 0.9), (0.055, 0.92)],
                (side * (BOOTH_HALF - 0.055), 0, BOOTH_FRONT + 0.04), 8)


def _painted_trunk(build: Builder) -> None:
    """Stands in for the set's jacket, about the point between his eyes."""
    with build.at(z=0.05, scale=(1, 1, 0.6)):
        build.lathe(hare_suit(), [(0.2, -0.8), (0.19, -0.55), (0.225, -0.28), (0.19, -0.21),
                                  (0.07, -0.16)], sides=14)
        build.lathe(plain("141014"), [(0.2, -1.24), (0.2, -0.8)])
    for side in -1, 1:
        build.tube(plain("501020"), [(0.17 * side, -0.21, 0.05), (0.225 * side, -0.28, 0.04),
                                     (0.28 * side, -0.52, -0.02), (0.2 * side, -0.47, -0.3)],
                   [0.03, 0.06, 0.052, 0.04], 6)


def table_and_booth(build: Builder, texels: int, folds: int) -> None:
    """Everything that never moves."""
    four_legged(build, DUEL_HALF[0] + 0.04, DUEL_HALF[1] + 0.04, HEIGHT - 0.003)
    build.deck(duel_cloth(texels), around(DUEL_HALF[0]), around(DUEL_HALF[1]), HEIGHT)
    build.face(night_cloth(), around(BOOTH_HALF), (0, BOOTH_TOP), BOOTH_BACK - 0.02)
    build.box(dark_wood(), around(BOOTH_HALF + 0.01), (0, BOOTH_TOP + 0.2),
              (BOOTH_FRONT, BOOTH_BACK), sides="blrt")
    build.face(booth_sign(texels), around(BOOTH_HALF + 0.04), (BOOTH_TOP - 0.1, BOOTH_TOP + 0.24),
               BOOTH_FRONT - 0.01)
    for side in -1, 1:
        _curtain(build, side, folds)
        build.lathe(dark_wood(), [(0.04, 0), (0.04, 0.7), (0.026, 0.76), (0.036, 0.84),
                                  (0.026, 1.6), (0.04, BOOTH_TOP)],
                    (side * BOOTH_HALF, 0, BOOTH_FRONT), 8)
    with build.at(z=-0.05):
        tin_lamp(build, "204030")


@furniture
def buckshot_table(build: Builder) -> None:
    """With its lamp, the gun under a cloth, and a mask in the shadows."""
    table_and_booth(build, 224, 3)
    with build.at(0.02, HEIGHT, 0):
        draped(build, 0.4, 0.14)
    with build.at(*LURKING):
        mask(build, mask_material(), 6)
        for side in -1, 1:
            with build.at(0.055 * side, 0.095, -0.01, roll=-10 * side):
                ear(build)
        _painted_trunk(build)
    build.light((0, LAMP_HEIGHT - 0.08, -0.05), "ffe4b8", 2.8, 3.6, aim=DOWN, cone=(66, 20))
    build.light((0, 1.9, 0.2), "ffc890", 0.25, 1.5)
    build.haze((0, LAMP_HEIGHT, -0.05))
    build.solid(around(BOOTH_HALF), (0.3, BOOTH_BACK))
