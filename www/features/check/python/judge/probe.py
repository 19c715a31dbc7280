"""A small input with its true pours, and what a program did on it."""

from dataclasses import dataclass

from .reading import State
from .record import Event

type Pour = tuple[State, State]


@dataclass
class Probe:
    text: str
    pours: set[Pour]

    def __post_init__(self) -> None:
        self.capacities = capacities_in(self.text)
        self.start = (0, 0, self.capacities[2])
        self.states = {before for before, _ in self.pours}
        self.events: list[Event] = []


def capacities_in(text: str) -> State:
    a, b, c = map(int, text.split()[:3])
    return a, b, c


def ignores_input(probes: list[Probe]) -> bool:
    events = [probe.events for probe in probes]
    return bool(events) and len(events[0]) > 3 and all(one == events[0] for one in events)


def direction(pour: Pour) -> str:
    """A pour's jugs, as in `C>A`."""
    changes = [after - before for before, after in zip(*pour, strict=True)]
    return f"{'ABC'[changes.index(min(changes))]}>{'ABC'[changes.index(max(changes))]}"
