"""Rebuilds the packs whose sources have changed: `python3 -m art.figures.generate [ID...]`."""
import functools
import hashlib
import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from art.figures import catalogue, native, shots
from art.figures.catalogue import Table
from art.figures.packing import Folder

ASSETS = Path(__file__).resolve().parents[3] / "assets"
# The modules that have no say in what a pack holds.
BYSTANDERS = {"__init__.py", "generate.py", "preview.py"}


@functools.cache
def _code_hash() -> str:
    modules = [path for path in Path(__file__).parent.glob("*.py") if path.name not in BYSTANDERS]
    return native.digest([*modules, *native.SCULPT.iterdir(), catalogue.DATA / "grips.toml",
                          catalogue.DATA / "cloths.toml"])


def source_hash(who: Table, action: Table) -> str:
    """A hash of everything that goes into one pack, and of as little else as possible."""
    looks = {key: value for key, value in who.items() if key not in ("actions", "habits")}
    poses = [[pose.values, [[arm.values, vars(arm.grip)] for arm in pose.arms]]
             for pose in shots.poses_of(who, action)]
    held = [catalogue.entry("props", name) for name in shots.holds_of(who, action).values() if name]
    text = json.dumps([_code_hash(), looks, action, poses, held], sort_keys=True,
                      default=lambda array: array.round(4).tolist())
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def build_person(assets: Path, name: str, who: Table) -> list[str]:
    """Bring one person's folder up to date, and return the actions that had to be rendered."""
    folder, rendered = Folder(assets / "people" / name), []
    for action_name in who["actions"]:
        action = shots.action_of(who, action_name)
        source = source_hash(who, action)
        if not folder.is_current(action_name, source):
            folder.store(who, action_name, action, shots.shoot(who, action), source)
            folder.write_text(who)
            rendered.append(action_name)
    folder.write_text(who)
    return rendered


def generate(assets: Path, names: Sequence[str] = ()) -> None:
    """Build the people named, or everyone."""
    try:
        for name in names or catalogue.everyone():
            start = time.process_time()
            rendered = build_person(assets, name, catalogue.person(name))
            if rendered:
                print(f"{name}: {' '.join(rendered)} in {time.process_time() - start:.1f} s")
    except native.DataError as error:
        sys.exit(f"figures: {error}")


if __name__ == "__main__":
    generate(ASSETS, sys.argv[1:])
