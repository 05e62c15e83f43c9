"""Describes a set: its furniture, props, lamps, spots and shots. docs/sets.md explains each."""
import math
from dataclasses import dataclass

from art.house.builder import ORIGIN, Builder, Span
from art.house.description import Light, Material, Vector
from art.paint.palette import linear

MOST_LAMPS = 4
ROOM_LIGHT = linear("f0d8c8") * 0.3


@dataclass
class Spot:
    """A named box."""

    centre: Vector
    half_size: Vector
    yaw_degrees: float


@dataclass
class Shot:
    """A named camera."""

    eye: Vector
    yaw_degrees: float
    pitch_degrees: float
    focal_length: int
    horizon: int


class SetBuilder:
    """What a set's `build` function fills in."""

    def __init__(self) -> None:
        self.furniture = Builder("furniture")
        self.ambient = ROOM_LIGHT
        self.elbow_room = 0.7
        self.reach = 1.5
        self.replaced: list[str] = []
        self.props: dict[str, Builder] = {}
        self.lamps: list[Light] = []
        self.spots: dict[str, Spot] = {}
        self.shots: dict[str, Shot] = {}
        self.spare_materials: list[Material] = []

    def replace(self, *names: str, reach: float = 1.5) -> None:
        """Takes the place of the house's pieces whose names begin so."""
        self.replaced += names
        self.reach = reach

    def prop(self, name: str) -> Builder:
        """The builder of a model that the scene places."""
        return self.props.setdefault(name, Builder(name))

    def lamp(self, position: Vector, colour: str, power: float, reach: float = 4.5, *,
             aim: Vector | None = None, cone: Span = (70, 20), softness: float = 0.07) -> None:
        """A light on both furniture and props."""
        if len(self.lamps) == MOST_LAMPS:
            raise ValueError(f"a set has at most {MOST_LAMPS} lamps; its furniture takes more")
        self.furniture.light(position, colour, power, reach, aim=aim, cone=cone, softness=softness)
        self.lamps.append(self.furniture.model.lights[-1])

    def spot(self, name: str, centre: Vector, half_size: Vector = ORIGIN, yaw: float = 0) -> None:
        """A box or a point that the scene looks up."""
        if name in self.spots:
            raise ValueError(f"the spot {name} is given twice")
        self.spots[name] = Spot(centre, half_size, yaw)

    def shot(self, name: str, eye: Vector, *, look_at: Vector, focal_length: int = 590,
             horizon: int = 270) -> None:
        """A camera that shows `look_at` in the middle column, on the row `horizon`."""
        right, up, ahead = (target - start for target, start in zip(look_at, eye))
        self.shots[name] = Shot(eye, math.degrees(math.atan2(right, ahead)),
                                math.degrees(math.atan2(up, math.hypot(right, ahead))),
                                round(focal_length), round(horizon))

    def material(self, material: Material) -> None:
        """Includes a material that no model uses."""
        self.spare_materials.append(material)
