"""Keno and bingo: lit boards, ball machines and the desks where players mark their numbers."""
from art.house.builder import Builder, around
from art.house.catalogue import furniture
from art.house.furniture.machines import BULB_STRIP, bulb_strip
from art.house.furniture.signs import half_height_of
from art.house.textures.cabinets import game_marquee, number_board
from art.house.textures.common import dark_wood
from art.house.textures.paper import number_slip

BALL_COLOURS = ("f0e8d0", "f0b030", "e04030", "4890e0")


@furniture
def results_board(build: Builder, game: str, width: float) -> None:
    """The lit numbers under the game's name, on a wall."""
    half, top = width / 2, half_height_of(number_board(game), width)
    build.box(dark_wood(), around(half + 0.07), around(top + 0.07), (-0.1, 0), sides="flrtu")
    build.face(number_board(game), around(half), around(top), -0.104)
    for y in top + 0.005, -top - 0.005 - BULB_STRIP:
        with build.at(0, y, -0.104):
            bulb_strip(build, half)
    build.box(dark_wood(), around(0.5), (top + 0.07, top + 0.37), (-0.12, 0),
              front=game_marquee(game), sides="flru")
    build.light((0, 0, -0.6), "60e0d0" if game == "keno" else "f070e0", 1.1, 3.5, softness=0.3)


def slip(build: Builder, x: float, z: float, yaw: float) -> None:
    with build.at(x, 0, z, yaw=yaw):
        build.deck(number_slip(), around(0.07), around(0.09), 0)
