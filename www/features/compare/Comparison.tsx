import { useLayoutEffect } from "preact/hooks";
import { featureViews } from "../../core/feature";
import { words } from "../../core/strings";
import { cellCount } from "../../core/strings/notation";
import { Button } from "../../core/view/parts/Button";
import { Measured } from "../../core/view/parts/Measured";
import { Scroller } from "../../core/view/parts/Scroller";
import type { Watch } from "../../core/watch/model/watch";
import { FiguresTable } from "./FiguresTable";
import { type ComparedTree, comparisonOf } from "./model/comparison";
import { SmallTree } from "./SmallTree";
import { compareWords } from "./strings";
import "./compare.css";

function TreeFigure({ tree, watch }: { tree: ComparedTree; watch: Watch }) {
  const { capacities } = watch.question;
  const { move } = watch.cursor;
  const text = compareWords();
  const { cards, depth, isCut } = tree;
  const search = words().searches[tree.name];
  const label = text.tree(search, cards.length, depth, move);
  const notes = [isCut && text.firstStates(cards.length), text.deep(depth, move)];
  return (
    <figure>
      <figcaption>
        <b>{search}</b> <span class="muted">{notes.filter(Boolean).join(", ")}</span>
      </figcaption>
      <Measured>
        {(box) => <SmallTree box={box} tree={tree} capacities={capacities} label={label} />}
      </Measured>
    </figure>
  );
}

/** The size of the visited table, and the ways to the views that have no tab. */
function Aside({ watch, tableSides }: { watch: Watch; tableSides: number[] }) {
  const [rows = 1, columns = 1] = tableSides;
  const unlisted = featureViews().filter((view) => view.isUnlisted);
  return (
    <div class="bar aside">
      <p class="muted">{compareWords().table(rows - 1, columns - 1, cellCount(tableSides))}</p>
      {unlisted.map(({ name, label }) => (
        <Button
          key={name}
          class="quiet trailing"
          label={label()}
          icon="right"
          onPress={() => watch.setView(name)}
        />
      ))}
    </div>
  );
}

/** Breadth-first beside depth-first, above the figures of every search. */
export function Comparison({ watch }: { watch: Watch }) {
  const study = watch.revealed.value;
  useLayoutEffect(() => {
    study?.setCompared(true);
    return () => study?.setCompared(false);
  }, [study]);
  if (!study) return null;
  const { rows, trees, amount, tableSides } = comparisonOf(watch, study);
  return (
    <Scroller class="comparison" label={compareWords().caption}>
      <div class="trees">
        {trees.map((tree) => (
          <TreeFigure key={tree.name} tree={tree} watch={watch} />
        ))}
      </div>
      <FiguresTable rows={rows} amount={amount} chosen={watch.cursor.search.value.name} />
      {watch.isThreeJugs && <Aside watch={watch} tableSides={tableSides} />}
    </Scroller>
  );
}
