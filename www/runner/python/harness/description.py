"""Builds the description of a program that `src/observed/program.rs` reads."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

Term = str | dict[str, Any]

COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef, *COMPREHENSIONS)


def own_parts(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """In the order of the source, and without what belongs to an inner scope."""
    for node in nodes:
        if not isinstance(node, SCOPES):
            yield node
            yield from own_parts(ast.iter_child_nodes(node))


def stored_names(nodes: Iterable[ast.AST]) -> list[str]:
    parts = list(own_parts(nodes))
    declarations = [part for part in parts if isinstance(part, ast.Global | ast.Nonlocal)]
    outer = {name for declaration in declarations for name in declaration.names}
    stores = [
        part for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)
    ]
    return [store.id for store in stores if store.id not in outer]


def field_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "self":
        return f"self.{node.attr}"
    return None


def called(node: ast.AST) -> str | None:
    """The last name of what a call calls."""
    if not isinstance(node, ast.Call):
        return None
    return getattr(node.func, "id", None) or getattr(node.func, "attr", None)


@dataclass
class Scope:
    """Every variable that can be seen from somewhere, and the function that the place is in."""

    variables: dict[str, int] = field(default_factory=dict)
    function: int | None = None
    # Whether `self` is the solution's object.
    has_fields: bool = False
    loops: int = 0


class Description:
    def __init__(self) -> None:
        self.functions: list[dict[str, Any]] = []
        self.variables: list[dict[str, Any]] = []
        self.sites: list[dict[str, Any]] = []
        self.facts: list[dict[str, Any]] = []
        self.scope = Scope()
        self.site = -1
        # A call may come before the function that it calls.
        self.calls: list[tuple[int, str, dict[int | str, Term]]] = []

    def inner_scope(self, names: Iterable[str], function: int | None) -> Scope:
        variables = dict(self.scope.variables)
        for name in dict.fromkeys(names):
            variables[name] = len(self.variables)
            self.variables.append({"name": name, "function": function})
        return Scope(variables, function, self.scope.has_fields)

    def open_site(self, kind: str, line: int, text: str) -> int:
        sees = list(self.scope.variables.values())
        site = {"kind": kind, "line": line, "text": text, "uses": [], "sees": sees}
        self.sites.append({**site, "inLoop": self.scope.loops > 0})
        self.site = len(self.sites) - 1
        return self.site

    def variable(self, node: ast.AST) -> int | None:
        name = node.id if isinstance(node, ast.Name) else self.scope.has_fields and field_name(node)
        return self.scope.variables.get(name or "")

    def note_use(self, node: ast.AST) -> None:
        variable = self.variable(node)
        if (
            variable is not None
            and self.site >= 0
            and variable not in self.sites[self.site]["uses"]
        ):
            self.sites[self.site]["uses"].append(variable)

    def relate(self, relation: str, left: Term, right: Term, site: int | None = None) -> None:
        at = self.site if site is None else site
        if at >= 0:
            self.facts.append({"site": at, "relation": relation, "left": left, "right": right})

    def term(self, node: ast.AST | None) -> Term:
        if node is not None and (variable := self.variable(node)) is not None:
            return {"variable": variable}
        match node:
            case None | ast.Constant() | ast.UnaryOp(operand=ast.Constant()):
                return "constant"
            case ast.BinOp(left, ast.Add() | ast.Sub() as operator, right):
                return self.arithmetic(left, operator, right)
            case ast.Subscript(container, index) if not isinstance(index, ast.Slice):
                return self.element(container, self.term(index))
            case ast.IfExp(_, first, second):
                return {"either": [self.term(first), self.term(second)]}
            case ast.Call(args=[container]) if called(node) == "len":
                variable = self.variable(container)
                return "other" if variable is None else {"length": variable}
            case ast.Call(args=[ast.GeneratorExp() | ast.ListComp()]):
                return "other"
            case ast.Call(args=arguments) if called(node) in ("min", "max"):
                return {"either": [self.term(argument) for argument in arguments]}
            case ast.NamedExpr(_, value):
                return self.term(value)
        return "other"

    def arithmetic(self, left: ast.expr, operator: ast.operator, right: ast.expr) -> Term:
        name = {ast.Add: "sum", ast.Sub: "difference"}.get(type(operator))
        return {name: [self.term(left), self.term(right)]} if name else "other"

    def element(self, container: ast.expr, index: Term) -> Term:
        """A part of an item counts as the item."""
        match self.term(container):
            case {"variable": variable}:
                return {"element": [variable, index]}
            case {"element": _} as item:
                return item
        return "other"

    def note_assignment(self, target: ast.expr, value: ast.expr) -> None:
        if not isinstance(target, ast.Tuple | ast.List):
            self.give(target, self.term(value))
        elif isinstance(value, ast.Tuple | ast.List) and len(value.elts) == len(target.elts):
            for part, item in zip(target.elts, value.elts, strict=True):
                self.note_assignment(part, item)
        else:
            self.give(target, self.element(value, "other"))

    def give(self, target: ast.expr, term: Term) -> None:
        """Each name of a tuple is given the same term."""
        if isinstance(target, ast.Tuple | ast.List):
            for part in target.elts:
                self.give(part, term)
        else:
            self.relate("assign", self.term(target), term)

    def note_loop(self, target: ast.expr, items: ast.expr) -> None:
        match target, items:
            case _, ast.Call(args=[inner]) if called(items) in ("reversed", "list", "sorted"):
                self.note_loop(target, inner)
            case _, ast.Subscript(inner, ast.Slice()):
                self.note_loop(target, inner)
            case _, ast.Call(args=bounds) if called(items) in ("range", "xrange"):
                ends = ["constant", *map(self.term, bounds[:2])]
                self.relate("assign", self.term(target), {"either": ends})
            case ast.Tuple([index, value]), ast.Call(args=[container, *start]) if (
                called(items) == "enumerate"
            ):
                self.note_enumeration(index, value, container, start[0] if start else None)
            case ast.Tuple([index, value]), ast.Call(
                args=[ast.Call(args=[_]) as counts, cells]
            ) if called(items) == "zip" and called(counts) == "range":
                self.note_enumeration(index, value, cells, None)
            case ast.Name(), ast.Tuple(choices) | ast.List(choices):
                self.give(target, {"either": [self.term(choice) for choice in choices]})
            case _:
                self.give(target, self.element(items, "other"))

    def note_enumeration(
        self, index: ast.expr, value: ast.expr, items: ast.expr, start: ast.expr | None
    ) -> None:
        """Its count is an index only where it starts from the same place as its items."""
        first = None
        if (
            isinstance(items, ast.Subscript)
            and isinstance(items.slice, ast.Slice)
            and not items.slice.step
        ):
            first = items.slice.lower
            items = items.value
        is_aligned = len({ast.unparse(end) if end else "0" for end in (first, start)}) == 1
        self.relate("assign", self.term(index), {"either": [self.term(start)]})
        self.give(value, self.element(items, self.term(index) if is_aligned else "other"))
        if is_aligned:
            self.relate("index", self.term(items), self.term(index))

    def note_expression(self, node: ast.AST) -> None:
        self.note_use(node)
        match node:
            case ast.Subscript(container, ast.Slice(lower, upper)):
                for bound in (lower, upper):
                    self.relate("index", self.term(container), {"either": [self.term(bound)]})
            case ast.Subscript(container, key) | ast.Compare(
                key, [ast.In() | ast.NotIn()], [container]
            ):
                self.relate("index", self.term(container), self.term(key))
            case ast.Compare(first, _, rest):
                for left, right in zip([first, *rest], rest, strict=False):
                    self.relate("compare", self.term(left), self.term(right))
            case ast.Call(ast.Attribute(container, "add" | "get" | "setdefault"), [key, *_]):
                self.relate("index", self.term(container), self.term(key))
            case ast.Call(_, arguments, keywords):
                given: dict[int | str, Term] = dict(enumerate(map(self.term, arguments)))
                given.update({word.arg or "": self.term(word.value) for word in keywords})
                self.calls.append((self.site, called(node) or "", given))

    def program(self) -> dict[str, Any]:
        for site, name, given in self.calls:
            for function in (function for function in self.functions if function["name"] == name):
                for position, parameter in enumerate(function["parameters"]):
                    term = given.get(position) or given.get(self.variables[parameter]["name"])
                    if term:
                        self.relate("assign", {"variable": parameter}, term, site)
        parts = ("functions", "variables", "sites", "facts")
        return {"booleans": ["False", "True"], **{part: getattr(self, part) for part in parts}}
