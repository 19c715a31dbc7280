import type { Store } from "../../../model/store";
import { words } from "../../../strings";
import { Button } from "../../../view/parts/Button";
import { ForgetButton } from "../../../view/parts/ForgetButton";
import { Refusal } from "../../../view/parts/Refusal";
import { Scroller } from "../../../view/parts/Scroller";
import type { Check } from "../model/check";
import { Findings, Input } from "./Findings";
import { MistakePanel } from "./MistakePanel";
import "./check.css";

export function CheckScreen({ check, store }: { check: Check; store: Store }) {
  const { check: text } = words();
  if (!check.isAmounts) {
    return (
      <div class="panels checking">
        <section class="panel check whole" aria-label={text.title}>
          <p class="notice">
            {text.threeJugsOnly} <Button label={text.toSample} onPress={check.trySample} />
          </p>
        </section>
      </div>
    );
  }
  const { value, problem } = check.diagnosis.value ?? {};
  return (
    <div
      class={`panels checking${check.watched.value ? " watching" : ""}${value ? " judged" : ""}`}
    >
      <section class="panel check" aria-label={text.title}>
        <div class="bar">
          <h2>{text.title}</h2>
          <ForgetButton store={store} />
        </div>
        <p class="row">
          {text.input} <Input capacities={check.question.capacities} />
        </p>
        <div class="paste">
          <label class="field">
            {text.output}
            <textarea
              rows={1}
              spellcheck={false}
              value={check.output.value}
              data-landing
              onInput={(event) => check.edit(event.currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.shiftKey) return;
                event.preventDefault();
                check.submit();
              }}
            />
          </label>
          <Button class="primary" label={text.submit} onPress={check.submit} />
        </div>
        <Refusal problem={problem} />
        <Scroller class="findings" label={text.submit}>
          <div aria-live="polite">{value && <Findings check={check} diagnosis={value} />}</div>
        </Scroller>
      </section>
      <MistakePanel check={check} />
    </div>
  );
}
