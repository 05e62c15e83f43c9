"""Bakes every open room of the house."""
import os
import time
from pathlib import Path

from art.bake.plan import read_plan
from art.bake.site import Site, bake
from art.bake.textures import Highlight
from art.house import sprites
from art.house.description import Room
from art.house.rooms import build_room
from art.paint.palette import linear

AMBIENT = linear("7890b8") * 0.3
HIGHLIGHTS: list[Highlight] = [((-0.3, 1, 0.1), 9, "ffe0b0", 2.4),
                               ((0.5, 0.35, -0.7), 10, "ffc890", 1.6),
                               ((-1, 0.1, -0.2), 7, "90a0ff", 0.7)]


def generate(assets: Path) -> None:
    """Paint the sprites and bake the house."""
    sprites.generate(assets)
    plan = read_plan(assets / "house" / "plan.txt")
    # Rooms that can be seen from one another are baked as one, so light spills through doorways.
    # KAZIK_ROOMS names the only ones to furnish, for a quick look at them.
    names = os.environ.get("KAZIK_ROOMS", "").split() or plan.open_rooms
    rooms = [build_room(name, assets) for name in names]
    house = Room("hall", [placement for room in rooms for placement in room.placements],
                 {name: each for room in rooms for name, each in room.shell_materials.items()})
    started = time.time()
    bake(Site("house", house, plan.cells, AMBIENT, HIGHLIGHTS, steps=plan.steps), assets)
    for path in [*(assets / "meshes").iterdir(), *(assets / "textures").iterdir()]:
        if path.stat().st_mtime < started:  # No longer used.
            path.unlink()
