"""The hustler's hands and forearms, as props. A hand is a ray-marched picture on a surface that
follows its bones, so that cups pass before and behind it; each has several angles of view."""
import numpy as np

from art.figures.camera import Camera
from art.figures.catalogue import Table
from art.figures.hands import BONE_LENGTHS, LITTLE, Hand
from art.figures.model import Model
from art.figures.palette import reduce_colours
from art.figures.props import Piece
from art.figures.space import WORLD
from art.hands.posing import poses
from art.house.builder import Builder, points
from art.house.description import Material, Patch
from art.house.textures.common import plain
from art.house.textures.cups import sleeve, sleeve_folds
from art.paint.fields import Array, step

SKIN = "c0906c"
# Centimetres from the foot of the cup, with z toward the player. It is his right hand.
WRIST = (-0.6, 13.6, -10.2)
KEYS: dict[str, Table] = {
    "grip": {"turn": (180, -2, 8), "thumb_to": (4.1, 7.6, -0.8),
             "fingers": [[10, 22, 50, 22], [0, 20, 52, 24], [-9, 26, 50, 22], [-18, 32, 40, 18]]},
    "open": {"turn": (180, -2, 4), "thumb_to": (7.4, 10.2, -2.4),
             "fingers": [[10, 8, 24, 12], [0, 10, 26, 14], [-8, 12, 28, 14], [-18, 14, 28, 14]]},
}
VIEWS = (-15, 5, 25, 45)  # Degrees that the hand is turned inward, as in src/scenes/cups/dress.c.
PITCH, DISTANCE, SIDE, PIXEL = 27, 115, 144, 0.16
CELLS, FLESH, BLEND = 14, 1.5, 7  # The surface's grid; its height over the bones; pixels.
CUP_MASK = [Piece("cylinder", (4.5, 5, 3.1), "plain 000000", (0, 5, 0), rounding=0.5)]
SIGNET = [Piece("ring", (1.02, 0.24, 0), "metal d8a838", (0, 2.1, 0)),
          Piece("box", (0.5, 0.55, 0.16), "metal e8c050", (0, 2.1, 1.1))]
FOREARM = [(0.03, 0.002), (0.033, 0.034), (0.042, 0.05), (0.045, 0.08), (0.05, 0.19),
           (0.05, 0.25), (0.042, 0.285), (0.024, 0.305), (0.001, 0.31)]
SLEEVE_SIDES, SLEEVE_RINGS, FOLD_DEPTH = 14, 22, 0.09


def _camera(inward: float) -> Camera:
    frame = WORLD.at((0, 10, -3)).turned((-inward, -PITCH, 0))
    return Camera(frame.at(frame.place((0, 0, DISTANCE))), DISTANCE / PIXEL, SIDE / 2, SIDE / 2,
                  SIDE, SIDE, samples=3, occlusion_reach=1.8, key=(0.76, 0.8, 0.76),
                  ambient=(0.85, 0.8, 0.8), rim=(0.2, 0.2, 0.2))


def _surface(hand: Hand, camera: Camera) -> Array:
    """A grid over the picture, in the set's metres, at the depth of the nearest bones."""
    bones = [hand.bone(digit, joint).place((0, share * length, 0))
             for digit, lengths in enumerate(BONE_LENGTHS) for joint, length in enumerate(lengths)
             for share in (0, 0.5, 1)]
    bones += [hand.place((x, y, 0)) for x in (-1.5, 1.5) for y in (-1, 2, 4, 6)]
    bones += [hand.place((x, -3.5, -2.5)) for x in (-1.5, 1.5)]  # Sinks the wrist into its cuff.
    seen = np.array([camera.project(bone) for bone in bones])
    depths = np.array([-camera.frame.local(bone)[2] for bone in bones])
    pixels = np.dstack(np.meshgrid(*[np.linspace(0, SIDE, CELLS + 1)] * 2))
    nearness = -np.linalg.norm(pixels[:, :, None] - seen, axis=3) / BLEND - depths / 3
    weights = np.exp(nearness - nearness.max(axis=2, keepdims=True))
    depth = (weights @ depths / weights.sum(axis=2) - FLESH)[..., None]
    rays = np.dstack([(pixels - SIDE / 2) * (1, -1) / camera.focal_length, -np.ones_like(depth)])
    return np.asarray(camera.frame.place(rays * depth) * (0.01, 0.01, -0.01))


def hands() -> dict[str, Patch]:
    """Every pose and view of both hands by its prop's name; left and right are the player's."""
    pictures: list[Array] = []
    surfaces: dict[str, Array] = {}
    for name, key in KEYS.items():
        hand = poses([{**key, "arm": (0, 0), "by": (0, 0, 0), "at": WRIST}])[0].hand
        model = Model(PIXEL)
        model.add_hand(hand, SKIN)
        model.add_prop(SIGNET, hand.bone(LITTLE, 0))
        if name == "grip":
            model.add_prop(CUP_MASK, WORLD, role="mask")
        cameras = [_camera(inward) for inward in VIEWS]
        pictures += model.render(cameras)
        surfaces |= {f"{name}_{view}": _surface(hand, each) for view, each in enumerate(cameras)}
    uv = np.dstack(np.meshgrid(*[np.linspace(0, 1, CELLS + 1)] * 2))
    patches = {}
    for (name, surface), picture in zip(surfaces.items(), reduce_colours(pictures, 64)):
        material = Material(f"hustler_{name}", [picture / 255], casts_shadow=False)
        normals = np.broadcast_to((0, 0.8, -0.6), surface.shape)
        for side, mirror in ("left", (1.0, 1.0, 1.0)), ("right", (-1.0, 1.0, 1.0)):
            patches[f"{side}_{name}"] = Patch(material, surface * np.array(mirror), uv, normals)
    return patches


def forearm(build: Builder) -> None:
    """From the wrist at the origin along z, with the elbow at 0.25."""
    turn, along = np.meshgrid(np.linspace(0, 1, SLEEVE_SIDES + 1), np.linspace(0, 1, SLEEVE_RINGS))
    radii, lengths = zip(*FOREARM)
    y = lengths[0] + along * (lengths[-1] - lengths[0])
    creased = 1 + FOLD_DEPTH * sleeve_folds(turn, along) * step(along, 0.1, 0.2)
    radius = np.interp(y, lengths, radii) * creased
    with build.at(pitch=90):
        build.skin(sleeve(), points(-radius * np.sin(2 * np.pi * turn), y,
                                    radius * np.cos(2 * np.pi * turn)))
        build.lathe(plain("1c0e08"), [(0, 0.012), FOREARM[0]], sides=SLEEVE_SIDES)
