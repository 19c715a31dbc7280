import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { focusLanding } from "../../browser/input";
import { takeovers } from "../../feature";
import type { Page } from "../../model/page";
import { closeDialog, OpenDialog } from "../parts/Dialog";
import { pointAt } from "../parts/events";
import { WhichMayGo } from "../parts/KeptList";
import { Slot } from "../parts/Slot";
import { Guard } from "./Guard";
import { Header } from "./Header";
import { StorageNote } from "./StorageNote";
import "../parts/parts.css";
import "./shell.css";

function Main({ page, children }: { page: Page; children: ComponentChildren }) {
  const { level, isDone } = page.mode.value.status();
  const hooks = Object.assign({}, ...takeovers().map((feature) => feature.hooks?.()));
  return (
    <main
      data-jugs={page.question.value.capacities.join()}
      data-level={level}
      data-done={isDone ? "" : undefined}
      {...hooks}
    >
      {children}
    </main>
  );
}

export function App({ page }: { page: Page }) {
  const mode = page.mode.value;
  useLayoutEffect(() => {
    closeDialog();
    pointAt(undefined);
  }, [mode]);
  // A presenter has no hand free to click a field before typing in it.
  const isPresenting = page.isPresenting.value;
  useLayoutEffect(() => {
    if (isPresenting) focusLanding("input, textarea");
  }, [mode, isPresenting]);
  return (
    <>
      <Header page={page} />
      <Guard page={page}>
        <Slot name="banner" props={{ page }} />
        <Main page={page}>{mode.screen}</Main>
      </Guard>
      <StorageNote store={page.store} />
      <OpenDialog />
      <WhichMayGo />
    </>
  );
}
