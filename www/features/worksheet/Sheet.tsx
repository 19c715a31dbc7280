// One printed side: a student's worksheet, or its key.
import { multiples } from "../../core/geometry/plane";
import { words } from "../../core/strings";
import { moveNameOf, shortened, tuple, tuples } from "../../core/strings/notation";
import { aimText, reasonText } from "../../core/strings/sentences";
import { Rich } from "../../core/view/parts/Rich";
import { StageDrawing } from "../../core/view/stage/StageDrawing";
import type { Card, Explanation, Question } from "../../solver/types";
import type { Worksheet } from "./model/worksheet";
import { worksheetWords } from "./strings";
import "./worksheet.css";

/** These two were tuned to fit one side of A4 or Letter. */
const MOST_CIRCLED = 30;
const MOST_CHARS_IN_ROUTE = 800;

const STAGE_BOX = { width: 330, height: 130, fontSize: 13 };

interface Props {
  sheet: Worksheet;
  side: "student" | "key";
}

export const statesIn = (cards: Card[]): string => tuples(cards.map(({ state }) => state));

function Puzzle({ question }: { question: Question }) {
  return (
    <div class="bar">
      <p>
        {words().stage.rule(question)} <Rich text={aimText(question)} />
      </p>
      <StageDrawing box={STAGE_BOX} question={question} state={question.start} isStill isCopy />
    </div>
  );
}

function LevelRow({ sheet, side, level }: Props & { level: number }) {
  const isFilledIn = side === "key" || level === 0;
  const states = statesIn(sheet.levels[level] ?? []);
  return (
    <div class="line sheet-level">
      <span>{words().levels.level(level)}</span>
      {isFilledIn ? (
        <span class={sheet.hasWideLevel ? "crowded" : undefined}>{states}</span>
      ) : (
        multiples(1, sheet.boxes - 1).map((box) => <span key={box} class="box" />)
      )}
    </div>
  );
}

function LevelsTask({ sheet, side }: Props) {
  const text = worksheetWords();
  const rows = side === "key" ? sheet.levels.length : sheet.rows;
  const aboutRows = sheet.hasMoreLevels ? text.cutShort : text.spareRows;
  const aboutBoxes = sheet.hasWideLevel ? text.anyStates(sheet.boxes) : "";
  return (
    <>
      <h3>{text.fillLevels(moveNameOf(sheet.question))}</h3>
      <p class="muted">{`${aboutRows} ${aboutBoxes}`}</p>
      {multiples(1, rows - 1).map((level) => (
        <LevelRow key={level} sheet={sheet} side={side} level={level} />
      ))}
    </>
  );
}

function AmountsTask({ sheet, side, amounts }: Props & { amounts: number[] }) {
  const text = worksheetWords();
  const [, , capacityOfC = 0] = sheet.question.capacities;
  const isCircled = capacityOfC <= MOST_CIRCLED && !sheet.hasMoreLevels;
  const choices = isCircled && side === "student" ? multiples(1, capacityOfC) : [];
  return (
    <>
      <h3>{isCircled ? text.circle : text.list}</h3>
      <p class="writing">
        {side === "key" && <Rich text={`**${amounts.join(", ")}**`} />}
        {choices.map((amount) => (
          <span key={amount} class="choice">
            {amount}{" "}
          </span>
        ))}
      </p>
    </>
  );
}

function routeText(explanation: Explanation, question: Question): string {
  if (explanation.kind !== "route") return reasonText(explanation, question);
  const { values, stage } = words();
  const { pours, length, poured } = explanation;
  const cost = `**${values.cost(length, poured)}.**`;
  // The solver gives only a part of a very long route.
  if (pours.length < length) return cost;
  const moves = pours.map(({ from, to, state }) => `${stage.move(from, to)} ${tuple(state)}`);
  return `${cost} ${shortened(moves.join(", "), MOST_CHARS_IN_ROUTE)}`;
}

function AnswerTask({ sheet, side }: Props) {
  const { answer, question } = sheet;
  if (answer.kind === "amounts") {
    return <AmountsTask sheet={sheet} side={side} amounts={answer.amounts} />;
  }
  return (
    <>
      <h3>{worksheetWords().route}</h3>
      <p class="writing">
        {side === "key" && <Rich text={routeText(answer.explanation, question)} />}
      </p>
    </>
  );
}

function StoppingTask({ sheet, side }: Props) {
  const text = worksheetWords();
  return (
    <>
      <h3>{text.whyStop}</h3>
      <p class="writing">{side === "key" && text.whenToStop[sheet.answer.kind]}</p>
    </>
  );
}

function QueueTask({ sheet, side }: Props) {
  const text = worksheetWords();
  const moves = sheet.question.moves.map(([from, to]) => words().stage.move(from, to));
  return (
    <>
      <h3>{text.queue(sheet.queue.pouredFrom, moveNameOf(sheet.question))}</h3>
      <p class="muted">{text.order(moves.join(", "), moveNameOf(sheet.question))}</p>
      <p class="writing">{side === "key" && tuples(sheet.queue.states)}</p>
    </>
  );
}

/** `number` is the sheet's place in a class set. */
export function Sheet({ sheet, side, number }: Props & { number?: number }) {
  const text = worksheetWords();
  const { capacities } = sheet.question;
  const title = text.title(capacities.join(", "));
  return (
    <article class="sheet" style={{ "--chars": tuple(capacities).length }}>
      <div class="bar">
        <h2>{number ? `${number}. ${title}` : title}</h2>
        {side === "key" ? <b>{text.key}</b> : <p class="name">{text.name}</p>}
      </div>
      <Puzzle question={sheet.question} />
      <LevelsTask sheet={sheet} side={side} />
      <AnswerTask sheet={sheet} side={side} />
      <StoppingTask sheet={sheet} side={side} />
      {sheet.levels.length > 1 && <QueueTask sheet={sheet} side={side} />}
    </article>
  );
}
