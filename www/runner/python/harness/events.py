"""Writes the events that `src/observed/log/events.rs` reads, and sends them in batches."""

import json
from array import array
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from itertools import chain
from time import perf_counter
from typing import Any

STEP, SET, DECLARE, CALL, RETURN, RESUME, MAKE, READ, PUT, PUSH, POP, CONTENTS, PRINT = range(13)
RECALL = 14
LIST_KIND, SET_KIND, MAP_KIND = range(3)
UNSET, FALSE, TRUE = 3, 7, 11
COERCED = 2
LARGEST_WHOLE = 2**29 - 1
STEPS_IN_A_BATCH = 2048
NUMBERS_IN_A_BATCH = 65536

Send = Callable[["array[int]", str], None]


class Cut(BaseException):
    """Ends a run that has reached a limit. If the code catches it, its next step raises it again."""


def text_of(value: object, levels: int = 3) -> str:
    """The `repr` of any other class is the learner's code, which must not run an extra time."""
    if isinstance(value, Enum):
        return value.name
    if isinstance(value, tuple | list | frozenset) and levels:
        items = [text_of(item, levels - 1) for item, _ in zip(value, range(12), strict=False)]
        inside = ", ".join(items + ["…"] * (len(value) > 12))
        return f"({inside})" if isinstance(value, tuple) else f"[{inside}]"
    if type(value) is int and value.bit_length() > 600:
        return "a huge number"
    if type(value) in (int, float, str, bool, range, type(None)):
        return repr(value)[:200]
    return f"<{type(value).__name__}>"


class Events:
    def __init__(self, nums: object, limits: dict[str, int], send: Send) -> None:
        self.numbers: list[int] = []
        self.send = send
        # The first step is sent at once, in case the code then hangs.
        self.steps_until_batch = 1
        self.steps_left = limits["steps"]
        self.numbers_left = limits["numbers"]
        self.deadline = perf_counter() + limits["milliseconds"] / 1000
        self.is_cut = False
        self.texts: dict[str, int] = {}
        self.new_texts: list[str] = []
        self.objects = {id(nums): 0}
        # An object that was freed would leave its `id` to another.
        self.kept_alive: list[object] = [nums]

    def flush(self) -> None:
        if not self.is_cut:
            self.send(array("i", self.numbers), json.dumps(self.new_texts))
        self.numbers_left -= len(self.numbers) + sum(map(len, self.new_texts))
        self.numbers.clear()
        self.new_texts.clear()

    def send_batch(self) -> None:
        self.flush()
        self.is_cut |= (
            self.steps_left < 0 or self.numbers_left < 0 or perf_counter() > self.deadline
        )
        if self.is_cut:
            self.steps_until_batch = 0
            raise Cut
        if self.steps_until_batch <= 0:
            self.steps_until_batch = min(STEPS_IN_A_BATCH, self.steps_left + 1)
            self.steps_left -= self.steps_until_batch

    def text(self, text: str) -> int:
        if text not in self.texts:
            self.texts[text] = len(self.texts) << 2 | 1
            self.new_texts.append(text)
        return self.texts[text]

    def value(self, value: Any) -> int:
        if type(value) is int and -LARGEST_WHOLE <= value <= LARGEST_WHOLE:
            return value << 2
        if type(value) is bool:
            return TRUE if value else FALSE
        if isinstance(value, list | deque | set | dict):
            known = self.objects.get(id(value))
            return (self.introduce(value) if known is None else known) << 2 | 2
        return UNSET if callable(value) else self.text(text_of(value))

    def introduce(self, container: Any) -> int:
        is_list = isinstance(container, list | deque)
        is_uniform = is_list and len(container) > 1 and len(set(map(id, container))) == 1
        is_filled = is_uniform and not isinstance(container[0], list | deque | set | dict)
        fill = (len(container), self.value(container[0])) if is_filled else (0, UNSET)
        kind = LIST_KIND if is_list else SET_KIND if isinstance(container, set) else MAP_KIND
        number = self.objects[id(container)] = len(self.objects)
        self.kept_alive.append(container)
        self.numbers += (MAKE, kind, *fill)
        if container and not is_filled:
            self.contents(number, container)
        return number

    def contents(self, number: int, container: Any) -> None:
        items: Iterable[object] = container
        if isinstance(container, dict):
            items = chain.from_iterable(container.items())
        elif isinstance(container, set):
            items = chain.from_iterable((key, True) for key in container)
        values = list(map(self.value, items))
        self.numbers += (CONTENTS, number, len(values), *values)
        if len(self.numbers) > NUMBERS_IN_A_BATCH:
            self.send_batch()
