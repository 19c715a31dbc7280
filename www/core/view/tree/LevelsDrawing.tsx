// A tree in rows, each in its level's colour: the cards in view, and each row's name.
import type { Ref } from "preact";
import { FOOT, type LevelsLayout, topOfRow } from "../../geometry/levels";
import type { Box } from "../../geometry/plane";
import { JUG_NAMES } from "../../geometry/stage";
import { type Blank, isBlank, type Tree, type TreeRow } from "../../model/tree";
import { words } from "../../strings";
import { grouped } from "../../strings/notation";
import { classes, levelClass } from "../parts/classes";
import { openDialog } from "../parts/Dialog";
import { Drawing } from "../parts/Drawing";
import { pressable } from "../parts/events";
import { DeadEnds } from "./DeadEnds";
import { LevelDialog } from "./LevelDialog";
import { type Placed, placeRow, spanOf } from "./placement";
import { Face, Reach } from "./StateCard";
import { TreeLayer } from "./TreeLayer";

interface Props {
  tree: Tree;
  layout: LevelsLayout;
  box: Box;
  /** How far down the tree the box begins. */
  offset: number;
  layer?: Ref<SVGGElement>;
}

type RowProps = Props & { row: TreeRow };

/** A state that the student has still to predict. */
function BlankCard({ x, y, shape }: Placed<unknown>) {
  const described = { role: "img" as const, "aria-label": words().levels.hidden };
  return (
    <g
      class="card blank"
      transform={`translate(${x - shape.width / 2} ${y})`}
      font-size={shape.fontSize}
      {...described}
    >
      <Face shape={shape} />
      {shape.cells.length > 0 && (
        <text x={shape.width / 2} y={shape.height / 2} dy="0.36em">
          ?
        </text>
      )}
    </g>
  );
}

/** Of a row that is too wide for cards: its count, which lists them, and its band if even dots do not fit. */
function WideRow({ tree, layout, offset, row }: RowProps) {
  const { level, first, size } = row;
  const { left, right } = spanOf(layout, row);
  const { height } = layout.card;
  const y = topOfRow(layout, level) - offset;
  const thickness = Math.min(height * 0.8, 2 + Math.log2(size / layout.dotFit) * 3);
  const list = (): void =>
    openDialog(<LevelDialog tree={tree} level={level} first={first} size={size} />);
  const label = `${grouped(size)}: ${words().levels.openLevel(level, size)}`;
  return (
    <>
      {size > layout.dotFit && (
        <rect
          class="countless-edges"
          x={left}
          y={y + height / 2 - layout.rowHeight}
          width={right - left}
          height={layout.rowHeight}
        />
      )}
      {size > layout.dotFit && (
        <rect
          class={classes("solid", { repeat: row.isMostlyRepeats })}
          x={left}
          y={y + (height - thickness) / 2}
          width={right - left}
          height={thickness}
        />
      )}
      <g transform={`translate(${right} ${y})`} {...(tree.cards && pressable(label, list))}>
        <Reach width={layout.width - right} height={height} />
        <text class="strong last" x={layout.width - right - 6} y={height / 2} dy="0.35em">
          {grouped(size)}
        </text>
      </g>
    </>
  );
}

function RowGround(props: RowProps) {
  const { tree, layout, offset, row } = props;
  const { isNarrow, card, rowHeight } = layout;
  const y = topOfRow(layout, row.level) - offset;
  const margin = Math.min(7, Math.max(FOOT, (rowHeight - card.height) * 0.16));
  const blanks = placeRow(layout, row, offset).filter((one): one is Placed<Blank> =>
    isBlank(one.card),
  );
  return (
    <g class={levelClass(row.depth)}>
      <rect
        class="level-band"
        y={y - margin}
        width={layout.width}
        height={card.height + 2 * margin}
        rx={9}
      />
      <text class="strong row-name" x={isNarrow ? 4 : 8} y={y + card.height / 2} dy="0.35em">
        {isNarrow ? row.depth : words().levels[tree.rowNames](row.depth)}
      </text>
      {blanks.map((one) => (
        <BlankCard key={one.card.index} {...one} />
      ))}
      {row.size > layout.fit && <WideRow {...props} />}
    </g>
  );
}

/** The jugs' letters, above the start's card. */
function JugLetters({ start, layout }: { start: Placed; layout: LevelsLayout }) {
  const { width, cells, isStacked } = layout.card;
  if (isStacked || layout.top < layout.labelSize) return null;
  return (
    <>
      {cells.map((cell, jug) => (
        <text
          key={jug}
          class="note middle strong"
          x={start.x - width / 2 + cell.x + cell.width / 2}
          y={start.y - 8}
        >
          {JUG_NAMES[jug]}
        </text>
      ))}
    </>
  );
}

/** Draws only the rows in view. The row above them is placed too, for the edges that lead in. */
export function LevelsDrawing(props: Props) {
  const { tree, layout, box, offset, layer } = props;
  const { card: shape, rowHeight, labelSize } = layout;
  const first = Math.max(0, Math.floor(offset / rowHeight) - 1);
  const end = Math.min(tree.rowCount, Math.ceil((offset + box.height) / rowHeight) + 1);
  const rows = tree.rows(first, end, layout.dotFit);
  function isInView({ level }: TreeRow): boolean {
    const y = topOfRow(layout, level) - offset;
    return y + shape.height > 3 && y < box.height;
  }
  const cardsOf = (row: TreeRow) =>
    placeRow(layout, row, offset).filter((one): one is Placed => !isBlank(one.card));
  const placed = rows.filter(isInView).flatMap(cardsOf);
  const start = placed.find(({ card, y }) => card.index === 0 && y > 0);
  return (
    <Drawing
      class={classes("levels", { finished: tree.isFinished })}
      box={box}
      font-size={labelSize}
      role="group"
      label={words().levels.views.levels}
    >
      <g ref={layer}>
        {rows.filter(isInView).map((row) => (
          <RowGround key={row.level} {...props} row={row} />
        ))}
        {offset > 1 && (
          <path class="more-above" d={`M${layout.isNarrow ? 2 : 8} ${labelSize * 0.7}l5 -7l5 7z`} />
        )}
        {start && <JugLetters start={start} layout={layout} />}
        <TreeLayer
          placed={placed}
          hidden={rows.filter((row) => !isInView(row)).flatMap(cardsOf)}
          capacities={tree.question.capacities}
          labelSize={layout.namesPours ? labelSize : undefined}
          rowNames={tree.rowNames}
          arrow={tree.arrow}
          faintArrows={tree.faintArrows}
          select={tree.select}
        />
        {tree.repeats && (
          <DeadEnds repeats={tree.repeats} placed={placed} length={layout.deadEndHeight} />
        )}
      </g>
    </Drawing>
  );
}
