"""Runs a learner's Python inside Pyodide. Everything crosses to JavaScript as JSON."""

import inspect
import io
import json
import sys
import textwrap
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from time import perf_counter
from types import MethodType, SimpleNamespace
from typing import Any

Outcome = dict[str, Any]
Solver = Callable[[list[int]], object]

FILE = "<solution>"
RECURSION_LIMIT = sys.getrecursionlimit()

# What LeetCode has imported before a solution starts. `builtins` is last so that `pow` is its own.
MODULES = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools "
    "operator io sys json typing builtins"
).split()
PRELUDE = "\n".join(
    [f"from {name} import *" for name in MODULES] + [f"import {name}" for name in MODULES]
)


class Output(io.TextIOBase):
    """Keeps the start of what is printed, so that endless printing takes no memory."""

    def __init__(self, limit: int) -> None:
        self.text = ""
        self.limit = limit

    def write(self, text: str) -> int:
        self.text += text[: self.limit - len(self.text)]
        return len(text)


def fault_of(error: BaseException) -> Outcome:
    frames = traceback.walk_tb(error.__traceback__)
    lines: list[int | None] = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename == FILE:
        lines, text = [error.lineno], error.msg
    if isinstance(error, ModuleNotFoundError):
        # Pyodide's own message advises an install, which can't be done without a network.
        text = f"{error.name} is not available here. Only the standard library is."
    return {
        "message": f"{type(error).__name__}: {text}"[:500],
        "line": lines[-1] if lines else None,
        "deep": isinstance(error, RecursionError),
    }


def find_solver(names: dict[str, Any], entry: str) -> Solver | None:
    solution = names.get("Solution")
    for name in (entry, entry.replace("J", "_j")):
        if solution is not None and hasattr(solution, name):
            return lambda nums: getattr(solution(), name)(nums)
        if callable(names.get(name)):
            solver: Solver = names[name]
            return solver
    return None


class Harness:
    def __init__(self, longest_output: int) -> None:
        self.longest_output = longest_output
        self.solver: Solver = lambda _: None

    def guarded(self, action: Callable[[], Outcome]) -> str:
        output: Any = Output(self.longest_output)
        with redirect_stdout(output), redirect_stderr(output):
            try:
                outcome = action()
            except BaseException as error:
                outcome = {"fault": fault_of(error)}
        return json.dumps({**outcome, "output": output.text})

    def load(self, code: str, entry: str, other_entry: str) -> str:
        def action() -> Outcome:
            sys.setrecursionlimit(RECURSION_LIMIT)
            names: dict[str, Any] = {"__name__": "solution"}
            exec(PRELUDE, names)
            exec(compile(textwrap.dedent(code), FILE, "exec"), names)

            solver = find_solver(names, entry)
            if solver is None and find_solver(names, other_entry):
                advice = f"Choose that one, or name it {entry}."
                message = f"This code defines {other_entry}, which is for the other problem."
                return {"fault": {"message": f"{message} {advice}"}}
            own = [
                value
                for value in names.values()
                if getattr(getattr(value, "__code__", None), "co_filename", None) == FILE
            ]
            if solver is None and len(own) != 1:
                return {"fault": {"message": f"No function named {entry} was found."}}
            self.solver = solver or own[0]
            # A method that was pasted without its class.
            if next(iter(inspect.signature(self.solver).parameters), None) == "self":
                self.solver = MethodType(self.solver, SimpleNamespace())
            return {}

        return self.guarded(action)

    def call(self, nums_json: str) -> str:
        def action() -> Outcome:
            nums = json.loads(nums_json)
            began = perf_counter()
            value = self.solver(nums)
            milliseconds = (perf_counter() - began) * 1000
            plain = isinstance(value, int | float) and abs(value) < 2**53
            shown = repr(value)[:100]
            return {"value": value if plain else None, "shown": shown, "milliseconds": milliseconds}

        return self.guarded(action)

    def time(self, nums_json: str, milliseconds: float) -> str:
        def action() -> Outcome:
            nums = json.loads(nums_json)
            calls, elapsed, began = 0, 0.0, perf_counter()
            while elapsed < milliseconds:
                self.solver(nums.copy())
                calls += 1
                elapsed = (perf_counter() - began) * 1000
            return {"milliseconds": elapsed / calls}

        return self.guarded(action)
