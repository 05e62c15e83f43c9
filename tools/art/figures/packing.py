"""A person's folder in assets/people/: the packs, figure.txt and anchors.txt."""
import ctypes
import gzip
import struct
from pathlib import Path

import numpy as np

from art.figures.catalogue import Table
from art.figures.rig import MODEL_HEIGHT, SEAT_HEIGHT, SEAT_REACH
from art.figures.shots import Shot
from art.paint.fields import Array

ANM_HEADER = struct.Struct("<4s4I")
BEST_DEFLATE = 12


def _gzipped(contents: bytes) -> bytes:
    """Compress with libdeflate, whose files are 7% smaller than zlib's."""
    deflate = ctypes.CDLL("libdeflate.so.0")
    deflate.libdeflate_alloc_compressor.restype = ctypes.c_void_p
    compressor = ctypes.c_void_p(deflate.libdeflate_alloc_compressor(BEST_DEFLATE))
    packed = ctypes.create_string_buffer(2 * len(contents) + 1024)
    size = deflate.libdeflate_gzip_compress(compressor, contents, ctypes.c_size_t(len(contents)),
                                            packed, ctypes.c_size_t(len(packed)))
    deflate.libdeflate_free_compressor(compressor)
    return packed.raw[:size]


def write_pack(path: Path, pictures: Array) -> None:
    """Write pictures that are given as bytes of red, green, blue and alpha."""
    count, height, width, _ = pictures.shape
    header = ANM_HEADER.pack(b"ANM1", width, height, count, pictures.size)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_gzipped(header + pictures[..., [2, 1, 0, 3]].tobytes()))


def read_pack(path: Path) -> Array:
    """All the pictures of a pack, as bytes of red, green, blue and alpha."""
    contents = gzip.decompress(path.read_bytes())
    _, width, height, count, _ = ANM_HEADER.unpack_from(contents)
    pixels = np.frombuffer(contents, np.uint8, offset=ANM_HEADER.size)
    return pixels.reshape(count, height, width, 4)[..., [2, 1, 0, 3]]


def _describe(who: Table, action: Table, shot: Shot) -> list[str]:
    frames = len(shot.pictures) // action["directions"]
    lines = [f"directions {action['directions']}", f"frames {frames}",
             f"pixels_per_metre {action['pixels_per_metre']}",
             f"anchor {round(shot.anchor[0])} {round(shot.anchor[1])}"]
    if "paces" in action:
        lines.append(f"stride {round(who['stride'] * who['height'] / MODEL_HEIGHT * 10)}")
    if "settle" in action:
        lines.append("settle " + " ".join(map(str, action["settle"])))
    timeline = action.get("timeline") or [(frame, action["frame_ms"]) for frame in range(frames)]
    return lines + [f"step {frame} {milliseconds}" for frame, milliseconds in timeline]


class Folder:
    """What has been built for one person. Each action's block records the hash of its sources."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.blocks: dict[str, list[str]] = {}
        self.anchors: dict[str, list[str]] = {}
        for block in self._read("figure.txt").split("\naction ")[1:]:
            name, *lines = block.strip().splitlines()
            self.blocks[name] = lines
        for line in self._read("anchors.txt").splitlines():
            self.anchors.setdefault(line.partition(" ")[0], []).append(line)

    def _read(self, name: str) -> str:
        return (self.path / name).read_text("utf-8-sig") if (self.path / name).exists() else ""

    def pack(self, name: str) -> Path:
        """Where an action's pictures are."""
        return self.path / f"{name}.anm.gz"

    def is_current(self, name: str, source: str) -> bool:
        """Whether the action is all there, and was built from the sources with this hash."""
        return (f"source {source}" in self.blocks.get(name, ()) and name in self.anchors
                and self.pack(name).exists())

    def store(self, who: Table, name: str, action: Table, shot: Shot, source: str) -> None:
        """Write an action's pack, and remember its lines."""
        write_pack(self.pack(name), np.array(shot.pictures))
        self.blocks[name] = [f"source {source}", *_describe(who, action, shot)]
        self.anchors[name] = [
            " ".join([name, str(index), *(f"{point} {round(x)} {round(y)}"
                                          for point, (x, y) in sorted(points.items()))])
            for index, points in enumerate(shot.anchors)]

    def write_text(self, who: Table) -> None:
        """Write both text files, and delete the packs of actions that the person has lost."""
        for name in set(self.blocks) - set(who["actions"]):
            self.pack(name).unlink(missing_ok=True)
        names = [name for name in who["actions"] if name in self.blocks]
        lines = [f"height {round(who['height'] * 10)}", f"seat_height {SEAT_HEIGHT * 10}",
                 f"seat_reach {SEAT_REACH * 10}"]
        for name in names:
            lines += ["", f"action {name}", *self.blocks[name]]
        anchors = [line for name in names for line in self.anchors.get(name, ())]
        for file, contents in ("figure.txt", lines), ("anchors.txt", anchors):
            (self.path / file).write_text("\n".join(contents) + "\n", "utf-8", newline="\n")
