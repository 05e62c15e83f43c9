"""Writes assets/journal/."""
from pathlib import Path

from art.journal import scraps
from art.journal.badges import badges, medals
from art.journal.book import book, tabs
from art.paint.files import write_anm

PORTRAIT = 160, 184


def generate(assets: Path) -> None:
    width, height = PORTRAIT
    packs = {
        "book": [book()],
        "tabs": tabs(),
        "badges": badges(),
        "medals": medals(40),
        "large_medals": medals(76),
        "tape": scraps.tape(),
        "card": [scraps.club_card()],
        "calendar": [scraps.calendar_leaf()],
        "graph": [scraps.graph_paper()],
        "print": [scraps.photograph(width + 18, height + 18)],
        "small_print": [scraps.photograph(width // 2 + 10, height // 2 + 10)],
        "stranger": [scraps.stranger(width // 2, height // 2)],
        "slip": [scraps.slip()],
        "velvet": [scraps.velvet()],
        "pocket": [scraps.pocket()],
        "stamp": scraps.stamps(),
        "marks": scraps.marks(),
        "clip": [scraps.paper_clip()],
    }
    for name, frames in packs.items():
        write_anm(assets / "journal" / f"{name}.anm.gz", frames)
