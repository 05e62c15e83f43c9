"""Writes the gestures' packs and sheets: `python3 -m art.hands.generate [--preview PNG] NAME...`"""
import argparse
from pathlib import Path

import numpy as np

from art.figures.catalogue import Table, read_table
from art.figures.native import DataError
from art.hands.studio import Take, film
from art.paint.fields import Array
from art.paint.files import save_png, write_anm

RECIPES = Path(__file__).parent / "recipes"
ASSETS = Path(__file__).resolve().parents[3] / "assets"
PREVIEW_FELT, PREVIEW_ANCHOR, PREVIEW_WIDTH = (24, 84, 52), (255, 0, 255), 1500


def recipes() -> Table:
    """Every gesture, by name."""
    return {name: recipe for path in sorted(RECIPES.glob("*.toml"))
            for name, recipe in read_table(path).items()}


def _write(folder: Path, name: str, take: Take) -> None:
    write_anm(folder / f"{name}.anm.gz", [picture / 255 for picture in take.pictures])
    lines = [f"pixels_per_metre {take.pixels_per_metre}",
             *("frame " + " ".join(map(str, marks)) for marks in take.marks)]
    (folder / f"{name}.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _strip(take: Take) -> Array:
    """Evenly chosen frames side by side on felt, with their anchors marked."""
    count = min(len(take.pictures), PREVIEW_WIDTH // take.pictures[0].shape[1])
    cells = []
    for frame in np.linspace(0, len(take.pictures) - 1, count).round().astype(int):
        picture, (x, y, *_) = take.pictures[frame], take.marks[frame]
        cells.append(np.where(picture[..., 3:] > 0, picture[..., :3], PREVIEW_FELT))
        cells[-1][max(y - 1, 0):max(y + 2, 0), max(x - 1, 0):max(x + 2, 0)] = PREVIEW_ANCHOR
    strip = np.hstack(cells)
    return np.pad(strip, ((0, 2), (0, PREVIEW_WIDTH - strip.shape[1]), (0, 0))) / 255


def generate(assets: Path) -> None:
    """Write every gesture."""
    for name, recipe in recipes().items():
        _write(assets / "hands", name, film(recipe))


def main() -> None:
    """Write or preview the gestures that the command line names."""
    known = recipes()
    parser = argparse.ArgumentParser(description="Render gestures of the player's hand.")
    parser.add_argument("names", nargs="+", choices=list(known), metavar="NAME")
    parser.add_argument("--preview", type=Path, help="write this contact sheet and no packs")
    arguments = parser.parse_args()
    try:
        takes = {name: film(known[name], bool(arguments.preview)) for name in arguments.names}
    except DataError as error:
        parser.error(str(error))
    if arguments.preview:
        save_png(arguments.preview, np.vstack([_strip(take) for take in takes.values()]))
        return
    for name, take in takes.items():
        _write(ASSETS / "hands", name, take)


if __name__ == "__main__":
    main()
