"""Times kazik.exe under Wine against dsda-doom's software renderer at the same resolution.

Milliseconds say little across machines; the ratio to a well-known renderer says more. The two take
turns, and each keeps its best run, because other load on the machine only ever adds time.
"""
import argparse
import os
import re
import statistics
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

EXE = Path(__file__).resolve().parents[1] / "build/windows/kazik.exe"
WINE = os.environ.get("KAZIK_WINE", "/usr/lib/wine/wine64")
DOOM = "/usr/games/dsda-doom"
WAD = Path("/usr/share/games/doom/freedoom2.wad")
SLOWEST_ALLOWED, MEAN_ALLOWED = 2.0, 1.5  # Times the Doom frame.
P99_ALLOWED = 3.0  # Times the view's median.
# The game's own figures leave out presentation too, and an unfocused Doom would sleep.
SKIPPED_CALLS = ("SDL_UpdateTexture", "SDL_RenderClear", "SDL_RenderCopy", "SDL_RenderPresent",
                 "SDL_Delay")

Timings = dict[str, tuple[float, float]]  # Median and 99th percentile, in ms, for each view.


def prepare_doom(folder: Path) -> None:
    """Extract Freedoom's first demo, and build a library that turns off presentation."""
    wad = WAD.read_bytes()
    count, directory = struct.unpack_from("<ii", wad, 4)
    for start, size, name in struct.iter_unpack("<ii8s", wad[directory:directory + 16 * count]):
        if name.rstrip(b"\0") == b"DEMO1":
            (folder / "demo.lmp").write_bytes(wad[start:start + size])
    source = "".join(f"int {name}(void) {{ return 0; }}\n" for name in SKIPPED_CALLS)
    subprocess.run(["cc", "-shared", "-fPIC", "-x", "c", "-o", folder / "skip.so", "-"],
                   input=source.encode(), check=True)


def time_doom(folder: Path) -> float:
    """Milliseconds a frame: game logic, drawing and conversion to 32 bits."""
    environment = {"HOME": str(folder), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy",
                   "LD_PRELOAD": str(folder / "skip.so")}
    flags = f"-iwad {WAD} -nosound -vidmode sw -geom 960x540w -timedemo demo.lmp".split()
    output = subprocess.run([DOOM, *flags], cwd=folder, env={**os.environ, **environment},
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True).stdout
    rate = re.search(r"^Timed .* = ([\d.]+) frames", output, re.MULTILINE)
    if not rate:
        sys.exit(f"dsda-doom printed no frame rate:\n{output[-2000:]}")
    return 1000 / float(rate[1])


def time_game(flags: list[str]) -> Timings:
    """One run of `--bench`."""
    output = subprocess.run([WINE, EXE, "--bench", *flags], stdout=subprocess.PIPE, text=True,
                            check=True).stdout
    return {name: (float(median), float(p99))
            for name, median, p99 in map(str.split, output.splitlines())}


def main() -> int:
    """Print the table; fail if a limit is passed."""
    parser = argparse.ArgumentParser(description="Time the game against Doom.",
                                     epilog="Other flags, such as --threads 1, go to the game.")
    parser.add_argument("--runs", type=int, default=5, help="how many times to run each")
    arguments, flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        prepare_doom(Path(folder))
        turns = [(time_doom(Path(folder)), time_game(flags)) for _ in range(max(arguments.runs, 1))]
    doom = min(milliseconds for milliseconds, _ in turns)
    best = {name: (min(timings[name][0] for _, timings in turns),
                   min(timings[name][1] for _, timings in turns)) for name in turns[0][1]}

    print(f"Doom: {doom:.2f} ms\n\n| View | Median, ms | p99, ms | × Doom |\n|-|-|-|-|")
    for name, (median, p99) in best.items():
        print(f"| `{name}` | {median:.2f} | {p99:.2f} | {median / doom:.2f} |")
    ratios = [median / doom for median, _ in best.values()]
    figures = [("Slowest, × Doom", max(ratios), SLOWEST_ALLOWED),
               ("Mean, × Doom", statistics.mean(ratios), MEAN_ALLOWED),
               ("Worst p99, × its median", max(p99 / median for median, p99 in best.values()),
                P99_ALLOWED)]
    print()
    for label, value, limit in figures:
        print(f"{label}: {value:.2f}; the limit is {limit}.")
    return int(any(value > limit for _, value, limit in figures))


if __name__ == "__main__":
    sys.exit(main())
