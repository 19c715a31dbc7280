// The capacity fields: what has been typed and not yet applied, and what is wrong with it.
import { batch, computed, signal } from "@preact/signals";
import { checked, readCapacity, withCapacities } from "../../solver";
import type { Problem, Question, QuestionText } from "../../solver/types";
import type { Asker } from "./asker";
import { SAMPLE, sameQuestion } from "./link";

const SHOWN_CHARS = 80;
const SEVERAL_NUMBERS = /\S[\s,;，]+\S/;

/** `jug` is the field to blame, unless it is the puzzle as a whole. */
type Refusal = { problem: Problem; jug?: number };
type Reading = Refusal | { problem?: undefined; value: QuestionText };

interface Typed {
  /** The question that it was typed over. Once another is open, it counts for nothing. */
  question?: Question;
  /** The text of each field that has been changed, by its jug. */
  drafts: Record<number, string>;
  refusal?: Refusal;
}

/** Two numbers with a comma between them may be one number, with its digits grouped. */
function isWholePuzzle(field: string, problem: Problem): boolean {
  const isGrouped = problem.code === "ambiguousNumber" && !/[\n\r]/.test(field.trim());
  return SEVERAL_NUMBERS.test(field) && !isGrouped;
}

/** What the fields say together. A whole puzzle may have been typed into one of them. */
function readFields(fields: string[], open: QuestionText): Reading {
  const withJugs = (jugs: string): Reading => checked(() => withCapacities(open, jugs));
  // Three numbers at once ask the three-jug question, whatever rules the last puzzle had.
  function whole(field: string): Reading {
    const plain = checked(() => withCapacities(SAMPLE, field));
    return plain.problem ? withJugs(field) : plain;
  }
  for (const [jug, field] of fields.entries()) {
    const { problem } = checked(() => readCapacity(field));
    if (problem) return isWholePuzzle(field, problem) ? whole(field) : { problem, jug };
  }
  return withJugs(fields.map(readCapacity).join(" "));
}

export class Capacities {
  private readonly lastTyped = signal<Typed>({ drafts: {} });
  private readonly typed = computed<Typed>(() => {
    const last = this.lastTyped.value;
    return last.question === this.page.question.value ? last : { drafts: {} };
  });
  private readonly applied = computed(() => this.page.question.value.capacities.map(String));

  readonly texts = computed(() =>
    this.applied.value.map((capacity, jug) => this.typed.value.drafts[jug] ?? capacity),
  );
  readonly refusal = computed(() => this.typed.value.refusal);
  /** Whether the fields say something other than the puzzle that the page shows. */
  readonly isPending = computed(
    () => this.texts.value.join("\n") !== this.applied.value.join("\n"),
  );

  constructor(private readonly page: Asker) {}

  /** Tells whether the fields were good. */
  apply(fields = this.texts.peek(), drafts = this.typed.peek().drafts): boolean {
    const open = this.page.question.peek().text;
    const reading = readFields(fields, open);
    if (reading.problem) {
      this.set(drafts, reading);
      return false;
    }
    batch(() => {
      // A search that was at its end stays there, so that two answers can be compared.
      const isAtEnd = this.page.linkAsShown().position === "end";
      if (!sameQuestion(reading.value, open))
        this.page.ask(reading.value, isAtEnd ? { position: "end" } : {});
      this.restore();
    });
    return true;
  }

  /** An error stays for as long as its cause does. */
  edit(jug: number, text: string): void {
    const { drafts, refusal } = this.typed.peek();
    const fields = this.texts.peek().with(jug, text);
    const reading = refusal && readFields(fields, this.page.question.peek().text);
    this.set({ ...drafts, [jug]: text }, reading?.problem && reading);
  }

  /** Takes a whole puzzle, and tells whether that is what the text was meant as. */
  paste(jug: number, text: string): boolean {
    if (!SEVERAL_NUMBERS.test(text)) return false;
    // A field drops line breaks, so the text is judged as it came and only shown without them.
    const shown = text.trim().replace(/\s+/g, " ").slice(0, SHOWN_CHARS);
    this.apply(this.applied.peek().with(jug, text), { [jug]: shown });
    return true;
  }

  /** Closes the error, and keeps what was typed. */
  dismissRefusal(): void {
    this.set(this.typed.peek().drafts);
  }

  restore(): void {
    this.set({});
  }

  private set(drafts: Typed["drafts"], refusal?: Refusal): void {
    this.lastTyped.value = { question: this.page.question.peek(), drafts, refusal };
  }
}
