// Ready graphs, in their plain form. Each makes one point, which the catalogues state and a test checks.
import type { Strategy } from "../../../solver/types";

const ready = (search: Strategy, ...lines: string[]) => ({ search, plain: lines.join(";") });

export const READY_GRAPHS = {
  towns: ready("bfs", "a-b;a-c;b-d;b-e;c-e;c-f;d-g;e-g;f-h;g-h"),
  twice: ready(
    "cheapest",
    "s->a 9;s->b 2;b->a 5;b->c 1;c->a 2;c->g 7;a->g 2;goal:g",
    "place:s 0 50;place:a 55 0;place:b 25 100;place:c 72 100;place:g 100 50",
  ),
  misled: ready(
    "astar",
    "s-a 1;s-b 2;a-g 6;b-c 2;c-g 1;goal:g;estimate:s 4;estimate:a 3;estimate:b 9;estimate:c 1",
    "place:s 0 50;place:a 50 0;place:b 28 100;place:g 100 50;place:c 72 100",
  ),
};
