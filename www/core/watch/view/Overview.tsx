// A long search from top to bottom. Each find is a dot, further right the more that C holds.
import { type Box, clamp, mix } from "../../geometry/plane";
import { textWidth } from "../../geometry/text";
import { words } from "../../strings";
import { rounded } from "../../strings/notation";
import { Drawing } from "../../view/parts/Drawing";
import { Measured } from "../../view/parts/Measured";
import type { Watch } from "../model/watch";

const MARGIN = 7;
/** With no more levels than this, scrolling the tree is overview enough. */
const SHORT_SEARCH = 12;

/** Each find's level, and its amount as a share of C. A goal is one find, in the middle. */
function findsOf({ cursor, question }: Watch): { level: number; share: number }[] {
  const { finds, facts, progress } = cursor.search.value;
  const { goal } = progress.value;
  if (goal) return [{ level: goal.level, share: 0.5 }];
  return finds.value.map(({ amount, index, pours }) => ({
    level: facts.frontier === "queue" ? pours : index,
    share: amount / (question.capacities[2] ?? 1),
  }));
}

function OverviewDrawing({ watch, box }: { watch: Watch; box: Box }) {
  const { lastLevel } = watch.cursor.progress.value;
  const { level } = watch.cursor.frame.value.newest;
  const { width, height } = box;
  const labelSize = box.isLarge ? box.fontSize : 12;
  const top = labelSize + MARGIN;
  const bottom = height - labelSize - MARGIN;
  const yOf = (at: number): number => mix(top, bottom, at / lastLevel);
  const finds = findsOf(watch);
  const dots = (chosen: typeof finds): string =>
    chosen
      .map((find) => [mix(MARGIN, width - MARGIN, find.share), yOf(find.level)].map(Math.round))
      .map(([x, y]) => `M${x} ${y}h.01`)
      .join("");
  const found = dots(finds.filter((find) => find.level <= level));
  function goThere({ clientY, currentTarget }: MouseEvent): void {
    const y = clientY - (currentTarget as Element).getBoundingClientRect().top;
    watch.goTo({ level: Math.round(clamp((y - top) / (bottom - top), 0, 1) * lastLevel) });
  }
  const last = rounded(lastLevel);
  const lastSize = Math.min(labelSize, width / textWidth(last, 1));
  return (
    <Drawing
      box={box}
      font-size={labelSize}
      label={words().levels.overview(level, lastLevel)}
      onClick={goThere}
      onPointerMove={(event) => event.buttons === 1 && goThere(event)}
    >
      <rect class="whole" x={0.5} y={top - 4} width={width - 1} height={bottom - top + 8} rx={6} />
      <rect class="band" x={1} y={top - 3} width={width - 2} height={yOf(level) - top + 3} rx={5} />
      <path class="later" d={dots(finds.filter((find) => find.level > level))} />
      <path class="rimmed" d={found} />
      <path class="so-far" d={found} />
      <path class="here" d={`M1 ${yOf(level)}h${width - 2}M1 ${yOf(level) - 5}l7 5-7 5z`} />
      <text class="note middle" x={width / 2} y={labelSize - 1}>
        0
      </text>
      <text class="note middle" x={width / 2} y={height - 1} font-size={lastSize}>
        {last}
      </text>
    </Drawing>
  );
}

export function Overview({ watch }: { watch: Watch }) {
  if (watch.cursor.progress.value.lastLevel <= SHORT_SEARCH) return null;
  return (
    <Measured class="overview">{(box) => <OverviewDrawing watch={watch} box={box} />}</Measured>
  );
}
