"""What large input costs: `tools/dev scaling`.

Parsers are measured in instructions, through kazik-replay under Valgrind, since a launch costs more
than any of them. Launches are measured in processor time, the least of several runs.
"""
import gzip
import random
import re
import resource
import shutil
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from trials.runs import HOST, plant_profile, require, signed
from trials.seeds import RECORDS, pcm

REPLAY = HOST.with_name("kazik-replay")
RUNS = 3
WORST_RATIO = 15
REFUSAL_MS = 100  # On top of a launch, whose own time varies by half of this.
HUGE = 4 << 30


def lines(pattern: str, count: int) -> str:
    return "".join(f"{pattern}\n".format(number) for number in range(count))


def pack(frames: int) -> bytes:
    payload = bytes(random.Random(1).choices(b"\0\xff", k=64 * 64 * 4 * frames))
    return b"ANM1" + struct.pack("<4I", 64, 64, frames, len(payload)) + payload


# A target, what is counted, the usual count, and a file with so many.
PARSED: list[tuple[str, str, int, Callable[[int], bytes]]] = [
    ("script", "lines", 1000, lambda count: lines("drag 1 2 {} 4 5", count).encode()),
    ("strings", "lines", 300, lambda count: lines("fuzz.key{} = Фишки: {{chips}}", count).encode()),
    ("save", "numbers and tallies", 40, lambda count: signed(
        RECORDS + lines("number game{0}.stake 1\ntally game{0}.round 1", count))),
    ("settings", "lines", 30, lambda count: lines("brightness = 120 # {}", count).encode()),
    ("anm1", "frames", 16, pack),
    ("gzip", "KB", 16, lambda count: gzip.compress(pack(count // 16))),
    ("wav", "frames", 22050, lambda count: pcm(2, 16, count)),
]


def instructions(target: str, folder: Path, *files: str) -> int:
    result = subprocess.run(
        ["valgrind", "--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null",
         REPLAY, target, *files], cwd=folder, capture_output=True, text=True, check=True)
    require(result.stdout == "accepted\n" * len(files), f"{target}: {result.stderr}")
    return int(re.findall(r"I +refs: +([\d,]+)", result.stderr)[0].replace(",", ""))


def launch(program: Path, folder: Path, script: str, huge: Path | None = None) -> tuple[float, str]:
    """The least time in ms, and the errors. `huge` is made anew, since a save gets set aside."""
    times = []
    for _ in range(RUNS):
        (folder / "script.txt").write_text(script)
        if huge:
            with huge.open("wb") as file:
                file.truncate(HUGE)
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        result = subprocess.run([program, "--script", "script.txt", "--data-dir", ".", "--threads",
                                 "1"], cwd=folder, capture_output=True, text=True)
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return 1000 * min(times), result.stderr


def script_ms(count: int, folder: Path) -> float:
    return launch(HOST, folder, "expect bank >= 0\n" * count)[0]


def folder_ms(count: int, folder: Path) -> float:
    for number in range(1, count + 1):
        plant_profile(folder, lines("tally game{}.round 1", 150), f"Гость {number}", number)
    return launch(HOST, folder, "key enter\nwait 100\nexpect scene == guards\n")[0]


def compare(what: str, unit: str, least: float, usual: float, tenfold: float) -> bool:
    """`least` is the cost with no input."""
    ratio = (tenfold - least) / (usual - least)
    print(f"{what}: {usual - least:.0f} {unit}; ten times as many cost {ratio:.1f} times that",
          flush=True)
    return ratio <= WORST_RATIO


def check_parsers(folder: Path) -> list[bool]:
    verdicts = []
    least = instructions("none", folder)
    for target, unit, count, make in PARSED:
        costs = []
        for size in (count, 10 * count):
            (folder / "input").write_bytes(make(size))
            costs.append(instructions(target, folder, "input"))
        verdicts.append(compare(f"{target}, {count} {unit}", "instructions", least, *costs))
    return verdicts


def check_launches(folder: Path) -> list[bool]:
    """The launch is counted in, since its time varies by more than the usual input costs."""
    return [compare(f"a launch with {count} {what}", "ms", 0, timed(count, folder),
                    timed(10 * count, folder))
            for what, count, timed in (("expectations run", 500, script_ms),
                                       ("profiles listed", 99, folder_ms))]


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
        time, errors = launch(program, folder, script, path)
        path.unlink(missing_ok=True)
        print(f"{name} of 4 GiB: {time - usual:+.0f} ms, {errors.strip()!r}", flush=True)
        verdicts.append(time - usual < REFUSAL_MS and "larger than the limit" in errors)
    return verdicts


def main() -> int:
    verdicts = []
    for check in (check_parsers, check_launches, check_limits):
        with tempfile.TemporaryDirectory(prefix="kazik-scaling-") as folder:
            verdicts += check(Path(folder))
    print(f"{sum(verdicts)} of {len(verdicts)} as they should be")
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
