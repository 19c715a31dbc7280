import { useState } from "preact/hooks";
import type { Store } from "../../../core/model/store";
import { Button, CopyButton } from "../../../core/view/parts/Button";
import { Segmented } from "../../../core/view/parts/Choice";
import { ForgetButton } from "../../../core/view/parts/ForgetButton";
import { Refusal } from "../../../core/view/parts/Refusal";
import { Scroller } from "../../../core/view/parts/Scroller";
import type { Check } from "../model/check";
import { PRINTS } from "../model/prints";
import { hasSearch } from "../model/task";
import { checkWords } from "../strings";
import { Findings } from "./Findings";
import { Input } from "./Input";
import { TaskPicker } from "./TaskPanel";

function States({ check }: { check: Check }) {
  const { states } = check;
  const { check: text } = checkWords();
  const [language, setLanguage] = useState<keyof typeof PRINTS>("C++");
  const [isOpen, setOpen] = useState(false);
  const { problem } = states.search.value;
  if (!isOpen && !states.text.value)
    return <Button class="small" label={text.showSearch} onPress={() => setOpen(true)} />;
  return (
    <div class="states">
      <p>{text.addPrint}</p>
      <div class="row input">
        <Segmented
          label={text.addPrint}
          choices={["C++", "Java"]}
          chosen={language}
          name={String}
          onChoose={setLanguage}
        />
        <code translate={false}>{PRINTS[language]}</code>
        <CopyButton text={() => PRINTS[language]} />
      </div>
      <label class="field">
        {text.states}
        <textarea
          name="states"
          rows={4}
          spellcheck={false}
          value={states.text.value}
          onInput={(event) => {
            setOpen(true);
            check.editStates(event.currentTarget.value);
          }}
        />
      </label>
      {states.areOld.value && (
        <p class="row">
          {text.oldStates}
          <Button
            class="small"
            label={text.useStates}
            onPress={() => states.edit(states.text.peek())}
          />
        </p>
      )}
      <Refusal problem={problem} />
      {!problem && states.isTooLongToStore.value && <p class="muted">{text.notStored}</p>}
    </div>
  );
}

export function PastePanel({ check, store }: { check: Check; store: Store }) {
  const { check: text } = checkWords();
  const { output } = check;
  const isOneLine = check.task === "amounts";
  const { value, problem } = output.diagnosis.value ?? {};
  return (
    <section class="panel check" aria-label={text.title}>
      <TaskPicker check={check} />
      <div class="bar">
        <Button
          class="quiet"
          icon="left"
          label={text.toPython}
          onPress={() => check.setPasting(false)}
        />
        <ForgetButton store={store} />
      </div>
      <p class="row">
        {text.input} <Input text={check.input.text} />
      </p>
      <div class="paste">
        <label class="field">
          {text.output}
          <textarea
            rows={isOneLine ? 1 : 3}
            spellcheck={false}
            value={output.text.value}
            data-landing
            onInput={(event) => check.editOutput(event.currentTarget.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter" || event.shiftKey || !isOneLine) return;
              event.preventDefault();
              output.submit();
            }}
          />
        </label>
        <Button class="primary" label={text.submit} onPress={output.submit} />
      </div>
      <Refusal problem={problem} />
      <Scroller class="findings" label={text.submit}>
        <div aria-live="polite">{value && <Findings check={check} diagnosis={value} />}</div>
        {!problem && output.isTooLongToStore.value && <p class="muted">{text.notStored}</p>}
        {hasSearch(check.task) && <States check={check} />}
      </Scroller>
    </section>
  );
}
