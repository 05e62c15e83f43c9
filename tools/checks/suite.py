"""Everything that `tools/dev test` runs once the programs are built."""
import os
import sys
from pathlib import Path
from xml.etree import ElementTree

from checks.exe import check_exe
from checks.lint import lint_checks, project_files
from checks.runner import BUILD, JOBS, ROOT, Check, Result, run_command, run_stages

# The Windows back end has its own files and threads, so these run under Wine as well.
WINDOWS_UNIT_TESTS = ("test_files", "test_threads")


def unit_check(name: str, *command: str | Path) -> Check:
    """Counts the lines that tests/unit/check.h prints. A crash is one more failure."""
    def run() -> Result:
        result = run_command(command)
        verdicts = [line.split(" ")[0] for line in result.output.splitlines()]
        passed = verdicts.count("ok")
        failed = max(verdicts.count("FAILED"), result.failed, int(passed == 0))
        return Result(passed, failed, result.output)

    return Check(name, run)


def pytest_check(report: Path, *arguments: str) -> Check:
    """Counts from pytest's report. A skipped test is a failure: CI has all that tests need."""
    def run() -> Result:
        report.unlink(missing_ok=True)
        result = run_command(
            [sys.executable, "-m", "pytest", "-q", "-rs", "--tb=short", f"--junitxml={report}",
             *arguments])
        cases = list(ElementTree.parse(report).iter("testcase")) if report.exists() else []
        failed = sum(any(part.tag in ("failure", "error", "skipped") for part in case)
                     for case in cases)
        return Result(len(cases) - failed, max(failed, result.failed), result.output)

    return Check(" ".join(["pytest", *arguments]), run)


def main() -> int:
    units = [unit_check(source.stem, BUILD / "sanitized" / source.stem)
             for source in sorted(ROOT.glob("tests/unit/test_*.c"))]
    units += [unit_check(f"{name}.exe", os.environ["KAZIK_WINE"], BUILD / f"windows/{name}.exe")
              for name in WINDOWS_UNIT_TESTS]
    exe = Check("kazik.exe", lambda: check_exe(BUILD / "windows/kazik.exe"))
    return run_stages({
        "unit tests": units,
        # Alone, because it plays in real time.
        "real window": [pytest_check(BUILD / "window.xml", "tests/window")],
        # Together, so that lint fills the time in which scripts wait for Wine and the disk.
        "scripts, generators and lint": [
            pytest_check(BUILD / "tests.xml", "tests", "--ignore=tests/window", f"-n{JOBS}"),
            exe, *lint_checks(project_files())],
    })


if __name__ == "__main__":
    sys.exit(main())
