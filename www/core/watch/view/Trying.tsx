// The state whose turn it is, and the pours that it has to choose from. Each starts from that state.
import { useMemo } from "preact/hooks";
import { type Pour, sameState, type Trial, type TurnSoFar } from "../../../solver/types";
import { cardShape, fontForHeight } from "../../geometry/card";
import { type Box, clamp, noteSize } from "../../geometry/plane";
import { textWidth } from "../../geometry/text";
import { words } from "../../strings";
import { rounded } from "../../strings/notation";
import { classes } from "../../view/parts/classes";
import { Drawing } from "../../view/parts/Drawing";
import { StateCard } from "../../view/tree/StateCard";
import type { Watch } from "../model/watch";

/** In ems: the room round a pour's name, with that for its mark. */
const CHIP_PADDING = 1.7;
/** Round the origin, in tenths of an em. */
const MARKS = { kept: "M-3 0l2 2.6l4 -5.2", dropped: "M-2.6 -2.6l5.2 5.2m0 -5.2l-5.2 5.2" };

const isSameMove = (one: Pour, other: Pour | undefined): boolean =>
  one.from === other?.from && one.to === other.to;

/** The turn to show: during a story, and at rest only if the steps are smaller than a level. */
export function shownTurn(watch: Watch): TurnSoFar | undefined {
  const { drawn, storyPosition, cursor, focus } = watch;
  const isDetailed = storyPosition.value !== undefined || cursor.step.value !== "level";
  const turn = isDetailed && focus.value.kind === "search" ? drawn.value.turn.value : undefined;
  return turn?.card ? turn : undefined;
}

interface ChipProps {
  name: string;
  trial: Trial | undefined;
  isNow: boolean;
  width: number;
  box: Box;
}

function Chip({ name, trial, isNow, width, box }: ChipProps) {
  const size = noteSize(box);
  const mark = trial && (trial.outcome === "new" || trial.isQueued ? "kept" : "dropped");
  const middle = box.height / 2;
  return (
    <g class={classes("choice", mark, { now: isNow })}>
      <rect y={middle - size * 0.8} width={width} height={size * 1.6} rx={size * 0.8} />
      <text class="middle" x={(width - (mark ? size * 0.8 : 0)) / 2} y={middle} dy="0.35em">
        {name}
      </text>
      {mark && (
        <path
          d={MARKS[mark]}
          transform={`translate(${width - size * 0.75} ${middle}) scale(${size / 10})`}
        />
      )}
    </g>
  );
}

export function Trying({ watch, turn, box }: { watch: Watch; turn: TurnSoFar; box: Box }) {
  const { stage } = words();
  const { capacities } = watch.question;
  const { state, card, trials } = turn;
  const { animation } = watch;
  const pours = useMemo(
    () => watch.poursFrom(state).filter(({ amount }) => amount > 0),
    [watch, `${state}`],
  );
  const now = animation.isUnderWay.value ? animation.pour.value : trials.at(-1)?.pour;
  const names = pours.map(({ from, to }) => stage.move(from, to));

  const size = noteSize(box);
  const cardFont = Math.max(fontForHeight(box.height - 3), box.isLarge ? box.fontSize : 0);
  const shape = cardShape(capacities.map(rounded), cardFont, box.width / 4.6);
  const width = Math.max(0, ...names.map((name) => textWidth(name, size))) + size * CHIP_PADDING;
  const left = shape.width + size * 0.9;
  // Where all the pours fit only with no word between them, the word goes.
  const worded = textWidth(stage.or, size) + size * 0.4;
  const hasWord = left + pours.length * (width + worded) - worded <= box.width;
  const gap = hasWord ? worded : 3;
  const fit = Math.max(0, Math.floor((box.width - left + gap) / (width + gap)));
  const tried = pours.filter((pour) => trials.some((trial) => isSameMove(pour, trial.pour))).length;
  const first = clamp(tried - fit + 1, 0, Math.max(0, pours.length - fit));
  return (
    <Drawing
      class={classes("trying", { "to-come": animation.awaitsTried.value })}
      box={box}
      label={stage.trying(state, watch.cursor.move)}
    >
      <g data-anchor="tried" transform="translate(2 1.5)">
        {card && (
          <StateCard
            card={card}
            look="current"
            capacities={capacities}
            shape={shape}
            write={rounded}
          />
        )}
      </g>
      {pours.slice(first, first + fit).map((pour, place) => (
        <g key={pour.from + pour.to} transform={`translate(${left + place * (width + gap)} 0)`}>
          {place > 0 && hasWord && (
            <text class="note middle" x={-gap / 2} y={box.height / 2} dy="0.35em">
              {stage.or}
            </text>
          )}
          <Chip
            name={names[first + place] ?? ""}
            trial={trials.find((trial) => isSameMove(pour, trial.pour))}
            isNow={isSameMove(pour, now) && sameState(now?.before, state)}
            width={width}
            box={box}
          />
        </g>
      ))}
    </Drawing>
  );
}
