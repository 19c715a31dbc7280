import type { CardShape, Cell } from "../../geometry/levels";
import { clamp, eased, mix } from "../../geometry/plane";
import type { Tree } from "../../model/tree";
import type { Card, State } from "../../solver/types";
import { words } from "../../strings";
import { linked, pressable } from "../parts/events";
import { steady } from "../parts/steady";
import { flightOf } from "./Flying";

/** However low a card is, a finger has this much to press. */
const TOUCH = 44;

/** As much of a tree as a card needs. */
type CardTree = Pick<
  Tree,
  "question" | "firstUnlit" | "arrival" | "current" | "currentIndex" | "isByDepth" | "select"
>;

interface Props {
  tree: CardTree;
  card: Card;
  shape: CardShape;
  /** The middle of its top edge. */
  x: number;
  y: number;
}

function Face({ shape: { width, height } }: { shape: CardShape }) {
  return (
    <>
      {height < TOUCH && (
        <rect class="reach" y={(height - TOUCH) / 2} width={width} height={TOUCH} />
      )}
      <rect class="face" width={width} height={height} rx={Math.min(8, height / 5)} />
    </>
  );
}

/** A small jug and its water. `size` is its capacity, and `full` its amount, as shares. */
function jugPaths({ x, y, width, height }: Cell, size: number, full: number, isStacked: boolean) {
  if (isStacked) return { water: `M${x} ${y}h${width * full}v${height}H${x}z`, glass: "" };
  // Even the smallest is tall enough to hold its number.
  const [wall, base] = [height * mix(0.7, 1, size), y + height];
  return {
    water: `M${x} ${base}v${-wall * full}h${width}V${base}z`,
    glass: `M${x} ${base - wall}V${base - 3}q0 3 3 3h${width - 6}q3 0 3 -3V${base - wall}`,
  };
}

const Amounts = steady(
  ({ shape, amounts, prizes }: { shape: CardShape; amounts: State; prizes?: number[] }) => (
    <>
      {shape.cells.map(({ x, y, width, height }, jug) => {
        const [middle, prize] = [y + height * (shape.isStacked ? 0.5 : 0.56), shape.fontSize * 1.1];
        return (
          <g key={jug}>
            {prizes?.includes(jug) && (
              <rect
                class="prize"
                x={x + 1}
                y={middle - prize / 2}
                width={width - 2}
                height={prize}
                rx={prize / 2.6}
              />
            )}
            <text x={x + width / 2} y={middle} dy="0.36em">
              {`${amounts[jug]} `}
            </text>
          </g>
        );
      })}
    </>
  ),
);

/** A new card's pour runs as it lands. */
function SmallJugs({
  tree,
  card: { state, index, pour },
  shape,
  prizes,
}: Omit<Props, "x" | "y"> & { prizes?: number[] }) {
  const [{ question }, poured] = [tree, eased(flightOf(tree, index), 0.4, 1)];
  const before = pour?.before ?? state;
  const jugs = shape.cells.map((cell, jug) => {
    const [capacity = 1, amount] = [
      question.capacities[jug],
      mix(before[jug] ?? 0, state[jug] ?? 0, poured),
    ];
    return jugPaths(
      cell,
      capacity / Math.max(...question.capacities),
      clamp(amount / capacity, 0, 1),
      shape.isStacked,
    );
  });
  return (
    <>
      <path class="water" d={jugs.map(({ water }) => water).join("")} />
      <path class="walls" d={jugs.map(({ glass }) => glass).join("")} />
      <Amounts shape={shape} amounts={poured < 0.5 ? before : state} prizes={prizes} />
    </>
  );
}

/** A state as small jugs, each with its amount. */
export function StateCard({ tree, card, shape, x, y }: Props) {
  const { state, index, depth, pour, answer, isRepeat } = card;
  const [{ levels }, { select }] = [words(), tree];
  const isLit = index < tree.firstUnlit;
  const prizes = isLit && !isRepeat ? answer : undefined;
  const row = (tree.isByDepth ? levels.depth : levels.level)(depth);
  const label = `${levels.card(state, row, pour, answer !== undefined)}${isRepeat ? `, ${levels.repeat}` : ""}`;
  const isCurrent =
    tree.currentIndex === undefined
      ? state.join() === tree.current.join()
      : index === tree.currentIndex;
  const names = [
    "card",
    prizes && "answer",
    !isLit && "unlit",
    isRepeat && "repeat",
    isCurrent && "current",
  ];
  return (
    <g
      class={names.filter(Boolean).join(" ")}
      transform={`translate(${x - shape.width / 2} ${y})`}
      font-size={shape.fontSize}
      data-state={state.join()}
      {...linked(state)}
      {...(select ? pressable(label, () => select(card)) : { role: "img", "aria-label": label })}
    >
      <Face shape={shape} />
      <SmallJugs tree={tree} card={card} shape={shape} prizes={prizes} />
    </g>
  );
}

interface BlankProps extends Pick<Props, "shape" | "x" | "y"> {
  text: string;
  label: string;
  onPress?: () => void;
}

/** A place in a row that stands for states not shown. */
export function BlankCard({ shape, x, y, text, label, onPress }: BlankProps) {
  return (
    <g
      class="card blank"
      transform={`translate(${x - shape.width / 2} ${y})`}
      font-size={Math.min(shape.fontSize, (shape.width * 1.6) / text.length)}
      {...(onPress ? pressable(`${text} ${label}`, onPress) : { role: "img", "aria-label": label })}
    >
      <Face shape={shape} />
      <text x={shape.width / 2} y={shape.height / 2} dy="0.36em">
        {text}
      </text>
    </g>
  );
}
