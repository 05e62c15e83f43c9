"""Renders one person's action: every frame from every direction."""
from dataclasses import dataclass

import numpy as np

from art.figures import catalogue, gait
from art.figures.camera import Camera
from art.figures.catalogue import Table
from art.figures.palette import reduce_colours
from art.figures.poses import Pose
from art.figures.rig import MODEL_HEIGHT, Rig
from art.figures.space import WORLD
from art.paint.fields import Array

# The viewer's eye, in centimetres. From here a foot put forward drops a little in the picture.
EYE_HEIGHT, DISTANCE = 160, 800
CANVAS_WIDTH, CANVAS_TOP, CANVAS_BELOW = 170, 240, 16
PORTRAIT_EYE_LINE = 0.4  # From the top, as a share of the height.
Point = tuple[float, float]


@dataclass
class Shot:
    """An action's pictures, direction by direction, and the places in them that the game needs."""

    pictures: list[Array]
    anchor: Point
    anchors: list[dict[str, Point]]


def action_of(who: Table, name: str) -> Table:
    """The entry of data/actions.toml that the person plays under this name, with its framing."""
    action = catalogue.entry("actions", who["actions"][name])
    return {**catalogue.entry("framings", action["framing"]), **action}


def poses_of(who: Table, action: Table) -> list[Pose]:
    """The pose of each frame."""
    recipes = action.get("frames") or [""] * action["paces"]
    poses = [Pose().follow(f"$manner {action['base']} {recipe}", who["habits"])
             for recipe in recipes]
    if "paces" in action:
        for index, pose in enumerate(poses):
            gait.walk(pose, index / len(poses), who["stride"], who["swagger"])
    return poses


def holds_of(who: Table, action: Table) -> Table:
    """The props in the hands."""
    return {**who.get("holds", {}), **action.get("holds", {})}


def _camera(who: Table, action: Table, direction: int, first: Rig) -> Camera:
    scale, pixel = who["height"] / MODEL_HEIGHT, 100 / action["pixels_per_metre"]
    turned = WORLD.turned((action.get("turn", 0) - 45 * direction, 0, 0))
    lights = {"focal_length": DISTANCE / pixel, "samples": action["samples"],
              "occlusion_reach": action["occlusion_reach"], "floor_dimming": 0.28}
    if "size" in action:
        width, height = action["size"]
        eye = first.skull.place((0, 0, 3)) + turned.along((0, 0, DISTANCE / scale))
        return Camera(turned.at(eye), centre_x=width / 2, centre_y=height * PORTRAIT_EYE_LINE,
                      width=width, height=height, **lights)
    half_width, floor = round(CANVAS_WIDTH / 2 / pixel), round(CANVAS_TOP / pixel)
    lowest = action.get("lowest", -CANVAS_BELOW)
    return Camera(turned.at(turned.place((0, EYE_HEIGHT / scale, DISTANCE / scale))),
                  centre_x=half_width, centre_y=floor - EYE_HEIGHT / pixel, width=2 * half_width,
                  height=floor - round(lowest / pixel), **lights)


def _cropped(shot: Shot) -> Shot:
    """Cut down to what any picture uses."""
    used = np.any([picture[..., 3] for picture in shot.pictures], axis=0)
    (top, bottom), (left, right) = (np.flatnonzero(used.any(axis))[[0, -1]] for axis in (1, 0))
    return Shot([picture[top:bottom + 1, left:right + 1] for picture in shot.pictures],
                (shot.anchor[0] - left, shot.anchor[1] - top),
                [{name: (x - left, y - top) for name, (x, y) in points.items()}
                 for points in shot.anchors])


def shoot(who: Table, action: Table) -> Shot:
    """Render, crop and reduce to a palette."""
    pixel = 100 / action["pixels_per_metre"]
    rigs = [Rig(who, pose, holds_of(who, action), pixel) for pose in poses_of(who, action)]
    cameras = [_camera(who, action, side, rigs[0]) for side in range(action["directions"])]
    for rig in rigs:  # Eyes that straddle two rows of pixels are a smudge.
        rig.move_head((cameras[0].project(rig.eyes())[1] % 1 - 0.5) * pixel / rig.scale)
    by_frame = [list(rig.model.render(cameras)) for rig in rigs]
    shot = Shot([picture for direction in zip(*by_frame) for picture in direction],
                cameras[0].project((0, 0, 0)),
                [{name: camera.project(point) for name, point in rig.anchors.items()}
                 for camera in cameras for rig in rigs])
    if "size" not in action:
        shot = _cropped(shot)
    shot.pictures = reduce_colours(shot.pictures, action["colours"], action["stickiness"])
    return shot
