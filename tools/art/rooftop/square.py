"""The avenue and the cobbled square beside it. Their lamplight and reflections are painted in."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.paint.compose import mix
from art.paint.fields import grid, step
from art.paint.noise import fbm, noise, stream
from art.paint.palette import GAMMA, linear

SQUARE_X, SQUARE_Z = (47, 87), (75.6, 195.6)
SIZE = (300, 264)  # Fewer texels to a metre northwards, which is foreshortened.
GLOW = 2.4
TRACKS_X, KERB_X = 53, 59.5
VIEWER = (39.5, 46)  # At the parapet. Every reflection points there.
LAMPS = [(49.5, 83.6), (58.5, 102.6), (49.5, 121.6), (67, 108), (66, 136)]  # Their bulbs.
KIOSK = (64.8, 112)
SODIUM = "ffa050"


def _streak(x: Array, z: Array, source: tuple[float, float], half_width: float) -> Array:
    """A light's reflection, which runs from its foot towards the viewer."""
    east, north = np.subtract(source, VIEWER)
    share = (z - VIEWER[1]) / north
    aside = x - VIEWER[0] - east * share
    return np.asarray(np.exp(-(aside / half_width) ** 2 - ((share - 0.8) / 0.13) ** 2))


@cache
def wet_square() -> Material:
    """North is at the top."""
    random = stream("wet_square")
    column, row = grid(*SIZE)
    x = np.interp(column, (0, SIZE[0]), SQUARE_X)
    z = np.interp(row, (0, SIZE[1]), SQUARE_Z[::-1])
    is_puddle = fbm(random, *SIZE, 9, 4) > 0.6
    setts = random.choice([0.6, 1, 1.4], (SIZE[1], SIZE[0] // 3 + 1))[
        row.astype(int), ((column + row // 1 % 2) // 3).astype(int)]
    stone = np.where(is_puddle, 0.35, np.where((x > KERB_X) & (z < 150), setts, 0.75))
    is_rail = abs(abs(abs(x - TRACKS_X) - 1.45) - 0.72) < 0.07
    is_crossing = (abs(z - 94) < 1.8) & (x < KERB_X - 0.5) & (x % 1.2 < 0.6)
    stone = np.where(is_rail | is_crossing | (abs(x - KERB_X) < 0.16), 2.6, stone)
    ripples = step(noise(random, *SIZE, 4, 0.6) + is_puddle, -0.9, 0.9)
    wobble = x + 0.16 * noise(random, *SIZE, 8, 0.6)
    light = mix(linear("242838") * stone[..., None], linear("384464"), is_puddle)
    for source, colour, power in [*((lamp, SODIUM, 1) for lamp in LAMPS), (KIOSK, "50e0ff", 0.4)]:
        pool = (1 + (np.hypot(x - source[0], z - source[1]) / 4.5) ** 2) ** -1.5
        shine = 0.3 * pool * stone + 1.1 * ripples * _streak(wobble, z, source, 0.38)
        light += linear(colour) * (np.round(np.sqrt(power * shine) * 12) / 12)[..., None] ** 2
    return Material("wet_square", [(light / GLOW).clip(0, 1) ** (1 / GAMMA)], glow=GLOW,
                    light_density=0.1)
