"""Bakes every open room of the plan. KAZIK_RAYS=8 makes a quick, noisy draft."""
import os
import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.bake import sides, textures
from art.bake.charts import lay_out_chart
from art.bake.lighting import bake_light
from art.bake.mesh_file import encode_mesh
from art.bake.plan import Cell, CellKind, read_plan
from art.bake.room_file import assemble_lightmap, encode_room
from art.bake.sheets import FRONT, Sheet, sheets_of
from art.bake.shell import Shell, build_shell
from art.bake.tracer import Tracer
from art.house import sprites
from art.house.description import Model, Placement, Room
from art.house.rooms import build_room
from art.paint.files import write_gzip

RAYS = 96  # For each sample's shadows, and as many again for its bounce.


@dataclass
class Site:
    """A room with its shell, which is its first placement."""

    name: str
    cells: dict[Cell, CellKind]
    shell: Shell
    placements: list[Placement]


def make_site(room: Room, cells: dict[Cell, CellKind]) -> Site:
    """Put a room's furniture into the shell of its cells."""
    shell = build_shell(room, cells)
    return Site(room.name, cells, shell, [Placement(shell.model, (0, 0, 0)), *room.placements])


def _choose_sides(sites: list[Site], sheets: dict[Model, list[Sheet]]) -> None:
    """Rooms share their meshes, so a side is kept if it is seen in any of them."""
    random = np.random.default_rng(1)
    sightings: dict[Sheet, Counter[int]] = {}
    for site in sites:
        furniture = site.placements[1:]
        tracer = Tracer(sides.sight_blockers(site.placements, sheets))
        eyes = sides.scatter_eyes(site.cells, furniture, random)
        for sheet, counts in sides.count_sightings(furniture, sheets, eyes, tracer, random).items():
            sightings.setdefault(sheet, Counter()).update(counts)
        for sheet in sheets[site.shell.model]:
            sheet.sides = {FRONT: (0, 0)}
    for sheet, counts in sightings.items():
        sheet.sides = dict.fromkeys(sides.seen_sides(sheet, counts), (0, 0))


def bake(sites: list[Site], assets: Path, rays: int) -> None:
    """Write the rooms, and the meshes and textures that they share."""
    models = list(dict.fromkeys(each.model for site in sites for each in site.placements))
    twice = [name for name, count in Counter(model.name for model in models).items() if count > 1]
    if twice:
        raise ValueError(f"different models share a name: {', '.join(twice)}")
    sheets = {model: sheets_of(model) for model in models}
    _choose_sides(sites, sheets)
    charts = {model: lay_out_chart(model.name, sheets[model]) for model in models}

    for site in sites:
        depth, width = site.shell.grid.shape
        lit_sides, probes = bake_light(site.placements, sheets, (width, depth), rays)
        lightmap = assemble_lightmap(site.placements, charts, lit_sides, probes)
        write_gzip(assets / "house" / f"{site.name}.room.gz",
                   encode_room(site.placements, site.shell.grid, lightmap))
        print(f"{site.name}: {len(site.placements)} pieces, "
              f"{lit_sides[-1][0].samples.stop} light samples in {len(lightmap.texels)} rows")

    for folder in ("meshes", "textures"):
        shutil.rmtree(assets / folder, ignore_errors=True)
    shells = [site.shell.model for site in sites]
    for model in models:
        write_gzip(assets / "meshes" / f"{model.name}.mesh.gz",
                   encode_mesh(sheets[model], charts[model], model in shells))
    drawn = [sheet.patch.material for model in models for sheet in sheets[model] if sheet.sides]
    textures.write_materials(assets, drawn, [each for model in models for each in model.sprites])
    textures.write_sphere_map(assets)


def generate(assets: Path) -> None:
    """Paint the sprites and bake the house."""
    sprites.generate(assets)
    plan = read_plan(assets / "house" / "plan.txt")
    # Rooms that can be seen from one another are baked as one, so light spills through doorways.
    rooms = [build_room(name, assets) for name in plan.open_rooms]
    house = Room("hall", [placement for room in rooms for placement in room.placements],
                 {name: each for room in rooms for name, each in room.shell_materials.items()})
    sites = [make_site(house, plan.cells)]
    bake(sites, assets, int(os.environ.get("KAZIK_RAYS", RAYS)))
