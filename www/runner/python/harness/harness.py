"""Answers the worker's requests. Everything crosses to JavaScript as JSON."""

import io
import json
import textwrap
from collections.abc import Callable, Sized
from contextlib import redirect_stderr, redirect_stdout
from time import perf_counter
from typing import Any, cast

from . import judges, source, state
from .events import PRINT, Cut, Events, Send
from .faults import fault_of
from .instrument import TRACER, instrument
from .tracer import Tracer

Outcome = dict[str, Any]
Input = dict[str, list[int]]


class Output(io.TextIOBase):
    """Keeps the start of what is printed, so that endless printing takes no memory."""

    def __init__(self, limit: int) -> None:
        self.text = ""
        self.limit = limit
        self.events: Events | None = None

    def write(self, text: str) -> int:
        self.text += text[: self.limit - len(self.text)]
        if self.events:
            self.events.numbers += (PRINT, self.events.text(text[: self.limit]))
        return len(text)


def returned(value: object) -> Outcome:
    plain = isinstance(value, int | float) and abs(value) < 2**53
    return {"value": value if plain else None, "shown": repr(value)[:100]}


class Harness:
    def __init__(self, longest_output: int) -> None:
        self.longest_output = longest_output
        self.given = judges.prepare()

    def answer(self, action: str, arguments_json: str, *rest: object) -> str:
        output: Any = Output(self.longest_output)
        self.output = output
        with redirect_stdout(output), redirect_stderr(output):
            try:
                outcome = getattr(self, action)(*json.loads(arguments_json), *rest)
            except BaseException as error:
                outcome = {"fault": fault_of(error)}
        return json.dumps({**outcome, "output": output.text})

    def outline(self, code: str) -> Outcome:
        judges.allow_depth_for(0)
        return {"outline": source.outline(code)}

    def load(self, build: dict[str, Any]) -> Outcome:
        code, self.arguments = textwrap.dedent(build["code"]), build["arguments"]
        self.items = build["items"]
        self.entry, statements = source.excerpt(code, build["definition"], build["statements"])
        program = None
        if build["isTraced"]:
            program, self.shared = instrument(code, self.entry, statements, self.arguments)
        self.module = source.compiled(statements)
        return {**self.renew(), "program": program}

    def renew(self) -> Outcome:
        self.tracer = Tracer()
        self.names = {**self.given, TRACER: self.tracer}
        exec(self.module, self.names)
        if self.entry.owner:
            self.owner = self.names[self.entry.owner.name]
        else:
            own = {
                name: value
                for name, value in self.names.items()
                if value is not self.given.get(name)
            }
            self.owner = type("Solution", (), own)
        return {}

    def solver(self) -> Callable[..., object]:
        """As on LeetCode, each call has a new object."""
        name = self.entry.function.name
        found = getattr(self.owner(), name) if self.entry.is_method else self.names[name]
        return cast(Callable[..., object], found)

    def shaped(self, nums: list[int]) -> Sized:
        """A new copy of the array, in the form that the problem has it."""
        if self.items == "pairs":
            return [nums[at : at + 2] for at in range(0, len(nums), 2)]
        return "".join(map(str, nums)) if self.items == "bits" else nums.copy()

    def given_arguments(self, array: Sized, params: list[int]) -> list[object]:
        named = {"nums": array, "length": len(array), "last": len(array) - 1}
        return [params[kind] if isinstance(kind, int) else named[kind] for kind in self.arguments]

    def call(self, given: Input) -> Outcome:
        judges.allow_depth_for(len(given["nums"]))
        arguments = self.given_arguments(self.shaped(given["nums"]), given["params"])
        began = perf_counter()
        value = self.solver()(*arguments)
        return {"milliseconds": (perf_counter() - began) * 1000, **returned(value)}

    def time(self, given: Input, milliseconds: float) -> Outcome:
        judges.allow_depth_for(len(given["nums"]))
        calls, elapsed, began = 0, 0.0, perf_counter()
        while elapsed < milliseconds:
            self.solver()(*self.given_arguments(self.shaped(given["nums"]), given["params"]))
            calls += 1
            elapsed = (perf_counter() - began) * 1000
        return {"milliseconds": elapsed / calls}

    def state(self) -> Outcome:
        return {"state": sorted(state.snapshot(self.names, self.given))}

    def trace(self, given: Input, limits: dict[str, int], send: Send) -> Outcome:
        judges.allow_depth_for(len(given["nums"]))
        solver, array = self.solver(), self.shaped(given["nums"])
        # Pairs and strings are shown as any other value is.
        cells = array if self.items == "numbers" else []
        events = self.output.events = Events(cells, limits, send)
        self.tracer.begin(events)
        for name, variable in self.shared.items():
            _, is_field, field = name.partition(".")
            if is_field and hasattr(getattr(solver, "__self__", None), field):
                self.tracer.declare(variable, getattr(getattr(solver, "__self__", None), field))
            elif name in self.names:
                self.tracer.declare(variable, self.names[name])
        try:
            value = solver(*self.given_arguments(array, given["params"]))
            return {"isCut": events.is_cut, **returned(value)}
        except Cut:
            return {"isCut": True}
        finally:
            events.flush()
            self.tracer.begin(Tracer().events)
