"""The walk cycle.

A foot on the ground moves back at exactly the body's speed, rolling from heel to toe, so it stays
planted when the game moves the picture by one stride each cycle.
"""
import math

from art.figures.poses import Pose
from art.figures.rig import ANKLE_HEIGHT, HIP_HEIGHT, LEG_BONES
from art.figures.space import WORLD, ease, vector
from art.paint.fields import Array

# Moments in one foot's cycle, which starts as its heel lands.
SOLE_DOWN, HEEL_UP, TOE_OFF = 0.1, 0.32, 0.6
LANDING_PITCH, PUSHING_PITCH = -16, 42
HEEL, TOE = (0, -ANKLE_HEIGHT, -4), (0, -ANKLE_HEIGHT, 15)
LANDING_REACH = 0.24  # How far ahead of the hips a foot lands, in strides.
CLEARANCE = 3.5
HIP_SWING = 0.8  # How far each hip follows its leg.


def _on_ground(phase: float, stride: float) -> Array:
    """The ankle's height and lead, and the foot's pitch."""
    pitch = LANDING_PITCH * ease(SOLE_DOWN, 0, phase)
    pitch += PUSHING_PITCH * max((phase - HEEL_UP) / (TOE_OFF - HEEL_UP), 0) ** 2
    flat = WORLD.at((0, ANKLE_HEIGHT, stride * (LANDING_REACH - phase)))
    _, height, lead = flat.turned((0, pitch, 0), HEEL if pitch < 0 else TOE).origin
    return vector(height, lead, pitch)


def foot_at(phase: float, stride: float) -> Array:
    """The ankle's height and lead, and the foot's pitch, at any moment of its cycle."""
    if phase <= TOE_OFF:
        return _on_ground(phase, stride)
    share = (phase - TOE_OFF) / (1 - TOE_OFF)
    start, end = _on_ground(TOE_OFF, stride), _on_ground(0, stride)
    progress = vector(ease(0.1, 0.8, share), ease(0, 1, share), ease(0.1, 1, share))
    return start + (end - start) * progress + (CLEARANCE * math.sin(math.pi * share), 0, 0)


def walk(pose: Pose, phase: float, stride: float, swagger: float) -> None:
    """Put the pose's legs at a moment of the cycle, and sway the rest of it to match."""
    values, swing = pose.values, math.cos(2 * math.pi * phase)
    roll = math.sin(2 * math.pi * phase) * swagger
    drop = 1.3 + 1.2 * math.cos(4 * math.pi * (phase - 0.03))
    for side, name in enumerate(("right_foot", "left_foot")):
        height, lead, pitch = foot_at((phase + side / 2) % 1, stride)
        values[name] = vector(float(values["track"]), height - ANKLE_HEIGHT, lead, 6, pitch)
        leg = math.sqrt(sum(LEG_BONES) ** 2 - max(abs(lead) - HIP_SWING, 0) ** 2)
        drop = max(drop, HIP_HEIGHT - height - leg)
        arm = pose.arms[side].values
        ahead = swing * (1 if side else -1) * stride / 112
        arc = vector(0, 3 * ahead ** 2 + 2.5 * ahead, 15 * ahead)
        arm["nudge"] = arm["nudge"] + arm["swing"] * arc
    values["shift"] = values["shift"] + (-1.2 * roll, -drop, 0)
    values["hips"] = values["hips"] + (6 * swing, 1, -2 * roll)
    values["chest"] = values["chest"] + (-(8 + 3 * swagger) * swing, 2.5, 3 * roll)
    values["head"] = values["head"] + ((2 + 3 * swagger) * swing, -2.5, -roll)
