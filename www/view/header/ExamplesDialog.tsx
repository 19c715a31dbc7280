import { CLASSICS, EXAMPLES } from "../../model/examples";
import { ask } from "../../model/store";
import { type QuestionText, solve } from "../../solver";
import { type Strings, words } from "../../strings";
import { closeDialog, Dialog } from "../parts/Dialog";

function bestLength(question: QuestionText): string | undefined {
  const solved = solve(question, false);
  return "moves" in solved ? words().examples.best(solved.moves.length) : undefined;
}

function Group({
  title,
  questions,
  note,
}: {
  title: string;
  questions: Record<string, QuestionText>;
  note?: typeof bestLength;
}) {
  return (
    <div>
      <h3>{title}</h3>
      {Object.entries(questions).map(([name, question]) => (
        <button
          type="button"
          key={name}
          class="example"
          onClick={() => {
            closeDialog();
            ask(question, { minimize: "moves" });
          }}
        >
          <b>{question.jugs.replaceAll(",", " ")}</b> <span class="muted">{note?.(question)}</span>{" "}
          <span>{words().examples.lines[name as keyof Strings["examples"]["lines"]]}</span>
        </button>
      ))}
    </div>
  );
}

export function ExamplesDialog() {
  const { header, examples } = words();
  return (
    <Dialog title={header.examples} isWide>
      <div class="columns">
        <Group title={examples.threeJugs} questions={EXAMPLES} />
        <Group title={examples.classics} questions={CLASSICS} note={bestLength} />
      </div>
    </Dialog>
  );
}
