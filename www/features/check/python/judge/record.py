"""Runs an instrumented program, and keeps the whole numbers that it reports."""

import re
import sys
from collections.abc import Iterable, Iterator
from types import CodeType, FrameType, GeneratorType
from typing import NamedTuple, Self, cast

from .execute import Machine, Stopped
from .instrument import LEAVE, NOTE, NOTE_EACH, Channel, Kind

MOST_NUMBERS = 6
"""Three jugs, each with a capacity and an amount."""
DEEPEST = 2000
"""A recursion whose states are not being counted is stopped at this depth."""
NUMBER = re.compile(r"-?\d{1,18}")

type Numbers = tuple[int, ...]


class Event(NamedTuple):
    channel: int
    numbers: Numbers | None
    """A call that returns has none."""
    time: int = 0
    """In a traced run, the number of the step that was under way."""


def numbers_in(value: object, depth: int = 0) -> Numbers:
    if type(value) is int:
        return (value,)
    parts: Iterable[object]
    if isinstance(value, tuple | list):
        parts = cast(list[object], value)
    elif isinstance(value, str):
        return tuple(map(int, NUMBER.findall(value[:80])))[:MOST_NUMBERS]
    elif type(value) is dict:
        parts = cast(dict[object, object], value).values()
    elif type(value).__module__ != "__main__":
        return ()
    elif hasattr(value, "__dict__"):
        parts = vars(value).values()
    else:
        parts = [getattr(value, name, None) for name in getattr(value, "__slots__", ())]
    if depth > 2 or len(parts) > MOST_NUMBERS:
        return ()
    found: Numbers = ()
    for part in parts:
        found += (part,) if type(part) is int else numbers_in(part, depth + 1)
    return found[:MOST_NUMBERS]


class Recording:
    """`most` limits each channel. The run is stopped when a queue, or `until`, has that many."""

    def __init__(self, channels: list[Channel], most: int, until: int | None = None) -> None:
        self.events: list[Event] = []
        self.has_ended = False
        self.notes_left = [
            most if until in (None, at) else sys.maxsize for at in range(len(channels))
        ]
        self.kinds = [channel.kind for channel in channels]
        self.until = until
        self.depths = [0] * len(channels)

    def time_of(self, channel: int, frame: FrameType) -> int:
        return 0

    def hooks(self) -> dict[str, object]:
        return {NOTE: self.note, NOTE_EACH: self.note_each, LEAVE: self.leave}

    def note[T](self, channel: int, value: T) -> T:
        kind = self.kinds[channel]
        self.depths[channel] += kind is Kind.CALLED
        if self.notes_left[channel] > 0:
            self.notes_left[channel] -= 1
            # A call belongs to the line that makes it.
            frame = sys._getframe(2 if kind is Kind.CALLED else 1)  # pyright: ignore[reportPrivateUsage]
            time = self.time_of(channel, frame)
            self.events.append(Event(channel, numbers_in(value), time))
        elif channel == self.until or kind is Kind.QUEUED or self.depths[channel] > DEEPEST:
            raise Stopped
        return value

    def note_each(self, channel: int, values: object) -> object:
        if isinstance(values, GeneratorType | map | filter):
            return (self.note(channel, one) for one in cast(Iterator[object], values))
        if isinstance(values, list | tuple | set | frozenset):
            for one in cast(Iterable[object], values):
                self.note(channel, one)
        return cast(object, values)

    def leave(self, channel: int) -> None:
        self.depths[channel] -= 1
        if self.notes_left[channel] > 0:
            self.events.append(Event(channel, None))

    def run(self, machine: Machine, code: CodeType, text: str, steps: int) -> Self:
        ending = machine.run(code, text, steps, names=self.hooks()).ending
        self.has_ended = ending.kind == "ended"
        return self
