"""The red dog table as seen from its middle place, and its marker."""
from art.card_tables import reddog
from art.card_tables.frame import TOP
from art.card_tables.seat import bet_spot, card_spot, seat, shuffling_shoe
from art.house.builder import Builder, circle
from art.house.description import Material
from art.house.set_builder import SetBuilder
from art.house.textures.common import brass, dark_wood
from art.paint.compose import flat, mix
from art.paint.pen import Pen


def _marker(marker: Builder) -> None:
    """An ivory puck with a red paw, in a brass ring."""
    print_ = Pen(40, 40)
    reddog.paw(print_, 20, 19, 27)
    face = Material("marker", [mix(flat(40, 40, "f0e4c8"), reddog.RUST, print_.mask)],
                    has_lettering=True, glow=0.15)
    marker.lathe(brass(), [(0.033, 0), (0.035, 0.008), (0.033, 0.016), (0.029, 0.016)], sides=16)
    marker.plate(face, circle(0.03, 0.0155, 16))


def build(scene: SetBuilder) -> None:
    """The rungs are numbered from the pair's, and the marker's kennel comes last."""
    seat(scene, reddog.STYLE, "card_table")
    shuffling_shoe(scene, dark_wood())
    _marker(scene.prop("marker"))
    bet_spot(scene, "main", reddog.MAIN)
    bet_spot(scene, "second", reddog.SECOND)
    for rank, area in enumerate(reddog.RANKS, 2):
        bet_spot(scene, f"rank{rank}", area)
    rungs = [(area.x + reddog.MARKER_ASIDE, area.z - 0.052) for area in reddog.RUNGS]
    for rung, (x, z) in enumerate([*rungs, (reddog.KENNEL.x, reddog.KENNEL.z)]):
        scene.spot(f"rung{rung}", (x, TOP, z))
    for name, place in ("left", -1), ("middle", 0), ("right", 1):
        card_spot(scene, f"{name}_card", place * reddog.CARD_X, reddog.CARD_Z, 1.66, 26)
