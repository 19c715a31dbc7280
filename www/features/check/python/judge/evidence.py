"""Finds the lines that were seen to bring a fault about. Where none were, it gives none."""

import ast
from collections.abc import Iterator

from .after_loop import after_loop
from .clue import Clue
from .endless import comes_again, never_marked, never_tested, still_looping, stuck, unchanging
from .missing import LOOK_AHEAD, missing
from .probe import Pour, Probe
from .reading import State, state_of
from .sites import Role
from .survey import Arrival
from .symptom import Symptom
from .trace import Call, Step, guards_of
from .traced_search import TracedSearch, origins, remoteness

MOST_OUTPUT_LINES = 6


def wrong_start(run: TracedSearch) -> Iterator[Clue]:
    start = (0, 0, run.capacities[2])
    for take in run.takes[:1]:
        if take.state != start:
            step = run.steps[take.time]
            steps = origins([step, *step.lookups], lambda one: one.outcome is None)
            yield Clue("start", steps, take.state, start)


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


def output(run: TracedSearch, amount: int | None) -> Iterator[Clue]:
    """The lines between the search and the output."""
    holding = [one for one in (*run.states, *run.takes) if one.state[2] == amount]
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
    yield Clue("recorded" if witness else "output", shown, witness and witness.state)


def taken_twice(run: TracedSearch, amount: int) -> Iterator[Clue]:
    """How the state of a repeated amount came to be taken again, if it did."""
    state = (0, run.capacities[2] - amount, amount)
    if sum(one.state == state for one in run.takes) > 1:
        yield from comes_again(run, state)


def crash(run: TracedSearch, line: int) -> Iterator[Clue]:
    """The values on the line that raised, and the lines that they came from."""
    last = [one for one in run.steps[-LOOK_AHEAD:] if one.site.line == line]
    if last and not run.has_ended and run.trace.is_whole:
        inputs = [one for step in last for one in step.inputs if one.outcome is None]
        since = run.turn_of.get(last[-1], last[-1].time - LOOK_AHEAD)
        further = origins(last, lambda one: one.time > since and one.outcome is None)
        used = (one for step in last for one in (*step.inputs, *step.lookups))
        writers = [one for one in used if one.site.changes and one.outcome is None]
        made = [one for step in last for one in step.lookups if one.outcome is None]
        steps = [
            *reversed(last),
            *writers[:3],
            *made[:1],
            *sorted(further, key=remoteness),
            *inputs,
        ]
        lines = list(dict.fromkeys(one.site.line for one in steps))[:MOST_OUTPUT_LINES]
        yield Clue("crash", [one for one in steps if one.site.line in lines])


def no_value(run: TracedSearch, line: int) -> Iterator[Clue]:
    """After a crash on `None`, the end of the function that was just left without a `return`."""
    if "NoneType" not in run.error or not run.trace.is_whole:
        return
    ends = {step.call: step for step in run.steps}
    giving = {one.call for one in run.steps if one.site.role in (Role.RETURN, Role.YIELD)}
    under_way = set[Call]()
    outer = run.steps[-1] if run.steps and run.steps[-1].site.line == line else None
    while outer:
        under_way.add(outer.call)
        outer = outer.call.caller
    for step in reversed(run.steps[-2 * LOOK_AHEAD :]):
        call = step.call
        # A constructor gives its object with no `return`.
        if not call.caller or ends[call] is not step or call in giving or "self" in call.names:
            continue
        user = call.caller.site
        if call not in under_way and (user.targets or user.role is Role.RETURN):
            own = (one for one in (step, *guards_of(step)) if one.call is call)
            yield Clue("noValue", [], lines=[max(one.site.last_line() for one in own), user.line])
            return


def unused(run: TracedSearch) -> Iterator[Clue]:
    """The lines that work something out during the search, which no step ever uses."""
    used = {one.site for step in run.steps for one in (*step.inputs, *step.lookups)}
    idle = {
        step.site: step
        for step in run.steps
        if step.site not in used and step.site.role is Role.PLAIN and step in run.turn_of
        if step.site.targets
        and step.values
        and not step.site.changes
        and step.time not in run.take_at
    }
    yield Clue("unused", list(idle.values())[:2], is_other_input=True)


def never_looped(run: TracedSearch) -> Iterator[Clue]:
    loops = [one for one in run.steps if one.site.role is Role.WHILE]
    if run.has_ended and len(loops) == 1 and loops[0].outcome is False:
        yield Clue("neverLoops", [*loops, *loops[0].inputs])


def never_prints(run: TracedSearch) -> Clue:
    """The last line of the part of the program that holds the search, and the last to run."""
    inner = run.steps[run.states[0].time].call if run.states else run.trace.module
    depth = 0 if run.is_recursive else inner.depth
    steps = [
        one
        for one in run.steps[run.states[0].time if run.states else 0 :]
        if one.call.depth <= depth
    ]
    own = [one for one in steps if one.call is inner or run.is_recursive]
    ends = [*sorted(own, key=lambda one: one.site.line)[-1:], *run.steps[-1:]]
    return Clue("neverPrints", ends, is_other_input=True)


def ignores_input(probes: list[Probe]) -> bool:
    events = [probe.events for probe in probes]
    return bool(events) and len(events[0]) > 3 and all(one == events[0] for one in events)


def fixed_numbers(source: str, run: TracedSearch) -> Clue:
    """The first lines that set names to three numbers, if the program has such lines."""
    lines: list[int] = []
    count = 0
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Assign) and count < 3:
            parts = (
                node.value.elts if isinstance(node.value, ast.Tuple | ast.List) else [node.value]
            )
            if all(
                isinstance(one, ast.Constant) and type(one.value) is int and one.value
                for one in parts
            ):
                lines.append(node.lineno)
                count += len(parts)
    return Clue("ignoresInput", [one for one in run.steps if one.site.line in lines and count == 3])


def clues(
    symptom: Symptom,
    run: TracedSearch,
    true_pours: set[Pour],
    other: TracedSearch,
    probe: Probe,
) -> Iterator[Clue]:
    """`run` is on the failing input, and `other` on the probe."""
    state = state_of(symptom.get("state", [0, 0, 0]))
    source = state_of(symptom["source"]) if "source" in symptom else None
    if found := list(wrong_start(run)) or list(unchanging(run)) or list(stuck(run)):
        yield from found
        return
    misplaced = list(after_loop(run))
    yield from misplaced
    # The pours that such a line loses were computed rightly.
    if misplaced and symptom["kind"] == "missing":
        return
    match symptom["kind"]:
        case "impossible":
            yield from impossible(run, state, source)
        case "missing" if source and run.has_ended:
            yield from missing(run, (source, state), true_pours, other, probe)
        case "endless":
            yield from list(never_marked(run)) or never_tested(run)
            yield from comes_again(run, state)
        case "output" if not any(site.prints for site in run.trace.sites):
            yield never_prints(run)
        case "looping":
            yield from still_looping(run)
        case "output" if run.has_ended:
            if "repeated" in symptom:
                yield from taken_twice(run, symptom["repeated"])
            yield from output(run, state[2] if "state" in symptom else None)
        case _:
            pass
    yield from never_looped(run)
    if "crashLine" in symptom and symptom["kind"] not in ("impossible", "endless"):
        yield from no_value(run, symptom["crashLine"])
        yield from crash(run, symptom["crashLine"])
    yield from unused(other)
