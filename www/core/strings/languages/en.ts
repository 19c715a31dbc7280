import type {
  Explanation,
  Fan,
  Job,
  Marking,
  Pour,
  Question,
  Rule,
  SearchName,
  State,
} from "../../../solver/types";
import { action, counted } from "../english";
import {
  type Arithmetic,
  type Cases,
  type CoreProblem,
  grouped,
  type MoveName,
  moveNameOf,
  tuple,
  tuples,
} from "../notation";

function tally(fan: Fan, move: MoveName): string {
  return `${counted(fan.new + fan.seen + fan.unchanged, move)}: **${grouped(fan.new)} new**, ${grouped(fan.seen)}`;
}

const outOf = (last: number | undefined): string =>
  last === undefined ? "" : ` of ${grouped(last)}`;

function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A move, and why it stops. */
function pouring({ from, to, emptiesSource }: Pour): string {
  if (from === "tap") return `**Fill ${to}**`;
  if (to === "drain") return `**Empty ${from}**`;
  return `Pour **${from} into ${to}** until ${emptiesSource ? `${from} is empty` : `${to} is full`}`;
}

const needsGoal: Record<Rule, string> = {
  jugCount: "The question about C needs three jugs. With more or fewer, the rules need a goal.",
  start: "The question about C starts with only C full. With another start, the rules need a goal.",
  tap: "The question about C has no tap. With one, the rules need a goal.",
  drain: "The question about C has no drain. With one, the rules need a goal.",
};

const problems: Cases<CoreProblem, "code"> = {
  noPuzzle: () => "There is no puzzle in that text. Give three capacities, as in 8 9 10.",
  empty: () => "This is empty. Type a whole number.",
  zero: () => "A capacity cannot be 0. It must be at least 1.",
  negative: ({ text }) => `“${text}” is negative, and a jug cannot hold less than nothing.`,
  fraction: ({ text }) => `“${text}” is a fraction. Use a whole number.`,
  word: ({ text }) => `“${text}” is not a number. Use digits.`,
  tooLarge: ({ text }) => `“${text}” is too large. The limit is 10^15.`,
  count: ({ text, wanted, given }) =>
    `“${text}” has too ${given < wanted ? "few" : "many"} numbers: ${wanted} needed, ${given} given.`,
  ambiguousNumber: ({ text }) =>
    `“${text}” is ambiguous. Write numbers with no digit groups, and one kind of separator.`,
  ambiguousNames: ({ text }) => `“${text}” is ambiguous. Name every jug once, as in A=8 B=9 C=10.`,
  rounded: ({ text }) => `“${text}” may have been rounded by a spreadsheet. Write all its digits.`,
  notAState: ({ text }) => `“${text}” is not a state. Put one on each line, as 0 8 2 or 0 8.`,
  tooLong: () => "That text is too long. The limit is 1 MiB.",
  noGoal: () => "These rules need a goal: an amount in any jug, a state or a total.",
  needsGoal: ({ rule }) => needsGoal[rule],
  twoGoals: () => "There are two goals. Give only one.",
  jugCount: ({ given }) => `A puzzle has 2 to 6 jugs, not ${given}.`,
  startLength: ({ wanted, given }) =>
    `The start needs ${wanted} amounts, one for each jug, but has ${given}.`,
  goalLength: ({ wanted, given }) =>
    `The goal needs ${wanted} entries, one for each jug, but has ${given}.`,
  startOverCapacity: ({ jug, amount, capacity }) =>
    `${jug} cannot start with ${amount}: it holds only ${capacity}.`,
  limit: () => "That is past the limit of what can be searched or listed.",
  linkTooLong: () => "The link is too long (the limit is 8 KiB), so the default puzzle is open.",
  linkMalformed: () => "The link is malformed: it has a % that starts no character code.",
  linkDamaged: ({ text }) => `The link was cut short or altered: “${text}” means nothing here.`,
  linkTwice: ({ key }) => `The link gives ${key} twice. The first was taken.`,
  linkValue: ({ key, text }) => `The link has a bad value for ${key}: “${text}”. It was left out.`,
  linkUnreached: ({ text }) => `The link selects (${text}), which this search never reaches.`,
  crashed: () => "The solver failed. Reload the page to go on from this step.",
};

const aims = {
  amounts: "What can **C** hold while **A is empty**?",
  any: (amount: string) => `Goal: get **${amount} in any jug**.`,
  total: (amount: string) => `Goal: get **${amount} in all the jugs together**.`,
  state: (amounts: string[]) =>
    `Goal: reach **${tuple(amounts)}**${amounts.includes("_") ? ", where _ is any amount" : ""}.`,
};

/** Why a C value or a goal can or cannot be reached. */
const reasons: Cases<Explanation, "kind", Question> = {
  route: ({ length }, question) =>
    length === 0
      ? `It is so at the start, with no ${moveNameOf(question)} at all.`
      : `It takes ${counted(length, moveNameOf(question))}, and no fewer.`,
  reachable: () =>
    "The shortcut shows it. No search has got that far, so there is no route to show.",
  noMemory: () => "The search ran out of memory before it could tell.",
  unknown: () => "The search stopped before it could tell.",
  overCapacity: ({ jug }) =>
    jug ? `That is more than ${jug} can hold.` : "That is too much for these jugs.",
  restTooLarge: ({ rest }, { capacities }) =>
    `B would have to hold the other ${rest}, and it holds only ${capacities[1]}.`,
  divisor: ({ divisor }) =>
    `The capacities and the start are all multiples of ${divisor}, so every amount is too.`,
  island: ({ states, isComplete }) => {
    const few = `these ${states.length}: ${tuples(states)}`;
    const many = isComplete
      ? `the ${states.length} of one chain`
      : `one chain of more than ${grouped(states.length - 1)}`;
    return `That state is on an **island**. Every pour leaves a jug empty or full, and the only such states that lead there are ${states.length <= 6 ? few : many}. No reached state pours into any of them.`;
  },
  tooLittleWater: ({ water }) => `There is only ${water} to begin with, and no tap.`,
  tooMuchWater: ({ water }) => `There is ${water} to begin with, and no drain for the rest.`,
  noJugEmptyOrFull: () =>
    "Every move leaves some jug empty or full, and this goal has no such jug.",
  exhausted: ({ states }) =>
    `Moves lead only among ${counted(states, "state")}, and none meets the goal.`,
};

const searches: Record<SearchName, string> = {
  bfs: "Breadth-first search",
  "bfs-late": "Breadth-first, marking late",
  "bfs-unmarked": "Breadth-first, no visited set",
  dfs: "Depth-first search",
};

const take: Record<Marking, (state: State, move: MoveName) => string> = {
  whenQueued: (state, move) =>
    `Take **${tuple(state)}** from the front of the queue, and try each ${move} from it.`,
  whenTaken: (state) =>
    `Take **${tuple(state)}** from the queue. It was not marked, so mark it now.`,
  onEntry: (state, move) => `Enter **${tuple(state)}**, mark it, and try each ${move} from it.`,
  never: (state, move) =>
    `Take **${tuple(state)}** from the queue, mark nothing, and try each ${move}.`,
};

const busy: Cases<Job, "kind"> = {
  search: ({ states }) => `Searching: ${counted(states, "state")}`,
  routes: ({ states }) => `Finding the shortest routes: ${counted(states, "state")}`,
  cheapest: ({ states }) => `Finding the least water: ${counted(states, "state")}`,
  comparison: ({ states }) => `Comparing: ${counted(states, "state")}`,
};

const stopped: Cases<Job, "kind"> = {
  search: ({ states }) => `Stopped at ${counted(states, "state")}`,
  routes: () => "The search for the shortest routes is stopped",
  cheapest: () => "The search for the least water is stopped",
  comparison: () => "The comparison is stopped",
};

export default {
  name: "English",
  title: "Three Jugs",
  pageTitle: (jugs: string) => `Three Jugs: breadth-first search on ${jugs}`,
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Copy it by hand",
  saveForOffline: "Save for offline",
  linkMayBeCut: "Chat and mail may cut a link this long. The saved file is safer to send.",
  storageRefused:
    "This browser is not saving your work: its storage is full or turned off. The work lasts until you close or reload this page.",
  screenFailed:
    "This screen failed to open. Other puzzles and modes may still work. If the cause is work saved in this browser, erasing that will mend it.",
  reload: "Reload",
  problems,
  aims,
  reasons,
  searches,

  header: {
    capacities: "Capacities",
    capacity: (jug: string) => `Capacity of ${jug}`,
    problemIn: (jug: string, problem: string) => `${jug}: ${problem}`,
    stillShowing: (jugs: string) => `The page still shows ${jugs}.`,
    mode: "What to do",
    menu: "Menu",
    present: "Present",
    fullScreen: "Full screen",
    leavePresent: "Exit",
    holdAnswer: "Hide answer",
    revealAnswer: "Reveal answer",
    openFull: "Open the full page",
    puzzles: "Puzzles",
    watch: "Watch",
    watchDescription: "Step through the search, one level at a time.",
    practise: "Practise",
    continueWork: (exercise: string, jugs: string) => `Continue ${exercise}: ${jugs}`,
    continueDescription: "Go on from where you stopped.",
  },

  examples: {
    threeJugs: "The three-jug question",
    giants: "Very large puzzles",
    classics: "Classic puzzles",
    best: (moves: number) => `Best: ${counted(moves, "move")}`,
    lines: {
      sample: "The judges' sample. Why 9, and why not 3?",
      milk: "B is so small that, with A empty, C never holds less than 5.",
      everyAmount: "Every amount that B leaves room for turns up.",
      divisor: "All even, so no odd amount ever appears.",
      smallest: "The smallest puzzle. 0 is an answer too.",
      deepest: "201 levels: water moves one unit at a time.",
      billiards: "On the map it bounces like a billiard ball.",
      millions: "Almost four million states, and still quick.",
      beyond: "Far too large to search. The shortcut answers.",
      fountain: "Measure 4 with a tap and a drain.",
      wine: "Share 8 of wine equally between two people.",
      oil: "Halve 10 of oil, as in old Japanese arithmetic.",
      twelve: "Halve 12. It takes longer than it looks.",
      thirds: "Share 24 equally among three, with four vessels.",
      milkCans: "Two full milk cans. Give each customer's jug 2.",
    },
  },

  rules: {
    title: "Change the rules",
    capacities: "Capacities (2 to 6 jugs)",
    start: "Starting amounts (blank: last jug full, or all empty with a tap)",
    tap: "A tap: any jug may be filled",
    drain: "A drain: any jug may be emptied",
    aim: "Goal",
    aims: {
      amounts: "Every C value with A empty (three jugs)",
      any: "An amount in any jug",
      goal: "A state, with _ for any amount",
      total: "A total in all jugs",
    },
    target: "Amount or state",
    minimize: "Best means",
    costs: { moves: "Fewest moves", poured: "Least water poured" },
    apply: "Apply",
    reset: "Reset to 8 9 10",
  },

  stage: {
    title: "The jugs",
    rule: ({ text: { any, goal, total }, tap, drain }: Question, isBrief = false) =>
      [
        !isBrief && !(any ?? goal ?? total) && "Only C starts full.",
        isBrief
          ? "Pour until the source is empty or the target is full."
          : "A pour goes on until its source is empty or its target is full.",
        tap && "The tap fills a jug.",
        drain && "The drain empties one.",
      ]
        .filter(Boolean)
        .join(" "),
    of: (capacity: number | string) => `of ${capacity}`,
    holds: (jug: string, amount: string, capacity: number) =>
      `${jug} holds ${amount} of ${capacity}`,
    rim: (jug: string) => `Rim of ${jug}`,
    or: "or",
    trying: (state: State, move: MoveName) => `Trying each ${move} from ${tuple(state)}`,
    /** Longest form first. */
    arithmetic: ({ from, to, has, room, moved }: Arithmetic) => [
      `${from} had ${has}, ${to} had room for ${room}, so **min(${has}, ${room}) = ${moved}** moved`,
      `${from} had ${has}, ${to} had room for ${room}: **min(${has}, ${room}) = ${moved}**`,
      `**min(${has}, ${room}) = ${moved}**`,
    ],
    tap: "tap",
    drain: "drain",
    move: (from: string, to: string) =>
      from === "tap" ? `fill ${to}` : to === "drain" ? `empty ${from}` : `${from}→${to}`,
  },

  story: {
    pour: (pour: Pour) =>
      `${pouring(pour)}: ${tuple(pour.before)} becomes **${tuple(pour.state)}**.`,
    title: (search: string, level: number | undefined) =>
      level === undefined ? `**${search}**` : `**${search}**, level ${grouped(level)}`,
    titleAtEnd: (search: string) => `**${search}**, the end`,
    tally: (fan: Fan, move: MoveName) =>
      `${tally(fan, move)} seen before, ${grouped(fan.unchanged)} change nothing`,
    tallyOfKept: (fan: Fan, move: MoveName) =>
      `${tally(fan, move)} repeats kept, ${grouped(fan.unchanged)} change nothing`,
    total: (states: number, pours: number, move: MoveName) =>
      `${counted(states, "state")}, ${counted(pours, move)} tried in all`,
    take,
    drop: (state: State) => `**${tuple(state)}** is a repeat: it is marked already, so drop it.`,
    queued: (pour: Pour) =>
      `${sentence(action(pour))}: **${tuple(pour.state)}** is queued already, and not yet marked.`,
    sourceEmpty: (pour: Pour) =>
      `${sentence(action(pour))}: no change, because **${pour.from} is empty**.`,
    targetFull: (pour: Pour) =>
      `${sentence(action(pour))}: no change, because **${pour.to} is full**.`,
    queuedAnyway: "It is queued all the same.",
    goalMet: "**The goal is met**, so the search stops.",
    noMemory:
      "**The search stops here**, for want of memory. The page takes up to 512 MiB, if the browser gives it.",
    beyond:
      "This puzzle has **more than 5,000,000 states**, the most that a search may hold, so there are no levels.",
    found: (amounts: string) => `Found so far: ${amounts}.`,

    start: (state: State) => `The start is **${tuple(state)}**.`,
    startWaits: (state: State) => `The start, **${tuple(state)}**, waits in the queue.`,
    opening: "Each card is a **state** of the jugs. Amber marks an answer.",
    visited: (states: number) => `Visited set: ${counted(states, "state")}.`,
    covered: "**C is covered.** A and B are enough to tell what it holds.",
    noVisitedSet: (states: number, different: number) =>
      `**No visited set:** ${grouped(states)} queued, ${grouped(different)} different.`,
    level: (fan: Fan, question: Question, dropped: number) => {
      const states =
        fan.new === 1 ? "**1 new state** is" : `**${grouped(fan.new)} new states** are`;
      const distance = `**${counted(fan.level, moveNameOf(question))}**`;
      const repeats = `; ${counted(dropped, "repeat")} (×) ${dropped === 1 ? "is" : "are"} turned away`;
      return `${states} exactly ${distance} from the start${dropped > 0 ? repeats : ""}.`;
    },
    levelUnmarked: (fan: Fan) =>
      `Nothing is turned away: level ${grouped(fan.level)} has **${counted(fan.new + fan.seen, "state")}**, of which ${grouped(fan.new)} ${fan.new === 1 ? "is" : "are"} new.`,
    levelTold: (fan: Fan, move: MoveName) =>
      `Each state of level ${grouped(fan.level - 1)} left the queue and tried every ${move}, which gave ${counted(fan.new, "new state")}.`,
    queuedAsNew: (pour: Pour) =>
      `${pouring(pour)}: **${tuple(pour.state)}** is new, so it joins the back of the queue.`,
    enteredAsNew: (pour: Pour) =>
      `${pouring(pour)}: **${tuple(pour.state)}** is new, so the search goes straight into it.`,
    seen: (pour: Pour) => `${sentence(action(pour))}: **${tuple(pour.state)}** was seen before.`,
    dropped: (pour: Pour) =>
      `${sentence(action(pour))}: **${tuple(pour.state)}** is visited already, so it is dropped.`,
    exhausted: {
      queue: (states: number, move: MoveName) =>
        `**The queue is empty**, so the search stops. No ${move} from the ${counted(states, "state")} gives a new one.`,
      stack: (states: number, move: MoveName) =>
        `**The stack is empty**, so the search stops. No ${move} from the ${counted(states, "state")} gives a new one.`,
    },
    limit: (states: number) =>
      `**The search stops** with the goal not met: going on would pass its limit of ${grouped(states)} states.`,
    endless: (states: number) =>
      `With no visited set **the queue would never end**. One more level would pass the limit of ${grouped(states)} states.`,
  },

  hand: {
    invitation: "Drag one jug onto another to pour.",
    title: "You are pouring",
    leave: "Back to the search",
    chooseTarget: "Now choose where to pour it.",
    poured: (pour: Pour) => `You ${action(pour)}, and get **${tuple(pour.state)}**.`,
    met: (level: number | undefined) =>
      level === undefined
        ? "The search has been there."
        : `The search has it in level ${grouped(level)}.`,
    notMet: "The search has not got there.",
  },

  levels: {
    noMemory: "Out of memory. The levels so far are kept.",
    title: "The search",
    view: "View",
    views: {
      levels: "Levels",
    },
    lookInside: "Look inside",
    closeInside: "Close inside",
    level: (level: number) => `Level ${level}`,
    depth: (pours: number) => `Depth ${pours}`,
    repeatOf: (state: State) => `${tuple(state)} again: a repeat, turned away`,
    overview: (level: number, last: number) =>
      `The whole search from top to bottom, now at ${grouped(level)} of ${grouped(last)}. Each dot is a find. Press to go there.`,
    card: (state: State, row: string, pour: Pour | undefined, isAnswer: boolean) =>
      `State ${state.join(", ")}: ${row.toLowerCase()}, ${pour ? `from ${tuple(pour.before)}: ${action(pour)}` : "the start"}${isAnswer ? ", an answer" : ""}`,
    repeat: "a repeat",
    hidden: "A state still to predict",
    more: (count: number) => `+${grouped(count)}`,
    openLevel: (level: number, size: number) => `Level ${level}: all ${counted(size, "state")}`,
    page: (first: number, last: number) => `States ${grouped(first)} to ${grouped(last)}`,
    earlier: "Earlier",
    later: "Later",
    busy,
    stopped,
    cancel: "Cancel",
    resume: "Resume",
    threeJugsOnly:
      "This view fits only the three-jug question, which asks for every C value and has no goal.",

    statuses: {
      current: "being tried",
      done: "done",
    },
    waiting: "waiting",
    unneeded: "The goal is ruled out, so the long search was not run.",
    searchAnyway: "Run it",
  },

  values: {
    title: "The answer",
    soFar: "Found so far:",
    answer: "Answer:",
    held: "The answer is held back.",
    at: (level: number) => `level ${level}`,
    after: (pours: number) => counted(pours, "pour"),
    notYet: "not yet",
    impossible: "impossible",
    tile: (amount: number, status: string) => `C = ${amount}: ${status}`,
    ruler: (capacity: number, count: number) =>
      `A ruler from 0 to ${capacity}, with ${counted(count, "amount")} marked`,
    ask: "Can C hold",
    askButton: "Ask",
    can: (amount: string) => `**C can hold ${amount}** with A empty.`,
    cannot: (amount: string) => `**C cannot hold ${amount}** with A empty.`,
    byDepthFirst: (pours: number) => `Depth-first search takes ${grouped(pours)}.`,
    reason: "The reason",
    replay: "Replay",
    lastOnly: (count: number) => `the last ${count}:`,
    notKnown: (what: string) => `${what}: not known yet.`,
    notMet: "Not met yet. Each level tries one more move.",
    unreachable: "**It cannot be done.**",
    shortest: "Fewest moves",
    cheapest: "Least water",
    cost: (moves: number, poured: string | undefined) =>
      `${counted(moves, "move")}${poured ? `, ${poured} poured` : ""}`,

    count: (count: number) => counted(count, "amount"),
    soFarWithCount: (count: number) => `Found so far, ${grouped(count)}:`,
    answerWithCount: (count: number) => `Answer, ${counted(count, "amount")}:`,
    why: (amount: number) => `Why ${amount}?`,
    whyNot: (amount: number) => `Why not ${amount}?`,
    all: "All the amounts",
    firstOnly: (count: number) => `The smallest ${grouped(count)} are shown.`,
    tooManyToCopy: (most: number) =>
      `Copy takes up to ${grouped(most)} amounts, and this answer has more. The jugs command prints longer ones.`,
  },

  lane: {
    /** Each kind's name, and what stands over its two ends. */
    titles: {
      queue: ["Queue", "← next out", "new states join ←"],
      stack: ["Stack", "← top: newest", "bottom: oldest"],
      priorityQueue: ["Priority queue", "← lowest first", "highest"],
      byAge: ["Waiting", "← oldest", "newest"],
    },
    empty: "empty",
    label: {
      queue: (count: number) => `The queue: ${grouped(count)} waiting`,
      stack: (count: number) => `The stack: ${grouped(count)} on it`,
      byAge: (count: number) => `${grouped(count)} waiting, the oldest first`,
      priorityQueue: (count: number) => `The priority queue: ${grouped(count)} waiting`,
    },
    spoken: {
      queue: (count: number, first: State[]) =>
        `The queue has ${grouped(count)}, from the front: ${tuples(first)}.`,
      stack: (count: number, first: State[]) =>
        `The stack has ${grouped(count)}, from the top: ${tuples(first)}.`,
    },
  },

  controls: {
    title: "Steps",
    start: "Start",
    back: "Back",
    next: { level: "Next level", state: "Next state", pour: "Next pour", move: "Next move" },
    play: "Play",
    pause: "Pause",
    end: "End",
    speed: "Speed",
    stepSize: "Step size",
    steps: { level: "By level", state: "By state", pour: "By pour", move: "By move" },
    scrubber: "Position in the search",
    level: (level: number, last?: number) => `Level **${grouped(level)}**${outOf(last)}`,
    step: (step: number, last?: number) => `Step **${grouped(step)}**${outOf(last)}`,
    done: "**Done**",
    atLimit: "**At its limit**",
    keys: "Keys",
    keyList: [
      ["→, PageDown", "Next"],
      ["←, PageUp", "Back"],
      ["Home, End", "Go to the start or the end"],
      ["Space", "Play or pause"],
      ["↑, ↓", "Change a capacity, in its field or on its jug's rim"],
      ["Esc", "Close, undo a drag, or leave Present"],
      ["?", "This list"],
    ],
    search: "Kind of search",
  },

  kept: {
    where: "This browser keeps these, but browsers may clear what they store.",
    whichMayGo: (count: number, most: number) =>
      `There are now ${count}, and this list is meant for ${most}. Which may go? If you close this, all of them stay.`,
    remove: (name: string) => `Delete “${name}”`,
    confirm: "Delete for good",
    cancel: "Keep it",
  },

  forget: {
    title: "Forget my work",
    question:
      "This browser keeps your lessons, mazes and programs, and your work in the exercises. On a shared computer you can erase it all. That cannot be undone.",
    confirm: "Erase it all",
  },
};
