"""Writes assets/map/, assets/glasses/ and assets/pad/."""
from pathlib import Path

import numpy as np
from PIL import Image

from art.paint.fields import Array, resize
from art.paint.files import write_anm
from art.wayfinding import gamepad, glassware, pictograms, sheet

SMALL, LARGE = 24, 64


def _fitted(mask: Array, side: int) -> Array:
    margin = side // 8
    inner = side - 2 * margin
    small = np.clip(resize(mask, inner, inner, Image.Resampling.LANCZOS), 0, 1)
    return np.asarray(np.pad(np.round(small * 8) / 8, margin))


def generate(assets: Path) -> None:
    """Paint every pack."""
    masks = pictograms.masks()
    write_anm(assets / "map" / "sheet.anm.gz", [sheet.sheet()])
    write_anm(assets / "map" / "player.anm.gz", [sheet.player()])
    write_anm(assets / "map" / "glass.anm.gz", [sheet.glass()])
    for name, side in ("icons", SMALL), ("signs", LARGE):
        write_anm(assets / "map" / f"{name}.anm.gz", [sheet.sign(_fitted(mask, side), side, known)
                                                      for mask in masks for known in (False, True)])
    write_anm(assets / "pad" / "buttons.anm.gz", gamepad.buttons())
    write_anm(assets / "pad" / "pointer.anm.gz", [gamepad.pointer()])
    folder = assets / "glasses"
    write_anm(folder / "clear.anm.gz", [glassware.clear_glass(each) for each in glassware.GLASSES])
    write_anm(folder / "standing.anm.gz",
              [glassware.cut_out_glass(each) for each in glassware.GLASSES])
    write_anm(folder / "spark.anm.gz", [glassware.spark()])
    write_anm(folder / "tray.anm.gz", [glassware.tray()])
