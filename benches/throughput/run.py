"""Prints the whole-process tables of docs/performance.md. It needs Linux, cc and rustc.

Each figure is the median ratio of a command's time to the floor's, over runs made in turn. The floor
reads the same input and writes as many bytes, and computes nothing. Several builds are timed in one run.
"""

import argparse
import functools
import os
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from workloads import JUDGES_RECORDS, RECORDS, TABLES, Record, Workload, values

COMPILERS = {"c": ["cc", "-O2", "-x", "c", "-"], "rust": ["rustc", "-O", "-"]}


@functools.cache
def records(problem: str, count: int) -> list[Record]:
    rng, separator = random.Random(1), "" if problem == "handedness" else " "
    made = (values(problem, rng) for _ in range(count))
    return [Record(i, six, separator.join(six), rng) for i, six in enumerate(made)]


class Bench:
    def __init__(self, options: argparse.Namespace, tools: Path, files: Path) -> None:
        self.options, self.tools = options, tools
        self.input, self.output, self.answer = (
            files / "in",
            files / "out",
            files / "answer",
        )
        for tool in ("floor", "peak"):
            source = Path(__file__).with_name(f"{tool}.c")
            subprocess.run(["cc", "-O2", "-o", tools / tool, source], check=True)

    def run(self, command: list[str]) -> tuple[float, bytes]:
        """The seconds that it takes, and its standard error."""
        with self.input.open("rb") as stdin, self.output.open("wb") as stdout:
            start = time.perf_counter()
            done = subprocess.run(
                command, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, check=True
            )
            return time.perf_counter() - start, done.stderr

    def write_input(self, problem: str, work: Workload) -> int:
        """Returns the number of records, which repeat in blocks."""
        count = max(int(work.records(problem) * self.options.scale), 1)
        block = records(problem, min(count, JUDGES_RECORDS))
        text, repeats = "".join(map(work.spell, block)), count // len(block)
        end = "\r\n" if "\r\n" in text else "\n"
        heading = f"{len(block) * repeats}{end}" if problem == "schemes" else ""
        self.input.write_bytes((heading + text * repeats).encode(work.encoding))
        return count

    def command(self, build: int, problem: str, work: Workload) -> list[str]:
        binary = str(self.options.binaries[build].resolve())
        command = [binary, *work.command.format(problem).split()]
        if command[1] == "export":
            program, source = (
                self.tools / f"export{build}",
                subprocess.check_output(command),
            )
            subprocess.run(
                [*COMPILERS[command[-1]], "-o", program], input=source, check=True
            )
            return [str(program)]
        if command[1] == "check":
            self.run([binary, "solve", problem])
            self.output.replace(self.answer)
            return [*command, str(self.input), str(self.answer)]
        return command

    def measure(self, problem: str, work: Workload) -> tuple[list[float], list[float]]:
        """Each build's ratio to the floor, and its peak memory in MiB."""
        count = self.write_input(problem, work)
        commands = [
            self.command(i, problem, work) for i in range(len(self.options.binaries))
        ]
        peaks = [
            self.run([str(self.tools / "peak"), *command])[1] for command in commands
        ]
        floor = [
            str(self.tools / "floor"),
            *(str(f.stat().st_size) for f in (self.input, self.output)),
        ]
        if work.command.startswith("check"):
            # The checker's floor reads both files.
            both = self.input.with_name("both")
            both.write_bytes(self.input.read_bytes() + self.answer.read_bytes())
            floor.append(str(both))
        cores = os.sched_getaffinity(0)
        os.sched_setaffinity(0, {min(cores)} if work.one_core else cores)
        runs = self.options.runs * (10 if count == JUDGES_RECORDS else 1)
        times = [
            [self.run(command)[0] for command in [floor, *commands]]
            for _ in range(runs)
        ]
        os.sched_setaffinity(0, cores)
        ratios = zip(
            *([ours / least for ours in builds] for least, *builds in times),
            strict=True,
        )
        return list(map(statistics.median, ratios)), [
            int(peak.split()[-1]) / 1024 for peak in peaks
        ]

    def print_table(self, title: str, rows: dict[str, Workload]) -> None:
        print_row(title, [f"`{problem}`" for problem in RECORDS])
        print_row("---", ["---"] * len(RECORDS))
        peaks: dict[str, list[float]] = {problem: [] for problem in RECORDS}
        for name, work in rows.items():
            cells = dict.fromkeys(RECORDS, "")
            for problem in work.problems:
                ratios, peak = self.measure(problem, work)
                cells[problem] = " / ".join(
                    f"{ratio:.{decimals(ratio)}f}" for ratio in ratios
                )
                peaks[problem] = peaks[problem] or peak
            print_row(name, list(cells.values()))
        if title == "input":
            print_row(
                "peak memory of the first row, MiB",
                [" / ".join(f"{p:.1f}" for p in peaks[n]) for n in RECORDS],
            )
        print()


def decimals(ratio: float) -> int:
    """A ratio varies by about a tenth, so two digits are all that it has."""
    return 1 if ratio < 10 else 0


def print_row(name: str, cells: list[str]) -> None:
    print("|", " | ".join([name, *cells]), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binaries", nargs="+", type=Path, metavar="CUBETAB")
    parser.add_argument(
        "--only",
        nargs="+",
        default=[""],
        metavar="TEXT",
        help="rows whose names contain one",
    )
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument(
        "--scale", type=float, default=1, help="multiplies the numbers of records"
    )
    options = parser.parse_args()
    tables = {
        title: {
            name: work
            for name, work in rows.items()
            if any(text in name for text in options.only)
        }
        for title, rows in TABLES.items()
    }
    if not any(tables.values()) or options.runs < 1:
        parser.error("there is nothing to time")
    with (
        tempfile.TemporaryDirectory() as tools,
        tempfile.TemporaryDirectory(dir="/dev/shm") as files,
    ):
        bench = Bench(options, Path(tools), Path(files))
        for title, rows in tables.items():
            if rows:
                bench.print_table(title, rows)


if __name__ == "__main__":
    main()
