import { action, bold, withParticle as p } from "../../../core/strings/korean";
import { grouped, tuple } from "../../../core/strings/notation";
import type english from "./en";

const WHY_TAKEN = {
  bfs: "맨 앞에 있던",
  dfs: "맨 위에 있던",
  cheapest: "비용 순으로 먼저인",
  astar: "비용 + 추정 순으로 먼저인",
  greedy: "추정 순으로 먼저인",
};

export default {
  label: "직접 탐색",
  description: "시험을 보듯 탐색을 손으로 실행해 봅니다.",
  title: "나의 탐색",
  opening: "너비 우선 탐색을 직접 실행하고, 언제 끝나는지도 정하세요.",
  openingWithGoal:
    "너비 우선 탐색을 직접 실행하세요. 목표 상태를 큐에 넣은 뒤에는 더 꺼내지 않습니다.",
  openingOnBoard: "탐색을 직접 실행하고, 언제 끝나는지도 정하세요.",
  openingOnBoardWithGoal: "탐색을 직접 실행하세요. 목표를 꺼냈거나 꺼낼 것이 없으면 멈춥니다.",
  search: "탐색 방식",
  keepEdge: (from, to) => `${from}의 간선이 **${to}**에 닿습니다. 넣을까요, 버릴까요?`,
  keepWay: (from, to, cost) =>
    `${from}에서 비용 ${cost}인 간선이 **${to}**에 닿습니다. 처음이거나 더 싼 길인가요? 넣거나 버리세요.`,
  boardTooLarge: (vertices, most) =>
    `이 미로는 빈칸이 ${grouped(vertices)}개여서 **손으로 하기에는 너무 큽니다.** 한도는 ${most}개입니다. 그래프에서 “손으로” 미로나 더 작은 미로를 고르세요.`,
  noGreedy: "탐욕 탐색에는 연습이 없습니다. 다른 탐색을 고르세요.",
  take: "**다음에 꺼낼 것은?** 고르거나 멈추세요.",
  pointedCard: (name) => `${p(`**${name}**`, "을")} 꺼낼까요? →는 꺼내기, ←는 다른 것 고르기.`,
  pointedStop: "**탐색을 멈출까요?** →는 멈추기, ←는 카드 고르기.",
  keep: (pour) =>
    `${tuple(pour.before)}, ${action(pour)}: ${bold(pour.state)}. 넣을까요, 버릴까요?`,
  replies: { queue: "넣기", discard: "버리기", stop: "멈추기" },
  right: "**맞습니다.**",
  slips: {
    notFront: ({ chosen }, { nameOf }) => `${p(nameOf(chosen), "은")} **차례가 아닙니다.**`,
    takenBefore: ({ chosen }, { nameOf }) => `${p(nameOf(chosen), "은")} **이미 꺼냈습니다.**`,
    stoppedEarly: () => "**아직 멈출 때가 아닙니다.**",
    wentOn: () => "**멈출 때였습니다.**",
    queuedRepeat: (_, { strategy }) =>
      strategy === "bfs" ? "**중복이었습니다.**" : "**버려야 했습니다.**",
    discardedNew: (_, { strategy }) =>
      strategy === "bfs" ? "**중복이 아니었습니다.**" : "**넣어야 했습니다.**",
  },
  decisions: {
    take: ({ vertex }, { strategy, nameOf }) =>
      `${WHY_TAKEN[strategy]} ${p(nameOf(vertex), "을")} 꺼냅니다.`,
    try: ({ tried: { to, dist, known, outcome } }, { strategy, nameOf }) => {
      const name = p(nameOf(to), "은");
      if (strategy === "bfs")
        return `${name} ${outcome === "new" ? "처음이므로 큐에 넣습니다" : "이미 트리에 있으므로 버립니다"}.`;
      if (strategy === "dfs")
        return `${name} ${outcome === "thrownAway" ? "이미 꺼냈으므로 버립니다" : "아직 꺼내지 않았으므로 맨 위에 넣습니다"}.`;
      if (outcome === "new") return `${name} 처음이므로 비용 ${p(dist, "으로")} 넣습니다.`;
      return `${p(dist, "은")} ${known}보다 ${outcome === "cheaper" ? `작으므로 ${nameOf(to)}의 비용이 줄어듭니다` : "작지 않으므로 버립니다"}.`;
    },
    stopAtGoal: ({ vertex }, { nameOf }) => `${p(nameOf(vertex), "이")} 목표입니다.`,
    stopEmpty: (_, { strategy }) =>
      `${strategy === "dfs" ? "스택이" : "큐가"} 비었으므로 더 꺼낼 것이 없습니다.`,
  },
  remarks: { take: "맨 앞이었음", queue: "새 상태", discard: "이미 있음", stopAtGoal: "목표" },
  score: (right, decisions) =>
    `**점수: ${grouped(decisions)}점 중 ${grouped(right)}점.** 판단 하나에 1점입니다.`,
  again: "처음부터",
  undoAgain: "처음부터 취소",
  similar: "새 문제",
  tooLarge: (mostStates) =>
    `이 탐색은 상태가 ${grouped(mostStates)}개를 넘어 **손으로 하기에는 너무 큽니다.** 더 작은 물통을 고르거나 탐색을 지켜보세요.`,
  keyList: [
    ["←, ↑, PageUp", "버리기, 또는 다음 선택지 가리키기"],
    ["→, ↓, PageDown", "큐에 넣기, 또는 가리킨 것 고르기"],
    ["Q, D, S", "넣기, 버리기, 멈추기"],
  ],
} satisfies typeof english;
