"""Bakes the roof, with its copy of the top flight and the district that it overlooks."""
import shutil
from dataclasses import replace
from pathlib import Path

from art.bake.generate import AMBIENT, HIGHLIGHTS
from art.bake.plan import Cell, CellKind, read_plan
from art.bake.shell import SKY
from art.bake.site import Site, bake
from art.house.description import Material, Placement, Room
from art.house.furniture.stairwell import LANDING, PARTITION, RAIL_LINE, TOP
from art.house.rooms import build_room
from art.house.textures.common import plain
from art.rooftop import fittings, keepings, landmarks, loose, structure, surfaces, town

__all__ = ["fittings", "generate", "keepings", "structure"]  # Importing lists their furniture.

FOLDER = "rooftop"
SEAM_SHIFT = (8, -TOP, 36)  # As in the plan's `seam` line.
GRID = (44, 48)
SKY_HEIGHT = 40


def _top_flight(assets: Path) -> list[Placement]:
    """All of the stairs that can be seen from the seam or lights it, moved to the roof."""
    def is_copied(placement: Placement) -> bool:
        x, height, z = placement.position
        is_in_sight = z <= PARTITION[1] or (x < 20 and z < RAIL_LINE)
        lights_landing = x < 22 and bool(placement.model.lights)
        return (placement.model.name == "attic_flight"
                or (height >= LANDING and (is_in_sight or lights_landing)))

    def moved(placement: Placement) -> Placement:
        x, y, z = (at + shift for at, shift in zip(placement.position, SEAM_SHIFT))
        return replace(placement, position=(x, y, z))

    return [moved(each) for each in build_room("stairs", assets).placements if is_copied(each)]


def _in_own_folder(placements: list[Placement]) -> list[Placement]:
    """Copies whose files do not depend on what the house's bake keeps."""
    materials: dict[Material, Material] = {}

    def own(material: Material) -> Material:
        name = material.name if "/" in material.name else surfaces.FOLDER + material.name
        return materials.setdefault(material, replace(material, name=name))

    models = {model: replace(model, name=f"{FOLDER}/meshes/{model.name}",
                             patches=[replace(each, material=own(each.material))
                                      for each in model.patches])
              for model in dict.fromkeys(each.model for each in placements)}
    return [replace(each, model=models[each.model]) for each in placements]


def _cells(walked: dict[Cell, CellKind]) -> dict[Cell, CellKind]:
    """The deck is raycast. Everywhere else the floor lies under the town, which is all meshes."""
    deck = CellKind(FOLDER, 0, SKY_HEIGHT, "roofing", SKY, "unseen")
    drop = CellKind(FOLDER, town.GROUND - 0.5, SKY_HEIGHT, "unseen", SKY, "unseen")
    return {(x, z): deck if (x, z) in walked and z >= structure.DECK_Z[0] else drop
            for x in range(GRID[0]) for z in range(GRID[1])}


def generate(assets: Path) -> None:
    """Write assets/rooftop, but for the film of the cigarette."""
    plan = read_plan(assets / "house" / "plan.txt", with_closed_rooms=True)
    walked = {cell: kind for cell, kind in plan.cells.items() if kind.room == FOLDER}
    view = [Placement(model, (0, 0, 0)) for model in (*town.build(), *landmarks.build())]
    placements = [*_top_flight(assets), *build_room(FOLDER, assets).placements, *view,
                  *loose.placements()]
    unseen = replace(plain("0c1018"), name=surfaces.FOLDER + "unseen", light_density=0.1,
                     casts_shadow=False)
    room = Room(FOLDER, _in_own_folder(placements),
                {"roofing": surfaces.roofing(), "unseen": unseen, SKY: unseen})
    for folder in ("meshes", "textures"):
        shutil.rmtree(assets / FOLDER / folder, ignore_errors=True)
    bake(Site(FOLDER, room, _cells(walked), AMBIENT, HIGHLIGHTS, f"{FOLDER}/meshes/",
              steps=plan.steps, walked_cells=walked), assets)
    (assets / FOLDER / "sphere_map.anm.gz").unlink()  # The house's is used.
