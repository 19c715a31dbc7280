"""A traced run, with each state of its search tied to the step that held it."""

import ast
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from types import FrameType

from .execute import Machine, Stopped
from .instrument import Channel, Kind, instrumented
from .probe import capacities_in
from .reading import State
from .record import Recording
from .sites import Role, Sites
from .survey import Arrival, Search, arrivals
from .trace import Call, Step, Trace

MOST_STATES = 3000
LOOK_AHEAD = 6
"""A result meets the test for a visited state within this many steps."""


class TracedRecording(Recording):
    def __init__(self, channels: list[Channel], trace: Trace, until: int | None, most: int) -> None:
        super().__init__(channels, most, until)
        self.trace = trace

    def time_of(self, channel: int, frame: FrameType) -> int:
        step = self.trace.step_at(frame)
        if not self.trace.is_whole:
            raise Stopped
        self.trace.is_searching = True
        return step.time if step else 0

    def hooks(self) -> dict[str, object]:
        return super().hooks() | self.trace.hooks()


class TracedSearch:
    """A turn is the steps between taking one state and the next, less those of deeper turns."""

    def __init__(
        self,
        machine: Machine,
        source: str,
        text: str,
        search: Search | None,
        steps: int,
        most_states: int,
    ) -> None:
        tree = ast.parse(source)
        sites = Sites(tree)
        if search:
            code, search = search.watched(tree, sites)
        else:
            code, _ = instrumented(tree, set(), sites)
        self.trace = Trace(sites)
        self.trace.is_searching = search is None
        channels = search.channels if search else []
        until = search.states.channel if search else None
        recording = TracedRecording(channels, self.trace, until, most_states)
        events = recording.run(machine, code, text, steps).events
        self.has_ended = recording.has_ended
        self.tree = ast.parse(source)
        self.steps = self.trace.steps
        self.capacities = capacities_in(text)
        self.states: list[Arrival] = []
        self.results: list[Arrival] = []
        self.takes: list[Arrival] = []
        self.is_recursive = bool(search and search.sources and search.sources.kind is Kind.CALLED)
        if search and self.steps:
            self.states = list(arrivals(events, self.capacities, search.states, search.sources))
            self.results = list(arrivals(events, self.capacities, search.results, search.sources))
            if search.sources:
                self.takes = list(arrivals(events, self.capacities, search.sources, None))
        self.result_times = sorted(one.time for one in self.results)
        self.take_at = {one.time: one for one in self.takes}
        self.turns = defaultdict[int, list[Step]](list)
        """The steps of each turn, by the time at which its state was taken."""
        self.turn_of: dict[Step, int] = {}
        for step, time in self.calls_in_turns() if self.is_recursive else self.loop_in_turns():
            self.turns[time].append(step)
            self.turn_of[step] = time

    def calls_in_turns(self) -> Iterator[tuple[Step, int]]:
        turn_of_call: dict[Call, int | None] = {}
        for step in self.steps:
            if step.call not in turn_of_call and (caller := step.call.caller):
                is_take = caller.time in self.take_at
                turn_of_call[step.call] = caller.time if is_take else turn_of_call.get(caller.call)
            if (time := turn_of_call.get(step.call)) is not None:
                yield step, time

    def loop_in_turns(self) -> Iterator[tuple[Step, int]]:
        take: Step | None = None
        for step in self.steps:
            if step.time in self.take_at:
                take = step
            elif take and step.call.depth <= take.call.depth and step.site.loop != take.site.loop:
                take = None
            if take:
                yield step, take.time

    def turn(self, state: State) -> list[Step]:
        """The first turn of a state. It is empty if the state was never taken."""
        return next(
            (self.turns[one.time] for one in self.takes if one.state == state), list[Step]()
        )

    def results_in(self, turn: list[Step]) -> list[Arrival]:
        times = {step.time for step in turn}
        return [one for one in self.results if one.time in times]

    def made_by(self, arrival: Arrival) -> list[Step]:
        """The steps that computed a state, since the one that it was poured from was taken."""
        step = self.steps[arrival.time]
        since = self.turn_of.get(step)
        if since is None or self.take_at[since].state != arrival.source:
            takes = (one.time for one in self.takes if one.state == arrival.source)
            earlier = (time for time in takes if time < step.time)
            since = max(earlier, default=self.states[0].time if self.states else 0)
        first = since + 1 if self.is_recursive else since
        steps = origins([step], lambda one: one.time >= first and not is_gate(one), since)
        return sorted(steps, key=remoteness)

    def after(self, arrival: Arrival, count: int) -> list[Step]:
        """The step that held a state, and some that follow it before another pour's result."""
        later = bisect_right(self.result_times, arrival.time)
        end = min([*self.result_times[later : later + 1], arrival.time + 3 * count])
        following = self.steps[arrival.time : end]
        return [one for one in following if one.site.role is not Role.DISPLAY][:count]


def remoteness(step: Step) -> int:
    """Orders steps by their part in a number: working it out, choosing how, and passing it on."""
    if step.site.role is Role.FOR:
        return 3
    if step.site.computes or step.site.role is Role.DISPLAY:
        return 0
    return 1 if step.site.role is Role.TEST else 2


def is_gate(step: Step) -> bool:
    """Whether a step only decides if the search goes on, and has no part in any amount."""
    return step.site.is_exit or step.site.role is Role.STOP


def origins(last: Iterable[Step], is_wanted: Callable[[Step], bool], floor: int = -1) -> list[Step]:
    """These steps, and those that they owe something to, nearest first. A step at or before the
    time `floor` is given, and not looked into."""
    found = list(dict.fromkeys(last))
    seen = set(found)
    ends = len(found)
    for place, step in enumerate(found):
        if step.time <= floor:
            continue
        is_data = place >= ends and step.site.role is not Role.FOR
        guard = step.guard
        is_branch = (
            guard and guard.site.role is not Role.FOR and (is_data or guard.site.skips_on is None)
        )
        for origin in (*step.inputs, guard if is_branch else None, step.call.caller):
            if origin and origin not in seen and is_wanted(origin):
                seen.add(origin)
                found.append(origin)
    return found
