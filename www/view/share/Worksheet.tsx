import { render } from "preact";
import { multiples } from "../../geometry/plane";
import { isThreeJugs, setup, solver } from "../../model/store";
import type { Card } from "../../solver";
import { words } from "../../strings";
import { tuple } from "../../strings/notation";
import { aimText, reasonText } from "../../strings/sentences";
import { Rich } from "../parts/Rich";
import { StageDrawing } from "../stage/StageDrawing";
import { shortened } from "../values/SearchValues";

/** What fits on one side of A4 or Letter. */
const MOST_LEVELS = 9;
const MOST_CIRCLED = 30;
const KEY_CHARS = 800;
const ROW_CHARS = 64;

function sheetLevels(): { levels: Card[][]; isCut: boolean } {
  const { lastLevel, status } = solver().progress("bfs");
  const perRow = Math.max(
    1,
    Math.min(6, Math.floor(ROW_CHARS / tuple(setup.value.capacities).length)),
  );
  const rows = solver().rows("bfs", 0, Math.min(lastLevel + 1, MOST_LEVELS), 2, 0);
  return {
    levels: rows.map(({ first, size }) =>
      solver().cards("bfs", first, first + Math.min(size, perRow)),
    ),
    isCut: lastLevel >= MOST_LEVELS || status === "limit" || rows.some(({ size }) => size > perRow),
  };
}

function answer(shown: Card[]): string {
  const { values, stage } = words();
  if (isThreeJugs.value) {
    const amounts = shown.flatMap(({ isAnswer, amounts: [, , c = 0] }) => (isAnswer ? [c] : []));
    return `**${amounts.sort((one, other) => one - other).join(", ")}**`;
  }
  const best = solver().shortest();
  if (best.kind !== "route") return reasonText(best);
  const moves = best.flows
    .map(({ from, to, after }) => `${stage.move(from, to)} ${tuple(after)}`)
    .join(", ");
  return `**${values.cost(best.length, best.poured)}.** ${best.flows.length === best.length ? shortened(moves, KEY_CHARS) : ""}`;
}

function Sheet({ isKey }: { isKey: boolean }) {
  const { worksheet, stage, levels: names } = words();
  const { capacities, start } = setup.value;
  const { levels, isCut } = sheetLevels();
  const capacity = capacities[2] ?? 0;
  const isCircled = isThreeJugs.value && capacity <= MOST_CIRCLED && !isCut;
  return (
    <article class="sheet" style={{ "--chars": tuple(capacities).length }}>
      <div class="bar">
        <h2>{worksheet.title(capacities.join(", "))}</h2>
        {isKey ? <b>{worksheet.key}</b> : <p class="name">{worksheet.name}</p>}
      </div>
      <div class="bar">
        <p>
          {stage.rule(setup.value)} <Rich text={aimText()} />
        </p>
        <StageDrawing
          box={{ width: 330, height: 130, fontSize: 13 }}
          amounts={start}
          isStill
          isCopy
        />
      </div>
      <h3>{worksheet.fillLevels}</h3>
      {isCut && <p class="muted">{worksheet.cutShort}</p>}
      {levels.map((cards, level) => (
        <div key={level} class="sheet-level">
          <span>{names.level(level)}</span>
          {cards.map(({ index, amounts, isAnswer }) => (
            <span key={index} class={isKey && isAnswer ? "box answer" : "box"}>
              {(isKey || level === 0) && tuple(amounts)}
            </span>
          ))}
        </div>
      ))}
      <h3>{isCircled ? worksheet.circle : isThreeJugs.value ? worksheet.list : worksheet.route}</h3>
      <p class="writing">
        {isKey && <Rich text={answer(levels.flat())} />}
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
export function prepareWorksheet(): void {
  const holder = document.createElement("div");
  holder.className = "paper worksheet";
  function setPrinting(isPrinting: boolean): void {
    render(
      isPrinting && (
        <>
          <Sheet isKey={false} />
          <Sheet isKey />
        </>
      ),
      holder,
    );
    if (isPrinting) document.body.append(holder);
    else holder.remove();
  }
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));
}
