"""Reads the moves in data/, and draws each one's poses through its keys.

A key is a recipe as for the figures, whose layers may also come from data/layers.toml or be
written in place, as in `chest=0,8,0`.
"""
import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.interpolate import PchipInterpolator

from art.figures import catalogue
from art.figures.catalogue import Table
from art.figures.hands import Grip
from art.figures.poses import ADDED, SIDES, Arm, Pose, Values

DATA = Path(__file__).parent / "data"
# turn: degrees to the performer's left, about a point `pivot` centimetres to their left.
# along: how far the body has gone to its left. Feet are measured from where the move began.
# open: how far an accordion's bellows are drawn, in centimetres.
STAGE_VALUES = ("turn", "pivot", "along", "open")


@functools.cache
def read(name: str) -> Table:
    """One file of data/."""
    return catalogue.read_table(DATA / f"{name}.toml")


def _lay_body(pose: Pose, layer: Table, weight: float) -> None:
    for key, value in layer.items():
        start = 0 if key in ADDED else pose.values[key]
        pose.values[key] = pose.values[key] + (np.array(value, float) - start) * weight


def pose_of(recipe: str) -> Pose:
    """The pose that a key stands for."""
    pose, layers = Pose(), read("layers")
    pose.values.update({key: np.array(0.0) for key in STAGE_VALUES})
    for word in recipe.split():
        name, _, share = word.partition("*")
        side, _, arm = name.rpartition(":")
        key, _, numbers = name.partition("=")
        if numbers:
            _lay_body(pose, {key: np.squeeze([float(each) for each in numbers.split(",")])}, 1)
        elif side and arm in layers["arm"]:
            for index in SIDES[side]:
                pose.arms[index].lay(layers["arm"][arm], float(share or 1))
        elif name in layers["body"]:
            _lay_body(pose, layers["body"][name], float(share or 1))
        else:
            pose.follow(word, {})
    return pose


def _between(keys: list[Values], moments: list[float]) -> list[Values]:
    """The curve never overshoots, so a foot that two keys leave in one place stays there."""
    curves = {name: PchipInterpolator(range(len(keys)), [key[name] for key in keys])(moments)
              for name in keys[0]}
    return [{name: np.asarray(curve[index].round(2)) for name, curve in curves.items()}
            for index in range(len(moments))]


def _poses_between(keys: list[Pose], moments: list[float]) -> list[Pose]:
    rights, lefts = ([Arm(values, Grip(**grip)) for values, grip in zip(
        _between([key.arms[side].values for key in keys], moments),
        _between([vars(key.arms[side].grip) for key in keys], moments))] for side in (0, 1))
    return [Pose(values, (right, left)) for values, right, left
            in zip(_between([key.values for key in keys], moments), rights, lefts)]


@dataclass(frozen=True)
class Move:
    """It begins in its role's home pose and leads back to it, so any move can follow any other."""

    beats: int
    poses: list[Pose]  # Evenly spaced in time.
    travel: float  # Centimetres to the performer's left, on a body of the model's height.
    alternates: bool  # Every second time it is done to the other side.
    stamps: list[float]  # The beats on which heels strike the boards.


def _move(role: Table, move: Table) -> Move:
    travel, home = move.get("travel", 0), role["home"]
    keys = [pose_of(f"{home} {key}") for key in ["", *move["keys"], ""]]
    keys[-1].values["turn"] = np.array(360.0 * move.get("turns", 0))
    keys[-1].values["along"] = np.array(float(travel))
    for foot, sign in ("left_foot", 1), ("right_foot", -1):
        keys[-1].values[foot] = keys[-1].values[foot] + (sign * travel, 0, 0, 0, 0)
    count, spans = move["beats"] * role["frames_a_beat"], len(keys) - 1
    # Doubling the ends brings the move to rest there, so a way out and back shares its pictures.
    padded = [keys[0], *keys, keys[-1]]
    poses = _poses_between(padded, [1 + spans * frame / count for frame in range(count)])
    return Move(move["beats"], poses, travel, move.get("alternates", False), move.get("stamps", []))


@functools.cache
def roles() -> Table:
    """Everyone who is photographed, by their ID among the figures' people."""
    return {**read("dancers"), **read("band")}


@functools.cache
def moves_of(role_name: str) -> dict[str, Move]:
    """All that one role does."""
    role = roles()[role_name]
    return {name: _move(role, move) for name, move in role["moves"].items()}
