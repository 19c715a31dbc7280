import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { JUG_NAMES } from "../../geometry/stage";
import { ask, problem, question, setup } from "../../model/store";
import { checked, type Problem, readAmounts, readCapacity } from "../../solver";
import { words } from "../../strings";
import { onEnter } from "../parts/events";

/** The field that a problem is about. */
export const blamed = signal<{ problem: Problem; jug: string }>();

export function CapacityFields() {
  const { capacities } = setup.value;
  const [drafts, setDrafts] = useState<Record<number, string>>({});
  useLayoutEffect(() => setDrafts({}), [capacities]);
  const textOf = (jug: number): string => drafts[jug] ?? String(capacities[jug]);

  function open(jugs: string): Problem | undefined {
    const refused = ask({ ...question.peek(), jugs, start: startFor(jugs) });
    if (!refused) setDrafts({});
    return refused;
  }

  function apply(): void {
    const read = capacities.map((_, jug) => checked(() => readCapacity(textOf(jug))));
    const bad = read.findIndex((field) => field.problem);
    const refused = read[bad]?.problem;
    if (!refused) {
      problem.value = open(read.map((field) => field.value).join(" "));
      return;
    }
    // A whole puzzle may have been typed into one field.
    if (refused.code === "count" && !open(textOf(bad))) return;
    blamed.value = { problem: refused, jug: JUG_NAMES[bad] ?? "" };
    problem.value = refused;
  }

  /** A jug that started full stays so when its capacity changes. */
  function startFor(jugs: string): string | undefined {
    const { start, isUsualStart } = setup.peek();
    const sizes = checked(() => readAmounts(jugs, start.length)).value;
    return isUsualStart
      ? undefined
      : start
          .map((amount, jug) => (amount === capacities[jug] ? (sizes?.[jug] ?? amount) : amount))
          .join(" ");
  }

  function paste(event: ClipboardEvent): void {
    // Read from the clipboard, since a field would drop the line breaks.
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!/[\s,;，]/.test(text)) return;
    event.preventDefault();
    // Two numbers with a comma between them may be one number.
    const asOne = checked(() => readCapacity(text)).problem;
    problem.value = asOne?.code === "ambiguousNumber" && !/[\n\r]/.test(text) ? asOne : open(text);
  }

  /** A phone's number pad may have no Enter, so leaving the fields applies them too. */
  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    const isWithin =
      relatedTarget instanceof Node && (currentTarget as Node).contains(relatedTarget);
    const isEdited = capacities.some((capacity, jug) => textOf(jug) !== String(capacity));
    if (!isWithin && isEdited && document.hasFocus()) apply();
  }

  return (
    <fieldset
      class="capacities"
      aria-label={words().header.capacities}
      onKeyDown={onEnter(apply)}
      onFocusOut={leave}
    >
      {JUG_NAMES.slice(0, capacities.length).map((name, jug) => {
        const isBlamed = blamed.value?.jug === name && blamed.value.problem === problem.value;
        return (
          <label key={name}>
            {name}
            <input
              name={name}
              inputMode="numeric"
              autocomplete="off"
              enterKeyHint="go"
              aria-label={words().header.capacity(name)}
              aria-invalid={isBlamed}
              aria-describedby={isBlamed ? "problem" : undefined}
              style={{ "--digits": Math.min(textOf(jug).length, 16) }}
              value={textOf(jug)}
              onInput={({ currentTarget: { value } }) =>
                setDrafts((others) => ({ ...others, [jug]: value }))
              }
              onFocus={(event) => event.currentTarget.select()}
              onPaste={paste}
            />
          </label>
        );
      })}
    </fieldset>
  );
}
