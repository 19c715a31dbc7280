// Every state of a small puzzle in its level, every pour between them, and how much of that the search has met.
import type { CardLook } from "../../../core/model/tree";
import type { Watch } from "../../../core/watch/model/watch";
import { graphLimits } from "../../../solver";
import { type Card, type Pour, sameState } from "../../../solver/types";
import type { DrawnEdge } from "../vertices/edge";

/** With more states than this, the arrows cannot be told apart. */
export const mostVertices = (): number => graphLimits()[0] ?? 0;

export interface Vertex {
  /** Its card in the search that has the levels, and in the search that is watched. */
  card: Card;
  watched: Card | undefined;
  look: CardLook;
}

export interface Graph {
  vertices: Vertex[];
  edges: DrawnEdge[];
  /** How many edges lead one level down, along a level, up, and further down than one. */
  tally: { down: number; along: number; up: number; further: number };
}

function verticesOf({ drawn }: Watch, cards: Card[]): Vertex[] {
  const { search, frame, isDone } = drawn.value;
  return cards.map((card) => {
    const watched = search.value.find(card.state.join());
    const [status = "unseen"] = watched
      ? search.value.statuses(frame.value.position, [watched.index])
      : [];
    if (status === "unseen")
      return { card: { ...card, answer: undefined }, watched, look: "ahead" };
    return { card, watched, look: isDone.value ? "plain" : status };
  });
}

/** How many of a state's moves the search has tried. */
function triedFrom({ drawn }: Watch, source: Vertex, pours: Pour[], vertices: Vertex[]): number {
  const { turn, search } = drawn.value;
  if (source.look === "done" || source.look === "plain") return pours.length;
  if (source.look === "current") return turn.value?.trials.length ?? 0;
  if (source.look !== "waiting" || search.value.facts.frontier === "queue") return 0;
  // A state on the stack has tried its moves as far as the one to the state above it.
  const above = vertices.find(
    ({ watched, look }) =>
      watched?.parent === source.watched?.index && (look === "waiting" || look === "current"),
  );
  return pours.findIndex(({ state }) => sameState(state, above?.card.state)) + 1;
}

function edgesFrom(watch: Watch, vertices: Vertex[], from: number): DrawnEdge[] {
  const source = vertices[from] as Vertex;
  const focus = watch.focus.value;
  const isChosen = focus.kind === "state" && sameState(focus.card.state, source.card.state);
  const pours = watch.poursFrom(source.card.state);
  const tried = triedFrom(watch, source, pours, vertices);
  return pours.flatMap(({ amount, before, state }, move): DrawnEdge[] => {
    const to = vertices.findIndex(({ card }) => sameState(card.state, state));
    const level = vertices[to]?.card.depth;
    if (amount === 0 || level === undefined) return [];
    const edge = { id: `${before} ${state}`, from, to, level };
    const isOnRoute = watch.route.value?.pours.some(
      (pour) => sameState(pour.before, before) && sameState(pour.state, state),
    );
    if (isChosen || isOnRoute) return [{ ...edge, look: "current" }];
    if (move >= tried) return [{ ...edge, look: "untried" }];
    if (source.look === "current" && focus.kind !== "state") return [{ ...edge, look: "current" }];
    return [{ ...edge, look: level > source.card.depth ? "tree" : "tried" }];
  });
}

/** Gives nothing for a puzzle with too many states. While the answer is held, it has only the states met. */
export function graphOf(watch: Watch): Graph | undefined {
  const search = watch.revealed.value?.search("bfs") ?? watch.cursor.search.value;
  const { stateCount } = search.progress.value;
  if (stateCount > mostVertices()) return undefined;
  const cards = search.cards(0, stateCount).filter(({ isRepeat }) => !isRepeat);
  const vertices = verticesOf(watch, cards);
  const edges = vertices.flatMap((_, from) => edgesFrom(watch, vertices, from));
  const drops = edges.map(({ from, to }) => (cards[to]?.depth ?? 0) - (cards[from]?.depth ?? 0));
  const count = (isCounted: (drop: number) => boolean): number => drops.filter(isCounted).length;
  const tally = {
    down: count((drop) => drop === 1),
    along: count((drop) => drop === 0),
    up: count((drop) => drop < 0),
    further: count((drop) => drop > 1),
  };
  return { vertices, edges, tally };
}
