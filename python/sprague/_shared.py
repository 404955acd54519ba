"""The solvers behind the package's plain functions.

Each call borrows an idle one, so threads and callbacks need no lock, and a loop pays for each table
once. A solver is dropped if keeping it could harm a later call.
"""

import functools
import re
from collections.abc import Callable
from types import MethodType
from typing import Concatenate, ParamSpec, TypeVar

from . import _native
from ._rules import Canonical
from ._solver import AnyMoves, Solver, defined_for_all

Subject = TypeVar("Subject")
Rest = ParamSpec("Rest")
Answer = TypeVar("Answer")

MOST_BYTES_KEPT = 256 << 20
FILE_GAMES = [name.removesuffix("FILE") for name, _, _ in _native.games() if name.endswith(":FILE")]
FILE_GAME = re.compile("|".join(FILE_GAMES), re.IGNORECASE)

idle: list[Solver] = []


def names_a_file(subject: object) -> bool:
    """A solver reads a file once, and would miss the user's next edit."""
    return isinstance(subject, str) and ":" in subject and FILE_GAME.search(subject) is not None


def borrow(solvers: list[Solver]) -> Solver:
    try:
        return solvers.pop()
    except IndexError:
        return Solver()


def shared(
    method: Callable[Concatenate[Solver, Subject, Rest], Answer],
) -> Callable[Concatenate[Subject, Rest], Answer]:
    """Makes a plain function of a Solver's method."""

    def function(subject: Subject, /, *args: Rest.args, **kwargs: Rest.kwargs) -> Answer:
        solvers = idle
        solver = borrow(solvers)
        try:
            return method(solver, subject, *args, **kwargs)
        finally:
            if solver.memory_used <= MOST_BYTES_KEPT and not names_a_file(subject):
                solvers.append(solver)

    # help() shows no `self` for a bound method, and pickle finds a function by these two names.
    functools.update_wrapper(function, MethodType(method, Solver))
    function.__module__, function.__qualname__ = "sprague", method.__name__
    return function


def define(
    moves: AnyMoves, *, name: str | None = None, canonical: Canonical | None = None
) -> AnyMoves:
    """Adds a game, under its function's name, to the plain functions and to each new Solver.

    `moves` takes a position's numbers, and yields what each move leaves: a number, a tuple of
    numbers, or a `split` into independent parts. `canonical` takes the same numbers, and returns
    the position that stands for all those that play alike. It can be used as a decorator.
    """
    global idle
    solver = Solver()
    solver.define(moves, name=name, canonical=canonical)
    name = moves.__name__ if name is None else name
    defined_for_all[name.lower()] = (moves, canonical)
    idle = [solver]  # a new list, since those now in use will go back to the old one
    return moves
