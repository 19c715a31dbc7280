// What the feature prints: one worksheet with its key, or a class set with one key for all.
import type { ComponentChild } from "preact";
import type { Page } from "../../core/model/page";
import { tuples } from "../../core/strings/notation";
import { Rich } from "../../core/view/parts/Rich";
import { printableBoard, traceOf } from "./model/trace";
import { holdsAnswer, type Worksheet, worksheetOf } from "./model/worksheet";
import { Sheet, statesIn } from "./Sheet";
import { worksheetWords } from "./strings";
import { TraceSheet } from "./TraceSheet";

interface ClassSetProps {
  sheets: Worksheet[];
  seed: string;
}

/** The worksheet of what the page searches and, if it is wanted and no exercise is under way, the key. */
export function worksheetPages(page: Page, wantsKey: boolean): ComponentChild {
  const sides =
    wantsKey && !holdsAnswer(page) ? (["student", "key"] as const) : (["student"] as const);
  const board = printableBoard(page);
  if (board) {
    const trace = traceOf(board, page.link.peek().search);
    return sides.map((side) => <TraceSheet key={side} trace={trace} side={side} />);
  }
  const sheet = worksheetOf(page.question.peek(), page.study.peek());
  return sides.map((side) => <Sheet key={side} sheet={sheet} side={side} />);
}

function KeyRow({ sheet, number }: { sheet: Worksheet; number: number }) {
  const { question, answer, queue } = sheet;
  const levels = sheet.levels.map((cards, level) => `${level}: ${statesIn(cards)}`);
  return (
    <tr>
      <th>{number}</th>
      <td>{question.capacities.join(" ")}</td>
      <td>
        <Rich text={levels.join("; ")} />
      </td>
      <td>{answer.kind === "amounts" && answer.amounts.join(" ")}</td>
      <td>
        <Rich text={tuples(queue.states)} />
      </td>
    </tr>
  );
}

function ClassKey({ sheets, seed }: ClassSetProps) {
  const text = worksheetWords();
  return (
    <article class="sheet">
      <h2>{text.setKey(seed)}</h2>
      <p>{text.whenToStop.amounts}</p>
      <table class="class-key">
        <thead>
          <tr>
            {text.columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheets.map((sheet, place) => (
            <KeyRow key={place} sheet={sheet} number={place + 1} />
          ))}
        </tbody>
      </table>
    </article>
  );
}

export function ClassSet({ sheets, seed }: ClassSetProps) {
  return (
    <>
      {sheets.map((sheet, place) => (
        <Sheet key={place} sheet={sheet} side="student" number={place + 1} />
      ))}
      <ClassKey sheets={sheets} seed={seed} />
    </>
  );
}
