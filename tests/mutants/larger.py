"""Far more inputs than the tests have, to tell whether a mutant that passes them is right."""

import itertools
import random
import string
import subprocess
from collections.abc import Iterator

DICE = list(itertools.permutations("123456"))
STANDARD = [d for d in DICE if all(int(d[i]) + int(d[i + 1]) == 7 for i in (0, 2, 4))]


def vision(rng: random.Random) -> str:
    """A random cube's words with up to four letters changed, often in two opposite words alike."""
    start, size = rng.randrange(26), rng.choice([2, 3, 4, 6, 9, 26])
    letters = (string.ascii_uppercase * 2)[start : start + size]
    cube = rng.choices(letters, k=6)
    words = [
        [cube[f], *(cube[g] for g in range(6) if g // 2 != f // 2)] for f in range(6)
    ]
    for _ in range(rng.randrange(5)):
        place, letter = rng.randrange(5), rng.choice(letters)
        for word in rng.choice([[0], [0], [0, 1], [0, 1], [0, 1], [rng.randrange(6)]]):
            words[word][place] = letter
    rng.shuffle(words)
    return " ".join(own + "".join(rng.sample(seen, 4)) for own, *seen in words)


def dice(
    rng: random.Random, domain: list[tuple[str, ...]], separator: str
) -> list[str]:
    """Stretches of random lengths, each of a few dice."""
    count = rng.choice([1, 2, 3, 30, 300, 3000, 100_000])
    lines: list[str] = []
    while len(lines) < count:
        few = [
            separator.join(die) for die in rng.sample(domain, rng.choice([1, 2, 48]))
        ]
        lines += rng.choices(few, k=rng.choice([1, 1, 10, rng.randint(1, count)]))
    return lines[:count]


def inputs(cubetab: str, problem: str) -> Iterator[bytes]:
    """Half by the functions above, which share nothing with cubetab, and half from other seeds."""
    rng = random.Random(1)
    for seed in range(1000, 1060):
        count = "5000" if problem == "coloring" else "100000"
        options = ["--kind", "strong", "--seed", str(seed), "--count", count]
        yield subprocess.check_output([cubetab, "generate", problem, *options])
        for _ in range(1 if problem == "coloring" else 4):
            if problem == "coloring":
                lines = [vision(rng) for _ in range(5000)]
            elif problem == "handedness":
                lines = dice(rng, STANDARD, "")
            else:
                lines = dice(rng, DICE, " ")
                lines.insert(0, str(len(lines)))
            yield ("\n".join(lines) + "\n").encode()
