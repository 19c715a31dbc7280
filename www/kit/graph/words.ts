// The five searches in words, for the screen, the exercise and the worksheet.
import { translated } from "../../core/strings";
import type { Strategy } from "../../solver/types";

type ByStrategy = Record<Strategy, string>;

export const searchWords = translated<Record<"names" | "rules", ByStrategy>>({
  en: {
    names: {
      bfs: "Breadth-first",
      dfs: "Depth-first",
      cheapest: "Dijkstra",
      astar: "A*",
      greedy: "Greedy",
    },
    rules: {
      bfs: "Take the oldest. Add a vertex only the first time that it is reached.",
      dfs: "Take the newest. Try edges last first, and add any vertex that has not been taken.",
      cheapest:
        "Take the lowest cost, and in a tie the oldest. Keep a way only if it is new or cheaper.",
      astar:
        "Take the lowest cost + estimate; in a tie, the lower estimate, then the oldest. Keep a way only if it is new or cheaper.",
      greedy: "Take the lowest estimate, and in a tie the oldest. Add a vertex only once.",
    },
  },
  ko: {
    names: {
      bfs: "너비 우선",
      dfs: "깊이 우선",
      cheapest: "다익스트라",
      astar: "A*",
      greedy: "탐욕",
    },
    rules: {
      bfs: "가장 오래된 것을 꺼냅니다. 정점은 처음 닿았을 때만 넣습니다.",
      dfs: "가장 최근 것을 꺼냅니다. 간선은 뒤에서부터 보고, 아직 꺼내지 않은 정점은 모두 넣습니다.",
      cheapest:
        "비용이 가장 작은 것을, 같으면 오래된 것을 꺼냅니다. 처음이거나 더 싼 길만 넣습니다.",
      astar:
        "비용 + 추정이 가장 작은 것을, 같으면 추정이 작은 것, 그다음 오래된 것을 꺼냅니다. 처음이거나 더 싼 길만 넣습니다.",
      greedy: "추정이 가장 작은 것을, 같으면 오래된 것을 꺼냅니다. 정점은 한 번만 넣습니다.",
    },
  },
});
