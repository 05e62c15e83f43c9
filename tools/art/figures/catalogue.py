"""Reads the data files: people, cloths, props, grips, poses and actions."""
import functools
import tomllib
from pathlib import Path
from typing import Any

from art.figures.native import LAYOUT, DataError

DATA = Path(__file__).parent / "data"
Table = dict[str, Any]
# A garment that names no cloth of its own is made of this other one's.
CLOTH_FALLBACKS = {"sleeves": "top", "cuffs": "sleeves", "collar_cloth": "top", "skirt": "top"}


def read_table(path: Path) -> Table:
    """A TOML file, with or without a byte order mark."""
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeError) as error:
        raise DataError(f"{path.name}: {error}") from error


@functools.cache
def table(name: str) -> Table:
    """The contents of data/NAME.toml, or of all the files in data/NAME/."""
    paths = sorted((DATA / name).glob("*.toml")) or [DATA / f"{name}.toml"]
    return {key: value for path in paths for key, value in read_table(path).items()}


def _merged(base: Table, changes: Table) -> Table:
    result = dict(base)
    for key, value in changes.items():
        result[key] = _merged(base.get(key, {}), value) if isinstance(value, dict) else value
    return result


def entry(file: str, name: str) -> Table:
    """One entry of a file, laid over the entries that its `like` names."""
    if name not in table(file):
        raise DataError(f"there is no '{name}' in {file}")
    own = dict(table(file)[name])
    inherited: Table = {}
    for parent in own.pop("like", "").split():
        inherited = _merged(inherited, entry(file, parent))
    return _merged(inherited, own)


def cloth(description: str) -> Table:
    """`MATERIAL COLOUR [ACCENT]`, such as `tartan 902828 e0d090`."""
    material, *colours = description.split()
    if len(colours) not in (1, 2):
        raise DataError(f"'{description}' should be a material and one or two colours")
    return {**entry("cloths", material), "colour": colours[0], "accent": colours[-1]}


def _with_cloths(kind: str, values: Table) -> Table:
    members = LAYOUT.members[kind]
    return {key: cloth(value) if members.get(key) == "cloth_t" else value
            for key, value in values.items()}


def person(name: str) -> Table:
    """Everything about one person, with the head and outfit checked and ready for the marcher."""
    try:
        who = entry("people", name)
        for garment, fallback in CLOTH_FALLBACKS.items():
            who["outfit"].setdefault(garment, who["outfit"][fallback])
        for part in "head", "outfit":
            who[part] = _with_cloths(f"{part}_t", who[part])
            LAYOUT.make(f"{part}_t", who[part])
    except DataError as error:
        raise DataError(f"{name}: {error}") from error
    return who


def everyone() -> list[str]:
    """The IDs of all people; the other entries are only there to be inherited from."""
    return [name for name in table("people") if {"height", "actions"} <= set(entry("people", name))]
