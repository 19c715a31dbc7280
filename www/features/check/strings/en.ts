import { counted } from "../../../core/strings/english";
import { type Cases, grouped, tuple } from "../../../core/strings/notation";
import type { Fault, Flaw, Pour, State } from "../../../solver/types";

const atLine = (line: number | undefined): string => (line ? `, at **line ${line}**` : "");

const faults: Cases<Fault, "kind"> = {
  impossible: ({ state, from, pour }) =>
    `No pour gives **${tuple(state)}** from ${from ? tuple(from) : "any earlier state"}.${pour ? ` ${pour.from}→${pour.to} should give ${tuple(pour.state)}.` : ""}`,
  missing: ({ pour }) =>
    `The search misses **${tuple(pour.state)}**, which ${pour.from}→${pour.to} gives from ${tuple(pour.before)}.`,
  endless: ({ state }) => `It comes to **${tuple(state)}** again and again.`,
};

const flaws: Cases<Flaw, "kind"> = {
  belowZero: ({ jug }) => `${jug} is below 0.`,
  overfull: ({ jug, capacity }) => `${jug} is overfull: it holds only ${capacity}.`,
  waterMade: ({ amount }) => `There is ${amount} more water than before.`,
  waterLost: ({ amount }) => `There is ${amount} less water than before.`,
  stoppedEarly: ({ from, to }) => `It stops with water in ${from} and room in ${to}.`,
};

export default {
  label: "Program",
  description: "Write the search yourself, and have it checked.",
  saveWithPython: "Save with Python (9 MB)",
  check: {
    title: "Check your program",
    input: "Run your program on this input:",
    output: "Paste its output:",
    submit: "Check",
    right: "**Right.**",
    wrong: "**Wrong.**",
    nextInput: (number: number, count: number) =>
      `One input proves little. Try telling input ${number} of ${count}:`,
    allPassed: (count: number) =>
      `It passed these ${count} inputs. Others may still fail: jugs test tries over 300.`,
    strict: "A strict judge, such as USACO’s, may refuse the extra spaces or blank lines.",
    pasted: {
      source: "That looks like a program, and not its output.",
      crash: "That looks like the report of a crash. Mend that first, then paste the output.",
      console: "That has lines from your editor’s console. Paste only what the program printed.",
    },
    toEditor: "Move it to the editor",
    toPython: "Run Python here",
    showSearch: "Check its search too",
    addPrint:
      "Add this just before each pour’s result is queued. Put your own names for the new state (na, nb, nc) and for the one poured from (a, b, c):",
    states: "Paste the states that it prints:",
    oldStates: "These states came with an earlier output. Paste the new ones.",
    useStates: "They are the same",
    notStored: "This paste is too long to keep. It will be gone when you leave this screen.",
    pastAnyJug: (number: string) =>
      `No jug can hold “${number}”. Such a number often comes from going below 0 in an unsigned type, or from a variable that was never set. Check how much each pour moves.`,
    open: "Go to it",
    missing: (amount: number) => `**Missing ${amount}.**`,
    extra: (amount: number) => `**Extra ${amount}.**`,
    moreMissing: (count: number) => `And ${grouped(count)} more missing.`,
    moreExtra: (count: number) => `And ${grouped(count)} more extra.`,
    repeated: (amounts: string) => `**Repeated: ${amounts}.** Print each amount once.`,
    order: (earlier: number, later: number) =>
      `**Wrong order:** ${earlier} comes before ${later}. Print them ascending.`,
    unheld: (number: string) => `**${number}** is an amount that C cannot hold.`,
    stray: (text: string) =>
      `“${text}” is not an amount as a judge wants it. Print only whole numbers and spaces.`,
    lines: "**Wrong layout:** print all the amounts on one line.",
    fits: "This typical mistake gives both outputs, though another slip might too:",
    noneFits: "None of the typical mistakes gives exactly that output.",
    tooLarge: "This puzzle is too large to try the typical mistakes on.",
    confirm: "A typical mistake fits, but one output is no proof. To find out, try:",
    watch: "Watch",
    watchTitle: "Watch a mistake",
    all: "All mistakes",
    intro: "See what the report on such a program would be.",
    asYours: "Suppose that your program did this:",
    hidden: "This puzzle hides the mistake. It shows on:",
    threeJugsOnly: "The tasks cover only the three-jug question, which is what the judges ask.",
    toSample: "Open 8 9 10",
    mistakes: {
      leavesOutZero: ["Leaves out 0", "0 is an amount too: C can be empty while A is."],
      threePoursDeep: [
        "Goes only three pours deep",
        "Some amounts need more pours. Go on until no state is new.",
      ],
      skipsStart: [
        "Never records the start",
        "A is empty at the start, so the full C is an answer.",
      ],
      visitedByC: [
        "Marks visited by C alone",
        "Different states can have the same C. Mark A and B together.",
      ],
      onlyWhenAllFits: [
        "Pours only when all of it fits",
        "A pour may also stop because the target is full.",
      ],
      ignoresEmptyA: ["Ignores “A is empty”", "Record C only in states where A holds 0."],
      losesOverflow: [
        "Loses what overflows",
        "What does not fit in the target stays in the source.",
      ],
    },
  },

  kept: {
    title: "Your programs",
    label: (number: number) => `Program ${number}`,
    summary: (lines: number, line: string) => `${counted(lines, "line")}${line && `: ${line}`}`,
  },

  run: {
    run: "Run",
    stop: "Stop",
    open: "Open a file",
    notPython: "Paste an output",
    source: "Your Python program",
    keys: "Esc, then Tab, leaves.",
    goBack: "Previous program",
    starter: ["Try the six pours.", "Mark and queue what is new."],
    work: {
      starting: "Starting Python",
      running: "Running",
      following: "Following its search",
      findingLine: "Looking for the line",
      suggesting: "Trying changes",
      recording: "Recording the run",
    },
    input: (done: number, of: number) => `Input ${done} of ${of}`,
    report: "Report",
    stale: "The program has changed since this run.",
    right: (inputs: number, isUsaco: boolean) =>
      `**Right** on all ${inputs} inputs${isUsaco ? ", up to USACO’s 20" : ""}.`,
    shownInstead: (input: string) => `The open puzzle is too large for it, so ${input} is shown.`,
    endings: {
      ended: (on) => `**Wrong** on **${on}**.`,
      syntax: (_, line) => `**Python cannot read** ${line ? `**line ${line}**` : "this program"}.`,
      crash: (on, line) => `**Crashed** on **${on}**${atLine(line)}.`,
      timeout: (on, line, seconds) =>
        `**Still running** on **${on}** after ${seconds} s${atLine(line)}. It may never end.`,
      unsupported: (on, line) =>
        `**Not judged**: this browser could not run it on **${on}**${atLine(line)}.`,
      flood: (on, line) => `**Stopped** on **${on}**${atLine(line)}: it wrote more than 1 MiB.`,
      memory: (on, line) => `**Stopped** on **${on}**${atLine(line)}: it ran out of memory.`,
    } satisfies Record<
      string,
      (input: string, line: number | undefined, seconds: number) => string
    >,
    prints: "It prints",
    nothing: "nothing",
    answer: "The answer is",
    unfollowed: "Its search could not be followed, so only its output was judged.",
    suspects: ([first, ...rest]: number[]) =>
      `Look first at **line ${first}**${rest.length > 0 ? `, then at ${rest.join(" and ")}` : ""}.`,
    suggest: "Suggest a change",
    noChange: "No small change was found that passes every input.",
    change: (line: number, inputs: number) =>
      `With this as **line ${line}**, it passes all ${inputs} inputs:`,
    accept: "Make this change",
  },

  search: {
    title: "Your search",
    key: "over the right one",
    pour: "Your pour",
    rightPour: "Right pour",
    missedPour: "The pour that gives it",
    toProgram: "Program",
    toSearch: "Search",
    place: (step: number, steps: number) => `State **${grouped(step)}** of ${grouped(steps)}`,
    pouringFrom: (state: State) => `It took **${tuple(state)}** to pour from.`,
    faults,
    flaws,
    captions: {
      impossible: "No pour ends like this.",
      missing: "Your search never pours from here.",
      endless: "Your search has been here many times.",
    },
    marks: { impossible: "no such pour", missing: "missed", endless: "again" },
    harmless: "The answers are right, but the search has a fault.",
    sound: (states: number) => `The search reaches all ${counted(states, "state")}, and no other.`,
    soundButWrong: (states: number) =>
      `The search is sound on all ${counted(states, "state")}, so the fault is in **recording or printing**.`,
    repeats:
      "An amount is repeated if its state is **taken twice**, or is recorded or printed twice.",
    soFar: (states: number) =>
      `The search has no fault as far as it goes (${counted(states, "state")}).`,
    onInput: (input: string) => `It was also run on ${input}.`,
    breadthFirst: "It goes **breadth-first**.",
    detour: (early: State, { state, before, from, to }: Pour) =>
      `Its order is **not breadth-first**: ${tuple(early)} comes before ${tuple(state)}, which takes fewer pours, by ${from}→${to} from ${tuple(before)}.`,
    cut: "Only its first 100,000 states are followed.",
  },

  problems: {
    programTooLong: "That program is too long. The limit is 256 KiB.",
    programNotText: "That file cannot be read as text. Open the .py file itself.",
    pythonMissing:
      "Python is missing: this page’s python.js must lie beside it. You can still paste an output.",
    pythonFailed: "Python did not start in this browser. You can still paste an output.",
  },
};
