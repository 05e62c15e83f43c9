"""The set of either table."""
from art.billiards.balls import paints
from art.billiards.cue import cue
from art.billiards.geometry import BED, LAMP_HEIGHT, REGULATION, Table
from art.billiards.table import billiard_table, cushions
from art.house.builder import DOWN, Builder, around, circle
from art.house.furniture.billiards import LAMP_COLOUR, LAMP_CONE, LAMP_POWER, lamp_fitting
from art.house.globe import globe
from art.house.set_builder import SetBuilder
from art.house.textures.common import plain

# Where the first ball stands on each board of the room's `ball_shelf`, on the east wall.
SHELVES = (-1.54, 1.514, 3.842), (-1.54, 1.334, 3.842)


def _chalk(build: Builder) -> None:
    """A cube in its paper, hollowed by use."""
    build.box(plain("d8c890"), around(0.014), (0, 0.018), around(0.014), sides="fblrt")
    build.box(plain("a02820"), around(0.015), (0.005, 0.012), around(0.015), sides="fblr")
    build.box(plain("3878c8"), around(0.012), (0.018, 0.025), around(0.012), sides="fblrt")
    build.plate(plain("204888"), circle(0.008, 0.026, 8))


def build_set(scene: SetBuilder, table: Table) -> None:
    """The lamp is a prop, so that the view from above can leave it out."""
    game = table.game
    scene.replace(f"billiard_table_{game}", f"billiard_lamp_{game}", f"racked_balls_{game}")
    scene.elbow_room = 1.2
    for z in table.lamps:
        scene.lamp((0, LAMP_HEIGHT - 0.04, z), LAMP_COLOUR, LAMP_POWER, aim=DOWN, cone=LAMP_CONE)
    billiard_table(scene.furniture, table, True)
    lamp_fitting(scene.prop("lamp"), table)
    cue(scene.prop("cue"))
    scene.material(globe("balls", 64, *paints(table.is_russian)))
    wide, long = table.outside
    rail = long - (table.rail - table.rubber) / 2000
    for x, z, yaw in (wide - 0.05, -0.5, 20), (0.05 - wide, 0.75, -30):
        with scene.furniture.at(x, table.rail_top, z, yaw=yaw):
            _chalk(scene.furniture)
    scene.shot("seat", (0, 1.45, -long - 1), look_at=(0, BED, 0), focal_length=520, horizon=300)
    scene.spot("outside", (0, table.rail_top, 0), (wide, 0, long))
    scene.spot("cloth", (0, BED, 0))
    scene.spot("stake", (-0.42, table.rail_top, -rail), (0.03, 0, 0.03))
    scene.spot("dealer", (0.3, table.rail_top, -rail))
    scene.spot("player", (-0.42, table.rail_top, -long - 0.2))
    if table.is_russian:
        with scene.prop("regulation_cushions").at(y=0.0004):
            cushions(scene.prop("regulation_cushions"), REGULATION)
        for side, place in enumerate(SHELVES):
            scene.spot(f"shelf{side + 1}", place)
