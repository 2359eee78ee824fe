"""The inputs and commands that are timed, and the rows of the tables that they make."""

import itertools
import random
import string
from collections.abc import Callable
from typing import NamedTuple

RECORDS = {"handedness": 10_000_000, "schemes": 10_000_000, "coloring": 3_000_000}
JUDGES_RECORDS = 100_000
DICE = list(itertools.permutations("123456"))
STANDARD = [d for d in DICE if all(int(d[i]) + int(d[i + 1]) == 7 for i in (0, 2, 4))]


class Record(NamedTuple):
    number: int
    values: list[str]
    clean: str
    rng: random.Random

    def quoted(self) -> list[str]:
        return [f'"{value}"' for value in self.values]

    def ragged(self, values: list[str], space: str = " ") -> str:
        return "".join(value + space * self.rng.randint(1, 3) for value in values)


class Workload(NamedTuple):
    spell: Callable[[Record], str] = lambda r: r.clean + "\n"
    command: str = "solve {}"
    records: Callable[[str], int] = RECORDS.__getitem__
    problems: tuple[str, ...] = tuple(RECORDS)
    encoding: str = "utf-8"
    one_core: bool = False


def fewer(problem: str) -> int:
    return RECORDS[problem] // 3


def judges(_: str) -> int:
    return JUDGES_RECORDS


COLORING = ("coloring",)
# fmt: off
TABLES = {
    "input": {
        "the statement's format": Workload(),
        "the same, on one core": Workload(one_core=True),
        "CRLF": Workload(lambda r: r.clean + "\r\n"),
        "commas": Workload(lambda r: ",".join(r.values) + "\r\n"),
        "commas and quotes": Workload(lambda r: ",".join(r.quoted()) + "\n"),
        "all on one line": Workload(lambda r: r.clean + " "),
        "`--layout UDFBLR`": Workload(command="solve {} --layout UDFBLR"),
        "lower case": Workload(lambda r: r.clean.lower() + "\n", problems=COLORING),
        "one to three spaces after each value": Workload(lambda r: r.ragged(r.values) + "\n"),
        "a blank line after every four records": Workload(lambda r: r.clean + "\n" * (1 + (r.number % 4 == 3))),
        "a blank line after every thousand": Workload(lambda r: r.clean + "\n" * (1 + (r.number % 1000 == 0))),
        "lines padded to 80 columns": Workload(lambda r: f"{r.clean:80}\n", records=fewer),
        "three records a line": Workload(lambda r: r.clean + "  \n"[r.number % 3]),
        "a judge's 100,000 records": Workload(records=judges),
    },
    "slow input": {
        "quotes, and uneven spaces": Workload(lambda r: r.ragged(r.quoted()) + "\n", records=fewer),
        "quotes, and a blank line after every four": Workload(
            lambda r: ",".join(r.quoted()) + "\n" * (1 + (r.number % 4 == 3)), records=fewer),
        "CR alone, and uneven spaces": Workload(lambda r: r.ragged(r.values) + "\r", records=fewer),
        "uneven no-break spaces": Workload(lambda r: r.ragged(r.values, "\xa0") + "\n", records=fewer),
        "UTF-16": Workload(encoding="utf-16", records=fewer),
        "upper and lower case by turns": Workload(
            lambda r: (r.clean.lower() if r.number % 2 else r.clean) + "\n", records=fewer, problems=COLORING),
    },
    "program": {
        "the solution in C": Workload(command="export solution {} --lang c", records=judges),
        "the solution in Rust": Workload(command="export solution {} --lang rust", records=judges),
        "`cubetab check PROBLEM IN OUT`": Workload(command="check {}", records=fewer),
        "`cubetab canon`, on six digits a line": Workload(command="canon", records=fewer, problems=("handedness",)),
    },
}
# fmt: on


def values(problem: str, rng: random.Random) -> list[str]:
    """A random record. A third of the visions have a letter changed."""
    if problem != "coloring":
        return list(rng.choice(STANDARD if problem == "handedness" else DICE))
    palette = rng.sample(string.ascii_uppercase, rng.choice([2, 3, 4, 5, 6, 12, 26]))
    cube = rng.choices(palette, k=6)
    rings = [[cube[g] for g in range(6) if g // 2 != f // 2] for f in range(6)]
    words = [[own, *rng.sample(ring, 4)] for own, ring in zip(cube, rings, strict=True)]
    rng.shuffle(words)
    if rng.random() < 1 / 3:
        rng.choice(words)[rng.randrange(5)] = rng.choice(palette)
    return list(map("".join, words))
