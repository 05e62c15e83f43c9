"""Turns a recipe's keys into poses. Centimetres and degrees: x right, y up, z toward the player."""
import math
from dataclasses import dataclass

import numpy as np

from art.figures.catalogue import Table
from art.figures.hands import BONE_LENGTHS, THUMB, THUMB_ROOT, Grip, Hand, named_grip
from art.figures.native import DataError
from art.figures.space import Frame, Vector, aim, two_bones, unit, vector
from art.paint.fields import Array

DIGITS = ("index", "middle", "ring", "little", "thumb")
KEY_WORDS = {"grip", "fingers", "thumb", "thumb_to", "thumb_bend", "turn", "arm", "by", "at",
             "anchor", "held_turn", "steps", "is_whole", "is_empty"}
THUMB_CURL = 0.3


@dataclass(frozen=True)
class Pose:
    """One frame's hand, with its forearm's direction and the place of what it holds."""

    hand: Hand
    forearm: Array
    held: Frame
    key: Table


def heading(yaw: float, pitch: float) -> Array:
    """The direction away from the player, turned to the left and then raised."""
    left, up = math.radians(yaw), math.radians(pitch)
    return vector(-math.sin(left) * math.cos(up), math.sin(up), -math.cos(left) * math.cos(up))


def _wrist(yaw: float, pitch: float, roll: float) -> Frame:
    """Palm down at a roll of 0, thumb up at 90."""
    return aim((0, 0, 0), heading(yaw, pitch), heading(yaw, pitch + 90)).turned((roll, 0, 0))


def _point_of(hand: Hand, point: str | Vector) -> Array:
    """A fingertip by name, or a point of the hand's own space."""
    if not isinstance(point, str):
        return hand.place(point)
    if point not in DIGITS:
        raise DataError(f"'{point}' is not one of: {', '.join(DIGITS)}")
    digit = DIGITS.index(point)
    return hand.bone(digit, 2).place((0, BONE_LENGTHS[digit][2], 0))


def _thumb_reaching(target: Array, bend: Array) -> Array:
    """The thumb with its tip on a point of the hand's space, and its knuckles toward `bend`."""
    root, middle, tip = BONE_LENGTHS[THUMB]
    first, rest = two_bones(vector(*THUMB_ROOT), target, (root, middle + tip - 0.2), bend)
    curl = rest.axes[2] * THUMB_CURL
    return np.array([first.axes[1], rest.axes[1] + curl * 0.7, rest.axes[1] - curl, rest.axes[2]])


def _resolved(key: Table) -> dict[str, Array]:
    """A key as plain numbers, between which frames can be mixed."""
    for word in key.keys() - KEY_WORDS:
        raise DataError(f"a key has no '{word}'")
    for word in {"turn", "arm", "by"} - key.keys():
        raise DataError(f"the first key needs '{word}'")
    named = named_grip(key.get("grip", "relaxed"))
    grip = Grip(np.array(key.get("fingers", named.fingers), float),
                np.array(key.get("thumb", named.thumb), float))
    frame = _wrist(*key["turn"])
    hand = Hand(frame.origin, frame.axes[1], frame.axes[2], grip)
    frame = frame.at(np.array(key.get("at", (0, 0, 0))) - _point_of(hand, key["by"]))
    thumb = grip.thumb
    if key.get("thumb_to"):
        thumb = _thumb_reaching(frame.local(key["thumb_to"]),
                                unit(key.get("thumb_bend", (-1, -0.3, 0.1))))
    numbers = {"wrist": frame.origin, "turn": key["turn"], "arm": key["arm"], "thumb": thumb,
               "fingers": grip.fingers, "anchor": key.get("anchor", (0, 0, 0)),
               "held_turn": key.get("held_turn", (0, 0, 0))}
    return {name: np.array(value, float) for name, value in numbers.items()}


def _pose(numbers: dict[str, Array], key: Table) -> Pose:
    frame = _wrist(*numbers["turn"])
    hand = Hand(numbers["wrist"], frame.axes[1], frame.axes[2],
                Grip(numbers["fingers"], numbers["thumb"]))
    held = Frame(numbers["anchor"], np.eye(3)).turned(numbers["held_turn"])
    return Pose(hand, heading(*numbers["arm"]), held, key)


def poses(keys: list[Table]) -> list[Pose]:
    """Every frame. A key changes the one before it, and is reached in its `steps` frames."""
    key = keys[0]
    last = _resolved(key)
    frames = [_pose(last, key)]
    for changes in keys[1:]:
        key = {**key, "steps": 1, **changes}
        goal = _resolved(key)
        for step in range(1, key["steps"] + 1):
            share = step / key["steps"]
            frames.append(_pose({name: last[name] + (goal[name] - last[name]) * share
                                 for name in goal}, key))
        last = goal
    return frames
