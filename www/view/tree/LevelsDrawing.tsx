import type { Ref } from "preact";
import { type LevelsLayout, placeX } from "../../geometry/levels";
import { type Point, textWidth } from "../../geometry/plane";
import type { ShownRow, Tree } from "../../model/tree";
import type { Card } from "../../solver/types";
import { words } from "../../strings";
import { openDialog } from "../parts/Dialog";
import { LevelDialog } from "./LevelDialog";
import { BlankCard, StateCard } from "./StateCard";

interface Props {
  tree: Tree;
  layout: LevelsLayout;
  height: number;
  /** How far below the top of level 0 the drawing begins. */
  offset: number;
  layer?: Ref<SVGGElement>;
}

interface Placed extends Point {
  card: Card;
  row: ShownRow;
}

/** Draws only the rows in view, with one more at each end for the edges that lead in and out. */
export function LevelsDrawing({ tree, layout, height, offset, layer }: Props) {
  const { card: shape, rowHeight, labelSize, gutter, width, isNarrow } = layout;
  const { levels } = words();
  const first = Math.max(0, Math.floor(offset / rowHeight) - 1);
  const end = Math.min(tree.levelCount, Math.ceil((offset + height) / rowHeight) + 1);
  const rows = tree.rows(first, end, layout.fit);
  const topOf = (level: number): number => level * rowHeight - offset + layout.top;
  const placesIn = (row: ShownRow): number =>
    row.cards.length + (row.size > row.cards.length ? 1 : 0);
  const isInView = (y: number): boolean => y + shape.height > 0 && y < height;

  const placed = rows.flatMap((row) =>
    row.cards
      .map((card, place) => ({
        card,
        row,
        x: placeX(layout, place, placesIn(row)),
        y: topOf(row.level),
      }))
      .filter(({ card }) => card.index < tree.marked),
  );
  const known = placed.filter((place): place is Placed => "state" in place.card);
  const [echoFrom, echoTo] = [tree.echo?.from, tree.echo?.to].map((key) =>
    known.find(({ card }) => card.state.join() === key?.join()),
  );
  const rowName = (level: number, depth: number) => (
    <text
      class={level === tree.currentLevel ? "row-name strong" : "row-name"}
      x={isNarrow ? 4 : 10}
      y={topOf(level) + shape.height / 2}
      dy="0.35em"
    >
      {isNarrow ? depth : (tree.isByDepth ? levels.depth : levels.level)(depth)}
    </text>
  );

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset
    <svg
      class="levels"
      width={width}
      height={height}
      font-size={labelSize}
      role="group"
      aria-label={levels.views.levels}
    >
      <g ref={layer}>
        {tree.currentLevel >= first && tree.currentLevel < end && (
          <rect
            class="band"
            y={topOf(tree.currentLevel) - 6}
            width={width}
            height={shape.height + 12}
            rx={12}
          />
        )}
        {echoFrom && echoTo && (
          <path
            class="echo"
            d={`M${echoFrom.x} ${echoFrom.y + shape.height / 2}L${echoTo.x} ${echoTo.y + shape.height / 2}`}
          />
        )}
        {known
          .filter(({ y }) => y > 0 && y - labelSize < height)
          .map((child) => (
            <Edge
              key={child.card.index}
              child={child}
              parent={known.find(({ card }) => card.index === child.card.parent)}
              layout={layout}
              isLit={child.card.index < tree.firstUnlit}
            />
          ))}
        {placed
          .filter(({ y }) => isInView(y))
          .map(({ card, x, y }) =>
            !("state" in card) ? (
              <BlankCard
                key={card.index}
                shape={shape}
                x={x}
                y={y}
                text="?"
                label={levels.hidden}
              />
            ) : (
              <StateCard key={card.index} card={card} shape={shape} x={x} y={y} tree={tree} />
            ),
          )}
        {rows
          .filter((row) => isInView(topOf(row.level)))
          .map((row) => {
            const size = Math.min(row.size, tree.marked - row.first);
            const rest = size - row.cards.filter((card) => card.index < tree.marked).length;
            return (
              <g key={row.level}>
                {rowName(row.level, row.depth)}
                {rest > 0 && (
                  <BlankCard
                    shape={shape}
                    x={placeX(layout, row.cards.length, placesIn(row))}
                    y={topOf(row.level)}
                    text={levels.more(rest)}
                    label={levels.openLevel(row.level, size)}
                    onPress={() =>
                      openDialog(
                        <LevelDialog tree={tree} level={row.level} first={row.first} size={size} />,
                      )
                    }
                  />
                )}
              </g>
            );
          })}
        {tree.footer &&
          end === tree.levelCount &&
          topOf(end) + shape.height / 2 + labelSize / 2 < height && (
            <g>
              {!tree.isByDepth && rowName(end, end)}
              <text
                class="note middle"
                x={(gutter + width) / 2}
                y={topOf(end) + shape.height / 2}
                dy="0.35em"
              >
                {tree.footer}
              </text>
            </g>
          )}
      </g>
    </svg>
  );
}

interface EdgeProps {
  child: Placed;
  /** Absent where the parent is not drawn; the edge is then a stub. */
  parent: Placed | undefined;
  layout: LevelsLayout;
  isLit: boolean;
}

function Edge({ child: { card, row, x, y }, parent, layout, isLit }: EdgeProps) {
  if (!card.pour) return null;
  const { card: shape, labelSize } = layout;
  const name = words().stage.move(card.pour.from, card.pour.to);
  const [nameY, nameWidth] = [y - 8 - labelSize / 2, textWidth(name, labelSize) + 2];
  const knee = nameY - labelSize / 2;
  let path = `M${x} ${knee - 5}V${y}`;
  if (parent?.row.level === row.level - 1) {
    const start = parent.y + shape.height;
    path = `M${parent.x} ${start}C${parent.x} ${knee} ${x} ${start} ${x} ${knee}V${y}`;
  } else if (parent) {
    // Depth-first search has come back up: the edge goes round the states between.
    const side = x + shape.width / 2;
    path = `M${side} ${parent.y + shape.height / 2}C${side + 70} ${parent.y + shape.height} ${side + 70} ${nameY} ${x} ${nameY}V${y}`;
  }
  const names = ["edge", row.onRoute === card.index && "on-route", !isLit && "unlit"];
  return (
    <g class={names.filter(Boolean).join(" ")}>
      <path d={path} />
      <rect x={x - nameWidth / 2} y={knee} width={nameWidth} height={labelSize + 1} rx={4} />
      <text x={x} y={nameY} dy="0.38em">
        {name}
      </text>
    </g>
  );
}
