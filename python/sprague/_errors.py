"""The library's failures, as exceptions."""

import re
from typing import NoReturn


class Error(Exception):
    """The base of this package's exceptions."""


class InputError(Error, ValueError):
    """The request is wrong or ambiguous."""


class LimitError(Error):
    """The answer lies past a limit on memory, time or size."""


class ProofError(Error):
    """A proof does not hold."""


# Tracebacks should show the names that users can catch.
for _exception in (Error, *Error.__subclasses__()):
    _exception.__module__ = "sprague"

# By the values of sprague_status. A cancelled call already has its exception.
_EXCEPTIONS = {1: InputError, 2: LimitError, 3: MemoryError, 5: OSError}

# The library's messages name the command's options.
_OPTIONS = {
    "--memory": "Solver(memory=...)",
    "--time": "Solver(time=...)",
    "--limit": "limit=",
    "--from K": "first=",
}


def raise_for(status: int, message: bytes) -> NoReturn:
    """Called by the extension."""
    exception = _EXCEPTIONS.get(status, Error)
    text = message.decode(errors="replace")
    if exception is LimitError:
        text = re.sub("|".join(_OPTIONS), lambda option: _OPTIONS[option[0]], text)
    raise exception(text)
