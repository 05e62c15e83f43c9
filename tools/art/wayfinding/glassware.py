"""Empty glasses, the tray that they are carried on, and the spark that they catch."""
from dataclasses import dataclass

import numpy as np

from art.paint.compose import flat, mix, rgba
from art.paint.fields import Array, blur, grid, step
from art.paint.noise import stream
from art.paint.palette import GOLD, GREEN, RED, ramp
from art.paint.pen import Pen

WIDTH, HEIGHT, FOOT_ROW = 80, 112, 102
TILT = 0.3  # How round a level circle looks.
TRAY_WIDTH, TRAY_HEIGHT = 340, 150


@dataclass(frozen=True)
class Glass:
    """Lengths are texels, from the foot up."""

    profile: list[tuple[float, float]]  # Height and radius.
    floor: float  # Where the solid glass ends.
    dregs: str
    facets: int = 0
    has_handle: bool = False
    has_lipstick: bool = False

    def radius_at(self, height: Array) -> Array:
        """Between the points of the profile."""
        heights, radii = np.array(self.profile).T
        return np.asarray(np.interp(height, heights, radii))


GLASSES = [Glass([(0, 19), (72, 25)], 8, "b86818", facets=14),
           Glass([(0, 22), (5, 24), (80, 23)], 11, "d8a030", facets=9, has_handle=True),
           Glass([(0, 18), (3, 4), (8, 2.5), (38, 2.5), (46, 14), (62, 21), (92, 17)], 42, "901830",
                 has_lipstick=True),
           Glass([(0, 19), (3, 5), (14, 3), (20, 18), (36, 28), (52, 25), (68, 17)], 18, "a84810")]


def _solid(glass: Glass, low: float, high: float, less: float = 0) -> Array:
    pen = Pen(WIDTH, HEIGHT)
    for height in np.arange(low, high + 0.1, 0.5):
        radius = max(float(glass.radius_at(height)) - less, 1)
        pen.ellipse(WIDTH / 2, FOOT_ROW - height, radius, radius * TILT)
    return pen.mask


def _sheen(glass: Glass) -> Array:
    """How much light each texel of the wall throws back."""
    x, y = grid(WIDTH, HEIGHT)
    top = glass.profile[-1][0]
    across = np.clip((x - WIDTH / 2) / glass.radius_at(FOOT_ROW - y), -1, 1)
    height = FOOT_ROW - y + TILT * glass.profile[-1][1] * np.sqrt(1 - across ** 2)
    facet = (np.arcsin(across) * glass.facets / (2 * np.pi) + 0.5) % 1
    cut = (0.3 * facet ** 2 + 0.2 * (facet < 0.12)) * (height < top - 12) * (glass.facets > 0)
    streaks = step(abs(across + 0.56), 0.16, 0.04) + 0.4 * step(abs(across - 0.68), 0.1, 0.02)
    wall = step(height, top, top - 6) * step(height, glass.floor, glass.floor + 14)
    return np.asarray(0.1 + 0.55 * abs(across) ** 6 + cut + 0.8 * streaks * wall
                      + 0.3 * (height < glass.floor))


def clear_glass(glass: Glass) -> Array:
    """See-through, for the tray."""
    top, mouth = glass.profile[-1]
    body = _solid(glass, 0, top)
    rim = Pen(WIDTH, HEIGHT).ring(WIDTH / 2, FOOT_ROW - top, mouth, 1.6, mouth * TILT).mask
    light = np.clip(_sheen(glass) + rim, 0, 1)
    if glass.has_handle:
        handle = Pen(WIDTH, HEIGHT).ring(61, 62, 18, 6, 25).mask * (1 - body)
        light = np.where(body > 0.5, light, 0.3 + 0.7 * step(blur(handle, 1.4), 0.6, 1))
        body = body + handle
    dregs = _solid(glass, glass.floor + 1, glass.floor + 5, 2.5)
    picture = mix(mix(flat(WIDTH, HEIGHT, "54707c"), glass.dregs, dregs), "f4fcff", light)
    if glass.has_lipstick:
        mark = Pen(WIDTH, HEIGHT).ellipse(WIDTH / 2 + 4, FOOT_ROW - top + 9, 6, 2.5).mask
        picture, dregs = mix(picture, "d83050", mark), np.maximum(dregs, mark)
    return rgba(picture, body * np.clip(0.3 + 0.75 * light + 0.6 * dregs, 0, 1))


def cut_out_glass(glass: Glass) -> Array:
    """For the room, where nothing is see-through: the dusk behind it is painted in."""
    sprite = clear_glass(glass)
    picture = mix(flat(WIDTH, HEIGHT, "4c4440"), sprite[..., :3], sprite[..., 3])
    return rgba(np.round(picture * 16) / 16, 1.0 * (sprite[..., 3] > 0.2))


def spark() -> Array:
    """A star of four rays, white at its heart."""
    x, y = (abs(axis - 24) / 24 for axis in grid(48, 48))
    reach = x ** 0.55 + y ** 0.55
    return rgba(ramp(1.35 - 0.62 * reach, GOLD, 12, 0), 1.0 * (reach < 1))


def _roses() -> Array:
    """The painting on the tray, as it lies flat."""
    random = stream("tray")
    picture = flat(TRAY_WIDTH, TRAY_WIDTH, "120c10")
    x, y = grid(TRAY_WIDTH, TRAY_WIDTH)
    blooms = [(170, 170, 40)] + [(170 + 84 * np.cos(turn), 170 + 84 * np.sin(turn), 27)
                                 for turn in np.arange(6) * np.pi / 3 + 0.4]
    leaves = Pen(TRAY_WIDTH, TRAY_WIDTH)
    for left, top, radius in blooms:
        for turn in random.uniform(0, 2 * np.pi, 6):
            leaves.leaf(left, top, turn, radius + 24, 10, 0.5, random.uniform(0.6, 1))
    picture = mix(picture, ramp(0.65 * leaves.mask, GREEN), leaves.mask > 0.3)
    for left, top, radius in blooms:
        turn = np.arctan2(y - top, x - left)
        reach = np.hypot(x - left, y - top) / radius + 0.06 * np.cos(6 * turn)
        petals = (reach * 3 + turn / (2 * np.pi)) % 1
        picture = mix(picture, ramp(0.3 + 0.5 * petals, RED), step(reach, 1, 0.94))
    return picture


def tray() -> Array:
    """Black lacquer with painted roses and a gilt, scalloped lip."""
    x, y = grid(TRAY_WIDTH, TRAY_HEIGHT)
    across, down = (x - TRAY_WIDTH / 2) / 166, (y - 70) / 66
    turn = np.arctan2(down, across)
    reach = np.hypot(across, down)
    lip = reach + 0.022 * (1 - abs(np.cos(8 * turn)))
    rows = np.clip((down[:, 0] + 1) * TRAY_WIDTH / 2, 0, TRAY_WIDTH - 1).astype(int)
    picture = mix(_roses()[rows], "90a0b8", 0.2 * step(abs(across + down * 0.5 + 0.35), 0.25, 0))
    picture = mix(picture, "403840", (reach > 0.82) * (0.35 - 0.35 * np.sin(turn + 0.6)))
    gold = ramp(0.58 + 0.22 * np.cos(3 * turn + 1), GOLD)
    beads = (abs(reach - 0.885) < 0.016) & (np.cos(48 * turn) > 0)
    picture = mix(picture, gold, (abs(reach - 0.82) < 0.008) | beads | (lip > 0.95))
    under = np.hypot(across / 0.98, down - 0.1) < 1
    picture = mix(picture, "241408", step(lip, 0.99, 1.01))
    return rgba(picture, np.maximum(step(lip, 1.01, 0.99), under))
