"""run.py CUBETAB [PROBLEM...]: counts the wrong programs that get past cubetab's tests.

docs/testing.md has the method and the figures. It needs gcc, and exits 1 if the tests fall short.
"""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import larger
from mutate import HERE, mutants, source_of

SEEDS = range(5)


class Study:
    def __init__(self, cubetab: str, problem: str, folder: Path) -> None:
        self.cubetab, self.problem, self.folder = cubetab, problem, folder
        self.known: dict[bytes, list[str]] = {}
        package = [cubetab, "package", problem, folder / "package", "--format", "plain"]
        subprocess.run(package, check=True)
        self.package = sorted(
            folder.glob("package/tests/*.in"), key=lambda path: int(path.stem)
        )
        self.tests = [self.inputs_of_test(seed) for seed in SEEDS]
        self.each = []
        if problem == "coloring":
            each = [self.inputs_of_test(seed, "--each") for seed in SEEDS]
            self.each = [
                self.saved(b"".join(map(Path.read_bytes, paths))) for paths in each
            ]
        self.larger = [self.saved(text) for text in larger.inputs(cubetab, problem)]

    def saved(self, content: bytes) -> Path:
        path = self.folder / hashlib.sha256(content).hexdigest()
        path.write_bytes(content)
        return path

    def inputs_of_test(self, seed: int, *options: str) -> list[Path]:
        """What `cubetab test` gives a right program. Replaying that saves shrinking each failure."""
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        script = 'tee "$0/$(date +%s%N)" | "$@"'
        recorder = ["sh", "-c", script, folder, self.cubetab, "solve", self.problem]
        test = [self.cubetab, "test", self.problem, "--seed", str(seed), *options]
        test += ["--time-limit", "60", "--"]
        subprocess.run([*test, *recorder], check=True, stdout=subprocess.DEVNULL)
        return sorted(folder.iterdir())

    def complaint(self, program: Path, path: Path, seconds: int = 3) -> str:
        """Empty if the program is right on this input."""
        limits = f'ulimit -t {seconds}; ulimit -f 8000; "$0" <"$1" >"$0.out"'
        if subprocess.run(
            ["sh", "-c", limits, program, path], capture_output=True, check=False
        ).returncode:
            return "crashed"
        check = [self.cubetab, "check", self.problem, path, f"{program}.out"]
        verdict = subprocess.run(check, capture_output=True, text=True, check=False)
        return verdict.stderr if verdict.returncode else ""

    def passes(self, program: Path, paths: list[Path], seconds: int = 3) -> bool:
        return not any(self.complaint(program, path, seconds) for path in paths)

    def fails_alone(self, program: Path, path: Path) -> bool:
        """Whether a case of this input fails in a run of its own. Only suspects are run so."""
        lines, rest = path.read_bytes().splitlines(keepends=True), Path(f"{program}.in")
        while lines:
            rest.write_bytes(b"".join(lines))
            if not (complaint := self.complaint(program, rest)):
                return False
            case = (
                int(found[1]) if (found := re.search(r"case (\d+)", complaint)) else 1
            )
            for line in lines[max(case - 2, 0) : case]:
                rest.write_bytes(line)
                if self.complaint(program, rest):
                    return True
            lines = lines[case:]
        return False

    def findings(self, source: str) -> list[str]:
        program = Path(tempfile.mkdtemp(dir=self.folder), "mutant")
        compiler = ["gcc", "-w", "-O2", "-s", "-x", "c", "-", "-o", program]
        if subprocess.run(
            compiler, input=source.encode(), capture_output=True, check=False
        ).returncode:
            return []
        # Many changes make no difference to the compiled program.
        code = program.read_bytes()
        if code not in self.known:
            self.known[code] = self.findings_of_program(program)
        return self.known[code]

    def findings_of_program(self, program: Path) -> list[str]:
        # The sample, 1 and 20 random records, and the exhaustive test.
        if not self.passes(program, self.package[:4], seconds=1):
            return ["wrong"]
        passed = ["passes the package"] * self.passes(program, self.package)
        passed += ["passes test"] * sum(
            self.passes(program, paths) for paths in self.tests
        )
        if len(passed) == 1 + len(SEEDS) and self.passes(program, self.larger):
            return ["right"]
        passed += ["passes its first ten tests"] * self.passes(
            program, self.package[:10]
        )
        if self.each:
            survived = sum(not self.fails_alone(program, path) for path in self.each)
            # A program that forgets to reset its state is right for one case a run.
            if survived < len(SEEDS) or any(
                self.fails_alone(program, p) for p in self.larger[:20]
            ):
                passed += ["hard with --each"] + ["passes --each"] * survived
        return ["wrong", "hard", *passed]


def study(cubetab: str, problem: str) -> bool:
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadPoolExecutor(os.cpu_count()) as pool,
    ):
        tests, totals = Study(cubetab, problem, Path(folder)), Counter[str]()
        for path in sorted(HERE.glob(f"{problem}_*.c")):
            assert tests.findings(source_of(path)) == ["right"], path
            names, sources = zip(*mutants(path), strict=True)
            for name, found in zip(
                names, pool.map(tests.findings, sources), strict=True
            ):
                totals.update(found)
                if {
                    "right",
                    "passes the package",
                    "passes test",
                    "passes --each",
                } & set(found):
                    print(f"{name}: {dict(Counter(found))}", flush=True)
    print(
        f"{problem}, with passes of test and --each summed over {len(SEEDS)} seeds: {dict(totals)}"
    )
    few_pass_each = (
        20 * totals["passes --each"] <= len(SEEDS) * totals["hard with --each"]
    )
    return few_pass_each and totals["passes the package"] + totals["passes test"] == 0


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    problems = sys.argv[2:] or ["handedness", "schemes", "coloring"]
    results = [study(os.path.abspath(sys.argv[1]), problem) for problem in problems]
    sys.exit(not all(results))
