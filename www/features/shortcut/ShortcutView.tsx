import { words } from "../../core/strings";
import { shortened } from "../../core/strings/notation";
import { Measured } from "../../core/view/parts/Measured";
import { Rich, Sentence } from "../../core/view/parts/Rich";
import { Scroller } from "../../core/view/parts/Scroller";
import type { Watch } from "../../core/watch/model/watch";
import type { Walk } from "../../solver/types";
import { Circle, hasMirrors } from "./Circle";
import { walkOf } from "./model/walk";
import { shortcutWords } from "./strings";
import "./shortcut.css";

const LISTED_CHARS = 36;

function Reasoning({ walk, water }: { walk: Walk; water: number }) {
  const text = shortcutWords();
  const { x, y, top } = walk;
  const steps = [
    text.idea,
    text.steps(x, y),
    walk.byY.length > 0 ? text.blocked(top) : text.unblocked(x, y),
    ...(hasMirrors(walk) ? [text.mirror(top)] : []),
    text.reading(water, y),
  ];
  return (
    <ol>
      {steps.map((step) => (
        <li key={step}>
          <Rich text={step} />
        </li>
      ))}
    </ol>
  );
}

/** The walk round the circle, and its answer beside the search's own. */
export function ShortcutView({ watch }: { watch: Watch }) {
  const shortcut = shortcutWords();
  const { values } = words();
  const shown = walkOf(watch);
  if (!shown) return null;
  const { walk, byWalk, bySearch } = shown;
  const water = watch.question.capacities[2] ?? 0;
  const listed = ({ list, count }: typeof byWalk): string =>
    `**${shortened(list, LISTED_CHARS)}** (${values.count(count)})`;
  const isPartial = walk.points > walk.byX.length + walk.byY.length + 1;
  return (
    <div class="annotated shortcut">
      <Measured>{(box) => <Circle box={box} walk={walk} water={water} />}</Measured>
      <Scroller class="shortcut-text" label={shortcut.label}>
        <Reasoning walk={walk} water={water} />
        <dl>
          <dt>{shortcut.byWalk}</dt>
          <dd>
            <Rich text={listed(byWalk)} />
          </dd>
          <dt>{shortcut.bySearch}</dt>
          <dd>
            <Rich text={bySearch ? listed(bySearch) : shortcut.noSearch} />
          </dd>
        </dl>
        <Sentence class="muted" text={isPartial && shortcut.partial(walk.points)} />
      </Scroller>
    </div>
  );
}
