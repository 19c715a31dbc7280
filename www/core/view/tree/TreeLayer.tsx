// The one drawing of a tree: cards, wherever they have been placed, and the edges between them.

import type { Card, Pour, State } from "../../../solver/types";
import { sameState } from "../../../solver/types";
import { mix } from "../../geometry/plane";
import { textWidth } from "../../geometry/text";
import type { Tree } from "../../model/tree";
import { words } from "../../strings";
import { classes, levelClass } from "../parts/classes";
import { linked, pressable } from "../parts/events";
import { ArrowBack } from "./ArrowBack";
import type { Placed } from "./placement";
import { Reach, StateCard } from "./StateCard";
import "./tree.css";

/** In pixels: how far a pour's name stands from its edge. */
const NAME_GAP = 5;

interface Props {
  placed: Placed[];
  /** Cards that are out of view, and may be the parents of those that are drawn. */
  hidden?: Placed[];
  capacities: State;
  /** The size of the pours' names. With none, they are left out. */
  labelSize?: number;
  rowNames: Tree["rowNames"];
  arrow?: Pour;
  faintArrows?: Pour[];
  select?(card: Card): void;
  /** A second tree on the screen, which leaves the page's hooks to the first. */
  isCopy?: boolean;
}

/** The curve from a parent to its child. Both points are the middles of their cards' top edges. */
function edgeBetween(from: Placed, to: Placed, isNextRow: boolean): string {
  const { width, height } = from.shape;
  const start = from.y + height;
  if (to.y > from.y && (isNextRow || Math.abs(to.x - from.x) > width))
    return `M${from.x} ${start}C${from.x} ${mix(start, to.y, 0.75)} ${to.x} ${mix(start, to.y, 0.1)} ${to.x} ${to.y}`;
  // Where depth-first search has come back up, the edge goes round the states between.
  const side = from.x + width / 2;
  if (to.y > from.y)
    return `M${side} ${start - height / 2}C${side + 70} ${start} ${side + 70} ${to.y - 18} ${to.x} ${to.y}`;
  // A program's own search may also move along a row, or back up.
  const end = to.y + height;
  return `M${from.x} ${start}C${from.x} ${start + height / 2} ${to.x} ${end + height / 2} ${to.x} ${end}`;
}

const isDot = ({ shape }: Placed): boolean => shape.cells.length === 0;

/** Half the way to the nearest card in its row, whose own name may face this one. */
function roomAt(one: Placed, cards: Placed[]): number {
  const others = cards.filter((other) => other !== one && other.y === one.y);
  return Math.min(...others.map(({ x }) => Math.abs(x - one.x) / 2));
}

interface EdgeProps {
  to: Placed;
  from?: Placed;
  labelSize?: number;
  /** All that are drawn as cards, and so may have a name. */
  cards: Placed[];
}

function Edge({ to, from, labelSize, cards }: EdgeProps) {
  const { card, x, y } = to;
  const isNextRow = from?.card.level === card.level - 1;
  // A parent that is not drawn leaves a stub.
  const path = from ? edgeBetween(from, to, isNextRow) : `M${x} ${y - (labelSize ?? 0)}V${y}`;
  // The name goes on the side that the edge does not come from.
  const isNameLeft = from !== undefined && (!isNextRow || x < from.x - 1);
  const name = card.edgeLabel ?? (card.pour && words().stage.move(card.pour.from, card.pour.to));
  const hasName =
    labelSize && name && !isDot(to) && NAME_GAP + textWidth(name, labelSize) <= roomAt(to, cards);
  return (
    <g
      class={classes("edge", card.look, levelClass(card.depth), {
        "on-route": card.isOnRoute,
        thin: isDot(to),
        repeat: card.isRepeat,
      })}
    >
      {card.pour && <path d={path} />}
      {hasName && (
        <text
          class={classes({ last: isNameLeft })}
          x={x + (isNameLeft ? -NAME_GAP : NAME_GAP)}
          y={y - 7}
        >
          {name}
        </text>
      )}
    </g>
  );
}

function labelOf({ card }: Placed, rowNames: Tree["rowNames"]): string {
  const { levels } = words();
  const { state, depth, pour, answer, isRepeat, status } = card;
  const statusNames = { ...levels.statuses, waiting: levels.waiting, unseen: undefined };
  const notes = [isRepeat && levels.repeat, status && statusNames[status]];
  const name = levels.card(state, levels[rowNames](depth), pour, answer !== undefined);
  return [name, ...notes.filter(Boolean)].join(", ");
}

/** A dot is too small to be a button. The keyboard has its row's list. */
function Dot({ at: { card, shape, x, y }, select, isCopy }: Props & { at: Placed }) {
  const hooks = { "data-state": card.state.join(), "data-status": card.status };
  const { answer, isRepeat: repeat, isPicked: picked } = card;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the row's list has the same state as a button
    <circle
      class={classes("dot", card.look, levelClass(card.depth), { answer, repeat, picked })}
      cx={x}
      cy={y + shape.height / 2}
      r={shape.height / 2}
      data-anchor={`card ${card.index}`}
      {...(!isCopy && hooks)}
      {...linked(card.state)}
      onClick={() => select?.(card)}
    >
      <title>{card.state.join(", ")}</title>
    </circle>
  );
}

function TreeNode({ at, ...props }: Props & { at: Placed }) {
  const { capacities, select, isCopy } = props;
  const { card, shape, x, y } = at;
  const label = labelOf(at, props.rowNames);
  // A remark may be wider than its card, so at the end of a row it grows to the left.
  const isLast = card.remark && !props.placed.some((other) => other.y === y && other.x > x);
  const role = select
    ? pressable(label, () => select(card))
    : { role: "img" as const, "aria-label": label };
  const hooks = { "data-state": card.state.join(), "data-status": card.status, ...role };
  return (
    <g
      class={classes("tree-node", { "to-come": card.look === "unseen" })}
      transform={`translate(${x - shape.width / 2} ${y})`}
      data-anchor={`card ${card.index}`}
      {...(!isCopy && hooks)}
      {...linked(card.state)}
    >
      {select && <Reach {...shape} />}
      <StateCard
        card={{ ...card, level: card.depth }}
        look={card.look}
        capacities={capacities}
        shape={shape}
      />
      {card.isPicked && (
        <rect
          class="ring"
          x={-3.5}
          y={-3.5}
          width={shape.width + 7}
          height={shape.height + 7}
          rx={10}
        />
      )}
      {card.remark && (
        <text
          class={classes("strong remark", isLast ? "last" : "middle")}
          x={isLast ? shape.width : shape.width / 2}
          y={shape.height}
          dy="1.2em"
        >
          {card.remark}
        </text>
      )}
    </g>
  );
}

export function TreeLayer(props: Props) {
  const { placed, hidden = [], labelSize, arrow } = props;
  const all = [...placed, ...hidden];
  const byIndex = new Map(all.map((one) => [one.card.index, one]));
  const parentOf = ({ card }: Placed) => byIndex.get(card.parent ?? Number.NaN);
  const withState = (state: State) => all.find(({ card }) => sameState(card.state, state));
  function arrowOf(pour: Pour, isFaint: boolean) {
    const from = withState(pour.before);
    const to = withState(pour.state);
    return from && to && <ArrowBack from={from} to={to} isFaint={isFaint} />;
  }
  const cards = placed.filter((one) => !isDot(one));
  const arrived = placed.filter(({ card }) => card.look !== "unseen");
  return (
    <>
      {props.faintArrows?.map((pour) => arrowOf(pour, true))}
      {arrived.map((one) => (
        <Edge
          key={one.card.index}
          to={one}
          from={parentOf(one)}
          labelSize={labelSize}
          cards={cards}
        />
      ))}
      {placed.map((one) => {
        const Drawn = isDot(one) ? Dot : TreeNode;
        return <Drawn key={one.card.index} {...props} at={one} />;
      })}
      {arrow && arrowOf(arrow, false)}
    </>
  );
}
