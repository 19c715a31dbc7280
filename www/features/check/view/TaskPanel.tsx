// Choosing a task, and what it asks.
import { Button } from "../../../core/view/parts/Button";
import { Menu } from "../../../core/view/parts/Choice";
import { Dialog, DialogButton } from "../../../core/view/parts/Dialog";
import { Sentence } from "../../../core/view/parts/Rich";
import { Scroller } from "../../../core/view/parts/Scroller";
import type { Task } from "../../../solver/types";
import type { Check } from "../model/check";
import { answerOf } from "../model/judge";
import { sampleInput, TASKS } from "../model/task";
import { checkWords } from "../strings";
import { taskWords } from "../strings/tasks";
import { MistakeList } from "./Mistakes";
import "./task.css";

const numbered = (task: Task): string => `${TASKS.indexOf(task) + 1}. ${taskWords().names[task]}`;

function Example({ label, text }: { label: string; text: string }) {
  return (
    <div>
      <dt class="muted">{label}</dt>
      <dd>
        <pre translate={false}>{text}</pre>
      </dd>
    </div>
  );
}

function Statement({ task }: { task: Task }) {
  const text = taskWords();
  const input = sampleInput(task);
  return (
    <div class="statement">
      <Sentence text={text.statements[task]} />
      <p class="muted">{text.rule}</p>
      <dl>
        <Example label={text.input} text={input.text} />
        <Example label={text.output} text={answerOf(input)} />
      </dl>
    </div>
  );
}

export function TaskPicker({ check }: { check: Check }) {
  const text = taskWords();
  return (
    <div class="row task-picker">
      <Menu
        label={text.task}
        choices={TASKS}
        chosen={check.task}
        name={(task) => numbered(task) + (check.passedTasks.value.includes(task) ? " ✓" : "")}
        onChoose={(task) => check.chooseTask(task)}
      />
      <DialogButton label={text.about}>
        <Dialog title={numbered(check.task)}>
          <Statement task={check.task} />
        </Dialog>
      </DialogButton>
    </div>
  );
}

/** A way to another task: by default the next one, if there is one. */
export function TaskOffer({
  check,
  task = TASKS[TASKS.indexOf(check.task) + 1],
  reason = taskWords().next,
}: {
  check: Check;
  task?: Task;
  reason?: string;
}) {
  if (!task) return null;
  return (
    <p class="row">
      {reason}{" "}
      <Button class="small" label={numbered(task)} onPress={() => check.chooseTask(task)} />
    </p>
  );
}

/** The task and, for `amounts`, its typical mistakes. */
export function TaskPanel({ check }: { check: Check }) {
  const text = taskWords();
  const { watchTitle, intro, tooLarge } = checkWords().check;
  const { task, mistakes } = check;
  return (
    <section class="panel" aria-label={text.task}>
      <h2>{text.names[task]}</h2>
      {mistakes.watched.value && <p class="notice">{tooLarge}</p>}
      <Scroller class="findings" label={text.about}>
        <Statement task={task} />
        {task === "amounts" && (
          <>
            <div class="mistakes-intro">
              <h2>{watchTitle}</h2>
              <p class="muted">{intro}</p>
            </div>
            <MistakeList check={check} names={mistakes.all} />
          </>
        )}
      </Scroller>
    </section>
  );
}
