"""Answers the worker's requests. Everything crosses to JavaScript as JSON."""

import ast
import gc
import io
import json
import random
import sys
from collections.abc import Callable, Sized
from math import inf
from typing import Any, cast

from . import cache, judges, python2, source, state, text
from .counting.charges import Charges
from .counting.hooks import HOOKS
from .counting.meter import meter
from .counting.steps import REFILL, CoarseSteps, Steps
from .events import PRINT, Cut, Events, Send
from .faults import fault_of
from .instrument import TRACER, instrument
from .tracer import Tracer

Outcome = dict[str, Any]
Input = dict[str, list[int]]
Budget = dict[str, int]

# With a switch's number, this is the name of its setting.
SWITCH = "jump_switches_"

decode, encode = json.JSONDecoder().raw_decode, json.JSONEncoder(check_circular=False).encode


class Output(io.TextIOBase):
    """Keeps the start of what is printed, so that endless printing takes no memory."""

    def __init__(self, limit: int) -> None:
        self.text = ""
        self.limit = limit
        self.events: Events | None = None

    @property
    def is_full(self) -> bool:
        return len(self.text) >= self.limit

    def write(self, text: str) -> int:
        self.text += text[: self.limit - len(self.text)]
        if self.events:
            self.events.numbers += (PRINT, self.events.text(text[: self.limit]))
        return len(text)


def returned(value: object) -> Outcome:
    plain = isinstance(value, int | float) and abs(value) < 2**53
    return {"value": value if plain else None, "shown": repr(value)[:100]}


class Harness:
    def __init__(self, longest_output: int, load_budget: str) -> None:
        self.load_budget: Budget = json.loads(load_budget)
        self.output = Output(longest_output)
        vars(sys).update(stdout=self.output, stderr=self.output, unraisablehook=lambda _: None)
        self.judges_names = judges.prepare()
        self.version: python2.Version = None
        self.is_random = False
        # The collector needn't go over the library and the harness again and again.
        gc.freeze()

    def answer(self, action: str, arguments_json: str, *rest: object) -> str:
        output = self.output
        output.text, output.events = "", None
        vars(sys)["stdout"] = output
        outcome = self.attempt(getattr(self, action), *decode(arguments_json)[0], *rest)
        outcome["output"] = output.text
        return encode(outcome)

    def attempt(self, action: Callable[..., Outcome], *arguments: object) -> Outcome:
        try:
            return action(*arguments)
        except BaseException as error:
            return {} if meter.is_stopped else {"fault": fault_of(error, self.version)}

    def begin(self, cost: float, depth: int) -> None:
        meter.begin(cost)
        judges.allow_depth(depth)
        if self.is_random:
            random.seed(0)

    def counted(
        self, budget: Budget, wants_lines: bool, action: Callable[..., Outcome], *arguments: object
    ) -> Outcome:
        self.begin(budget["cost"], budget["depth"])
        outcome = self.attempt(action, *arguments)
        counts = meter.end(wants_lines)
        # The code may have caught the stop, and then what it returned means nothing.
        return counts if "isOverBudget" in counts else outcome | counts

    def parse(self, code: str) -> tuple[str, ast.Module]:
        self.begin(inf, self.load_budget["depth"])
        self.version = text.plain_version(code)
        return text.parse(code)

    def outline(self, code: str) -> Outcome:
        return {"outline": source.outline(self.parse(code)[1])}

    def load(self, build: dict[str, Any]) -> Outcome:
        code, tree = self.parse(build["code"])
        self.arguments, self.items = build["arguments"], build["items"]
        self.entry, statements = source.excerpt(tree, build["definition"], build["statements"])
        self.version = python2.version_of(statements) or python2.version_of(tree.body)
        self.given = self.judges_names | python2.translate(tree, statements, self.version)
        warnings = python2.warnings_for(statements)
        module, program = ast.Module(statements, []), None
        steps = CoarseSteps() if build.get("hasSwitches") else Steps()
        names = source.names_in(module)
        self.given |= {name: 0 for name in names if name.startswith(SWITCH)}
        self.is_random = not names.isdisjoint(random.__all__)
        if build["isTraced"]:
            program, self.shared = instrument(code, self.entry, statements, self.arguments)
        else:
            charges = Charges(module)
            steps.visit(module)
            charges.visit(module)
        self.module, self.sites = source.compiled(module.body), steps.sites
        return {"program": program, "warnings": warnings}

    def renew(self, settings: list[list[int]]) -> Outcome:
        self.tracer = Tracer()
        self.names = {**self.given, **HOOKS, REFILL: meter.refill, TRACER: self.tracer}
        self.names.update({f"{SWITCH}{switch}": variant for switch, variant in settings})
        meter.load(self.sites, self.names)
        return self.counted(self.load_budget, False, self.run_module)

    def run_module(self) -> Outcome:
        exec(self.module, self.names)
        if self.entry.owner:
            self.owner = self.names[self.entry.owner.name]
        else:
            self.owner = type("Solution", (), state.own_names(self.names, self.given))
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

    def solve(self, given: Input) -> Outcome:
        arguments = self.given_arguments(self.shaped(given["nums"]), given["params"])
        return returned(self.solver()(*arguments))

    def call(self, given: Input, budget: Budget, wants_lines: bool) -> Outcome:
        return self.counted(budget, wants_lines, self.solve, given)

    def state(self) -> Outcome:
        self.begin(self.load_budget["cost"], self.load_budget["depth"])
        return {"state": sorted(state.snapshot(self.names, self.given))}

    def trace(self, given: Input, limits: dict[str, int], depth: int, send: Send) -> Outcome:
        self.begin(inf, depth)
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
        cache.listeners.append(self.tracer)
        try:
            value = solver(*self.given_arguments(array, given["params"]))
            return {"isCut": events.is_cut, **returned(value)}
        except Cut:
            return {"isCut": True}
        finally:
            cache.listeners.clear()
            events.flush()
            self.tracer.begin(Tracer().events)
