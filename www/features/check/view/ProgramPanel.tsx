import { useState } from "preact/hooks";
import type { Store } from "../../../core/model/store";
import { Button } from "../../../core/view/parts/Button";
import { DialogButton } from "../../../core/view/parts/Dialog";
import { ForgetButton } from "../../../core/view/parts/ForgetButton";
import { KeptDialog } from "../../../core/view/parts/KeptList";
import { Refusal } from "../../../core/view/parts/Refusal";
import { readTextFile } from "../../../kit/text-file";
import type { Check } from "../model/check";
import { linesOf } from "../model/explain";
import type { Run } from "../model/run";
import { checkWords } from "../strings";
import { consoleWords } from "../strings/console";
import { ConsolePanel } from "./ConsolePanel";
import { Editor } from "./Editor";
import { TaskPicker } from "./TaskPanel";

function Progress({ run }: { run: Run }) {
  const { run: text } = checkWords();
  const work = run.work.value;
  if (!work) return null;
  const isCounted = work.kind === "running" && work.done > 0;
  return (
    <div class="line search-progress">
      <progress
        key={isCounted}
        aria-label={text.run}
        {...(isCounted && { value: work.done, max: work.of })}
      />
      <span>{isCounted ? text.input(work.done, work.of) : text.work[work.kind]}</span>
      <Button class="small" label={text.stop} onPress={() => run.stop()} />
    </div>
  );
}

function KeptPrograms({ check: { program, run } }: { check: Check }) {
  const { shelf } = program;
  return (
    <KeptDialog shelf={shelf} openId={shelf.open.value?.id} onOpen={({ text }) => run.take(text)} />
  );
}

export function ProgramPanel({ check, store }: { check: Check; store: Store }) {
  const { run: text } = checkWords();
  const { run, program } = check;
  const [showsConsole, setShowsConsole] = useState(false);
  const open = (file: File | undefined) => file && run.open(file.size, () => readTextFile(file));
  const currentLine = check.walk.value?.now.value?.line;
  const report = run.areLinesKept.value ? run.report.value : undefined;
  const clueLines = currentLine ? [] : linesOf(report?.clues ?? []);
  return (
    <section
      class={`panel check program ${showsConsole && !currentLine ? "shows-console" : ""}`}
      aria-label={checkWords().check.title}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => open(event.dataTransfer?.files[0]) && event.preventDefault()}
    >
      <TaskPicker check={check} />
      <div class="row">
        <Button
          class="primary"
          label={text.run}
          icon="play"
          data-run
          data-landing
          isIdle={run.work.value !== undefined}
          onPress={() => run.start()}
        />
        <label class="file">
          {text.open}
          <input
            type="file"
            name="program"
            class="unseen"
            onChange={({ currentTarget: input }) => {
              open(input.files?.[0]);
              // So that the same file can be opened again after it is edited.
              input.value = "";
            }}
          />
        </label>
        <Button
          class="quiet trailing apart"
          icon="right"
          label={text.notPython}
          onPress={() => check.setPasting(true)}
        />
      </div>
      <Refusal problem={program.problem.value} />
      <Editor
        key={check.task}
        source={program.source.value}
        suspects={report?.suspects ?? []}
        clueLines={clueLines}
        currentLine={currentLine}
        lineInView={currentLine ?? report?.suspects?.[0] ?? clueLines[0]}
        onEdit={program.edit}
        onRun={() => run.start()}
      />
      <ConsolePanel model={check.console} />
      <div class="row foot">
        <Button
          class="quiet small to-console"
          label={showsConsole ? consoleWords().toEditor : consoleWords().title}
          onPress={() => setShowsConsole(!showsConsole)}
        />
        <small class="muted">{text.keys}</small>
        {program.previous.value && (
          <Button class="quiet small previous" label={text.goBack} onPress={() => run.goBack()} />
        )}
        {program.shelf.items.value.length > 0 && (
          <DialogButton class="quiet small" icon="list" label={checkWords().kept.title}>
            <KeptPrograms check={check} />
          </DialogButton>
        )}
        <ForgetButton store={store} />
      </div>
      <Progress run={run} />
    </section>
  );
}
