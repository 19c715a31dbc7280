"""The lines that ran at the moment when a search went astray, with their values."""

import re
from collections.abc import Iterator

from .clue import MOST_LINES, Clue
from .probe import Pour, direction
from .reading import State
from .sites import Role
from .survey import Arrival
from .trace import Step
from .traced_search import LOOK_AHEAD, TracedSearch, origins

LAST_STEPS = 200


def is_test(step: Step) -> bool:
    return step.site.role is Role.TEST


def with_inputs(test: Step, run: TracedSearch, since: int) -> list[Step]:
    """A test, what made its key, and what made and wrote the container that it looks into."""
    near = origins([test], lambda one: one.time > since and not is_test(one))
    older = [
        one
        for one in (*test.inputs, *test.lookups)
        if one.site.role is Role.PLAIN and one.time not in run.take_at
    ]
    tables = [one for one in older if one.site.changes or not one.results]
    # Those steps dealt with other states, so their values would mislead.
    return [*near, *(one.without_values() for one in reversed(tables))]


def first_steps(turn: list[Step]) -> list[Step]:
    return [one for one in turn if one.site.role is not Role.DISPLAY][:LOOK_AHEAD]


def lost(run: TracedSearch, arrival: Arrival) -> Clue:
    """A state was computed, and the search never poured from it."""
    following = run.after(arrival, LOOK_AHEAD)
    # A state may be tested only once it is taken.
    taken = first_steps(run.turn(arrival.state))
    test = next(filter(is_test, taken or following), None)
    if test and test.skips():
        since = run.turn_of[test] if taken else arrival.time
        return Clue("turnedAway", with_inputs(test, run, since), arrival.state)
    return Clue("dropped", run.steps[arrival.time : arrival.time + 2 * LOOK_AHEAD], arrival.state)


def skipped(run: TracedSearch, turn: list[Step], pour: Pour) -> Clue:
    """The tests and jumps that passed code by in a turn or, if none did, all its lines."""
    source, target = (str("ABC".index(name)) for name in direction(pour).split(">"))
    weights = {source: 2, target: 1}

    def likeness(test: Step) -> int:
        """A test in a loop is shown on the turn whose indices are those of this pour's jugs."""
        indices = re.findall(r"\[(\w+)\]", " ".join(test.site.reads))
        return sum(weights.get(test.values.get(name, ""), 0) for name in indices)

    leaving = [one for one in turn if one.site.role in (Role.STOP, Role.RETURN)]
    stops = [one for one in leaving if one.site.loop or (one.guard and one.call is turn[0].call)]
    deciding = [one.guard for one in stops if one.guard and is_test(one.guard)]
    passed = {one.site for one in turn if not one.skips()}
    skips = [one for one in turn if one.skips()]
    skips.sort(key=lambda one: (-likeness(one), one.site in passed))
    steps = [*stops, *deciding, *skips]
    return Clue("skipped", steps, pour[0]) if steps else Clue("dropped", turn, pour[0])


def missing(run: TracedSearch, pour: Pour, true_pours: set[Pour]) -> Iterator[Clue]:
    """`true_pours` are those from the state that the missing pour is from."""
    before, state = pour
    turn = run.turn(before)
    strays = [
        one
        for one in run.results_in(turn)
        if one.source == before and not one.is_current and (before, one.state) not in true_pours
    ]
    held = (*run.results, *run.states)
    if computed := [one for one in held if one.state == state]:
        yield lost(run, computed[0])
    elif strays:
        yield Clue("made", run.made_by(strays[0]), strays[0].state)
    elif turn:
        yield skipped(run, turn, pour)
    elif kept := [one for one in held if one.state == before]:
        yield lost(run, kept[0])


def comes_again(run: TracedSearch, state: State) -> Iterator[Clue]:
    """The lines that ran when a state was computed, and when it was taken, for the second time."""
    kept = [one for one in run.states if one.state == state][:2][-1:]
    takes = [one for one in run.takes if one.state == state][1:2]
    if not takes and sum(one.state == state for one in run.states) < 2:
        return
    offers = [
        one for last in kept for one in run.results if one.state == state and one.time <= last.time
    ]
    offered = [step for one in offers[-1:] or kept for step in run.after(one, LOOK_AHEAD)]
    taken = [step for one in takes for step in first_steps(run.turns[one.time])]
    keeping = [run.steps[one.time] for one in kept]
    yield Clue("again", [*keeping, *offered[:3], *taken, *offered], state)


def never_looped(run: TracedSearch) -> Iterator[Clue]:
    loops = [one for one in run.steps if one.site.role is Role.WHILE]
    if run.has_ended and len(loops) == 1 and loops[0].outcome is False:
        yield Clue("neverLoops", [*loops, *loops[0].inputs])


def last_steps(run: TracedSearch) -> Clue:
    """The lowest and the highest in the text, which are the two ends of a loop or a recursion."""
    latest = {one.site.line: one for one in run.steps[-LAST_STEPS:]}
    steps = [latest[line] for line in sorted(latest)]
    return Clue("last", [*steps[-MOST_LINES // 2 :], *steps[: MOST_LINES // 2]])
