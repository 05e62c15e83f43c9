"""The scraping coin, stacks of chips and the tokens that fly to the bank."""
import numpy as np
from PIL import Image
from scipy import ndimage

from art.paint.chips import chip
from art.paint.compose import SHADOW_INK, blit, rgba, tinted
from art.paint.fields import Array, blur, grid, resize, saturate, step
from art.paint.noise import Random, fbm, stream
from art.paint.palette import GOLD, RED, ramp
from art.paint.pen import Pen
from art.paint.relief import relief

SUPERSAMPLE = 3
COIN_SIDE = 96
COIN_RADIUS = 35
COIN_HOTSPOT = (48, 90)  # Where the rim touches the paper.
COIN_WORD = {"ru": "РУБЛЕЙ", "en": "ROUBLES"}
# Foreshortening across and down, lean in degrees and height above the paper: hovering, pressed,
# and dragged to the left and to the right.
POSES = ((0.98, 0.96, 0, 5), (1, 0.8, 0, 0), (0.8, 0.92, 20, 0), (0.8, 0.92, -20, 0))
PAYOUT_SIZE = (144, 108)
# Each stack's x, y of its foot and height in chips, from the back to the front.
PAYOUT_STACKS = (
    [(70, 72, 3)],
    [(50, 62, 7), (92, 74, 4)],
    [(70, 56, 8), (32, 68, 7), (108, 68, 9), (68, 80, 4)],
)
AMBER = "241004 6c3c0c b07418 e8b030 fce080 fffbe0"
TOKEN_RADIUS = 13
TOKEN_FRAMES = 8


def shrink(sprite: Array, width: int, height: int) -> Array:
    """Reduce a sprite without darkening its edge."""
    weighted = rgba(sprite[..., :3] * sprite[..., 3:], sprite[..., 3])
    small = resize(weighted, width, height, Image.Resampling.LANCZOS)
    return saturate(rgba(small[..., :3] / np.maximum(small[..., 3:], 0.02), small[..., 3]))


def turned(sprite: Array, degrees: float) -> Array:
    """Rotate a supersampled sprite anticlockwise and reduce it to its true size."""
    large = ndimage.rotate(np.pad(sprite, ((4, 4), (4, 4), (0, 0))), degrees, order=1)
    return shrink(large, large.shape[1] // SUPERSAMPLE, large.shape[0] // SUPERSAMPLE)


def _coin_faces(language: str) -> tuple[Array, Array]:
    """The struck face, and a slice of the milled edge."""
    side = COIN_RADIUS * 2 * SUPERSAMPLE
    x, y = (axis * 2 / side - 1 for axis in grid(side, side))
    distance, angle = np.hypot(x, y), np.arctan2(y, x)
    die = Pen(side, side, side / 100).text(50, 41, "5", 54)
    die.text(50, 71, COIN_WORD[language], 11, "sans")
    for hand in -1, 1:
        for turn in np.linspace(-0.7, 0.45, 6):
            root = (50 + hand * 31 * np.cos(turn), 50 + 31 * np.sin(turn))
            die.leaf(*root, -np.pi / 2 + hand * (turn + 0.55), 9, 1.7)
            die.leaf(*root, -np.pi / 2 + hand * (turn - 0.5), 8, 1.5)
    beads = (abs(distance - 0.82) < 0.025) & (np.cos(angle * 44) > 0)
    rim = step(distance, 0.87, 0.9) * step(distance, 1, 0.96)
    raised = np.maximum.reduce([die.mask, rim, beads])
    tone = 0.52 + 0.1 * np.cos(2 * angle - 1.5) + 0.22 * raised - 0.08 * y
    tone += 0.5 * relief(blur(raised, 1.3) * 5, 0.1)
    tone += 0.015 * fbm(stream("scratch.coin"), side, side, 14)
    milling = 0.32 + 0.14 * np.cos(angle * 60) - 0.1 * x
    return rgba(ramp(tone, GOLD, 24), distance < 1), rgba(ramp(milling, GOLD), distance < 1)


def _posed(face: Array, edge: Array, pose: tuple[float, float, int, int]) -> Array:
    across, down, lean, lift = pose
    size = (round(face.shape[1] * across), round(face.shape[0] * down))
    face, edge = resize(face, *size), resize(edge, *size)
    thickness = 4 * SUPERSAMPLE + round(20 * (1 - down))
    body = np.zeros((size[1] + thickness, size[0], 4))
    for layer in range(thickness, -1, -1):
        blit(body, edge if layer else face, 0, layer)
    coin = turned(body, lean)
    bottom = np.flatnonzero(coin[..., 3].max(axis=1) > 0.5)[-1]
    contact = np.flatnonzero(coin[bottom, :, 3] > 0.5).mean()
    frame = np.zeros((COIN_SIDE, COIN_SIDE, 4))
    blit(frame, coin, round(COIN_HOTSPOT[0] - contact), COIN_HOTSPOT[1] - bottom)
    # The shadow starts at the rim and spreads as the coin rises from the paper.
    x, y = grid(COIN_SIDE, COIN_SIDE)
    rise = COIN_HOTSPOT[1] - y
    cast = ndimage.map_coordinates(frame[..., 3], [y - rise * 0.2 - lift * 0.4,
                                                   x - rise * 0.14 - lift * 0.5], order=1)
    fade = step(np.minimum(COIN_SIDE - x, COIN_SIDE - y), 0, 4)
    sprite = tinted(blur(cast, 1.5 + lift * 0.3) * 0.55 * fade, SHADOW_INK)
    blit(sprite, frame, 0, 0)
    return sprite


def coin_poses() -> list[Array]:
    """The four poses in Russian, then in English."""
    faces = [_coin_faces(language) for language in COIN_WORD]
    return [_posed(face, edge, pose) for face, edge in faces for pose in POSES]


def stack(target: Array, random: Random, place: tuple[int, int, int], stops: str, text: str,
          radius: int = 25) -> None:
    """Pile chips on a picture or sprite. `place` is the foot's centre and the number of chips."""
    x, y, count = place[0] - radius - 1, place[1] - radius - 1, place[2]
    plain = chip(radius, stops)
    for level in range(count):
        blit(target, tinted(plain[..., 3] * 0.3, SHADOW_INK), x + level * 0.8, y + level * 0.2, 1,
             2.5, 0.25)
    offset = 0
    for level in range(count):
        spun = ndimage.rotate(plain[..., :3], random.uniform(0, 60), reshape=False, order=1)
        offset = int(random.integers(-1, 2))
        for row, tone in enumerate((0.2, 0.5, 0.62, 0.7)):
            blit(target, rgba(spun * tone, plain[..., 3]), x + offset, y - level * 4 - row)
    blit(target, chip(radius, stops, text), x + offset, y - count * 4)


def payout_stacks() -> list[Array]:
    """A small, a middling and a large win."""
    random = stream("scratch.payout")
    frames = []
    for places in PAYOUT_STACKS:
        frame = np.zeros((PAYOUT_SIZE[1], PAYOUT_SIZE[0], 4))
        for place in places:
            stack(frame, random, place, AMBER, "К", 21)
        frames.append(frame)
    return frames


def tokens() -> list[Array]:
    """One chip tumbling through half a turn."""
    face = chip(TOKEN_RADIUS * SUPERSAMPLE, RED)
    side = face.shape[0]
    frames = []
    for index in range(TOKEN_FRAMES):
        height = round(side * max(abs(np.cos(index * np.pi / TOKEN_FRAMES)), 0.14))
        flat_face = resize(face, side, height)
        frame = np.zeros((side + 16, side + 16, 4))
        for layer in range(7, -1, -1):
            tone = 0.55 if layer else 1
            blit(frame, flat_face * (tone, tone, tone, 1), 8, (side - height) // 2 + 4 + layer)
        frames.append(shrink(ndimage.rotate(frame, 25, reshape=False, order=1), 32, 32))
    return frames
