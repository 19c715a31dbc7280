import { setPresenting } from "../../browser/screen";
import { MODES, writeLink } from "../../model/link";
import { change, embed, link, mode, present, problem, reveal, setup } from "../../model/store";
import { CATALOGUES, LANGUAGES, language, words } from "../../strings";
import { problemText } from "../../strings/sentences";
import { Button } from "../parts/Button";
import { Segmented } from "../parts/Choice";
import { openDialog } from "../parts/Dialog";
import { blamed, CapacityFields } from "./CapacityFields";

function ProblemNote() {
  const { header, close, reload } = words();
  const shown = problem.value;
  const text = shown ? problemText(shown) : "";
  const field = blamed.value?.problem === shown ? blamed.value?.jug : undefined;
  return (
    <div class={shown ? "problem-note" : undefined}>
      <p id="problem" role="alert">
        {field ? header.problemIn(field, text) : text}
      </p>
      {shown?.code === "crashed" && (
        <Button class="small" label={reload} onPress={() => location.reload()} />
      )}
      {shown && (
        <Button
          class="quiet icon-only"
          label={close}
          icon="close"
          onPress={() => (problem.value = undefined)}
        />
      )}
    </div>
  );
}

function LanguageButtons() {
  return (
    <>
      {LANGUAGES.filter((code) => code !== language.value).map((code) => (
        <button
          type="button"
          key={code}
          class="quiet"
          lang={code}
          onClick={() => change({ lang: code })}
        >
          {CATALOGUES.get(code)?.name}
        </button>
      ))}
    </>
  );
}

function PresentButtons() {
  const { header } = words();
  return (
    <div class="actions">
      {mode.value === "watch" && reveal.value && (
        <Button class="quiet" label={header.holdAnswer} onPress={() => change({ reveal: false })} />
      )}
      <Button class="quiet" label={header.leavePresent} onPress={() => setPresenting(false)} />
    </div>
  );
}

function FullPageLink() {
  const address = `${location.href.split("#")[0]}#${writeLink({ ...link.value, embed: false })}`;
  return (
    <a class="actions" href={address} target="_blank" rel="noopener">
      {words().header.openFull}
    </a>
  );
}

export function Header() {
  const { title, header } = words();
  if (present.value || embed.value) {
    return (
      <header class="slim">
        <h1>
          {title} <span class="muted">{setup.value.capacities.join(" ")}</span>
        </h1>
        {present.value ? <PresentButtons /> : <FullPageLink />}
        <ProblemNote />
      </header>
    );
  }
  return (
    <header>
      <h1>{title}</h1>
      <div class="puzzle">
        <CapacityFields />
        <Button
          class="quiet trailing"
          label={header.examples}
          icon="down"
          onPress={() => (openDialog.value = "examples")}
        />
        <Button class="quiet" label={header.rules} onPress={() => (openDialog.value = "rules")} />
        <ProblemNote />
      </div>
      <Segmented
        label={header.mode}
        choices={MODES}
        chosen={mode.value}
        name={(name) => header.modes[name]}
        onChoose={(mode) => change({ mode })}
      />
      <div class="actions">
        <LanguageButtons />
        <Button class="quiet" label={header.share} onPress={() => (openDialog.value = "share")} />
        <Button label={header.present} onPress={() => setPresenting(true)} />
      </div>
    </header>
  );
}
