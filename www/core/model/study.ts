// The searches of one question, run in slices so that the page stays live.
import { batch, computed, signal } from "@preact/signals";
import * as solver from "../../solver";
import {
  type Explanation,
  type Facts,
  type Job,
  type Position,
  type Question,
  SEARCHES,
  type SearchName,
  type StepSize,
} from "../../solver/types";

/** The longest that searching holds up the page. */
const SLICE_MS = 8;
/** A long search redraws the page after this many slices, however long a redraw takes. */
const SLICES_PER_REPORT = 12;

/** What to search beside breadth-first search, which always runs. */
export interface Wanted {
  search?: SearchName;
  cheapest?: boolean;
}

/** Work is `cancelled` by the user, or `unneeded` because the goal is ruled out with no search. */
export type WorkStatus = "running" | "cancelled" | "unneeded";

/** The solver knows a search by its place in the list. */
const placeOf = (name: SearchName): number => SEARCHES.indexOf(name);

/** One kind of search on the study's question. Each function asks the solver. */
function bindSearch(read: () => solver.Study, name: SearchName) {
  const place = placeOf(name);
  return {
    name,
    facts: solver.searches()[place] as Facts,
    isEndless: read().isEndless(place),
    progress: computed(() => read().progress(place)),
    /** Up to 256 of the C values that the whole search finds: all of them, while C is below that. */
    finds: computed(() => read().foundSample(place)),
    figures: () => read().figures(place),
    frame: (size: StepSize, at: Position) => read().frame(place, size, at),
    turn: (at: Position) => read().turn(place, at),
    frontier: (at: Position) => read().frontier(place, at),
    statuses: (at: Position, cards: number[]) =>
      read().statuses(place, at, Uint32Array.from(cards)),
    events: (from: Position, to: Position) => read().events(place, from, to),
    fan: (at: Position) => read().fan(place, at),
    repeatsFrom: (index: number) => read().repeatsFrom(place, index),
    stop: (size: StepSize, stop: number) => read().stop(place, size, stop),
    previous: (size: StepSize, at: Position) => read().previous(place, size, at),
    sameMoment: (at: Position, other: SearchName) => read().sameMoment(place, at, placeOf(other)),
    cards: (first: number, end: number) => read().cards(place, first, end),
    find: (state: string) => read().find(place, state),
    rows: (first: number, end: number, fit: number, focus: number) =>
      read().rows(place, first, end, fit, focus),
    smallestFound: (marked: number) => read().smallestFound(place, marked),
    foundPerSlot: (marked: number) => read().foundPerSlot(place, marked),
    poursTo: (amount?: string) => read().poursTo(place, amount),
  };
}

export type WholeSearch = ReturnType<typeof bindSearch>;
/** What a view may ask of a search: nothing about where it is going, or what it costs in all. */
export type Search = Omit<
  WholeSearch,
  "stop" | "previous" | "sameMoment" | "figures" | "isEndless"
>;

/** What is needed to show a long search, and to stop it. */
export type Work = Pick<Study, "job" | "workStatus" | "isOutOfMemory" | "setWork">;

export class Study {
  private readonly inSolver: solver.Study;
  private readonly searches = new Map<SearchName, WholeSearch>();
  private readonly revision = signal(0);
  private readonly jobLeft = signal<Job>();
  private readonly work = signal<WorkStatus>("running");
  private wanted?: solver.Wanted;
  private nextSlice?: ReturnType<typeof setTimeout>;

  /** What is still being searched, or would be if the work were running. */
  readonly job = computed(() => this.jobLeft.value);
  readonly workStatus = computed(() => this.work.value);
  /** Whether the search being watched, or the one for its routes, was refused more memory. */
  readonly isOutOfMemory = computed(() => {
    const places = [this.wanted?.search ?? 0, placeOf("bfs")];
    return places.some((place) => this.solver().progress(place).status === "noMemory");
  });

  constructor(question: Question) {
    this.inSolver = new solver.Study(question.text);
    this.want({});
  }

  /** Whatever reads a search is brought up to date as the search advances. */
  readonly search = (name: SearchName): WholeSearch => {
    const search = this.searches.get(name) ?? bindSearch(() => this.solver(), name);
    this.searches.set(name, search);
    return search;
  };

  /** The fewest pours to a C value or, with none given, to the goal; or why there are none. */
  shortest(amount?: string): Explanation {
    return this.solver().shortest(amount);
  }

  cheapest(): Explanation {
    return this.solver().cheapest();
  }

  /** Whether there is a reason against the goal that takes no search. */
  isRuledOut(): boolean {
    return this.inSolver.isRuledOut();
  }

  /** The solver's own object, for a feature whose Rust works on the study. The study frees it. */
  solver(): solver.Study {
    // Reading the revision is what has the caller drawn again as the searches advance.
    this.revision.value;
    return this.inSolver;
  }

  /** Cancel applies to one search, so asking for another starts work again. */
  want({ search = "bfs", cheapest = false }: Wanted): void {
    this.begin({ search: placeOf(search), cheapest, comparison: this.wanted?.comparison ?? false });
  }

  /** While this is on, every kind of search is run to its end. */
  setCompared(comparison: boolean): void {
    if (this.wanted) this.begin({ ...this.wanted, comparison });
  }

  /** A search that is stopped keeps its levels so far. */
  setWork(status: WorkStatus): void {
    clearTimeout(this.nextSlice);
    const { wanted } = this;
    if (!wanted) return;
    batch(() => {
      this.work.value = status;
      if (status === "running") this.runSlice(wanted, 0);
      else this.report(this.inSolver.job(wanted));
    });
  }

  close(): void {
    clearTimeout(this.nextSlice);
    this.wanted = undefined;
    this.inSolver.free();
  }

  private begin(wanted: solver.Wanted): void {
    if (JSON.stringify(wanted) === JSON.stringify(this.wanted)) return;
    this.wanted = wanted;
    this.setWork("running");
    // Only a search that outlasts its first slice is long. The other jobs of a short one are short.
    if (this.jobLeft.peek()?.kind === "search" && this.isRuledOut()) this.setWork("unneeded");
  }

  /** The first slice has no time of its own: the solver does only as much as a small puzzle needs. */
  private runSlice(wanted: solver.Wanted, done: number): void {
    const left = this.inSolver.advance(wanted, done === 0 ? 0 : SLICE_MS);
    if (!left || done % SLICES_PER_REPORT === 0) this.report(left);
    if (left) this.nextSlice = setTimeout(() => this.runSlice(wanted, done + 1));
  }

  private report(left: Job | undefined): void {
    batch(() => {
      this.jobLeft.value = left;
      this.revision.value = this.revision.peek() + 1;
    });
  }
}
