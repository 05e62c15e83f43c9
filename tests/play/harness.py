"""Runs the built programs on scripts, as a user at a command line would."""

import os
import shutil
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path

from trials.runs import signed  # noqa: F401 - The tests take it from here.

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
HOST = Path(os.environ.get("KAZIK_HOST", ROOT / "build/host/kazik-headless")).resolve()
SANITIZED = ROOT / "build/sanitized/kazik-headless"
EXE = Path(os.environ.get("KAZIK_EXE", ROOT / "build/windows/kazik.exe")).resolve()
WINE = Path(os.environ.get("KAZIK_WINE", "/usr/lib/wine/wine64"))
TIMEOUT_SECONDS = 240

# Sits at the ticket counter with the camera at rest.
AT_COUNTER = "goto scratch\nkey e\nwait 1500\n"


def wine_environment():
    """What Wine needs in order to start quietly and read UTF-8 paths."""
    return {
        "WINEPREFIX": os.environ.get("WINEPREFIX", str(Path.home() / ".local/share/kazik/wine")),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
    }


@dataclass
class Result:
    """What one run printed, and how it ended."""

    code: int
    stdout: str
    stderr: str

    def all(self, name):
        """Every value printed under the name, in order; whole numbers become ints."""
        pairs = (line.partition("=") for line in self.stdout.splitlines())
        values = [value for key, _, value in pairs if key == name]
        if name in ("state", "frame"):
            return values
        return [int(value) if value.removeprefix("-").isdigit() else value for value in values]

    def __getitem__(self, name):
        """The value printed last under the name."""
        return self.all(name)[-1]


@dataclass
class Game:
    """One build of the game, run in a folder of the test's own."""

    program: Path
    folder: Path
    environment: dict = field(default_factory=dict)

    @property
    def is_wine(self):
        return self.program.suffix == ".exe"

    def start(self, *flags, **options):
        """Starts the program with pipes for its output; the options are Popen's."""
        command = [WINE] * self.is_wine + [self.program, *flags]
        environment = {**os.environ, "LC_ALL": "C.UTF-8", **self.environment}
        return subprocess.Popen(
            [str(word) for word in command], cwd=self.folder, env=environment,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)

    def launch(self, *flags, stdin=b"", code=0, **options):
        """Runs the program to its end and checks its exit code."""
        with self.start(*flags, **options) as process:
            try:
                streams = process.communicate(stdin, timeout=TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired:
                process.kill()
                raise
        stdout, stderr = (stream.decode("utf-8").replace("\r\n", "\n") for stream in streams)
        assert process.returncode == code, f"exit {process.returncode}\n{stdout}{stderr}"
        return Result(process.returncode, stdout, stderr)

    def run(self, script, *flags, code=0, start="hall", **options):
        """Plays a script, given as text or bytes, from a file called script.txt.

        It begins in the scene `start`; with None, where a launch does.
        """
        contents = script.encode() if isinstance(script, str) else script
        (self.folder / "script.txt").write_bytes(contents)
        flags = (*(("--start", start) if start else ()), *flags)
        return self.launch("--script", "script.txt", *flags, code=code, **options)

    def copied_to(self, name):
        """A copy of the program, alone in a new folder which is also its working directory."""
        folder = self.folder / name
        folder.mkdir()
        return replace(self, program=Path(shutil.copy(self.program, folder)), folder=folder)
