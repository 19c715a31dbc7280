"""Finds the lines that never ran, where no right program would have them.

Any other line may rightly never run, as a pour that overflows jug C does.
"""

import ast
from collections.abc import Iterator
from itertools import pairwise

from .clue import Clue
from .sites import JUMPS, Site
from .traced_search import TracedSearch


def cut_off(run: TracedSearch) -> Iterator[Clue]:
    nodes = list(ast.walk(run.tree))
    branches = [one for one in nodes if isinstance(one, ast.If | ast.For | ast.While)]
    others = [one for one in nodes if isinstance(one, ast.FunctionDef | ast.With)]
    for block in (*(one.body for one in (*branches, *others)), *(one.orelse for one in branches)):
        for jump, following in pairwise(block):
            if isinstance(jump, JUMPS):
                yield Clue("cutOff", [], lines=[jump.lineno, following.lineno])


def sites_in(function: ast.FunctionDef, run: TracedSearch) -> list[Site]:
    end = function.end_lineno or function.lineno
    return [one for one in run.trace.sites if function.lineno <= one.line <= end]


def never_called(run: TracedSearch) -> Iterator[Clue]:
    """Where no search got going, a function that is called from no other such, with its calls."""
    if not run.has_ended or run.takes or len(run.states) > 1:
        return
    functions = [one for one in ast.walk(run.tree) if isinstance(one, ast.FunctionDef)]
    bodies = {one: sites_in(one, run) for one in functions if not one.name.startswith("__")}
    idle = {one: own for one, own in bodies.items() if own and run.trace.ran.isdisjoint(own)}
    for function, own in idle.items():
        calls = [one for one in run.trace.sites if function.name in one.reads and one not in own]
        if not any(one in other for one in calls for other in idle.values()):
            after = [
                one for one in run.trace.sites if one.line > own[-1].line and one in run.trace.ran
            ]
            lines = [function.lineno, own[-1].line, *(one.line for one in calls[-2:] or after[-2:])]
            yield Clue("neverCalled", [], lines=lines)
            return
