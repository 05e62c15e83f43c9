"""The dealt tables. Players stand at -z and the dealer at +z."""
from art.house.builder import Builder, around, oval
from art.house.description import Array, Material
from art.house.textures.common import brass, oxblood, studded, wood

TOP = 0.78
ON_TOP = TOP + 0.003
# Across a padded rail, as (outwards, height) from the edge of the cloth.
RAIL = [(-0.016, 0), (-0.008, 0.045), (0.025, 0.07), (0.065, 0.066), (0.094, 0.03), (0.075, -0.025)]
PEDESTAL = [(0.3, 0), (0.29, 0.06), (0.12, 0.12), (0.08, 0.2), (0.15, 0.38), (0.08, 0.54),
            (0.2, 0.7)]


class Outline:
    """The edge of a table's cloth, from which the rings round it are offset."""

    def __init__(self, half_width: float, half_depth: float, squareness: float = 0.78) -> None:
        self.half_width, self.half_depth, self.squareness = half_width, half_depth, squareness

    def ring(self, outwards: float, y: float) -> Array:
        """A closed path parallel to the edge."""
        return oval(self.half_width + outwards, self.half_depth + outwards, y, self.squareness)

    def rail(self, build: Builder, y: float) -> None:
        """A padded leather rail."""
        build.skin(oxblood(), [self.ring(outwards, y + rise) for outwards, rise in RAIL])

    def solid(self, build: Builder) -> None:
        """A footprint whose corners are about as round as the table's."""
        corner = self.half_depth * self.squareness
        build.solid(around(self.half_width - corner), around(self.half_depth - corner),
                    corner + 0.09)


def dealt_table(build: Builder, outline: Outline, cloth: Material) -> None:
    """Cloth inside a brass line and a rail, on two pedestals."""
    build.plate(cloth, outline.ring(-0.03, TOP))  # It runs on under the rim, to leave no crack.
    build.skin(brass(), [outline.ring(-0.085, ON_TOP), outline.ring(-0.075, ON_TOP + 0.002)])
    build.skin(wood(), [outline.ring(-0.075, ON_TOP + 0.002), outline.ring(0.02, ON_TOP)])
    outline.rail(build, TOP)
    build.skin(studded(), [outline.ring(0.06, TOP - 0.125), outline.ring(0.072, TOP - 0.025)])
    for x in around(outline.half_width * 0.55):
        build.lathe(wood(), PEDESTAL, (x, 0, 0), 8)
    outline.solid(build)
