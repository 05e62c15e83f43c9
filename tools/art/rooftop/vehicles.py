"""What goes along the street and the viaduct, heading towards +z, as it is seen from the roof."""
import numpy as np

from art.house.builder import Builder, around
from art.rooftop.surfaces import far_paint


def _lamps(build: Builder, half_width: float, half_length: float, y: float) -> None:
    for x in -half_width, half_width:
        build.ball(far_paint("fff0d0", 8), (x, y, half_length), 0.17, 4)
        build.ball(far_paint("ff2818", 6), (x, y, -half_length), 0.13, 4)


def car(build: Builder, colour: str, is_driven: bool = True) -> None:
    """A three-box saloon."""
    paint = far_paint(colour, 0.3 if is_driven else 0.1, 1)
    build.box(paint, around(0.8), (0.25, 0.85), around(2.05), sides="fblrt")
    build.prism(far_paint("202840", 0.5), [(-1.3, 0.85), (-0.9, 1.36), (0.4, 1.36), (0.9, 0.85)],
                around(0.7))
    build.box(paint, around(0.72), (1.34, 1.4), (-0.95, 0.45), sides="fblrt")
    for x in -0.72, 0.72:
        build.box(paint, around(0.02, x), (0.85, 1.36), around(0.06, -0.2), sides="lr")
        for z in -1.25, 1.25:
            with build.at(x * 1.13, 0.3, z, roll=90):
                build.lathe(far_paint("101018", 0.2), [(0, -0.03), (0.3, 0), (0, 0.03)], sides=8)
    if is_driven:
        _lamps(build, 0.58, 2.05, 0.65)


def carriage(build: Builder, colour: str, half_length: float, windows: int) -> None:
    """Cream over a colour, with its lights on and a few heads in its windows."""
    length = around(half_length)
    build.box(far_paint("101018", 0.2), around(1.05), (0, 0.5), around(half_length - 1.2),
              sides="lr")
    build.box(far_paint(colour, 0.35, 1), around(1.2), (0.45, 1.45), length, sides="fblr")
    build.box(far_paint("a89878", 0.3, 1), around(1.2), (1.45, 2.7), length, sides="fblr")
    with build.at(yaw=90):
        build.prism(far_paint("505870", 0.35, 1), [(-1.2, 2.7), (-0.8, 3), (0.8, 3), (1.2, 2.7)],
                    length)
    pitch = 2 * half_length / windows
    for number, z in enumerate((np.arange(windows) + 0.5) * pitch - half_length):
        build.box(far_paint("ffc070", 1.3), around(1.23), (1.6, 2.45), around(pitch * 0.38, z),
                  sides="lr")
        if number % 3 == 1:
            for y, half in ((1.6, 1.85), 0.24), ((1.85, 2.12), 0.11):
                build.box(far_paint("383040", 0.4), around(1.26), y, around(half, z + 0.1),
                          sides="lr")
            build.box(far_paint("384058", 0.3, 1), around(0.4), (3, 3.15), around(0.5, z),
                      sides="fblrt")


def tram(build: Builder) -> None:
    """The last of the night."""
    carriage(build, "a82420", 6.5, 9)
    build.box(far_paint("ffc070", 1.3), around(0.95), (1.6, 2.45), around(6.53), sides="fb")
    for z in -5.05, 0.7, 5.05:
        build.box(far_paint("383040", 0.4), around(1.24), (0.5, 2.5), around(0.05, z), sides="lr")
    for way in -1, 1:
        build.tube(far_paint("101018", 0.2), [(0, 3, 2), (0, 3.8, 2 + way), (0, 4.6, 2)], 0.05, 3)
    build.ball(far_paint("a0d0ff", 8), (0, 4.6, 2), 0.09, 4)
    _lamps(build, 0.7, 6.5, 0.9)


def passer_by(build: Builder, colour: str) -> None:
    """From above, a coat and an umbrella."""
    build.lathe(far_paint("383040", 0.4), [(0.12, 0), (0.15, 0.45), (0.27, 0.5), (0.2, 1.5)],
                sides=6)
    build.lathe(far_paint(colour, 0.5, 2), [(0.58, 1.65), (0.38, 1.88), (0, 1.98)], sides=8)
