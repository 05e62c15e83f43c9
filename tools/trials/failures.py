"""Fails each operation on the data folder in turn: `tools/dev failures`.

Each fails once alone, and once with all that follow it, as on a disk that has been pulled out.
"""
import errno
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from trials.runs import (PROFILE, RICH_BANK, Fault, operations, plant_profile, play, printed,
                         require, shimmed, signed, twins)

OWED = 400
NEW_BANK = 2000
FOR_GOOD = 10**6
WORTH = "print bank\nprint pending\n"
A_TICKET = f"{WORTH}goto scratch\nkey e\nwait 1000\nact 1\n{WORTH}leave\n{WORTH}"
ERRORS = {"open": errno.EACCES, "mkdir": errno.EROFS, "lock": errno.ENOLCK, "write": errno.ENOSPC,
          "write_rest": errno.ENOSPC, "rename": errno.EPERM, "list": errno.EACCES}


@dataclass(frozen=True)
class Situation:
    name: str
    prepare: Callable[[Path], None]
    bystanders: tuple[str, ...]
    first_worth: int

    def play(self, folder: Path, **shim: int) -> tuple[int, str, str]:
        self.prepare(folder)
        result = play(f"profile {PROFILE}\n{A_TICKET}", "--data-dir", folder,
                      environment=shimmed(folder, **shim))
        return result.returncode, result.stdout, result.stderr


def after_a_kill(folder: Path) -> None:
    """A round is open in one profile, whose other twin is older; another has a damaged twin."""
    plant_profile(folder, name="Сосед")
    twins(folder)[1].write_text("kazik-prof")
    plant_profile(folder, f"round coin 200 {OWED}\n", number=3)
    twins(folder, 3)[1].write_bytes(
        signed(f"kazik-profile 2\nsequence 2\nname {PROFILE}\nbank {RICH_BANK}\n"
               f"round coin 200 {OWED}\n"))
    (folder / "runtime/settings.txt").write_text("brightness = 120\n")


SITUATIONS = (Situation("a first launch", lambda folder: None, (), NEW_BANK),
              Situation("a launch after a kill", after_a_kill, ("Сосед",), RICH_BANK + OWED))


def worths(output: str) -> list[int]:
    return [sum(pair) for pair in zip(printed(output, "bank"), printed(output, "pending"))]


def fail(situation: Situation, whole: str, number: int, lasts: bool, folder: Path) -> None:
    """Fails one of the operations in the output `whole`, and then launches on a sound disk."""
    operation = operations(whole)[number - 1]
    error = ERRORS.get(operation.split()[0], errno.EIO)
    code, output, errors = situation.play(folder, errno=error, fail_from=number,
                                          fail_to=FOR_GOOD if lasts else number)
    where = f"{situation.name}, {operation} (number {number}{' and on' * lasts})"
    require(os.strerror(error) in errors, f"{where}: the cause is not named in {errors!r}")
    require(code == 0 or (code == 1 and "cannot be read" in errors), f"{where}: {code}, {errors}")
    require(worths(output) == worths(whole)[:len(worths(output))], f"{where}: the play changed")
    names = (*situation.bystanders, PROFILE)
    after = play("".join(f"profile {name}\n{WORTH}" for name in names)
                 + "print settings.brightness", "--data-dir", folder)
    require(after.returncode == 0, f"{where}: at the next launch, {after.stderr}")
    *others, own = worths(after.stdout)
    if code != 0:
        allowed = [situation.first_worth]
    else:
        allowed = worths(whole) if lasts else worths(whole)[-1:]
    require(own in allowed and others == [RICH_BANK] * len(situation.bystanders),
            f"{where}: the profiles hold {others} and {own}, not one of {allowed}\n{after.stderr}")
    require(len(list(twins(folder)[0].parent.glob("*.a.sav"))) == len(names),
            f"{where}: there is a profile too many")
    require(printed(after.stdout, "settings.brightness") == [120 if others else 100],
            f"{where}: the settings are lost")


def main() -> int:
    tried: Counter[str] = Counter()
    faults = 0
    for situation in SITUATIONS:
        with tempfile.TemporaryDirectory(prefix="kazik-failures-") as parent:
            _, whole, _ = situation.play(Path(parent) / "whole")
            for number, operation in enumerate(operations(whole), 1):
                tried[operation.split()[0]] += 1
                for lasts in (False, True):
                    try:
                        fail(situation, whole, number, lasts, Path(parent) / f"{number}{lasts}")
                    except Fault as fault:
                        print(fault, file=sys.stderr, flush=True)
                        faults += 1
    print(f"{faults} faults in {tried.total()} operations, each failed in two ways: {dict(tried)}")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
