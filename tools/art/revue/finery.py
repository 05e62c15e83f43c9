"""Feathers and instruments, as solids fixed to a posed body. Lengths are centimetres."""
import math

import numpy as np
from scipy import ndimage

from art.figures.props import Piece
from art.figures.rig import Rig
from art.figures.space import WORLD, Vector, unit, vector
from art.paint.fields import Array
from art.paint.noise import stream
from art.paint.pen import spline

# The game dyes blue. The touch of red in it is how `frayed` tells a feather from a dress.
DYED_FEATHER, PALE_FEATHER = "denim 4010d8 b898ff", "denim 7848f0 e0c8ff"
WHITE_FEATHER = "denim e0c4f8 fff0ff"
BARB_LENGTHS, SMALLEST_ISLAND = (0, 0, 0, 3, 4, 5), 40  # Pixels.
GOLD, SILVER, BLACK, IVORY = "metal e0b040", "metal b8bcc0", "polished 201c20", "paper e8e0d0"
PEARLOID, SPRUCE, DRUMHEAD = "polished b01828", "leather 743410", "paper d0c4a8"


def _turn_toward(way: Vector) -> tuple[float, float, float]:
    x, y, z = unit(way)
    return math.degrees(math.atan2(x, z)), math.degrees(math.acos(y)), 0


def _rod(start: Vector, end: Vector, radius: float, cloth: str, end_radius: float = 0) -> Piece:
    run = np.subtract(end, start)
    return Piece("cylinder", (radius, math.hypot(*run) / 2 + 0.3, end_radius or radius), cloth,
                 start + run / 2, _turn_toward(run), min(radius, 0.5))


def _plume(root: Vector, lean: float, length: float, width: float, cloth: str, tip: str,
           curl: float = 0.3) -> list[Piece]:
    """An ostrich feather in the plane of x and y. It leans to the left, and droops the same way."""
    pieces, point = [], vector(*root)
    for step, (girth, share) in enumerate(((0.6, 0.34), (1, 0.42), (0.78, 0.26))):
        angle = lean * (1 + curl * step ** 2 / 2)
        way = vector(math.sin(math.radians(angle)), math.cos(math.radians(angle)), 0)
        pieces.append(Piece("egg", (width * girth, length * share * 0.95, 1.6 - 0.3 * step),
                            tip if step == 2 else cloth, point + way * length * share / 2,
                            (0, 0, -angle)))
        point = point + way * length * share * 0.92
    return pieces


def frayed(picture: Array) -> Array:
    """Draws barbs outward from the feathers' outline, where solids are too coarse for them."""
    islands, _ = ndimage.label(picture[..., 3], np.ones((3, 3)))
    # Tips that are thinner than the gaps between probes are left behind by a moving feather.
    picture = picture * (np.bincount(islands.ravel())[islands] >= SMALLEST_ISLAND)[..., None]
    red, green, blue, alpha = np.moveaxis(picture.astype(int), 2, 0)
    is_solid = alpha > 0
    is_feather = is_solid & (blue - green > 8) & (red - green > 6)
    slope_y, slope_x = np.gradient(ndimage.gaussian_filter(is_solid * 1.0, 2.5))
    lengths = stream("barbs").choice(BARB_LENGTHS, is_solid.shape)
    roots = ndimage.binary_erosion(is_feather) & ~ndimage.binary_erosion(is_solid, iterations=2)
    result = picture.copy()
    for y, x in np.argwhere(roots & (lengths > 0)):
        way = -unit((slope_x[y, x], slope_y[y, x]))
        for step in range(1, lengths[y, x] + 1):
            row, column = round(y + way[1] * step + 0.07 * step ** 2), round(x + way[0] * step)
            if 0 <= row < len(result) and 0 <= column < result.shape[1] and (
                    step == 1 or not is_solid[row, column]):
                result[row, column] = picture[y, x]
    return result


def _tiara(rig: Rig) -> None:
    jewels = [Piece("egg", (1.5, 4.6 - abs(angle) / 22, 1.2), GOLD,
                    (9 * math.sin(math.radians(angle)), 12 - abs(angle) / 22,
                     8 * math.cos(math.radians(angle))), (0, 0, -angle / 3))
              for angle in (-60, -30, 0, 30, 60)]
    band = Piece("ring", (9.2, 1.2, 0), GOLD, (0, 8, -0.5), (0, -12, 0))
    rig.model.add_prop([band, *jewels], rig.skull)


def headdress(rig: Rig) -> None:
    """A tiara and a fountain of seven plumes."""
    _tiara(rig)
    for lean in range(-42, 43, 14):
        is_white = lean % 28 != 0
        rig.model.add_prop(
            _plume((lean / 9, 10, -1 - 2 * is_white), lean, 45 - abs(lean) / 5, 4.8,
                   WHITE_FEATHER if is_white else DYED_FEATHER,
                   WHITE_FEATHER if is_white else PALE_FEATHER, 0.55), rig.skull)


def aigrette(rig: Rig) -> None:
    """A tiara with three short plumes."""
    _tiara(rig)
    rig.model.add_prop([piece for lean in (-20, 0, 20) for piece in _plume(
        (0, 11, 1), lean, 27 - abs(lean) / 4, 3, DYED_FEATHER, PALE_FEATHER, 0.9)], rig.skull)


def tail(rig: Rig) -> None:
    """A peacock's spread behind the hips."""
    frame = rig.hips.at(rig.hips.place((0, 98, -16))).turned((0, -16, 0))
    for number, lean in enumerate((-100, -79, -58, -37, 37, 58, 79, 100)):
        rig.model.add_prop(_plume((0, 0, -1.5 * (number % 2)), lean, 66 - abs(lean) / 6, 7,
                                  DYED_FEATHER, PALE_FEATHER, 0.14), frame)


def fans(rig: Rig) -> None:
    """One of seven ostrich feathers in each hand."""
    for hand in rig.model.values["hands"]:
        feathers = [piece for number, lean in enumerate(range(-54, 55, 18)) for piece in _plume(
            (0, 7, -3 - number % 2), lean, 45, 5.4, WHITE_FEATHER, PALE_FEATHER, 0.12)]
        rig.model.add_prop(feathers, hand["frame"])


def boa(rig: Rig) -> None:
    """Round the neck and down the front, in tufts that point every way. It swings with the hips."""
    random = stream("boa")
    swing = 2.5 * float(rig.pose["sway"])
    for side in -1, 1:
        path = spline([(side * 3, 149, -8), (side * 12, 146, 0), (side * 13, 134, 11),
                       (side * 14 - swing / 2, 118, 12), (side * 16 - swing, 100, 13)], 6)
        rig.model.add_prop([Piece("egg", (2.2, 5.4, 2.2), WHITE_FEATHER, point,
                                  random.uniform(-180, 180, 3)) for point in path], rig.chest)


def microphone(rig: Rig) -> None:
    """In the right fist."""
    rig.model.add_prop([_rod((6, 8.5, -3), (-8, 10, -3), 1.2, BLACK, 1.7),
                        Piece("egg", (3, 2.8, 2.8), SILVER, (-10, 10.3, -3))],
                       rig.model.values["hands"][0]["frame"])


def saxophone(rig: Rig) -> None:
    """A tenor on its sling."""
    bore = [((0, 156, 15), 1), ((0, 157, 24), 1.3), ((-1, 151, 29), 1.9), ((-9, 97, 24), 4.8),
            ((-9, 91, 30), 5.2), ((-8, 96, 37), 5.2), ((-6, 113, 41), 6), ((-5, 119, 45), 9.5)]
    pieces = [_rod(start, end, radius, GOLD, end_radius)
              for (start, radius), (end, end_radius) in zip(bore, bore[1:])]
    pieces += [Piece("egg", (radius,) * 3, GOLD, at) for at, radius in bore[3:6]]
    pieces += [_rod((0, 157, 10), (0, 156, 16), 1, BLACK),
               _rod((-5, 119, 45), (-4.9, 119.6, 45.4), 7.6, "plain 402408")]
    pieces += [Piece("egg", (1.7, 1.7, 1.7), IVORY, (-2 - key, 142 - 6.5 * key, 30.5))
               for key in range(6)]
    rig.model.add_prop(pieces, rig.chest)


def accordion(rig: Rig) -> None:
    """Red pearloid, with the bellows drawn as far as the pose says."""
    span, folds = 10 + float(rig.pose["open"]), 9
    pieces = [Piece("box", (6, 19, 9), PEARLOID, (-13, 0, 0), rounding=2),
              Piece("box", (5, 18.5, 1.5), IVORY, (-22, 0, 3), (-25, 0, 0)),
              Piece("box", (2.6, 14, 0.5), SILVER, (-13, 0, 9)),
              Piece("box", (5, 19, 9), PEARLOID, (span - 2, 0, 0), rounding=2),
              Piece("box", (1.6, 13, 0.5), IVORY, (span - 1, 0, 9)),
              Piece("box", (span / 2, 16.5, 7), "plain 281014", (span / 2 - 7, 0, 0))]
    pieces += [Piece("box", (2.6, 0.9, 1), BLACK, (-20.5, y, 5), (-25, 0, 0))
               for y in (-15, -11, -4, 0, 4, 11, 15)]
    pieces += [Piece("box", (0.45, 18, 8.6), IVORY, (span * (fold + 0.5) / folds - 7, 0, 0),
                     (0, 0, (folds // 2 - fold) * span / 22)) for fold in range(folds)]
    rig.model.add_prop(pieces, rig.chest.at(rig.chest.place((0, 123, 24))))


def double_bass(rig: Rig) -> None:
    """On its spike, leaning on the player's left shoulder."""
    frame = WORLD.at((6, 0, 38)).turned((0, -7, -8))
    body = [Piece("cylinder", (radius, 8, radius), SPRUCE, (0, y, 0), (0, 90, 0), 3)
            for radius, y in ((32, 44), (19, 78), (24, 100))]
    holes = [Piece("box", (1, 10, 0.5), BLACK, (x, 66, 8), (0, 0, x * 0.8)) for x in (-12, 12)]
    rig.model.add_prop([*body, *holes, _rod((0, 0, 0), (0, 14, 0), 1, SILVER),
                        _rod((0, 20, 9), (0, 50, 12), 2, BLACK, 4.5),
                        Piece("box", (7, 1, 4), "polished d8b070", (0, 64, 11)),
                        *(_rod((x, 50, 14), (x, 84, 14), 0.35, SILVER) for x in (-3, 0, 3))], frame)
    pegs = [_rod((-7, y, 1), (7, y, 1), 0.9, GOLD) for y in (174, 180)]
    rig.model.add_prop([_rod((0, 82, 11), (0, 168, 4), 4, BLACK, 2.3), *pegs,
                        _rod((0, 118, 0), (0, 184, 1), 3, SPRUCE, 2.6),
                        Piece("egg", (3.4, 5, 5), SPRUCE, (0, 188, 3))], frame)


def _drum(rig: Rig, at: Vector, radius: float, depth: float, pitch: float) -> None:
    hoops = [Piece("ring", (radius, 1, 0), SILVER, (0, y, 0)) for y in (-depth, depth)]
    rig.model.add_prop([Piece("cylinder", (radius, depth, radius), PEARLOID), *hoops,
                        Piece("cylinder", (radius - 1, depth + 0.5, radius - 1), DRUMHEAD)],
                       WORLD.at(at).turned((0, pitch, 0)))


def drum_kit(rig: Rig) -> None:
    """Four drums, two cymbals, a stool and a stick in each hand."""
    _drum(rig, (0, 29, 68), 28, 16, 90)
    rig.model.add_prop([Piece("box", (9, 9, 0.5), PEARLOID, turn=(0, 0, 45)),
                        Piece("ring", (18, 1, 0), GOLD, turn=(0, 90, 0))], WORLD.at((0, 29, 84.6)))
    for at, radius, depth, pitch in (((-16, 72, 62), 13, 9, -18), ((16, 72, 62), 12, 8, -18),
                                     ((-46, 44, 40), 18, 19, 0)):
        _drum(rig, at, radius, depth, pitch)
    for x, height, radius, pitch in (-56, 116, 23, -22), (50, 92, 17, 4):
        rig.model.add_prop([_rod((0, 0, 0), (0, height + 4, 0), 0.9, SILVER),
                            Piece("egg", (radius, 1.6, radius), GOLD, (0, height, 0),
                                  (0, pitch, 0))], WORLD.at((x, 0, 50)))
    rig.model.add_prop([_rod((0, 0, 0), (0, 44, 0), 3, SILVER, 16)], WORLD)
    for hand in rig.model.values["hands"]:
        rig.model.add_prop([_rod((3, 3, -3), (-14, 36, -3), 1, "paper e0c890", 0.7)], hand["frame"])


def keyboard(rig: Rig) -> None:
    """A synthesiser on crossed legs."""
    with_keys = WORLD.at((0, 92, 40)).turned((0, 4, 0))
    lamps = [Piece("box", (1.6, 0.9, 0.4), "ember f03010", (x, 0, 16)) for x in (24, 30, 36)]
    rig.model.add_prop([Piece("box", (50, 4.5, 16), BLACK, rounding=1.5), *lamps,
                        Piece("box", (45, 1, 7), IVORY, (0, 4.5, -8)),
                        Piece("box", (17, 1.6, 0.4), IVORY, (-22, 0, 16))], with_keys)
    rig.model.add_prop([_rod((x, 0, 0), (-x, 87, 0), 1.6, SILVER) for x in (-32, 32)],
                       WORLD.at((0, 0, 40)))
