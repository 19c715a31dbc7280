import type { ComponentChildren } from "preact";
import { frame, isBeyondSearch, isDone } from "../model/cursor";
import { inside, mode } from "../model/store";
import { showsCode } from "../model/watch";
import { CheckMode } from "./exercises/CheckMode";
import { PourMode } from "./exercises/PourMode";
import { PredictMode } from "./exercises/PredictMode";
import { ExamplesDialog } from "./header/ExamplesDialog";
import { Header } from "./header/Header";
import { KeysDialog } from "./header/KeysDialog";
import { RulesDialog } from "./header/RulesDialog";
import { LevelDialog } from "./levels/LevelDialog";
import { openDialog } from "./parts/Dialog";
import { ShareDialog } from "./share/ShareDialog";
import { Watch } from "./watch/Watch";

const MODES = { watch: Watch, pour: PourMode, predict: PredictMode, check: CheckMode };
const DIALOGS = {
  examples: ExamplesDialog,
  rules: RulesDialog,
  share: ShareDialog,
  keys: KeysDialog,
  level: LevelDialog,
};

function Main({ children }: { children: ComponentChildren }) {
  const isInside = mode.value === "watch" && inside.value && !isBeyondSearch.value;
  return (
    <main
      class={`mode-${mode.value}${isInside ? " inside" : ""}${showsCode.value ? " code-first" : ""}`}
      data-level={frame.value.newest.level}
      data-done={isDone.value ? "" : undefined}
    >
      {children}
    </main>
  );
}

export function App() {
  const Mode = MODES[mode.value];
  const Dialog = openDialog.value && DIALOGS[openDialog.value];
  return (
    <>
      <Header />
      <Main>
        <Mode />
      </Main>
      {Dialog && <Dialog />}
    </>
  );
}
