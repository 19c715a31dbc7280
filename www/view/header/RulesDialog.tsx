import { useState } from "preact/hooks";
import { ask, minimize, question, setup } from "../../model/store";
import type { Problem } from "../../solver";
import { words } from "../../strings";
import { problemText } from "../../strings/sentences";
import { Button } from "../parts/Button";
import { Menu } from "../parts/Choice";
import { closeDialog, Dialog } from "../parts/Dialog";
import { onEnter } from "../parts/events";

const AIMS = ["amounts", "any", "state", "total"] as const;

function currentRules() {
  const { jugs, start = "", tap = false, drain = false, any, goal, total } = question.peek();
  const spaced = (list: string): string => list.replaceAll(",", " ");
  const target = spaced(any ?? goal ?? total ?? "");
  return {
    jugs: spaced(jugs),
    start: spaced(start),
    tap,
    drain,
    aim: setup.peek().aim.kind,
    target,
    cost: minimize.peek(),
  };
}

export function RulesDialog() {
  const { rules } = words();
  const [draft, setDraft] = useState(currentRules);
  const [refused, setRefused] = useState<Problem>();
  const edit = (patch: Partial<typeof draft>): void => setDraft((rest) => ({ ...rest, ...patch }));

  function apply(): void {
    const { jugs, start, tap, drain, aim, target, cost } = draft;
    const goal =
      aim === "amounts" ? {} : { [aim === "state" ? "goal" : aim]: target.trim() || undefined };
    const problem = ask(
      { jugs, start: start.trim() || undefined, tap, drain, ...goal },
      { minimize: aim === "amounts" ? "moves" : cost },
    );
    setRefused(problem);
    if (!problem) closeDialog();
  }

  const field = (name: "jugs" | "start" | "target", label: string) => (
    <label class="field">
      {label}
      <input
        autocomplete="off"
        value={draft[name]}
        onInput={(event) => edit({ [name]: event.currentTarget.value })}
        onKeyDown={onEnter(apply)}
      />
    </label>
  );
  // The three-jug question has no tap or drain, so adding one asks for a goal.
  const option = (name: "tap" | "drain") => (
    <label class="option">
      <input
        type="checkbox"
        checked={draft[name]}
        onChange={() =>
          edit({ [name]: !draft[name], aim: draft.aim === "amounts" ? "any" : draft.aim })
        }
      />
      {rules[name]}
    </label>
  );
  return (
    <Dialog title={rules.title}>
      {field("jugs", rules.capacities)}
      {field("start", rules.start)}
      {option("tap")}
      {option("drain")}
      <div class="field">
        <span aria-hidden="true">{rules.aim}</span>
        <Menu
          label={rules.aim}
          choices={AIMS}
          chosen={draft.aim}
          name={(aim) => rules.aims[aim]}
          onChoose={(aim) => edit({ aim })}
        />
      </div>
      {draft.aim !== "amounts" && (
        <div class="columns">
          {field("target", rules.target)}
          <div class="field">
            <span aria-hidden="true">{rules.minimize}</span>
            <Menu
              label={rules.minimize}
              choices={["moves", "poured"] as const}
              chosen={draft.cost}
              name={(cost) => rules.costs[cost]}
              onChoose={(cost) => edit({ cost })}
            />
          </div>
        </div>
      )}
      {refused && (
        <p class="refusal" role="alert">
          {problemText(refused)}
        </p>
      )}
      <Button class="primary" label={rules.apply} onPress={apply} />
    </Dialog>
  );
}
