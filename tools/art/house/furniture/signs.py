"""Whatever hangs on a wall to be looked at. Each is placed by its middle."""
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.textures.common import black, brass, dark_wood
from art.house.textures.directories import directory_face
from art.house.textures.glimpses import foxed_mirror
from art.house.textures.paintings import oil_painting
from art.house.textures.paper import (
    bare_patch, calendar_sheet, notice_sheet, pinboard, poster_sheet)
from art.house.textures.signs import NEON, PLAQUE_SIZE, neon_tubes, plaque_face

OPPOSITE = {"left": "right", "right": "left", "none": "none"}


def half_height_of(material: Material, width: float) -> float:
    """Half the height at which a picture of this width keeps its shape."""
    rows, columns = material.frames[0].shape[:2]
    return float(width * rows / columns / 2)


def _slab(build: Builder, picture: Material, edge: Material, width: float, depth: float) -> None:
    build.box(edge, around(width / 2), around(half_height_of(picture, width)), (-depth, 0),
              front=picture, sides="fblrtu")


@furniture
def neon(build: Builder, key: str, width: float) -> None:
    """A neon sign and the colour that it throws."""
    _slab(build, neon_tubes(key), black(), width, 0.06)
    build.light((0, 0, -0.45), NEON[key][1], min(0.65 * width, 1.1), 3, softness=0.25)


@furniture
def plaque(build: Builder, key: str, width: float, arrow: str = "none") -> None:
    """A room's name, or the way to it."""
    _slab(build, plaque_face(key, arrow), dark_wood(), width, 0.03)


@furniture
def hanging_sign(build: Builder, key: str, width: float, arrow: str, drop: float) -> None:
    """A plaque with two faces, whose middle is `drop` below the ceiling."""
    top = width * PLAQUE_SIZE[1] / PLAQUE_SIZE[0] / 2
    for yaw, way in (0, arrow), (180, OPPOSITE[arrow]):
        with build.at(yaw=yaw):
            plaque(build, key, width, way)
            build.tube(brass(), [(width * 0.38, top, 0), (width * 0.38, drop, 0)], 0.006, 3)


@furniture
def directory(build: Builder, front: str, back: str, width: float, drop: float) -> None:
    """Two of the BOARDS back to back, hung on rods. It is placed by its point on the ceiling."""
    for yaw, key in (0, front), (180, back):
        face = directory_face(key)
        half = half_height_of(face, width)
        with build.at(yaw=yaw):
            build.tube(brass(), [(width * 0.4, -drop, 0), (width * 0.4, 0, 0)], 0.008, 3)
            build.box(dark_wood(), around(width / 2 + 0.03), (-drop, 0.035 - drop), (-0.055, 0),
                      sides="flrtu")
            with build.at(y=-drop - half):
                _slab(build, face, dark_wood(), width, 0.035)


@furniture
def painting(build: Builder, subject: str, width: float) -> None:
    """An oil in a gilt frame, leaning out under its own lamp."""
    top = half_height_of(oil_painting(subject), width)
    with build.at(z=-0.04, pitch=-3):
        _slab(build, oil_painting(subject), brass(), width, 0.04)
    build.tube(brass(), [(-0.18, top + 0.08, -0.22), (0.18, top + 0.08, -0.22)], 0.022, 5)
    build.tube(brass(), [(0, top, 0), (0, top + 0.12, -0.1), (0, top + 0.09, -0.21)], 0.007, 3)
    build.light((0, top + 0.06, -0.45), "ffdcb0", 0.9, 2, aim=(0, -1, 0.7))


@furniture
def looking_glass(build: Builder) -> None:
    """A tall mirror."""
    _slab(build, foxed_mirror(), brass(), 0.85, 0.05)


def _pinned(build: Builder, sheet: Material, width: float, tilt: float) -> None:
    with build.at(roll=tilt):
        build.face(sheet, around(width / 2), around(half_height_of(sheet, width)), -0.006)


@furniture
def notice(build: Builder, key: str, tilt: float) -> None:
    """A sheet of paper, pinned up crooked."""
    _pinned(build, notice_sheet(key), 0.36, tilt)


@furniture
def poster(build: Builder, key: str, tilt: float) -> None:
    """A playbill."""
    _pinned(build, poster_sheet(key), 0.56, tilt)


@furniture
def notice_board(build: Builder) -> None:
    """Where the regulars advertise."""
    _slab(build, pinboard(), dark_wood(), 1, 0.025)
    with build.at(0.18, -0.1, -0.025):
        notice(build, "garage", 5)


@furniture
def calendar(build: Builder) -> None:
    """This month's page."""
    _pinned(build, calendar_sheet(), 0.34, 2)


@furniture
def torn_wallpaper(build: Builder) -> None:
    """A patch that nobody has got round to."""
    _pinned(build, bare_patch(), 0.3, 0)
