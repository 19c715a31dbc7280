"""Runs a program whose search has been found, and gives the states that it reached."""

import ast
from itertools import islice

from .execute import Machine
from .instrument import Kind
from .matching import Match
from .probe import capacities_in
from .reading import State
from .record import Event, Recording
from .survey import Arrival, Search, arrivals

MOST_STATES = 100_000
MOST_STATES_IF_WRONG = 10_000
"""No input of the judge has more than 800 states, with six pours from each."""


def has_true_start(search: Search, events: list[Event], capacities: State) -> bool:
    """Taken as true where the taking of states is not seen."""
    if not search.sources:
        return True
    takes = arrivals(events, capacities, search.sources, None)
    return all(one.state == (0, 0, capacities[2]) for one in islice(takes, 1))


def searched_from(
    seen: list[Arrival], sources: Match, events: list[Event], capacities: State, keeps_repeats: bool
) -> list[Arrival]:
    """Leaves out the states that were queued and lost, or turned away once taken."""
    takes = list(arrivals(events, capacities, sources, None))
    taken = {one.state for one in takes}
    # A program that keeps its repeats too keeps something from each state that it accepts.
    if keeps_repeats:
        poured_from = {one.source for one in seen}
        taken = {one for one in taken if one in poured_from or not fits(one, capacities)}
    # A search that keeps nothing has still taken its start.
    return [one for one in seen if one.state in taken] or takes[:1]


def fits(state: State, capacities: State) -> bool:
    is_within = all(0 <= held <= most for held, most in zip(state, capacities, strict=True))
    return is_within and sum(state) == capacities[2]


def follow(
    machine: Machine,
    source: str,
    text: str,
    search: Search,
    is_right: bool,
    steps: int,
) -> tuple[list[Arrival], bool] | None:
    """The states, and whether the program ran to its end. A search that begins at the wrong
    state cannot be laid over the right one."""
    code, search = search._replace(results=search.states).watched(ast.parse(source))
    most = MOST_STATES if is_right else MOST_STATES_IF_WRONG
    recording = Recording(search.channels, most + 1, search.states.channel)
    recording.run(machine, code, text, steps)
    capacities = capacities_in(text)
    if not has_true_start(search, recording.events, capacities):
        return None
    seen = list(arrivals(recording.events, capacities, search.states, search.sources))
    if is_right:
        # A program that is right, and ends in time, may meet a state as often as it likes.
        firsts = {one.state: one for one in reversed(seen)}
        seen = [firsts[state] for state in dict.fromkeys(one.state for one in seen)]
    elif search.sources and recording.has_ended:
        repeats = len(seen) - len({one.state for one in seen})
        keeps_repeats = search.states.kind is not Kind.MARKED and repeats > 2
        seen = searched_from(seen, search.sources, recording.events, capacities, keeps_repeats)
    return seen, recording.has_ended
