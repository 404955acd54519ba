"""The library's solver, with Python's types."""

import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from . import _native
from ._errors import InputError, ProofError
from ._results import Bite, Move, Period, Proved, Solution, Summary
from ._rules import Canonical, Moves, Split

AnyMoves = TypeVar("AnyMoves", bound=Moves)
FileName = str | os.PathLike[str]

NO_LIMIT = 2**64 - 1
MOST_THREADS = 4096

defined_for_all: dict[str, tuple[Moves, Canonical | None]] = {}


def check_positive(**settings: float | None) -> None:
    for name, setting in settings.items():
        if isinstance(setting, str) or not (setting is None or setting > 0):
            raise InputError(f"{name} takes a positive number, not {setting!r}")


class Solver:
    """Owns the limits, and keeps each table for later calls. One thread may use it at a time.

    `memory` is in bytes, and `time` in seconds for each call. `store` is a folder that keeps the
    work on disk, and `tile` the most positions in a tile of Chomp's sweep. During a long call,
    `progress` gets the fraction done, or None, and the seconds spent; it may raise to end the call.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        memory: float | None = None,
        time: float | None = None,
        store: FileName | None = None,
        tile: int | None = None,
        progress: Callable[[float | None, float], object] | None = None,
    ) -> None:
        check_positive(threads=threads, memory=memory, time=time, tile=tile)
        self._session = _native.new_session(progress)
        # The extension only borrows these, so that the collector can free a cycle through them.
        self._lent: list[object] = [progress]
        _native.configure(
            self._session,
            min(threads or 0, MOST_THREADS),
            math.ceil(memory or 0),
            tile or 0,
            time or 0,
            None if store is None else os.fsencode(store),
        )
        for name, (moves, canonical) in defined_for_all.copy().items():
            self.define(moves, name=name, canonical=canonical)

    @property
    def memory_used(self) -> int:
        """The bytes that its tables take."""
        return _native.memory_used(self._session)

    def define(
        self, moves: AnyMoves, *, name: str | None = None, canonical: Canonical | None = None
    ) -> AnyMoves:
        """Adds a game to this solver alone, as `sprague.define` does to all."""
        if not callable(moves):
            raise TypeError(f"rules are a function, not {type(moves).__name__}")
        name = moves.__name__ if name is None else name
        rules = _native.define(self._session, name, moves, canonical, Split)
        self._lent.append((rules, moves, canonical))
        return moves

    def solve(self, position: str, /, *, misere: bool = False, max_moves: int = 1000) -> Solution:
        """Who wins a position such as "chomp 8x10" or "nim 3 4 + kayles 9", and how."""
        printed, first_wins, moves, truncated, stall, value, part_values = _native.solve(
            self._session, position, misere, max_moves
        )
        return Solution(
            printed,
            first_wins,
            list(map(Move._make, moves)),
            truncated,
            None if stall is None else Move._make(stall),
            value,
            part_values,
        )

    def value(self, position: str, /, *, misere: bool = False) -> int:
        """The Grundy value. In misère play, the same mex with a finished game worth 1."""
        return _native.value(self._session, position, misere)

    def count(self, position: str, /, *, mod: int | None = None) -> int:
        """How many positions can arise in Chomp or Nim, or that count's remainder."""
        check_positive(mod=mod)
        return _native.count(self._session, position, mod or 0)

    def apply(self, position: str, /, move: Move | str) -> str:
        """The position after a move: one from a solution, or text as in `sprague play`."""
        typed = f"part {move.part}: {move.text}" if isinstance(move, Move) else move
        return _native.apply(self._session, position, typed)

    def is_over(self, position: str, /) -> bool:
        """Whether no move is left."""
        return _native.is_over(self._session, position, False)

    def table(self, position: str, /, *, misere: bool = False) -> dict[Bite, tuple[Bite, ...]]:
        """The winning bites of each bar inside a Chomp position, by its rows and columns."""
        return _native.table(self._session, position, misere)

    def bar_values(self, position: str, /, *, misere: bool = False) -> dict[Bite, int]:
        """The value of each bar inside a Chomp position, by its rows and columns."""
        return _native.bar_values(self._session, position, misere)

    def losing(self, position: str, /, *, misere: bool = False) -> list[str]:
        """Each losing position inside a Chomp position, written like "3/2"."""
        return _native.losing(self._session, position, misere)

    def count_losing(self, position: str, /, *, misere: bool = False) -> int:
        """How many losing positions lie inside a Chomp position."""
        return _native.count_losing(self._session, position, misere)

    def value_table(self, position: str, /, *, misere: bool = False) -> memoryview:
        """For a position such as "wythoff 5 8", the values of all up to it, as a 2-D buffer."""
        values, rows = _native.value_table(self._session, position, misere)
        return memoryview(values).cast("Q", (rows, len(values) // 8 // rows))

    def sequence(self, game: str, /, last: int, *, first: int = 0) -> memoryview:
        """The values of the heaps from `first` to `last` inclusive, as a buffer of uint64."""
        values, _ = _native.sequence(self._session, game, first, last)
        return memoryview(values).cast("Q")

    def summary(self, game: str, /, last: int, *, first: int = 0) -> Summary:
        """The largest value, the zeros and the rare heaps from `first` to `last`."""
        return Summary._make(_native.summary(self._session, game, first, last))

    def period(self, game: str, /, *, limit: int | None = None) -> Period:
        """A heap game's proved period. `limit` is the last heap to try."""
        last = NO_LIMIT if limit is None else limit
        return Period._make(_native.period(self._session, game, last))

    def guess_period(self, game: str, /, last: int) -> tuple[int, int] | None:
        """The preperiod and period that your own game seems to have up to `last`. NOT proved."""
        preperiod, period = _native.repeat(self._session, game, last)
        return (preperiod, period) if period else None

    def prove(self, position: str, /, file: FileName, *, misere: bool = False) -> None:
        """Writes a proof of a Chomp position's winning moves, whole or not at all."""
        path = Path(file).resolve()
        if path.exists() and not path.is_file():
            raise InputError(f"a proof goes into an ordinary file, and {file} is not one")
        draft = Path(f"{path}.{os.urandom(4).hex()}")
        try:
            with draft.open("xb") as stream:
                _native.prove(self._session, position, misere, stream.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    def verify(self, file: FileName, /) -> Proved:
        """What a proof shows. Raises ProofError if it does not hold."""
        with Path(file).open("rb") as stream:
            verdict = _native.verify(self._session, stream.fileno())
        if isinstance(verdict, bytes):
            raise ProofError(verdict.decode(errors="replace"))
        return Proved._make(verdict)
