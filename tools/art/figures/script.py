"""Turns a person's actions into packs: which distinct poses each needs, and in what order."""
import functools
import json
from dataclasses import dataclass, field

from art.figures import catalogue, gait
from art.figures.catalogue import Table
from art.figures.poses import Pose


def fingerprint(value: object) -> str:
    """Text that is the same for equal data, arrays included."""
    return json.dumps(value, sort_keys=True, default=lambda array: (array.round(4) + 0.0).tolist())


@dataclass
class Still:
    """One frame: a pose, and the props in the hands."""

    pose: Pose
    holds: Table
    props_only: bool = False

    @functools.cached_property
    def fingerprint(self) -> str:
        """Covers everything of the frame's own that shows in its pictures."""
        arms = [[arm.values, vars(arm.grip)] for arm in self.pose.arms]
        held = {hand: catalogue.entry("props", name) for hand, name in self.holds.items() if name}
        return fingerprint([self.pose.values, arms, held, self.props_only])


@dataclass
class Pack:
    """Frames that are photographed alike and share a palette, and the actions that play them."""

    framing: Table
    stills: list[Still] = field(default_factory=list)
    # Each action's entry, with a `timeline` of this pack's frames.
    actions: dict[str, Table] = field(default_factory=dict)

    def frame_of(self, still: Still) -> int:
        """The frame that shows this, which is added unless there is one."""
        known = [other.fingerprint for other in self.stills]
        if still.fingerprint not in known:
            self.stills.append(still)
            return len(known)
        return known.index(still.fingerprint)

    def add(self, name: str, who: Table, action: Table) -> None:
        """Take in an action. Small pictures make do with its `key_frames`, if it names any."""
        stills = stills_of(who, action)
        if self.framing.get("is_small") and "key_frames" in action:
            stills = [stills[frame] for frame in action["key_frames"]]
        frames = [self.frame_of(still) for still in stills]
        timeline = action.get("timeline") or [(at, action["frame_ms"]) for at in range(len(frames))]
        self.actions[name] = {**action, "timeline": [(frames[at], ms) for at, ms in timeline]}


def action_of(who: Table, name: str) -> Table:
    """The entry of data/actions/ that the person plays under this name."""
    return catalogue.entry("actions", who["actions"][name])


def stills_of(who: Table, action: Table) -> list[Still]:
    """Each frame of an action."""
    recipes = action.get("frames") or [""] * action["paces"]
    poses = [Pose().follow(f"$manner {action['base']} {recipe}", who["habits"])
             for recipe in recipes]
    if "paces" in action:
        for index, pose in enumerate(poses):
            gait.walk(pose, index / len(poses), who["stride"], who["swagger"])
    own = who.get("holds", {})
    holds = {hand: own.get(hand, "") if prop == "own" else prop
             for hand, prop in {**own, **action.get("holds", {})}.items()}
    return [Still(pose, holds, action.get("props_only", False)) for pose in poses]


def packs_of(who: Table) -> dict[str, Pack]:
    """All the person's packs. An action's further framings play under its name and their suffix."""
    packs: dict[str, Pack] = {}
    for name in who["actions"]:
        action = action_of(who, name)
        for index, framing_name in enumerate(action["framings"].split()):
            framing = catalogue.entry("framings", framing_name)
            pack = packs.setdefault(action["pack"] + framing["suffix"], Pack(framing))
            pack.add(name + framing["suffix"] if index else name, who, action)
    return packs
