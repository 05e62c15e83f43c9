"""Cars of the 1990s as dense clouds of painted points. A car faces +z and stands on y = 0."""
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from art.house.builder import points, unit
from art.house.description import Array, Vector
from art.paint.noise import fbm, stream
from art.paint.palette import linear
from art.paint.pen import Pen

SPACING = 0.0055  # Metres between points: under half a pixel.
HALF_WIDTH, SILL, WAIST, ROOF = 0.81, 0.25, 0.88, 1.42
WHEEL_RADIUS, ARCH_RADIUS = 0.3, 0.36

Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Design:
    """The lengths are along z, from the middle of the car."""

    paint: str
    half_length: float
    cabin: tuple[float, float]  # At the waist.
    rake: tuple[float, float]  # How far the rear window and the windscreen lean in.
    plate: str
    rust: float
    has_round_lamps: bool = True
    has_roof_rack: bool = False

    @property
    def axles(self) -> tuple[float, float]:
        return 0.95 - self.half_length, self.half_length - 0.7


@dataclass
class Part:
    """Points, with the linear colour of each, how much it mirrors, and its light when lit."""

    places: Array
    normals: Array
    colours: Array
    shine: Array
    lamps: Array

    def paint(self, where: Mask, colour: str | Array, shine: float, lamp: str = "000000") -> None:
        """Recolours some of the points."""
        self.colours[where] = linear(colour) if isinstance(colour, str) else colour[where]
        self.shine[where], self.lamps[where] = shine, linear(lamp)


def _part(places: Array, normals: Array, colour: str, shine: float) -> Part:
    count = len(places)
    return Part(places, normals, np.tile(linear(colour), (count, 1)), np.full(count, shine),
                np.zeros((count, 3)))


def _pillow(low: Vector, high: Vector, radius: float, colour: str, shine: float,
            bend: Callable[[Array], Array] = lambda places: places) -> Part:
    """A box with rounded edges, bent into shape."""
    all_places, all_normals = [], []
    for axis in range(3):
        for ends in (low, high):
            lines = [np.linspace(low[each], high[each], int((high[each] - low[each]) / SPACING) + 3)
                     if each != axis else np.array([ends[axis]]) for each in range(3)]
            face = np.stack(np.meshgrid(*lines, indexing="ij"), axis=-1).squeeze(axis)
            core = face.clip(np.add(low, radius), np.subtract(high, radius))
            outward = unit(face - core)
            places = bend(core + outward * radius)
            normals = unit(np.cross(np.gradient(places, axis=0), np.gradient(places, axis=1)))
            normals *= np.sign((normals * outward).sum())
            all_places.append(places.reshape(-1, 3))
            all_normals.append(normals.reshape(-1, 3))
    return _part(np.concatenate(all_places), np.concatenate(all_normals), colour, shine)


def _within(values: Array, low: float, high: float) -> Mask:
    return (values > low) & (values < high)


def _blotches(places: Array, name: str, size: float) -> Array:
    """Cloudy noise that wraps round the car."""
    x, y, z = places.T
    rows, columns = ((y + x / 2) * 100).astype(int), ((z + x) * 100).astype(int)
    return np.asarray(fbm(stream(name), 512, 256, size)[rows % 256, columns % 512])


def _number_plate(part: Part, end: Mask, text: str, middle: float) -> None:
    x, y, z = part.places.T
    letters = Pen(104, 24).text(52, 12, text, 21, "narrow").mask
    column = (52 - np.sign(z) * x * 200).astype(int).clip(0, 103)
    row = (12 - (y - middle) * 200).astype(int).clip(0, 23)
    plate = end & (abs(x) < 0.26) & (abs(y - middle) < 0.06)
    part.paint(plate, "d8d8d0", 0.1)
    part.paint(plate & (letters[row, column] > 0.5), "181818", 0.1)


def _paint_nose(body: Part, design: Design) -> None:
    x, y, z = body.places.T
    nose = (z > design.half_length - 0.1) & (body.normals[:, 2] > 0.45)
    body.paint(nose & (abs(x) < 0.73) & _within(y, 0.52, 0.745), "989ca8", 0.9)
    grille = nose & (abs(x) < 0.71) & _within(y, 0.54, 0.725)
    body.paint(grille, "0c0c10", 0.1)
    body.paint(grille & (abs(x) < 0.33) & (y % 0.045 < 0.016), "a8acb8", 0.9)
    if design.has_round_lamps:
        lens = np.hypot(abs(abs(x) - 0.53) - 0.088, y - 0.632) < 0.078
    else:
        lens = (abs(abs(x) - 0.53) < 0.15) & (abs(y - 0.632) < 0.07)
    body.paint(nose & lens, "b8c0c0", 0.8, "fff0c8")
    body.paint(nose & (abs(abs(x) - 0.58) < 0.09) & _within(y, 0.47, 0.51), "c87820", 0.5)
    _number_plate(body, nose, design.plate, 0.3)


def _paint_tail(body: Part, design: Design) -> None:
    x, y, z = body.places.T
    tail = (z < 0.1 - design.half_length) & (body.normals[:, 2] < -0.4)
    body.paint(tail & _within(abs(x), 0.31, 0.76) & _within(y, 0.54, 0.71), "202024", 0.4)
    cluster = tail & _within(y, 0.56, 0.69)
    body.paint(cluster & _within(abs(x), 0.33, 0.4), "b8b8b0", 0.6)
    body.paint(cluster & _within(abs(x), 0.41, 0.63), "b81818", 0.5, "ff3018")
    body.paint(cluster & _within(abs(x), 0.64, 0.74), "d87818", 0.5, "803008")
    body.paint(tail & (abs(y - 0.745) < 0.007), "101010", 0)
    _number_plate(body, tail, design.plate, 0.62)


def _paint_flanks(body: Part, design: Design, from_axle: Array) -> None:
    x, y, z = body.places.T
    flank, deck = abs(body.normals[:, 0]) > 0.5, body.normals[:, 1] > 0.7
    doors = (design.axles[0] + 0.28, -0.08, design.cabin[1] - 0.1)
    seams = flank & (y > 0.32) & (abs(z[:, None] - doors).min(axis=1) < 0.008)
    seams |= flank & (abs(y - 0.32) < 0.007) & _within(z, doors[0], doors[2])
    seams |= deck & (abs(abs(x) - 0.62) < 0.008)
    body.colours[seams] *= 0.15
    body.paint(flank & (abs(y - 0.69) < 0.009), "b0b4c0", 0.9)
    for door in doors[:2]:
        handle = _within(z, door + 0.07, door + 0.22) & (abs(y - 0.77) < 0.016)
        body.paint(flank & handle, "c8ccd8", 1)
    body.paint(flank & (abs(z - design.half_length + 0.25) < 0.04) & (abs(y - 0.62) < 0.018),
               "d87818", 0.5, "c06010")
    body.colours[flank & (from_axle < ARCH_RADIUS + 0.035)] *= 1.35


def _body(design: Design) -> Part:
    def bend(places: Array) -> Array:
        x, y, z = np.moveaxis(places, -1, 0)
        along, rise = z / design.half_length, (y - SILL) / (WAIST - SILL)
        width = (1 - 0.045 * along ** 4) * (1 - 0.2 * (rise - 0.62) ** 2)
        crown = 0.025 * (1 - (x / HALF_WIDTH) ** 2) - 0.065 * along ** 2 - 0.012 * along
        return points(x * width, y + rise * crown + (1 - rise) * 0.07 * along ** 6,
                      z * (1 - 0.018 * (x / HALF_WIDTH) ** 2))

    body = _pillow((-HALF_WIDTH, SILL, -design.half_length),
                   (HALF_WIDTH, WAIST, design.half_length), 0.07, design.paint, 0.55, bend)
    _, y, z = body.places.T
    from_axle = np.hypot(abs(z[:, None] - design.axles).min(axis=1), y - WHEEL_RADIUS)
    exposure = np.maximum(1 - (y - SILL) / 0.2, 1 - (from_axle - ARCH_RADIUS) / 0.16).clip(0, 1)
    corrosion = _blotches(body.places, design.plate, 13) + 2 * exposure + design.rust
    body.paint(corrosion > 2.3, "6c4024", 0.15)
    body.paint(corrosion > 2.7, "38221a", 0.05)
    body.colours *= (np.interp(y, (SILL, 0.6), (0.45, 1))
                     * (1 + 0.06 * _blotches(body.places, "dirt", 25)))[:, None]
    _paint_flanks(body, design, from_axle)
    _paint_nose(body, design)
    _paint_tail(body, design)
    kept = from_axle > ARCH_RADIUS
    return Part(*(values[kept] for values in vars(body).values()))


def _cabin(design: Design) -> Part:
    back, front = design.cabin

    def bend(places: Array) -> Array:
        x, y, z = np.moveaxis(places, -1, 0)
        along, rise = (z - back) / (front - back), (y - WAIST) / (ROOF - WAIST)
        lean = design.rake[0] * (1 - along) - design.rake[1] * along
        dome = 0.035 * (x / 0.75) ** 2 + 0.12 * (along - 0.5) ** 2
        bow = (0.5 - along) * 0.14 * (x / 0.75) ** 2
        return points(x * (1 - 0.19 * rise), y - rise * dome, z + rise * lean + bow)

    box = ((-0.75, WAIST - 0.12, back), (0.75, ROOF, front), 0.08, design.paint, 0.55)
    cabin = _pillow(*box, bend)
    x, y, z = _pillow(*box).places.T  # Windows are laid out before it is bent.
    pillars = np.array([-0.06, -1.0] if back < -1.6 else [-0.06])
    from_pillar = np.minimum(abs(cabin.places[:, 2:] - pillars).min(axis=1) - 0.02,
                             np.minimum(z - back - 0.2, front - 0.09 - z))
    is_flank = abs(x) > 0.74
    margin = np.minimum(np.minimum(y - WAIST - 0.015, ROOF - 0.07 - y),
                        np.where(is_flank, from_pillar, 0.68 - abs(x)))
    cabin.paint(margin > 0, "a8acb8", 0.9)
    cabin.paint(margin > 0.012, "101014", 0.1)
    # Through the glass: the far windows, and the seats against them.
    across = np.where(is_flank, (cabin.places[:, 2] + 0.5) % 0.9 - 0.45, abs(x) - 0.33)
    seats = (abs(across) < 0.22) & (y < 1.05) | (abs(across) < 0.1) & (y < 1.19)
    glass = linear("3c507c") * (np.interp(y, (WAIST, ROOF), (0.5, 1.3)) * (1 - 0.72 * seats)
                                * (1 + 0.9 * (abs((x + z + y * 1.2) % 1.1 - 0.4) < 0.07)))[:, None]
    cabin.paint(margin > 0.028, glass, 0.12)
    wipers = (z > front - 0.01) & (abs(y - WAIST - 0.05 - (x % 0.55) * 0.14) < 0.008)
    cabin.paint(wipers & (abs(x) < 0.55), "08080a", 0)
    return cabin


def _wheel(side: int, z: float) -> Part:
    # Radius and distance from the car's middle: over the tread and the wall, into the dish.
    profile = np.array([(0.3, 0.6), (0.3, 0.76), (0.27, 0.8), (0.2, 0.8), (0.185, 0.785),
                        (0.165, 0.76), (0.12, 0.77), (0.1, 0.8), (0.05, 0.82), (0.001, 0.825)])
    steps = np.linspace(0, len(profile) - 1, 200)
    radius, out = (np.interp(steps, range(len(profile)), each)[:, None] for each in profile.T)
    angle = np.linspace(0, 2 * np.pi, 360)
    places = points(side * out, WHEEL_RADIUS + radius * np.sin(angle), z + radius * np.cos(angle))
    normals = unit(np.cross(np.gradient(places, axis=0), np.gradient(places, axis=1))) * side
    wheel = _part(places.reshape(-1, 3), normals.reshape(-1, 3), "242428", 0.1)
    radii, angles = (each.ravel() for each in np.broadcast_arrays(radius, angle))
    wheel.paint(radii < 0.19, "808488", 0.3)
    wheel.paint(_within(radii, 0.13, 0.16) & (np.sin(angles * 10) > 0.2), "101010", 0)
    wheel.paint(radii < 0.105, "b8bcc8", 0.9)
    return wheel


def _fittings(design: Design) -> list[Part]:
    length, front = design.half_length, design.cabin[1]
    shadow = _pillow((-0.8, -0.3, 0.1 - length), (0.8, 0.3, length - 0.1), 0.3, "08080c", 0,
                     lambda places: places * (1, 0.01, 1))
    chassis = _pillow((-0.62, 0.14, 0.3 - length), (0.62, 0.7, length - 0.3), 0.02, "060608", 0)
    parts = [shadow, chassis]
    for side in (-1, 1):
        end = side * (length - 0.02)
        bumper = _pillow((-0.83, 0.38, end - 0.1), (0.83, 0.47, end + 0.1), 0.035, "b0b4c0", 0.9)
        x, y, _ = bumper.places.T
        bumper.paint((abs(y - 0.42) < 0.012) | (abs(x) > 0.76), "18181c", 0.2)
        x = side * 0.85
        parts += [bumper, *(_wheel(side, axle) for axle in design.axles),
                  _pillow((x - 0.07, 0.93, front - 0.25), (x + 0.07, 1.02, front - 0.2), 0.02,
                          "202024", 0.4)]
        if design.has_roof_rack:
            x = side * 0.52
            parts.append(_pillow((x - 0.014, 1.5, -1.5), (x + 0.014, 1.53, 0.2), 0.01,
                                 "888c94", 0.6))
    for z in (-1.4, -0.65, 0.1) if design.has_roof_rack else ():
        parts.append(_pillow((-0.58, 1.38, z), (0.58, 1.5, z + 0.025), 0.01, "505058", 0.4))
    return parts


def build(design: Design) -> Part:
    """The whole car."""
    parts = [_body(design), _cabin(design), *_fittings(design)]
    return Part(**{name: np.concatenate([vars(part)[name] for part in parts])
                   for name in vars(parts[0])})
