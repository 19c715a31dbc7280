import type en from "./text-en";

export default {
  mazeErrors: {
    tooLarge: ({ rows, columns }) => `크기가 ${rows}×${columns}인데, 한도는 64×64입니다.`,
    unknownLetter: ({ row, letter }) =>
      `${row}행에 알 수 없는 글자(“${letter}”)가 있습니다. o(빈칸), x(벽), m(진흙), s(출발), g(목표)만 쓰세요.`,
    ragged: ({ row, given, wanted }) =>
      `행의 길이가 다릅니다. 0행은 ${wanted}칸인데 ${row}행은 ${given}칸입니다.`,
    startCount: ({ given }) =>
      given === 0 ? "출발(s)이 없습니다." : `출발은 하나여야 하는데 ${given}개입니다.`,
    goalCount: ({ given }) =>
      given === 0 ? "목표(g)가 없습니다." : `목표는 하나여야 하는데 ${given}개입니다.`,
    noRoom: () => "미로에는 벽이 아닌 칸이 둘 이상 있어야 합니다.",
  },
  graphErrors: {
    noEdges: () => "간선이 없습니다. a-b나 a->b 4처럼 한 줄에 하나씩 쓰세요.",
    notAnEdge: (text) =>
      `간선이 아닙니다: “${text}”. a-b나 a->b 2.5처럼 이름 둘과 비용을 쓰세요. 이름에는 글자, 숫자, _만 씁니다.`,
    badName: (text) => `이름이 24자를 넘습니다: “${text}”`,
    notANumber: (text) => `수가 아닙니다: “${text}”`,
    negativeCost: (text) => `음수는 쓸 수 없습니다: “${text}”`,
    noCost: (text) => `“${text}”에 비용이 없습니다. 머리글에는 비용 열이 있습니다.`,
    tooManyDigits: (text) =>
      `자릿수가 너무 많습니다: “${text}”. 아홉 자리, 소수 셋째 자리까지 됩니다.`,
    noColon: (text) =>
      `설정인가요, 간선인가요? “${text}”. 설정은 goal: g처럼, 간선은 goal-g처럼 쓰세요.`,
    unknownKeyword: (text) =>
      `알 수 없는 설정입니다: “${text}:”. start:, goal:, estimate:를 쓰고, 주석은 #으로 시작하세요.`,
    badSetting: (text) =>
      `“${text}:” 뒤가 너무 길거나 짧습니다. start: a, goal: g, estimate: a 7처럼 쓰세요.`,
    unknownVertex: (text) => `어느 간선에도 없는 정점입니다: “${text}”`,
    givenTwice: (text) => `앞의 같은 설정과 다릅니다: “${text}”`,
    headingOrder: (text) => `열이 “${text}” 순서입니다. from, to, cost 순서로 놓으세요.`,
    maybeCounts: (text) => `“${text}”: 정점과 간선의 개수인가요, 간선인가요?`,
    tooManyVertices: (text, { vertices }) =>
      `“${text}”에서 정점이 한도인 ${vertices}개를 넘습니다.`,
    wildEstimates: () => "이 추정값으로는 A*가 정점을 1,000번 이상 다시 꺼내게 됩니다.",
    tooManyEdges: (_, { edges }) => `간선이 한도인 ${edges}개를 넘습니다.`,
  },
  atLine: (line, cause) => `${line}번째 줄: ${cause}`,
  edit: "글로 고치기",
  type: "직접 입력",
  open: "파일 열기",
  rows: "행",
  columns: "열",
  badSide: "행과 열은 1 이상의 정수입니다.",
  emptyFile: "빈 파일입니다.",
  tooLong: "미로나 그래프로 보기에는 너무 깁니다. 한도는 256 KiB입니다.",
  example: { maze: "S..#\n.#..\n...G", graph: "s->a 10\ns->b 5\nb->a 3\ngoal: a" },
  help: {
    maze: "미로를 입력하거나 붙여 넣으세요. #은 벽, .은 빈칸, m은 진흙, S와 G는 출발과 목표입니다. 다른 글자도 됩니다.",
    graph:
      "한 줄에 간선 하나를 씁니다. a-b는 양방향, a->b는 단방향이고 뒤의 수는 비용입니다. start: a, goal: g, estimate: a 7도 쓸 수 있습니다.",
  },
  whatWasRead: "읽은 내용",
  readGraph: (vertices, edges, oneWay) =>
    `정점 ${vertices}개, 간선 ${edges}개(단방향 ${oneWay}, 양방향 ${edges - oneWay})를 읽었습니다.`,
  unpriced: (count) => `숫자가 없는 간선 ${count}개의 비용은 1입니다.`,
  noStart: "출발이 없어 첫 빈칸을 출발로 삼았습니다.",
  noGoal: "목표가 없어 마지막 빈칸을 목표로 삼았습니다.",
  sayWhat: "물음표가 붙은 글자가 무엇인지 골라 주세요.",
  space: "공백",
  meaningOf: (character) => `${character}의 뜻`,
  isCounts: "개수입니다",
  isEdge: "간선입니다",
  makeOneWay: "모든 간선을 단방향으로",
  discard: "이 글 버리기",
} satisfies typeof en;
