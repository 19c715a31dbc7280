// Ready mazes. Each makes one point, which the catalogues state and a test checks.
import type { Strategy } from "../../../solver/types";

const BLANK_ROW = "o".repeat(15);

/** A maze from its rows, and the search that its point is about. */
const ready = (search: Strategy, rows: string) => ({
  search,
  plain: rows.trim().split(/\s+/).join("-"),
});

export const READY_MAZES = {
  ripples: ready(
    "bfs",
    `
    oooooooxooo
    oooooooxooo
    oooooooxogo
    ooosoooxooo
    oooooooxxoo
    ooooooooooo
    ooooooooooo`,
  ),
  mud: ready(
    "bfs",
    `
    ooooooooooo
    oooommmoooo
    ooommmmmooo
    osommmmmogo
    ooommmmmooo
    oooommmoooo
    oooommmoooo`,
  ),
  wander: ready(
    "dfs",
    `
    ooooooooooo
    ooooooooooo
    ooooooooooo
    oooosooogoo
    ooooooooooo
    ooooooooooo
    ooooooooooo`,
  ),
  estimate: ready(
    "astar",
    `
    ooooooooooo
    ooooooooooo
    ooooooooooo
    oooosooxoog
    ooooooooooo
    ooooooooooo
    ooooooooooo`,
  ),
  trap: ready(
    "astar",
    `
    ooooooooooo
    oooxxxxxxoo
    ooooooooxoo
    soooooooxog
    ooooooooxoo
    oooxxxxxxoo
    ooooooooooo`,
  ),
  closed: ready(
    "bfs",
    `
    ooooxoooooo
    oooooxooooo
    ooooooxoooo
    oosoooxoogo
    ooooooxoooo
    oooooxooooo
    oooooxooooo`,
  ),
  small: ready(
    "bfs",
    `
    somoo
    oxmxo
    ooomg`,
  ),
  blank: ready(
    "bfs",
    `
    ${`${BLANK_ROW} `.repeat(4)}
    oosooooooooogoo
    ${`${BLANK_ROW} `.repeat(4)}`,
  ),
};
