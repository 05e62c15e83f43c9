"""Writes the arrival's packs and their anchors."""
from pathlib import Path

from art.arrival import fire, hands, smoke
from art.paint.files import write_anm


def generate(assets: Path) -> None:
    """Write everything in assets/arrival/ but the film itself."""
    whole, fingers = hands.smoking()
    packs = {
        "lighter": hands.lighter(),
        "flame": fire.flames(),
        "hand": whole,
        "fingers": fingers,
        "cigarette": fire.cigarettes(),
        "wisp": smoke.wisps(),
        "breath": smoke.breaths(),
    }
    lines = ["# Written by tools/art/arrival: a line for each frame of each pack."]
    for name, frames in packs.items():
        write_anm(assets / "arrival" / f"{name}.anm.gz", [frame.sprite for frame in frames])
        lines += [f"anchor {name} {frame.x:.0f} {frame.y:.0f} {frame.degrees:.0f}"
                  for frame in frames]
    (assets / "arrival" / "anchors.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
