"""Makes wrong programs from the right ones, each by one change."""

import re
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
OPERATORS = {
    " < ": [" <= ", " > "],
    " <= ": [" < "],
    " > ": [" >= ", " < "],
    " == ": [" != ", " >= ", " <= "],
    " != ": [" == ", " < ", " > "],
    " && ": [" || ", " && 1 || 0 && ", " * 0 + 1 && "],
    " || ": [" && ", " || 0 && ", " && 0 || "],
    " + ": [" - "],
    " - ": [" + "],
    "if (": ["if (0 && ", "if (1 || "],
    "continue;": ["break;", ";"],
    "return 0;": [";"],
}

# What a program might compare in place of four sorted letters a, b, c, d, which count from 0.
# fmt: off
SUMMARIES = [
    "0", "SUM(x)", "XOR(x)", "XOR(x + 1)", "XOR(x + 65)", "OR(x + 65)", "OR(1L << x)", "XOR(1L << x)",
    "SUM(1L << x)", "SUM(1L << 2 * x % 32)", "SUM(1L << 3 * x % 32)", "SUM(1L << 4 * x % 32)",
    "SUM(1L << 3 * x % 64)", "SUM(1L << 4 * x % 64)", "SUM(power(3, x))", "(int)SUM(power(10, x))",
    "SUM(x * x)", "SUM((x + 1) * (x + 1))", "SUM((x + 65) * (x + 65))", "SUM(x * x * x)",
    "SUM(power(x + 65, 3))", "SUM(x) * 10000 + SUM(x * x)", "SUM(x) * 256 + XOR(x + 65)",
    "PRODUCT(x)", "PRODUCT(x + 1)", "PRODUCT(x + 2)", "PRODUCT(x + 65)", "PRODUCT(2 * x + 3)",
    "PRODUCT(x + 1) * 128 + SUM(x)", "OR(1L << x) * 128 + XOR(x)", "a + 2 * b + 3 * c + 4 * d",
    "a", "a * 26 + d", "a * 26 + b", "c * 26 + d", "(a * 26 + d) * 128 + SUM(x)",
    "BASE(26) / 26", "BASE(26) % 17576", "BASE(26) - b * 676", "BASE(26) - c * 26",
    *(f"BASE({base})" for base in (2, 3, 4, 5, 7, 8, 10, 13, 16, 17, 19, 20, 23)),
    *(f"BACK({base})" for base in (2, 5, 10, 13, 16, 23)),
    "((a << 4 ^ b) << 4 ^ c) << 4 ^ d", "((a << 2 ^ b) << 2 ^ c) << 2 ^ d",
    "(char)BASE(31)", "(char)BASE(131)", "(short)BASE(26)", "(short)BASE(32)", "(short)BASE(256)",
    "BASE(26) % 101", "BASE(29) % 251", "BASE(31) % 1009", "BASE(26) % 10007",
]
# fmt: on
WEAK = """
static long power(long base, int n) { return n == 0 ? 1 : base * power(base, n - 1); }
#define FOLD(op, f) ({ long x, t[4], i = 0; for (; i < 4; i++) x = s[i] - 'A', t[i] = (f); \\
                       t[0] op t[1] op t[2] op t[3]; })
#define SUM(f) FOLD(+, f)
#define XOR(f) FOLD(^, f)
#define OR(f) FOLD(|, f)
#define PRODUCT(f) FOLD(*, f)
#define BASE(n) (((a * n + b) * n + c) * n + d)
#define BACK(n) (((d * n + c) * n + b) * n + a)
static long summary(const char *s) {
    long a = s[0] - 'A', b = s[1] - 'A', c = s[2] - 'A', d = s[3] - 'A';
    return %s;
}
#define weak(a, b, place) (%s ? summary(a) == summary(b) : memcmp(a, b, 4) == 0)
"""
ADD = "members[group][sizes[group]++] = die; /* add */"
NEW_GROUP = "if (group == groups) keys[groups++]"
SAME_CUBE = "memcmp(c, other, 6) == 0"
# fmt: off
SLIPS = {
    ADD: [
        f"if (!({lost})) {ADD}"
        for lost in [
            *(f"{which} && sizes[group] >= {room}"
              for which in ("group == 0", "group == 1", "group == 2", "group == 29", "group > 0", "groups > 1")
              for room in (20000, 65535, 99000)),
            "group > 2 && sizes[group] >= 50000", "sizes[group] == 99999",
            "die == n && n > 1000 && sizes[group] == 0", "die > 65535 && sizes[group] == 0",
            "sizes[group] == 0 && sizes[0] > 90000", "die == 100000 && group > 0",
        ]
    ],
    NEW_GROUP: [
        f"if (group == groups && ({late})) group = 0; {NEW_GROUP}"
        for late in ("die > 1000", "die > 99000", "groups == 29", "die == n && n > 100")
    ],
    "i < sizes[group];": ["i < sizes[group] && (unsigned short)sizes[group] != 0;"],
    "return first[a] - first[b];": [
        "return (short)first[a] - (short)first[b];",
        "return (unsigned short)first[a] - (unsigned short)first[b];",
        "return first[a] % 100000 - first[b] % 100000;",
    ],
    "if (pair_up(pair + 1)) return 1; /* backtrack */": ["return pair_up(pair + 1);"],
    "(p[0] == q[0] && p[1] == q[1]) || (p[0] == q[1] && p[1] == q[0])": [
        f"(p[0] {op} p[1]) == (q[0] {op} q[1])" for op in "+^*|"
    ],
    SAME_CUBE: [
        f"({{ long h = 0; for (int i = 0; i < 6; i++) h = h * {base} + c[i] - other[i]; h == 0; }})"
        for base in (2, 3, 5, 10)
    ],
    "if (left[letter] < 0) return 0;": [
        "if (left[letter] < -1) return 0;",
        "if (left[letter] < 0 && ({ int is = 0; for (int i = 0; i < 6; i++) is |= *words[i] == 'A' + letter; !is; })) return 0;",
    ],
    "600001": ["560000", "599000"],
}
# fmt: on


def changes(source: str) -> Iterator[tuple[int, int, str]]:
    """The start and end of a piece of the source, and what replaces it."""
    for old, news in (OPERATORS | SLIPS).items():
        for found in re.finditer(re.escape(old), source):
            yield from ((*found.span(), new) for new in news)
    for found in re.finditer(r"\b\d+\b", source):
        # A larger array, or one that lacks a single place, is harmless or undefined.
        line = source[source.rfind("\n", 0, found.start()) + 1 : found.start()]
        if not re.match(r" *(static )?(int|char) [^=]*\[$", line):
            yield from ((*found.span(), str(int(found[0]) + step)) for step in (1, -1))
        elif int(found[0]) > 1000:
            yield (*found.span(), str(int(found[0]) * 9 // 10))
    for found in re.finditer(r"^int(?= \w+\[)", source, re.MULTILINE):
        yield from ((*found.span(), new) for new in ("short", "unsigned short"))
    for found in re.finditer(r"^ +[\w\[\] =]+ = \w+;$", source, re.MULTILINE):
        yield (*found.span(), ";")


def source_of(path: Path) -> str:
    """The solution as one file, with only the shared functions that it calls."""
    own, (top, *functions) = (
        path.read_text(),
        (HERE / "common.h").read_text().split("\nstatic "),
    )
    kept: list[str] = []
    for function in reversed(functions):
        if re.findall(r"\w+\(", function)[0] in own + "".join(kept):
            kept.insert(0, function)
    return own.replace('#include "common.h"', "\nstatic ".join([top, *kept]))


def mutants(path: Path) -> Iterator[tuple[str, str]]:
    """Each mutant's name and source."""
    source = source_of(path)
    code = re.sub(
        r"/\*.*?\*/|^#.*", lambda text: " " * len(text[0]), source, flags=re.MULTILINE
    )
    for start, end, new in changes(source):
        if code[start:end].strip():
            line = source[
                source.rfind("\n", 0, start) + 1 : source.find("\n", end)
            ].strip()
            name = f"{path.stem}@{start}: {source[start:end].strip()} -> {new.strip()} in {line}"
            yield name, source[:start] + new + source[end:]

    # One comparison, or every one, is weak: for all faces or pairs, or for one alone.
    calls = [found.start() for found in re.finditer(r"\bsame\(", code)]
    for chosen in [[call] for call in calls] + [calls] * (len(calls) > 1):
        weak = source
        for call in chosen:
            weak = weak[:call] + "weak" + weak[call + 4 :]
        some = [
            (summary, f"place == {place}")
            for summary in SUMMARIES[:3]
            for place in range(3)
        ]
        for summary, where in [(summary, "1") for summary in SUMMARIES] + some:
            text = weak.replace(
                "#define same", WEAK % (summary, where) + "#define same"
            )
            yield f"{path.stem}@{chosen}: {summary} where {where}", text
