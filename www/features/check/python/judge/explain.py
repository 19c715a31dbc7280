"""Runs a wrong program under watch, and gives the lines that were seen at its fault."""

from collections.abc import Iterator

from .clue import Clue, written_clues
from .execute import Machine
from .probe import Pour
from .reading import state_of
from .slices import crash, impossible, output, wrong_start
from .stretches import comes_again, last_steps, missing, never_looped
from .survey import Search
from .symptom import Symptom
from .traced_search import MOST_STATES, TracedSearch
from .unrun import cut_off, never_called

STATES_PAST_FAULT = 60
"""A search that has gone wrong is followed this much further, to see what it does next."""


def clues(symptom: Symptom, run: TracedSearch, true_pours: set[Pour]) -> Iterator[Clue]:
    state = state_of(symptom["state"]) if "state" in symptom else None
    source = state_of(symptom["source"]) if "source" in symptom else None
    yield from cut_off(run)
    yield from wrong_start(run)
    yield from never_looped(run)
    yield from never_called(run)
    match symptom["kind"]:
        case "impossible" if state:
            yield from impossible(run, state, source)
        case "missing" if state and source and run.has_ended:
            yield from missing(run, (source, state), true_pours)
        case "endless" if state:
            yield from comes_again(run, state)
        case "output":
            if "repeated" in symptom:
                amount = symptom["repeated"]
                yield from comes_again(run, (0, run.capacities[2] - amount, amount))
            yield output(run, state, symptom.get("prints", []))
        case _ if "crashLine" in symptom:
            yield from crash(run, symptom["crashLine"])
        case _:
            pass


def explain(
    machine: Machine,
    source: str,
    text: str,
    symptom: Symptom,
    true_pours: set[Pour],
    search: Search | None,
    steps: int,
) -> list[dict[str, object]]:
    most_states = symptom["place"] + STATES_PAST_FAULT if "place" in symptom else MOST_STATES
    run = TracedSearch(machine, source, text, search, steps, most_states)
    try:
        return written_clues(clues(symptom, run, true_pours)) or written_clues([last_steps(run)])
    finally:
        run.trace.release()
