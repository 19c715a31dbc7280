// The figures of every search, and the trees of breadth-first and depth-first search.
import type { Study, WholeSearch } from "../../../core/model/study";
import type { Watch } from "../../../core/watch/model/watch";
import { firstAmounts } from "../../../solver";
import { type Card, SEARCHES } from "../../../solver/types";

const COMPARED_AMOUNTS = 12;
/** A tree beside another shows no more states than this. */
const TREE_STATES = 400;

/** The C value to which depth-first search goes furthest out of its way, for that value's distance. */
function mostTellingAmount({ question }: Watch, study: Study): string | undefined {
  function detour(amount: string): number {
    const fewest = study.search("bfs").poursTo(amount) ?? 0;
    const taken = study.search("dfs").poursTo(amount) ?? 0;
    return (taken - fewest) / (fewest || 1);
  }
  const amounts = firstAmounts(question.capacities, String(COMPARED_AMOUNTS)).map(String);
  return amounts.sort((one, other) => detour(other) - detour(one))[0];
}

function treeOf({ name, cards, progress }: WholeSearch, amount: string | undefined) {
  const { stateCount, goal } = progress.value;
  const shown = cards(0, Math.min(stateCount, TREE_STATES));
  const isTarget = (card: Card): boolean =>
    amount === undefined ? card.index === goal?.index : String(card.state[2]) === amount;
  const target = shown.find((card) => card.answer && isTarget(card));
  const depth = Math.max(...shown.map((card) => card.depth));
  return { name, cards: shown, depth, target, isCut: stateCount > shown.length };
}

function rowOf(search: WholeSearch, amount: string | undefined) {
  return {
    name: search.name,
    isEndless: search.isEndless,
    status: search.progress.value.status,
    ...search.figures(),
    pours: search.poursTo(amount),
  };
}

export type ComparedTree = ReturnType<typeof treeOf>;
export type ComparedRow = ReturnType<typeof rowOf>;

export function comparisonOf(watch: Watch, study: Study) {
  // With no amount, the searches are compared on the goal.
  const amount = watch.isThreeJugs ? mostTellingAmount(watch, study) : undefined;
  return {
    amount,
    rows: SEARCHES.map((name) => rowOf(study.search(name), amount)),
    tableSides: study.search("bfs").progress.value.tableSides,
    trees: [study.search("bfs"), study.search("dfs")].map((search) => treeOf(search, amount)),
  };
}
