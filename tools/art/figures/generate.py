"""Rebuilds the packs whose sources have changed: `python3 -m art.figures.generate [ID...]`."""
import functools
import hashlib
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from art.figures import catalogue, native, script, shots
from art.figures.catalogue import Table
from art.figures.packing import Folder
from art.figures.shots import picture_hash, viewers_of

ASSETS = native.ROOT / "assets"
# What has a say in a pack once its pictures have been rendered.
PACKERS = ("packing.py", "palette.py", "press/__init__.py", "press/press.c")


@functools.cache
def _packers_hash() -> str:
    return native.digest([*(Path(__file__).parent / name for name in PACKERS),
                          native.ROOT / "src" / "assets" / "figure_model.h"])


def source_hash(who: Table, pack: script.Pack) -> str:
    """A hash of everything that goes into one pack, and of as little else as possible."""
    pictures = [picture_hash(who, pack.framing, still, viewer)
                for still in pack.stills for viewer in viewers_of(pack.framing)]
    text = script.fingerprint([_packers_hash(), pack.framing, pack.actions, pictures])
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def build_person(assets: Path, name: str, who: Table, cache: Path = shots.TAKES) -> list[str]:
    """Bring one person's folder up to date, and return the packs that had to be written."""
    folder, packs, written = Folder(assets / "people" / name), script.packs_of(who), []
    for pack_name, pack in packs.items():
        source = source_hash(who, pack)
        if not folder.is_current(pack_name, source):
            folder.store(who, pack_name, pack, shots.shoot(who, pack, cache), source)
            written.append(pack_name)
    folder.write_text(who, list(packs))
    return written


def generate(assets: Path, names: Sequence[str] = ()) -> None:
    """Build the people named, or everyone."""
    try:
        for name in names or catalogue.everyone():
            start = time.process_time()
            written = build_person(assets, name, catalogue.person(name))
            if written:
                print(f"{name}: {' '.join(written)} in {time.process_time() - start:.1f} s")
    except native.DataError as error:
        sys.exit(f"figures: {error}")


if __name__ == "__main__":
    generate(ASSETS, sys.argv[1:])
