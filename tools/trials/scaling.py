"""What large input costs: `tools/dev scaling`.

Times are processor time, the least of several runs. Parsers are timed through kazik-replay, since
a launch of the game costs more than any of them.
"""
import gzip
import random
import resource
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from trials.runs import HOST, plant_profile, signed
from trials.seeds import RECORDS, pcm

REPLAY = HOST.with_name("kazik-replay")
RUNS = 3
WORST_RATIO = 15
REFUSAL_SECONDS = 0.05  # On top of a launch.
HUGE = 4 << 30


def seconds(*command: object) -> tuple[float, str]:
    """The least processor time that a command takes, and what it prints."""
    times = []
    for _ in range(RUNS):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return min(times), result.stdout + result.stderr


def lines(pattern: str, count: int) -> str:
    return "".join(f"{pattern}\n".format(number) for number in range(count))


def pack(frames: int) -> bytes:
    payload = bytes(random.Random(1).choices(b"\0\xff", k=64 * 64 * 4 * frames))
    return b"ANM1" + struct.pack("<4I", 64, 64, frames, len(payload)) + payload


# A target, what is counted, the usual count, and a file with so many.
PARSED: list[tuple[str, str, int, Callable[[int], bytes]]] = [
    ("script", "lines", 1000, lambda count: lines("drag 1 2 {} 4 5", count).encode()),
    ("strings", "lines", 300, lambda count: lines("fuzz.key{} = Фишки: {{chips}}", count).encode()),
    ("save", "numbers and tallies", 50, lambda count: signed(
        RECORDS + lines("number game{0}.stake 1\ntally game{0}.round 1", count))),
    ("settings", "lines", 30, lambda count: lines("brightness = 120 # {}", count).encode()),
    ("anm1", "frames", 16, pack),
    ("gzip", "KB", 16, lambda count: gzip.compress(pack(count // 16))),
    ("wav", "frames", 22050, lambda count: pcm(2, 16, count)),
]


def parse_seconds(target: str, contents: bytes, repeats: int, folder: Path) -> float:
    path = folder / "input"
    path.write_bytes(contents)
    once, output = seconds("env", "-C", folder, REPLAY, target, path)
    assert output == "accepted\n", f"{target}: {output}"
    often, _ = seconds("env", "-C", folder, REPLAY, target, *[path] * (repeats + 1))
    return (often - once) / repeats


def launch(program: Path, folder: Path, script: str = "") -> tuple[float, str]:
    if script:
        (folder / "script.txt").write_text(script)
    return seconds(program, "--script", folder / "script.txt", "--data-dir", folder, "--threads", 1)


def script_seconds(count: int, folder: Path) -> float:
    return launch(HOST, folder, "expect bank >= 0\n" * count)[0]


def folder_seconds(count: int, folder: Path) -> float:
    for number in range(1, count + 1):
        plant_profile(folder, lines("tally game{}.round 1", 150), f"Гость {number}", number)
    return launch(HOST, folder, "key enter\nwait 100\nexpect scene == guards\n")[0]


def compare(what: str, usual: float, tenfold: float) -> bool:
    print(f"{what}: {usual * 1000:.2f} ms, and ten times as many {tenfold * 1000:.2f} ms: "
          f"{tenfold / usual:.1f} times", flush=True)
    return tenfold <= WORST_RATIO * usual


def check_growth(folder: Path) -> list[bool]:
    verdicts = []
    for target, unit, count, make in PARSED:
        usual = parse_seconds(target, make(count), 100, folder)
        tenfold = parse_seconds(target, make(10 * count), 10, folder)
        verdicts.append(compare(f"{target}, {count} {unit}", usual, tenfold))
    for what, count, timed in (("expectations run", 500, script_seconds),
                               ("profiles listed", 99, folder_seconds)):
        least, usual, tenfold = (timed(1 + size, folder) for size in (0, count, 10 * count))
        verdicts.append(compare(f"{count} {what}", usual - least, tenfold - least))
    return verdicts


def check_limits(folder: Path) -> list[bool]:
    """Puts a huge sparse file in the place of each kind that a launch reads."""
    program = Path(shutil.copy(HOST, folder))
    (folder / "assets").mkdir()
    script = "profile A\ngoto scratch\nkey e\nkey space\nwait 500\nkey f1\nwait 100\n"
    usual, _ = launch(program, folder, script)
    verdicts = []
    for name in ("runtime/settings.txt", "runtime/profiles/2.a.sav", "assets/text/app.en.txt",
                 "assets/scratch/desk.anm", "assets/sounds/ui_open.wav", "assets/house/plan.txt",
                 "assets/house/hall.room", "script.txt"):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as file:
            file.truncate(HUGE)
        time, output = launch(program, folder)
        path.unlink(missing_ok=True)
        print(f"{name} of 4 GiB: {(time - usual) * 1000:+.0f} ms, {output.strip()!r}", flush=True)
        verdicts.append(time - usual < REFUSAL_SECONDS and "larger than the limit" in output)
    return verdicts


def main() -> int:
    verdicts = []
    for check in (check_growth, check_limits):
        with tempfile.TemporaryDirectory(prefix="kazik-scaling-") as folder:
            verdicts += check(Path(folder))
    print(f"{sum(verdicts)} of {len(verdicts)} as they should be")
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
