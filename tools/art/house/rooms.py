"""Furnishes a room from assets/house/NAME.furniture.txt. docs/house.md describes the file."""
import importlib
import inspect
import math
import pkgutil
from pathlib import Path

from art.house import furniture
from art.house.catalogue import RECIPES, Argument, build_model
from art.house.description import Placement, Room
from art.house.textures.surfaces import shell_materials

SPIN_PREFIX = "rpm="


def _load_recipes() -> None:
    for module in pkgutil.iter_modules(furniture.__path__):
        importlib.import_module(f"{furniture.__name__}.{module.name}")


def _argument(word: str) -> Argument:
    try:
        return float(word)
    except ValueError:
        return word


def _placement(words: list[str]) -> Placement:
    name, *rest = words
    if name not in RECIPES:
        raise ValueError(f"there is no furniture called {name}")
    spin = float(rest.pop()[len(SPIN_PREFIX):]) if words[-1].startswith(SPIN_PREFIX) else 0
    if len(rest) < 4:
        raise ValueError(f"{name} needs x, y, height and yaw")
    x, y, height, yaw = (float(word) for word in rest[:4])
    arguments = tuple(_argument(word) for word in rest[4:])
    try:
        inspect.signature(RECIPES[name]).bind(None, *arguments)
        model = build_model(name, arguments)
    except TypeError as error:
        raise ValueError(f"{name}: {error}") from error
    except KeyError as error:
        raise ValueError(f"{name} does not come as {error}") from error
    return Placement(model, (x, height, y), yaw, spin)


def _attach(child: Placement, parent: Placement) -> None:
    """Moves a placement from its parent's frame into the room's."""
    sine, cosine = (turn(math.radians(parent.yaw_degrees)) for turn in (math.sin, math.cos))
    x, y, z = child.position
    child.position = (parent.position[0] + x * cosine + z * sine, parent.position[1] + y,
                      parent.position[2] - x * sine + z * cosine)
    child.yaw_degrees += parent.yaw_degrees


def build_room(name: str, assets: Path) -> Room:
    """Builds every piece that the room's file lists. A bad line ends the run with its cause."""
    _load_recipes()
    path = assets / "house" / f"{name}.furniture.txt"
    placements = []
    parent = None
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        words = line.partition("#")[0].split()
        if not words:
            continue
        try:
            placement = _placement(words)
        except ValueError as error:
            raise SystemExit(f"{path}:{number}: {error}") from error
        if parent and line[0].isspace():
            _attach(placement, parent)
        else:
            parent = placement
        placements.append(placement)
    return Room(name, placements, shell_materials())
