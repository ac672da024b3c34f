"""Recognises Python 2, which LeetCode still offers, so that its faults are not blamed on logic."""

import re

# It stands in for a print statement, which does no harm in a driver that is never run.
PRINT_STATEMENT = "__print_statement__"

SYNTAX = re.compile(
    r"\bexcept\s+\w+\s*,\s*\w+\s*:|<>|`.+`|\b\d+[lL]\b|\braise\s+\w+\s*,|\blambda\s*\(|\bexec\s+['\"]"
)
MISSING = re.compile(
    r"name '(long|unicode|basestring|raw_input|cmp|unichr)' is not defined"
    r"|attribute '(has_key|iteritems|iterkeys|itervalues|izip|imap)'"
    r"|'range' object (has no attribute|does not support item)"
    r"|'(map|filter|zip|dict_keys|dict_values)' object is not subscriptable"
    r"|No module named '(Queue|sets|cPickle|StringIO)'"
)
ADVICE = "This is Python 2, and only Python 3 runs here."


def without_print(lines: list[str], error: SyntaxError) -> bool:
    """Replaces the print statement that the error is about, if it is about one."""
    if not error.lineno or error.lineno > len(lines):
        return False
    index = error.lineno - 1
    found = re.search(r"(^|[:;])\s*(print)\b\s*[^\s(=]", lines[index])
    if not found:
        return False
    rest = lines[index][found.start(2) :]
    lines[index] = lines[index][: found.start(2)] + PRINT_STATEMENT
    while index + 1 < len(lines) and is_unfinished(rest):
        index += 1
        rest, lines[index] = rest + lines[index], ""
    return True


def is_unfinished(statement: str) -> bool:
    code = re.sub(r"'[^']*'|\"[^\"]*\"|#.*", "", statement)
    depth = sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))
    return depth > 0 or code.endswith("\\")


def is_cause_of(error: BaseException) -> bool:
    if isinstance(error, SyntaxError):
        return error.msg == PRINT_STATEMENT or bool(SYNTAX.search(error.text or ""))
    return bool(MISSING.search(str(error)))
