"""Finds a program's search among all that it does: its states, their sources and its pours."""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple

from .execute import Machine
from .instrument import Channel, Kind, instrumented
from .matching import KEPT, TRUST, Match, best_matches, recurs
from .probe import Pour, Probe, direction
from .reading import State
from .record import Event, Recording
from .sites import Sites

PROBE_EVENTS = 1500
PROBE_STEPS = 25_000
LEAST_AGREEMENT = 0.6


class Arrival(NamedTuple):
    state: State
    source: State | None
    time: int
    is_current: bool
    """Whether this is the very state that is being poured from."""


class Search(NamedTuple):
    """Where a program keeps its search."""

    channels: list[Channel]
    states: Match
    sources: Match | None
    """The state being poured from."""
    results: Match
    """What each pour gives, before any is turned away."""

    def watched(self, tree: ast.Module, sites: Sites | None = None) -> tuple[CodeType, Search]:
        """The program with only these channels, which is quick enough for a long search."""
        matches = (self.states, self.sources, self.results)
        wanted = {self.channels[one.channel] for one in matches if one}
        code, channels = instrumented(tree, wanted, sites)

        def moved(one: Match) -> Match:
            return one._replace(channel=channels.index(self.channels[one.channel]))

        sources = self.sources and moved(self.sources)
        return code, Search(channels, moved(self.states), sources, moved(self.results))


def update_taken(
    taken: list[State | None], event: Event, capacities: State, sources: Match | None
) -> None:
    """Keeps last the state that was last taken or, in a recursion, whose call is under way."""
    if sources and event.channel == sources.channel:
        if event.numbers is None or sources.kind is not Kind.CALLED:
            del taken[-1:]
        if event.numbers is not None:
            taken.append(sources.reading.state(event.numbers, capacities))


def arrivals(
    events: list[Event], capacities: State, states: Match, sources: Match | None
) -> Iterator[Arrival]:
    """Each state, with the one that was being poured from."""
    taken: list[State | None] = []
    for event in events:
        is_listed = event.channel == states.channel
        if is_listed and (state := states.reading.state(event.numbers or (), capacities)):
            source = next((one for one in taken[:-4:-1] if one != state), None)
            yield Arrival(state, source, event.time, taken[-1:] == [state])
        update_taken(taken, event, capacities, sources)


def agreement(probes: list[Probe], states: Match, sources: Match) -> float:
    """The share of the true states that are first reached by a true pour from their source."""
    agreeing: list[bool] = []
    for probe in probes:
        new = probe.states - {probe.start}
        for state, source, *_ in arrivals(probe.events, probe.capacities, states, sources):
            if state in new:
                new.remove(state)
                agreeing.append((source, state) in probe.pours)
    return sum(agreeing) / max(1, len(agreeing))


def source_of(
    states: Match,
    matches: list[Match],
    channels: list[Channel],
    probes: list[Probe],
    is_right: bool,
) -> Match | None:
    """The channel that holds the state being poured from, if one surely does."""
    own = Channel(Kind.TAKEN, channels[states.channel].name)
    if own in channels and not is_right:
        return states._replace(channel=channels.index(own), kind=Kind.TAKEN)
    # A recursion pours from the state of the call under way, however wrongly.
    calls = [one for one in matches if one.kind is Kind.CALLED and recurs(one.channel, probes[0])]
    if calls and not is_right:
        return max(calls, key=lambda one: one.score)
    takers = (one for one in matches if one.kind in (Kind.TAKEN, Kind.CALLED))
    shares = {one: agreement(probes, states, one) for one in takers}
    order = [event.channel for event in probes[0].events if event.numbers is not None]

    def fitness(one: Match) -> tuple[float, bool, int]:
        """Of equals, the first to get each state. The others hold copies."""
        return shares[one], order.count(one.channel) > 1, -order.index(one.channel)

    best = max(shares, key=fitness, default=None)
    return best if best and shares[best] >= (1 if is_right else LEAST_AGREEMENT) else None


def pours_seen(probe: Probe, results: Match, sources: Match | None) -> set[Pour]:
    """Each state that a channel held, after the true state that was being poured from."""
    seen = arrivals(probe.events, probe.capacities, results, sources)
    return {
        (one.source, one.state)
        for one in seen
        if one.source and one.source in probe.states and not one.is_current
    }


def results_of(
    states: Match, sources: Match | None, matches: list[Match], probes: list[Probe]
) -> Match:
    def worth(one: Match) -> tuple[float, bool, bool]:
        seen = [(pours_seen(probe, one, sources), probe.pours) for probe in probes]
        count = sum(len(made & true) - len(made - true) / 100 for made, true in seen)
        return count, one.kind is Kind.TESTED, one == states

    def is_fiction(one: Match) -> bool:
        """Any two numbers that are unpacked can be read as a state, with the third worked out."""
        return one.kind is Kind.TAKEN and states.reading.is_whole() and not one.reading.is_whole()

    candidates = (one for one in matches if one.is_varied or one == states)
    return max((one for one in candidates if not is_fiction(one)), key=worth)


def survey(
    machine: Machine, source: str, probes: list[Probe], steps: int, is_right: bool = False
) -> Search | None:
    """Runs the probes, and finds the program's search if any reading is sure."""
    if not probes:
        return None
    code, channels = instrumented(ast.parse(source))
    for probe in probes:
        recording = Recording(channels, PROBE_EVENTS)
        probe.events = recording.run(machine, code, probe.text, max(PROBE_STEPS, steps // 4)).events
    matches = list(best_matches(source, channels, probes))
    candidates = [one for one in matches if one.is_faithful or not is_right]
    if any(one.kind in KEPT and one.reading.is_whole() for one in candidates):
        candidates = [
            one for one in candidates if one.reading.is_whole() or one.kind is Kind.QUEUED
        ]
    # A name that only ever holds the start may be what a search takes, but is no search itself.
    candidates = [one for one in candidates if one.kind in KEPT or one.is_varied]
    if not candidates:
        return None
    states = max(candidates, key=lambda one: one.score * TRUST[one.kind])
    sources = source_of(states, matches, channels, probes, is_right)
    return Search(channels, states, sources, results_of(states, sources, matches, probes))


def sound_pours(search: Search, probes: list[Probe]) -> list[str]:
    """The pours that were seen to come out right from every state that was poured from."""
    made = set[str]()
    unmade = set[str]()
    for probe in probes:
        seen = pours_seen(probe, search.results, search.sources)
        sources = {before for before, _ in seen}
        for pour in probe.pours:
            if pour[0] in sources and pour[0] != pour[1]:
                (made if pour in seen else unmade).add(direction(pour))
    return sorted(made - unmade)
