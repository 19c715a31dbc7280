import { useMemo, useRef, useState } from "preact/hooks";
import type { Box } from "../../core/geometry/plane";
import { Drawing } from "../../core/view/parts/Drawing";
import type { Watch } from "../../core/watch/model/watch";
import { FINGER, layOutRows, rowsAround } from "./geometry";
import {
  AmountLabels,
  areClose,
  Cells,
  Lines,
  MarkedRow,
  RowLabels,
  RowTargets,
  type Spot,
} from "./Layers";
import { chooseRow, openRow, type Sweep } from "./model/sweep";
import { answersWords } from "./strings";

interface Props {
  watch: Watch;
  sweep: Sweep;
  box: Box;
}

/** The open puzzle's row, and the amount that is being explained if the window has it. */
function openSpot(watch: Watch, { window }: Sweep): Spot {
  const amount = Number(watch.focus.value.kind === "amount" ? watch.focus.value.amount : undefined);
  const isShown = amount >= window.firstAmount && amount <= window.lastAmount;
  return { row: openRow(watch), amount: isShown ? amount : undefined };
}

export function AnswersDrawing({ watch, sweep: whole, box }: Props) {
  const isTouch = useRef(false);
  /** Rows too thin for a finger are enlarged round its first tap, and its second chooses one. */
  const [tapped, setTapped] = useState<{ of: Sweep; row: number }>();
  const near = tapped?.of === whole ? tapped.row : undefined;
  const sweep = useMemo(() => (near ? rowsAround(whole, near, box) : whole), [whole, near, box]);
  const [pointed, setPointed] = useState<Spot>();
  const layout = useMemo(() => layOutRows(box, sweep.window), [box, sweep]);
  const layer = { sweep, layout };
  // A drag of the varied jug moves only the mark.
  const stillLayers = useMemo(
    () => (
      <>
        <Cells {...layer} />
        <Lines {...layer} />
        <AmountLabels layout={layout} />
        <RowTargets {...layer} />
      </>
    ),
    [layout],
  );
  const open = openSpot(watch, sweep);

  /** Only in the open row can an amount be chosen. */
  function spotOf({ target, currentTarget, clientX }: MouseEvent): Spot | undefined {
    const row = Number((target as SVGElement).dataset.row);
    if (!row) return undefined;
    const x = clientX - (currentTarget as Element).getBoundingClientRect().left;
    return { row, amount: row === open.row ? layout.amountAt(x) : undefined };
  }
  function choose(event: MouseEvent): void {
    const spot = spotOf(event);
    const enlarges = spot && isTouch.current && !near && layout.rowHeight < FINGER;
    setPointed(undefined);
    setTapped(enlarges ? { of: whole, row: spot.row } : undefined);
    if (enlarges) return;
    if (spot?.amount !== undefined) watch.explain(String(spot.amount));
    else if (spot) chooseRow(watch, spot.row);
  }

  const isPointedElsewhere = pointed !== undefined && pointed.row !== open.row;
  return (
    <Drawing
      class="every-answer"
      box={box}
      font-size={layout.fontSize}
      label={answersWords().title(sweep.name)}
      onClick={choose}
      onPointerDown={(event) => (isTouch.current = event.pointerType === "touch")}
      onPointerMove={(event) => event.pointerType === "mouse" && setPointed(spotOf(event))}
      onPointerLeave={() => setPointed(undefined)}
    >
      {stillLayers}
      <RowLabels layout={layout} marked={pointed ? [open.row, pointed.row] : [open.row]} />
      <MarkedRow
        {...layer}
        spot={{ row: open.row, amount: (!isPointedElsewhere && pointed ? pointed : open).amount }}
        look="open"
        hasLabel={!isPointedElsewhere || !areClose(layout, pointed.row, open.row)}
      />
      {isPointedElsewhere && <MarkedRow {...layer} spot={{ row: pointed.row }} look="pointed" />}
    </Drawing>
  );
}
