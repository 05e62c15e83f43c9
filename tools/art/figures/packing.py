"""A person's folder in assets/people/: the packs, figure.txt and anchors.txt."""
from pathlib import Path

import numpy as np

from art.figures import palette, press
from art.figures.catalogue import Table
from art.figures.rig import MODEL_HEIGHT, SEAT_HEIGHT, SEAT_REACH, Rig
from art.figures.script import Pack, Still
from art.figures.shots import Strip
from art.figures.takes import REACHING
from art.paint.fields import Array

Window = tuple[slice, slice]
PALETTE_SAMPLING = 2  # Every second pixel each way is enough to choose colours by.


def read_pack(path: Path) -> Array:
    """All the pictures of a pack, as bytes of red, green, blue and alpha."""
    return palette.painted(*press.unpacked(path.read_bytes()))


def _window(pack: Pack, strips: list[Strip]) -> Window:
    """The part of the canvas that any picture uses; all of it if the framing has a size."""
    used = np.any([take.pixels[..., 3] for strip in strips for take in strip.takes], axis=0)
    used |= "size" in pack.framing
    (top, bottom), (left, right) = (np.flatnonzero(used.any(axis))[[0, -1]] for axis in (1, 0))
    return slice(top, bottom + 1), slice(left, right + 1)


def _packed(framing: Table, strips: list[Strip], window: Window) -> bytes:
    """Each direction's frames, followed in a second layer by what reaches over the table."""
    samples = [take.pixels[window][::PALETTE_SAMPLING, ::PALETTE_SAMPLING]
               for strip in strips for take in strip.takes]
    colours = palette.choose_palette(samples, framing["colours"])
    pictures: list[Array] = []
    models: list[int] = []
    for strip in strips:
        first = len(pictures)
        for take, model in zip(strip.takes, strip.models):
            earlier = pictures[first + model] if model >= 0 else None
            pictures.append(palette.quantise(take.pixels[window], colours, framing["stickiness"],
                                             earlier))
            models.append(first + model if model >= 0 else -1)
        for frame, take in enumerate(strip.takes if framing["layers"] > 1 else ()):
            pictures.append(pictures[first + frame] * (take.pixels[window][..., 3] == REACHING))
            models.append(first + frame)
    return press.packed(np.array(pictures), models, colours)


def _grip(who: Table, still: Still) -> str:
    """Where the right hand is, in millimetres to the right, up and ahead."""
    rig = Rig(who, still.pose, still.holds, 1)
    left, up, ahead = rig.anchors["grip"] * rig.scale * 10
    return f"{round(-left)} {round(up)} {round(ahead)}"


def _describe_action(who: Table, pack: Pack, action: Table) -> list[str]:
    lines = []
    if "paces" in action:
        lines.append(f"stride {round(who['stride'] * who['height'] / MODEL_HEIGHT * 10)}")
    if "settle" in action:
        lines.append("settle " + " ".join(map(str, action["settle"])))
    for frame, milliseconds in action["timeline"]:
        grip = f" {_grip(who, pack.stills[frame])}" if pack.framing.get("has_grips") else ""
        lines.append(f"step {frame} {milliseconds}{grip}")
    return lines


def _describe(who: Table, pack: Pack, anchor: tuple[int, int]) -> list[str]:
    framing = pack.framing
    lines = [f"directions {framing['directions']} {framing['degrees_apart']}",
             f"layers {framing['layers']}", f"frames {len(pack.stills)}",
             f"pixels_per_metre {framing['pixels_per_metre']}", f"anchor {anchor[0]} {anchor[1]}"]
    for name, action in pack.actions.items():
        lines += [f"action {name}", *_describe_action(who, pack, action)]
    return lines


class Folder:
    """What has been built for one person. Each pack's block records the hash of its sources."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.blocks: dict[str, list[str]] = {}
        self.anchors: dict[str, list[str]] = {}
        for block in self._read("figure.txt").split("\npack ")[1:]:
            name, *lines = block.strip().splitlines()
            self.blocks[name] = lines
        for line in self._read("anchors.txt").splitlines():
            self.anchors.setdefault(line.partition(" ")[0], []).append(line)

    def _read(self, name: str) -> str:
        return (self.path / name).read_text("utf-8-sig") if (self.path / name).exists() else ""

    def pack(self, name: str) -> Path:
        """Where a pack's pictures are."""
        return self.path / f"{name}.anm.fig"

    def is_current(self, name: str, source: str) -> bool:
        """Whether the pack is all there, and was built from the sources with this hash."""
        return (f"source {source}" in self.blocks.get(name, ()) and name in self.anchors
                and self.pack(name).exists())

    def store(self, who: Table, name: str, pack: Pack, strips: list[Strip], source: str) -> None:
        """Write a pack, and remember its lines."""
        window = _window(pack, strips)
        self.path.mkdir(parents=True, exist_ok=True)
        self.pack(name).write_bytes(_packed(pack.framing, strips, window))

        def pixel(x: float, y: float) -> tuple[int, int]:
            return round(x - window[1].start), round(y - window[0].start)

        anchor = pixel(*strips[0].camera.project((0, 0, 0)))
        self.blocks[name] = [f"source {source}", *_describe(who, pack, anchor)]
        self.anchors[name] = [
            f"{name} {direction} {frame}"
            + "".join(" {} {} {}".format(point, *pixel(*at)) for point, at in sorted(found.items()))
            for direction, strip in enumerate(strips) for frame, found in enumerate(strip.anchors)]

    def write_text(self, who: Table, wanted: list[str]) -> None:
        """Write both text files, and delete the packs that are no longer wanted."""
        for name in set(self.blocks) - set(wanted):
            self.pack(name).unlink(missing_ok=True)
        names = [name for name in wanted if name in self.blocks]
        lines = [f"height {round(who['height'] * 10)}", f"seat_height {SEAT_HEIGHT * 10}",
                 f"seat_reach {SEAT_REACH * 10}"]
        for name in names:
            lines += ["", f"pack {name}", *self.blocks[name]]
        anchors = [line for name in names for line in self.anchors.get(name, ())]
        for file, contents in ("figure.txt", lines), ("anchors.txt", anchors):
            (self.path / file).write_text("\n".join(contents) + "\n", "utf-8", newline="\n")
