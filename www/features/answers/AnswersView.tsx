import { useRef } from "preact/hooks";
import { leaveKeysToPage } from "../../core/browser/drag";
import { isRoomy } from "../../core/browser/screen";
import { hasFeature } from "../../core/feature";
import type { Box } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import { plain, wordCase } from "../../core/strings/notation";
import { Button } from "../../core/view/parts/Button";
import { Segmented } from "../../core/view/parts/Choice";
import { Drawing } from "../../core/view/parts/Drawing";
import { Measured } from "../../core/view/parts/Measured";
import { Sentence } from "../../core/view/parts/Rich";
import { resizingKeys } from "../../core/view/parts/resizing";
import type { Watch } from "../../core/watch/model/watch";
import { AnswersDrawing } from "./AnswersDrawing";
import { JUGS } from "./model/link-keys";
import { openRow, type Sweep, sweepOf, variedJug } from "./model/sweep";
import { answersWords } from "./strings";

interface Props {
  watch: Watch;
  sweep: Sweep;
}

function patternOf({ pattern, varied }: Sweep): string | undefined {
  return pattern && wordCase(answersWords().patterns, "kind", pattern, varied);
}

/** How to read the rows, and the choice of their jug. */
function Key({ watch, sweep: { window, varied } }: Props) {
  const text = answersWords();
  const use = isRoomy.value ? text.use : "";
  const reading = window.isPartial ? text.window(window, varied) : `${text.reading(varied)} ${use}`;
  return (
    <div class="bar">
      <Sentence class="reading muted" text={reading} />
      <Segmented
        label={text.vary}
        choices={JUGS}
        chosen={varied}
        name={String}
        onChoose={(vary) => watch.context.changeLink({ vary })}
      />
    </div>
  );
}

/** To a keyboard the rows are one slider, whose value is the open row. */
function Rows({ watch, sweep }: Props) {
  const text = answersWords();
  const open = openRow(watch);
  const amounts = sweep.rows[open - sweep.window.firstRow]?.amounts ?? "";
  return (
    <div
      class="answer-rows"
      role="slider"
      tabIndex={0}
      aria-label={text.title(sweep.name)}
      aria-orientation="vertical"
      aria-valuemin={sweep.window.firstRow}
      aria-valuemax={sweep.window.lastRow}
      aria-valuenow={open}
      aria-valuetext={`${sweep.varied} = ${open}: ${amounts}`}
      onMouseDown={leaveKeysToPage}
      {...resizingKeys(watch.context.resizer, variedJug(watch), {
        Home: sweep.window.firstRow,
        End: sweep.window.lastRow,
      })}
    >
      <Measured>{(box) => <AnswersDrawing watch={watch} sweep={sweep} box={box} />}</Measured>
    </div>
  );
}

function Finding({ watch, sweep }: Props) {
  return (
    <div class="bar finding">
      <Sentence text={patternOf(sweep)} />
      {sweep.pattern && hasFeature("shortcut") && (
        <Button
          class="quiet offer small"
          label={answersWords().reason}
          onPress={() => watch.setView("shortcut")}
        />
      )}
    </div>
  );
}

export function AnswersView({ watch }: { watch: Watch }) {
  const last = useRef<Sweep | undefined>(undefined);
  const sweep = sweepOf(watch, last.current);
  last.current = sweep;
  return (
    <div class="answers">
      <Key watch={watch} sweep={sweep} />
      <Rows watch={watch} sweep={sweep} />
      <Finding watch={watch} sweep={sweep} />
    </div>
  );
}

/** The rows under a few lines that make sense of them, for a file. */
export function AnswersPicture({ watch, box }: { watch: Watch; box: Box }) {
  const text = answersWords();
  const sweep = sweepOf(watch);
  const notes = [
    text.reading(sweep.varied),
    sweep.window.isPartial && text.window(sweep.window, sweep.varied),
    patternOf(sweep),
  ];
  const title = text.title(sweep.name);
  const lines = [title, ...notes].flatMap((line) => (line ? [plain(line)] : []));
  const lineHeight = box.fontSize * 1.4;
  const top = lineHeight * (lines.length + 0.5);
  return (
    <Drawing box={box} label={title}>
      {lines.map((line, place) => (
        <text
          key={line}
          class={place === 0 ? "strong" : "note"}
          y={lineHeight * (place + 0.8)}
          font-size={Math.min(box.fontSize, box.width / textWidth(line, 1))}
        >
          {line}
        </text>
      ))}
      <g transform={`translate(0 ${top})`}>
        <AnswersDrawing watch={watch} sweep={sweep} box={{ ...box, height: box.height - top }} />
      </g>
    </Drawing>
  );
}
