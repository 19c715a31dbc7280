import { render } from "preact";
import { multiples } from "../../geometry/plane";
import type { Page } from "../../model/page";
import { type Worksheet, worksheetOf } from "../../model/worksheet";
import { words } from "../../strings";
import { shortened, tuple } from "../../strings/notation";
import { aimText, reasonText } from "../../strings/sentences";
import type { Mode } from "../mode";
import { Rich } from "../parts/Rich";
import { StageDrawing } from "../stage/StageDrawing";
import "./worksheet.css";

/** What fits on one side of A4 or Letter. */
const MOST_CIRCLED = 30;
const KEY_CHARS = 800;

function keyText({ question, answer }: Worksheet): string {
  const { values, stage } = words();
  if (Array.isArray(answer)) return `**${answer.join(", ")}**`;
  if (answer.kind !== "route") return reasonText(answer, question);
  const { pours, length, poured } = answer;
  const moves = pours
    .map(({ from, to, state }) => `${stage.move(from, to)} ${tuple(state)}`)
    .join(", ");
  return `**${values.cost(length, poured)}.** ${pours.length === length ? shortened(moves, KEY_CHARS) : ""}`;
}

function Sheet({ sheet, isKey }: { sheet: Worksheet; isKey: boolean }) {
  const { worksheet, stage, levels: names } = words();
  const { question, levels, isCut } = sheet;
  const { capacities, start } = question;
  const [capacity = 0, isAmounts] = [capacities[2], Array.isArray(sheet.answer)];
  const isCircled = isAmounts && capacity <= MOST_CIRCLED && !isCut;
  return (
    <article class="sheet" style={{ "--chars": tuple(capacities).length }}>
      <div class="bar">
        <h2>{worksheet.title(capacities.join(", "))}</h2>
        {isKey ? <b>{worksheet.key}</b> : <p class="name">{worksheet.name}</p>}
      </div>
      <div class="bar">
        <p>
          {stage.rule(question)} <Rich text={aimText(question)} />
        </p>
        <StageDrawing
          box={{ width: 330, height: 130, fontSize: 13 }}
          question={question}
          state={start}
          isStill
          isCopy
        />
      </div>
      <h3>{worksheet.fillLevels}</h3>
      {isCut && <p class="muted">{worksheet.cutShort}</p>}
      {levels.map((cards, level) => (
        <div key={level} class="sheet-level">
          <span>{names.level(level)}</span>
          {cards.map(({ index, state, answer }) => (
            <span key={index} class={isKey && answer ? "box answer" : "box"}>
              {(isKey || level === 0) && tuple(state)}
            </span>
          ))}
        </div>
      ))}
      <h3>{isCircled ? worksheet.circle : isAmounts ? worksheet.list : worksheet.route}</h3>
      <p class="writing">
        {isKey && <Rich text={keyText(sheet)} />}
        {!isKey &&
          isCircled &&
          multiples(1, capacity).map((amount) => (
            <span key={amount} class="choice">
              {amount}{" "}
            </span>
          ))}
      </p>
      <h3>{worksheet.whyStop}</h3>
      <p class="writing">{isKey && worksheet.stopAnswer}</p>
    </article>
  );
}

/** Printing the page, by its button or the browser's, prints the worksheet and its key. */
export function prepareWorksheet(page: Page<Mode>): void {
  const holder = document.createElement("div");
  holder.className = "paper worksheet";
  function setPrinting(isPrinting: boolean): void {
    const sheet = isPrinting && worksheetOf(page.question.peek(), page.study.peek());
    const sides = page.mode.peek().sharing().holdsAnswer ? [false] : [false, true];
    render(
      sheet && sides.map((isKey) => <Sheet key={isKey} sheet={sheet} isKey={isKey} />),
      holder,
    );
    if (isPrinting) document.body.append(holder);
    else holder.remove();
  }
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));
}
