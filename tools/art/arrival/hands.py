"""The player's right hand, with the lighter and with the cigarette. Lengths are centimetres."""
import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from art.arrival.frame import Frame
from art.figures import space
from art.figures.camera import Camera
from art.figures.hands import BONE_LENGTHS, THUMB, THUMB_ROOT, Grip, Hand, named_grip
from art.figures.model import Model
from art.figures.palette import reduce_colours
from art.figures.props import Piece
from art.figures.space import WORLD, Vector, aim, two_bones, unit, vector
from art.paint.fields import Array

DISTANCE = 45
PIXEL = 8.4 / 64  # A cigarette is 64 pixels long.
COLOURS = 96
# Lit as the alley is: by a sodium lamp on the left and a blue window on the right.
CAMERA = Camera(WORLD, DISTANCE / PIXEL, 90, 70, 240, 232, samples=3, occlusion_reach=1.8,
                key=(0.92, 0.68, 0.46), ambient=(0.7, 0.8, 1.2), rim=(0.4, 0.6, 1.3))
# The palm faces away from the lamp, and without more fill it is as dark as the paving.
LIGHTER_CAMERA = replace(CAMERA, ambient=(1.35, 1.2, 1.35))
FLAME_LIGHT = (0.75, 0.34, 0.08)
SKIN, COAT, CUFF = "c8987a", "wool 4c4c54", "cotton ccc8bc"

# The lighter stands along y, with the top of its case at 0, its hinge left and its wheel right.
STEEL, BRASS = "metal 9ca0a8", "metal b89048"
HINGE, WHEEL, WICK = (-1.9, 0, 0), (0.95, 1.15, 0), (-0.45, 1.75, 0)
CASE = [Piece("box", (1.9, 1.9, 0.66), STEEL, (0, -1.9, 0), rounding=0.35),
        Piece("box", (0.42, 0.42, 0.06), "polished a01818", (0.4, -1.5, 0.66), (0, 0, 45)),
        *(Piece("box", (0.07, 1.5, 0.03), "metal e8ecf0", (x, -1.9, 0.66)) for x in (-1.3, -1)),
        Piece("box", (1.7, 0.14, 0.5), BRASS, (0, 0.1, 0)),
        Piece("box", (0.75, 0.8, 0.42), BRASS, (-0.45, 0.9, 0), rounding=0.2),
        Piece("box", (0.2, 0.5, 0.3), BRASS, (0.95, 0.5, 0)),
        Piece("cylinder", (0.14, 0.2, 0.14), "plain 181008", WICK),
        *(Piece("egg", (0.14, 0.14, 0.06), "plain 100804", (x, y, 0.42))
          for x in (-0.88, -0.45, -0.02) for y in (0.65, 1.2))]
LID = [Piece("box", (1.9, 1.05, 0.66), STEEL, (0, 1.08, 0), rounding=0.35),
       Piece("box", (1.6, 0.04, 0.46), "plain 181410", (0, 0.04, 0))]
ROCKER = [Piece("box", (0.14, 0.5, 0.2), "metal 585c64", (-1.5, 0.6, 0))]
TOOTHED_WHEEL = [Piece("box", (0.42, 0.42, 0.26), cloth, turn=(0, 0, angle))
                 for angle, cloth in ((0, "metal 383c44"), (30, "metal 70747c"),
                                      (60, "metal 383c44"))]
# Two fingers wrap the case and two close under it. The case's top is in the hand's space.
LIGHTER_FINGERS = np.array([[0, 55, 70, 40], [0, 70, 90, 40], [0, 84, 100, 45], [0, 90, 100, 45]])
CASE_TOP = (-4.8, 10.4, -3.4)


class LighterPose(NamedTuple):
    """The lid's and the wheel's turn in degrees, and the thumb's tip in the lighter's space."""

    lid: float
    wheel: float
    thumb: Vector
    is_lit: bool = False


# Opening, striking, burning and closing. assets/arrival/film.txt counts on these frame numbers.
LIGHTER_POSES = [
    LighterPose(0, 0, (2.5, 0.2, 0.9)), LighterPose(12, 0, (2.4, 0.8, 0.9)),
    LighterPose(38, 0, (2.1, 1.7, 0.8)), LighterPose(76, 0, (1.9, 2.5, 0.7)),
    LighterPose(116, 0, (1.9, 3, 0.6)), LighterPose(142, 0, (1.9, 3.1, 0.5)),
    LighterPose(132, 0, (1.6, 2.8, 0.4)), LighterPose(136, 0, (1.5, 2.3, 0.3)),
    LighterPose(136, 25, (2.1, 1.8, 0.3)), LighterPose(136, 55, (2.5, 1, 0.4)),
    LighterPose(136, 80, (2.7, 0.3, 0.6), True), LighterPose(136, 85, (2.7, -0.2, 0.9), True),
    LighterPose(104, 85, (2.7, -0.1, 0.9), True), LighterPose(62, 85, (2.6, 0, 0.9)),
    LighterPose(22, 85, (2.6, 0.1, 0.9)), LighterPose(0, 85, (2.6, 0, 0.9)),
]

# How far the fingers are from the hold toward another grip, and how far the wrist is cocked back.
# Closing on the cigarette (0-3), winding up (4-7), swinging (8-9), and only then letting go.
SMOKING_POSES = [
    ("spread", 0.5, 0), ("spread", 0.32, 0), ("spread", 0.14, 0), ("spread", 0, 0),
    ("pinch", 0.1, 4), ("pinch", 0.2, 9), ("pinch", 0.28, 14), ("pinch", 0.32, 17),
    ("pinch", 0.2, 6), ("pinch", 0, -8),
    ("spread", 0.35, -17), ("spread", 0.7, -23), ("spread", 0.85, -25), ("relaxed", 0.7, -21),
]


def _arm(hand: Hand, elbow: Vector) -> Model:
    model = Model(PIXEL)
    model.add_hand(hand, SKIN)
    model.add_sleeve(hand, hand.frame.origin + elbow, COAT, CUFF)
    return model


def _thumb_to(target: Array) -> Array:
    """The directions that bring the thumb's tip to a point of the hand's space."""
    root, middle, tip = BONE_LENGTHS[THUMB]
    outward = vector(-1, -0.3, 0)  # Bent across the view, the thumb is not foreshortened.
    first, rest = two_bones(vector(*THUMB_ROOT), target, (root, middle + tip - 0.3), outward)
    bend = unit(outward) * 0.35
    nail = (-1, -0.4, -0.1)
    return np.array([first.axes[1], rest.axes[1] + bend * 0.7, rest.axes[1] - bend, nail])


def _lighter_frame(pose: LighterPose) -> Frame:
    wrist = aim((5.5, -9, -DISTANCE + 3), (-0.6, 0.6, -0.5), (0.55, 0.1, -0.8))
    case = aim(wrist.place(CASE_TOP), (0.08, 1, 0.12), (0.25, 0, 1))
    thumb = _thumb_to(wrist.local(case.place(pose.thumb)))
    hand = Hand(wrist.origin, wrist.axes[1], wrist.axes[2], Grip(LIGHTER_FINGERS, thumb))
    model = _arm(hand, (12, -20, 9))
    model.add_prop(CASE, case)
    model.add_prop(LID, case.turned((0, 0, pose.lid), HINGE))
    model.add_prop(ROCKER, case.turned((0, 0, min(pose.lid, 70)), (-1.5, 0.2, 0)))
    model.add_prop(TOOTHED_WHEEL, case.at(case.place(WHEEL)).turned((0, 0, -pose.wheel)))
    camera = LIGHTER_CAMERA
    if pose.is_lit:
        camera = replace(camera, flame=FLAME_LIGHT, flame_place=case.place((-0.45, 4.5, 3.5)))
    return Frame(next(model.render([camera])), *CAMERA.project(case.place(WICK)))


def _in_one_palette(frames: list[Frame]) -> list[Frame]:
    pictures = reduce_colours([frame.sprite for frame in frames], COLOURS)
    return [frame._replace(sprite=picture / 255) for frame, picture in zip(frames, pictures)]


def lighter() -> list[Frame]:
    """The hand with the lighter, anchored at the wick."""
    return _in_one_palette([_lighter_frame(pose) for pose in LIGHTER_POSES])


def _nearer_than(model: Model, cigarette: space.Frame) -> Array:
    """Where the hand is in front of a sheet that holds the cigarette and faces the eye."""
    sheet = aim(cigarette.origin, cigarette.axes[1], -cigarette.origin)
    model.add_prop([Piece("box", (14, 14, 0.1), "plain 000000")], sheet, role="mask")
    return np.asarray(next(model.render([replace(CAMERA, samples=1)]))[..., 3] > 0)


def _smoking_frame(other_grip: str, share: float, cocked: float) -> tuple[Frame, Array]:
    wrist = aim((7.5, -10.5, -DISTANCE), (-0.38, 1, -0.05), (0.85, 0.33, 0.1))
    wrist = wrist.turned((0, -cocked, 0))
    grip = named_grip("smoke").toward(named_grip(other_grip), share)
    hand = Hand(wrist.origin, wrist.axes[1], wrist.axes[2], grip)
    model = _arm(hand, (11, -24, 7))
    cigarette = hand.between_fingers()
    x, y = CAMERA.project(cigarette.origin)
    tip_x, tip_y = CAMERA.project(cigarette.place((0, 5, 0)))
    degrees = math.degrees(math.atan2(y - tip_y, tip_x - x))
    frame = Frame(next(model.render([CAMERA])), x, y, degrees)
    return frame, _nearer_than(model, cigarette)


def smoking() -> tuple[list[Frame], list[Frame]]:
    """The empty hand anchored at its grip, and the parts of it that cover the cigarette."""
    frames, nearer = zip(*(_smoking_frame(*pose) for pose in SMOKING_POSES))
    whole = _in_one_palette(list(frames))
    return whole, [frame._replace(sprite=frame.sprite * mask[..., None])
                   for frame, mask in zip(whole, nearer)]
