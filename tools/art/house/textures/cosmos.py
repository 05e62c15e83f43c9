"""The bowling lounge's murals: outer space as a house painter saw it, in paint that glows."""
from functools import cache

import numpy as np

from art.house.description import Array, Material
from art.house.textures.common import AMBER, PURPLE, TEAL
from art.house.textures.lounge import CORAL, CYAN, NIGHT, PINK, YELLOW
from art.paint.compose import mix, stamp
from art.paint.fields import blur, grid, size_of, step
from art.paint.noise import fbm, stream
from art.paint.palette import BLUE, ramp
from art.paint.pen import Pen, as_points

# Half of a pin's outline: the height and the half width, as shares of its length.
PIN = np.array([(0, 0.07), (0.14, 0.135), (0.3, 0.16), (0.48, 0.12), (0.66, 0.06), (0.8, 0.075),
                (0.91, 0.085), (0.98, 0.05), (1, 0)])
CLUB_NAME = "ОРБИТА"


def pin_outline(foot: complex, length: complex) -> Array:
    """A closed path; `length` also gives the way that it points."""
    side = PIN[:, 0] + 1j * PIN[:, 1]
    return as_points(foot + length * np.concatenate([side, side[::-1].conj(), side[:1]]))


def _sky(name: str, width: int, height: int) -> Array:
    random = stream(name)
    _, y = grid(width, height)
    clouds = fbm(random, width, height, 110, 40)
    picture = ramp(0.2 + 0.3 * y / height + 0.07 * clouds, NIGHT, 10, 0)
    picture = mix(picture, "a03088", 0.18 * np.round(2 * step(clouds, 0.4, 1.8)))
    stars = Pen(width, height)
    for index, (x, row) in enumerate(random.uniform(0, 1, (width // 5, 2)) * (width, height)):
        stars.ellipse(x, row, 0.7)
        if index % 9 == 0:
            stars.line([(x - 4, row), (x + 4, row)], 0.8).line([(x, row - 4), (x, row + 4)], 0.8)
    return mix(picture, "e0f0ff", stars.mask)


def _sphere(picture: Array, centre: complex, radius: float, stops: str, bands: float) -> Array:
    x, y = grid(*size_of(picture))
    at = (x + 1j * y - centre) / radius
    value = (0.95 - 0.42 * abs(at + 0.45 + 0.45j)
             + bands * np.sin(9 * at.imag + 2 * np.sin(3 * at.real)))
    return mix(picture, ramp(value, stops, 10, 0), step(abs(at) * radius, radius + 0.5, radius - 1))


def _ringed_planet(picture: Array, centre: complex, radius: float, stops: str) -> Array:
    x, y = grid(*size_of(picture))
    at = (x + 1j * y - centre) / radius * np.exp(0.3j)
    reach = np.hypot(at.real, at.imag * 3.6)
    rings = (abs(reach - 1.7) < 0.3) & (abs(reach - 1.75) > 0.05)
    picture = _sphere(mix(picture, YELLOW, rings), centre, radius, stops, 0.07)
    return mix(picture, YELLOW, rings & (at.imag > 0))


def _comet(picture: Array, centre: complex, radius: float, way: int) -> Array:
    """A bowling ball with a tail of three colours."""
    for lane, colour in enumerate((PINK, YELLOW, CYAN)):
        edges = centre + radius * 1j * np.array([lane - 1.4, lane - 0.6]) * 0.66
        tip = centre + radius * (-way * (8 - abs(lane - 1) * 2) + 1j * (0.5 + lane * 0.3))
        tail = Pen(*size_of(picture)).polygon(as_points(np.append(edges, tip)))
        picture = mix(picture, colour, tail.mask)
    holes = Pen(*size_of(picture))
    for hole in centre + radius * np.array([0.1 - 0.4j, 0.45 - 0.2j, 0.1 + 0.2j]):
        holes.ellipse(hole.real, hole.imag, radius * 0.13)
    return mix(_sphere(picture, centre, radius, BLUE, 0.02), "080818", holes.mask)


def _rocket(picture: Array, foot: complex, length: complex) -> Array:
    """A pin with fins, a porthole and a flame."""
    def shape(*corners: complex) -> Array:
        return Pen(*size_of(picture)).polygon(as_points(foot + length * np.array(corners))).mask

    picture = mix(picture, "ff7030", shape(0.09j, -0.2 + 0.12j, -0.7, -0.2 - 0.12j, -0.09j))
    picture = mix(picture, "fff0a0", shape(0.05j, -0.35, -0.05j))
    picture = mix(picture, "e83040", shape(0.35, -0.1 + 0.3j, 0.04, -0.1 - 0.3j))
    body = Pen(*size_of(picture)).polygon(pin_outline(foot, length)).mask
    picture = mix(picture, "f0ecf8", body)
    picture = mix(picture, "9890d0", body * shape(0.05j, 1 + 0.03j, 1 + 1j, 1j))
    picture = mix(picture, "e83040", body * shape(0.6 + 1j, 0.7 + 1j, 0.7 - 1j, 0.6 - 1j))
    porthole = foot + length * 0.32
    return mix(picture, "2060b0", Pen(*size_of(picture)).ellipse(
        porthole.real, porthole.imag, abs(length) * 0.07).mask)


@cache
def end_mural() -> Material:
    """Over the pins, with the club's name."""
    picture = _sky("end_mural", 1000, 104)
    picture = _ringed_planet(picture, 80 + 52j, 32, CORAL)
    picture = _ringed_planet(picture, 925 + 48j, 27, TEAL)
    picture = _sphere(picture, 500 + 330j, 260, PURPLE, 0.04)
    picture = _comet(picture, 300 + 42j, 22, 1)
    for foot, length in (672 + 74j, 58 - 44j), (770 + 84j, 62 - 22j), (800 + 40j, 40 - 24j):
        picture = _rocket(picture, foot, length)
    name = Pen(1000, 104).text(500, 48, CLUB_NAME, 66, "italic", gap=5).mask
    picture = mix(picture, PINK, np.minimum(1.6 * blur(name, 5), 0.9))
    sunset = ramp(1.25 - grid(1000, 104)[1] / 104, AMBER, 6, 0)
    return Material("end_mural", [stamp(picture, name, sunset, "300830", 2)], glow=1.15,
                    has_lettering=True, light_density=1)


@cache
def side_mural() -> Material:
    """For the long walls and the booths."""
    picture = _sky("side_mural", 640, 150)
    picture = _ringed_planet(picture, 100 + 72j, 42, AMBER)
    picture = _sphere(picture, 590 + 108j, 30, TEAL, 0.09)
    picture = _sphere(picture, 205 + 26j, 11, CORAL, 0)
    picture = _comet(picture, 385 + 66j, 27, 1)
    picture = _rocket(picture, 470 + 92j, 76 - 62j)
    return Material("side_mural", [picture], glow=0.75, has_lettering=True, light_density=2)
