import { bold, withParticle as p } from "../../../core/strings/korean";
import { grouped, tuple } from "../../../core/strings/notation";
import type english from "./en";

const atLine = (line: number | undefined): string => (line ? `, **${line}번 줄**` : "");

export default {
  label: "코딩",
  description: "탐색을 직접 프로그램으로 짜고 채점받습니다.",
  saveWithPython: "Python과 함께 저장 (9 MB)",
  check: {
    title: "내 프로그램 채점",
    input: "이 입력으로 프로그램을 실행하세요:",
    output: "출력을 붙여 넣으세요:",
    submit: "채점하기",
    right: "**맞았습니다.**",
    wrong: "**틀렸습니다.**",
    nextInput: (number, count) =>
      `입력 하나로는 알 수 없습니다. 반례 후보 ${count}개 중 ${number}번째도 넣어 보세요:`,
    allPassed: (count) =>
      `입력 ${count}개를 통과했습니다. 다른 입력에서는 틀릴 수 있습니다. jugs test는 300개 넘게 넣어 봅니다.`,
    strict: "USACO처럼 엄격한 채점기는 남는 공백이나 빈 줄을 받지 않을 수 있습니다.",
    pasted: {
      source: "출력이 아니라 프로그램으로 보입니다.",
      crash: "오류 메시지로 보입니다. 오류를 먼저 고치고 출력을 붙여 넣으세요.",
      console: "편집기 콘솔의 줄이 섞여 있습니다. 프로그램의 출력만 붙여 넣으세요.",
    },
    toEditor: "편집기로 옮기기",
    toPython: "Python 바로 실행",
    showSearch: "탐색도 채점하기",
    addPrint:
      "부은 결과를 큐에 넣기 직전마다 이 줄을 넣으세요. 새 상태(na, nb, nc)와 붓기 전 상태(a, b, c)는 내 변수 이름으로 바꾸세요:",
    states: "출력된 상태를 붙여 넣으세요:",
    oldStates: "이전 출력과 함께 넣은 상태입니다. 새 상태를 붙여 넣으세요.",
    useStates: "그대로 쓰기",
    notStored: "붙여 넣은 내용이 너무 길어 저장하지 않습니다. 이 화면을 떠나면 사라집니다.",
    pastAnyJug: (number) =>
      `어떤 물통에도 담길 수 없는 양입니다: “${number}”. 부호 없는 자료형에서 0보다 작아졌거나 변수를 초기화하지 않았을 때 흔히 나오는 수입니다. 한 번에 붓는 양을 확인하세요.`,
    open: "이 문제 열기",
    missing: (amount) => `**${p(amount, "이")} 빠졌습니다.**`,
    extra: (amount) => `**${p(amount, "은")} 답이 아닙니다.**`,
    moreMissing: (count) => `이 밖에 ${grouped(count)}개가 더 빠졌습니다.`,
    moreExtra: (count) => `이 밖에 답이 아닌 수가 ${grouped(count)}개 더 있습니다.`,
    repeated: (amounts) => `**중복: ${amounts}.** 한 번씩만 출력하세요.`,
    order: (earlier, later) =>
      `**순서가 틀렸습니다.** ${p(earlier, "이")} ${later}보다 앞에 있습니다. 오름차순으로 출력하세요.`,
    unheld: (number) => `C에 담길 수 없는 양입니다: **${number}**`,
    stray: (text) => `채점기가 받지 않는 내용이 있습니다. 정수와 공백만 출력하세요: “${text}”`,
    lines: "**출력 형식이 틀렸습니다.** 한 줄에 모두 출력하세요.",
    fits: "다음 실수가 두 출력과 모두 맞습니다. 다른 실수로도 같은 출력이 나올 수는 있습니다:",
    noneFits: "흔한 실수 중에는 정확히 이 출력을 내는 것이 없습니다.",
    tooLarge: "문제가 너무 커서 흔한 실수를 대입해 볼 수 없습니다.",
    confirm: "흔한 실수와 맞지만 출력 하나로는 알 수 없습니다. 이 입력도 넣어 보세요:",
    watch: "살펴보기",
    watchTitle: "실수 살펴보기",
    all: "실수 목록",
    intro: "그런 프로그램이 어떤 결과를 받는지 살펴보세요.",
    asYours: "내 프로그램이 이렇다고 가정해 봅시다:",
    hidden: "이 문제에서는 실수가 드러나지 않습니다. 다음 입력에서 드러납니다:",
    threeJugsOnly: "채점은 채점 사이트에 나오는 세 물통 문제만 다룹니다.",
    toSample: "8 9 10 열기",
    mistakes: {
      leavesOutZero: ["0을 빠뜨림", "0도 답입니다. A가 비어 있을 때 C도 빌 수 있습니다."],
      threePoursDeep: [
        "세 번까지만 부어 봄",
        "더 부어야 나오는 양도 있습니다. 새 상태가 없을 때까지 계속하세요.",
      ],
      skipsStart: ["시작 상태를 기록하지 않음", "처음에도 A가 비어 있으므로 가득 찬 C도 답입니다."],
      visitedByC: [
        "C만으로 방문 표시",
        "C가 같아도 다른 상태일 수 있습니다. A와 B를 함께 표시하세요.",
      ],
      onlyWhenAllFits: ["전부 들어갈 때만 부음", "받는 물통이 가득 차서 멈추는 경우도 있습니다."],
      ignoresEmptyA: ["“A가 비어 있을 때” 조건을 무시함", "A가 0인 상태에서만 C를 기록하세요."],
      losesOverflow: ["넘친 물을 버림", "들어가지 못한 물은 원래 물통에 남습니다."],
    },
  },

  kept: {
    title: "내 프로그램 목록",
    label: (number) => `프로그램 ${number}`,
    summary: (lines, line) => `${lines}줄${line && `: ${line}`}`,
  },

  run: {
    run: "실행",
    stop: "중지",
    open: "파일 열기",
    notPython: "출력 붙여 넣기",
    source: "내 Python 프로그램",
    keys: "나가려면 Esc 다음 Tab",
    goBack: "이전 프로그램",
    starter: ["여섯 가지로 부어 보세요.", "새 상태는 표시하고 큐에 넣으세요."],
    work: {
      starting: "Python 시작 중",
      running: "실행 중",
      following: "탐색을 따라가는 중",
      findingLine: "틀린 줄을 찾는 중",
      suggesting: "고칠 방법을 찾는 중",
      recording: "실행을 기록하는 중",
    },
    input: (done, of) => `입력 ${of}개 중 ${done}번째`,
    report: "결과",
    stale: "실행한 뒤에 프로그램이 바뀌었습니다.",
    right: (inputs, isUsaco) =>
      `**맞았습니다.** ${isUsaco ? "USACO 한도인 20 이하의 " : ""}입력 ${inputs}개를 모두 통과했습니다.`,
    shownInstead: (input) => `지금 문제는 너무 커서 ${p(input, "을")} 대신 보여 줍니다.`,
    endings: {
      ended: (on) => `**틀렸습니다.** 입력 **${on}**`,
      syntax: (_, line) => `**문법 오류**${atLine(line)}`,
      crash: (on, line) => `**런타임 에러.** 입력 **${on}**${atLine(line)}`,
      timeout: (on, line, seconds) =>
        `**시간 초과.** 입력 **${on}**${atLine(line)}. ${seconds}초가 지나도 끝나지 않아 무한 루프일 수 있습니다.`,
      unsupported: (on, line) =>
        `**채점하지 못했습니다**. 이 브라우저에서는 입력 **${on}**에 대해 실행할 수 없습니다${line ? ` (**${line}번 줄**)` : ""}.`,
      flood: (on, line) => `**출력 초과.** 입력 **${on}**${atLine(line)}. 1 MiB 넘게 출력했습니다.`,
      memory: (on, line) => `**메모리 초과.** 입력 **${on}**${atLine(line)}`,
    },
    prints: "내 출력",
    nothing: "없음",
    answer: "정답",
    unfollowed: "탐색을 따라가지 못해 출력만 채점했습니다.",
    suspects: ([first, ...rest]) =>
      `**${first}번 줄**을 먼저 보세요.${rest.length > 0 ? ` 다음은 ${rest.join(", ")}번 줄입니다.` : ""}`,
    suggest: "고칠 방법 보기",
    noChange: "모든 입력을 통과하는 작은 수정은 찾지 못했습니다.",
    change: (line, inputs) =>
      `**${line}번 줄**을 이렇게 바꾸면 입력 ${inputs}개를 모두 통과합니다:`,
    accept: "이대로 고치기",
  },

  search: {
    title: "내 탐색",
    key: "올바른 탐색 위에",
    pour: "내 붓기",
    rightPour: "올바른 붓기",
    missedPour: "그 상태가 나오는 붓기",
    toProgram: "프로그램",
    toSearch: "탐색",
    place: (step, steps) => `상태 **${grouped(step)}** / ${grouped(steps)}`,
    pouringFrom: (state) => `부을 상태로 ${p(bold(state), "을")} 꺼냈습니다.`,
    faults: {
      impossible: ({ state, from, pour }) =>
        `${from ? tuple(from) : "앞선 어느 상태"}에서 어떻게 부어도 ${p(bold(state), "은")} 나오지 않습니다.${pour ? ` ${pour.from}→${pour.to}의 올바른 결과는 ${tuple(pour.state)}입니다.` : ""}`,
      missing: ({ pour }) =>
        `${tuple(pour.before)}에서 ${pour.from}→${p(pour.to, "으로")} 부으면 나오는 ${bold(pour.state)} 상태를 탐색이 놓칩니다.`,
      endless: ({ state }) => `${bold(state)}에 계속 다시 옵니다.`,
    },
    flaws: {
      belowZero: ({ jug }) => `${p(jug, "이")} 0보다 적습니다.`,
      overfull: ({ jug, capacity }) => `${p(jug, "이")} 용량 ${p(capacity, "을")} 넘습니다.`,
      waterMade: ({ amount }) => `물이 ${amount}만큼 늘었습니다.`,
      waterLost: ({ amount }) => `물이 ${amount}만큼 줄었습니다.`,
      stoppedEarly: ({ from, to }) => `${from}에 물이 있고 ${to}에 자리가 있는데 멈춥니다.`,
    },
    captions: {
      impossible: "이렇게 끝나는 붓기는 없습니다.",
      missing: "내 탐색은 이 상태에서 붓지 않습니다.",
      endless: "이미 여러 번 온 상태입니다.",
    },
    marks: { impossible: "없는 붓기", missing: "빠뜨림", endless: "또 방문" },
    harmless: "답은 맞지만 탐색에 잘못이 있습니다.",
    sound: (states) => `탐색은 상태 ${grouped(states)}개에 모두 도달하고, 그 밖의 상태는 없습니다.`,
    soundButWrong: (states) =>
      `탐색은 상태 ${grouped(states)}개에서 모두 올바르므로 잘못은 **기록이나 출력**에 있습니다.`,
    repeats: "한 상태를 **두 번 꺼내거나**, 두 번 기록하거나 출력하면 같은 양이 되풀이됩니다.",
    soFar: (states) => `따라간 상태 ${grouped(states)}개까지는 탐색에 잘못이 없습니다.`,
    onInput: (input) => `입력 ${input}에서도 실행했습니다.`,
    breadthFirst: "**너비 우선** 순서입니다.",
    detour: (early, { state, before, from, to }) =>
      `순서가 **너비 우선이 아닙니다.** ${tuple(before)}에서 ${from}→${p(to, "으로")} 부으면 더 적은 횟수로 나오는 ${tuple(state)}보다 ${tuple(early)}에 먼저 갑니다.`,
    cut: "처음 100,000개 상태만 따라갑니다.",
  },

  problems: {
    programTooLong: "프로그램이 너무 깁니다. 한도는 256 KiB입니다.",
    programNotText: "텍스트로 읽을 수 없는 파일입니다. .py 파일을 여세요.",
    pythonMissing:
      "Python이 없습니다. 이 페이지의 python.js가 같은 폴더에 있어야 합니다. 출력을 붙여 넣어 채점할 수는 있습니다.",
    pythonFailed:
      "이 브라우저에서 Python을 시작하지 못했습니다. 출력을 붙여 넣어 채점할 수는 있습니다.",
  },
} satisfies typeof english;
