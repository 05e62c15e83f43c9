"""Smoke: the only pictures of the arrival with partial alpha."""
import numpy as np
from scipy import ndimage

from art.arrival.frame import Frame
from art.paint.compose import rgba, tinted
from art.paint.fields import Array, blur, grid, saturate, step
from art.paint.noise import fbm, stream
from art.paint.palette import ramp

WISP_SIZE = (56, 112)
WISP_FRAMES = 40
WISP_INK = "b8c4dc"
OPAQUE_ENOUGH = 0.3  # Where a plume counts as beginning.

BREATH_SIZE = (200, 150)
BREATH_FRAMES = 48
PARTICLES = 26000
BLOWING = 0.42  # The share of the frames during which smoke leaves the mouth.
CLOUD = "485470 7884a0 a8b0c4 d8d4d4"
ALPHA_LEVELS = 32  # Few enough to pack well.


def _banded(alpha: Array) -> Array:
    return np.asarray(np.round(saturate(alpha) * ALPHA_LEVELS) / ALPHA_LEVELS)


def _wisp(phase: float) -> Frame:
    """Three ribbons that leave the ember as one and wind apart as they rise."""
    width, height = WISP_SIZE
    x, y = grid(width, height)
    rise = 1 - y / height
    alpha = np.zeros_like(x)
    for ribbon, weight in enumerate((0.62, 0.34, 0.26)):
        sway = np.sin(rise * 9 - phase + ribbon * rise * 1.9)
        sway += 0.45 * rise * np.sin(rise * 21 - 2 * phase + ribbon * 2.1)
        spine = width / 2 + 14 * rise ** 1.3 * sway
        girth = 0.8 + 3.4 * rise ** 1.4 * (1 + 0.5 * np.sin(rise * 13 - phase + ribbon))
        alpha += weight * np.exp(-((x - spine) / girth) ** 2) / girth ** 0.55
    alpha = _banded(alpha * 0.7 * step(rise, 1, 0.45))
    root = np.flatnonzero(alpha.max(axis=1) >= OPAQUE_ENOUGH)[-1]
    return Frame(tinted(alpha, WISP_INK), alpha[root].argmax(), root)


def wisps() -> list[Frame]:
    """A loop, each frame anchored at the lowest dense pixel of its plume."""
    return [_wisp(2 * np.pi * frame / WISP_FRAMES) for frame in range(WISP_FRAMES)]


def _cloud(places: Array, weights: Array) -> Frame:
    width, height = BREATH_SIZE
    counts, _, _ = np.histogram2d(places[0], places[1], (height, width),
                                  ((0, height), (0, width)), weights=weights)
    density = 0.6 * blur(counts, 1.3) + 0.5 * blur(counts, 4)
    x, y = grid(width, height)
    inside_frame = step(np.minimum(np.minimum(x, width - x), y), 0, 22)
    lit = 0.55 + 1.6 * np.gradient(blur(np.sqrt(density), 2), axis=0)
    alpha = _banded(0.72 * (1 - np.exp(-density * 0.8)) * inside_frame)
    return Frame(rgba(ramp(lit, CLOUD, 8, 0), alpha), width // 2, height - 1)


def breaths() -> list[Frame]:
    """Particles blown up from the bottom edge, slowed by the air and curled by eddies."""
    random = stream("arrival.breath")
    width, height = BREATH_SIZE
    # Flowing along the contours of a noise field makes eddies that neither gather nor thin out.
    down, across = np.gradient(blur(fbm(random, width, height, 22), 2))
    eddies = np.stack([across, -down])
    births = random.uniform(0, BLOWING * BREATH_FRAMES, PARTICLES)
    places = random.normal((height + 5, width / 2), (3, 5), (PARTICLES, 2)).T
    speeds = random.normal((-7.6, -0.5), (1.5, 2.7), (PARTICLES, 2)).T
    frames = []
    for frame in range(BREATH_FRAMES):
        age = np.maximum(frame + 1 - births, 0)
        drifted = places + ((frame * 0.6,), (0,))
        swirl = np.stack([ndimage.map_coordinates(axis, drifted, order=1, mode="grid-wrap")
                          for axis in eddies])
        places += (speeds * 0.9 ** age + swirl * 13 + ((-0.5,), (-0.25,))) * np.minimum(age, 1)
        fading = (1 - frame / BREATH_FRAMES) ** 1.2 * np.exp(-age / 40)
        frames.append(_cloud(places, (age > 0) * fading))
    return frames
