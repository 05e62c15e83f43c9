"""The cue that is played with."""
from art.house.builder import Builder
from art.house.description import Array, Material
from art.paint.compose import mix
from art.paint.fields import grid
from art.paint.noise import noise, stream
from art.paint.palette import ramp

CUE_LENGTH = 1.45
MAPLE = "604020 a07840 d0ac70 f0d8a0"


def cue_picture(width: int, height: int) -> Array:
    """From the chalked tip at the top: ferrule, maple shaft, joint, spliced points and wrap."""
    x, y = grid(width, height)
    metres = y / height * CUE_LENGTH
    picture = ramp(0.62 + 0.06 * noise(stream("cue"), width, height, 1, 40), MAPLE)
    points = abs(x / width * 4 % 1 - 0.5) * 0.6 + 0.76
    picture = mix(mix(picture, "186048", metres > points - 0.035), "381410", metres > points)
    for colour, start, end in (("4878b8", 0, 0.009), ("f0ece0", 0.009, 0.03),
                               ("c8a050", 0.69, 0.715), ("201c20", 1.1, 1.36),
                               ("e0d8c0", 1.36, 1.375), ("101010", 1.435, 2)):
        picture = mix(picture, colour, (metres >= start) & (metres < end))
    return picture


def cue(build: Builder) -> None:
    """Its tip is the origin, and it points along +z."""
    material = Material("cue", [cue_picture(32, 320)], gloss=1.5, has_lettering=True)
    profile = [(0, -CUE_LENGTH), (0.015, 0.004 - CUE_LENGTH), (0.013, -1.05), (0.0108, -0.7),
               (0.0078, -0.35), (0.0062, -0.004), (0, 0)]
    with build.at(pitch=90):
        build.lathe(material, profile, sides=10)
