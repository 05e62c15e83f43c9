"""Kills the game at random moments: `tools/dev kills [COUNT] [SEED]`.

Each episode is first played to its end, keeping every save. A killed run of it must leave the save
that the whole run had made by then, and the next two launches must pay exactly what that owes.
"""
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from trials.runs import (HOST, RICH_BANK, Fault, list_places, operations, plant_profile, play,
                         printed, require, shimmed, twins)

HOLDINGS = ("journal.waiting", "shop.owned", "fortune.owned")
CHECKPOINT = "".join(f"print {name}\n" for name in (*HOLDINGS, "pending", "bank"))
FIRST_SWAP, LAST_SWAP = "rename 1.a.sav", "rename 1.b.sav"
LONGEST_DELAY_SECONDS = 0.002
PROFILES_IN_A_FOLDER = 50
BRONZE_FEE, BRONZE_PRIZES = 200, (420, 780)
# The kinds of episode, in the order in which they take turns.
TURNS = ("game", "purchase", "entry", "claim", "prize", "game", "game", "game")


@dataclass(frozen=True)
class Episode:
    kind: str
    steps: Sequence[str]
    records: str = ""  # What the profile starts with.
    seed: int = 1

    def script(self, name: str) -> str:
        return "".join(f"{step}\n{CHECKPOINT}" for step in (f"profile {name}", *self.steps))


@dataclass(frozen=True)
class WholeRun:
    episode: Episode
    output: str
    worths: list[int]  # Of the planted save and each later one: the bank and all that is owed.


@dataclass(frozen=True)
class Kill:
    whole: WholeRun
    name: str
    output: str
    folder: Path

    @property
    def is_inside_save(self) -> bool:
        last = self.output.splitlines()[-1]
        return last == "halted" or (last.startswith("shim=") and not last.endswith(LAST_SWAP))


def sit_at(place: str) -> str:
    return f"goto {place}\nkey e\nwait 1000"


def heads_up(own_chips: int) -> str:
    """A bronze tournament whose blinds put both players all in."""
    numbers = {"kind": 0, "hands": 200, "big_blind": 1, "keenness": 0}
    for chair in range(1, 7):
        numbers[f"stack{chair}"] = {1: own_chips, 2: 9000 - own_chips}.get(chair, 0)
        numbers[f"place{chair}"] = chair if chair > 2 else 0
        numbers[f"rival{chair}"] = chair
    return "".join(f"number tournament.{key} {value}\n" for key, value in numbers.items())


def plan_episodes(seed: int) -> dict[str, list[Episode]]:
    moves = ["act 1", "wait 300", "wait 1500"] * 4
    to_the_cup = [sit_at("tournament"), "act 1", *["wait 2000"] * 7, *["key space\nwait 600"] * 2]
    episodes = [Episode("game", [sit_at(place), *moves, "leave"], seed=seed)
                for place, is_game in list_places().items() if is_game]
    episodes += [
        Episode("purchase", [sit_at("shop"), *["key right\nkey enter\nwait 100"] * 5]),
        Episode("purchase", [sit_at("fortune"), "key t\nwait 900",
                             *["key right\nwait 300\nkey enter\nwait 300"] * 4]),
        Episode("purchase", [sit_at("bar"), *["key 1", "wait 6500"] * 3]),
        Episode("claim", ["key j\nwait 500\nkey 1", *(f"press journal.task.{task}\nwait 300"
                                                      for task in (1, 2, "earlier")), "key space"],
                "tally round 1\ntasks 10452 7 300 0 0 0\ndays 10452 10452 7\n"),
        Episode("entry", [sit_at("tournament"), "press tournament.play", *["wait 1500"] * 4,
                          "leave"], seed=seed),
        *(Episode("prize", [*to_the_cup, "leave"], heads_up(chips), seed + turn)
          for chips in (10, 8990) for turn in range(2))]
    return {kind: [episode for episode in episodes if episode.kind == kind] for kind in TURNS}


def worth_of(save: Path) -> int:
    records = [line.split() for line in save.read_text("utf-8").splitlines()]
    return sum(int(record[-1]) for record in records if record[0] in ("bank", "round"))


def checkpoints(output: str) -> list[tuple[int, ...]]:
    """The worth and the holdings at each checkpoint that was printed whole."""
    columns = (printed(output, name) for name in ("bank", "pending", *HOLDINGS))
    return [(bank + pending, *holdings) for bank, pending, *holdings in zip(*columns)]


def play_whole(episode: Episode, folder: Path) -> WholeRun:
    """Also checks that, at each checkpoint, the disk holds what the ledger does."""
    plant_profile(folder, episode.records)
    result = play(episode.script("Проба"), "--data-dir", folder, "--seed", episode.seed,
                  "--start", "hall", environment=shimmed(folder, keep=1))
    require(result.returncode == 0 and not result.stderr, f"{episode}: {result.stderr}")
    worths = [RICH_BANK] + [worth_of(Path(f"{twins(folder)[0]}-{number}"))
                            for number, operation in enumerate(operations(result.stdout), 1)
                            if operation == FIRST_SWAP]
    saves = 0
    for stretch, (worth, *_) in zip(result.stdout.split("\nbank="), checkpoints(result.stdout)):
        saves += stretch.count(FIRST_SWAP)
        require(worths[saves] == worth, f"{episode}: {worths[saves]} is saved, not {worth}")
    return WholeRun(episode, result.stdout, worths)


def kill_once(whole: WholeRun, name: str, folder: Path, dice: random.Random) -> Kill:
    """Either halts the game in one operation of a save, or lets it run a moment past some line."""
    opening = whole.output[:whole.output.index("\nbank=")]
    halt_at = dice.randint(len(operations(opening)), len(operations(whole.output)))
    lines_to_pass = dice.randrange(opening.count("\n"), whole.output.count("\n"))
    halts = dice.random() < 0.5
    plant_profile(folder, whole.episode.records, name)
    script = folder / "script.txt"
    script.write_text(whole.episode.script(name) + "wait 86400000\n", "utf-8")
    command = [HOST, "--script", script, "--data-dir", folder, "--seed", whole.episode.seed,
               "--start", "hall", "--threads", 1]
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True,
                          env={**os.environ, **shimmed(folder, halt_at=halt_at * halts)}) as game:
        assert game.stdout
        lines = []
        for line in game.stdout:
            lines.append(line)
            if line == "halted\n" or len(lines) > (whole.output.count("\n") if halts
                                                   else lines_to_pass):
                break
        time.sleep(dice.uniform(0, LONGEST_DELAY_SECONDS))
        game.kill()
        output = "".join(lines) + game.stdout.read()
    require(whole.output.startswith(output.removesuffix("halted\n")),
            f"{name} went another way than the whole run of {whole.episode}")
    return Kill(whole, name, output, folder)


def judge(kill: Kill, recovered: tuple[int, ...], tournament: str) -> None:
    """`recovered` is the checkpoint after the next launch, and `tournament` the one that waits."""
    episode, worths = kill.whole.episode, kill.whole.worths
    saves = operations(kill.output).count(FIRST_SWAP)
    was_swapping = kill.output.removesuffix("halted\n").endswith(f"{FIRST_SWAP}\n")
    complaint = f"{kill.name} has {recovered} after {saves} of the saves {worths} in {episode}"
    require(recovered[0] in worths[saves - was_swapping:saves + 1], complaint)
    if episode.kind in ("purchase", "claim"):
        passed = len(checkpoints(kill.output))
        require(recovered in checkpoints(kill.whole.output)[max(passed - 1, 0):passed + 1],
                complaint)
    if episode.kind == "entry":
        require((RICH_BANK - recovered[0], tournament) in ((0, "none"), (BRONZE_FEE, "bronze")),
                f"{complaint}, and {tournament} waits")
    if episode.kind == "prize":
        prizes = BRONZE_PRIZES if tournament == "none" else (0,)
        require(recovered[0] - RICH_BANK in prizes, f"{complaint}, and {tournament} waits")


def recover(kills: Sequence[Kill], folder: Path) -> None:
    """Gathers all that the kills left in one folder, and launches the game on it twice."""
    profiles = twins(folder)[0].parent
    profiles.mkdir(parents=True)
    for number, kill in enumerate(kills, 1):
        for path in twins(kill.folder)[0].parent.iterdir():
            path.rename(profiles / f"{number}{path.name.removeprefix('1')}")
    script = "".join(f"profile {kill.name}\n{CHECKPOINT}"
                     + f"{sit_at('tournament')}\n" * (kill.whole.episode.kind in ("entry", "prize"))
                     + "print tournament.kind\n" for kill in kills)
    first = play(script, "--data-dir", folder)
    second = play("".join(f"profile {kill.name}\n{CHECKPOINT}" for kill in kills),
                  "--data-dir", folder)
    require(first.returncode == second.returncode == 0 and not first.stderr + second.stderr,
            first.stderr + second.stderr)
    require(len(list(profiles.glob("*.sav"))) == 2 * len(kills), "a profile was lost")
    waiting = [line.split("=")[1] for line in first.stdout.split() if line.startswith("tournament")]
    for kill, once, twice, tournament in zip(kills, checkpoints(first.stdout),
                                             checkpoints(second.stdout), waiting, strict=True):
        judge(kill, once, tournament)
        require(once[0] == twice[0], f"{kill.name} has {once[0]} chips, and then {twice[0]}")


def summary(kills: Sequence[Kill]) -> str:
    kinds = Counter(kill.whole.episode.kind for kill in kills)
    return (f"no profile lost and nothing paid twice in {len(kills)} kills, "
            f"{sum(kill.is_inside_save for kill in kills)} of them inside a save: {dict(kinds)}")


def run_kills(count: int, seed: int, folder: Path) -> list[Kill]:
    """Raises a Fault, or returns the kills. One that came after its episode is not counted."""
    dice = random.Random(seed)
    episodes = plan_episodes(seed)
    wholes: dict[int, WholeRun] = {}
    kills: list[Kill] = []
    judged = 0
    while len(kills) < count:
        episode = dice.choice(episodes[TURNS[len(kills) % len(TURNS)]])
        if id(episode) not in wholes:
            wholes[id(episode)] = play_whole(episode, Path(tempfile.mkdtemp(dir=folder)))
        whole = wholes[id(episode)]
        kill = kill_once(whole, f"K{len(kills)}", Path(tempfile.mkdtemp(dir=folder)), dice)
        if len(checkpoints(kill.output)) < len(checkpoints(whole.output)):
            kills.append(kill)
        if len(kills) in (judged + PROFILES_IN_A_FOLDER, count):
            recover(kills[judged:], folder / f"recovered{judged}")
            judged = len(kills)
            print(summary(kills), flush=True)
    return kills


def main(count: str = "1000", seed: str = "1") -> int:
    with tempfile.TemporaryDirectory(prefix="kazik-kills-") as folder:
        try:
            run_kills(int(count), int(seed), Path(folder))
        except Fault as fault:
            print(fault, file=sys.stderr)
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
