"""Records a run line by line, for a student to step through.

The program runs twice: once to find the step before its fault, and once to keep the steps near it.
"""

import ast
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from sys import monitoring
from types import CodeType, FrameType

from .execute import Machine, Stopped
from .follow import MOST_STATES_IF_WRONG, fits
from .instrument import instrumented
from .peek import peek
from .probe import capacities_in
from .reading import State, state_of
from .record import Recording
from .survey import Arrival, Search, arrivals, update_taken
from .symptom import Symptom
from .variables import text_of, variables_at

STEPS_BEFORE = 1000
STEPS_AFTER = 500
MOST_IDLE_VISITS = 1000
"""A line that runs more often with no step of the search between only fills or scans a table."""
COST_OF_KEEPING = 200
"""Writing the variables of one line may use this many of a run's steps."""
TOOL = monitoring.DEBUGGER_ID


def functions_in(code: CodeType) -> Iterator[CodeType]:
    """A lambda or a generator expression is taken as a part of the line that runs it."""
    if code.co_name == "<module>" or code.co_name[0] != "<":
        yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from functions_in(inner)


def items_by_line(tree: ast.Module) -> dict[int, dict[str, ast.expr]]:
    """The items that each line names, such as `seen[a][b]`, which a long value would hide."""
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
    rows = {node.value for node in nodes}
    items = defaultdict[int, dict[str, ast.expr]](dict)
    for node in nodes:
        if node not in rows:
            items[node.lineno][ast.unparse(node)] = node
    return items


class Walk(Recording):
    """One run, whose time is the count of the lines that have begun. It keeps those in `window`."""

    def __init__(self, source: str, text: str, search: Search | None, window: range | None) -> None:
        tree = ast.parse(source)
        self.code, self.search = (
            search.watched(tree) if search else (instrumented(tree, set())[0], None)
        )
        until = self.search.states.channel if self.search else None
        super().__init__(self.search.channels if self.search else [], MOST_STATES_IF_WRONG, until)
        self.text = text
        self.capacities = capacities_in(text)
        self.window = window
        self.items = items_by_line(ast.parse(source))
        self.time = -1
        self.first_visits: dict[int, int] = {}
        self.idle_visits = Counter[int]()
        self.is_skipping = False
        self.taken: list[State | None] = []
        self.events_read = 0
        self.steps: list[dict[str, object]] = []

    def time_of(self, channel: int, frame: FrameType) -> int:
        self.idle_visits.clear()
        if self.is_skipping:
            self.is_skipping = False
            monitoring.restart_events()
        return self.time

    def on_line(self, _: CodeType, line: int) -> object:
        self.idle_visits[line] += 1
        if self.search and self.idle_visits[line] > MOST_IDLE_VISITS:
            self.is_skipping = True
            return monitoring.DISABLE
        self.time += 1
        self.first_visits.setdefault(line, self.time)
        if self.window and self.time >= self.window.stop:
            raise Stopped
        if self.window and self.time in self.window:
            self.keep(line, sys._getframe(1))  # pyright: ignore[reportPrivateUsage]
        return None

    def source_now(self) -> State | None:
        """The state that is being poured from, if the jugs can show it."""
        for event in self.events[self.events_read :]:
            update_taken(self.taken, event, self.capacities, self.search and self.search.sources)
        self.events_read = len(self.events)
        state = self.taken[-1] if self.taken else None
        return state if state and fits(state, self.capacities) else None

    def keep(self, line: int, frame: FrameType) -> None:
        items = {name: peek(node, frame) for name, node in self.items[line].items()}
        known = {name: value for name, value in items.items() if value is not None}
        self.steps.append(
            {
                "line": line,
                "items": [{"name": name, "value": text_of(value)} for name, value in known.items()],
                "scopes": variables_at(frame),
                "source": self.source_now(),
                "isSkipping": self.is_skipping,
            }
        )

    def watch(self, machine: Machine, steps: int) -> Walk:
        monitoring.use_tool_id(TOOL, "walk")
        try:
            monitoring.register_callback(TOOL, monitoring.events.LINE, self.on_line)
            for code in functions_in(self.code):
                monitoring.set_local_events(TOOL, code, monitoring.events.LINE)
            return self.run(machine, self.code, self.text, steps)
        finally:
            monitoring.free_tool_id(TOOL)

    def states(self) -> list[Arrival]:
        if not self.search:
            return []
        return list(arrivals(self.events, self.capacities, self.search.states, self.search.sources))

    def turn_of(self, state: State) -> int | None:
        """When a state was first taken or, if that was not seen, kept."""
        sources = self.search and self.search.sources
        takes = arrivals(self.events, self.capacities, sources, None) if sources else ()
        return next((one.time for one in (*takes, *self.states()) if one.state == state), None)


def opening_of(run: Walk, symptom: Symptom) -> int | None:
    """The time of the line at which a fault shows, where one line does."""
    state = state_of(symptom.get("state", [0, 0, 0]))
    source = state_of(symptom["source"]) if "source" in symptom else None
    held = [one for one in run.states() if one.state == state]
    match symptom["kind"]:
        case "none":
            return 0
        case "impossible" if held:
            return next((one for one in held if one.source == source), held[0]).time
        case "endless" if held:
            return held[: symptom.get("times")][-1].time
        case "missing" if source:
            return run.turn_of(source) or 0
        case "output" if "state" in symptom and (turn := run.turn_of(state)):
            return turn
        case "output":
            visits = run.first_visits
            return min(
                (visits[at] for at in symptom.get("prints", []) if at in visits), default=None
            )
        case _:
            return None


def walk(
    machine: Machine, source: str, text: str, symptom: Symptom, search: Search | None, steps: int
) -> dict[str, object]:
    """Gives the record that protocol.ts describes."""
    whole = Walk(source, text, search, None).watch(machine, steps)
    opening = opening_of(whole, symptom)
    opening = whole.time if opening is None else opening
    window = range(max(0, opening - STEPS_BEFORE), min(whole.time, opening + STEPS_AFTER) + 1)
    near = Walk(source, text, search, window).watch(machine, steps + COST_OF_KEEPING * len(window))
    firsts = {one.state: one.time - window.start for one in reversed(near.states())}
    return {
        "steps": near.steps,
        "opening": opening - window.start,
        "kept": [{"state": state, "step": step} for state, step in firsts.items()],
        "hasStart": window.start == 0,
        "hasEnd": near.has_ended and not near.is_skipping,
    }
