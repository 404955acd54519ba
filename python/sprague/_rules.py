"""The forms that a user's rules take."""

from collections.abc import Callable, Iterable, Sequence

Numbers = int | Sequence[int]
"""A position."""


class Split(tuple[Numbers, ...]):
    """A move that leaves independent parts."""

    __slots__ = ()


def split(*parts: Numbers) -> Split:
    """A move that leaves these positions side by side, for rules to yield."""
    return Split(parts)


Moves = Callable[..., Iterable[Numbers | Split]]
Canonical = Callable[..., Numbers]
