import { Fragment } from "preact";
import { useMemo } from "preact/hooks";
import type { State, Waiting } from "../../../solver/types";
import type { CardShape, Cell } from "../../geometry/card";
import { clamp, mix } from "../../geometry/plane";
import type { CardLook } from "../../model/tree";
import { amountText } from "../../strings/notation";
import { classes, levelClass } from "../parts/classes";
import "./card.css";

/** However small a card is, a finger has this much to press. */
const TOUCH = 44;

/** An unseen rectangle round a small thing to press. */
export function Reach({ width, height }: { width: number; height: number }) {
  const across = Math.max(width, TOUCH);
  const down = Math.max(height, TOUCH);
  return (
    <rect
      class="reach"
      x={(width - across) / 2}
      y={(height - down) / 2}
      width={across}
      height={down}
    />
  );
}

export function Face({ shape: { width, height, cells } }: { shape: CardShape }) {
  const radius = cells.length === 0 ? height / 2 : Math.min(8, height / 5);
  return <rect class="face" width={width} height={height} rx={radius} />;
}

/** Even the smallest jug is tall enough to hold its number. `size` is a share of the largest. */
const wallOf = ({ height }: Cell, size: number): number => height * mix(0.7, 1, size);

function glassOf(cell: Cell, size: number): string {
  const base = cell.y + cell.height;
  const top = base - wallOf(cell, size);
  return `M${cell.x} ${top}V${base - 3}q0 3 3 3h${cell.width - 6}q3 0 3 -3V${top}`;
}

function waterOf(cell: Cell, size: number, fullness: number, isStacked: boolean): string {
  const { x, y, width, height } = cell;
  return isStacked
    ? `M${x} ${y + 0.5}h${width * fullness}v${height - 1}H${x}z`
    : `M${x} ${y + height}v${-wallOf(cell, size) * fullness}h${width}V${y + height}z`;
}

interface Props {
  card: Waiting;
  look: CardLook;
  capacities: State;
  shape: CardShape;
  /** Writes an amount, where it may not fit in full. */
  write?(amount: number): string;
}

function Contents({ card: { state, answer }, capacities, shape, write = amountText }: Props) {
  const { cells, fontSize, isStacked } = shape;
  const largest = Math.max(...capacities);
  const jugs = cells.map((cell, jug) => {
    const capacity = capacities[jug] ?? 1;
    const amount = state[jug] ?? 0;
    return { cell, amount, size: capacity / largest, fullness: clamp(amount / capacity, 0, 1) };
  });
  const water = jugs.map(({ cell, size, fullness }) => waterOf(cell, size, fullness, isStacked));
  const amber = fontSize * 1.1;
  return (
    <>
      <Face shape={shape} />
      <path class="water" d={water.join("")} />
      {!isStacked && (
        <path class="walls" d={jugs.map(({ cell, size }) => glassOf(cell, size)).join("")} />
      )}
      {jugs.map(({ cell, amount }, jug) => {
        const middle = cell.y + cell.height * (isStacked ? 0.5 : 0.55);
        return (
          <Fragment key={jug}>
            {answer?.includes(jug) && (
              <rect
                class="amber"
                x={cell.x + 0.5}
                y={middle - amber / 2}
                width={cell.width - 1}
                height={amber}
                rx={amber / 2.8}
              />
            )}
            <text x={cell.x + cell.width / 2} y={middle + fontSize * 0.36}>
              {`${write(amount)} `}
            </text>
          </Fragment>
        );
      })}
    </>
  );
}

/** A state as small jugs, each with its amount. Its top left corner is at the origin. */
export function StateCard(props: Props) {
  const { card, look, capacities, shape } = props;
  const { state, answer, isRepeat, level } = card;
  // A search changes only a card's look, so what is in it is drawn once.
  const contents = useMemo(
    () => <Contents {...props} />,
    [`${state} ${answer} ${capacities}`, shape.width, shape.height, props.write],
  );
  return (
    <g
      class={classes("card", look, levelClass(level), { answer, repeat: isRepeat })}
      font-size={shape.fontSize}
    >
      {contents}
    </g>
  );
}
