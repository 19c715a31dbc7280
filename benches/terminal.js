// The rows that need no browser.
import { createHash } from "node:crypto";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath, outputOf, ROOT, run } from "../scripts/shell.js";
import { targetFolder } from "../scripts/wasm.js";
import { compare, median, printRow, requireEqual } from "./table.js";

export const MILLIONS = [999983, 1000003, 1999986];
const ROUNDS = 7;
const JUDGE_ROUNDS = 3;

/** @typedef {{ seconds: number, kib: number, states: number, checksum: number }} Measure */
/** @typedef {[engine: string, repeats: number, capacities: number[]]} Job */

/** Builds `jugs` and the benchmark's own program, and gives the path of that. */
export function buildNative(cwd = ROOT) {
  run("cargo", ["build", "--locked", "--release"], { cwd });
  const manifest = ["--manifest-path", join(cwd, "Cargo.toml")];
  const build = "bench --locked --bench native --no-run --message-format json".split(" ");
  const messages = outputOf("cargo", [...build, ...manifest]);
  const built = messages
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return /** @type {string} */ (
    built.find((message) => message.target?.name === "native").executable
  );
}

/**
 * Runs jobs in turn, round after round, so that a slow spell of the machine falls on all of them.
 * @param {string} native
 * @param {Job[]} jobs
 * @returns {Measure[]}
 */
export function measure(native, ...jobs) {
  /** @type {Measure[][]} */
  const rounds = Array.from({ length: ROUNDS }, () =>
    jobs.map((job) => JSON.parse(outputOf(native, job.flat().map(String)))),
  );
  return jobs.map((_, job) => {
    const runs = rounds.map((round) => round[job]);
    return {
      ...runs[0],
      seconds: median(runs.map((one) => one.seconds)),
      kib: median(runs.map((one) => one.kib)),
    };
  });
}

/**
 * Times programs in turn on all 8,000,000 inputs, and gives the seconds of each.
 * @param {[command: string, ...args: string[]][]} programs
 */
export function timeOnAllInputs(programs) {
  const folder = mkdtempSync(join(tmpdir(), "three-jugs-bench-"));
  const [input, output] = ["input", "output"].map((name) => join(folder, name));
  /** @type {(command: string, args: string[]) => { seconds: number, digest: string }} */
  const timed = (command, args) => {
    // The last run's output would otherwise be written to disk during this one.
    rmSync(output, { force: true });
    const stdio = [openSync(input, "r"), openSync(output, "w")];
    const started = performance.now();
    run(command, args, { stdio: [...stdio, "inherit"] });
    const seconds = (performance.now() - started) / 1000;
    stdio.forEach(closeSync);
    return { seconds, digest: createHash("sha256").update(readFileSync(output)).digest("hex") };
  };
  try {
    const sizes = Array.from({ length: 200 }, (_, size) => size + 1);
    writeFileSync(
      input,
      sizes
        .map((a) => sizes.map((b) => sizes.map((c) => `${a} ${b} ${c}\n`).join("")).join(""))
        .join(""),
    );
    const rounds = Array.from({ length: JUDGE_ROUNDS }, () =>
      programs.map(([command, ...args]) => timed(command, args)),
    );
    for (const { digest } of rounds.flat()) requireEqual("All inputs", digest, rounds[0][0].digest);
    return programs.map((_, place) => median(rounds.map((runs) => runs[place].seconds)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function benchJudgeInputs() {
  if (!onPath("g++"))
    return printRow("All 8,000,000 inputs", "skipped: g++ is missing", "", "", "");
  const [jugs, contest] = ["release/jugs", "contest"].map((name) => join(targetFolder(), name));
  run("g++", ["-O2", "-o", contest, "benches/contest.cpp"]);
  const [peer, auto, bfs] = timeOnAllInputs([
    [contest],
    [jugs, "--method", "auto"],
    [jugs, "--method", "bfs"],
  ]);
  compare("All 8,000,000 inputs, `--method auto`", "C++", [auto, peer], { faster: 30 });
  compare("All 8,000,000 inputs, `--method bfs`", "C++", [bfs, peer], { faster: 3 });
}

/** @param {number} kib */
const mebibytes = (kib) => `${(kib / 1024).toFixed(1)} MiB`;

/** @param {string} native */
export function benchSearches(native) {
  /** @type {[number[], number, number][]} */
  const searches = [
    [[1, 200, 200], 20_000, 5],
    [MILLIONS, 1, 20],
    [[13, 17, 19, 21, 23], 1, 3],
  ];
  for (const [capacities, repeats, faster] of searches) {
    const [ours, peer] = measure(
      native,
      ["search", repeats, capacities],
      ["pathfinding", repeats, capacities],
    );
    const work = `\`${capacities.join(" ")}\`${capacities.length > 3 ? " with tap and drain" : ""}, ${ours.states.toLocaleString("en")} states`;
    requireEqual(work, `${ours.states} ${ours.checksum}`, `${peer.states} ${peer.checksum}`);
    compare(`Search of ${work}`, "`pathfinding`", [ours.seconds, peer.seconds], { faster });
    if (capacities.length > 3 && ours.kib)
      compare("Its memory", "`pathfinding`", [ours.kib, peer.kib], { within: 0.5 }, mebibytes);
  }

  const [large, small] = measure(
    native,
    ["search", 1, MILLIONS],
    ["search", 1, [99991, 100003, 199994]],
  );
  compare("Search at ten times the capacities", "a tenth", [large.seconds, small.seconds], {
    within: 12,
  });
  if (large.kib)
    compare("Its memory", "a tenth", [large.kib, small.kib], { within: 12 }, mebibytes);
  const [huge, lesser] = measure(
    native,
    ["count", 1e6, [618033988749895, 381966011250105, 1e15]],
    ["count", 1e6, [61803398874989, 38196601125011, 1e14]],
  );
  compare("Count at 10^15", "at 10^14", [huge.seconds, lesser.seconds], { within: 2 });
}
