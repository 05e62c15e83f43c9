"""Layout, static analysis and include direction: `tools/dev lint [FILE or FOLDER...]`."""
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from checks import includes
from checks.runner import ROOT, Check, Result, command_check, run_stages, verdict

C_SUFFIXES = (".c", ".h", ".inc")
SHELL_SCRIPTS = ("tools/dev", ".ci/run")
# A tenth of the default number of paths for each function, which keeps CI within minutes.
ANALYZER_BUDGET = ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=22500")


def project_files(within: Sequence[str] = ()) -> list[str]:
    """What git tracks or would track, relative to the root."""
    command = ["git", "-C", str(ROOT), "ls-files", "-z", "--cached", "--others",
               "--exclude-standard", "--", *(str(Path(path).resolve()) for path in within)]
    names = subprocess.run(command, check=True, capture_output=True, text=True).stdout.split("\0")
    return sorted({name for name in names if (ROOT / name).is_file()})


def tidy_check(source: str) -> Check:
    flags = (ROOT / "tools/compile/gcc.flags").read_text().split() + ["-Isrc", *ANALYZER_BUDGET]
    if source != "src/base/problem.c":
        flags += ["-include", "tools/checks/analyzer.h"]
    if "/win32/" in source:
        # Clang does not know the gnu_printf format that MinGW builds ask for.
        flags += ["--target=x86_64-w64-mingw32", "-Wno-ignored-attributes"]
    if source.endswith("_avx2.c"):
        flags.append("-mavx2")
    return command_check(f"clang-tidy {source}", "clang-tidy", "--quiet", source, "--", *flags)


def check_includes(sources: Sequence[str]) -> Result:
    faults = [fault for source in sources if source.startswith("src/") for fault in
              includes.find_faults(source.removeprefix("src/"), (ROOT / source).read_text("utf-8"))]
    return verdict(not faults, "\n".join(faults))


def lint_checks(files: Sequence[str]) -> list[Check]:
    c_files = [name for name in files if name.endswith(C_SUFFIXES)]
    python = [name for name in files if name.endswith(".py")]
    typed = [name for name in python if name.startswith("tools/")]
    shell = [name for name in files if name in SHELL_SCRIPTS or name.endswith(".sh")]
    tools = [
        ("mypy", [sys.executable, "-m", "mypy"], typed),
        ("flake8", [sys.executable, "-m", "flake8"], python),
        ("clang-format", ["clang-format", "--dry-run", "--Werror"], c_files),
        ("shellcheck", ["shellcheck"], shell),
    ]
    checks = [command_check(name, *command, *paths) for name, command, paths in tools if paths]
    if c_files:
        checks.append(Check("include direction", lambda: check_includes(c_files)))
    return checks + [tidy_check(name) for name in c_files if name.endswith(".c")]


if __name__ == "__main__":
    sys.exit(run_stages({"lint": lint_checks(project_files(sys.argv[1:]))}))
