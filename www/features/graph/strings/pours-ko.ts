import type en from "./pours-en";

const MOVES = { pour: "붓기", move: "동작" };

export default {
  label: "그래프",
  count: (edges, move) => `지금까지 만난 상태 사이의 **${MOVES[move]} ${edges}개**입니다.`,
  argument: (edges, move, { down, along, up }) =>
    `${MOVES[move]} ${edges}개 중 ${down}개는 다음 레벨로, ${along}개는 같은 레벨로, ${up}개는 앞 레벨로 갑니다. **레벨을 건너뛰지 않으므로** 지름길은 없습니다.`,
  row: (level) => `${level}번`,
  vertex: (state, level) => `상태 ${state.join(", ")}: 레벨 ${level}`,
  tooLarge: (most) =>
    `상태가 ${most}개보다 많아 화살표를 모두 그릴 수 없습니다. 탐색에는 이 그림이 필요하지 않습니다.`,
} satisfies typeof en;
