"""Rewrites a program so that it reports the values that might be its states.

Each container, function and variable is a channel. Which of them holds states is decided later.
"""

import ast
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum, auto
from types import CodeType

from .execute import FILENAME
from .sites import Reporter, Sites

NOTE = "__note__"
NOTE_EACH = "__note_each__"
LEAVE = "__leave__"
NO_LINE = ast.Pass(lineno=-1, col_offset=-1, end_lineno=-1, end_col_offset=-1)
"""Code that is placed here makes no step in a recorded run."""


class Kind(Enum):
    QUEUED = auto()
    """Put into a container that the program also takes from."""
    LISTED = auto()
    MARKED = auto()
    CALLED = auto()
    TAKEN = auto()
    MADE = auto()
    TESTED = auto()
    """Looked up in a container."""


METHODS = {
    **dict.fromkeys(["append", "appendleft", "put", "put_nowait", "push", "insert"], Kind.LISTED),
    "add": Kind.MARKED,
}
BULK_METHODS = {"extend": Kind.LISTED, "extendleft": Kind.LISTED, "update": Kind.MARKED}
BULK_OPERATORS: dict[type, Kind] = {ast.Add: Kind.LISTED, ast.BitOr: Kind.MARKED}
TAKING = ("pop", "popleft", "get_nowait")


@dataclass(frozen=True)
class Channel:
    kind: Kind
    name: str


def root_name(node: ast.expr) -> str:
    while isinstance(node, ast.Subscript):
        node = node.value
    return ast.unparse(node)


def indices(node: ast.expr) -> list[ast.expr]:
    return [*indices(node.value), node.slice] if isinstance(node, ast.Subscript) else []


def is_harmless(node: ast.expr) -> bool:
    """Whether working out an expression a second time changes nothing."""
    return not any(
        isinstance(part, ast.NamedExpr | ast.Yield | ast.Await | ast.Slice)
        or (isinstance(part, ast.Call) and ast.unparse(part.func) not in ("tuple", "str"))
        for part in ast.walk(node)
    )


def loaded(target: ast.expr) -> ast.expr | None:
    """What a target holds once it is bound."""
    if isinstance(target, ast.Name):
        return ast.Name(target.id)
    if isinstance(target, ast.Tuple | ast.List):
        return ast.Tuple([part for part in map(loaded, target.elts) if part])
    return None


def counts(source: ast.expr) -> bool:
    """A loop over a range fills tables, which would only be slow to watch."""
    return isinstance(source, ast.Call) and ast.unparse(source.func) == "range"


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree: ast.AST, wanted: set[Channel] | None) -> None:
        self.wanted = wanted
        methods = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
        self.queues = {
            root_name(method.value) for method in methods if method.attr in (*TAKING, "empty")
        }
        self.channels: dict[Channel, int] = {}

    def note(self, kind: Kind, name: str, value: ast.expr, call: str = NOTE) -> ast.expr:
        """An expression with the same value, that also reports it."""
        channel = Channel(
            Kind.QUEUED if kind is Kind.LISTED and name in self.queues else kind, name
        )
        is_wanted = self.wanted is None or channel in self.wanted
        if isinstance(value, ast.Starred | ast.Constant) or not is_wanted:
            return value
        number = self.channels.setdefault(channel, len(self.channels))
        return ast.Call(ast.Name(call), [ast.Constant(number), value], [])

    def statement(self, kind: Kind, name: str, value: ast.expr, beside: ast.AST) -> ast.stmt:
        return ast.copy_location(ast.Expr(self.note(kind, name, value)), beside)

    def bound(self, target: ast.expr) -> list[ast.stmt]:
        value = loaded(target)
        place = f"{target.lineno}:{target.col_offset}"
        return [self.statement(Kind.TAKEN, place, value, target)] if value else []

    def marks(self, target: ast.expr, value: ast.expr) -> list[ast.stmt]:
        keys = indices(target)
        is_blank = ast.unparse(value) in ("False", "None", "0", "-1")
        if not keys or is_blank or not all(map(is_harmless, keys)):
            return []
        return [self.statement(Kind.MARKED, root_name(target), ast.Tuple(deepcopy(keys)), target)]

    def changed(self, target: ast.expr) -> list[ast.stmt]:
        """A state may be a list that is changed in place."""
        if not isinstance(target, ast.Subscript) or not isinstance(target.value, ast.Name):
            return []
        place = f"{target.lineno}:{target.col_offset}"
        return [self.statement(Kind.MADE, place, ast.Name(target.value.id), target)]

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            node.left = self.note(Kind.TESTED, root_name(node.comparators[0]), node.left)
        return node

    def visit_If(self, node: ast.If) -> ast.stmt:
        """Reports the indices of a table that the test is sure to look into."""
        first = node.test
        while isinstance(first, ast.UnaryOp | ast.Compare):
            first = first.operand if isinstance(first, ast.UnaryOp) else first.left
        keys = deepcopy(indices(first))
        name = root_name(first)
        self.generic_visit(node)
        if keys and all(map(is_harmless, keys)):
            looked_up = ast.Tuple([self.note(Kind.TESTED, name, ast.Tuple(keys))])
            node.test = ast.BoolOp(ast.And(), [looked_up, node.test])
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        called = node.func
        if isinstance(called, ast.Attribute) and called.attr in TAKING:
            return self.note(Kind.TAKEN, root_name(called.value), node)
        if not node.args:
            is_get = isinstance(called, ast.Attribute) and called.attr == "get"
            return (
                self.note(Kind.TAKEN, ast.unparse(called).removesuffix(".get"), node)
                if is_get
                else node
            )
        if ast.unparse(called).endswith("heappop"):
            return self.note(Kind.TAKEN, root_name(node.args[0]), node)
        if ast.unparse(called).endswith("heappush"):
            node.args[-1] = self.note(Kind.QUEUED, root_name(node.args[0]), node.args[-1])
        elif isinstance(called, ast.Attribute) and (kind := METHODS.get(called.attr)):
            node.args[-1] = self.note(kind, root_name(called.value), node.args[-1])
        elif isinstance(called, ast.Attribute) and (kind := BULK_METHODS.get(called.attr)):
            node.args[-1] = self.note(kind, root_name(called.value), node.args[-1], NOTE_EACH)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        before = [mark for target in node.targets for mark in self.marks(target, node.value)]
        for target in node.targets:
            # A queue may be an array and two indices.
            if isinstance(target, ast.Subscript):
                node.value = self.note(Kind.MADE, root_name(target), node.value)
        self.generic_visit(node)
        return [*before, node, *self.bound(node.targets[0]), *self.changed(node.targets[0])]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        return [node, *(self.bound(node.target) if node.value else [])]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        before = self.marks(node.target, node.value)
        self.generic_visit(node)
        if kind := BULK_OPERATORS.get(type(node.op)):
            node.value = self.note(kind, root_name(node.target), node.value, NOTE_EACH)
        return [*before, node, *self.changed(node.target)]

    def visit_For(self, node: ast.For) -> ast.stmt:
        self.generic_visit(node)
        if not counts(node.iter):
            node.body[:0] = self.bound(node.target)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.comprehension:
        self.generic_visit(node)
        for statement in [] if counts(node.iter) else self.bound(node.target):
            if isinstance(statement, ast.Expr):
                node.ifs.insert(0, ast.Tuple([statement.value]))
        return node

    def comprehended(self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.elt, ast.Constant | ast.ListComp | ast.BinOp):
            node.elt = self.note(Kind.MADE, f"{node.lineno}:{node.col_offset}", node.elt)
        return node

    visit_ListComp = visit_SetComp = visit_GeneratorExp = comprehended

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        self.generic_visit(node)
        names: list[ast.expr] = [
            ast.Name(one.arg) for one in node.args.posonlyargs + node.args.args
        ]
        # The state may be all the arguments, or one of them.
        values = [ast.Tuple(names), *(names if len(names) > 1 else [])]
        notes = [self.note(Kind.CALLED, f"{node.name} {at}", one) for at, one in enumerate(values)]
        notes = [note for note in notes if isinstance(note, ast.Call)]
        if notes:
            leaves = [ast.Call(ast.Name(LEAVE), note.args[:1], []) for note in notes]
            ending: list[ast.stmt] = [ast.Expr(leave) for leave in leaves]
            added = [*map(ast.Expr, notes), ast.Try(node.body, [], [], ending)]
            node.body = [ast.copy_location(one, NO_LINE) for one in added]
        return node


def instrumented(
    tree: ast.Module, wanted: set[Channel] | None = None, sites: Sites | None = None
) -> tuple[CodeType, list[Channel]]:
    """The program, and its channels by their numbers. It also reports any `sites` of the tree."""
    instrumenter = Instrumenter(tree, wanted)
    instrumenter.visit(tree)
    if sites:
        Reporter(sites).visit(tree)
    code = compile(ast.fix_missing_locations(tree), FILENAME, "exec", dont_inherit=True)
    return code, list(instrumenter.channels)
