"""Valid files for each fuzz target to start from, cut from the game's own assets."""
import gzip
import re
import struct
from collections.abc import Callable, Iterable

from checks.runner import ROOT
from trials.runs import signed

MOST_SEEDS = 12
FELT = b"felt".ljust(48, b"\0")  # The one material that the targets know.
RECORDS = """kazik-profile 2
sequence 7
name Аня
bank 3000
round scratch 200 400
number scratch.price 200
tally round 12
tally renown 399
foreseen coin.edge
book coin 50 600 550 600 588000
net coin 0 0 -50 0 50
expected coin 1 1 -1 -2
book * 50 600 550 600 588000
banked * 0 0 2000 1950
tasks 10452 1 100 1 0 2
days 10400 10452 1
"""
SCRIPT = """profile Аня # A comment.
interval 16
goto coin
key e
drag 1 2 300 400 500
stand 15.6 18.2 -28
stick left 100 -100
pad a
focus off
date 1998-08-14
tally rank 3
type some words
expect bank >= 2000.5
shot a.png
"""
SMALL_CAST = """haunt bar rest
spot bar 12 19 0
spot bar 12 18 90
keep_off 1 1 2 2
guest kaban 1 30 1 1 1 bar 1
post door guard_boris guard 13.3 2.55 180 idle
murmur talk_man guard
"""


def smallest(pattern: str, under: str = "assets") -> list[bytes]:
    """The smallest files that match, as they are stored."""
    paths = sorted((ROOT / under).glob(pattern), key=lambda path: (path.stat().st_size, path))
    return [path.read_bytes() for path in paths[:MOST_SEEDS]]


def unpacked(pattern: str) -> list[bytes]:
    return [gzip.decompress(packed) for packed in smallest(f"{pattern}.gz")]


def in_felt(mesh: bytes) -> bytes:
    count, = struct.unpack_from("<I", mesh, 12)
    return mesh[:24] + FELT * count + mesh[24 + len(FELT) * count:]


def small_room() -> bytes:
    """Two cells by one, with one of everything: the baked rooms run to megabytes."""
    light_rows = 4
    return b"".join([
        b"ROM1", struct.pack("<9I", 2, 1, 1, 1, 1, 1, 1, light_rows, 2), FELT,
        struct.pack("<I3fIiI", 0, 0, 0, 0, 0, 0, 0), FELT, struct.pack("<4fI", 1, 0, 1, 1.5, 0),
        struct.pack("<3f", 1, 2, 1), struct.pack("<6I", 65536, 65536, 900, 900, 0, 0),
        struct.pack("<2f10H", 0, 3, *range(10)) * 2, bytes(4000 * light_rows)])


def pcm(channels: int, bits: int, frames: int = 40) -> bytes:
    rate, block = 22050, channels * bits // 8
    shape = struct.pack("<IHHIIHH", 16, 1, channels, rate, rate * block, block, bits)
    chunks = (b"WAVEfmt " + shape
              + b"data" + struct.pack("<I", frames * block) + bytes(range(block)) * frames)
    return b"RIFF" + struct.pack("<I", len(chunks)) + chunks


def first_cues(sheet: bytes) -> bytes:
    """Three of each track, since the whole has thousands."""
    return re.sub(rb"(?m)((?:^at .*\n){3})(?:^at .*\n)+", rb"\1", sheet)


def with_utf16(texts: Iterable[bytes]) -> list[bytes]:
    texts = list(texts)
    return [*texts, texts[0].decode().replace("\n", "\r\n").encode("utf-16")]


SEEDS: dict[str, Callable[[], list[bytes]]] = {
    "anm1": lambda: unpacked("interface/*.anm"),
    "gzip": lambda: smallest("sets/coin/*.gz") + [gzip.compress(b"stored", 0, mtime=0)],
    "wav": lambda: unpacked("sounds/ui_*.wav")[:3] + [pcm(1, 8), pcm(2, 16), pcm(2, 24)],
    "mesh": lambda: [in_felt(mesh) for mesh in unpacked("sets/*/*.mesh")],
    "room": lambda: [small_room()],
    "fig1": lambda: smallest("**/*.fig"),
    "song": lambda: unpacked("**/*.song")[:3],
    "font": lambda: unpacked("fonts/*.fnt")[:1],
    "plan": lambda: with_utf16(smallest("*/plan.txt")),
    "set": lambda: smallest("sets/*/set.txt"),
    "sheet": lambda: smallest("people/*/figure.txt"),
    "strings": lambda: with_utf16(re.sub(rb"(?m)^\w+\.", b"fuzz.", text)
                                  for text in smallest("text/*.ru.txt")),
    "save": lambda: [signed(RECORDS), *smallest("**/*.sav", "tests/fixtures")],
    "signed_save": lambda: [RECORDS.encode()],
    "settings": lambda: with_utf16(smallest("**/settings.txt", "tests/fixtures")),
    "script": lambda: with_utf16([SCRIPT.encode(), *smallest("*.txt", "tests/scripts")]),
    "film": lambda: smallest("arrival/film.txt"),
    "materials": lambda: smallest("*/materials.txt")[:1],
    "areas": lambda: smallest("sounds/areas.txt"),
    "traffic": lambda: smallest("street/traffic.txt"),
    "cast": lambda: [SMALL_CAST.encode(), *smallest("house/cast.txt")],
    "cues": lambda: [first_cues(sheet) for sheet in unpacked("cabaret/*.txt")],
    "motions": lambda: smallest("guns/*.txt"),
    "layout": lambda: smallest("scratch/instant.txt"),
    "gesture": lambda: smallest("hands/glass.txt"),
    "anchors": lambda: smallest("arrival/anchors.txt"),
    "reel": lambda: smallest("house/credits.txt"),
}
