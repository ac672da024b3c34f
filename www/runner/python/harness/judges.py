"""Makes this interpreter behave as the judges' do."""

import functools
import importlib.util
import io
import sys
from typing import Any

# What LeetCode has imported before a solution starts. `builtins` is last so that `pow` is its own.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json typing builtins"
).split()


def use_python_cache() -> None:
    """Recursion through the cache that is written in C would use up the browser's small stack."""
    spec = importlib.util.find_spec("functools")
    assert spec and spec.loader
    unaccelerated = importlib.util.module_from_spec(spec)
    modules: dict[str, Any] = sys.modules
    accelerator, modules["_functools"] = modules["_functools"], None
    spec.loader.exec_module(unaccelerated)
    modules["_functools"] = accelerator
    vars(functools)["_lru_cache_wrapper"] = unaccelerated._lru_cache_wrapper


def prepare() -> dict[str, Any]:
    """Gives the names that a solution starts with."""
    use_python_cache()
    names: dict[str, Any] = {"__name__": "solution", "xrange": range}
    for form in ("from {} import *", "import {}"):
        exec("\n".join(form.format(module) for module in MODULES), names)
    vars(sys).update(maxsize=2**63 - 1, maxint=2**63 - 1, stdin=io.StringIO())
    return names


def allow_depth_for(cells: int) -> None:
    """No solution needs more, and endless recursion on a small array still stops at once."""
    sys.setrecursionlimit(1000 + 20 * cells)
