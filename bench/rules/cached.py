"""The benchmark's games as a Python user would solve them: cached.py GAME NUMBER..."""

import sys
from collections.abc import Callable
from functools import cache
from math import isqrt


def mex(values: set[int]) -> int:
    least = 0
    while least in values:
        least += 1
    return least


@cache
def queens(a: int, b: int) -> int:
    values = {queens(a - take, b) for take in range(1, a + 1)}
    values |= {queens(a, b - take) for take in range(1, b + 1)}
    values |= {queens(a - take, b - take) for take in range(1, min(a, b) + 1)}
    return mex(values)


@cache
def squares(n: int) -> int:
    return mex({squares(n - root * root) for root in range(1, isqrt(n) + 1)})


@cache
def strips(n: int) -> int:
    return mex({strips(left) ^ strips(n - 2 - left) for left in range(n - 1)})


@cache
def paper(width: int, height: int) -> int:
    across = range(2, width // 2 + 1)
    down = range(2, height // 2 + 1)
    values = {paper(left, height) ^ paper(width - left, height) for left in across}
    values |= {paper(width, top) ^ paper(width, height - top) for top in down}
    return mex(values)


def main() -> None:
    games: list[Callable[..., int]] = [queens, squares, strips, paper]
    game = next(game for game in games if game.__name__ == sys.argv[1])
    *fixed, last = map(int, sys.argv[2:])
    sys.setrecursionlimit(10**6)
    # In rising order, or the longest games would overflow Python's stack.
    values = [game(*fixed, number) for number in range(last + 1)]
    print(values[-1])


main()
