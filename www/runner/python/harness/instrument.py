"""Rewrites the functions of a solution so that they tell a `Tracer` what they do."""

import ast
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from .description import Description, Scope, called, field_name, own_parts, stored_names
from .source import Definition
from .tracer import METHODS

Function = ast.FunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp

# No code can spell these names, so they clash with none.
TRACER = "<tracer>"
CALL = "<call>"
REARRANGERS = re.compile(r"heap(push|pop|ify|replace|pushpop)(_max)?|insort(_left|_right)?|shuffle")


def hook(name: str, *arguments: ast.expr | int | str) -> ast.Call:
    method = ast.Attribute(ast.Name(TRACER, ast.Load()), name, ast.Load())
    return ast.Call(
        method,
        [part if isinstance(part, ast.expr) else ast.Constant(part) for part in arguments],
        [],
    )


def reading(name: str) -> ast.expr:
    owner, _, attribute = name.partition(".")
    variable = ast.Name(owner, ast.Load())
    return ast.Attribute(variable, attribute, ast.Load()) if attribute else variable


def is_sliced(node: ast.AST) -> bool:
    return isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice)


class Instrumenter(ast.NodeTransformer):
    def __init__(self, code: str, entry: Definition) -> None:
        self.code = code
        self.entry = entry
        self.description = Description()
        self.is_in_function = False

    @contextmanager
    def within(self, scope: Scope) -> Iterator[None]:
        description = self.description
        outer = description.scope, description.site, self.is_in_function
        description.scope, self.is_in_function = scope, True
        yield
        description.scope, description.site, self.is_in_function = outer

    def site(self, kind: str, node: ast.stmt | ast.expr, line: int = 0) -> int:
        text = " ".join((ast.get_source_segment(self.code, node) or ast.unparse(node)).split())
        return self.description.open_site(kind, line or node.lineno, text)

    def reports(self, name: str, targets: Iterable[ast.AST]) -> list[ast.expr]:
        """A hook for each variable that these targets set."""
        stores = [
            part for part in own_parts(targets) if isinstance(getattr(part, "ctx", None), ast.Store)
        ]
        found = [
            variable
            for store in stores
            if (variable := self.description.variable(store)) is not None
        ]
        return [hook(name, at, reading(self.description.variables[at]["name"])) for at in found]

    def block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        holder = ast.Module(statements, [])
        self.generic_visit(holder)
        return holder.body

    def visit(self, node: ast.AST) -> Any:
        if not self.is_in_function:
            is_scope = isinstance(node, Function | ast.ClassDef)
            return super().visit(node) if is_scope else self.generic_visit(node)
        self.description.note_expression(node)
        return super().visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        scope, was_in_function = self.description.scope, self.is_in_function
        had_fields, self.is_in_function = scope.has_fields, False
        scope.has_fields = self.entry.function in node.body
        self.generic_visit(node)
        scope.has_fields, self.is_in_function = had_fields, was_in_function
        return node

    @contextmanager
    def function(self, node: Function, body: list[ast.AST]) -> Iterator[list[ast.expr]]:
        """Gives the hooks that begin a call. A generator's calls interleave, so they have none."""
        description = self.description
        arguments = node.args.posonlyargs + node.args.args + node.args.kwonlyargs
        names = [argument.arg for argument in arguments if argument.arg not in ("self", "cls")]
        is_generator = any(isinstance(part, ast.Yield | ast.YieldFrom) for part in own_parts(body))
        function = None if is_generator else len(description.functions)
        with self.within(description.inner_scope(names + stored_names(body), function)):
            parameters = [description.scope.variables[name] for name in names]
            opening: list[ast.expr] = [
                hook("declare", at, reading(name))
                for at, name in zip(parameters, names, strict=True)
            ]
            if function is not None:
                description.functions.append(
                    {"name": getattr(node, "name", ""), "parameters": parameters}
                )
                site = description.open_site("call", node.lineno, "")
                enter = ast.NamedExpr(ast.Name(CALL, ast.Store()), hook("enter", function))
                opening = [enter, *opening, hook("step", site)]
            yield opening

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        with self.function(node, [*node.body]) as opening:
            node.body = [*map(ast.Expr, opening), *self.block(node.body)]
            if self.description.scope.function is not None:
                site = self.description.open_site("return", node.end_lineno or node.lineno, "")
                node.body.append(ast.Expr(hook("leave", site, ast.Constant(None))))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        if node.args.args:
            with self.function(node, [node.body]) as opening:
                result = hook("leave", self.site("return", node.body), self.visit(node.body))
                node.body = ast.Subscript(
                    ast.Tuple([*opening, result], ast.Load()), ast.Constant(-1), ast.Load()
                )
        return node

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if self.description.scope.function is not None:
            site = self.site("return", node)
            node.value = hook("leave", site, self.visit(node.value or ast.Constant(None)))
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        node.body = self.block(node.body)
        if self.description.scope.function is not None:
            node.body.insert(0, ast.Expr(hook("resume", reading(CALL))))
        return node

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(getattr(node, "value", node), ast.Constant) and isinstance(node, ast.Expr):
            return [node]
        description, site = self.description, self.site("statement", node)
        reports: list[ast.expr] = []
        match node:
            case ast.AnnAssign(value=None):
                return [node]
            case ast.Assign(targets, value):
                for target in targets:
                    description.note_assignment(target, value)
                reports = self.reports("set", targets)
            case ast.AnnAssign(target, _, ast.expr() as value):
                description.note_assignment(target, value)
                node.annotation, reports = ast.Constant(None), self.reports("set", [target])
            case ast.AugAssign(target, operator, value):
                description.relate(
                    "assign",
                    description.term(target),
                    description.arithmetic(target, operator, value),
                )
                reports = self.reports("update", [target])
        self.generic_visit(node)
        return [node, *map(ast.Expr, [*reports, hook("step", site)])]

    visit_Assign = visit_AnnAssign = visit_AugAssign = statement
    visit_Expr = visit_Delete = visit_Assert = statement

    def jump(self, node: ast.stmt) -> list[ast.stmt]:
        return [ast.Expr(hook("step", self.site("statement", node))), node]

    visit_Break = visit_Continue = visit_Pass = jump

    def visit_If(self, node: ast.If) -> ast.AST:
        node.test = hook("test", self.site("test", node.test, node.lineno), self.visit(node.test))
        node.body, node.orelse = self.block(node.body), self.block(node.orelse)
        return node

    def loop_body(self, node: ast.While | ast.For) -> None:
        self.description.scope.loops += 1
        node.body = self.block(node.body)
        self.description.scope.loops -= 1
        node.orelse = self.block(node.orelse)

    def visit_While(self, node: ast.While) -> ast.AST:
        site = self.site("loop", node.test, node.lineno)
        if isinstance(node.test, ast.Constant):
            self.description.sites[site]["text"] = ""
        node.test = hook("test", site, self.visit(node.test))
        self.loop_body(node)
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        site = self.site("pass", node.iter, node.lineno)
        self.description.note_loop(node.target, node.iter)
        opening = [*self.reports("set", [node.target]), hook("step", site)]
        node.target, node.iter = self.visit(node.target), self.items(node.iter)
        self.loop_body(node)
        node.body[:0] = map(ast.Expr, opening)
        node.orelse.insert(0, ast.Expr(hook("test", site, 0)))
        return node

    def items(self, node: ast.expr) -> ast.expr:
        """What a loop goes through, made to report each item of a list as it is read."""
        match node:
            case ast.Call(ast.Name("enumerate"), [first, *rest]):
                node.args = [self.items(first), *map(self.visit, rest)]
                return node
            case ast.Call(ast.Name("reversed"), [only]) if called(only) is None:
                return hook("each_reversed", self.visit(only))
            case ast.Subscript(container, ast.Slice() as part):
                self.description.note_expression(node)
                return hook("each_of_slice", self.visit(container), self.visit(part))
        return hook("each", self.visit(node))

    def comprehension(self, node: Comprehension) -> ast.AST:
        description = self.description
        names = stored_names(generator.target for generator in node.generators)
        used = {
            part.id
            for part in ast.walk(node)
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load)
        }
        if not used.intersection(names):
            return self.generic_visit(node)
        with self.within(description.inner_scope(names, description.scope.function)):
            for generator in node.generators:
                site = self.site("item", generator.iter)
                description.note_loop(generator.target, generator.iter)
                opening = [*self.reports("declare", [generator.target]), hook("step", site)]
                generator.target, generator.iter = (
                    self.visit(generator.target),
                    self.items(generator.iter),
                )
                tests = [
                    hook("test", self.site("test", test), self.visit(test))
                    for test in generator.ifs
                ]
                # A tuple that isn't empty lets every item through.
                generator.ifs = [ast.Tuple(opening, ast.Load()), *tests]
            for part in ("elt", "key", "value"):
                if hasattr(node, part):
                    setattr(node, part, self.visit(getattr(node, part)))
        return node

    visit_ListComp = visit_SetComp = visit_DictComp = visit_GeneratorExp = comprehension

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.description.note_assignment(node.target, node.value)
        variable = self.description.variable(node.target)
        self.generic_visit(node)
        return node if variable is None else hook("set", variable, node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook("via", node.value)
        elif not is_sliced(node):
            return hook("read", node.value, node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            return node
        if node.attr in METHODS:
            return hook("method", node.value, node.attr)
        return hook("watched", node) if REARRANGERS.fullmatch(node.attr) else node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_rearranger = isinstance(node.ctx, ast.Load) and REARRANGERS.fullmatch(node.id)
        return hook("watched", node) if is_rearranger else node


def shared_names(entry: Definition, statements: list[ast.stmt]) -> list[str]:
    """The globals, and the fields of the solution's object."""
    parts = list(ast.walk(ast.Module(statements, [])))
    declared = [name for part in parts if isinstance(part, ast.Global) for name in part.names]
    members = entry.owner.body if entry.owner else statements
    stores = [
        part
        for member in members
        for part in ast.walk(member)
        if isinstance(getattr(part, "ctx", None), ast.Store)
    ]
    fields = [f"self.{name}" for name in stored_names(members) if entry.owner]
    return [*stored_names(statements), *declared, *fields, *filter(None, map(field_name, stores))]


def instrument(
    code: str, entry: Definition, statements: list[ast.stmt], arguments: list[str | int]
) -> tuple[dict[str, Any], dict[str, int]]:
    """Changes the statements. Gives their description, and the variables that outlive a call."""
    instrumenter = Instrumenter(code, entry)
    description = instrumenter.description
    description.scope = description.inner_scope(shared_names(entry, statements), None)
    description.scope.has_fields = entry.owner is None
    statements[:] = instrumenter.block(statements)
    if "length" in arguments:
        function = next(at for at in description.functions if at["name"] == entry.function.name)
        given = dict(zip(arguments, function["parameters"], strict=False))
        description.relate("assign", {"variable": given["length"]}, {"length": given["nums"]}, 0)
    return description.program(), description.scope.variables
