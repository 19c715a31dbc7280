// Every state of a small puzzle and every pour between them, and how much of that the search has met.
import type { CardLook } from "../../../core/model/tree";
import type { Watch } from "../../../core/watch/model/watch";
import { type Pour, type State, sameState } from "../../../solver/types";

/** With more states than this, the arrows cannot be told apart. */
export const MOST_VERTICES = 24;

export interface Vertex {
  index: number | undefined;
  state: State;
  look: CardLook;
}

export interface Edge {
  from: State;
  to: State;
  /** An edge is `current` if it leaves the state being poured from, or the one that was chosen. */
  look: "untried" | "tried" | "current";
}

export interface Graph {
  vertices: Vertex[];
  edges: Edge[];
}

function lookOf({ selected, drawn }: Watch, state: State): CardLook {
  const { search, frame, isDone } = drawn.value;
  if (sameState(selected.value?.state, state)) return "current";
  if (isDone.value) return "plain";
  const card = search.value.find(state.join());
  const [status = "unseen"] = card ? search.value.statuses(frame.value.position, [card.index]) : [];
  return status === "unseen" ? "ahead" : status;
}

function edgeOf({ selected, drawn }: Watch, source: Vertex, { state }: Pour): Edge {
  const ends = { from: source.state, to: state };
  const turn = drawn.value.turn.value;
  if (sameState(selected.value?.state, source.state)) return { ...ends, look: "current" };
  if (turn && sameState(turn.state, source.state)) {
    const isTried = turn.trials.some(({ pour }) => sameState(pour.state, state));
    const look = selected.value ? "tried" : "current";
    return { ...ends, look: isTried ? look : "untried" };
  }
  const isPouredFrom = source.look === "done" || source.look === "plain";
  return { ...ends, look: isPouredFrom ? "tried" : "untried" };
}

/** Gives nothing for a puzzle with more than `MOST_VERTICES` states. */
export function graphOf(watch: Watch): Graph | undefined {
  const search = watch.revealed.value?.search("bfs") ?? watch.cursor.search.value;
  const { stateCount } = search.progress.value;
  if (stateCount > MOST_VERTICES) return undefined;
  const cards = search.cards(0, stateCount);
  const graph: Graph = { vertices: [], edges: [] };
  for (const { index, state } of cards) {
    const vertex = {
      index: watch.cursor.search.value.find(state.join())?.index,
      state,
      look: lookOf(watch, state),
    };
    // A pour that moves water either made a card, or gave a repeat.
    const children = cards.filter(({ parent }) => parent === index);
    const repeats = search.repeatsFrom(index).filter(({ outcome }) => outcome === "seen");
    const pours = [...children, ...repeats].flatMap(({ pour }) => pour ?? []);
    graph.vertices.push(vertex);
    const met = pours.filter((pour) => search.find(pour.state.join()));
    graph.edges.push(...met.map((pour) => edgeOf(watch, vertex, pour)));
  }
  return graph;
}
