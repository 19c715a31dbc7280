import { withParticle } from "../../../core/strings/korean";
import { grouped } from "../../../core/strings/notation";
import type { MazeRoute } from "../../../solver/types";
import type en from "./en";

const traced = "G에서 부모를 따라가면";
const cheapestRoute = ({ steps, cost }: MazeRoute): string =>
  `${traced} ${steps}걸음이고, **비용 ${withParticle(cost, "으로")}** 가장 쌉니다.`;
const taking = (cell: string): string => `${withParticle(`**${cell}**`, "을")} 꺼냅니다.`;
const howToDraw = "벽이나 진흙을 그리고 S와 G를 끌어 보세요. 비용은 진흙이 5, 다른 칸이 1입니다.";

export default {
  label: "미로",
  description:
    "같은 탐색을 다른 그래프에서 해 봅니다. 벽과 진흙을 그리고 네 가지 탐색을 비교해 보세요.",
  question: "**S**에서 **G**까지 가는 길 찾기",
  picture: "미로",
  board: (rows, columns) => `${rows}행 ${columns}열 미로. 화살표 키로 움직이고 엔터 키로 그립니다.`,
  errors: {
    tooLarge: ({ rows, columns }) => `크기가 ${rows}×${columns}인데, 한도는 40×40입니다.`,
    unknownLetter: ({ row, letter }) =>
      `${row}행에 알 수 없는 글자(“${letter}”)가 있습니다. o(빈칸), x(벽), m(진흙), s(출발), g(목표)만 쓰세요.`,
    ragged: ({ row, given, wanted }) =>
      `행의 길이가 다릅니다. 0행은 ${wanted}칸인데 ${row}행은 ${given}칸입니다.`,
    startCount: ({ given }) =>
      given === 0 ? "출발(s)이 없습니다." : `출발(s)은 하나여야 하는데 ${given}개입니다.`,
    goalCount: ({ given }) =>
      given === 0 ? "목표(g)가 없습니다." : `목표(g)는 하나여야 하는데 ${given}개입니다.`,
  },
  refused: (cause) => `링크의 미로를 열지 못했습니다. ${cause}`,

  ready: "준비된 미로",
  given: "이 미로",
  kept: {
    title: "내 미로 목록",
    summary: (rows, columns, walls, mud) => `${rows}×${columns}, 벽 ${walls}칸, 진흙 ${mud}칸`,
  },
  shipped: {
    own: { name: "내 미로", point: howToDraw },
    ripples: {
      name: "물결",
      point: "너비 우선 탐색의 레벨은 물결처럼 퍼집니다. 벽이나 진흙을 그리고 S와 G를 끌어 보세요.",
    },
    mud: {
      name: "진흙",
      point: "진흙에 들어가는 비용은 5입니다. 너비 우선 탐색은 이를 무시하고 가로지릅니다.",
    },
    wander: {
      name: "헤매기",
      point: "G는 4걸음 거리인데, 깊이 우선 탐색은 멀리 헤매다 긴 길을 찾습니다.",
    },
    estimate: {
      name: "좋은 추정",
      point: "A*는 벽이 없다고 치고 남은 걸음을 추정하므로 칸을 덜 꺼냅니다.",
    },
    trap: {
      name: "함정",
      point: "추정값이 A*를 막다른 곳으로 이끕니다. 그래도 찾은 길은 가장 쌉니다.",
    },
    closed: {
      name: "막힌 길",
      point: "닿을 수 있는 칸을 모두 꺼내 봐야 길이 없다는 것을 알 수 있습니다.",
    },
    blank: { name: "빈 판", point: howToDraw },
  },
  brush: "그릴 것",
  tiles: { o: "빈칸", x: "벽", m: "진흙", s: "출발", g: "목표" },
  cell: (name, tile, dist, parent) =>
    [`${name}: ${tile}`, dist !== undefined && `거리 ${dist}`, parent && `부모 ${parent}`]
      .filter(Boolean)
      .join(", "),

  story: {
    start:
      "**S**만 기다리고 있습니다. 탐색이 닿은 칸에는 S에서의 거리와 부모를 가리키는 화살표가 나타납니다.",
    level: (level, count) =>
      `${withParticle(`**레벨 ${level}**`, "이")} 큐에서 기다립니다. S에서 ${level}걸음 떨어진 ${count}칸입니다.`,
    take: {
      bfs: (cell) => `큐에서 가장 오래된 ${taking(cell)}`,
      dfs: (cell) => `스택에서 가장 최근인 ${taking(cell)}`,
      cheapest: (cell, { dist }) =>
        `비용이 ${withParticle(dist, "으로")} 가장 작은 ${taking(cell)}`,
      astar: (cell, { dist, estimate }) =>
        `비용 ${dist} + 추정 ${withParticle(estimate, "으로")} 합이 가장 작은 ${taking(cell)}`,
    },
    added: (count) => (count === 0 ? "넣을 이웃은 없습니다." : `이웃 ${count}칸을 넣습니다.`),
    route: {
      bfs: ({ steps, cost }, least) =>
        cost > least.cost
          ? `${traced} **${steps}걸음**으로 가장 짧습니다. 하지만 비용이 ${cost}이고, ${least.cost}인 길도 있습니다.`
          : `${traced} **${steps}걸음**으로 가장 짧습니다.`,
      dfs: ({ steps }, least) =>
        steps > least.steps
          ? `${traced} **${steps}걸음**입니다. ${least.steps}걸음이면 되는 길입니다.`
          : `${traced} **${steps}걸음**입니다. 가장 짧지만, 운이 좋았을 뿐입니다.`,
      cheapest: cheapestRoute,
      astar: cheapestRoute,
    },
    noRoute: (taken) =>
      `**길이 없습니다.** 더 꺼낼 칸이 없습니다. 닿을 수 있는 ${grouped(taken)}칸과 G 사이를 벽이 막고 있습니다.`,
  },

  takeNext: "꺼낼 칸",
  choices: { bfs: "오래된 것", dfs: "최근 것", cheapest: "싼 것", astar: "싼 것 + 추정" },
  textbookNames: { bfs: "너비 우선", dfs: "깊이 우선", cheapest: "다익스트라", astar: "A*" },
  figures: { steps: "걸음", cost: "비용", taken: "꺼낸 칸" },
  counts: ({ taken, vertices, tried, edges }) =>
    `꺼낸 정점: ${grouped(vertices)}개 중 **${grouped(taken)}**개. 살펴본 간선: ${grouped(edges)}개 중 **${grouped(tried)}**개.`,

  code: {
    button: "코드",
    title: "같은 탐색",
    tables: "거리 표가 물통의 방문 집합이고, 부모 표가 물통의 트리입니다.",
    differs: "물통과 다른 줄",
    changes: "“꺼낼 칸”에 따라 바뀌는 줄",
  },

  nextCell: "다음 칸",
  byCell: "칸 단위",
  keyList: [
    ["Tab 다음 화살표", "미로 위에서 움직이기"],
    ["Enter, Space", "칸에 그리거나 지우기"],
    ["W, M", "벽 또는 진흙 그리기"],
    ["S, G", "출발 또는 목표 가져오기"],
    ["Esc", "방금 그린 것 되돌리기"],
  ],
} satisfies typeof en;
