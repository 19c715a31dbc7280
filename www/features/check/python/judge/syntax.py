"""A program's text and syntax tree, with what an edit needs to know of its names."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

type Placed = ast.expr | ast.stmt
SCOPES = (ast.FunctionDef, ast.Lambda, ast.Module)
SUMS = (ast.BinOp, ast.AugAssign, ast.Compare)


class Edit(NamedTuple):
    cost: float
    """The lower the cost, the more often people make the slip that this undoes."""
    line: int
    text: str


class Syntax:
    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        self.nodes = list(ast.walk(ast.parse(source)))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        self.bound = defaultdict[ast.AST, set[str]](set)
        """The names that each function, or the module, binds."""
        for node in self.nodes:
            match node:
                case ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name):
                    self.bound[next(self.scopes_of(node))].add(name)
                case _:
                    pass

    def changed(self, edit: Edit) -> str:
        return "\n".join([*self.lines[: edit.line - 1], edit.text, *self.lines[edit.line :]])

    def text(self, node: Placed) -> str:
        """A node's text, as far as its first line goes."""
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return self.lines[node.lineno - 1].encode()[node.col_offset : end].decode()

    def replaced(self, node: Placed, text: str) -> str:
        line = self.lines[node.lineno - 1].encode()
        return line[: node.col_offset].decode() + text + line[node.end_col_offset :].decode()

    def scopes_of(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            if isinstance(node, SCOPES):
                yield node

    def visible(self, node: ast.AST) -> list[str]:
        return sorted({name for scope in self.scopes_of(node) for name in self.bound[scope]})

    def sums_near(self, node: ast.expr) -> list[ast.AST]:
        """The arithmetic and the comparisons of its function."""
        return [one for one in ast.walk(next(self.scopes_of(node))) if isinstance(one, SUMS)]

    def is_part(self, node: ast.expr) -> bool:
        """Whether a node is only called, indexed or looked into."""
        parent = self.parents[node]
        if isinstance(parent, ast.Subscript | ast.Attribute):
            return parent.value is node
        return isinstance(parent, ast.Call) and parent.func is node
