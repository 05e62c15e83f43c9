"""Things seen behind glass, most of them moving: rain, fire, fish, football and clocks."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.cabinets import on_tube
from art.house.textures.common import AMBER, OLIVE, PURPLE, TEAL, edge_distance, shaded
from art.house.textures.paintings import framed
from art.paint.compose import flat, mix, stamp
from art.paint.fields import blur, grid, mirror, step
from art.paint.noise import Random, fbm, noise, stream
from art.paint.palette import BLUE, CREAM, GOLD, GREEN, RED, STEEL, WOOD, ramp
from art.paint.pen import Pen
from art.paint.relief import puff

LOOP = 8  # Frames in which a moving picture comes back to its start.
PANE = (88, 128)
LEAD = "181414"
FLAME = "080404 380c04 a02808 f07018 ffc040 fff4c0"


def _night_street(random: Random) -> Array:
    x, y = grid(*PANE)
    sky = 0.26 + 0.2 * y / PANE[1] + 0.04 * fbm(random, *PANE, 20, 10)
    is_house = y > np.array([58, 58, 44, 44, 70, 52])[(x // 15).astype(int)]
    is_lit = random.random((15, 13))[(y // 9).astype(int), (x // 7).astype(int)] < 0.2
    windows = is_house & np.roll(is_house, 5, 0) & is_lit & (x % 7 < 3) & (y % 9 < 4) & (y > 9)
    picture = ramp(sky - 0.2 * is_house, BLUE, 32)
    picture = mix(picture, "f0b860", blur(windows, 0.7))
    return mix(picture, "ffc880", np.exp(-np.hypot(x - 64, y - 92) / 7))


@cache
def rainy_glass() -> Material:
    """The houses across the street, through running water."""
    random = stream("rainy_glass")
    street = _night_street(random)
    streaks = step(noise(random, *PANE, 0.7, 9), 1.3, 2.4)
    runs = step(noise(random, *PANE, 1.2, 40), 0.8, 1.6)
    beads = step(noise(random, *PANE, 1.2, 1.5), 2.1, 2.7)
    frames = []
    for index in range(LOOP):
        falling = np.roll(streaks, index * PANE[1] // LOOP, axis=0)
        picture = mix(street, np.roll(street, 2, axis=0), runs)
        frames.append(mix(picture, "90c0f0", 0.4 * falling + 0.12 * runs + 0.4 * beads))
    return Material("rainy_glass", frames, frame_ms=80, glow=1)


@cache
def fire() -> Material:
    """Logs burning against sooty brick."""
    x, y = grid(72, 64)
    tongues = fbm(stream("fire"), 72, 64, 7, 16)
    joints = (y % 7 < 1) | ((x + y // 7 * 8) % 16 < 1)
    logs = Pen(72, 64).line([(12, 60), (50, 50)], 7).line([(26, 51), (62, 60)], 6).mask
    frames = []
    for index in range(LOOP):
        rising = np.roll(tongues, -index * 64 // LOOP, axis=0)
        heat = y / 40 - 0.45 - ((x - 36) / 26) ** 2 + 0.2 * rising
        picture = ramp(np.maximum(heat, (0.04 + y / 500) * ~joints), FLAME, 12)
        frames.append(mix(picture, ramp(0.08 + 0.4 * step(rising, 0.5, 2), FLAME), logs))
    return Material("fire", frames, frame_ms=95, glow=2.6, casts_shadow=False)


@cache
def fish_tank() -> Material:
    """Goldfish idling among weeds."""
    random = stream("fish_tank")
    x, y = grid(112, 52)
    gravel = ramp(0.45 + 0.12 * noise(random, 112, 52, 1.2), CREAM)
    weeds = random.uniform((4, 18), (108, 42), (14, 2))
    frames = []
    for phase in np.linspace(0, 2 * np.pi, LOOP, endpoint=False):
        picture = ramp(0.66 - y / 150 + 0.04 * np.sin((x + y / 2) / 4 + phase), TEAL)
        fronds, fish = Pen(112, 52), Pen(112, 52)
        for foot, length in weeds:
            fronds.leaf(foot, 50, -1.57, length, 1.8, 0.35 * np.sin(phase + foot))
        for home, depth, way in (26, 16, 1), (62, 28, -1), (88, 13, -1), (44, 35, 1):
            at = home + 2 * np.sin(phase + depth)
            fish.ellipse(at, depth, 5, 3).polygon(
                [(at - 3 * way, depth), (at - 9 * way, depth - 3 + np.sin(2 * phase)),
                 (at - 9 * way, depth + 3)])
        picture = mix(mix(picture, "186028", fronds.mask), gravel, y > 46 + np.sin(x / 9))
        picture = mix(picture, puff(fish.mask, AMBER, base=0.66), fish.mask)
        bubbles = np.hypot(x - 102 - np.sin(y / 3), (y + phase * 8 / np.pi * 2) % 8 - 4) < 1.1
        frames.append(mix(picture, "e0fff8", bubbles * 0.8))
    return Material("fish_tank", frames, frame_ms=200, glow=1, gloss=2)


@cache
def football() -> Material:
    """A match on a tired television."""
    random = stream("football")
    x, y = grid(64, 48)
    lines = Pen(64, 48).ring(34, 30, 13, 0.8, 6).line([(32, 12), (36, 48)], 0.8).mask
    pitch = mix(ramp(0.56 + 0.05 * ((x + y / 3) % 14 < 7), GREEN), "e0e8e0", lines)
    players = random.uniform((8, 17, 0), (56, 40, 6), (10, 3))
    frames = []
    for phase in np.linspace(0, 2 * np.pi, LOOP, endpoint=False):
        picture = mix(pitch, ramp(0.4 + 0.14 * noise(random, 64, 48, 0.7), STEEL), y < 12)
        for index, (across, down, start) in enumerate(players):
            player = Pen(64, 48).ellipse(across + 3 * np.sin(phase + start), down, 1.1, 2.4)
            picture = mix(picture, "e02828" if index % 2 else "f0f0ff", player.mask)
        frames.append(on_tube(shaded(picture, 1 + 0.1 * np.sin(y / 48 * 2 * np.pi - phase))))
    return Material("football", frames, frame_ms=160, glow=1.5)


@cache
def clock_dial() -> Material:
    """Thirteen minutes to midnight, as it has been for years."""
    side = 160  # The Hook's player stands right beside one.
    x, y = (axis * 64 / side - 32 for axis in grid(side, side))
    radius = np.hypot(x, y)
    marks = Pen(side, side, side / 64).ring(32, 32, 28, 0.4).ring(32, 32, 16.5, 0.3)
    marks.leaf(32, 32, -1.68, 15, 1.7).leaf(32, 32, -2.93, 23, 1.2).ellipse(32, 32, 1.8)
    for minute in range(60):
        way = np.array([np.sin(minute * np.pi / 30), -np.cos(minute * np.pi / 30)])
        marks.line([32 + 26.3 * way, 32 + 28 * way], 0.3 if minute % 5 else 0.9)
        if minute % 5 == 0:
            column, row = 32 + 21.5 * way
            marks.text(column, row, str(minute // 5 or 12), 7.5)
    picture = mix(ramp(0.74 - radius / 200, CREAM, 40, 0), "1c1410", (marks.mask * 4).round() / 4)
    picture = mix(picture, ramp(0.55 - y / 160 - 0.25 * (radius > 31), GOLD, 20, 0), radius > 29)
    return Material("clock_dial", [picture], glow=0.15, has_lettering=True)


@cache
def pendulum() -> Material:
    """Weights and a swinging bob in the trunk of a clock."""
    size = 64, 208
    case = ramp(0.12 + 0.1 * grid(*size)[1] / size[1], WOOD, 40, 0)
    weights = Pen(*size, 2).rect(4, 22, 11, 44, 1.5).rect(21, 32, 28, 54, 1.5)
    for x, end in (7.5, 22), (24.5, 32):
        for link in range(0, end, 2):
            weights.ring(x, link + 1, 0.9, 0.5, 1.3)
    weights.frame(0, 0, 32, 104, 0, 1)
    case = mix(case, puff(weights.mask, GOLD), weights.mask.round())
    frames = []
    for swing in 6 * np.sin(np.linspace(0, 2 * np.pi, 12, endpoint=False)):
        bob = Pen(*size, 2).line([(16, 0), (16 + swing, 84)], 1.2).ellipse(16 + swing, 86, 8).mask
        frames.append(mix(case, puff(bob, GOLD, base=0.62), bob.round()))
    return Material("pendulum", frames, frame_ms=160, glow=0.25, gloss=2)


@cache
def leaded_glass(colour: str) -> Material:
    """An art nouveau tulip in a door, lit by the room behind."""
    stops = {"amber": GOLD, "green": GREEN, "violet": PURPLE, "red": RED, "blue": BLUE}[colour]
    width, height = 112, 164
    x, y = grid(width, height)
    inset = edge_distance(width, height)
    light = 0.03 * noise(stream(colour), width, height, 2.5) - np.hypot(x - 56, y - 60) / 520
    rays = np.sin(np.arctan2(y - 62, x - 56) * 7 + np.pi / 2)
    picture = mix(ramp(0.56 + light + 0.04 * np.sign(rays), stops), LEAD,
                  abs(rays) * np.hypot(x - 56, y - 62) < 5)

    def pen() -> Pen:
        return Pen(width, height)

    for piece, tint, tone in (
            (pen().ellipse(56, 60, 34), CREAM, 0.62),
            (pen().leaf(56, 154, -1.35, 74, 8, 0.75).leaf(56, 154, -0.7, 46, 6, 0.2), OLIVE, 0.8),
            (pen().rect(54, 76, 58, 156), OLIVE, 0.75),
            (pen().leaf(56, 84, -1.57, 52, 11), GOLD, 0.72),
            (pen().leaf(57, 85, -0.75, 48, 8, -0.9), GOLD if colour == "red" else RED, 0.62)):
        picture = stamp(picture, mirror(piece.mask), ramp(tone + light, tint), LEAD, 1.2, 0)
    border = mix(ramp(0.6 + light, GOLD), LEAD, (abs(inset - 9) < 1) | (x % 28 < 1) | (y % 27 < 1))
    return Material(f"leaded_{colour}", [mix(picture, border, inset < 10)], glow=0.7, gloss=2)


@cache
def foxed_mirror() -> Material:
    """A looking glass so old that it shows only lamps and gloom."""
    random = stream("foxed_mirror")
    x, y = grid(72, 120)
    glints = step(np.sin((x + y * 0.6) / 9) + np.sin((x + y * 0.6) / 3.7), 0.9, 1.8)
    picture = mix(ramp(0.26 + 0.12 * glints - y / 900, STEEL, 32), "602020", 0.3 * step(y, 90, 20))
    picture = mix(picture, "ffd090", np.exp(-np.hypot(x - 46, (y - 26) * 1.5) / 6))
    spots = fbm(random, 72, 120, 5) + np.hypot(x / 36 - 1, y / 60 - 1) * 2 > 3.1
    return Material("foxed_mirror", [framed(mix(picture, "282018", spots * 0.7))], glow=0.25,
                    gloss=2)


@cache
def dart_face() -> Material:
    """Twenty beds with their doubles and trebles."""
    x, y = (axis - 40 for axis in grid(80, 80))
    radius, is_odd = np.hypot(x, y), np.sin(np.arctan2(y, x) * 10 + np.pi / 2) > 0
    picture = mix(flat(80, 80, "181414"), "c0b088", is_odd & (radius < 31))
    rings = (abs(radius - 30) < 1.3) | (abs(radius - 18) < 1.3) | (radius < 3)
    picture = mix(picture, mix(flat(80, 80, "b82020"), "207838", is_odd), rings)
    darts = Pen(80, 80).line([(46, 26), (53, 19)], 2).line([(30, 48), (36, 40)], 2).mask
    return Material("dart_face", [stamp(picture, darts, "e0b030", radius=0.4, drop=2)])
