"""Renders a gesture under a table lamp, and cuts its frames to one size."""
from dataclasses import dataclass, replace

import numpy as np

from art.arrival.hands import COAT, CUFF, SKIN
from art.bowling.resin import marbled
from art.figures.camera import Camera
from art.figures.catalogue import Table
from art.figures.model import Model
from art.figures.palette import reduce_colours
from art.figures.props import Piece
from art.figures.space import WORLD
from art.hands.posing import Pose, poses
from art.paint.fields import Array

DISTANCE = 85
PIXELS_PER_METRE = 800
COLOURS, STICKINESS = 72, 4
SLEEVE_ROWS = 56  # GESTURE_SLEEVE_ROWS in src/scenes/hands/gesture.h.
CUFF_DEPTH = 7.5  # Centimetres below the wrist, on the screen, where only the coat is left.
MARGIN = 34  # Centimetres round the anchor that the hand and its cuff may reach.
KEY_LIGHT, AMBIENT, RIM = (1.36, 1.16, 0.94), (1.1, 0.98, 0.92), (0.55, 0.36, 0.26)


@dataclass(frozen=True)
class Take:
    """A gesture's pictures, and for each its anchor and the ends of its sleeve's middle line."""

    pixels_per_metre: int
    pictures: list[Array]
    marks: list[tuple[int, int, int, int]]


def _camera(recipe: Table, frames: list[Pose], pixels_per_metre: int) -> Camera:
    """Looks down at the origin. Its picture ends with the rows of plain sleeve."""
    scale = pixels_per_metre / 100
    frame = WORLD.turned((0, -recipe["pitch"], 0))
    side = round(MARGIN * scale)
    camera = Camera(frame.at(frame.place((0, 0, DISTANCE))), DISTANCE * scale, side * 0.6,
                    side * 0.7, 2 * side, 0, samples=3, occlusion_reach=1.8, key=KEY_LIGHT,
                    ambient=AMBIENT, rim=RIM)
    lowest_wrist = max(camera.project(pose.hand.frame.origin)[1] for pose in frames)
    return replace(camera, height=round(lowest_wrist + CUFF_DEPTH * scale) + SLEEVE_ROWS)


def _model(recipe: Table, pose: Pose, pixel: float, shows_masks: bool) -> Model:
    model = Model(pixel)
    model.add_hand(pose.hand, SKIN)
    model.add_sleeve(pose.hand, pose.hand.frame.origin - pose.forearm, COAT, CUFF)
    if "holds" in recipe and not pose.key.get("is_empty"):
        model.add_prop([Piece(**piece) for piece in recipe["holds"]], pose.held)
    if "hidden_by" in recipe and not pose.key.get("is_whole"):
        pieces = [Piece(cloth="plain 2868a8", **piece) for piece in recipe["hidden_by"]]
        model.add_prop(pieces, pose.held, role="solid" if shows_masks else "mask")
    return model


def _sleeve_middle(camera: Camera, pose: Pose, row: int) -> float:
    wrist = pose.hand.place((0, 0, -0.3))
    (x, y), (far_x, far_y) = camera.project(wrist), camera.project(wrist - pose.forearm * 20)
    return x + (far_x - x) * (row - y) / (far_y - y)


def film(recipe: Table, shows_masks: bool = False) -> Take:
    """All the frames of a recipe, in one palette."""
    frames = poses(recipe["keys"])
    pixels_per_metre = recipe.get("pixels_per_metre", PIXELS_PER_METRE)
    camera = _camera(recipe, frames, pixels_per_metre)
    pictures = [next(_model(recipe, pose, 100 / pixels_per_metre, shows_masks).render([camera]))
                for pose in frames]
    if "marbled" in recipe:
        radius = recipe["marbled"] * pixels_per_metre / 100
        pictures = [picture if pose.key.get("is_empty") else
                    marbled(picture, camera.project(pose.held.origin), radius, pose.held.axes)
                    for picture, pose in zip(pictures, frames)]
    rows, columns = np.nonzero(np.any([picture[..., 3] for picture in pictures], axis=0))
    top, left, right = max(rows.min() - 1, 0), max(columns.min() - 1, 0), columns.max() + 2
    marks = []
    for pose in frames:
        x, y = camera.project(pose.held.origin)
        first, last = (round(_sleeve_middle(camera, pose, camera.height - rows_up) - left)
                       for rows_up in (SLEEVE_ROWS, 1))
        marks.append((round(x - left), round(y - top), first, last))
    cropped = [np.ascontiguousarray(picture[top:, left:right]) for picture in pictures]
    return Take(pixels_per_metre, reduce_colours(cropped, COLOURS, STICKINESS), marks)
