"""The baccarat table as seen from its middle place, and the beads of its road."""
import numpy as np

from art.card_tables import baccarat
from art.card_tables.frame import TOP
from art.card_tables.seat import bet_spot, card_spot, seat, shuffling_shoe
from art.house.builder import around
from art.house.description import Array, Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import black
from art.paint.compose import flat, mix, rgba
from art.paint.pen import Pen

BEAD_TEXELS = 24
COLOURS = (baccarat.BLUE, baccarat.RED, baccarat.GREEN)  # By winner.


def _disc(colour: str, letter: str, rim: str) -> Array:
    middle = BEAD_TEXELS / 2
    outline, face = (Pen(BEAD_TEXELS, BEAD_TEXELS).ellipse(middle, middle, middle - inset).mask
                     for inset in (0, 1.2 if letter else 4))
    mark = Pen(BEAD_TEXELS, BEAD_TEXELS).text(middle, middle, letter, 19, "sans").mask
    picture = mix(mix(flat(BEAD_TEXELS, BEAD_TEXELS, rim), colour, face), "fff8e8", mark)
    return rgba(picture, np.round(outline))


def _pegs(scene: SetBuilder) -> None:
    russian, english = ([_disc(colour, letter, "201010") for colour, letter in zip(COLOURS, word)]
                        for word in ("ИБН", "PBT"))
    beads = Material("beads", russian, english, glow=0.35, has_lettering=True)
    pins = Material("pins", [_disc(colour, "", "fff8e8") for colour in COLOURS[:2]], glow=0.35)
    for name, material, radius, z in ("bead", beads, 0.0222, -0.005), ("pin", pins, 0.0095, -0.008):
        scene.prop(name).face(material, around(radius), around(radius), z)


def build(scene: SetBuilder) -> None:
    """Five bets, two hands and the road."""
    seat(scene, baccarat.STYLE, "card_table", 20)
    shuffling_shoe(scene, black())
    _pegs(scene)
    scene.spot("road", (baccarat.BOARD_X, TOP + baccarat.BOARD_Y, baccarat.BOARD_Z),
               (baccarat.COLUMNS * baccarat.CELL / 2, baccarat.ROWS * baccarat.CELL / 2, 0),
               baccarat.BOARD_YAW)
    for name, area in baccarat.BETS.items():
        bet_spot(scene, name, area, area.half_depth - 0.052)
    for name, side in ("players_cards", -1), ("bankers_cards", 1):
        card_spot(scene, name, side * baccarat.HAND_X, baccarat.HAND_Z, 1.55, 20)
