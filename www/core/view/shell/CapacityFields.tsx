import { afterPress, focusLanding } from "../../browser/input";
import { JUG_NAMES } from "../../geometry/stage";
import type { Capacities } from "../../model/capacities";
import type { Resizer } from "../../model/resizer";
import { words } from "../../strings";
import { onEnter } from "../parts/events";
import { resizingKeys } from "../parts/resizing";

export function CapacityFields({
  capacities,
  resizer,
}: {
  capacities: Capacities;
  resizer: Resizer;
}) {
  // The keys should step next, and a field would keep them. The new screen is drawn first.
  const applyOnEnter = onEnter(() => capacities.apply() && queueMicrotask(focusLanding));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "Escape" && capacities.isPending.peek()) {
      event.preventDefault();
      capacities.restore();
    }
    applyOnEnter(event);
  }

  /** A phone's number pad may have no Enter, so leaving the fields applies them too. */
  function leave({ currentTarget, relatedTarget }: FocusEvent): void {
    const fields = currentTarget as Node;
    const isWithin = relatedTarget instanceof Node && fields.contains(relatedTarget);
    // Fields that are being removed lose the focus too, in the middle of a render.
    if (!isWithin && document.hasFocus())
      afterPress(() => fields.isConnected && capacities.apply());
  }

  return (
    <fieldset
      class="row capacities"
      aria-label={words().header.capacities}
      onKeyDown={onKeyDown}
      onFocusOut={leave}
    >
      {capacities.texts.value.map((text, jug) => {
        const name = JUG_NAMES[jug] ?? "";
        const refusal = capacities.refusal.value;
        const isBlamed = refusal !== undefined && (refusal.jug ?? jug) === jug;
        return (
          <label key={name} class="line" translate={false}>
            {name}
            <input
              name={name}
              inputMode="numeric"
              autocomplete="off"
              enterKeyHint="go"
              aria-label={words().header.capacity(name)}
              aria-invalid={isBlamed}
              aria-describedby={isBlamed ? "problem" : undefined}
              style={{ "--digits": Math.min(text.length, 16) }}
              value={text}
              {...resizingKeys(resizer, jug)}
              onInput={(event) => capacities.edit(jug, event.currentTarget.value)}
              onFocus={(event) => event.currentTarget.select()}
              onPaste={(event) => {
                const pasted = event.clipboardData?.getData("text") ?? "";
                if (capacities.paste(jug, pasted)) event.preventDefault();
              }}
            />
          </label>
        );
      })}
    </fieldset>
  );
}
