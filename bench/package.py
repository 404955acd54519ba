"""Times the installed Python package: python3 bench/package.py [FUNCTION]...

Small calls stand beside the same in C. Then each function meets each game that it takes, on a small
input, a large one and one about ten times larger, beside the command in build/.
"""

import gc
import os
import random
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import sprague

ROOT = Path(__file__).resolve().parent.parent
RUNS = int(os.environ.get("RUNS", "3"))
TURNS = 10

Sizes = dict[str, tuple[object, object, object]]
Case = tuple[str, str, str, tuple[object, ...]]
"""A function, a label, the command's words, and the function's arguments."""

SMALL_CALLS: list[tuple[str, str, tuple[int, ...]]] = [
    ("solve", "nim 3 4 5", ()),
    ("solve", "chomp 8x10", ()),
    ("solve", "kayles 100", ()),
    ("solve", "chomp 3x5 + nim 2 7", ()),
    ("value", "kayles 10^18", ()),
    ("value", "subtract:1,3,4 20", ()),
    ("count", "chomp 20x20", ()),
    ("period", "kayles", ()),
    ("sequence", "kayles", (100,)),
    ("table", "chomp 8x10", ()),
]

BARS: Sizes = {"chomp": ("4x7", "11x14", "12x17")}
HEAPS: Sizes = {
    "kayles": (50, 3_000_000, 30_000_000),
    "dawson": (50, 3_000_000, 30_000_000),
    "dawson-kayles": (50, 3_000_000, 30_000_000),
    "lasker": (50, 3_000_000, 30_000_000),
    "subtract:2,5,7": (50, 3_000_000, 30_000_000),
    "subtract:squares": (50, 30_000, 300_000),
    "0.161": (50, 30_000, 300_000),
    "officers": (50, 30_000, 300_000),
    "grundy": (50, 30_000, 300_000),
}
USERS: Sizes = {"lua:strips.lua": (20, 500, 1600), "strips": (20, 500, 1600)}
PAIRS: Sizes = {"wythoff": ("6 9", "400 500", "1300 1600")}
OTHERS: Sizes = {
    "chomp": ("2x2x3", "2x3x9", "2x3x14"),
    "cram": ("3x4", "4x6", "4x7"),
    "graph:": ("10.moves 0", "100000.moves 0", "1000000.moves 0"),
    "poset:": ("6.poset", "40.poset", "120.poset"),
}

# What each function is called on the command line.
OF_POSITIONS: dict[str, tuple[str, list[Sizes]]] = {
    "solve": ("solve", [BARS, HEAPS, USERS, PAIRS, OTHERS]),
    "value": ("value", [BARS, HEAPS, USERS, PAIRS, OTHERS]),
    "count": ("count", [{"chomp": ("4x7", "300000x400000", "3000000x4000000")}]),
    "table": ("table", [BARS, {"chomp": ("2x7", "2x30000", "2x300000")}]),
    "bar_values": ("table --values", [BARS]),
    "losing": ("losing", [BARS]),
    "count_losing": ("count --losing", [BARS]),
    "value_table": ("table", [PAIRS]),
}
OF_HEAPS = {"sequence": "sequence", "summary": "sequence --summary"}
PERIODIC = ["kayles", "dawson", "dawson-kayles", "lasker", "subtract:2,5,7", "0.56", "0.127"]


@sprague.define
def strips(n: int) -> Iterator[sprague.Split]:
    """The same game as examples/strips.lua."""
    for left in range(n - 1):
        yield sprague.split(left, n - 2 - left)


def write_inputs() -> None:
    random.seed(1)
    Path("strips.lua").symlink_to(ROOT / "examples/strips.lua")
    for size in (10, 100_000, 1_000_000):
        moves = (f"{node} {node + random.randint(1, 9)}\n" for node in range(size) for _ in "12")
        Path(f"{size}.moves").write_text("".join(moves))
        heaps = (str(random.getrandbits(60)) for _ in range(size))
        Path(f"{size}.heaps").write_text(" ".join(["nim", *heaps]))
    for size in (6, 40, 120):
        fence = (f"{i | 1} {(i + 1) & ~1}\n" for i in range(size))
        Path(f"{size}.poset").write_text("".join(fence))


def each_size(groups: list[Sizes]) -> Iterator[tuple[str, object]]:
    for group in groups:
        for game, sizes in group.items():
            yield from ((game, size) for size in sizes)


def cases() -> Iterator[Case]:
    for function, (verb, groups) in OF_POSITIONS.items():
        for game, size in each_size(groups):
            position = f"{game} {size}".replace(": ", ":")
            yield function, position, f"{verb} {position}", (position,)
    for size in (10, 100_000, 1_000_000):
        heaps = Path(f"{size}.heaps").read_text()
        for function in ("solve", "value", "count")[: 2 if size > 100_000 else 3]:
            yield function, f"nim, {size} heaps", f"{function} --file {size}.heaps", (heaps,)
    for function, verb in OF_HEAPS.items():
        for game, last in each_size([HEAPS, USERS]):
            yield function, f"{game} {last}", f"{verb} {game} {last}", (game, last)
    for game in PERIODIC:
        yield "period", game, f"period {game}", (game,)
    for game, size in each_size([BARS]):
        bar, proof = f"{game} {size}", f"{size}.proof"
        yield "prove", bar, f"solve {bar} --proof {proof}", (bar, proof)
        yield "verify", bar, f"verify {proof}", (proof,)


def best(action: Callable[[], object], calls: int = 1) -> float:
    return min(timeit.repeat(action, gc.enable, number=calls, repeat=RUNS)) / calls


def time_small_calls() -> None:
    library = ROOT / "build/src"
    sources = [f"{ROOT}/bench/small_calls.c", f"-I{ROOT}/include", f"-Wl,-rpath,{library}"]
    subprocess.run(["cc", "-O2", *sources, f"-L{library}", "-lsprague"], check=True)
    print("| small call | C, µs | Python, µs |\n| --- | --- | --- |")
    for function, text, rest in SMALL_CALLS:
        call = partial(getattr(sprague, function), text, *rest)
        turns = [
            (float(subprocess.check_output(["./a.out", function, text])), best(call, 1000) * 1e6)
            for _ in range(TURNS)
        ]
        in_c, in_python = map(min, zip(*turns, strict=True))
        print(f"| {function} {text} | {in_c:.1f} | {in_python:.1f} |")


def time_case(function: str, label: str, words: str, arguments: tuple[object, ...]) -> None:
    """Rules in Python stand beside the same in Lua."""
    command = [str(ROOT / "build/sprague"), *words.replace(" strips ", " lua:strips.lua ").split()]
    quiet = subprocess.DEVNULL
    in_command = best(lambda: subprocess.run(command, stdout=quiet, stderr=quiet, check=True))
    in_python = best(lambda: getattr(sprague.Solver(), function)(*arguments))
    print(f"| {function} {label} | {in_command * 1e3:.1f} | {in_python * 1e3:.1f} |", flush=True)


def main(wanted: list[str]) -> None:
    write_inputs()
    time_small_calls()
    print("\n| job | the command, ms | Python, ms |\n| --- | --- | --- |")
    for case in cases():
        if not wanted or case[0] in wanted:
            time_case(*case)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        main(sys.argv[1:])
