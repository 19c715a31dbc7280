import type { CardShape } from "../../geometry/levels";
import { setup } from "../../model/store";
import type { Aim, Card } from "../../solver";
import { words } from "../../strings";
import { linked, pressable } from "../parts/events";
import type { LevelSource } from "./source";

interface Props {
  card: Card;
  shape: CardShape;
  /** The middle of its top edge. */
  x: number;
  y: number;
  source: LevelSource;
}

/** Which amounts of a state that answers the question are the ones to highlight. */
function isAskedAbout(aim: Aim, jug: number, amount: number): boolean {
  if (aim.kind === "amounts") return jug === 2;
  if (aim.kind === "state") return aim.amounts[jug] !== undefined;
  return aim.kind === "total" || amount === aim.amount;
}

export function StateCard({ card, shape, x, y, source }: Props) {
  const { amounts, index, level, flow } = card;
  const isLit = index < source.firstUnlit;
  const isAnswer = card.isAnswer && source.showsAnswers && isLit;
  const label = words().levels.card(amounts, level, flow, card.isAnswer && source.showsAnswers);
  const { onSelect } = source;
  const names = [
    "card",
    isAnswer && "answer",
    !isLit && "unlit",
    amounts.join() === source.current && "current",
  ];
  return (
    <g
      class={names.filter(Boolean).join(" ")}
      transform={`translate(${x - shape.width / 2} ${y})`}
      font-size={shape.fontSize}
      data-state={amounts.join()}
      {...linked(amounts)}
      {...(onSelect
        ? pressable(label, () => onSelect(card))
        : { role: "img", "aria-label": label })}
    >
      <rect class="face" width={shape.width} height={shape.height} rx={9} />
      {shape.cells.map(({ x, y, width, height }, jug) => {
        const [amount = 0, capacity = 1] = [amounts[jug], setup.value.capacities[jug]];
        const [barWidth, textHeight] = [
          width - 6,
          height - (height > shape.fontSize * 1.2 + 6 ? 7 : 3),
        ];
        return (
          <g key={jug} transform={`translate(${x} ${y})`}>
            {isAnswer && isAskedAbout(setup.value.aim, jug, amount) && (
              <rect class="prize" x={1} width={width - 2} height={textHeight} rx={5} />
            )}
            <text x={width / 2} y={textHeight / 2} dy="0.36em">
              {`${amount} `}
            </text>
            <rect
              class="track"
              x={3}
              y={(height + textHeight) / 2 - 1.5}
              width={barWidth}
              height={3}
              rx={1.5}
            />
            <rect
              class="fill"
              x={3}
              y={(height + textHeight) / 2 - 1.5}
              width={(barWidth * amount) / capacity}
              height={3}
              rx={1.5}
            />
          </g>
        );
      })}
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
      <rect class="face" width={shape.width} height={shape.height} rx={9} />
      <text x={shape.width / 2} y={shape.height / 2} dy="0.36em">
        {text}
      </text>
    </g>
  );
}
