import type { QuestionText } from "../../../solver/types";
import { featureViews } from "../../feature";
import { CLASSICS, EXAMPLES, type ExampleName, fewestMoves, GIANTS } from "../../model/examples";
import { hasGoal, type LinkChange, START, UNSELECTED } from "../../model/link";
import type { Page } from "../../model/page";
import { words } from "../../strings";
import { closeDialog, Dialog, DialogButton } from "../parts/Dialog";
import { RulesDialog } from "./RulesDialog";

function bestOf(classic: QuestionText): string {
  const moves = fewestMoves(classic);
  return moves === undefined ? "" : words().examples.best(moves);
}

/** How Watch opens an example: at the end of the search in the view that it speaks of, or else at the first level. */
function openingOf(name: ExampleName): LinkChange {
  const view = featureViews().find(({ examples }) => examples?.[name]);
  if (!view) return { view: undefined, position: START };
  return { view: view.name, pane: "tree", position: "end", ...view.examples?.[name] };
}

function openExample(page: Page, name: ExampleName, question: QuestionText): void {
  const opensInWatch = page.modeName.peek() === "watch" || page.otherSubject.peek();
  const opening = opensInWatch ? openingOf(name) : { position: START };
  closeDialog();
  page.ask(question, { ...UNSELECTED, minimize: "moves", ...opening });
}

function Group({
  page,
  title,
  questions,
}: {
  page: Page;
  title?: string;
  questions: Record<string, QuestionText>;
}) {
  const { lines } = words().examples;
  return (
    <div>
      {title && <h3>{title}</h3>}
      {Object.entries(questions).map(([name, question]) => (
        <button
          type="button"
          key={name}
          class="example"
          onClick={() => openExample(page, name as ExampleName, question)}
        >
          <b>{question.jugs.replaceAll(",", " ")}</b>{" "}
          <span class="muted">
            {hasGoal(question) && page.link.value.reveal && bestOf(question)}
          </span>{" "}
          <span>{lines[name as ExampleName]}</span>
        </button>
      ))}
    </div>
  );
}

export function PuzzlesDialog({ page }: { page: Page }) {
  const { header, examples } = words();
  return (
    <Dialog title={header.puzzles} isWide>
      <div class="row">
        <DialogButton class="small" label={words().rules.title}>
          <RulesDialog page={page} />
        </DialogButton>
      </div>
      <div class="columns">
        <Group page={page} title={examples.threeJugs} questions={EXAMPLES} />
        <Group page={page} title={examples.classics} questions={CLASSICS} />
      </div>
      <details>
        <summary>{examples.giants}</summary>
        <Group page={page} questions={GIANTS} />
      </details>
    </Dialog>
  );
}
