"""What the trials share: the programs, signed saves, and the reading of what a script prints."""
import hashlib
import hmac
import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from checks.runner import BUILD

HOST = Path(os.environ.get("KAZIK_HOST", BUILD / "host/kazik-headless")).resolve()
SANITIZED = Path(os.environ.get("KAZIK_SANITIZED", BUILD / "sanitized/kazik-headless")).resolve()
SHIM = HOST.with_name("libkazik-shim.so")
TIMEOUT_SECONDS = 240
PROFILE = "Проба"
RICH_BANK = 10**7


class Fault(Exception):
    """The game broke a promise."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Fault(complaint)


def signed(records: str) -> bytes:
    """A save with these records."""
    key = b"KAZIK: the house keeps honest books"
    digest = hmac.new(key, records.encode(), hashlib.sha256).hexdigest()
    return f"{records}signature {digest}\n".encode()


def twins(data: Path, number: int = 1) -> list[Path]:
    return [data / f"runtime/profiles/{number}.{twin}.sav" for twin in "ab"]


def plant_profile(data: Path, records: str = "", name: str = PROFILE, number: int = 1) -> None:
    """Puts a rich profile into a data folder, where the command `bank` is refused."""
    heading = f"kazik-profile 2\nsequence {number}\nname {name}\nbank {RICH_BANK}\n"
    for twin in twins(data, number):
        twin.parent.mkdir(parents=True, exist_ok=True)
        twin.write_bytes(signed(heading + records))


def play(script: str, *flags: object, program: Path = HOST,
         environment: Mapping[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    """Plays a script to its end, whatever the exit code."""
    return subprocess.run(
        [str(word) for word in (program, "--script", "-", *flags)], input=script,
        env={**os.environ, **(environment or {})}, capture_output=True, encoding="utf-8",
        errors="replace", timeout=TIMEOUT_SECONDS)


def shimmed(data: Path, **settings: int) -> dict[str, str]:
    """The environment in which tests/shim/shim.c watches a data folder."""
    # LD_PRELOAD is split at spaces, so the library's folder is given apart.
    return {"LD_PRELOAD": SHIM.name, "LD_LIBRARY_PATH": str(SHIM.parent),
            "SHIM_FOLDER": str(data / "runtime"),
            **{f"SHIM_{name.upper()}": str(value) for name, value in settings.items()}}


def operations(output: str) -> list[str]:
    """What the shim traced, such as "rename 1.a.sav"."""
    return [line.removeprefix("shim=") for line in output.splitlines() if line.startswith("shim=")]


def printed(output: str, name: str) -> list[int]:
    """Every number printed under the name, in order."""
    pairs = (line.partition("=") for line in output.splitlines())
    return [int(value) for key, _, value in pairs if key == name]


def list_places() -> dict[str, bool]:
    """Each place, and whether it is a game."""
    lines = subprocess.run([HOST, "--list"], capture_output=True, text=True, check=True).stdout
    return {place: kind == "game" for place, kind in map(str.split, lines.splitlines())}
