"""Small edits of one line, each of which would undo a common slip."""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator
from itertools import combinations, permutations

from .syntax import Edit, Placed, Syntax

type Options = Iterator[tuple[float, str]]

TERMS = (ast.Name, ast.Subscript, ast.Attribute)
RELATIVES = [
    ["min", "max"],
    ["any", "all"],
    ["sorted", "list", "set", "tuple", "reversed"],
    ["pop", "popleft"],
    ["append", "appendleft", "add", "extend"],
    ["sort", "reverse"],
    ["permutations", "combinations", "product"],
    ["keys", "values", "items"],
    ["int", "str"],
]
OPERATORS = [
    ["+", "-"],
    ["*", "+", "//", "%", "/"],
    ["|", "&", "-", "^"],
    ["<<", ">>"],
    ["==", "!=", "<", "<=", ">", ">="],
    ["in", "not in"],
    ["is", "is not"],
    ["and", "or"],
    ["=", "+=", "-=", "|="],
]
KEYWORDS = [["if", "elif", "while"], ["break", "continue", "return", "pass"]]


def others(word: str, groups: list[list[str]]) -> list[str]:
    return [other for group in groups if word in group for other in group if other != word]


def renamings(syntax: Syntax, node: ast.Name) -> Options:
    name = node.id
    on_line = re.findall(r"\w+", syntax.lines[node.lineno - 1])
    yield from ((1, other) for other in others(name, RELATIVES))
    visible = syntax.visible(node)
    if name not in visible and syntax.is_part(node) and hasattr(builtins, name):
        return
    yield from ((1.5 if other in on_line else 2, other) for other in visible)


def constants(syntax: Syntax, value: object) -> Options:
    if isinstance(value, bool):
        yield 1, str(not value)
    elif isinstance(value, int):
        yield from ((1, str(near)) for near in (value + 1, value - 1))
        yield from ((2, str(usual)) for usual in (0, 1, 2, 3, 201))
        used = {one.value for one in syntax.nodes if isinstance(one, ast.Constant)}
        yield from ((2.5, str(other)) for other in sorted(v for v in used if type(v) is int))
    elif isinstance(value, str):
        yield from ((1, text) for text in ('" "', '""', '"\\n"', '","', '"w"', '"r"'))


def amounts(syntax: Syntax, node: ast.expr) -> Options:
    """A term that was forgotten, or another in its place."""
    text = syntax.text(node)
    shape = "({})" if isinstance(syntax.parents[node], ast.BinOp | ast.UnaryOp) else "{}"
    yield from ((2.5, shape.format(f"{text} {sign} 1")) for sign in "+-")
    sums = syntax.sums_near(node)
    operands = (part for one in sums for part in ast.iter_child_nodes(one))
    terms = sorted({ast.unparse(one) for one in operands if isinstance(one, TERMS)})
    for other in terms:
        yield 3.5, other
        yield from ((3, shape.format(f"{text} {sign} {other}")) for sign in "-+")
    if isinstance(node, ast.BinOp):
        yield from ((3, shape.format(ast.unparse(one))) for one in sums if type(one) is ast.BinOp)
    if isinstance(syntax.parents[node], ast.Assign | ast.Return):
        # A pour that forgets the room in its target.
        rooms = (f"{size} - {held}" for size, held in permutations(terms, 2))
        yield from ((3, f"min({text}, {room})") for room in (*terms, *rooms))


def containers(syntax: Syntax, node: ast.expr) -> Options:
    """A copy or a sort that was forgotten, or another way to print."""
    text = syntax.text(node)
    parent = syntax.parents[node]
    if isinstance(parent, ast.Starred | ast.For | ast.Call | ast.Assign | ast.Compare):
        yield from ((2, f"{kind}({text})") for kind in ("list", "tuple", "sorted"))
        yield 2.5, f"sorted(set({text}))"
    if isinstance(parent, ast.Call) and ast.unparse(parent.func) == "print":
        yield from ((1.5, one) for one in (f"*{text}", f'{text}, end=" "', f"*sorted({text})"))


def parts_of(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Tuple(parts) | ast.List(parts) | ast.Call(args=parts) | ast.BoolOp(values=parts):
            return parts
        case ast.BinOp(left=left, right=right) | ast.IfExp(body=left, orelse=right):
            return [left, right]
        case ast.Compare(left=left, comparators=rest):
            return [left, *rest]
        case ast.AugAssign(target=left, value=right) | ast.Assign(targets=[left], value=right):
            return [left, right]
        case ast.Subscript(value=ast.Subscript(slice=left), slice=right):
            return [left, right]
        case _:
            return []


def rewritings(syntax: Syntax, node: ast.expr) -> Options:
    """What might have been meant in this expression's place."""
    parent = syntax.parents[node]
    text = syntax.text
    match node:
        case ast.Name():
            yield from renamings(syntax, node)
        case ast.Constant(value):
            yield from constants(syntax, value)
        case ast.Attribute(owner, name):
            used = sorted({one.attr for one in syntax.nodes if isinstance(one, ast.Attribute)})
            yield from ((1, f"{text(owner)}.{other}") for other in others(name, RELATIVES))
            yield from ((2, f"{text(owner)}.{other}") for other in used)
        case ast.UnaryOp(operand=operand):
            yield 1, text(operand)
        case ast.BinOp(ast.List([row]), ast.Mult(), count) if not isinstance(row, ast.Constant):
            yield 1, f"[{text(row)} for _ in range({text(count)})]"
        case ast.Call(called, [_, *_]):
            yield 2, f"{text(called)}()"
        case _:
            pass
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.Call | ast.IfExp):
        yield from ((2.5, text(part)) for part in parts_of(node))
    conditions: Iterable[object] = getattr(parent, "ifs", [getattr(parent, "test", None)])
    if node in conditions or isinstance(parent, ast.BoolOp):
        yield 1.5, f"not ({text(node)})" if isinstance(node, ast.BoolOp) else f"not {text(node)}"
        yield from ((4, truth) for truth in ("True", "False"))
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    if is_read and not syntax.is_part(node) and not isinstance(node, ast.Constant | ast.Compare):
        yield from containers(syntax, node)
        yield from amounts(syntax, node)


def rearrangings(syntax: Syntax, node: Placed) -> Iterator[Edit]:
    """Other operators between its parts, the parts in another order, or one of them left out."""
    line = syntax.lines[node.lineno - 1].encode()
    parts = [part for part in parts_of(node) if part.lineno == part.end_lineno == node.lineno]
    spans = [(part.col_offset, part.end_col_offset or 0) for part in parts]
    for (start, end), (next_start, next_end) in combinations(spans, 2):
        head = line[:start]
        first = line[start:end]
        between = line[end:next_start]
        second = line[next_start:next_end]
        tail = line[next_end:]
        yield Edit(1.5, node.lineno, (head + second + between + first + tail).decode())
        operator = between.strip(b" ()").decode()
        for other in others(operator, OPERATORS):
            changed = between.replace(operator.encode(), other.encode())
            cost = 1 if other in "+-" or len(others(operator, OPERATORS)) != 4 else 2
            yield Edit(cost, node.lineno, (head + first + changed + second + tail).decode())
        if operator == ",":
            yield Edit(3, node.lineno, (head + second + tail).decode())
            yield Edit(3, node.lineno, (head + first + tail).decode())


def restatings(syntax: Syntax, node: ast.stmt) -> Iterator[Edit]:
    at = node.lineno
    line = syntax.lines[node.lineno - 1]
    head = line.encode()[: node.col_offset].decode()
    text = syntax.text(node)
    word = re.split(r"\W", text)[0]
    for other in others(word, KEYWORDS):
        yield Edit(1.5, at, head + other + line[len(head) + len(word) :])
    # A table's size is often written twice.
    for size in set(re.findall(r"\b\d\d+\b", text)):
        yield Edit(0, at, re.sub(rf"\b{size}\b", str(int(size) + 1), line))
    if node.end_lineno != at:
        return
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
        yield Edit(0.5, at, syntax.replaced(node, text.replace("==", "=", 1)))
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Attribute):
        yield Edit(0.5, at, syntax.replaced(node, f"{text}()"))
    yield Edit(4, at, syntax.replaced(node, "pass"))
    if not head.strip():
        indents = sorted({one[: len(one) - len(one.lstrip())] for one in syntax.lines})
        yield from (Edit(2, at, indent + line.lstrip()) for indent in indents)


def edits(syntax: Syntax, lines: set[int]) -> list[Edit]:
    """Every edit of these lines once, the likeliest first."""
    found: list[Edit] = []
    for node in syntax.nodes:
        if not isinstance(node, ast.expr | ast.stmt) or node.lineno not in lines:
            continue
        found += rearrangings(syntax, node)
        if isinstance(node, ast.stmt):
            found += restatings(syntax, node)
        elif node.end_lineno == node.lineno:
            options = rewritings(syntax, node)
            found += (
                Edit(cost, node.lineno, syntax.replaced(node, text)) for cost, text in options
            )
    cheapest = {(edit.line, edit.text): edit for edit in sorted(found, reverse=True)}
    new = (edit for edit in cheapest.values() if edit.text != syntax.lines[edit.line - 1])
    return sorted(new, key=lambda one: (one.cost, len(one.text), one))
