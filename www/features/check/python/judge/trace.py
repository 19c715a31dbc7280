"""Runs a program, and keeps for each step the earlier steps whose results it used.

The program's values are left as they are. A name is followed by its call, and an object by its id.
"""

import ast
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from types import FrameType

from .execute import FILENAME, Stopped
from .peek import is_object, parts_of, peek, written
from .sites import BEGIN, BUILT, DECIDE, EACH, ENTER, KEY, RESULT, Role, Site, Sites

MOST_STEPS = 30_000
MOST_VISITS = 4000
MOST_VISITS_IN_SETUP = 30
"""Before the search begins, a site that is visited often only fills a table."""


@dataclass(eq=False)
class Step:
    """One visit to a site."""

    site: Site
    time: int
    call: Call
    guard: Step | None
    inputs: list[Step] = field(default_factory=lambda: [])
    lookups: list[Step] = field(default_factory=lambda: [])
    """The steps that made and filled the containers that it adds to or looks into."""
    values: dict[str, str] = field(default_factory=dict[str, str])
    results: dict[str, str] = field(default_factory=dict[str, str])
    outcome: bool | None = None

    def without_values(self) -> Step:
        return replace(self, values={}, results={}, outcome=None)

    def skips(self) -> bool:
        return self.outcome is not None and self.outcome == self.site.skips_on


@dataclass(eq=False)
class Call:
    caller: Step | None
    depth: int
    step: Step | None = None
    """The step under way."""
    names: dict[str, list[Step]] = field(default_factory=dict[str, list[Step]])
    """The step that bound each name, and the tests that have since passed by another binding."""
    latest: dict[Site, Step] = field(default_factory=dict[Site, Step])


@dataclass
class History:
    value: object
    """Held, so that no other object gets its id."""
    maker: Step | None = None
    writers: dict[Site, Step] = field(default_factory=dict[Site, Step])


def guards_of(step: Step) -> Iterator[Step]:
    """The tests and loops that the program passed on its way to a step, nearest first."""
    outer = step.guard or step.call.caller
    while outer and outer.call.depth >= step.call.depth - 1:
        if outer.site.role in (Role.TEST, Role.FOR, Role.WHILE):
            yield outer
        outer = outer.guard or outer.call.caller


class Trace:
    def __init__(self, sites: Sites) -> None:
        self.sites = list(sites.of.values())
        self.shared_names = sites.shared_names
        self.steps: list[Step] = []
        self.module = Call(None, 0)
        self.calls: dict[int, Call] = {}
        self.enclosing: dict[str, list[Step]] = {}
        """The last binding of each name in any call, for the functions that close over it."""
        self.histories: dict[int, History] = {}
        self.visits = Counter[Site]()
        self.ran = set[Site]()
        """Each statement or test that began, whether or not a step was kept of it."""
        self.is_searching = False
        self.is_whole = True
        """Whether every step since the search began has been kept."""

    def hooks(self) -> dict[str, object]:
        return {
            BEGIN: self.begin,
            DECIDE: self.decide,
            EACH: self.each,
            BUILT: self.built,
            RESULT: self.result,
            ENTER: self.enter,
            KEY: self.key,
        }

    def call_at(self, frame: FrameType | None) -> Call:
        """A lambda or a generator expression is taken as a part of the step that runs it."""
        while frame:
            code = frame.f_code
            if code.co_filename == FILENAME and code.co_name[0] != "<" and id(frame) in self.calls:
                return self.calls[id(frame)]
            frame = frame.f_back
        return self.module

    def step_at(self, frame: FrameType | None) -> Step | None:
        call = self.call_at(frame)
        return call.step or call.caller

    def history(self, value: object) -> History:
        return self.histories.setdefault(id(value), History(value))

    def writers_of(self, value: object) -> Iterator[Step]:
        for part in (value, *parts_of(value)):
            if history := self.histories.get(id(part)):
                yield from filter(None, [history.maker])
                yield from history.writers.values()

    def binders_of(self, name: str, call: Call) -> list[Step]:
        return call.names.get(name) or self.module.names.get(name) or self.enclosing.get(name, [])

    def bind(self, name: str, call: Call, steps: list[Step]) -> None:
        owner = self.module if name in self.shared_names else call
        owner.names[name] = self.enclosing[name] = steps

    def new_step(self, site: Site, call: Call) -> Step | None:
        if self.visits[site] >= (MOST_VISITS if self.is_searching else MOST_VISITS_IN_SETUP):
            self.is_whole &= not self.is_searching
            return None
        if len(self.steps) == MOST_STEPS:
            raise Stopped
        self.visits[site] += 1
        guard = call.latest.get(site.guard) if site.guard else None
        self.steps.append(Step(site, len(self.steps), call, guard))
        return self.steps[-1]

    def read(self, step: Step, frame: FrameType) -> None:
        for text, node in step.site.reads.items():
            value = peek(node, frame)
            used = step.lookups if text in step.site.containers else step.inputs
            if isinstance(node, ast.Name):
                used += self.binders_of(text, step.call)
            if is_object(value):
                used += self.writers_of(value)
            if shown := written(value):
                step.values[text] = shown

    def write(self, step: Step, site: Site, frame: FrameType) -> None:
        """`step` is a visit to `site`, or a test that decides whether there will be one."""
        for name, target in site.targets.items():
            if isinstance(target, ast.Name):
                earlier = [] if site is step.site else self.binders_of(name, step.call)
                self.bind(
                    name, step.call, [*(one for one in earlier if one.site is not step.site), step]
                )
        for node in site.changes:
            if is_object(value := peek(node, frame)):
                self.history(value).writers[step.site] = step

    def finish(self, call: Call, frame: FrameType) -> None:
        if step := call.step:
            results = ((text, written(peek(one, frame))) for text, one in step.site.targets.items())
            step.results = {text: shown for text, shown in results if shown}

    def enter(self) -> None:
        frame = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        outer = self.call_at(frame.f_back)
        call = self.calls[id(frame)] = Call(outer.step, outer.depth + 1)
        if outer.step:
            call.names = {name: [outer.step] for name in frame.f_locals}

    def begin(self, number: int) -> Step | None:
        frame = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        site = self.sites[number]
        self.ran.add(site)
        call = self.call_at(frame)
        self.finish(call, frame)
        step = call.step = self.new_step(site, call)
        if not step:
            return None
        call.latest[site] = step
        self.read(step, frame)
        for written_site in site.governed if site.role is Role.TEST else [site]:
            self.write(step, written_site, frame)
        if site.role in (Role.RETURN, Role.YIELD, Role.STOP) and (
            receiver := self.step_at(frame.f_back)
        ):
            receiver.inputs.append(step)
        return step

    def decide(self, step: Step | None, value: object) -> bool:
        outcome = bool(value)
        if step:
            step.outcome = outcome
        return outcome

    def key(self, text: str, value: object) -> object:
        step = self.call_at(sys._getframe(1)).step  # pyright: ignore[reportPrivateUsage]
        if step and (shown := written(value)):
            step.values[text] = shown
        return value

    def each(self, head: Step | None, values: Iterable[object]) -> Iterator[object]:
        """Makes a step of each turn of a loop."""
        for value in values:
            if head:
                self.take(head, value, sys._getframe(1))  # pyright: ignore[reportPrivateUsage]
            yield value
            if head:
                self.finish(head.call, sys._getframe(1))  # pyright: ignore[reportPrivateUsage]
                head.call.step = head

    def take(self, head: Step, value: object, frame: FrameType) -> None:
        step = head.call.step = self.new_step(head.site, head.call)
        if step:
            head.call.latest[head.site] = step
            # An item that has a history of its own owes nothing to the others beside it.
            step.inputs = [*self.writers_of(value)] or head.inputs
            self.write(step, head.site, frame)

    def built(self, number: int, value: object) -> object:
        frame = sys._getframe(1)  # pyright: ignore[reportPrivateUsage]
        call = self.call_at(frame)
        if step := self.new_step(self.sites[number], call):
            self.read(step, frame)
            self.history(value).maker = step
            if call.step:
                step.guard = call.step.guard
                step.inputs += [one for one in call.step.inputs if one.call.caller is call.step]
                call.step.inputs.append(step)
        return value

    def result(self, value: object) -> object:
        """An object that Python's own functions make is put down to the step that called them."""
        if is_object(value) and id(value) not in self.histories:
            self.history(value).maker = self.step_at(sys._getframe(1))  # pyright: ignore[reportPrivateUsage]
        return value

    def release(self) -> None:
        """Freeing a long chain of steps whole would recurse, too deep for WebAssembly's stack."""
        for step in self.steps:
            step.inputs = []
            step.lookups = []
            step.guard = step.call.caller = step.call.step = None
            step.call.names.clear()
            step.call.latest.clear()
