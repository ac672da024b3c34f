"""Puts an exception in the words that the page shows."""

import traceback
from typing import Any

from . import python2

FILE = "<solution>"


def unsupported(error: BaseException, message: str) -> str | None:
    """What to say if the fault is this interpreter's, and not the code's."""
    if python2.is_cause_of(error):
        cause = "print needs brackets" if python2.PRINT_STATEMENT in message else message
        return f"{cause}. {python2.ADVICE}"
    if isinstance(error, ModuleNotFoundError):
        return f"{error.name} is not available here. Only the standard library is."
    if isinstance(error, EOFError):
        return "It reads input here. The array is passed to the function, and nothing is typed in."
    return None


def fault_of(error: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(error.__traceback__)
    lines: list[int | None] = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines, text = [error.lineno], error.msg
    message = f"{type(error).__name__}: {text}"[:500]
    excuse = unsupported(error, message)
    return {
        "message": excuse or message,
        "line": lines[-1] if lines else None,
        # Passing our own limit means that the recursion has no end.
        "deep": isinstance(error, RecursionError) and "maximum recursion depth" not in text,
        "unsupported": excuse is not None,
    }
