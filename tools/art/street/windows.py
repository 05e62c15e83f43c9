"""What shows in the windows: curtains, lamps, plants, a television, a cat, a neighbour."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import shaded
from art.paint.compose import flat, mix
from art.paint.fields import grid
from art.paint.noise import Random, noise, stream
from art.paint.palette import CREAM, ramp
from art.paint.pen import Pen
from art.street.surfaces import BRICK, NIGHT, STONE, WARM, material

WIDTH, HEIGHT = 56, 76
TELEVISION = "040818 143068 4080c8 b0e0ff"
# Each lit room: its ramp, its glow, how its curtains hang and what stands in the window.
ROOMS = [(WARM, 1.6, "tied", "plant"), (WARM, 1.9, "tied", "lamp"),
         ("181808 586028 b0b860 f0f0b0", 0.9, "net", "jars"),
         ("200808 801c18 d85830 ffc080", 1.3, "tied", "plant"), (TELEVISION, 1.1, "open", ""),
         (WARM, 0.9, "drawn", ""), (WARM, 1.4, "open", "neighbour"), (WARM, 1.5, "net", "lamp"),
         ("140c10 583040 b07080 f8c8b8", 1.0, "drawn", "plant"), (WARM, 1.7, "tied", "cat")]
CAT = len(ROOMS) - 1
DARK_KINDS = 5


def _silhouette(thing: str) -> Array:
    pen = Pen(WIDTH, HEIGHT)
    if thing == "plant":
        pen.polygon([(13, 63), (22, 63), (20, 72), (15, 72)])
        for angle in np.linspace(-2.6, -0.5, 5):
            pen.leaf(17.5, 64, angle, 17, 2, angle + 1.57)
    elif thing == "cat":
        pen.ellipse(39, 66, 5.5, 8).ellipse(38, 56, 4).line([(43, 71), (49, 69), (49, 62)], 1.6)
        pen.polygon([(34, 56), (34, 49), (38, 53), (42, 49), (42, 56)])
    elif thing == "jars":
        pen.rect(8, 61, 16, 72, 2).rect(18, 64, 24, 72, 2).rect(38, 62, 43, 72, 1)
        pen.rect(39.5, 56, 41.5, 63)
    elif thing == "neighbour":
        pen.ellipse(38, 38, 4.5, 5.5).rect(28, 45, 48, 80, 6).rect(36, 40, 40, 47)
    return pen.mask


def _room(curtains: str, thing: str) -> Array:
    x, y = grid(WIDTH, HEIGHT)
    off_centre = abs(x - WIDTH / 2)
    light = 0.42 + 0.45 * np.exp(-(off_centre ** 2 + (y - 22) ** 2) / 700)
    if thing == "lamp":
        light += 0.4 * Pen(WIDTH, HEIGHT).polygon([(14, 13), (22, 13), (27, 21), (9, 21)]).mask
    if curtains == "net":
        light += (y > 34) * (0.05 * np.sin(x * 1.6) - 0.06)
    gap = {"tied": 7, "open": 18, "net": 21, "drawn": 2}[curtains] + y * 0.17 * (curtains == "tied")
    folds = 0.33 + 0.08 * np.sin(x * 1.2 + y * 0.03) + 0.35 * (light - 0.42)
    return np.where(off_centre > gap, folds, light) - 0.55 * _silhouette(thing)


def _framed(glass: Array, frame: Array, has_vent_left: bool) -> Array:
    """Adds the sashes, and the shadow of the reveal, which is painted rather than built."""
    pen = Pen(WIDTH, HEIGHT).frame(0, 0, WIDTH, HEIGHT, 0, 4).rect(26, 0, 30, HEIGHT)
    pen.rect(0 if has_vent_left else 28, 23, 28 if has_vent_left else WIDTH, 26)
    x, y = grid(WIDTH, HEIGHT)
    reveal = 1 - 0.6 * (y < 5) - 0.45 * ((abs(x - WIDTH / 2) > WIDTH / 2 - 1.5) & (y >= 5))
    return shaded(mix(glass, frame, pen.mask), reveal)


@cache
def lit(kind: int) -> Material:
    """A room with its light on. The television's flickers."""
    stops, glow, curtains, thing = ROOMS[kind]
    flicker = stream("television").uniform(-0.13, 0.08, 11)
    changes = flicker if stops == TELEVISION else np.zeros(1)
    frame = mix(flat(WIDTH, HEIGHT, "645444"), ramp(np.full((1, 1), 0.3), stops), 0.4)
    frames = [_framed(ramp(_room(curtains, thing) + change, stops), frame, kind % 2 == 0)
              for change in changes]
    return material(f"window_lit_{kind}", *frames, glow=glow, frame_ms=310, light_density=1)


@cache
def dark(kind: int) -> Material:
    """Black glass with a little of the sky in it."""
    x, y = grid(WIDTH, HEIGHT)
    curtain = (abs(x - WIDTH / 2) > (15, 30, 8 + y * 0.17, 30, 3)[kind]) * (1 + 0.4 * np.sin(x))
    glass = 0.26 + 0.16 * (1 - y / HEIGHT) + 0.06 * ((x + y * 0.6 + kind * 9) % 50 < 11)
    glass += 0.1 * curtain - 0.2 * _silhouette(("", "plant", "", "jars", "")[kind])
    wear = 0.05 * noise(stream(f"sash {kind}"), WIDTH, HEIGHT, 3)
    frame = ramp((0.56, 0.5, 0.56, 0.25, 0.44)[kind] + wear, CREAM)
    return material(f"window_dark_{kind}", _framed(ramp(glass, NIGHT), frame, kind % 2 == 0),
                    glow=0.07, light_density=2)


def pick(random: Random, lit_share: float) -> tuple[Material, str | None]:
    """A window, and the colour of the light that it spills, if any."""
    if random.random() >= lit_share:
        return dark(int(random.integers(DARK_KINDS))), None
    kind = int(random.integers(CAT))
    return lit(kind), "70a0ff" if ROOMS[kind][0] == TELEVISION else "ffb060"


@cache
def lintel() -> Material:
    """A flat arch of bricks on end, with its keystone."""
    x, y = grid(96, 20)
    fan = (x - 48) / (1.25 - y / 80)
    wear = 0.05 * noise(stream("lintel"), 96, 20, 3, 12)
    bricks = ramp(0.6 - 0.3 * (fan % 7 < 1.4) + wear, BRICK)
    return material("lintel", mix(bricks, ramp(0.62 + wear, STONE), (abs(fan) < 6) * 1.0))


@cache
def air_conditioner() -> Material:
    """The front of one: a fan behind its grille."""
    x, y = grid(40, 28)
    radius = np.hypot(x - 15, y - 14)
    fan = (radius < 11) * (0.16 * (radius % 3 < 1) - 0.42)
    vents = -0.2 * ((x > 30) & (x < 37) & (y % 3 < 1) & (abs(y - 14) < 9))
    return material("air_conditioner", ramp(0.72 + fan + vents, STONE))
