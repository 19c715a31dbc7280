import { bold, withParticle as p } from "../../../core/strings/korean";
import { tuple } from "../../../core/strings/notation";
import type english from "./tasks-en";

const ORDER = "A→B, A→C, B→A, B→C, C→A, C→B";

export default {
  task: "과제",
  about: "과제 설명",
  next: "다음 과제:",
  names: {
    pours: "여섯 가지 붓기",
    amounts: "가능한 양",
    fewest: "최소 횟수",
    route: "최단 경로",
  },
  statements: {
    pours: `용량 **A B C**를 읽고, 다음 줄에서 상태 **a b c**를 읽으세요. 그 상태에서 한 번 부은 결과를 ${ORDER} 순서로 여섯 줄에 출력하세요.`,
    amounts:
      "용량 **A B C**를 읽으세요. 처음에는 C만 가득 차 있습니다. A가 비어 있을 때 C에 담길 수 있는 양을 모두 오름차순으로 한 줄에 출력하세요.",
    fewest:
      "용량 **A B C**를 읽으세요. 처음에는 C만 가득 차 있습니다. A가 비어 있을 때 C에 담길 수 있는 양마다, 그 양과 **붓는 최소 횟수**를 한 줄에 출력하세요. 양은 오름차순입니다.",
    route:
      "용량 **A B C**를 읽고, 다음 줄에서 양 하나를 읽으세요. 처음에는 C만 가득 차 있습니다. A가 비고 C에 그 양이 담기는 **최단 경로** 하나의 상태를 시작부터 한 줄에 하나씩 출력하세요. 경로가 없으면 **-1**을 출력하세요.",
  },
  rule: "붓는 물통이 비거나 받는 물통이 가득 찰 때까지 붓습니다.",
  input: "입력",
  output: "출력",
  todo: {
    pours: ["물통 i에서 물통 j로 부으세요."],
    fewest: ["여섯 가지로 부어 보세요.", "새 상태는 횟수를 적고", "큐에 넣으세요."],
    route: ["여섯 가지로 부어 보세요.", "새 상태는 부모를 적고", "큐에 넣으세요."],
    printRoute: ["목표까지의 경로를", "시작부터 출력하세요."],
  },
  sixPours: (from) => `${tuple(from)}에서 부은 여섯 결과:`,
  ownResults: (states) => `내 프로그램이 그 상태에서 낸 결과: ${states}`,
  testPours: "이 과제는 붓기를 하나씩 검사합니다:",
  oneAnswer: "정답의 한 예",
  faults: {
    silent: () => "**아무것도** 출력하지 않았습니다.",
    unreadable: ({ line, wanted }) =>
      `출력 ${line}번 줄은 공백으로 나눈 **정수 ${wanted}개가 아닙니다**:`,
    pourCount: ({ printed }) =>
      `붓기는 여섯 가지인데 출력은 **${printed}줄**입니다. 물이 움직이지 않아도 한 줄씩 출력하세요.`,
    pourOrder: () =>
      `**순서가 틀렸습니다.** 여섯 결과는 모두 있습니다. ${ORDER} 순서로 출력하세요.`,
    wrongPour: ({ line, pour, printed }) =>
      `${tuple(pour.before)}에서 **${pour.from}→${pour.to}**의 결과는 ${tuple(pour.state)}입니다. 출력 ${line}번 줄은 ${bold(printed)}입니다.`,
    extraAmount: ({ amount }) =>
      `**${p(amount, "은")} 답이 아닙니다.** A가 비어 있을 때 C에 담길 수 없는 양입니다.`,
    repeatedAmount: ({ amount }) => `**중복: ${amount}.** 양마다 한 줄만 출력하세요.`,
    missingAmount: ({ amount, shortest }) =>
      `**${p(amount, "이")} 빠졌습니다.** ${shortest.length}번 부으면 됩니다.`,
    descending: ({ earlier, later }) =>
      `**순서가 틀렸습니다.** ${p(earlier, "이")} ${later}보다 먼저 나옵니다. 오름차순으로 출력하세요.`,
    wrongCount: ({ amount, printed, shortest }) =>
      `양 ${amount}의 최소 횟수는 **${shortest.length}번**입니다. 출력은 **${printed}**입니다.`,
    reachable: ({ amount }) => `-1을 출력했지만 ${amount}까지 가는 **경로가 있습니다**.`,
    unreachable: ({ amount }) => `${amount}까지 가는 **경로가 없으므로** -1만 출력해야 합니다.`,
    backwards: () => "경로가 **거꾸로**입니다. 시작 상태부터 출력하세요.",
    wrongStart: ({ printed, start }) =>
      `**시작이 틀렸습니다.** 경로는 ${tuple(start)}에서 시작하는데, 출력은 ${tuple(printed)}에서 시작합니다.`,
    standstill: ({ line }) => `출력 ${line}번 줄은 바로 앞과 **같은 상태**입니다.`,
    illegalStep: ({ line, before, printed }) =>
      `${tuple(before)}에서 **어떻게 부어도** 출력 ${line}번 줄의 ${p(bold(printed), "이")} 되지 않습니다.`,
    wrongEnd: ({ amount, taken, shortest }) =>
      `**끝이 틀렸습니다.** 경로가 ${tuple(taken.state)}에서 멈춥니다. A가 비고 C에 ${p(amount, "이")} 담긴 상태는 ${tuple(shortest.state)}입니다.`,
    longer: ({ amount, taken }) =>
      `${taken.length}번 부어 ${amount}에 도달하지만 **더 짧은** 경로가 있습니다.`,
  },
  ways: "경로와 부을 때마다의 상태",
  yourWay: (pours) => `내 경로: **${pours}번**`,
  shortestWay: (pours) => `최단 경로: **${pours}번**`,
  before: "붓기 전",
  yours: "내 결과",
  right: "올바른 결과",
} satisfies typeof english;
