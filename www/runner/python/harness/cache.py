"""Takes the place of the wrapper behind `functools.cache` and `lru_cache`.

The real one is written in C, so recursion through it would use up the browser's small stack.
"""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from .counting.meter import meter
from .counting.sizes import SEEN
from .tracer import Tracer

LOOKUP_PRICE = 500
# A tuple of a few numbers, such as a position, hides no work.
LONGEST_PLAIN_KEY = 4
MISSING = object()

# Has the tracer while a run is recorded.
listeners: list[Tracer] = []


def cached(
    function: Callable[..., Any], most: int | None, is_typed: bool, info: Callable[..., Any]
) -> Any:
    results: Any = {} if most is None else OrderedDict()
    hits = misses = 0

    def wrapper(*arguments: Any, **options: Any) -> Any:
        nonlocal hits, misses
        meter.spent += LOOKUP_PRICE
        for argument in arguments:
            if argument.__class__ is tuple and len(argument) > LONGEST_PLAIN_KEY:
                meter.charge(len(argument), "hashing a tuple for the cache", SEEN)
        key = (*arguments, MISSING, *options.items()) if options else arguments
        if is_typed:
            key += tuple(map(type, arguments))
        result = results.get(key, MISSING)
        for tracer in listeners:
            tracer.look_up((function, key), result is not MISSING)
        if result is MISSING:
            misses += 1
            result = results[key] = function(*arguments, **options)
        else:
            hits += 1
        if most is not None:
            results.move_to_end(key)
            if len(results) > most:
                results.popitem(last=False)
        return result

    def clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    vars(wrapper).update(
        cache_info=lambda: info(hits, misses, most, len(results)), cache_clear=clear
    )
    return wrapper
