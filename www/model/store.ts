// What the link holds, and the solver's session for its question.
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  checked,
  isRuledOut,
  type Problem,
  type QuestionText,
  readAmounts,
  readQuestion,
  Session,
  type Setup,
} from "../solver";
import {
  type AnyProblem,
  DEFAULT_LINK,
  type Link,
  questionKey,
  readLink,
  START,
  textOf,
} from "./link";

/** The longest that searching holds up the page. */
const SLICE_MS = 8;
/** A long search redraws the page this often. */
const REPORT_MS = 100;

const current = signal(DEFAULT_LINK);
export const link: ReadonlySignal<Link> = current;

function field<Key extends keyof Link>(key: Key): ReadonlySignal<Link[Key]> {
  return computed(() => current.value[key]);
}

export const question = field("question");
export const minimize = field("minimize");
export const position = field("position");
export const step = field("step");
export const view = field("view");
export const code = field("code");
export const search = field("search");
export const mode = field("mode");
export const at = field("at");
export const why = field("why");
export const lang = field("lang");
export const inside = field("inside");
export const present = field("present");
export const embed = field("embed");
export const reveal = field("reveal");

export const problem = signal<AnyProblem>();
export const key = computed(() => questionKey(question.value));
export const setup = computed<Setup>(() => readQuestion(question.value));
export const isThreeJugs = computed(() => setup.value.aim.kind === "amounts");

export const isSearching = signal(false);
export const isCancelled = signal(false);

let session: Session | undefined;
const revision = signal(0);
let nextSlice: ReturnType<typeof setTimeout> | undefined;

/** The session. Whatever reads it is brought up to date as its searches advance. */
export function solver(): Session {
  revision.value;
  session ??= new Session(current.peek().question);
  return session;
}

/** Changes anything but the question. */
export function change(patch: Partial<Omit<Link, "question">>): void {
  batch(() => {
    current.value = { ...current.peek(), ...patch };
    if (problem.peek()?.code !== "crashed") problem.value = undefined;
    if (patch.search || patch.view || patch.minimize) searchOn();
  });
}

/** Opens a question at its start. If it is refused, nothing changes. */
export function ask(text: QuestionText, patch: Partial<Link> = {}): Problem | undefined {
  const read = checked(() => textOf(readQuestion(text)));
  if (read.problem) return read.problem;
  batch(() => {
    problem.value = undefined;
    open({
      ...current.peek(),
      position: START,
      at: undefined,
      why: undefined,
      ...patch,
      question: read.value,
    });
  });
  return undefined;
}

/** Opens a fragment. A bad part is reported, and the rest holds. */
export function openLink(fragment: string, languages: readonly string[]): void {
  const { link: wanted, hasView, problem: badKey } = readLink(fragment, languages);
  const read = checked(() => textOf(readQuestion(wanted.question)));
  batch(() => {
    const { question, position, at, why } = current.peek();
    const unselected = { at: undefined, why: undefined };
    open(
      read.value
        ? { ...wanted, ...unselected, question: read.value }
        : { ...wanted, question, position, at, why },
    );
    const badSelection = read.value && select(wanted, hasView);
    problem.value = read.problem ?? badKey ?? badSelection;
  });
}

/** Applies a link's `at` and `why`, which only make sense once its question is open. */
function select({ at, why }: Link, hasView: boolean): AnyProblem | undefined {
  const amounts = (text: string | undefined, count: number) =>
    checked(() => (text === undefined ? undefined : readAmounts(text, count).join()));
  const state = amounts(at, setup.peek().capacities.length);
  const amount = amounts(isThreeJugs.peek() ? why : undefined, 1);
  const isUnreached = state.value && !isSearching.peek() && !solver().find("bfs", state.value);
  change({ at: isUnreached ? undefined : state.value, why: amount.value });
  if (!hasView && amount.value && solver().why(amount.value).kind === "island")
    change({ view: "map" });
  if (isUnreached) return { code: "linkUnreached", text: state.value ?? "" };
  return state.problem ?? amount.problem;
}

function open(next: Link): void {
  const isSame = questionKey(next.question) === key.peek();
  current.value = isSame ? { ...next, question: question.peek() } : next;
  if (!isSame) {
    // Freed first, so that two large traces are never held at once.
    session?.free();
    session = undefined;
    isCancelled.value = false;
    revision.value++;
  }
  searchOn();
  // A goal that is ruled out needs no search. A long one waits for someone who wants it anyway.
  if (!isSame && isSearching.peek() && isRuledOut(solver().shortest())) setCancelled(true);
}

/** Searches for the shortest slice now, which is all that a small puzzle needs, and for more as time allows. */
function searchOn(milliseconds = 0, reportedAt = Number.NEGATIVE_INFINITY): void {
  clearTimeout(nextSlice);
  if (isCancelled.peek()) return;
  const { search, view, minimize } = current.peek();
  const hasMore = solver().advance(milliseconds, search, view === "compare", minimize === "poured");
  const isDue = !hasMore || performance.now() - reportedAt > REPORT_MS;
  if (isDue) {
    batch(() => {
      isSearching.value = hasMore;
      revision.value++;
    });
  }
  if (hasMore)
    nextSlice = setTimeout(searchOn, 0, SLICE_MS, isDue ? performance.now() : reportedAt);
}

/** Stops a long search, keeping its levels so far, or lets it go on. */
export function setCancelled(cancelled: boolean): void {
  batch(() => {
    isCancelled.value = cancelled;
    revision.value++;
    searchOn();
  });
}
