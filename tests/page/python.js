// The real Python and the real judge, in this process and with no walls round them.
import { effect } from "@preact/signals";
import { installJudge } from "../../www/features/check/python/interpreter";
import { FULL } from "../browser/sample.js";

let answer;

/** Until this is awaited, the models find no Python. */
export async function providePython() {
  const { loadPyodide } = await import("pyodide");
  answer = installJudge(await loadPyodide());
}

export const python = {
  start: async () => answer !== undefined,
  async ask(name, request, limit) {
    return { reply: JSON.parse(answer(JSON.stringify({ name, ...limit, ...request }))) };
  },
  end() {},
};

/**
 * Presses Run, and Stop once the report has the part that a test reads. The parts come in the order
 * `execution`, `search`, `clues`, and then `mends` with `suspects`, which cost most.
 * A full run stops nothing.
 */
export async function reportUpTo(part, run) {
  const stopWatching = effect(() => {
    if (!FULL && run.report.value?.[part] !== undefined) run.stop();
  });
  await run.start();
  stopWatching();
  return run.report.value;
}
