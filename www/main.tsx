import "./styles/index.css";
// First, so that it sees the page before anything changes it.
import "./browser/files";
import { render } from "preact";
import { followAddress } from "./browser/address";
import { listenToKeys } from "./browser/keys";
import { followScreen } from "./browser/screen";
import { startPouring } from "./model/pour";
import { startPredicting } from "./model/predict";
import { problem } from "./model/store";
import { startWatching } from "./model/watch";
import { loadSolver } from "./solver";
import { CATALOGUES } from "./strings";
import { App } from "./view/App";
import { prepareWorksheet } from "./view/share/Worksheet";

function start(root: HTMLElement): void {
  // After a panic the instance is suspect. The link holds the place, so reloading loses nothing.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) problem.value = { code: "crashed" };
  });
  followAddress();
  followScreen();
  listenToKeys();
  startWatching();
  startPouring();
  startPredicting();
  prepareWorksheet();
  render(<App />, root);
}

/** With no solver there is no link and no language switch, so it is said in every language. */
function NoSolver() {
  return (
    <main class="no-solver">
      <h1>Three Jugs</h1>
      <div role="alert">
        {[...CATALOGUES].map(([code, strings]) => (
          <p key={code} lang={code}>
            {strings.noWebAssembly}
          </p>
        ))}
      </div>
    </main>
  );
}

const root = document.getElementById("page") ?? document.body;
loadSolver().then(
  () => start(root),
  () => render(<NoSolver />, root),
);
