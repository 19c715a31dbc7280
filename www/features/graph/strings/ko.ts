import { withParticle as p } from "../../../core/strings/korean";
import type en from "./en";
import pours from "./pours-ko";
import text from "./text-ko";

const traced = "목표에서 부모를 따라가면";
const priced = ({ steps, cost }: { steps: number; cost: string }): string =>
  `${traced} ${steps}걸음이고 **비용은 ${cost}**입니다.`;
const taking = (name: string): string => `${p(`**${name}**`, "을")} 꺼냅니다.`;
const howToDraw = "벽이나 진흙을 그리고 S와 G를 끌어 보세요. 비용은 진흙이 5, 다른 칸이 1입니다.";
const STATUSES = { unseen: "닿지 않음", waiting: "대기 중", current: "꺼내는 중", done: "끝남" };

export default {
  pours,
  text,
  ready: {
    ripples: [
      "물결",
      "너비 우선 탐색의 레벨은 물결처럼 퍼집니다. 벽이나 진흙을 그리고 S와 G를 끌어 보세요.",
    ],
    mud: ["진흙", "진흙에 들어가는 비용은 5입니다. 너비 우선 탐색은 이를 무시하고 가로지릅니다."],
    wander: ["헤매기", "G는 4걸음 거리인데, 깊이 우선 탐색은 멀리 헤매다 긴 길을 찾습니다."],
    estimate: ["좋은 추정", "A*는 벽이 없다고 치고 남은 걸음을 추정하므로 칸을 덜 꺼냅니다."],
    trap: ["함정", "추정값이 A*를 막다른 곳으로 이끕니다. 그래도 찾은 길은 가장 쌉니다."],
    closed: ["막힌 길", "닿을 수 있는 칸을 모두 꺼내 봐야 길이 없다는 것을 알 수 있습니다."],
    small: ["손으로", "연습의 직접 탐색과 학습지에 쓸 만큼 작습니다."],
    blank: ["빈 판", howToDraw],
    towns: [
      "여덟 마을",
      "목표가 없으면 모든 곳을 탐색합니다. 깊이 우선 탐색과 순서를 비교해 보세요.",
    ],
    twice: ["두 번 싸지는 길", "a까지의 첫 번째 길도, 두 번째 길도 가장 싼 길이 아닙니다."],
    misled: ["나쁜 추정", "b의 추정값이 너무 커서 A*는 가장 싼 길을 가 보지 않습니다."],
  },
  tab: "그래프",
  own: (number) => (number > 1 ? `내 것 ${number}` : "내 것"),
  aim: (start, goals) => {
    if (goals.length === 0) return `**${start}**에서 모든 곳 탐색하기`;
    return `**${start}**에서 ${goals.length > 3 ? "목표" : goals.map((goal) => `**${goal}**`).join(" 또는 ")}까지 가는 길 찾기`;
  },
  undo: "실행 취소",
  code: "코드",
  listing: "Python으로 쓴 같은 탐색",

  maze: {
    label: "미로",
    description:
      "같은 탐색을 격자에서 합니다. 직접 그리거나 과제의 미로를 붙여 넣고, 다섯 가지 탐색을 비교해 보세요.",
    ready: "준비된 미로",
    given: "이 미로",
    kept: "내 미로 목록",
    summary: (rows, columns, walls, mud) => `${rows}×${columns}, 벽 ${walls}칸, 진흙 ${mud}칸`,
    refused: "링크의 미로를 열지 못했습니다.",
    hint: howToDraw,
    rules:
      "칸은 (행, 열)로 씁니다. 이웃은 위, 오른쪽, 아래, 왼쪽 순입니다. 비용은 진흙이 5, 다른 칸이 1입니다. 추정값은 벽이 없을 때 G까지의 걸음입니다.",
    next: "다음 칸",
    byOne: "칸 단위",
    drawing: (rows, columns) => `${rows}행 ${columns}열 미로.`,
    keys: "화살표 키로 움직이고 엔터 키로 그립니다.",
    brush: "그릴 것",
    tiles: { look: "보기", o: "빈칸", x: "벽", m: "진흙", s: "출발", g: "목표" },
    dist: (strategy, dist, estimate) => {
      const name = { bfs: "거리", dfs: "깊이", cheapest: "비용", astar: "비용", greedy: "비용" }[
        strategy
      ];
      return `${name} ${dist}${estimate ? `, 추정 ${estimate}` : ""}`;
    },
    parent: (name) => `부모 ${name}`,
    keyList: [
      ["Tab 다음 화살표", "미로 위에서 움직이기"],
      ["Enter, Space", "칸에 그리거나 지우기"],
      ["W, M", "벽 또는 진흙 그리기"],
      ["S, G", "출발 또는 목표 가져오기"],
      ["Esc", "방금 그린 것 되돌리기"],
    ],
  },

  graph: {
    label: "그래프",
    description:
      "교재의 그래프를 입력하거나 물을 가장 적게 옮기는 길을 찾으며, 비용이 줄어드는 모습을 보세요.",
    ready: "준비된 그래프",
    given: "이 그래프",
    kept: "내 그래프 목록",
    refused: "링크의 그래프를 열지 못했습니다.",
    hint: "정점을 원하는 곳으로 끌어 놓으세요.",
    rules: "간선은 적힌 순서대로입니다. 수가 없는 간선의 비용은 1입니다.",
    next: "다음 정점",
    byOne: "정점 단위",
    jugs: "물통",
    jugRules: "정점은 물통의 상태이고, 옮긴 물이 비용입니다.",
    jugsTooLarge: (most, edges) =>
      `상태가 ${most}개 또는 간선이 ${edges}개를 넘어 그릴 수 없습니다. 더 작은 물통을 고르거나 탐색을 지켜보세요.`,
    notHere: "링크에 담기에는 너무 긴 그래프인데 이 브라우저에 없습니다. 저장한 파일로 받으세요.",
    tooLongForLink:
      "그래프가 길어 링크에 담을 수 없습니다. “오프라인용으로 저장”한 파일에는 담깁니다.",
    vertex: (name, status, dist) => `${name}${dist ? ` ${dist}` : ""}: ${STATUSES[status]}`,
  },

  story: {
    start: (name) => `출발점 **${name}**만 기다리고 있습니다.`,
    level: (level, count) =>
      `${p(`**레벨 ${level}**`, "이")} 큐에서 기다립니다. 출발점에서 ${level}걸음 떨어진 정점 ${count}개입니다.`,
    take: {
      bfs: (name) => `큐에서 가장 오래된 ${taking(name)}`,
      dfs: (name) => `스택에서 가장 최근인 ${taking(name)}`,
      cheapest: (name, dist) => `비용이 ${p(dist, "으로")} 가장 작은 ${taking(name)}`,
      astar: (name, dist, estimate) =>
        `비용 ${dist} + 추정 ${p(estimate, "으로")} 합이 가장 작은 ${taking(name)}`,
      greedy: (name, _, estimate) => `추정이 ${p(estimate, "으로")} 가장 작은 ${taking(name)}`,
    },
    added: (count) => (count === 0 ? "넣을 이웃은 없습니다." : `이웃 ${count}개를 넣습니다.`),
    lowered: (name, was, now, others) =>
      `**${name}**의 비용이 **${was}에서 ${p(now, "으로")}** 줄어듭니다.${others > 0 ? ` ${others}개가 더 줄어듭니다.` : ""}`,
    route: {
      bfs: ({ steps, cost }, least) =>
        `${traced} **${steps}걸음**으로 가장 짧습니다.${cost === least.cost ? "" : ` 하지만 비용이 ${cost}이고, ${least.cost}인 길도 있습니다.`}`,
      dfs: ({ steps }, least) =>
        `${traced} **${steps}걸음**입니다. ${steps > least.steps ? `${least.steps}걸음이면 되는 길입니다.` : "여기서는 가장 짧지만, 보장되지는 않습니다."}`,
      cheapest: (found) => `${priced(found)} 가장 쌉니다.`,
      astar: (found, least) =>
        `${priced(found)} ${found.cost === least.cost ? "가장 쌉니다." : `추정이 너무 커서 비용 ${least.cost}인 길을 놓쳤습니다.`}`,
      greedy: (found, least) =>
        `${priced(found)} ${found.cost === least.cost ? "여기서는 가장 싸지만, 보장되지는 않습니다." : `비용 ${least.cost}인 길도 있습니다.`}`,
    },
    noRoute: (reached) =>
      `**길이 없습니다.** 더 꺼낼 것이 없고, 닿을 수 있는 정점 ${reached}개 중에 목표가 없습니다.`,
    everywhere: (reached, all) =>
      `**더 꺼낼 것이 없습니다.** 정점 ${all}개 ${reached === all ? "모두" : `중 ${reached}개`}에 닿았습니다.`,
    both: "한 단계마다 두 탐색이 정점을 하나씩 꺼냅니다.",
    bothDone: (one, other) =>
      `꺼낸 정점은 ${one.name} **${one.taken}개**, ${other.name} **${other.taken}개**입니다.`,
  },
  run: (name, taken, cost) => `**${name}**: ${taken}개 꺼냄${cost ? `, 비용 ${cost}` : ""}`,

  takeNext: "꺼낼 것",
  choices: {
    bfs: "오래된 것",
    dfs: "최근 것",
    cheapest: "싼 것",
    astar: "비용 + 추정",
    greedy: "작은 추정",
  },
  figures: { steps: "걸음", cost: "비용", taken: "꺼냄" },
  versus: "함께 볼 탐색",
  alone: "하나만",
  beside: (name) => `${p(name, "과")} 나란히`,
  counts: ([taken, vertices, tried, edges]) =>
    `꺼낸 정점 **${taken}** / ${vertices}, 살펴본 간선 **${tried}** / ${edges}`,
} satisfies typeof en;
