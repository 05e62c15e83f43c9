"""Gaming machines."""
from art.house.builder import Builder, Profile, around, circle, points
from art.house.catalogue import furniture
from art.house.description import Material
from art.house.textures import cabinets
from art.house.textures.common import (
    black, chasing_bulbs, chrome, dark_wood, enamel, glowing, leather, panel, plain)
from art.paint.palette import BLUE, RED

BULB_STRIP = 0.06
# The fronts of the cabinets, as (z, y) from the top down.
SLOT_FRONT = [(-0.16, 1.88), (-0.16, 1.52), (-0.1, 1.48), (-0.18, 1.04), (-0.33, 0.97),
              (-0.33, 0.92), (-0.22, 0.9), (-0.22, 0.6)]
POKER_FRONT = [(-0.2, 1.72), (-0.17, 1.52), (-0.08, 1.5), (-0.2, 1.04), (-0.38, 0.96),
               (-0.38, 0.9), (-0.24, 0.84), (-0.24, 0)]
HOOK_FRONT = [(-0.34, 2.3), (-0.28, 2.02), (-0.16, 1.98), (-0.2, 1.12), (-0.42, 1.02),
              (-0.42, 0.94), (-0.28, 0.88), (-0.28, 0)]


def bulb_strip(build: Builder, half_length: float) -> None:
    """Chasing bulbs along x, standing on the origin."""
    build.face(chasing_bulbs(), around(half_length), (0, BULB_STRIP), 0)


def _cabinet(build: Builder, stops: str, front: Profile, half: float, back: float) -> None:
    """A case with chromed edges. Its sides are cut in strips, since its outline is not convex."""
    paint, top = enamel(stops), front[0][1]
    build.mould(paint, [(back, front[-1][1]), (back, top), *front], around(half))
    for x in around(half):
        for upper, lower in zip(front, front[1:]):
            build.cheek(paint, [upper, lower, (back, lower[1]), (back, upper[1])], x)
        with build.at(x, yaw=-90 if x > 0 else 90):
            build.face(cabinets.side_art(stops), around(0.16, 0.1 if x > 0 else -0.1),
                       (top - 1.2, top - 0.1), -0.004)
        build.tube(chrome(), [(x, y, z) for z, y in front], 0.016)
    for z, y in front[1], front[3], front[4]:
        build.tube(chrome(), [(-half, y, z), (half, y, z)], 0.013)


def _glass(build: Builder, picture: Material, front: Profile, strip: int, half: float) -> None:
    """Lays a picture over one strip of a cabinet's front."""
    (top_z, top), (bottom_z, bottom) = front[strip], front[strip + 1]
    with build.at(0, 0.002, -0.004):
        build.mould(picture, [(bottom_z, bottom), (top_z, top)], around(half))


def _glow(build: Builder, tint: str, power: float) -> None:
    build.light((0, 1.2, -0.55), tint, power, 3.4, aim=(0, -0.6, -1), cone=(85, 40), softness=0.14)
    build.light((0, 1.6, -0.7), tint, 0.3, 1.6)


@furniture
def slot_machine(build: Builder, theme: str) -> None:
    """A one-armed bandit on a panelled stand."""
    _, stops, _, tint = cabinets.SLOT_THEMES[theme]
    _cabinet(build, stops, SLOT_FRONT, 0.3, 0.3)
    for strip, picture in ((0, cabinets.slot_marquee(theme)), (2, cabinets.slot_reels(theme)),
                           (3, cabinets.button_deck()), (6, cabinets.slot_belly(theme))):
        _glass(build, picture, SLOT_FRONT, strip, 0.295)
    build.box(dark_wood(), around(0.31), (0, 0.55), (-0.22, 0.3), front=panel(), sides="fblrt")
    build.box(black(), around(0.3), (0.55, 0.6), (-0.2, 0.3), sides="fblr")
    build.box(black(), around(0.2), (0.52, 0.57), (-0.33, -0.2))
    build.tube(chrome(), points([-0.2, -0.2, 0.2, 0.2], 0.575, [-0.2, -0.33, -0.33, -0.2]), 0.012)
    with build.at(0, 1.88, -0.16):
        bulb_strip(build, 0.3)
    build.lathe(glowing(tint, 1.5), [(0.035, 0), (0.035, 0.15), (0, 0.17)], (0, 1.88, 0.05), 6)
    build.tube(chrome(), [(0.3, 1.05, 0), (0.36, 1.07, 0), (0.37, 1.42, -0.1)], 0.011)
    build.ball(leather(), (0.37, 1.44, -0.1), 0.034)
    _glow(build, tint, 2)
    build.light((0, 2.2, -0.05), tint, 0.3, 2)
    build.solid(around(0.36), (-0.3, 0.9))


@furniture
def video_poker(build: Builder) -> None:
    """An upright with a deep picture tube."""
    _cabinet(build, BLUE, POKER_FRONT, 0.31, 0.3)
    for strip, picture in ((0, cabinets.game_marquee("videopoker")), (2, cabinets.poker_screen()),
                           (3, cabinets.button_deck())):
        _glass(build, picture, POKER_FRONT, strip, 0.305)
    build.box(black(), around(0.25), (0.12, 0.78), (-0.25, -0.24))
    build.face(cabinets.slot_belly("diamond"), around(0.22), (0.5, 0.75), -0.254)
    build.box(chrome(), around(0.1), (0.3, 0.38), (-0.32, -0.25))
    build.deck(black(), around(0.085), (-0.305, -0.25), 0.384)
    with build.at(0, 1.72, -0.2):
        bulb_strip(build, 0.31)
    _glow(build, "5070ff", 1.6)
    build.solid(around(0.33), (-0.36, 0.3))


@furniture
def hook_cabinet(build: Builder) -> None:
    """The full-height test of timing: a dial between two ladders of bulbs, and one button."""
    _cabinet(build, RED, HOOK_FRONT, 0.42, 0.3)
    _glass(build, cabinets.game_marquee("hook"), HOOK_FRONT, 0, 0.415)
    _glass(build, black(), HOOK_FRONT, 2, 0.415)
    with build.at(0, 1.56, -0.215):
        for x in -0.34, 0.4:
            with build.at(x, roll=90):
                bulb_strip(build, 0.39)
        with build.at(pitch=-90):
            build.plate(cabinets.hook_dial(), circle(0.29, 0, 20))
            build.lathe(chrome(), [(0.315, -0.04), (0.31, 0.02), (0.285, 0)], sides=20)
    with build.at(0, 1.07, -0.31, pitch=-24):
        build.lathe(chrome(), [(0.085, 0), (0.075, 0.02), (0, 0.02)])
        build.lathe(glowing("ff3020", 1.6), [(0.06, 0.02), (0.05, 0.05), (0, 0.06)])
    build.face(cabinets.hook_emblem(), around(0.33), (0.06, 0.85), -0.284)
    build.lathe(plain("c02018", 3), [(0.07, 0), (0.07, 0.1), (0, 0.15)], (0, 2.3, -0.1), 8)
    _glow(build, "ff6040", 1.8)
    build.solid(around(0.43), (-0.4, 0.3))
