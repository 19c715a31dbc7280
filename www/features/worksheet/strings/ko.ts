import type english from "./en";

export default {
  section: "종이",
  print: "학습지 인쇄",
  noKey: "연습하는 동안에는 학습지를 정답지 없이 인쇄합니다.",
  students: "학생 수",
  seed: "시드",
  printSet: "학급용 학습지 인쇄",
  outOfRange: (field, most) => `${field}: 1부터 ${most}까지의 정수를 입력하세요.`,
  noSet:
    "학급용 학습지는 용량이 200 이하이고 레벨이 8을 넘지 않는 세 물통 문제로만 만들 수 있습니다.",

  title: (jugs) => `너비 우선 탐색: 용량이 ${jugs}인 물통`,
  name: "이름:",
  fillLevels: (move) =>
    `1. 한 번 더 ${move === "pour" ? "부어서" : "움직여서"} 새로 나오는 상태를 레벨마다 적으세요. 순서는 상관없습니다.`,
  cutShort: "이 학습지에는 앞쪽 레벨만 실었습니다.",
  spareRows: "줄이나 칸은 남을 수 있습니다.",
  anyStates: (boxes) => `상태가 더 많은 레벨은 아무거나 ${boxes}개만 적으세요.`,
  circle: "2. A가 비어 있을 때 C에 담길 수 있는 양에 모두 동그라미를 치세요.",
  list: "2. 위 레벨에서, A가 비어 있을 때 C에 담긴 양을 모두 적으세요.",
  route: "2. 목표까지 가는 가장 짧은 방법을 적거나, 불가능한 까닭을 쓰세요.",
  whyStop: "3. 탐색은 언제 멈춰도 될까요? 그래도 빠뜨리는 것이 없는 까닭은 무엇일까요?",
  queue: (states, move) =>
    `4. 상태 ${states}개에서 ${move === "pour" ? "붓기를" : "모든 동작을"} 마친 직후의 큐를 앞에서부터 적으세요.`,
  order: (moves, move) => `${move === "pour" ? "붓는" : "동작"} 순서: ${moves}`,

  trace: {
    tooLarge: (most) =>
      `학습지는 빈칸이나 정점이 ${most}개 이하인 미로와 그래프로만 만들 수 있습니다.`,
    edges: (list) => `간선의 순서: ${list}`,
    fill: (hasGoal, hasCosts) =>
      `1. ${hasGoal ? "목표를 꺼내거나 " : ""}꺼낼 것이 없을 때까지 탐색을 따라 적으세요.${hasCosts ? " 정점마다 고르는 기준이 되는 수도 적으세요." : ""} 줄은 남을 수 있습니다.`,
    columns: ["차례", "꺼낸 것", "그 뒤에 기다리는 것 (다음 차례부터)"],
    route: "2. 탐색이 찾는 길과 그 비용을 적으세요. 길이 없으면 없다고 쓰세요.",
    found: (route, cost) => `${route}, 비용 ${cost}.`,
    noRoute: "길이 없습니다.",
  },

  key: "정답",
  whenToStop: {
    amounts:
      "새 상태가 없는 레벨이 나오면 멈춥니다. 방문한 모든 상태에서 모든 붓기를 해 보았으므로 다른 상태에는 갈 수 없습니다.",
    goal: "목표가 있는 레벨이 나오면 멈춥니다. 레벨 순서대로 찾으므로 그 경로가 가장 짧습니다. 새 상태가 없는 레벨이 먼저 나오면 경로가 없는 것입니다.",
  },
  setKey: (seed) => `정답 (시드 ${seed})`,
  columns: ["번호", "물통", "레벨", "C", "큐"],
} satisfies typeof english;
