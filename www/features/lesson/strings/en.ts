import { counted } from "../../../core/strings/english";
import { type Cases, tuple } from "../../../core/strings/notation";
import type { GraphsFigures, IntroFigures, LessonFault } from "./subjects";

const problems: Cases<LessonFault, "code"> = {
  lessonDamaged: () =>
    "The lesson is damaged or cut short. Ask for its link again, or for its file.",
  lessonNewer: () => "The lesson was made by a newer Three Jugs, and needs that to open.",
  lessonEmpty: () => "This browser does not have that lesson. Its author can send it from Share.",
  lessonNeedsMaze: () =>
    "The lesson on graphs needs the maze, and this copy of the page was built without it.",
  lessonScene: ({ scene }) => `Scene ${scene} of the lesson is damaged.`,
  lessonTooLong: ({ most }) => `A lesson holds at most ${most} scenes.`,
};

export default {
  title: "Lesson",
  inFile: "The lesson in this file",
  builtIn: {
    intro: {
      label: "Breadth-first search",
      description: "From the jugs to your own program, one press at a time.",
      startFrom: "Start from the built-in lesson",
    },
    graphs: {
      label: "From the jugs to any graph",
      description: "The same search in a maze, what it costs, Dijkstra's algorithm and A*.",
      startFrom: "Start from the lesson on graphs",
    },
  },
  inFileDescription: "The lesson that this copy of the page was saved with.",
  back: "Back in the lesson",
  next: "Go on",
  nextLesson: "Next lesson",
  explore: "Explore",
  resume: "Return to the lesson",
  leave: "Leave the lesson",
  changed:
    "**You have changed the puzzle or the search.** Try what you like: the lesson goes on with its own.",

  own: "Your own lesson",
  allOwn: "Your lessons",
  linked: "Lesson from a link",
  allLinked: "Lessons from links",
  summary: (scenes: number, note: string) => `${counted(scenes, "scene")}${note && `: ${note}`}`,
  howTo: "Set the page up as a scene should begin, come back here, and add it.",
  kept: "This browser keeps the lesson, but browsers may clear what they store. Keep the link or the saved file too.",
  notKept:
    "This browser refuses to store work, so the lesson may be lost when the page closes. Keep the link or the saved file.",
  add: "Add the current screen",
  fromOpen: "Start from the open lesson",
  fromNothing: "Start from nothing",
  unreadable: {
    newer: "Your own lesson was made by a newer Three Jugs, and needs that to open.",
    damaged: "Your own lesson is damaged, and cannot be opened.",
    advice: "It stays as it is if you start another above.",
    summary: "Cannot be opened",
    stored: "The lesson as it is stored",
  },
  undo: "Undo",

  scene: (number: number) => `Scene ${number}`,
  show: "Show",
  useScreen: "Use the current screen",
  up: "Move up",
  down: "Move down",
  remove: "Delete",
  note: "Note",
  answer: "After its steps (optional)",
  steps: "Steps",
  badSteps: (most: number, kept: number) =>
    `Steps is a whole number from 0 to ${most}. The scene keeps ${kept}.`,
  workStaysHere:
    "This scene opens with each student's own work. The pours, guesses or program that you see in it are yours, and are not part of the lesson.",

  play: "Play it",
  link: "Link to the lesson",
  local:
    "This link works only on this computer. Send the saved file, or give a public address in Share.",
  ownIsSaved: "A file saved for offline holds your own lesson too.",
  tooLongForLink:
    "The lesson is too long for a link. “Save for offline” gives a file that holds it.",

  /** Each scene's note and, if that asks something, its answer. */
  intro: (f: IntroFigures) => ({
    puzzle: [
      `The jugs hold ${f.capacities.join(", ")}, and only C starts full. A pour goes on until its source is empty or its target is full. **What can C hold while A is empty?**`,
    ],
    state: [
      `A **state** is what the three jugs hold, drawn as a card. The start is ${tuple(f.start)}. Which states can one pour reach?`,
      `Each jug can pour into either of the others: ${f.moves} pours. Only ${f.first.new} of them move water. Their states are **level 1**, one pour from the start.`,
    ],
    level: [
      "New states wait in the **queue**. To make the next **level**, each leaves it and tries every pour. How many states will be new?",
      `${f.second.new} are new, and join the queue. Another ${f.second.seen} pours only lead back to the start, so they are turned away.`,
    ],
    repeats: [
      "The tree is the **visited set**: every state met so far. A **repeat** has nothing new to give, so it never joins the queue. Watch the repeats take over.",
      `Level ${f.lastLevel} has ${f.last.seen} repeats, and only ${f.last.new} new state. The queue is running out.`,
    ],
    stop: [
      "When may the search stop, sure that it has missed nothing?",
      `When **the queue is empty**. Every pour from the ${f.states} states stays among them, so C can hold just **${f.answer.join(", ")}**.`,
    ],
    forgetting: [
      "With no **visited set**, the search cannot tell a repeat from a new state. What happens to the queue?",
      `Level ${f.lastLevel} has ${f.unmarkedLast} states in place of ${f.last.new}, and level ${f.farLevel} has **${f.unmarkedFar}**. All that is grey is a repeat, and the queue never empties.`,
    ],
    queue: [
      "A program needs no levels, only the **queue**. Each press takes the state at the front. Which level is poured from first?",
      "First in, first out. Level 2 waited until level 1 was done: that is **breadth-first**.",
    ],
    queueOnMap: [
      "A program needs only the **queue**. On this **map** a state is a point, in its level's colour. Which colour is taken first?",
      "First in, first out. Level 2 waited until level 1 was done: that is **breadth-first**.",
    ],
    code: [
      "This is the whole program. Follow the marked line as one state tries its pours. Which result joins the queue?",
      "Only one that is not yet in **seen**, the visited set. It is marked as it joins, so no state is queued twice.",
    ],
    fewest: [
      `Each card remembers its parent, and the parents make a route: ${f.poursToNine} pours leave 9 in C. Why can no fewer do it?`,
      "With fewer, an earlier level would have held that state. **A state's level is its fewest pours.**",
    ],
    fewestOnGraph: [
      `The blue route leaves 9 in C after ${f.poursToNine} pours. Here is **every pour** there is, as an arrow. Could one of them be a shortcut?`,
      `No arrow goes down more than one row, so ${f.poursToNine} rows take ${f.poursToNine} pours. **A state's level is its fewest pours.**`,
    ],
    depthFirst: [
      "**Depth-first** search has a **stack**: it goes on from the newest state, not the oldest. How many pours will it take to leave 1 in C?",
      `It takes ${f.deepPoursToOne}, where ${f.poursToOne} is enough. It finds a route, but not always a shortest.`,
    ],
    compare: [
      `Both meet the same ${f.states} states, and give the same answer. Breadth-first grows a wide tree, and depth-first a deep one.`,
    ],
    cost: [
      `States and pours form a **graph**. The **cost** of searching it is ${f.moves} pours for each state, and even these large jugs have only ${f.longStates} states.`,
    ],
    costWithTable: [
      `States and pours form a **graph**. Each state **costs** ${f.moves} pours and a cell. A has ${f.covered[0]} and B ${f.covered[1]}, of ${f.longWater}: **what does C hold?**`,
      `**C = ${f.longWater} − ${f.covered[0]} − ${f.covered[1]} = ${f.covered[2]}.** So two numbers name a state, and a cell. Even these large jugs have only ${f.longStates} states.`,
    ],
    write: [
      "**Now write it:** a queue, a visited set and one loop. Run it here in Python. For another language, choose “Paste an output”.",
    ],
  }),

  graphs: ({ jugs, lowered, walled, wading, detour, unaimed, aimed, ...f }: GraphsFigures) => ({
    graph: [
      `Draw every state of the jugs, and an arrow for every pour that moves water. That is a **graph**: ${jugs.vertices} **vertices**, joined by ${jugs.edges} **edges**.`,
    ],
    neighbours: [
      `A vertex's arrows lead to its **neighbours**. The search was never given this picture. How did it find the neighbours of ${tuple(jugs.start)}?`,
      `It poured, and got ${jugs.neighbours.map(tuple).join(" and ")}. A search **never builds the graph**. It needs only a rule that gives neighbours.`,
    ],
    maze: [
      "Here is another rule: a cell's neighbours are the open cells beside it. So **a maze is a graph**. What shape will its levels have?",
      `Ripples. Each number is a cell's level: its fewest steps from S. The ${walled.inRipple} cells of level ${f.ripple} now wait in the queue.`,
    ],
    code: [
      "This is the loop that solved the jugs, with its queue named **frontier**. What did it have to be told about mazes?",
      "Only its three arguments: the **start**, the **goals**, and the **edges** from a cell. The search is the same.",
    ],
    route: [
      "The search has reached G. Each cell points at its **parent**, the cell that it was reached from. How do we get the route?",
      `Follow the parents from G back to S, and reverse them. G is in level ${walled.steps}, so no route has fewer than these **${walled.steps} steps**.`,
    ],
    work: [
      `How much work is a search? This maze has **V = ${walled.vertices}** vertices and, counting each way, **E = ${walled.edges}** edges. Can the counts below pass V and E?`,
      `No. A vertex joins the queue only once, so its edges are tried only once. Here that is ${walled.taken} + ${walled.tried}, and it is always **O(V + E)**.`,
    ],
    mud: [
      `Now a step into brown **mud** costs ${f.mudCost}, and any other step ${f.plainCost}. Will breadth-first search find the cheapest route?`,
      `No. Its ${wading.steps} steps are the fewest, but they wade through the mud and **cost ${wading.cost}**. A queue knows nothing of cost.`,
    ],
    cheapest: [
      "So take the **cheapest** cell next, not the oldest. Each number is now the cost from S. What becomes of the cells in the mud?",
      "They wait, while cheaper cells pass them in the **priority queue**. That is **Dijkstra's algorithm**.",
    ],
    proof: [
      `G is next out, at a cost of ${detour.cost}. Could a cheaper route to G still turn up?`,
      `No: every waiting cell cost at least as much, and steps only add. The way round has ${detour.steps} steps, and **costs ${detour.cost}**, not ${wading.cost}.`,
    ],
    leastWater: [
      `Jugs have a cost too: the water poured. ${tuple(lowered.state)} already waits at a cost of ${lowered.was}. Is the first cost found always the last?`,
      `No. A cheaper way turns up, and its cost falls **from ${lowered.was} to ${lowered.now}**. A cost is final only once its vertex is taken.`,
    ],
    astar: [
      "Dijkstra's algorithm spreads every way. **A*** adds an **estimate** to each cost: the steps to G if nothing were in the way. Why is its flood so small?",
      `Cells that lead away from G must wait: it took **${aimed.taken}**, not ${unaimed.taken}. The estimate is never too high, so the route is still a cheapest one.`,
    ],
    play: [
      "**Your turn.** Draw walls and mud, drag S and G, and choose what to take next. Can you make A* take as many cells as Dijkstra?",
    ],
  }),

  problems,
};
