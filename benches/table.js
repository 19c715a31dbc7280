// The benchmark's rows, and the statistics behind them.
import { Stop } from "../scripts/shell.js";

/** @param {number[]} values */
export function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
}

/**
 * Measures ours and the baseline's alternately, so that a busy machine slows both.
 * @template Run
 * @param {number} rounds
 * @param {(side: number) => Run | Promise<Run>} measure ours is side 0
 */
export async function inTurns(rounds, measure) {
  const runs = [/** @type {Run[]} */ ([]), /** @type {Run[]} */ ([])];
  for (let turn = 0; turn < 2 * rounds; turn++) runs[turn % 2].push(await measure(turn % 2));
  return {
    runs,
    /** @type {(figure: (run: Run) => number) => [number, number]} */
    medians: (figure) => [median(runs[0].map(figure)), median(runs[1].map(figure))],
    /** @type {(what: string, outcome: (run: Run) => unknown) => void} */
    requireEqual(what, outcome) {
      for (const run of runs.flat()) requireEqual(what, outcome(runs[0][0]), outcome(run));
    },
  };
}

/** @param {number} seconds */
export function duration(seconds) {
  const units = /** @type {const} */ ([
    [1, "s"],
    [1e-3, "ms"],
    [1e-6, "µs"],
  ]);
  const [size, unit] = units.find(([size]) => seconds >= size) ?? [1e-9, "ns"];
  return `${(seconds / size).toPrecision(3)} ${unit}`;
}

/**
 * @param {string} what
 * @param {unknown} ours
 * @param {unknown} theirs
 */
export function requireEqual(what, ours, theirs) {
  if (ours !== theirs) throw new Stop(`${what}: the outputs differ (${ours} and ${theirs})`);
}

/** @param {string[]} cells */
export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

/**
 * Prints one measure beside its baseline.
 * @param {string} work
 * @param {string} beside
 * @param {[number, number]} pair ours, then the baseline's
 * @param {{ faster: number } | { within: number }} target
 * @param {(value: number) => string} format
 */
export function compare(work, beside, [ours, theirs], target, format = duration) {
  const [ratio, wanted, isMet] =
    "faster" in target
      ? [
          `${(theirs / ours).toFixed(1)}× faster`,
          `${target.faster}× or more`,
          theirs / ours >= target.faster,
        ]
      : [
          `${(ours / theirs).toFixed(2)}× as much`,
          `${target.within}× or less`,
          ours / theirs <= target.within,
        ];
  printRow(
    work,
    format(ours),
    `${beside}: ${format(theirs)}`,
    ratio,
    `${wanted}: ${isMet ? "met" : "MISSED"}`,
  );
}
