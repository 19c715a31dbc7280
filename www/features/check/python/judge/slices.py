"""Follows a wrong value back to the lines that it was computed from."""

from collections.abc import Iterator

from .clue import Clue
from .reading import State
from .sites import Role
from .survey import Arrival
from .trace import Step
from .traced_search import LOOK_AHEAD, TracedSearch, origins, remoteness

MOST_OUTPUT_LINES = 6
MOST_PRINTS = 2


def wrong_start(run: TracedSearch) -> Iterator[Clue]:
    for take in run.takes[:1]:
        if take.state != (0, 0, run.capacities[2]):
            step = run.steps[take.time]
            steps = origins([step, *step.lookups], lambda one: one.outcome is None)
            yield Clue("made", steps, take.state)


def impossible(run: TracedSearch, state: State, source: State | None) -> Iterator[Clue]:
    held = [one for one in run.states if one.state == state]
    for arrival in [one for one in held if one.source == source][:1] or held[:1]:
        steps = run.made_by(arrival)
        yield Clue("made", [*steps, *tables_behind(steps, run)], state)


def tables_behind(steps: list[Step], run: TracedSearch) -> list[Step]:
    """The lists that were written out before the search, such as its capacities or its moves."""
    began = min(one.time for one in (*run.states[:1], *run.takes[:1]))
    inputs = (one for step in steps if step.time not in run.take_at for one in step.inputs)
    return [one for one in inputs if one.time < began and one.site.role is Role.DISPLAY]


def recording_of(run: TracedSearch, witness: Arrival | None, step: Step) -> Step:
    """The visit to a step's site that dealt with the amount, or the step with no values."""
    turn = run.turn(witness.state) if witness else []
    near = run.after(witness, LOOK_AHEAD) if witness else []
    visits = [one for one in run.steps if one.site is step.site]
    if len(visits) == 1:
        return step
    in_turn = [one for one in turn if one.site is step.site]
    fitting = in_turn if len(in_turn) == 1 else [one for one in near if one.site is step.site]
    return fitting[0] if fitting else step.without_values()


def output(run: TracedSearch, state: State | None, prints: list[int]) -> Clue:
    """The lines between the search and the output, as they dealt with the amount of `state`."""
    holding = [one for one in (*run.states, *run.takes) if state and one.state[2] == state[2]]
    witness = min(holding, key=lambda one: one.state[0], default=None)
    searching = {run.steps[one.time].site for one in (*run.states, *run.takes)}
    printing = {
        step.site: step
        for step in run.steps
        if step.site.prints
        or (step.site.role is Role.TEST and any(one.prints for one in step.site.governed))
    }

    def is_wanted(step: Step) -> bool:
        is_search = step.site in searching or any(one in searching for one in step.site.governed)
        return not is_search

    steps = origins(printing.values(), is_wanted)
    if not searching:
        # With no search to vouch for the amounts, the lines that compute them come first.
        steps.sort(key=remoteness)
    steps += [
        one.guard
        for one in steps
        if one.guard and one.guard.site.role is Role.FOR and is_wanted(one.guard)
    ]
    lines = list(dict.fromkeys(one.site.line for one in steps))[:MOST_OUTPUT_LINES]
    firsts = {one.site: one for one in reversed(steps) if one.site.line in lines}
    shown = [recording_of(run, witness, one) for one in reversed(firsts.values())]
    return Clue("output", shown, lines=prints[-MOST_PRINTS:])


def crash(run: TracedSearch, line: int) -> Iterator[Clue]:
    """The values on the line that raised, and the lines that they came from."""
    visits = [one for one in run.steps if one.site.line == line]
    last = [one for one in visits if one.time > visits[-1].time - LOOK_AHEAD]
    if last and not run.has_ended and run.trace.is_whole:
        inputs = [one for step in last for one in step.inputs if one.outcome is None]
        since = run.turn_of.get(last[-1], last[-1].time - LOOK_AHEAD)
        further = origins(last, lambda one: one.time > since and one.outcome is None)
        used = (one for step in last for one in (*step.inputs, *step.lookups))
        writers = [one for one in used if one.site.changes and one.outcome is None]
        made = [one for step in last for one in step.lookups if one.outcome is None]
        # A function that falls off its end has given None from its last step.
        called = [one for one in run.steps if one.call.caller in last][-1:]
        nearest = [*reversed(last), *called, *writers[:3], *made[:1]]
        steps = [*nearest, *sorted(further, key=remoteness), *inputs]
        lines = list(dict.fromkeys(one.site.line for one in steps))[:MOST_OUTPUT_LINES]
        yield Clue("crash", [one for one in steps if one.site.line in lines])
