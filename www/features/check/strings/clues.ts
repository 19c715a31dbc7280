// What is said above the lines that a fault was followed to.
import { translated } from "../../../core/strings";
import { withParticle as p } from "../../../core/strings/korean";
import { tuple } from "../../../core/strings/notation";
import type { State } from "../../../solver/types";
import type { ClueKind } from "../python/protocol";

/** A heading says what was seen, and never what its lines are for. */
type Headings = Record<ClueKind, (state: State) => string>;

const english: Headings = {
  made: (state) => `These lines made ${tuple(state)}:`,
  turnedAway: (state) => `It computes ${tuple(state)}, and then this test passes code by:`,
  dropped: (state) => `These lines ran just after it came to ${tuple(state)}:`,
  skipped: (from) => `In the turn of ${tuple(from)}, these lines pass code by:`,
  again: (state) => `These lines ran when ${tuple(state)} came again:`,
  output: () => "Its printing depends on these lines:",
  crash: () => "The line that raised, and those that its values came from:",
  last: () => "These lines were among the last that were seen to run:",
  neverLoops: () => "This loop ends before its first turn:",
  cutOff: () => "The second of these lines never runs, because the first jumps away:",
  neverCalled: () => "This function was never called:",
};

const korean: Headings = {
  made: (state) => `${p(tuple(state), "을")} 만든 줄입니다:`,
  turnedAway: (state) => `${p(tuple(state), "을")} 계산한 뒤 이 조건에서 코드를 건너뜁니다:`,
  dropped: (state) => `${p(tuple(state), "이")} 나온 직후에 실행된 줄입니다:`,
  skipped: (from) => `${tuple(from)}의 차례에 다음 줄이 코드를 건너뜁니다:`,
  again: (state) => `${p(tuple(state), "이")} 다시 나왔을 때 실행된 줄입니다:`,
  output: () => "출력은 다음 줄에 달려 있습니다:",
  crash: () => "오류가 난 줄과, 그 줄의 값을 만든 줄입니다:",
  last: () => "실행이 확인된 마지막 무렵의 줄입니다:",
  neverLoops: () => "이 반복문은 한 번도 돌지 않고 끝납니다:",
  cutOff: () => "첫째 줄에서 빠져나가므로 둘째 줄은 실행되지 않습니다:",
  neverCalled: () => "이 함수는 한 번도 호출되지 않았습니다:",
};

export const clueHeadings = translated({ en: english, ko: korean });
