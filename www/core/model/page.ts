// The page: one link, the study of its question, and its open mode.

import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { checked, readAmounts, readQuestion } from "../../solver";
import type { Problem, Question, QuestionText } from "../../solver/types";
import type { Mode, ModeEntry } from "../mode";
import { setLanguage } from "../strings";
import type { AnyProblem } from "../strings/notation";
import { Capacities } from "./capacities";
import type { ModeContext } from "./context";
import {
  badValue,
  defaultLink,
  hasGoal,
  type Link,
  type LinkChange,
  placeInPuzzle,
  readLink,
  sameQuestion,
  subjectOf,
  withMode,
} from "./link";
import { Resizer } from "./resizer";
import { type Store, text } from "./store";
import { Study } from "./study";

/** All that lasts from one link, question or mode to the next. */
interface Opened {
  question: Question;
  study: Study;
  link: Signal<Link>;
  mode: Mode;
}

/** A bad part is reported and left out. With a bad puzzle, the last good one stays in its place. */
function judgeLink(fragment: string, last: Link): { link: Link; problem?: AnyProblem } {
  const { link, problem: badKey } = readLink(fragment, last);
  const question = checked(() => readQuestion(link.question));
  if (question.problem) {
    const withLastPuzzle = { ...link, ...placeInPuzzle(last), question: last.question };
    return { link: withLastPuzzle, problem: question.problem };
  }
  const { text, capacities } = question.value;
  const amounts = (given: string | undefined, count: number) =>
    checked(() => (given === undefined ? given : readAmounts(given, count).join()));
  const at = amounts(link.at, capacities.length);
  const why = amounts(link.why, 1);
  const whyOfGoal = hasGoal(text) && why.value ? badValue("why", why.value) : undefined;
  return {
    link: { ...link, question: text, at: at.value, why: whyOfGoal ? undefined : why.value },
    problem: badKey ?? at.problem ?? why.problem ?? whyOfGoal,
  };
}

/** The link with another question in it, at that question's start. */
function withQuestion(link: Link, question: QuestionText): Link {
  if (sameQuestion(question, link.question)) return link;
  const view = hasGoal(question) ? undefined : link.view;
  return { ...link, ...placeInPuzzle(defaultLink()), question, view };
}

/** What a mode throws as it opens is thrown again as it is drawn, where the shell can say so. */
function openGuarded(entry: ModeEntry, context: ModeContext): Mode {
  try {
    return entry.open(context);
  } catch (error) {
    return {
      screen: null,
      commands: {},
      status() {
        throw error;
      },
      content: () => ({ kind: "exercise", holdsAnswer: true }),
      close() {},
    };
  }
}

export class Page {
  readonly capacities: Capacities = new Capacities(this);
  readonly resizer: Resizer = new Resizer(this, this.capacities);
  private readonly opened: Signal<Opened>;
  private readonly speed = signal(1);
  private readonly linkProblem = signal<AnyProblem>();
  private readonly hasCrashed = signal(false);
  private readonly settings;

  readonly link: ReadonlySignal<Link> = computed(() => this.opened.value.link.value);
  readonly question: ReadonlySignal<Question> = computed(() => this.opened.value.question);
  readonly study: ReadonlySignal<Study> = computed(() => this.opened.value.study);
  readonly mode: ReadonlySignal<Mode> = computed(() => this.opened.value.mode);
  readonly modeName = computed(() => this.link.value.mode);
  /** The mode whose subject is searched, unless that is the jugs. */
  readonly otherSubject = computed(() => {
    const link = this.link.value;
    const owner = this.modes.find(({ name }) => name === subjectOf(link));
    return owner?.subject?.isOfJugs?.(link) ? undefined : owner;
  });
  readonly isPresenting = computed(() => this.link.value.present);
  readonly isEmbedded = computed(() => this.link.value.embed);
  /** What is wrong with the link that was opened, or with the page itself. */
  readonly problem = computed<AnyProblem | undefined>(() =>
    this.hasCrashed.value ? { code: "crashed" } : this.linkProblem.value,
  );

  constructor(
    /** Watch, and then the features' modes. */
    readonly modes: [ModeEntry, ...ModeEntry[]],
    readonly store: Store,
    fragment: string,
  ) {
    this.settings = store.record("settings", "all", { lang: text });
    const { link, problem } = judgeLink(fragment, defaultLink());
    this.linkProblem.value = problem;
    this.opened = signal(this.open(link));
  }

  openLink(fragment: string): void {
    const { link, problem } = judgeLink(fragment, this.link.peek());
    this.reopen(link, problem);
  }

  /** Opens a question, at its start unless it is open already. If it is refused, nothing changes. */
  ask(text: QuestionText, change: Partial<Link> = {}): Problem | undefined {
    const { value: question, problem } = checked(() => readQuestion(text).text);
    const link = this.link.peek();
    const onJugs = this.otherSubject.peek() ? withMode(link, "watch") : link;
    if (question) this.reopen({ ...withQuestion(onJugs, question), ...change });
    return problem;
  }

  /** The link, with a position past the end of the search written as the end. */
  linkAsShown(): Link {
    const link = this.link.peek();
    return this.mode.peek().status().isDone ? { ...link, position: "end" } : link;
  }

  chooseMode(mode: string, change: LinkChange = {}): void {
    this.reopen({ ...withMode(this.link.peek(), mode), ...change });
  }

  /** A bad link's error lasts until the link is changed. */
  changeLink(change: LinkChange): void {
    batch(() => {
      this.linkProblem.value = undefined;
      this.opened.peek().link.value = { ...this.link.peek(), ...change };
    });
  }

  chooseLanguage(lang: Link["lang"]): void {
    batch(() => {
      this.settings.update({ lang });
      setLanguage(lang ?? "");
      this.changeLink({ lang });
    });
  }

  report(problem: AnyProblem): void {
    this.linkProblem.value = problem;
  }

  dismissProblem(): void {
    this.changeLink({});
  }

  /** After a panic the solver is suspect. The link holds the place, so reloading loses nothing. */
  crash(): void {
    this.hasCrashed.value = true;
  }

  private reopen(link: Link, problem?: AnyProblem): void {
    batch(() => {
      this.linkProblem.value = problem;
      this.opened.value = this.open(link, this.opened.peek());
    });
  }

  private open(wanted: Link, old?: Opened): Opened {
    old?.mode.close();
    const isSameQuestion = old && sameQuestion(old.question.text, wanted.question);
    // The old study is closed first, so that two large searches are never held at once.
    if (!isSameQuestion) old?.study.close();
    const question = isSameQuestion ? old.question : readQuestion(wanted.question);
    const study = isSameQuestion ? old.study : new Study(question);
    // Each mode has a link of its own, so a mode that has been closed never wakes again.
    const link = signal(wanted);
    setLanguage(wanted.lang ?? this.settings.saved.peek().lang);
    const entry = this.modes.find(({ name }) => name === wanted.mode) ?? this.modes[0];
    const mode = openGuarded(entry, {
      question,
      study,
      store: this.store,
      link,
      changeLink: (change) => this.changeLink(change),
      ask: (text) => this.ask(text),
      chooseMode: (name) => this.chooseMode(name),
      resizer: this.resizer,
      speed: this.speed,
      setSpeed: (factor) => (this.speed.value = factor),
    });
    return { question, study, link, mode };
  }
}
