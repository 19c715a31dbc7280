// The benchmark's baseline: the search as it is written for a judge, run on every input line.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <utility>

static bool seen[201][201];
static bool found[201];

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cap[3];
  while (std::cin >> cap[0] >> cap[1] >> cap[2]) {
    std::memset(seen, 0, sizeof seen);
    std::memset(found, 0, sizeof found);
    std::queue<std::pair<int, int>> queue;
    queue.push({0, 0});
    seen[0][0] = true;
    while (!queue.empty()) {
      auto [a, b] = queue.front();
      queue.pop();
      int c = cap[2] - a - b;
      if (a == 0) found[c] = true;
      for (int from = 0; from < 3; from++) {
        for (int to = 0; to < 3; to++) {
          if (from == to) continue;
          int t[3] = {a, b, c};
          int amount = std::min(t[from], cap[to] - t[to]);
          t[from] -= amount;
          t[to] += amount;
          if (seen[t[0]][t[1]]) continue;
          seen[t[0]][t[1]] = true;
          queue.push({t[0], t[1]});
        }
      }
    }
    bool first = true;
    for (int c = 0; c <= cap[2]; c++) {
      if (!found[c]) continue;
      if (!first) std::cout << ' ';
      std::cout << c;
      first = false;
    }
    std::cout << '\n';
  }
}
