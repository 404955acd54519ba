"""What the solver gives back."""

from typing import NamedTuple

from ._drawing import draw_chomp

Bite = tuple[int, int]
"""A row and a column, from the poison at (1, 1)."""


class Move(NamedTuple):
    """A move, such as "4 9". Places count from 1, and what does not apply to its game is 0."""

    text: str
    part: int
    row: int
    column: int
    heap: int
    take: int

    def __str__(self) -> str:
        return self.text


class Solution(NamedTuple):
    """Who wins a position, and how."""

    position: str
    first_wins: bool
    moves: list[Move]
    """The winning moves, in ascending order."""
    truncated: bool
    """Whether there are more than `max_moves` of them."""
    stall: Move | None
    """In a lost position, a move that keeps the game long."""
    value: int | None
    """None, and no `part_values`, unless they came at no extra cost."""
    part_values: tuple[int, ...]

    def _repr_svg_(self) -> str | None:
        bites = [(move.row, move.column) for move in self.moves]
        return draw_chomp(self.position, bites, self.first_wins)


class Period(NamedTuple):
    """G(n + period) = G(n) + saltus for all n >= preperiod, and both are the least such."""

    preperiod: int
    period: int
    saltus: int
    proved_at: int
    """The last heap that the proof needed."""


class Summary(NamedTuple):
    """A heap game's largest value, its zeros and its rare heaps."""

    largest: int
    largest_heap: int
    zeros: int
    first_zeros: tuple[int, ...]
    last_zero: int | None
    rare: int | None
    """How many values have an even number of ones under the mask; None if a value reaches 2^20."""
    last_rare: int | None
    mask: int | None
    mask_has_parity: bool


class Proved(NamedTuple):
    """What a proof shows."""

    position: str
    misere: bool
    first_wins: bool
    moves: tuple[Bite, ...]


class Game(NamedTuple):
    """A built-in game."""

    name: str
    rule: str
    example: str
