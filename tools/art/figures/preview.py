"""Draws a contact sheet from the data, leaving the assets alone.

    python3 -m art.figures.preview sheet.png kaban,zina walk,talk_near --directions 0 2
"""
import argparse

import numpy as np
from PIL import Image

from art.figures import catalogue, script, shots
from art.figures.native import DataError
from art.paint.fields import Array

BACKGROUND = (54, 39, 34)


def _cropped(picture: Array) -> Image.Image:
    image = Image.fromarray(picture)
    return image.crop(image.getbbox())


def contact_sheet(pictures: list[Array], width: int) -> Image.Image:
    """The pictures in rows, each cut to its own size and standing on its row's floor."""
    rows: list[list[Image.Image]] = [[]]
    for image in map(_cropped, pictures):
        if sum(other.width + 4 for other in rows[-1]) + image.width > width and rows[-1]:
            rows.append([])
        rows[-1].append(image)
    heights = [max(image.height for image in row) + 4 for row in rows]
    sheet = Image.new("RGB", (width, sum(heights)), BACKGROUND)
    for row, floor in zip(rows, np.cumsum(heights)):
        left = 2
        for image in row:
            sheet.paste(image, (left, floor - image.height), image)
            left += image.width + 4
    return sheet


def _shown(pack: script.Pack, arguments: argparse.Namespace) -> list[script.Still]:
    frames = []
    for name in [name for name in arguments.actions.split(",") if name in pack.actions]:
        played = list(dict.fromkeys(frame for frame, _ in pack.actions[name]["timeline"]))
        frames += [frame for at, frame in enumerate(played) if at in (arguments.frames or [at])]
    return [pack.stills[frame] for frame in dict.fromkeys(frames)]


def _pictures(name: str, arguments: argparse.Namespace) -> list[Array]:
    who, pictures = catalogue.person(name), []
    for pack in script.packs_of(who).values():
        stills, viewers = _shown(pack, arguments), shots.viewers_of(pack.framing)
        for direction in arguments.directions if stills else ():
            view = {**pack.framing, "directions": 1, "turn": viewers[direction % len(viewers)]}
            strip, = shots.shoot(who, script.Pack(view, stills))
            pictures += [take.pixels for take in strip.takes]
    return pictures


def main() -> None:
    """Render what the command line asks for."""
    parser = argparse.ArgumentParser(prog="python3 -m art.figures.preview")
    parser.add_argument("png")
    parser.add_argument("people", help="IDs with commas between them, or `all`")
    parser.add_argument("actions", help="names with commas between them")
    parser.add_argument("--directions", type=int, nargs="+", default=[0])
    parser.add_argument("--frames", type=int, nargs="+")
    parser.add_argument("--zoom", type=int, default=2)
    arguments = parser.parse_args()
    names = catalogue.everyone() if arguments.people == "all" else arguments.people.split(",")
    try:
        pictures = [picture for name in names for picture in _pictures(name, arguments)]
    except DataError as error:
        parser.error(str(error))
    if not pictures:
        parser.error(f"none of these people has any of: {arguments.actions}")
    sheet = contact_sheet(pictures, 1800 // arguments.zoom)
    sheet.resize([side * arguments.zoom for side in sheet.size], Image.NEAREST).save(arguments.png)


if __name__ == "__main__":
    main()
