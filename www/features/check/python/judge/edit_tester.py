"""Tries edited programs quickly, on the inputs that are most likely to show them wrong.

The work is counted in steps, so that a slow machine finds what a fast one does.
"""

import re
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple
from zlib import crc32

from .execute import Machine, compiled

SMALL = 12
"""Edits are first tried on capacities up to this."""
TABLE_SIZE = re.compile(r"(?<![\w.])(20\d|2[1-9]\d|[3-9]\d\d|100\d)(?![\w.])")
SMALL_TABLE = "17"
QUICK_CASES = 36
MOST_TIMEOUTS = 3
"""A program that loops on this many cases is taken to loop on the rest."""
LEAST_STEPS = 160
THOROUGH_STEPS = 50_000
CHARS_PER_STEP = 6
"""Compiling this much source takes about as long as a step."""


class Case(NamedTuple):
    input: str
    answer: str

    def largest(self) -> int:
        return max(map(int, self.input.split()))


@dataclass
class Baseline:
    """How the unedited program does on a case."""

    case: Case
    passes: bool
    steps: int
    """What an edited program may use before it is taken to loop."""


class EditTester:
    def __init__(
        self, machine: Machine, source: str, failing: Case, cases: list[Case], steps: int
    ) -> None:
        self.machine = machine
        self.source = source
        self.last_step = machine.steps_used + steps
        small = [case for case in cases if case.largest() <= SMALL]
        large = [case for case in cases if case.largest() > SMALL]
        quick = dict.fromkeys([failing, *small[:: -len(small) // QUICK_CASES]])
        self.thorough = sorted([*small, *large[::8]], key=lambda case: crc32(case.input.encode()))
        self.shrinks_tables = self.can_shrink_tables(failing)
        self.timeouts = 0
        self.baselines = [self.baseline(case) for case in quick]
        self.baselines.sort(key=lambda one: (one.passes, one.steps, one.case != failing))

    def steps_left(self) -> int:
        return self.last_step - self.machine.steps_used

    def is_spent(self) -> bool:
        """The clock stops only a program whose steps are very slow, as with huge numbers."""
        return self.steps_left() <= 0 or monotonic() > self.machine.deadline

    def stop_within(self, steps: int) -> None:
        self.last_step = min(self.last_step, self.machine.steps_used + steps)

    def can_shrink_tables(self, failing: Case) -> bool:
        """Most of a small run goes into filling tables of 201 by 201, or more."""

        def outcome(source: str) -> tuple[str, str]:
            run = self.machine.run(compiled(source), failing.input, self.steps_left() // 10)
            return run.ending.kind, run.output

        shrunk = TABLE_SIZE.sub(SMALL_TABLE, self.source)
        if failing.largest() > SMALL or shrunk == self.source:
            return False
        return outcome(shrunk) == outcome(self.source)

    def lightened(self, source: str) -> str:
        return TABLE_SIZE.sub(SMALL_TABLE, source) if self.shrinks_tables else source

    def baseline(self, case: Case) -> Baseline:
        allowance = LEAST_STEPS * (1 + case.largest() // 2)
        if self.timeouts < MOST_TIMEOUTS:
            code = compiled(self.lightened(self.source))
            run = self.machine.run(code, case.input, min(self.steps_left() // 16, 10 * allowance))
            if run.ending.kind != "timeout":
                return Baseline(case, run.prints(case.answer), allowance + 3 * run.steps)
            self.timeouts += 1
        return Baseline(case, False, allowance)

    def passes_quickly(self, source: str) -> bool:
        code = compiled(self.lightened(source))
        self.machine.steps_used += len(source) // CHARS_PER_STEP
        for place, baseline in enumerate(self.baselines):
            run = self.machine.run(code, baseline.case.input, baseline.steps)
            if not run.prints(baseline.case.answer):
                # Most edits do no good, and the case that showed it for one will for the next.
                self.baselines.insert(0, self.baselines.pop(place))
                return False
        return True

    def mends(self, source: str) -> bool:
        """Whether an edited source passes as much of a wider sample as its steps allow."""
        code = compiled(source)
        last_step = self.machine.steps_used + THOROUGH_STEPS
        for case in self.thorough:
            steps = max(2 * THOROUGH_STEPS, self.steps_left())
            if not self.machine.run(code, case.input, steps).prints(case.answer):
                return False
            if self.machine.steps_used > last_step:
                break
        return True
