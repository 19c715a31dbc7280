"""What was seen of a fault: some lines, with the values that they had."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .reading import State
from .sites import Role, Site
from .trace import Step, guards_of

MOST_LINES = 8


@dataclass
class Clue:
    kind: str
    """protocol.ts lists the kinds."""
    steps: list[Step]
    """The most telling first."""
    state: State | None = None
    lines: list[int] = field(default_factory=list[int])
    """Lines that are shown ahead of those of the steps."""


def of_one_turn(steps: list[Step]) -> list[Step]:
    """Leaves out the steps from other turns of a `for` than the most telling steps are from."""
    turns: dict[Site, Step] = {}
    fitting: list[Step] = []
    for step in sorted(steps, key=lambda one: one.site.role is Role.FOR):
        # In a recursion, the nearest turn of a loop is the one that counts.
        around = reversed([step, *guards_of(step)])
        loops = {one.site: one for one in around if one.site.role is Role.FOR}
        if all(turns.get(site, turn) is turn for site, turn in loops.items()):
            turns |= loops
            fitting.append(step)
    return fitting


def told(values: dict[str, str]) -> list[str]:
    """A list is left out where its items are given."""
    wholes = {text.split("[")[0] for text in values if "[" in text}
    return [f"{text} = {value}" for text, value in values.items() if text not in wholes]


def line_of(line: int, steps: list[Step]) -> dict[str, object]:
    """A line may have several steps, such as a statement and the tuple in it."""
    values: dict[str, str] = {}
    results: dict[str, str] = {}
    firsts = {step.site: step for step in reversed(steps) if step.site.line == line}
    ordered = sorted(firsts.values(), key=lambda step: step.time)
    for step in ordered:
        values |= {text: value for text, value in step.values.items() if text not in results}
        results |= step.results
    outcomes = [str(step.outcome) for step in ordered if step.outcome is not None]
    return {"line": line, "values": told(values), "results": told(results) + outcomes}


def written_clues(clues: Iterable[Clue]) -> list[dict[str, object]]:
    """The clues as protocol.ts has them. No line is in two, and each has its lines in order."""
    shown: list[int] = []
    found: list[dict[str, object]] = []
    for clue in clues:
        lines = dict.fromkeys([*clue.lines, *(step.site.line for step in clue.steps)])
        new = sorted([line for line in lines if line not in shown][: MOST_LINES - len(shown)])
        shown += new
        if new:
            # Each test that skips stands by itself. Other lines are read as one calculation.
            steps = clue.steps if clue.kind == "skipped" else of_one_turn(clue.steps)
            written = [line_of(line, steps) for line in new]
            found.append({"kind": clue.kind, "state": clue.state, "lines": written})
    return found
