"""The hooks that instrumented code calls. Each does what the code meant, and reports it."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from .events import (
    CALL,
    COERCED,
    DECLARE,
    POP,
    PUSH,
    PUT,
    READ,
    RECALL,
    RESUME,
    RETURN,
    SET,
    STEP,
    TRUE,
    UNSET,
    Events,
)

METHODS = set(
    "append appendleft pop popleft add discard remove get setdefault extend extendleft insert "
    "sort reverse rotate clear update popitem difference_update intersection_update".split()
)


class Via:
    """Stands in for a container on the left of an assignment."""

    def __init__(self, tracer: "Tracer", container: Any) -> None:
        self.tracer, self.container = tracer, container
        self.old: object = None

    def __getitem__(self, key: Any) -> Any:
        self.old = self.tracer.read(self.container, key)
        return self.old

    def __setitem__(self, key: Any, value: Any) -> None:
        try:
            self.container[key] = value
        except IndexError:
            self.tracer.report_read(self.container, key)
            raise
        self.tracer.report_write(self.container, key, value)
        # `+=` changes a list in place.
        if value is self.old:
            self.tracer.report_contents(value)

    def __delitem__(self, key: Any) -> None:
        del self.container[key]
        self.tracer.report_contents(self.container)


class Tracer:
    """Until it is given `events` to send, it writes to a stand-in that drops them."""

    def __init__(self) -> None:
        limits = dict.fromkeys(("steps", "numbers", "milliseconds"), 2**50)
        self.begin(Events([], limits, lambda *_: None))

    def begin(self, events: Events) -> None:
        self.events = events
        self.emit = events.numbers.extend
        self.calls = 0
        self.cached_calls: dict[object, int] = {}

    def step(self, site: int, outcome: int = True) -> None:
        self.emit((STEP, site, outcome))
        events = self.events
        events.steps_until_batch -= 1
        if events.steps_until_batch <= 0:
            events.send_batch()

    def test(self, site: int, value: object) -> bool:
        outcome = bool(value)
        self.step(site, outcome if value is outcome else outcome + COERCED)
        return outcome

    def set(self, variable: int, value: Any) -> Any:
        self.emit((SET, variable, self.events.value(value)))
        return value

    def declare(self, variable: int, value: object) -> None:
        self.emit((DECLARE, variable, self.events.value(value)))

    def update(self, variable: int, value: object) -> None:
        if type(value) is not int:
            self.report_contents(value)
        self.set(variable, value)

    def enter(self, function: int) -> int:
        self.emit((CALL, function))
        self.calls += 1
        return self.calls

    def leave(self, site: int, value: Any) -> Any:
        self.emit((RETURN, site, self.events.value(value)))
        self.events.steps_until_batch -= 1
        if self.events.steps_until_batch <= 0:
            self.events.send_batch()
        return value

    def look_up(self, key: object, is_found: bool) -> None:
        """A cache has been asked. If it has no answer, the next call works one out."""
        if not is_found:
            self.cached_calls[key] = self.calls + 1
        elif 0 < self.cached_calls.get(key, 0) <= self.calls:
            self.emit((RECALL, self.cached_calls[key]))

    def resume(self, call: int) -> None:
        if self.events.is_cut:
            self.events.send_batch()
        self.emit((RESUME, call))

    def key(self, container: Any, key: Any) -> int:
        is_from_end = type(key) is int and key < 0 and isinstance(container, list | deque)
        return self.events.value(
            key + len(container) if is_from_end and -key <= len(container) else key
        )

    def report_read(self, container: Any, key: Any) -> None:
        number = self.events.objects.get(id(container))
        if number is not None and type(key) is not slice:
            self.emit((READ, number, self.key(container, key)))

    def report_write(self, container: Any, key: Any, value: Any) -> None:
        number = self.events.objects.get(id(container))
        if type(key) is slice:
            self.report_contents(container)
        elif number is not None:
            self.emit((PUT, number, self.key(container, key), self.events.value(value)))

    def report_contents(self, container: object) -> None:
        number = self.events.objects.get(id(container))
        if number is not None:
            self.events.contents(number, container)

    def read(self, container: Any, key: Any) -> Any:
        self.report_read(container, key)
        if not isinstance(container, dict) or key in container:
            return container[key]
        value = container[key]
        # A `defaultdict` has just made the key.
        if key in container:
            self.report_write(container, key, value)
        return value

    def via(self, container: Any) -> Any:
        return Via(self, container) if id(container) in self.events.objects else container

    def reading(self, container: Any, items: Iterable[Any], indices: range) -> Iterator[Any]:
        for item, index in zip(items, indices, strict=False):
            self.report_read(container, index)
            yield item

    def each(self, items: Any) -> Any:
        return self.reading(items, items, range(2**31 - 1)) if type(items) is list else items

    def each_reversed(self, items: Any) -> Any:
        if type(items) is not list:
            return reversed(items)
        return self.reading(items, reversed(items), range(len(items))[::-1])

    def each_of_slice(self, items: Any, part: slice) -> Any:
        if type(items) is not list:
            return items[part]
        return self.reading(items, items[part], range(len(items))[part])

    def watched(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """For a function that rearranges its first argument."""

        def call(*arguments: Any, **options: Any) -> Any:
            result = function(*arguments, **options)
            self.report_contents(arguments[0] if arguments else None)
            return result

        return call if callable(function) else function

    def method(self, container: Any, name: str) -> Any:
        method, number = getattr(container, name), self.events.objects.get(id(container))
        if number is None:
            return method

        def call(*arguments: Any, **options: Any) -> Any:
            length = len(container)
            result = method(*arguments, **options)
            self.report_method(container, number, name, arguments, len(container) - length)
            return result

        return call

    def report_method(
        self, container: Any, number: int, name: str, arguments: tuple[Any, ...], grown: int
    ) -> None:
        value, is_list = self.events.value, isinstance(container, list | deque)
        match name, arguments:
            case "append" | "appendleft", [item] if grown == 1:
                self.emit((PUSH, number, name == "appendleft", value(item)))
            case "pop" | "popleft", [] | [-1] | [0] if is_list:
                self.emit((POP, number, name == "popleft" or arguments == (0,)))
            case "add", [key]:
                self.emit((PUT, number, value(key), TRUE))
            case "discard" | "remove" | "pop", [key, *_] if grown and not is_list:
                self.emit((PUT, number, value(key), UNSET))
            case "get" | "setdefault", [key, *_] if not grown:
                self.report_read(container, key)
            case "setdefault", [key, *_]:
                self.report_write(container, key, container[key])
            case _:
                self.report_contents(container)
