"""Bakes one place: chooses the sides to draw, lights them and writes all its files."""
import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.bake import sides, textures
from art.bake.charts import lay_out_chart
from art.bake.lighting import bake_light
from art.bake.mesh_file import Use, encode_mesh
from art.bake.plan import Cell, CellKind, Steps
from art.bake.room_file import assemble_lightmap, encode_room
from art.bake.sheets import BACK, FRONT, Sheet, sheets_of
from art.bake.shell import build_shell
from art.bake.tracer import Tracer
from art.house.description import Array, Model, Placement, Room
from packing import write_gzip

RAYS = 96  # For each sample's shadows, and as many again for its bounce.


@dataclass
class Site:
    """A room, its cells, and the light that comes from nowhere in particular."""

    folder: str  # Under assets/: takes the room, the material list and the sphere map.
    room: Room
    cells: dict[Cell, CellKind]
    ambient: Array  # Linear.
    highlights: Sequence[textures.Highlight]
    mesh_folder: str = ""  # For the shell, if it is not to go with the house's meshes.
    camera_cells: set[Cell] | None = None  # For a place that is only filmed, and from these.
    steps: Sequence[Steps] = ()
    walked_cells: dict[Cell, CellKind] | None = None  # If the player cannot reach all `cells`.


def _choose_sides(site: Site, placements: list[Placement],
                  sheets: dict[Model, list[Sheet]]) -> None:
    random = np.random.default_rng(1)
    shell, *furniture = placements
    tracer = Tracer(sides.sight_blockers(placements, sheets))
    if site.camera_cells is None:
        eyes = sides.on_steps(
            sides.scatter_eyes(site.walked_cells or site.cells, furniture, random), site.steps)
        sightings = sides.count_sightings(furniture, sheets, eyes, tracer, random)
    else:
        eyes = sides.scatter_eyes({cell: site.cells[cell] for cell in sorted(site.camera_cells)},
                                  furniture, random)
        sightings = sides.count_distant_sightings(furniture, sheets, eyes, tracer, random)
    for sheet in sheets[shell.model]:
        sheet.sides = {FRONT: (0, 0)}
    for sheet, counts in sightings.items():
        sheet.sides = dict.fromkeys(sides.seen_sides(sheet, counts), (0, 0))
    for sheet in (sheet for model in sheets if model.keeps_unseen for sheet in sheets[model]):
        sheet.sides = sheet.sides or dict.fromkeys((FRONT, BACK), (0, 0))


def bake(site: Site, assets: Path) -> None:
    """Write the room, its meshes and its textures. KAZIK_RAYS=8 makes a quick, noisy draft."""
    shell = build_shell(site.room, site.cells)
    shell.model.name = site.mesh_folder + shell.model.name
    placements = [Placement(shell.model, (0, 0, 0)), *site.room.placements]
    models = list(dict.fromkeys(each.model for each in placements))
    materials = {patch.material for model in models for patch in model.patches}
    for names in Counter(each.name for each in models), Counter(each.name for each in materials):
        twice = [name for name, count in names.items() if count > 1]
        if twice:
            raise ValueError(f"different models or materials share a name: {', '.join(twice)}")
    sheets = {model: sheets_of(model) for model in models}
    _choose_sides(site, placements, sheets)
    charts = {model: lay_out_chart(model.name, sheets[model]) for model in models}

    depth, width = shell.grid.shape
    rays = int(os.environ.get("KAZIK_RAYS", RAYS))
    lit_sides, probes = bake_light(placements, sheets, (width, depth), site.ambient, rays)
    lightmap = assemble_lightmap(placements, charts, lit_sides, probes)
    write_gzip(assets / site.folder / f"{site.room.name}.room.gz",
               encode_room(placements, shell.grid, lightmap))
    print(f"{site.room.name}: {len(placements)} pieces, "
          f"{lit_sides[-1][0].samples.stop} light samples in {len(lightmap.texels)} rows")

    for model in models:
        write_gzip(assets / f"{textures.in_folder('meshes', model.name)}.mesh.gz",
                   encode_mesh(sheets[model], charts[model], Use.SHELL if model is shell.model
                               else Use.PLAIN if model.is_plain else Use.FURNITURE))
    drawn = [sheet.patch.material for model in models for sheet in sheets[model] if sheet.sides]
    textures.write_materials(assets, site.folder, drawn,
                             [each for model in models for each in model.sprites])
    textures.write_sphere_map(assets / site.folder / "sphere_map.anm.gz", site.highlights)
