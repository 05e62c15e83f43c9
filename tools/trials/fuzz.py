"""Fuzzes the parsers with libFuzzer: `tools/dev fuzz [NAME] [SECONDS]`.

What breaks a target is written to tests/fuzz/findings/NAME, where the tests replay it.
"""
import os
import re
import resource
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from checks.runner import BUILD, JOBS, ROOT
from trials.seeds import SEEDS

FOLDER = BUILD / "fuzz"
FUZZER = FOLDER / "kazik-fuzz"
FINDINGS = ROOT / "tests/fuzz/findings"
SANITIZERS = ["-fsanitize=fuzzer,address,undefined", "-fno-sanitize-recover=all"]
# These are instrumented. The rest of the game, and its assets, come from the host build.
SOURCES = [
    "tests/fuzz/*targets.c", "tests/fuzz/libfuzzer.c", "src/base/*.c", "src/assets/*.c",
    "src/profile/*.c", "src/platform/stream.c", "src/app/commands.c", "src/app/script_parse.c",
    *(f"src/world/{name}.c" for name in ("ambience_areas", "street_traffic", "cast/cast_list")),
    *(f"src/scenes/{name}.c" for name in ("arrival/film", "arrival/props", "cabaret/cue_sheet",
                                          "credits/reel", "guns/motions", "hands/gesture",
                                          "scratch/layout")),
]
THE_REST = [BUILD / "host/libkazik_library.a", BUILD / "host/libkazik_assets.a"]


def compile_source(source: Path, headers_changed: float) -> Path:
    """Unless its object is newer than it and every header."""
    target = FOLDER / "objects" / f"{source.parent.name}_{source.stem}.o"
    if not target.exists() or target.stat().st_mtime < max(source.stat().st_mtime, headers_changed):
        target.parent.mkdir(parents=True, exist_ok=True)
        flags = (ROOT / "tools/compile/gcc.flags").read_text().split()
        subprocess.run(["clang", *flags, *SANITIZERS, "-D__SANITIZE_ADDRESS__", "-O1", "-g1",
                        "-I", ROOT / "src", "-c", source, "-o", target], check=True)
    return target


def build() -> None:
    sources = [source for pattern in SOURCES for source in sorted(ROOT.glob(pattern))]
    headers = [*ROOT.glob("src/**/*.h"), *ROOT.glob("tests/fuzz/*.h")]
    changed = max(header.stat().st_mtime for header in headers)
    with ThreadPoolExecutor(JOBS) as pool:
        objects = list(pool.map(lambda source: compile_source(source, changed), sources))
    subprocess.run(["clang", *SANITIZERS, *objects, *THE_REST, "-o", FUZZER], check=True)


def write_seeds(name: str, folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    seeds = {folder / f"seed{number}": seed for number, seed in enumerate(SEEDS[name]())}
    for path, seed in seeds.items():
        path.write_bytes(seed)
    return list(seeds)


def fuzz(name: str, seconds: int) -> bool:
    """Runs one target for so much processor time, carrying on from its earlier runs."""
    corpus, findings = FOLDER / "corpus" / name, FINDINGS / name
    write_seeds(name, corpus)
    findings.mkdir(parents=True, exist_ok=True)
    result = subprocess.run(
        [FUZZER, corpus, f"-artifact_prefix={findings}/", "-seed=1", "-timeout=20",
         "-malloc_limit_mb=256", "-close_fd_mask=2", "-print_final_stats=1"],
        cwd=FOLDER, env={**os.environ, "KAZIK_FUZZ_TARGET": name}, capture_output=True,
        encoding="utf-8", errors="replace",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 60)))
    if result.returncode != 0:
        print(f"{name} FAILED\n{result.stderr[-5000:]}", flush=True)
        return False
    runs = re.findall(r"number_of_executed_units: (\d+)", result.stderr)[-1]
    edges = re.findall(r"cov: (\d+)", result.stderr)[-1]
    print(f"{name}: {runs} executions, {edges} edges, no finding", flush=True)
    return True


def main(name: str = "all", seconds: str = "30") -> int:
    if name not in ("all", *SEEDS) or not seconds.isdigit():
        print(f"Usage: tools/dev fuzz [all|{'|'.join(SEEDS)}] [SECONDS]", file=sys.stderr)
        return 2
    build()
    return int(not all([fuzz(each, int(seconds)) for each in SEEDS if name in ("all", each)]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
