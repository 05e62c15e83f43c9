"""Carpets, rugs and what gets dropped on them."""
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.furniture.tableware import card, chip_stack
from art.house.textures.carpets import (
    carpet_border, carpet_field, coir, rug_weave, runner_weave)
from art.house.textures.common import plain
from art.house.textures.paper import CARD_BACK, ticket_shape, tickets
from art.paint.noise import stream

PILE = 0.012
BORDER = 0.34


@furniture
def carpet(build: Builder, width: float, depth: float, colours: str = "crimson") -> None:
    """A fitted carpet with a mitred border, from its south-west corner."""
    with build.at(width / 2, PILE, depth / 2):
        build.deck(carpet_field(colours), around(width / 2 - BORDER),
                   around(depth / 2 - BORDER), 0)
        for side, (length, reach) in enumerate([(width, depth), (depth, width)] * 2):
            with build.at(yaw=side * 90), build.at(z=reach / 2):
                build.mould(carpet_border(), [(-BORDER, 0), (0, 0)], around(length / 2), (-1, -1))


@furniture
def rug(build: Builder, colours: str, width: float, depth: float) -> None:
    """A loose rug."""
    build.deck(rug_weave(colours), around(width / 2), around(depth / 2), PILE)


@furniture
def wall_rug(build: Builder) -> None:
    """The same rug where every flat in town keeps it."""
    build.box(plain("401018"), around(0.95), around(0.62), (-0.02, 0), front=rug_weave("red"),
              sides="flru")


@furniture
def runner(build: Builder, length: float) -> None:
    """A strip along +x, laid over any carpet that it meets."""
    with build.at(z=-0.7):
        build.deck(runner_weave(), (0, length), (0, 1.4), PILE + 0.005)


@furniture
def litter(build: Builder, kind: str) -> None:
    """Losing `tickets`, or `cards` and a chip, with cigarette ends."""
    random = stream(kind)
    for index, (x, z, yaw) in enumerate(random.uniform((-0.4, -0.3, 0), (0.4, 0.3, 360), (4, 3))):
        with build.at(x, PILE + 0.009 + index * 0.003, z, yaw=yaw):
            build.tube(plain("b88850"), [(0.14, 0, 0), (0.175, 0, 0)], 0.005, 3)
            if kind == "tickets":
                region, aspect = ticket_shape(index * 2)
                build.deck(tickets(), around(0.06 * aspect), around(0.06), 0, region)
            elif index < 2:
                card(build, CARD_BACK * index, (0, 0, 0), 0)
            elif index == 2:
                chip_stack(build, (0, -0.008, 0), 1, 0)


@furniture
def doormat(build: Builder) -> None:
    """Coir, dark with the evening's rain."""
    build.deck(coir(), around(0.75), around(0.38), PILE)
