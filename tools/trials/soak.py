"""Hours of play in one process: `tools/dev soak [HOURS] [SEED]`.

The optimised build plays laps of the house until its clock says enough. The sanitized build then
plays the same visits, and must pass through the same states.
"""
import itertools
import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from trials.runs import (HOST, PROFILE, RICH_BANK, SANITIZED, Fault, list_places, plant_profile,
                         play, require)

MS_PER_HOUR = 3_600_000
MOST_LAPS_AN_HOUR = 3
FRAMES_BETWEEN_DRAWS = 2500  # Forty seconds.
LONG_GAMES = {"bowling", "eightball", "pyramid", "dominoes", "durak", "clover", "buckshot"}
REPORT = ("time", "bank", "debits", "credits", "pending", "rounds", "state")
# Freed memory waits in the quarantine, which by default would pass for a leak of 256 MB.
QUARANTINE_MB = 16
SETTLING_LAPS = 2  # In which assets that stay are loaded.
LATE_LAPS = 3
GROWTH_ALLOWED = 1.05
PAUSE_PAGES = {
    "settings": "brightness field_of_view head_bob four_colours language.ru language.en reset",
    "controls": "sensitivity inverted_look reset",
    "comfort": "reduced_flashing reduced_motion frame_cap.30 frame_cap.off reset",
}
PAD_BUTTONS = "a x y lb rb lt rt up down left right".split()


@dataclass(frozen=True)
class Sample:
    """The game after a visit."""
    values: dict[str, str]
    memory_kb: int
    handles: int

    def __getitem__(self, name: str) -> int:
        return int(self.values[name])


def browse_menus(dice: random.Random) -> list[str]:
    """The monkey never stays in the pause menu, so its controls are pressed by name."""
    page = dice.choice(list(PAUSE_PAGES))
    presses = [f"press pause.{name}" for name in dice.choices(PAUSE_PAGES[page].split(), k=3)]
    return dice.choice([
        ["key m", "expect overlay == map", "wait 400", "print frame", "monkey 40"],
        ["key j", "expect overlay == journal", "monkey 20", "key j", f"key {dice.randint(1, 5)}",
         "wait 400", "print frame", "monkey 40"],
        ["key escape", f"press pause.{page}", *presses, "print frame"],
    ])


def visit(place: str, is_game: bool, dice: random.Random) -> str:
    """Walks to a place, plays, fools about, and opens a menu on the way out."""
    lines = [f"walk {place}", "key e", f"expect scene == {place}"]
    if is_game or place == "tournament":
        lines.append(f"autoplay {1 if place in LONG_GAMES else dice.randint(2, 6)}")
    for _ in range(2):
        lines += [f"monkey {dice.randint(20, 150)}", "print frame"]
    lines += [f"pad {button}" for button in dice.choices(PAD_BUTTONS, k=8)]
    lines += ["leave", f"monkey {dice.randint(0, 30)}", "leave", *browse_menus(dice), "leave"]
    return "".join(f"{line}\n" for line in lines + [f"print {name}" for name in REPORT])


def plan_visits(places: dict[str, bool], laps: int, seed: int) -> list[str]:
    """Every place once a lap, in a new order each time."""
    dice = random.Random(seed)
    return [visit(place, places[place], dice)
            for _ in range(laps) for place in dice.sample(list(places), len(places))]


def measure(pid: int) -> tuple[int, int]:
    """Private resident memory and open handles; both 0 once the process has ended."""
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    memory = sum(int(line.split()[1]) for line in lines if line.startswith("RssAnon:"))
    return memory, len(os.listdir(f"/proc/{pid}/fd")) if memory else 0


def follow(program: Path, visits: Sequence[str], seed: int, folder: Path) -> Iterator[Sample]:
    """Plays the visits in the folder. Whoever stops listening ends the game."""
    plant_profile(folder)
    script, errors = folder / "script.txt", folder / "errors.txt"
    opening = f"profile {PROFILE}\ndraw {FRAMES_BETWEEN_DRAWS}\n"
    script.write_text(opening + "".join(visits), "utf-8")
    command = [program, "--script", script, "--data-dir", folder, "--seed", seed, "--threads", 1]
    # Left to adapt its threshold, glibc keeps large freed blocks, which would pass for a leak.
    environment = {**os.environ, "ASAN_OPTIONS": f"quarantine_size_mb={QUARANTINE_MB}",
                   "MALLOC_MMAP_THRESHOLD_": str(64 * 1024)}
    with errors.open("w") as stream, subprocess.Popen(
            [str(word) for word in command], env=environment, stdout=subprocess.PIPE,
            stderr=stream, text=True) as game:
        try:
            values = {}
            for line in game.stdout or ():
                name, _, values[name] = line.strip().partition("=")
                if name == REPORT[-1]:
                    yield Sample(dict(values), *measure(game.pid))
            game.wait()
        finally:
            game.kill()
    require(game.returncode == 0 and not errors.read_text("utf-8"),
            f"{program} ended with {game.returncode}:\n{errors.read_text('utf-8')}")


def check_books(sample: Sample) -> None:
    require(sample["bank"] == RICH_BANK - sample["debits"] + sample["credits"],
            f"the ledger is out of balance: {sample.values}")


def check_next_launch(folder: Path, last: Sample) -> None:
    result = play(f"profile {PROFILE}\nexpect bank == {last['bank'] + last['pending']}",
                  "--data-dir", folder)
    require(result.returncode == 0 and not result.stderr, f"at the next launch: {result.stderr}")


def check_flat(name: str, samples: Sequence[Sample], lap_length: int) -> None:
    """Prints each lap's peak of memory and its fewest handles, since a save holds one briefly."""
    living = [sample for sample in samples if sample.memory_kb]
    laps = [living[start:start + lap_length] for start in range(0, len(living), lap_length)]
    peaks = [max(sample.memory_kb for sample in lap) for lap in laps]
    handles = [min(sample.handles for sample in lap) for lap in laps]
    print(f"{name}, by lap: MB {[round(peak / 1024) for peak in peaks]}, handles {handles}")
    # A peak depends on the order of the visits, but a leak lifts all the late ones.
    late, early = min(peaks[-LATE_LAPS:], default=0), max(peaks[:SETTLING_LAPS], default=0)
    require(late <= early * GROWTH_ALLOWED, "memory grows")
    require(len(set(handles[:-1])) <= 1, "handles are left open")


def rehearse(visits: Sequence[str], hours: float, seed: int, folder: Path) -> list[Sample]:
    """As many of the visits as fill the hours, on the optimised build."""
    samples = []
    for sample in follow(HOST, visits, seed, folder):
        check_books(sample)
        samples.append(sample)
        if sample["time"] >= hours * MS_PER_HOUR:
            break
    return samples


def soak(visits: Sequence[str], hours: float, seed: int, folder: Path,
         lap_length: int) -> list[Sample]:
    """Raises a Fault, or returns what the sanitized build reported after each visit."""
    expected = rehearse(visits, hours, seed, folder / "optimised")
    check_flat("optimised", expected, lap_length)
    samples = []
    checked = follow(SANITIZED, visits[:len(expected)], seed, folder / "sanitized")
    for sample, twin in itertools.zip_longest(checked, expected):
        require(sample.values == twin.values, f"the builds part: {sample.values}, {twin.values}")
        samples.append(sample)
        if len(samples) % lap_length == 0:
            print(f"{sample['time'] / MS_PER_HOUR:.2f} h under the sanitizers", flush=True)
    check_flat("sanitized", samples, lap_length)
    check_next_launch(folder / "sanitized", samples[-1])
    return samples


def main(hours: str = "8", seed: str = "1") -> int:
    folder = Path(tempfile.mkdtemp(prefix="kazik-soak-"))
    places = list_places()
    visits = plan_visits(places, int(float(hours) * MOST_LAPS_AN_HOUR) + 1, int(seed))
    try:
        samples = soak(visits, float(hours), int(seed), folder, len(places))
    except Fault as fault:
        print(f"{fault}\nThe scripts and saves are in {folder}", file=sys.stderr)
        return 1
    shutil.rmtree(folder)
    last = samples[-1]
    print(f"no fault in {last['time'] / MS_PER_HOUR:.2f} h: {len(samples)} visits, "
          f"{last['rounds']} rounds, {last['debits']} chips out and {last['credits']} in")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
