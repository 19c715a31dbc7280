// First of all, since it fixes the order of the style layers.
import "./core/styles/index.css";
import { render } from "preact";
import { followAddress, fragment } from "./core/browser/address";
import { loadFont } from "./core/browser/font";
import { keepFocus, takeDoubleClicksAsOne } from "./core/browser/input";
import { followScreen } from "./core/browser/screen";
import { featureModes, installFeatures, startFeatures } from "./core/feature";
import { Page } from "./core/model/page";
import { isOwnKey, Store } from "./core/model/store";
import { keepTextTranslatable } from "./core/view/parts/translatable";
import { App } from "./core/view/shell/App";
import { listenToKeys } from "./core/view/shell/keys";
import { WATCH } from "./core/watch";
import { findFeatures } from "./find-features";
import { loadSolver } from "./solver";

function start(root: HTMLElement): void {
  keepTextTranslatable();
  installFeatures(findFeatures());
  const store = new Store(
    () => localStorage,
    () => sessionStorage,
  );
  const page = new Page([WATCH, ...featureModes()], store, fragment());
  startFeatures(page);
  addEventListener("storage", ({ key }) => isOwnKey(key) && store.refresh());
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) page.crash();
  });
  followAddress(page);
  followScreen(page);
  listenToKeys(page);
  keepFocus(root);
  takeDoubleClicksAsOne();
  render(<App page={page} />, root);
}

/** index.html has chosen what to say, should the page not start, and shows it if it is sure. */
const failure = document.getElementById("failure");
if (failure?.parentElement && failure.hidden) {
  const root = failure.parentElement;
  Promise.all([loadSolver(), loadFont()]).then(
    () => {
      failure.remove();
      start(root);
    },
    () => Object.assign(failure, { hidden: false, role: "alert" }),
  );
}
