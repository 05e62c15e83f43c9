"""Bakes the street, and writes its weather and its cars."""
import shutil
from pathlib import Path

from art.bake.plan import read_plan
from art.bake.shell import SKY
from art.bake.site import Site, bake
from art.bake.textures import Highlight
from art.house.description import Placement, Room
from art.paint.compose import flat
from art.paint.palette import linear
from art.street import (alley, cars, entrance, furniture, ground, houses, shops, skyline, surfaces,
                        weather)

AMBIENT = linear("5880b0") * 0.46
HIGHLIGHTS: list[Highlight] = [((0, 1, 0.2), 4, "7090d0", 1.1),
                               ((-0.4, 0.5, -0.6), 9, "ffa050", 2.2),
                               ((0.6, 0.4, 0.5), 9, "ff4070", 1.2)]
# West, east, south and north. Sides that cannot be seen from in here are left out.
CAMERA_AREAS = [(32, 39, 12, 16), (28, 32, 11, 22), (28, 39, 22, 32)]


def build_street() -> Room:
    """Every model, where it stands."""
    models = [entrance.build(), *alley.build(), shops.build(), furniture.build(),
              *map(houses.build, houses.HOUSES), *skyline.build(), ground.build()]
    shell = {name: surfaces.brick(name) for name in ("red_brick", "ochre_brick", "sooty_brick")}
    shell |= {"asphalt": surfaces.asphalt(), "paving": surfaces.paving(), "yard": surfaces.yard(),
              "kerb": surfaces.kerb(), "tar": surfaces.wire(),
              SKY: surfaces.material(SKY, flat(4, 4, "000000"), casts_shadow=False)}
    return Room("street", [Placement(model, (0, 0, 0)) for model in models], shell)


def bake_street(assets: Path) -> None:
    """The room, its meshes and its textures."""
    cells = read_plan(assets / "street" / "plan.txt", with_closed_rooms=True).cells
    camera_cells = {(x, z) for west, east, south, north in CAMERA_AREAS
                    for x in range(west, east) for z in range(south, north)}
    for folder in ("meshes", "textures"):
        shutil.rmtree(assets / "street" / folder, ignore_errors=True)
    bake(Site("street", build_street(), cells, AMBIENT, HIGHLIGHTS, surfaces.MESH_FOLDER,
              camera_cells), assets)


def generate(assets: Path) -> None:
    """Everything under assets/street but the text files that are written by hand."""
    weather.generate(assets)
    cars.generate(assets)
    bake_street(assets)
