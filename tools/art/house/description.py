"""What the baker is told about a room.

Lengths are metres. x runs east, y up and z north; z is the floor plan's y.
"""
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]
Vector = tuple[float, float, float]


@dataclass(eq=False)
class Material:
    """A texture and how it takes light. Its name, in a-z, 0-9 and _, becomes a file name."""

    name: str
    frames: list[Array]  # sRGB in 0..1, rows by columns by 3, or by 4 for a cut-out. Up to 1023.
    english_frames: list[Array] | None = None  # For text that follows the language.
    frame_ms: int = 0  # How long each frame of an animated texture shows.
    tile_size: tuple[float, float] | None = None  # Metres per repeat; None fits the face.
    glow: float = 0  # Emitted light, as a multiple of the colour. At most 8.
    gloss: float = 0  # Strength of the sphere-mapped highlight.
    is_metal: bool = False
    casts_shadow: bool = True
    is_mirror: bool = False  # A floor that reflects the room.
    has_lettering: bool = False  # Filtered, so that it does not crawl. Cannot tile.
    is_screen: bool = False  # In a set: the game paints it.
    light_density: float = 16  # Lightmap texels per metre.


@dataclass(eq=False)
class Patch:
    """A flat convex polygon (points is n by 3) or a smooth grid (rows by columns by 3).

    Winding is free: the baker keeps the sides that can be seen from outside the model.
    """

    material: Material
    points: Array
    uv: Array
    normals: Array | None = None  # Grids only.
    is_tube: bool = False  # Rows run along a wire, which is never drawn thinner than a pixel.


@dataclass
class Light:
    position: Vector
    colour: Vector  # Linear RGB times power.
    reach: float
    aim: Vector | None = None
    cone_degrees: tuple[float, float] = (70, 40)  # Outer and inner half-angles.
    softness: float = 0.08  # Radius of the source.


@dataclass
class Solid:
    """A footprint that stops the player: a rectangle grown by a radius, so also a circle."""

    x: float
    z: float
    half_width: float = 0
    half_depth: float = 0
    radius: float = 0
    yaw_degrees: float = 0


@dataclass
class SpriteAnchor:
    """An upright animation that faces the camera, from assets/sprites/NAME.anm.gz."""

    name: str
    foot: Vector
    height: float
    frame_ms: int
    is_translucent: bool = False  # Blended like smoke, rather than cut out and lit.


@dataclass(eq=False)
class Model:
    """A piece of furniture about its own origin. It is stored once, however often it is placed."""

    name: str
    patches: list[Patch] = field(default_factory=list)
    lights: list[Light] = field(default_factory=list)
    solids: list[Solid] = field(default_factory=list)
    light_cones: list[Vector] = field(default_factory=list)  # Tips of the haze under lamps.
    sprites: list[SpriteAnchor] = field(default_factory=list)
    keeps_unseen: bool = False  # A door's leaf, say, will show what is hidden as it is baked.
    is_plain: bool = False  # It needs only one level of detail, and is culled in large parts.


@dataclass
class Placement:
    model: Model
    position: Vector
    yaw_degrees: float = 0  # Clockwise from above: 90 turns the model's +z to the east.
    turns_per_minute: float = 0  # Fans and wheels spin about their own y axis.


@dataclass
class Room:
    """The furniture of one room of the plan. The plan itself gives floors, walls and ceilings."""

    name: str
    placements: list[Placement]
    shell_materials: dict[str, Material]  # By the names in the plan's `cell` lines.
