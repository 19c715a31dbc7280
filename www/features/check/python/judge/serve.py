"""Answers the requests that protocol.ts describes."""

import json
from collections.abc import Callable
from dataclasses import asdict
from itertools import takewhile
from time import monotonic
from typing import TypedDict

from .causes import cause_of
from .changes import mends
from .edit_tester import Case, EditTester
from .execute import Guard, Machine, compiled
from .explain import explain
from .follow import follow
from .probe import Pour, Probe, ignores_input
from .reading import State, state_of
from .survey import Search, sound_pours, survey
from .symptom import Symptom
from .walk import walk

LARGEST_AMOUNT = 10**15
"""The solver refuses a whole list of states that has a number past this one."""

last_search: dict[tuple[str, str], Search | None] = {}
"""The search that was last followed, by its program and probes. Finding it takes three runs."""


class CaseText(TypedDict):
    input: str
    answer: str


class ProbeText(TypedDict):
    input: str
    pours: list[list[list[int]]]


class Request(TypedDict):
    """The fields of all the requests. Each has only its own."""

    name: str
    seconds: float
    steps: int
    source: str
    input: str
    isRight: bool
    probes: list[ProbeText]
    failing: CaseText
    cases: list[CaseText]
    lines: list[int]
    symptom: Symptom
    pours: list[list[list[int]]]


def run(machine: Machine, request: Request) -> object:
    ran = machine.run(compiled(request["source"]), request["input"], request["steps"])
    ending = ran.ending
    ending.cause = ending.cause or cause_of(
        request["source"], ending.error, ending.message, ending.lines
    )
    return {
        "ending": asdict(ending),
        "transcript": ran.transcript.as_json(),
        "output": ran.output,
        "usesFiles": ran.uses_files,
        "steps": ran.steps,
    }


def written(state: State) -> str:
    return " ".join(map(str, state))


def is_reviewable(state: State | None) -> bool:
    return all(abs(amount) <= LARGEST_AMOUNT for amount in state or ())


def pours_of(pours: list[list[list[int]]]) -> set[Pour]:
    return {(state_of(before), state_of(after)) for before, after in pours}


def probes_of(request: Request) -> list[Probe]:
    return [Probe(probe["input"], pours_of(probe["pours"])) for probe in request["probes"]]


def follow_search(machine: Machine, request: Request) -> object:
    source = request["source"]
    text = request["input"]
    probes = probes_of(request)
    search = survey(machine, source, probes, request["steps"], request["isRight"])
    last_search.clear()
    last_search[source, str(request["probes"])] = search
    if not search or ignores_input(probes):
        return None
    followed = follow(machine, source, text, search, request["isRight"], request["steps"])
    if not followed:
        return None
    found, has_ended = followed
    # Water that doubles with each pour passes the limit long after the search's first fault.
    kept = list(
        takewhile(lambda one: is_reviewable(one.state) and is_reviewable(one.source), found)
    )
    has_ended = has_ended and len(kept) == len(found)
    states = (written(state) + (f"<{written(by)}" if by else "") for state, by, *_ in kept)
    return {
        "states": "\n".join(states),
        "hasEnded": has_ended,
        "soundPours": sound_pours(search, probes),
    }


def search_of(machine: Machine, request: Request) -> Search | None:
    source = request["source"]
    key = source, str(request["probes"])
    if key in last_search:
        return last_search[key]
    return survey(machine, source, probes_of(request), request["steps"], request["isRight"])


def find_clues(machine: Machine, request: Request) -> object:
    return explain(
        machine,
        request["source"],
        request["input"],
        request["symptom"],
        pours_of(request["pours"]),
        search_of(machine, request),
        request["steps"],
    )


def record_run(machine: Machine, request: Request) -> object:
    search = search_of(machine, request)
    return walk(
        machine, request["source"], request["input"], request["symptom"], search, request["steps"]
    )


def mend(machine: Machine, request: Request) -> object:
    failing = Case(**request["failing"])
    cases = [Case(**case) for case in request["cases"]]
    tester = EditTester(machine, request["source"], failing, cases, request["steps"])
    edits = mends(tester, request["lines"], probes_of(request))
    return [{"line": edit.line, "text": edit.text} for edit in edits]


def connect(guard: Guard) -> Callable[[str], str]:
    machine = Machine(guard)
    answers = {
        "run": run,
        "follow": follow_search,
        "explain": find_clues,
        "walk": record_run,
        "mend": mend,
    }

    def answer(text: str) -> str:
        request: Request = json.loads(text)
        machine.deadline = monotonic() + request["seconds"]
        return json.dumps(answers[request["name"]](machine, request))

    return answer
