import { shortened } from "../../../core/strings/notation";
import { Button } from "../../../core/view/parts/Button";
import { Refusal } from "../../../core/view/parts/Refusal";
import { Sentence } from "../../../core/view/parts/Rich";
import { Scroller } from "../../../core/view/parts/Scroller";
import type { Console, Printout } from "../model/console";
import { SECONDS_PER_INPUT } from "../model/judge";
import type { Transcript } from "../python/protocol";
import { checkWords } from "../strings";
import { consoleWords } from "../strings/console";
import { EndingAdvice } from "./Advice";
import "./console.css";

const QUOTED_CHARS = 40;
const MOST_INPUT_ROWS = 2;
const MOST_SHOWN_CHARS = 2 ** 16;

function quoted(input: string): string {
  const start = input.trim().slice(0, 2 * QUOTED_CHARS);
  return shortened(start.replaceAll("\n", " / "), QUOTED_CHARS) || "“”";
}

function Printed({ transcript: { pieces, isCut } }: { transcript: Transcript }) {
  const text = consoleWords();
  return (
    <>
      <pre data-console translate={false}>
        {pieces.map((piece, place) => (
          <span
            key={place}
            class={piece.stream}
            title={piece.line > 0 ? text.fromLine(piece.line) : undefined}
          >
            {piece.text}
          </span>
        ))}
      </pre>
      {pieces.length === 0 && <p class="muted">{text.nothing}</p>}
      {isCut && <p class="muted">{text.more}</p>}
    </>
  );
}

function HowItEnded({ printout: { input, ending, source } }: { printout: Printout }) {
  const sentenceFor = checkWords().run.endings[ending.kind];
  const sentence = sentenceFor(quoted(input), ending.lines[0], SECONDS_PER_INPUT);
  return (
    <>
      <Sentence text={ending.kind !== "ended" && sentence} />
      <EndingAdvice ending={ending} source={source} />
    </>
  );
}

function Output({ printout, isTrial }: { printout: Printout; isTrial: boolean }) {
  const text = consoleWords();
  const { input, transcript, output, usesFiles } = printout;
  const answerFile = usesFiles && output.slice(0, MOST_SHOWN_CHARS);
  return (
    <Scroller class="printout" label={text.title}>
      <div aria-live="polite">
        <Sentence class="muted" text={text.printedOn(quoted(input))} />
      </div>
      {transcript && <Printed transcript={transcript} />}
      {answerFile && <p class="muted">{text.answerFile}</p>}
      {answerFile && <pre translate={false}>{answerFile}</pre>}
      {isTrial && <HowItEnded printout={printout} />}
    </Scroller>
  );
}

export function ConsolePanel({ model }: { model: Console }) {
  const text = consoleWords();
  const input = model.input.value;
  const printout = model.printout.value;
  return (
    <div class="console">
      <div class="row">
        <textarea
          name="input"
          aria-label={text.input}
          placeholder={text.input}
          rows={input.split("\n", MOST_INPUT_ROWS).length}
          spellcheck={false}
          value={input}
          onInput={(event) => model.edit(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) model.start();
          }}
        />
        <Button
          class="small"
          label={text.runOnce}
          isIdle={model.isBusy.value}
          onPress={() => model.start()}
        />
      </div>
      <Refusal problem={model.problem.value} />
      {printout && <Output printout={printout} isTrial={model.isTrial.value} />}
    </div>
  );
}
