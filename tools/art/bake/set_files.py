"""Bakes a set and writes its folder."""
import importlib
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from art.bake import sides, textures
from art.bake.charts import lay_out_chart
from art.bake.geometry import unit
from art.bake.lighting import METAL_DIFFUSE, bake_light, light_row
from art.bake.mesh_file import Use, encode_mesh
from art.bake.room_file import assemble_lightmap
from art.bake.sheets import Sheet, sheets_of
from art.bake.site import RAYS
from art.bake.tracer import Tracer
from art.house.builder import ORIGIN
from art.house.description import Array, Material, Model, Placement
from art.house.set_builder import SetBuilder
from art.paint.files import write_anm
from packing import write_gzip

TALLEST_CHART = 256  # As in src/world/closeup.c.
LOOKS = 300
EYES = 400
STANDING_ROOM = ((-2, 0.9, -2.4), (2, 2.1, 0.8))  # Where a glide or a moving camera may pass.
PROP_ENLARGEMENT = 20  # The two faces of a card must lie further apart than a ray's offset.
TRAIT_STEPS = 64  # As in src/render/kernels/placing.h.


def _adopt_materials(scene: SetBuilder, models: Iterable[Model], folder: str) -> list[Material]:
    """Gives the set copies of its own, in its folder. Returns those that no model need use."""
    copies: dict[Material, Material] = {}

    def own(material: Material) -> Material:
        if material not in copies:
            copies[material] = replace(material, name=f"{folder}/{Path(material.name).name}")
        return copies[material]

    for model in models:
        for patch in model.patches:
            patch.material = own(patch.material)
    return [own(material) for material in scene.spare_materials]


def _choose_sides(sheets: list[Sheet], model: Model, eyes: Array, blockers: list[Sheet]) -> None:
    random = np.random.default_rng(1)
    triangles = [sheet.patch.points.reshape(-1, 3)[sheet.triangles()] for sheet in blockers]
    tracer = Tracer(np.concatenate(triangles or [np.zeros((1, 3, 3))]))
    for sheet in sheets:
        looks = sides.count_looks(sheet, Placement(model, ORIGIN), eyes, LOOKS, tracer, random)
        sheet.sides = dict.fromkeys(sides.seen_sides(sheet, looks), (0, 0))


def _is_opaque(sheet: Sheet) -> bool:
    return bool(sheet.patch.material.frames[0].shape[2] == 3)


def _enlarged(sheet: Sheet) -> Sheet:
    patch = replace(sheet.patch, points=sheet.patch.points * PROP_ENLARGEMENT)
    return replace(sheet, patch=patch, sample_points=sheet.sample_points * PROP_ENLARGEMENT)


def _prop_sheets(model: Model) -> list[Sheet]:
    """With the sides that can be seen from any direction, and traits in place of a chart."""
    sheets = sheets_of(model)
    large = [_enlarged(sheet) for sheet in sheets]
    points = np.concatenate([sheet.patch.points.reshape(-1, 3) for sheet in large])
    directions = unit(np.random.default_rng(1).normal(size=(EYES, 3)))
    eyes = points.mean(axis=0) + directions * 3 * np.ptp(points, axis=0).max()
    _choose_sides(large, model, eyes, [each for each in large if each.is_flat or _is_opaque(each)])
    for sheet, seen in zip(sheets, large):
        material = sheet.patch.material
        traits = textures.emission(material), METAL_DIFFUSE if material.is_metal else 1
        sheet.sides = seen.sides
        sheet.light_coordinates = 0 * sheet.light_coordinates + np.array(traits) * TRAIT_STEPS
    return sheets


def _bake_furniture(scene: SetBuilder, folder: Path) -> list[Sheet]:
    model = scene.furniture.model
    sheets = sheets_of(model)
    random = np.random.default_rng(1)
    seats = np.array([shot.eye for shot in scene.shots.values()] * (EYES // 2)).reshape(-1, 3)
    eyes = np.concatenate([random.uniform(*STANDING_ROOM, (EYES, 3)),
                           seats + random.normal(0, 0.08, seats.shape)])
    _choose_sides(sheets, model, eyes, [sheet for sheet in sheets if _is_opaque(sheet)])
    width, height = chart = lay_out_chart(model.name, sheets, TALLEST_CHART)
    placements = [Placement(model, ORIGIN)]
    lit_sides, probes = bake_light(placements, {model: sheets}, (0, 0), scene.ambient,
                                   int(os.environ.get("KAZIK_RAYS", RAYS)))
    lightmap = assemble_lightmap(placements, {model: chart}, lit_sides, probes)
    top, left = divmod(lightmap.origins[0], lightmap.texels.shape[1])
    light = lightmap.texels[top:top + height, left:left + width].clip(1)[..., [2, 1, 0, 3]]
    write_anm(folder / "light.anm.gz", [light / 255])
    write_gzip(folder / "furniture.mesh.gz", encode_mesh(sheets, chart, Use.SET))
    return sheets


def _numbers(*values: float) -> str:
    return " ".join(f"{round(value, 3) + 0:g}" for value in values)


def _lamp_lines(scene: SetBuilder) -> Iterator[str]:
    """Props see every lamp in one colour, the mean of them all."""
    colours = np.array([lamp.colour for lamp in scene.lamps])
    yield f"lamp_colour {_numbers(*colours.sum(axis=0) * 3 / colours.sum())}"
    for lamp, colour in zip(scene.lamps, colours):
        aim_and_cone = light_row(Placement(scene.furniture.model, ORIGIN), lamp)[6:11]
        yield f"lamp {_numbers(*lamp.position, *aim_and_cone, colour.mean(), lamp.reach)}"


def _lines(scene: SetBuilder, models: Iterable[Model]) -> Iterator[str]:
    yield from (f"model {model.name}" for model in models)
    if scene.replaced:
        yield from (f"replace {name}" for name in scene.replaced)
        yield f"reach {_numbers(scene.reach)}"
    if scene.replaced or scene.shots:
        yield f"elbow_room {_numbers(scene.elbow_room)}"
        yield f"ambient {_numbers(*scene.ambient)}"
    if scene.lamps:
        yield from _lamp_lines(scene)
    for name, shot in scene.shots.items():
        yield (f"shot {name} {_numbers(*shot.eye, shot.yaw_degrees, shot.pitch_degrees)} "
               f"{shot.focal_length} {shot.horizon}")
    for name, spot in scene.spots.items():
        yield f"spot {name} {_numbers(*spot.centre, *spot.half_size, spot.yaw_degrees % 360)}"


def generate(assets: Path, name: str) -> None:
    """Build the set that art.sets.NAME describes, and replace its folder."""
    scene = SetBuilder()
    importlib.import_module(f"art.sets.{name}").build(scene)
    props = [builder.model for builder in scene.props.values()]
    furniture = [scene.furniture.model] if scene.furniture.model.patches else []
    place = f"sets/{name}"
    spare = _adopt_materials(scene, furniture + props, place)
    folder = assets / place
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)

    sheets = _bake_furniture(scene, folder) if furniture else []
    for model in props:
        own = _prop_sheets(model)
        write_gzip(folder / f"{model.name}.mesh.gz", encode_mesh(own, (0, 0), Use.PROP))
        sheets += own
    drawn = [sheet.patch.material for sheet in sheets if sheet.sides]
    textures.write_materials(assets, place, drawn + spare, [])
    heading = f"# Written by `python3 -m art {name}`. docs/sets.md describes the lines.\n"
    lines = "".join(f"{line}\n" for line in _lines(scene, furniture + props))
    (folder / "set.txt").write_text(heading + lines, encoding="utf-8")
    print(f"{name}: {sum(path.stat().st_size for path in folder.iterdir()) // 1000} KB")
