"""Photographs a role's moves from the stalls, and packs the pictures."""
import functools
import hashlib
import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from art.figures import catalogue, native, palette, press, takes
from art.figures.camera import Camera
from art.figures.catalogue import Table
from art.figures.poses import Pose
from art.figures.rig import ANKLE_HEIGHT, BALL_OF_FOOT, HIP_HEIGHT, LEG_BONES, MODEL_HEIGHT, Rig
from art.figures.script import Still, fingerprint
from art.figures.shots import picture_hash
from art.figures.space import WORLD, aim, two_bones, unit, vector
from art.figures.takes import Take
from art.revue import finery, moves

CACHE = native.CACHE / "revue"
CANVAS_HALF_WIDTH, CANVAS_TOP, CANVAS_BOTTOM = 130, 262, -24  # Centimetres.
EYE_HEIGHT, DISTANCE = 85, 560
STICKINESS = 10
LEG_GIRTH = 30  # Of a capsule from hip to ankle that holds a leg however it is bent.
# From straight ahead and without a rim, so that a mirrored picture is lit like the others.
LAMPS: Table = {"toward_key": unit((-0.08, 0.5, 0.86)), "key": (1.5, 1.38, 1.22),
                "ambient": (1.1, 1.02, 0.86), "rim": (0, 0, 0)}
SEQUINS = {"grain": 0.9, "shine": 0.9, "gloss": 9}


class StageRig(Rig):
    """A body whose legs can kick, and whose feet stay behind while it travels."""

    def _add_leg(self, side: int, name: str) -> None:
        if self.pose["lowered"]:
            super()._add_leg(side, name)
            return
        sign = 1 if side else -1
        out, lift, lead, splay, pitch = self.pose[name]
        target = vector(sign * out - self.pose["along"], ANKLE_HEIGHT + lift, lead)
        hip = self.hips.place((sign * 8.5 * self.build["bulk"], HIP_HEIGHT, 0))
        way = unit(target - hip)
        pole = vector(sign * (math.radians(splay) / 2 + float(self.pose["knees"])), way[2], -way[1])
        thigh, shin = two_bones(hip, target, LEG_BONES, pole)
        ankle = shin.place((0, LEG_BONES[1], 0))
        foot = aim(ankle, (0, 1, 0), (0, 0, 1)).turned((sign * splay, pitch, 0))
        for key, frame in ("thigh", thigh), ("shin", shin), ("foot", foot):
            self.body[key].append(frame)
        bulge = (shin.origin - (hip + ankle) / 2) / 2
        self.model.add_part("leg", (hip + bulge, ankle + bulge, LEG_GIRTH), index=side)
        self.model.add_part("shoe", (ankle, foot.place((0, -4, 13)), 10), index=side)
        self.anchors[name] = foot.place(BALL_OF_FOOT)


@dataclass(frozen=True)
class Album:
    """A role's pictures, and which of them each move shows."""

    takes: list[Take]
    models: list[int]
    frames: dict[str, list[int]]


@functools.cache
def person(name: str) -> Table:
    """One of the figures' people, with sequins sewn onto whatever metallic cloth they wear."""
    who = catalogue.person(name)
    for garment in "top", "sleeves", "skirt":
        if who["outfit"][garment].get("shine", 0) > 1:
            who["outfit"][garment].update(SEQUINS)
    return who


def camera_for(name: str, pose: Pose) -> Camera:
    """A performer turns by having the camera go round the other way."""
    scale, pixel = person(name)["height"] / MODEL_HEIGHT, 100 / moves.roles()[name]["pixels"]
    turn, pivot = float(pose.values["turn"]), float(pose.values["pivot"])
    stalls = WORLD.turned((-turn, 0, 0), (pivot, 0, 0))
    half_width, floor = round(CANVAS_HALF_WIDTH / pixel), round(CANVAS_TOP / pixel)
    return Camera(stalls.at(stalls.place((0, EYE_HEIGHT / scale, DISTANCE / scale))),
                  DISTANCE / pixel, half_width, floor - EYE_HEIGHT / pixel, 2 * half_width,
                  floor - round(CANVAS_BOTTOM / pixel), **LAMPS)


def photograph(name: str, pose: Pose, earlier: list[Take], models: list[int]) -> Take:
    """One picture, from the cache if it is there."""
    role, camera = moves.roles()[name], camera_for(name, pose)
    rig = StageRig(person(name), pose, {}, 100 / role["pixels"])
    for add in role["finery"].split():
        getattr(finery, add)(rig)
    pieces = [{**piece, "frame": vars(piece["frame"])} for piece in rig.model.values["pieces"]]
    sources = [picture_hash(person(name), {}, Still(pose, {}), 0), native.digest([Path(__file__)]),
               role["pixels"], pieces]
    path = CACHE / hashlib.sha256(fingerprint(sources).encode()).hexdigest()[:20]
    if not path.exists():
        with rig.model.field() as field:
            takes.shoot(rig, field, camera, earlier, models).save(path)
    take = Take.load(path)
    has_feathers = name in moves.read("dancers")
    return replace(take, pixels=finery.frayed(take.pixels)) if has_feathers else take


def shoot(name: str) -> Album:
    """Every distinct pose of a role's moves."""
    album, known = Album([], [], {}), dict[str, int]()
    for move_name, move in moves.moves_of(name).items():
        prints = [Still(pose, {}).fingerprint for pose in move.poses]
        for pose, mark in zip(move.poses, prints):
            if mark not in known:
                known[mark] = len(album.takes)
                take = photograph(name, pose, album.takes, album.models)
                album.models.append(takes.choose_model(take.probes, album.takes, album.models))
                album.takes.append(take)
        album.frames[move_name] = [known[mark] for mark in prints]
    return album


def write_pack(name: str, album: Album, path: Path) -> tuple[int, int]:
    """Writes the pack, and returns the pixel of it that is on the floor under the performer."""
    used = np.any([take.pixels[..., 3] for take in album.takes], axis=0)
    (top, bottom), (left, right) = (np.flatnonzero(used.any(axis))[[0, -1]] for axis in (1, 0))
    pictures = [take.pixels[top:bottom + 1, left:right + 1] for take in album.takes]
    colours = palette.choose_palette([each[::2, ::2] for each in pictures],
                                     moves.roles()[name]["colours"])
    indices: list[np.ndarray] = []
    for picture, model in zip(pictures, album.models):
        indices.append(palette.quantise(picture, colours, STICKINESS,
                                        indices[model] if model >= 0 else None))
    path.write_bytes(press.packed(np.array(indices), album.models, colours))
    x, y = camera_for(name, moves.pose_of("")).project((0, 0, 0))
    return round(x - left), round(y - top)
