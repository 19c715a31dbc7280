// Stepping through a recorded run.
import { translated } from "../../../core/strings";

const en = {
  open: "Step through the run",
  reopen: "Back to where it opened",
  close: "Close",
  failed: "This run could not be recorded.",
  nextLine: "Next line",
  variables: "Variables",
  line: (line: number) => `Line ${line}`,
  notes: {
    next: "runs next.",
    last: "is the last to run.",
    cutBefore: "runs next. Earlier steps were not kept.",
    cutAfter: "runs next, and the record ends.",
    skipping: "runs next. A long loop’s lines are left out.",
  },
  inCall: (name: string) => `In ${name}()`,
  global: "Global",
  shared: (kind: string, names: string[]) => `${names.join(", ")} are names for one ${kind}.`,
};

const ko: typeof en = {
  open: "한 줄씩 따라가기",
  reopen: "처음 열린 곳으로",
  close: "닫기",
  failed: "이 실행은 기록하지 못했습니다.",
  nextLine: "다음 줄",
  variables: "변수",
  line: (line) => `${line}번 줄`,
  notes: {
    next: "실행 직전",
    last: "실행 직전. 마지막 줄입니다.",
    cutBefore: "실행 직전. 이전 단계는 기록하지 않았습니다.",
    cutAfter: "실행 직전. 기록은 여기까지입니다.",
    skipping: "실행 직전. 긴 반복문의 줄은 생략합니다.",
  },
  inCall: (name) => `${name}() 안`,
  global: "전역",
  shared: (kind, names) => `${names.join(", ")}: 모두 같은 ${kind} 하나의 이름입니다.`,
};

export const walkWords = translated({ en, ko });
