import type { CardShape } from "../../geometry/levels";
import type { Tree } from "../../model/tree";
import type { Card } from "../../solver/types";
import { words } from "../../strings";
import { linked, pressable } from "../parts/events";

interface Props {
  card: Card;
  shape: CardShape;
  /** The middle of its top edge. */
  x: number;
  y: number;
  tree: Tree;
}

export function StateCard({ card, shape, x, y, tree }: Props) {
  const { state, index, depth, pour, answer, isRepeat } = card;
  const { levels } = words();
  const isLit = index < tree.firstUnlit;
  const isAnswer = answer !== undefined && isLit && !isRepeat;
  const row = (tree.isByDepth ? levels.depth : levels.level)(depth);
  const label = `${levels.card(state, row, pour, answer !== undefined)}${isRepeat ? `, ${levels.repeat}` : ""}`;
  const { select } = tree;
  const names = [
    "card",
    isAnswer && "answer",
    !isLit && "unlit",
    isRepeat && "repeat",
    state.join() === tree.current.join() && "current",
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
      <rect class="face" width={shape.width} height={shape.height} rx={9} />
      {shape.cells.map(({ x, y, width, height }, jug) => {
        const [amount = 0, capacity = 1] = [state[jug], tree.question.capacities[jug]];
        const [barWidth, textHeight] = [
          width - 6,
          height - (height > shape.fontSize * 1.2 + 6 ? 7 : 3),
        ];
        return (
          <g key={jug} transform={`translate(${x} ${y})`}>
            {isAnswer && answer.includes(jug) && (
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
