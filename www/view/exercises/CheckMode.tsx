import { diagnosis, edit, output, submit } from "../../model/check";
import { DEFAULT_LINK } from "../../model/link";
import { ask, isThreeJugs, setup } from "../../model/store";
import { words } from "../../strings";
import { problemText } from "../../strings/sentences";
import { Button } from "../parts/Button";
import { Scroller } from "../parts/Scroller";
import { Findings, Input } from "./Findings";
import { MistakePanel } from "./MistakePanel";

export function CheckMode() {
  const { check } = words();
  if (!isThreeJugs.value) {
    return (
      <section class="panel check whole" aria-label={check.title}>
        <p class="notice">
          {check.threeJugsOnly}{" "}
          <Button label={check.toSample} onPress={() => ask(DEFAULT_LINK.question)} />
        </p>
      </section>
    );
  }
  const { value, problem } = diagnosis.value ?? {};
  return (
    <>
      <section class="panel check" aria-label={check.title}>
        <h2>{check.title}</h2>
        <p class="row">
          {check.input} <Input capacities={setup.value.capacities} />
        </p>
        <div class="paste">
          <label class="field">
            {check.output}
            <textarea
              rows={2}
              spellcheck={false}
              value={output.value}
              onInput={(event) => edit(event.currentTarget.value)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.shiftKey) return;
                event.preventDefault();
                submit();
              }}
            />
          </label>
          <Button class="primary" label={check.submit} onPress={submit} />
        </div>
        {problem && (
          <p class="refusal" role="alert">
            {problemText(problem)}
          </p>
        )}
        <Scroller class="findings" label={check.submit}>
          <div aria-live="polite">{value && <Findings diagnosis={value} />}</div>
        </Scroller>
      </section>
      <MistakePanel />
    </>
  );
}
