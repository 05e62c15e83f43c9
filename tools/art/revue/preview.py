"""Draws a contact sheet of moves, leaving the assets alone.

    python3 -m art.revue.preview sheet.png cancan_girl:kick,twirl drummer --every 2
"""
import argparse

from art.figures.preview import contact_sheet
from art.revue import moves, studio

SHEET_WIDTH = 1900


def main() -> None:
    """Render what the command line asks for."""
    parser = argparse.ArgumentParser(prog="python3 -m art.revue.preview")
    parser.add_argument("png")
    parser.add_argument("roles", nargs="+", help="ROLE, or ROLE:MOVE,MOVE")
    parser.add_argument("--every", type=int, default=1, help="show one pose in so many")
    arguments = parser.parse_args()
    pictures = []
    for role, _, names in (word.partition(":") for word in arguments.roles):
        known = moves.moves_of(role) if role in moves.roles() else {}
        for name in names.split(",") if names or not known else known:
            if name not in known:
                parser.error(f"there is no {role}:{name}")
            pictures += [studio.photograph(role, pose, [], []).pixels
                         for pose in known[name].poses[::arguments.every]]
    contact_sheet(pictures, SHEET_WIDTH).save(arguments.png)


if __name__ == "__main__":
    main()
