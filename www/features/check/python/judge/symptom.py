"""What is known to be wrong with a run, before any line is. protocol.ts describes the fields."""

from typing import NotRequired, TypedDict


class Symptom(TypedDict):
    kind: str
    state: NotRequired[list[int]]
    source: NotRequired[list[int]]
    place: NotRequired[int]
    times: NotRequired[int]
    prints: NotRequired[list[int]]
    repeated: NotRequired[int]
    crashLine: NotRequired[int]
