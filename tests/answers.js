/** The three-jug answer by a search that shares nothing with the solver. @param {number[]} sizes */
export function reachable(sizes) {
  const start = [0, 0, sizes[2] ?? 0];
  const states = new Map([[String(start), start]]);
  for (const now of states.values()) {
    for (const [from, held] of now.entries()) {
      for (const [to, size] of sizes.entries()) {
        const flow = Math.min(held, size - (now[to] ?? 0));
        const next = now.map((amount, jug) => amount + flow * (+(jug === to) - +(jug === from)));
        states.set(String(next), next);
      }
    }
  }
  const amounts = [...states.values()].flatMap(([a, , c = 0]) => (a === 0 ? [c] : []));
  return amounts.sort((one, other) => one - other);
}
