import type { Box } from "../../geometry/plane";
import type { Jug } from "../../geometry/stage";
import { textWidth } from "../../geometry/text";
import { words } from "../../strings";
import { amountText, rounded } from "../../strings/notation";

export interface LabelLayout {
  amountSize: number;
  noteSize: number;
  /** Whether the capacity goes on a second line, and whether the name goes with it. */
  isSplit: boolean;
  isNameBelow: boolean;
  showsChange: boolean;
  write(amount: number): string;
  height: number;
}

const SMALLEST_TEXT = 11.5;
/** Text is measured in bold, and a note is plain, which takes this share of that width. */
const PLAIN_WIDTH = 0.93;

/** One layout for the longest label that the puzzle can need, so that nothing jumps. */
export function layOutLabels(
  { fontSize, width, height: boxHeight, isLarge }: Box,
  pitch: number,
  capacities: number[],
): LabelLayout {
  const largest = Math.max(...capacities);
  const room = pitch - 6;
  const fitted = (text: string, size: number): number => Math.min(size, room / textWidth(text, 1));
  const isRounded = fitted(`A ${words().stage.of(largest)}`, fontSize) < SMALLEST_TEXT;
  const write = isRounded ? rounded : amountText;
  const amount = write(largest);
  const note = words().stage.of(write(largest));
  const largestNote = (pitch - 2) / textWidth(`A ${note}`, PLAIN_WIDTH);
  const noteSize = Math.min(largestNote, isLarge ? fontSize : fontSize * 0.85);
  const amountSize = fitted(
    amount,
    fontSize * (isLarge || (width > 420 && boxHeight > 180) ? 1.6 : 1.05),
  );
  const change = `${amount}→${amount}`;
  const noteWidth = textWidth(`\u00a0${note}`, noteSize);
  const isSplit = textWidth(`A ${amount}`, amountSize) + noteWidth > room;
  const height = 8 + amountSize * 1.1 + (isSplit ? noteSize * 1.3 : 0);
  const fits = (text: string): boolean =>
    textWidth(text, amountSize) + (isSplit ? 0 : noteWidth) <= room;
  return {
    amountSize,
    noteSize,
    isSplit,
    isNameBelow: !fits(`A ${amount}`),
    showsChange: fits(`A\u00a0\u00a0${change}`),
    write,
    height,
  };
}

interface Props {
  jug: Jug;
  ground: number;
  layout: LabelLayout;
  /** Its amount, or the change that a pour is making. */
  text: string;
}

export function JugLabel({ jug, ground, layout, text }: Props) {
  const { amountSize, noteSize, isSplit, isNameBelow, showsChange, write } = layout;
  const note = (
    <tspan class="note" font-size={noteSize}>
      {`\u00a0${words().stage.of(write(jug.capacity))}`}
    </tspan>
  );
  const y = ground + 8 + amountSize * 0.9;
  return (
    <g class="jug-label">
      <text x={jug.centre} y={y} font-size={amountSize}>
        {!isNameBelow && `${jug.name}${showsChange ? "\u00a0\u00a0" : "\u00a0"}`}
        <tspan class="amount">{text}</tspan>
        {!isSplit && note}
      </text>
      {isSplit && (
        <text x={jug.centre} y={y + noteSize * 1.3} font-size={noteSize}>
          {isNameBelow && jug.name}
          {note}
        </text>
      )}
    </g>
  );
}
