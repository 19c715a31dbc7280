import { useState } from "preact/hooks";
import { finds, frame, isBeyondSearch, isDone, shownSearch } from "../../model/cursor";
import { firstUnlit } from "../../model/reel";
import { problem, reveal, setup, solver, why } from "../../model/store";
import { explain } from "../../model/watch";
import { checked, readAmounts, withShortcut } from "../../solver";
import { words } from "../../strings";
import { aimText } from "../../strings/sentences";
import { Button, CopyButton } from "../parts/Button";
import { onEnter } from "../parts/events";
import { Rich } from "../parts/Rich";
import { Scroller } from "../parts/Scroller";
import { RevealButton } from "./RevealButton";
import { type Mark, ValueStrip } from "./ValueStrip";

const IN_HOOK = 1000;
/** With capacities up to 200 the whole answer is spelled out. */
const SPELLED_OUT_CHARS = 720;
/** A longer answer is a job for the command line. */
const MOST_COPIED = 2_000_000;
const MOST_IN_LINE = 30;

function firstAmounts(count: number): string {
  return withShortcut(setup.value.capacities, (shortcut) =>
    shortcut.first(String(count)).join(" "),
  );
}

/** The start of a list of amounts, cut between two of them. */
export function shortened(list: string, most: number): string {
  return list.length > most ? `${list.slice(0, list.lastIndexOf(" ", most))} …` : list;
}

function searchMarks(isShown: (index: number) => boolean, fresh?: number): Mark[] {
  const { values } = words();
  const note = shownSearch.value === "dfs" ? values.after : values.at;
  return finds.value
    .filter(({ index }) => isShown(index))
    .map(({ amount, index, pours }) => ({
      amount,
      note: note(pours),
      shortNote: pours,
      isFresh: index === fresh,
    }));
}

/** The question, and what the search being watched has found of its answer. */
export function SearchValues() {
  const { values } = words();
  const { marked, foundCount } = frame.value;
  const isBeyond = isBeyondSearch.value;
  const isComplete = isDone.value || isBeyond;
  const found = isBeyond
    ? firstAmounts(IN_HOOK)
    : solver().smallestFound(shownSearch.value, marked);
  const count = isBeyond
    ? withShortcut(setup.value.capacities, (shortcut) => shortcut.count())
    : foundCount;
  const isLong = (setup.value.capacities[2] ?? 0) > MOST_IN_LINE;
  const lit = Math.min(marked, firstUnlit.value);
  const litMarks = reveal.value
    ? searchMarks((index) => index < lit, isComplete ? undefined : lit - 1)
    : [];
  // A short list waits for the water, as its tiles do.
  const spelled =
    isLong || isComplete
      ? shortened(found, SPELLED_OUT_CHARS)
      : litMarks.map(({ amount }) => amount).join(", ");
  const list = <b class={isComplete ? "amounts final" : "amounts"}>{spelled}</b>;

  return (
    <section class="panel values" aria-label={values.title}>
      <div class="bar question" data-found={found} data-count={count}>
        <p>
          <Rich text={aimText()} />{" "}
          {reveal.value ? (
            <span class="result">
              {isComplete ? values.answer : values.soFar}{" "}
              {isLong ? <b>{values.count(count)}</b> : list}
            </span>
          ) : (
            <span class="result">{values.held}</span>
          )}
        </p>
        <RevealButton />
        {reveal.value && isComplete && count <= MOST_COPIED && (
          <CopyButton text={() => firstAmounts(count)} />
        )}
        {reveal.value && <AskField />}
      </div>
      {!isBeyond && (
        <ValueStrip
          marks={litMarks}
          isSettled={isComplete && reveal.value}
          chosen={why.value}
          onChoose={explain}
        />
      )}
      {isLong && (
        <Scroller class="amount-list" label={isComplete ? values.answer : values.soFar}>
          {reveal.value && list}
        </Scroller>
      )}
    </section>
  );
}

function AskField() {
  const { values } = words();
  const [text, setText] = useState("");
  function ask(): void {
    const read = checked(() => readAmounts(text, 1)[0] ?? 0);
    if (read.problem) problem.value = read.problem;
    else explain(read.value);
  }
  return (
    <div class="ask">
      <label>
        {values.ask}
        <input
          inputMode="numeric"
          style={{ width: `${String(setup.value.capacities[2]).length + 3}ch` }}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={onEnter(ask)}
        />
      </label>
      <Button class="small" label={values.askButton} onPress={ask} />
    </div>
  );
}
