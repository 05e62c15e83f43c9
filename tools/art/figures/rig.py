"""Poses a person's skeleton and hangs the parts on it. Everyone is built 178 cm tall."""
import math

import numpy as np

from art.figures import catalogue, props
from art.figures.catalogue import Table
from art.figures.hands import Hand
from art.figures.model import Model
from art.figures.poses import EXPRESSION, Pose, Values
from art.figures.space import WORLD, Frame, aim, bell, ease, two_bones, vector
from art.paint.fields import Array

MODEL_HEIGHT, HIP_HEIGHT, ANKLE_HEIGHT = 178, 91, 8
ARM_BONES, LEG_BONES = (28.5, 25), (42, 40.5)
SEAT_HEIGHT, SEAT_REACH = 47, 32  # In the world's centimetres, whoever sits.
HIP_ABOVE_SEAT = 8.5
FURTHEST_TWIST, FURTHEST_HEAD_TURN = 36, 72
GAZE_PER_DEGREE, FURTHEST_GAZE = 0.022, 0.6
BALL_OF_FOOT = (0, -ANKLE_HEIGHT, 15)
# Half width, front and back, every 8 cm up from 82.
MAN = ((17.4, 10.2, -12.4), (17.6, 10.8, -12.8), (16.8, 10.8, -11.8), (15.4, 10.6, -9.5),
       (15.5, 11, -9.5), (16.4, 11.8, -10.5), (17.4, 12.2, -11.5), (18.6, 10.8, -11.8),
       (19.4, 7.2, -10.4), (19, 1.5, -7))
WOMAN = ((17, 9, -12), (17.8, 9.4, -13), (16, 9.2, -11), (12.6, 8.2, -7.8), (11.8, 8, -7.2),
         (12.8, 8.8, -8), (13.8, 9.2, -8.8), (14.6, 7.8, -9.2), (16, 4.4, -8.4), (16, 0, -5.5))
# The room that a cut leaves round the trunk: how much, at what height, and how widely.
ROOM = {"blouson": ((1.7, 1, -1), 106, 16), "jacket": ((1.4, 0.9, -0.7), 92, 26)}


def _heeding(pose: Values, viewer: float) -> Values:
    """The pose with the chest, the head and the eyes each turned their share toward the viewer."""
    heeds = float(pose["heeds"])
    if not heeds:
        return pose
    chest = np.clip(viewer * 0.25, -FURTHEST_TWIST, FURTHEST_TWIST)
    left = viewer - chest - pose["chest"][0] - pose["hips"][0]
    head = np.clip(left * 0.8, -FURTHEST_HEAD_TURN, FURTHEST_HEAD_TURN)
    gaze = np.clip((left - head) * GAZE_PER_DEGREE, -FURTHEST_GAZE, FURTHEST_GAZE)
    return {**pose, "chest": pose["chest"] + (chest * heeds, 0, 0), "gaze": gaze,
            "head": pose["head"] + ((head - pose["head"][0]) * heeds, 0, 0)}


class Rig:
    """One person in one pose. `holds` names the props in the right and the left hand.

    `viewer` is how many degrees to their left the camera is, for a pose that heeds it.
    """

    def __init__(self, who: Table, pose: Pose, holds: Table, pixel: float,
                 viewer: float = 0) -> None:
        self.who, self.pose, self.build = who, _heeding(pose.values, viewer), who["build"]
        self.scale = who["height"] / MODEL_HEIGHT
        self.is_woman = who["head"]["feminine"] > 0.5
        self.anchors: dict[str, Array] = {}
        self.model = Model(pixel / self.scale)
        self.hips, self.chest, self.skull = self._spine()
        self.body = self.model.values["body"] = {
            **self.build, "hips": self.hips, "chest": self.chest, "trunk": self._trunk(),
            "upper_arm": [], "forearm": [], "thigh": [], "shin": [], "foot": []}
        self.model.values.update(head=who["head"], outfit=who["outfit"],
                                 expression={key: float(self.pose[key]) for key in EXPRESSION})
        self.move_head(0)
        self._add_head_and_trunk()
        for side, name in enumerate(("right", "left")):
            prop = catalogue.entry("props", holds[name]) if holds.get(name) else None
            self._add_arm(side, pose, prop)
            self._add_leg(side, f"{name}_foot")
        self._add_skirt()

    def move_head(self, rise: float) -> None:
        """Raise the head by a little, as when putting the eyes on a row of pixels."""
        size = self.who["head"]["size"]
        self.body["skull"] = self.skull = self.skull.at(self.skull.origin + (0, rise, 0))
        self.body["neck_root"] = self.skull.local(self.chest.place((0, 149, -2))) / size
        self.anchors["mouth"] = self.skull.place(
            vector(0, -7 * self.who["head"]["length"], 10) * size)

    def keep_props_only(self) -> None:
        """Leave the body to hide the props and to shade them, but not to be drawn."""
        for part in self.model.values["parts"]:
            if part["shape"] != "prop":
                part["role"] = "mask"

    def eyes(self) -> Array:
        """The point between the eyes."""
        return self.skull.place(vector(0, 0.1, 8.5) * self.who["head"]["size"])

    def _spine(self) -> tuple[Frame, Frame, Frame]:
        pose, fat, sway = self.pose, self.who["head"]["fat"], float(self.pose["sway"])
        seated_drop = (SEAT_HEIGHT / self.scale + HIP_ABOVE_SEAT - HIP_HEIGHT) * pose["lowered"]
        ahead = SEAT_REACH / self.scale * pose["before_seat"] * (1 - 1.1 * pose["over_seat"])
        hips = WORLD.at(pose["shift"] + (2.5 * sway, seated_drop - 0.4 - 0.5 * abs(sway), ahead))
        hips = hips.turned(pose["hips"] + (0, 0, 3 * sway), (0, 92, 0))
        chest = hips.turned(pose["chest"] + (0, -1.2 * pose["breath"], -5.5 * sway), (0, 110, -2))
        skull = chest.turned(pose["head"] + (0, pose["breath"], 3 * sway), (0, 158, -1))
        eye_height = (164.4 if self.is_woman else 166.2) - 1.6 * fat + 0.4 * pose["breath"]
        return hips, chest, skull.at(skull.place((0, eye_height, 0.6 + 1.4 * fat)))

    def _trunk(self) -> list[Array]:
        room, room_height, room_span = ROOM.get(self.who["outfit"]["cut"], ((0, 0, 0), 0, 1))
        rows = []
        for index, row in enumerate(WOMAN if self.is_woman else MAN):
            height = 82 + 8 * index
            rows.append(vector(*row) * self.build["bulk"]
                        + vector(0.48, 1, -0.1) * self.build["belly"] * bell(height, 108, 17)
                        + vector(*room) * bell(height, room_height, room_span)
                        + vector(0.3, 0.8, 0) * self.pose["breath"] * bell(height, 132, 14))
        return rows

    def _add_head_and_trunk(self) -> None:
        head, outfit, add = self.who["head"], self.who["outfit"], self.model.add_part
        add("torso", (self.hips.place((0, 92, 1)), self.chest.place((0, 139, 0)),
                      24 * self.build["bulk"] + 0.7 * self.build["belly"]))
        crown, jaw = self.skull.place((0, 3, 0)), self.skull.place((0, -10, -1))
        has_collar = outfit["collar"] != "none"
        add("head", (crown, jaw, 19 if self.is_woman else 16), blend=0 if has_collar else 2)
        if has_collar:
            neck = self.chest.place((0, 150, 0))
            add("collar", (neck, neck, 16))
        if head["hat"] != "none":
            low = jaw if head["hat"] == "scarf" else self.skull.place((0, 7, 0))
            add("hat", (self.skull.place((0, 6, 0)), low, 19))
        if head["eyewear"] != "none":
            role = "solid" if head["eyewear"] == "shades" else "shadowless"
            add("eyewear", (self.skull.place((-4, 0, 6)), self.skull.place((4, 0, 6)), 10),
                role=role)

    def _wrist_target(self, arm: Values, outward: Array) -> Array:
        """The pose's wrist, moved out of the way of a broad trunk or a belly."""
        out, height, ahead = arm["wrist"] + arm["nudge"]
        belly = self.build["belly"] * bell(height, 108, 24)
        breadth = self.build["bulk"] * (0.92 if self.is_woman else 1)
        breadth += (1 - breadth) * ease(140, 155, height) * ease(25, 20, out)  # Heads are alike.
        ahead += (belly + 12 * (self.build["bulk"] - 1)) * ease(4, 14, ahead) * ease(30, 15, out)
        out = out * breadth + 0.4 * belly * ease(8, 20, out)
        free = self.chest.place(vector(out, height + 0.5 * self.pose["breath"], ahead) * outward)
        table = vector(0, float(self.pose["table"]), 0)
        planted = (table + arm["spot"] + arm["nudge"]) * outward / self.scale
        return free + (planted - free) * arm["planted"]

    def _hand_axes(self, arm: Values, outward: Array, prop: Table | None) -> list[Array]:
        """The ways that the fingers and the back of the hand face. Drinks are kept upright."""
        is_drink = prop is not None and "lip" in prop and "mount" not in prop
        free = aim((0, 0, 0), (0, 1, 0), self.chest.axes[2]) if is_drink else self.chest
        ways = arm["fingers"] * outward, arm["back"] * outward
        return [free.along(way) * (1 - arm["planted"]) + way * arm["planted"] for way in ways]

    def _add_arm(self, side: int, pose: Pose, prop: Table | None) -> None:
        arm, outward = pose.arms[side].values, vector(1 if side else -1, 1, 1)
        size = 0.88 if self.is_woman else 1.02
        grip = props.grip_for(prop, size) if prop else pose.arms[side].grip
        joint = vector(14.4, 140.2, -2) if self.is_woman else vector(17.3, 141.3, -1.5)
        lift = 0.7 * self.pose["breath"] + 2.5 * self.pose["shrug"]
        lift += 2.5 * ease(135, 180, arm["wrist"][1])
        shoulder = self.chest.place(joint * outward * (self.build["bulk"], 1, 1) + (0, lift, 0))
        fingers, back = self._hand_axes(arm, outward, prop)
        pole = self.chest.along(arm["elbow"] * outward)
        wrist = self._wrist_target(arm, outward)
        if prop and arm["to_mouth"] > 0:
            trial = props.held_frame(prop, Hand(wrist, fingers, back, grip, bool(side), size))
            wrist = wrist + (self.anchors["mouth"] - trial.place(prop["lip"])) * arm["to_mouth"]
        upper, lower = (bone.turned((180, 0, 0))
                        for bone in two_bones(shoulder, wrist, ARM_BONES, pole))
        wrist = lower.place((0, ARM_BONES[1], 0))
        self.body["upper_arm"].append(upper)
        self.body["forearm"].append(lower)
        self.model.add_part("arm", _limb_bounds(shoulder, lower.origin, wrist, 9.5), index=side,
                            blend=1.2 if self.who["outfit"]["sleeve_length"] else 2,
                            is_stump=bool(arm["stump"]))
        if arm["stump"]:
            self.anchors.setdefault("grip", lower.origin)
            return
        fingers = fingers + lower.axes[1] * max(1 - float(np.linalg.norm(fingers)), 0)
        self._add_hand(Hand(wrist, fingers, back, grip, bool(side), size), arm, prop)

    def _add_hand(self, hand: Hand, arm: Values, prop: Table | None) -> None:
        if arm["pocketed"] < 0.5:
            self.model.add_hand(hand, self.who["head"]["skin"], self.who.get("gloves", ""))
        self.anchors.setdefault("grip", hand.place((0, 11, -3)))
        if prop:
            frame = props.held_frame(prop, hand)
            self.model.add_prop(props.pieces(prop), frame)
            if "ember" in prop:
                self.anchors["ember"] = frame.place(prop["ember"])

    def _add_leg(self, side: int, name: str) -> None:
        sign = 1 if side else -1
        out, lift, lead, splay, pitch = self.pose[name]
        lead += SEAT_REACH / self.scale * self.pose["before_seat"]
        foot = aim((sign * out, ANKLE_HEIGHT + lift, lead), (0, 1, 0), (0, 0, 1))
        foot = foot.turned((sign * splay, pitch, 0))
        hip = self.hips.place((sign * 8.5 * self.build["bulk"], HIP_HEIGHT, 0))
        pole = vector(sign * (math.radians(splay) / 2 + float(self.pose["knees"])), 0.3, 1)
        thigh, shin = two_bones(hip, foot.origin, LEG_BONES, pole)
        for key, frame in ("thigh", thigh), ("shin", shin), ("foot", foot):
            self.body[key].append(frame)
        bounds = _limb_bounds(self.hips.place((sign * 4, 96, 0)), shin.origin, foot.origin,
                              16 * self.build["bulk"] + 0.5 * self.build["belly"])
        self.model.add_part("leg", bounds, index=side)
        self.model.add_part("shoe", (foot.origin, foot.place((0, -4, 13)), 10), index=side)
        self.anchors[name] = foot.place(BALL_OF_FOOT)

    def _add_skirt(self) -> None:
        outfit = self.who["outfit"]
        if not outfit["skirt_length"]:
            return
        top = self.hips.place((0, 95, 0))
        joints = [bone.origin for bone in self.body["shin"] + self.body["foot"]]
        if outfit["skirt_length"] < LEG_BONES[0] + 8:
            joints = joints[:2]
        bottom = np.mean(joints[-2:], axis=0)
        radius = max(np.linalg.norm(_off_segment(joint, top, bottom)) for joint in joints)
        radius = max(radius + 16 + outfit["skirt_flare"], 23 * self.build["bulk"])
        blend = 1.5 if outfit.get("tucked") else 0
        self.model.add_part("skirt", (top, bottom, radius + self.build["belly"]), blend=blend)


def _off_segment(point: Array, start: Array, end: Array) -> Array:
    """The way from the nearest point of a segment to this one."""
    run = end - start
    return point - start - run * np.clip((point - start) @ run / (run @ run), 0, 1)


def _limb_bounds(root: Array, joint: Array, end: Array, girth: float) -> tuple[Array, Array, float]:
    """A capsule that holds a bent limb."""
    offset = _off_segment(joint, root, end) / 2
    return root + offset, end + offset, girth + float(np.linalg.norm(offset))
