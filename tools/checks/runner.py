"""Runs independent checks side by side and counts their results."""
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
JOBS = int(os.environ.get("KAZIK_JOBS") or os.cpu_count() or 1)
TIME_LIMIT_SECONDS = 3000  # A hung check must fail rather than stall the run.


@dataclass(frozen=True)
class Result:
    passed: int = 0
    failed: int = 0
    output: str = ""  # Shown when something failed.


@dataclass(frozen=True)
class Check:
    name: str
    run: Callable[[], Result]


def verdict(is_good: bool, output: str) -> Result:
    return Result(int(is_good), int(not is_good), output)


def run_command(command: Sequence[str | Path],
                environment: Mapping[str, str] | None = None) -> Result:
    """One check, passed if the command exits with 0."""
    # A file, because Wine's background programs would keep a pipe open.
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        try:
            done = subprocess.run(command, cwd=ROOT, env={**os.environ, **(environment or {})},
                                  stdin=subprocess.DEVNULL, stdout=output, stderr=output,
                                  timeout=TIME_LIMIT_SECONDS)
        except (OSError, subprocess.TimeoutExpired) as error:
            return verdict(False, str(error))
        output.seek(0)
        return verdict(done.returncode == 0, output.read())


def command_check(name: str, *command: str | Path) -> Check:
    return Check(name, lambda: run_command(command))


def run_checks(checks: Sequence[Check], jobs: int = JOBS) -> Result:
    """Prints each failure as it happens, and returns the totals."""
    passed = failed = 0
    with ThreadPoolExecutor(jobs) as pool:
        names = {pool.submit(check.run): check.name for check in checks}
        for future in as_completed(names):
            result = future.result()
            passed += result.passed
            failed += result.failed
            if result.failed:
                print(f"FAILED {names[future]}\n{result.output.rstrip()}", flush=True)
    return Result(passed, failed)


def processor_seconds() -> float:
    """Of this process and its finished children."""
    return sum(os.times()[:4])


def run_stages(stages: Mapping[str, Sequence[Check]]) -> int:
    """Runs the stages one after another, prints the closing line and returns the exit code."""
    passed = failed = 0
    for name, checks in stages.items():
        start, processor_start = time.monotonic(), processor_seconds()
        result = run_checks(checks)
        print(f"{name}: {result.passed} of {result.passed + result.failed} in "
              f"{time.monotonic() - start:.0f} s "
              f"({processor_seconds() - processor_start:.0f} s of processor time)", flush=True)
        passed += result.passed
        failed += result.failed
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0 or passed == 0)
