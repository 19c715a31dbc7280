"""Rewrites a program so that it reports each statement, test and tuple that it comes to.

What each of those sites reads and writes is worked out here, from the text alone.
"""

import ast
from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from enum import Enum, auto

BEGIN = "__begin__"
DECIDE = "__decide__"
EACH = "__each__"
BUILT = "__built__"
RESULT = "__result__"
ENTER = "__enter__"
KEY = "__key__"

CHANGING = {"append", "appendleft", "add", "extend", "insert", "update", "sort", "reverse", "put"}
PRINTING = ("print", "write", "writelines")
JUMPS = (ast.Break, ast.Continue, ast.Return)
ASSIGNMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign)


class Role(Enum):
    PLAIN = auto()
    TEST = auto()
    WHILE = auto()
    FOR = auto()
    DISPLAY = auto()
    """A tuple or list that is written out."""
    RETURN = auto()
    """Hands a value to the caller."""
    YIELD = auto()
    STOP = auto()
    """Leaves a loop or a function, with no value."""


@dataclass(eq=False)
class Site:
    role: Role
    line: int
    guard: Site | None
    """The nearest test or loop that decides whether the program comes here."""
    loop: int
    """The line of the outermost loop round it in its function, or 0."""
    reads: dict[str, ast.expr] = field(default_factory=dict[str, ast.expr])
    containers: set[str] = field(default_factory=set[str])
    """Those of the reads that it only adds to or looks into."""
    targets: dict[str, ast.expr] = field(default_factory=dict[str, ast.expr])
    changes: list[ast.expr] = field(default_factory=list[ast.expr])
    """The objects that it writes into."""
    governed: list[Site] = field(default_factory=lambda: [])
    skips_on: bool | None = None
    """The outcome on which a test passes code by, and runs nothing in its place."""
    is_exit: bool = False
    """Whether a test only leaves a loop or a function."""
    prints: bool = False
    computes: bool = False
    """Whether it works out a number, and does not just pass one on."""


def is_display(node: ast.AST) -> bool:
    if not isinstance(node, ast.Tuple | ast.List) or not isinstance(node.ctx, ast.Load):
        return False
    return len(node.elts) > 1 and not any(
        isinstance(one, ast.Tuple | ast.List) for one in node.elts
    )


def is_arithmetic(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return ast.unparse(node.func) in ("min", "max")
    return isinstance(node, ast.BinOp | ast.AugAssign | ast.IfExp)


def places_in(node: ast.AST) -> Iterator[ast.expr]:
    """The names, items and attributes in an expression, outside the displays within it."""
    if isinstance(node, ast.Name | ast.Subscript | ast.Attribute):
        yield node
    for part in ast.iter_child_nodes(node):
        if not is_display(part):
            yield from places_in(part)


def inner_names(tree: ast.AST) -> set[ast.AST]:
    """The uses of a comprehension's own variables, which hide any others of the same names."""
    found = set[ast.AST]()
    for node in ast.walk(tree):
        if isinstance(node, ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp):
            own = {ast.unparse(name) for one in node.generators for name in targets_in(one.target)}
            found.update(one for one in ast.walk(node) if getattr(one, "id", None) in own)
    return found


def computed_keys(test: ast.expr) -> Iterator[ast.expr]:
    """What a test works out and then looks up, as in `str(a) + str(b) in seen`."""
    for node in ast.walk(test):
        match node:
            case ast.Compare(key, [ast.In() | ast.NotIn()]) | ast.Subscript(slice=key):
                if isinstance(key, ast.BinOp | ast.Call | ast.JoinedStr):
                    yield key
            case _:
                pass


def targets_in(node: ast.expr) -> Iterator[ast.expr]:
    if isinstance(node, ast.Tuple | ast.List):
        for part in node.elts:
            yield from targets_in(part)
    else:
        yield node


def by_text(nodes: Iterable[ast.expr]) -> dict[str, ast.expr]:
    """Copies, since the tree is about to be rewritten."""
    return {ast.unparse(node): deepcopy(node) for node in nodes}


def is_bare_jump(node: ast.stmt) -> bool:
    if isinstance(node, ast.Return):
        return node.value is None or isinstance(node.value, ast.Constant)
    return isinstance(node, JUMPS)


def role_of(node: ast.stmt) -> Role:
    if is_bare_jump(node):
        return Role.PLAIN if isinstance(node, ast.Continue) else Role.STOP
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Yield | ast.YieldFrom):
        return Role.YIELD
    return Role.RETURN if isinstance(node, ast.Return) else Role.PLAIN


class Sites:
    """The sites of a program, by their nodes. Made before anything else rewrites the tree."""

    def __init__(self, tree: ast.Module) -> None:
        self.of: dict[ast.AST, Site] = {}
        self.calls = {node for node in ast.walk(tree) if isinstance(node, ast.Call)}
        declared = (one for one in ast.walk(tree) if isinstance(one, ast.Global | ast.Nonlocal))
        self.shared_names = {name for one in declared for name in one.names}
        self.inner_names = inner_names(tree)
        self.keys: dict[ast.AST, str] = {}
        self.add_block(tree.body, None, 0)

    def add(self, node: ast.AST, site: Site, read: ast.AST) -> Site:
        self.of[node] = site
        if site.role is Role.DISPLAY or not is_display(read):
            places = (one for one in places_in(read) if one not in self.inner_names)
            site.reads = by_text(one for one in places if not self.is_stored(one))
        site.computes = any(map(is_arithmetic, ast.walk(read)))
        guard = site.guard
        while guard:
            guard.governed.append(site)
            guard = guard.guard
        return site

    @staticmethod
    def is_stored(node: ast.expr) -> bool:
        return isinstance(getattr(node, "ctx", None), ast.Store)

    def add_parts(self, node: ast.AST, site: Site) -> None:
        for part in ast.walk(node):
            if isinstance(part, ast.expr) and is_display(part):
                self.add(part, Site(Role.DISPLAY, part.lineno, None, site.loop), part)
            elif isinstance(part, ast.Call):
                called = part.func
                site.prints |= ast.unparse(called).split(".")[-1] in PRINTING
                if isinstance(called, ast.Attribute) and called.attr in CHANGING:
                    site.changes.append(deepcopy(called.value))
                    site.containers.update(map(ast.unparse, places_in(called.value)))
            elif isinstance(part, ast.Compare) and isinstance(part.ops[0], ast.In | ast.NotIn):
                site.containers.update(map(ast.unparse, places_in(part.comparators[0])))

    def add_simple(self, node: ast.stmt, guard: Site | None, loop: int) -> None:
        site = self.add(node, Site(role_of(node), node.lineno, guard, loop), node)
        self.add_parts(node, site)
        if not isinstance(node, ASSIGNMENTS):
            return
        whole = node.targets if isinstance(node, ast.Assign) else [node.target]
        site.targets = by_text(target for one in whole for target in targets_in(one))
        for target in site.targets.values():
            if isinstance(target, ast.Subscript | ast.Attribute):
                site.changes.append(target.value)
                site.computes = True
        if isinstance(node, ast.AugAssign):
            site.reads = site.targets | site.reads

    def add_if(self, node: ast.If, guard: Site | None, loop: int) -> Site | None:
        """Gives the guard of the statements that follow."""
        site = self.add(node, Site(Role.TEST, node.lineno, guard, loop), node.test)
        self.keys.update((one, ast.unparse(one)) for one in computed_keys(node.test))
        self.add_parts(node.test, site)
        self.add_block(node.body, site, loop)
        self.add_block(node.orelse, site, loop)
        site.is_exit = is_bare_jump(node.body[-1])
        if site.is_exit or not node.orelse:
            site.skips_on = site.is_exit
        return site if isinstance(node.body[-1], JUMPS) else guard

    def add_loop(self, node: ast.For | ast.While, guard: Site | None, loop: int) -> None:
        role, head = (Role.FOR, node.iter) if isinstance(node, ast.For) else (Role.WHILE, node.test)
        site = self.add(node, Site(role, node.lineno, guard, loop or node.lineno), head)
        self.add_parts(head, site)
        if isinstance(node, ast.For):
            site.targets = by_text(targets_in(node.target))
        self.add_block(node.body, site, site.loop)
        self.add_block(node.orelse, guard, loop)

    def add_block(self, body: list[ast.stmt], guard: Site | None, loop: int) -> None:
        for node in body:
            match node:
                case ast.If():
                    guard = self.add_if(node, guard, loop)
                case ast.For() | ast.While():
                    self.add_loop(node, guard, loop)
                case ast.FunctionDef() | ast.ClassDef():
                    self.add_block(node.body, None, 0)
                case ast.With():
                    self.add_block(node.body, guard, loop)
                case ast.Try():
                    handling = [one for handler in node.handlers for one in handler.body]
                    for block in (node.body, handling, node.orelse, node.finalbody):
                        self.add_block(block, guard, loop)
                case ast.Expr(ast.Constant()):
                    pass
                case _ if isinstance(node, (ast.Expr, *ASSIGNMENTS, *JUMPS)):
                    self.add_simple(node, guard, loop)
                case _:
                    pass


def hook(name: str, *values: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name), list(values), [])


class Reporter(ast.NodeTransformer):
    """Adds the calls that trace.py answers. A site is reported by its place in `sites.of`."""

    def __init__(self, sites: Sites) -> None:
        self.calls = sites.calls
        self.keys = sites.keys
        self.numbers = {node: number for number, node in enumerate(sites.of)}

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        if isinstance(node, ast.FunctionDef):
            node.body.insert(0, ast.Expr(hook(ENTER)))
        if isinstance(node, ast.expr) and node in self.keys:
            return ast.copy_location(hook(KEY, ast.Constant(self.keys[node]), node), node)
        if isinstance(node, ast.Call) and node in self.calls:
            return ast.copy_location(hook(RESULT, node), node)
        if node not in self.numbers:
            return node
        number = ast.Constant(self.numbers[node])
        match node:
            case ast.If() | ast.While():
                node.test = hook(DECIDE, hook(BEGIN, number), node.test)
            case ast.For():
                node.iter = hook(EACH, hook(BEGIN, number), node.iter)
            case ast.expr():
                return ast.copy_location(hook(BUILT, number, node), node)
            case _:
                return [ast.copy_location(ast.Expr(hook(BEGIN, number)), node), node]
        return node
