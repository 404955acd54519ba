"""Solves impartial games: Chomp, Nim, heap games, your own, and their sums.

>>> import sprague
>>> [move.text for move in sprague.solve("chomp 8x10").moves]
['4 9', '5 6']

Positions are written as for the command. Most functions here are methods of `Solver` too, which
sets limits on threads, memory and time.
"""

from . import _native
from ._errors import Error, InputError, LimitError, ProofError
from ._results import Game, Move, Period, Proved, Solution, Summary
from ._rules import Split, split
from ._shared import define, shared
from ._solver import Solver

__version__ = _native.VERSION
__all__ = [
    "Error",
    "Game",
    "InputError",
    "LimitError",
    "Move",
    "Period",
    "ProofError",
    "Proved",
    "Solution",
    "Solver",
    "Split",
    "Summary",
    "apply",
    "bar_values",
    "count",
    "count_losing",
    "define",
    "games",
    "guess_period",
    "is_over",
    "losing",
    "nim_product",
    "period",
    "prove",
    "sequence",
    "solve",
    "split",
    "summary",
    "table",
    "value",
    "value_table",
    "verify",
]

solve = shared(Solver.solve)
value = shared(Solver.value)
count = shared(Solver.count)
apply = shared(Solver.apply)
is_over = shared(Solver.is_over)
table = shared(Solver.table)
bar_values = shared(Solver.bar_values)
losing = shared(Solver.losing)
count_losing = shared(Solver.count_losing)
value_table = shared(Solver.value_table)
sequence = shared(Solver.sequence)
summary = shared(Solver.summary)
period = shared(Solver.period)
guess_period = shared(Solver.guess_period)
prove = shared(Solver.prove)
verify = shared(Solver.verify)


def games() -> list[Game]:
    """The built-in games, each with its rule and an example."""
    return list(map(Game._make, _native.games()))


def nim_product(a: int, b: int) -> int:
    """The product that makes the 64-bit numbers a field, with `^` as its addition."""
    return _native.nim_product(a, b)
