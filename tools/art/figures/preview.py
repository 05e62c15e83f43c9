"""Draws a contact sheet from the data, leaving the assets alone.

    python3 -m art.figures.preview sheet.png kaban,zina walk,sit --directions 0 2
"""
import argparse

import numpy as np
from PIL import Image

from art.figures import catalogue, shots
from art.figures.native import DataError
from art.paint.fields import Array

BACKGROUND = (54, 39, 34)


def contact_sheet(pictures: list[Array], width: int) -> Image.Image:
    """The pictures in rows, each cut to its own width and standing on its row's floor."""
    rows: list[list[Image.Image]] = [[]]
    for picture in pictures:
        columns = np.flatnonzero(picture[..., 3].any(axis=0))
        image = Image.fromarray(picture[:, columns[0]:columns[-1] + 1])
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


def _pictures(arguments: argparse.Namespace) -> list[Array]:
    pictures, wanted = [], arguments.actions.split(",")
    for name in catalogue.everyone() if arguments.people == "all" else arguments.people.split(","):
        who = catalogue.person(name)
        for action_name in [word for word in wanted if word in who["actions"]]:
            action = shots.action_of(who, action_name)
            if arguments.frames and "frames" in action:
                if max(arguments.frames) >= len(action["frames"]):
                    raise DataError(f"{action_name} has only {len(action['frames'])} frames")
                action["frames"] = [action["frames"][frame] for frame in arguments.frames]
            for direction in arguments.directions:
                view = {"directions": 1, "turn": action.get("turn", 0) - 45 * direction}
                pictures += shots.shoot(who, {**action, **view}).pictures
    if not pictures:
        raise DataError(f"none of these people has any of: {arguments.actions}")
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
    try:
        sheet = contact_sheet(_pictures(arguments), 1800 // arguments.zoom)
    except DataError as error:
        parser.error(str(error))
    sheet.resize([side * arguments.zoom for side in sheet.size], Image.NEAREST).save(arguments.png)


if __name__ == "__main__":
    main()
