"""Files under assets/ beside the program replace the built-in ones, or are named and ignored."""

import gzip
import random
import struct
import zlib

import pytest

from harness import AT_COUNTER, ROOT

PACK = "interface/panel.anm"
MENU = "key escape\nwait 60000\nprint frame"  # Notices have gone by then.


def built_in_pack():
    return gzip.decompress((ROOT / "assets" / f"{PACK}.gz").read_bytes())


def run_with(game, files, script=MENU):
    """Runs a fresh copy of the program with these loose files beside it."""
    copy = game.copied_to(f"копия {len(list(game.folder.iterdir()))}")
    for name, contents in files.items():
        path = copy.folder / "assets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)
    return copy.run(script, "--lang", "en")


def packed(data, level, strategy):
    packer = zlib.compressobj(level, wbits=31, strategy=strategy)
    middle = len(data) // 2
    first = packer.compress(data[:middle]) + packer.flush(zlib.Z_SYNC_FLUSH)
    return first + packer.compress(data[middle:]) + packer.flush()


def test_a_loose_pack_is_used_gzipped_or_not(game):
    pack = built_in_pack()
    repainted = pack[:20] + bytes(byte ^ 0x40 for byte in pack[20:])
    plain = run_with(game, {PACK: repainted})
    assert plain.stderr == "" and plain["frame"] != run_with(game, {})["frame"]
    assert run_with(game, {PACK + ".gz": gzip.compress(repainted)}) == plain


def test_every_way_of_packing_gives_the_same_picture(host):
    expected = run_with(host, {})
    for level, strategy in [(0, 0), (1, 0), (9, zlib.Z_FIXED), (9, zlib.Z_HUFFMAN_ONLY)]:
        assert run_with(host, {PACK + ".gz": packed(built_in_pack(), level, strategy)}) == expected


def with_header(pack, **changes):
    fields = dict(zip(["width", "height", "frames", "size"], struct.unpack_from("<4I", pack, 4)))
    return b"ANM1" + struct.pack("<4I", *{**fields, **changes}.values()) + pack[20:]


FAULTS = {
    "does not begin with": lambda pack: b"",
    "header is cut short": lambda pack: pack[:10],
    "payload is cut short": lambda pack: pack[:-1],
    "payload is too long": lambda pack: pack + b"\0",
    "a side must be": lambda pack: with_header(pack, width=2**32 - 1),
    "there must be 1 to": lambda pack: with_header(pack, frames=0),
    "frames take": lambda pack: with_header(pack, width=8192, height=8192, frames=16, size=0),
    "the game needs": lambda pack: with_header(pack, width=1, height=1, frames=1, size=4)[:24],
    "cut short": lambda pack: gzip.compress(pack)[:12],
    "checksum": lambda pack: gzip.compress(pack)[:-8] + struct.pack("<2I", 1, len(pack)),
    "the limit is 67108864": lambda pack: gzip.compress(pack)[:-4] + struct.pack("<I", 2**26 + 1),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_pack_is_named_with_its_cause(sanitized, cause):
    result = run_with(sanitized, {PACK: FAULTS[cause](built_in_pack())}, "expect notices == 1")
    assert f"assets/{PACK}: " in result.stderr and cause in result.stderr


def test_the_game_looks_the_same_with_every_loose_file_spoilt(game):
    noise = random.Random(1)
    files = {}
    for path in sorted((ROOT / "assets").rglob("*.*")):
        contents = path.read_bytes()
        files[path.relative_to(ROOT / "assets")] = contents[:40] + b"\0\0" + noise.randbytes(99)
    script = f"wait 60000\nprint frame\n{AT_COUNTER}autoplay 1\nwait 60000\nprint frame"
    result = run_with(game, files, script)
    assert result.all("frame") == run_with(game, {}, script).all("frame")
    assert all(line.endswith("using the built-in file") for line in result.stderr.splitlines())
    assert "plan.txt" in result.stderr and ".wav" in result.stderr


def test_loose_strings_need_not_be_complete(host):
    lines = (ROOT / "assets/text/pause.en.txt").read_text(encoding="utf-8").splitlines()
    entries = [line for line in lines if line.startswith("pause.")]
    assert run_with(host, {"text/pause.en.txt": entries[-1].encode("utf-16")}) == run_with(host, {})
    shouted = "\n".join(line.partition("=")[0] + "= HEY" for line in entries)
    assert run_with(host, {"text/pause.en.txt": shouted.encode()}) != run_with(host, {})


@pytest.mark.parametrize("line, cause", [
    ("pause.title", "expected `key = text`"),
    ("hall.title = Hall", 'must begin with "pause."'),
    ("pause.title = {chips", "braces"),
    ("pause.first = Again", "given twice"),
])
def test_a_bad_string_is_named_with_its_line(sanitized, line, cause):
    files = {"text/pause.en.txt": f"pause.first = 1\n\n{line}".encode()}
    stderr = run_with(sanitized, files, "").stderr
    assert "pause.en.txt:3: " in stderr and cause in stderr


def test_a_loose_anm_replaces_a_built_in_figure(host):
    name, view = "people/croupier_anton/standing_table.anm", "stand 14.6 12.2 12\nprint frame"
    built_in = (ROOT / "assets" / f"{name}.fig").read_bytes()
    width, height, frames = struct.unpack_from("<3I", built_in, 4)
    header = struct.pack("<4s4I", b"ANM1", width, height, frames, width * height * frames * 4)
    invisible = header + bytes(width * height * frames * 4)
    without_him = run_with(host, {name + ".gz": gzip.compress(invisible, 1)}, "profile A\n" + view)
    refused = run_with(host, {name + ".fig": built_in[:-9]}, "profile A\n" + view)
    assert without_him.stderr == "" and "checksum does not match" in refused.stderr
    assert without_him["frame"] != run_with(host, {}, "profile A\n" + view)["frame"]
