// The benchmark's baseline: the search as it is written for a judge, run on every input line.
// Its six pours are written out on scalars, which is far faster than a loop over the jugs.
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
  int cap_a, cap_b, cap_c;
  while (std::cin >> cap_a >> cap_b >> cap_c) {
    std::memset(seen, 0, sizeof seen[0] * (std::min(cap_a, cap_c) + 1));
    std::memset(found, 0, sizeof found);
    std::queue<std::pair<int, int>> queue;
    auto reach = [&](int a, int b) {
      if (seen[a][b]) return;
      seen[a][b] = true;
      queue.push({a, b});
    };
    reach(0, 0);
    while (!queue.empty()) {
      auto [a, b] = queue.front();
      queue.pop();
      int c = cap_c - a - b;
      if (a == 0) found[c] = true;
      int a_to_b = std::min(a, cap_b - b), b_to_a = std::min(b, cap_a - a);
      reach(a - a_to_b, b + a_to_b);
      reach(0, b);
      reach(a + b_to_a, b - b_to_a);
      reach(a, 0);
      reach(a + std::min(c, cap_a - a), b);
      reach(a, b + std::min(c, cap_b - b));
    }
    bool first = true;
    for (int c = 0; c <= cap_c; c++) {
      if (!found[c]) continue;
      if (!first) std::cout << ' ';
      std::cout << c;
      first = false;
    }
    std::cout << '\n';
  }
}
