import { shortened, wordCase } from "../../../core/strings/notation";
import { Button } from "../../../core/view/parts/Button";
import { Sentence } from "../../../core/view/parts/Rich";
import { Scroller } from "../../../core/view/parts/Scroller";
import type { Diagnosis, Posed, Task } from "../../../solver/types";
import type { Check } from "../model/check";
import { canRunAgain, linesOf, pourName } from "../model/explain";
import { answerOf, SECONDS_PER_INPUT } from "../model/judge";
import type { Replay, ReviewedSearch } from "../model/replay";
import type { Report, Run } from "../model/run";
import { hasOneAnswer, hasSearch, onOneLine } from "../model/task";
import { checkWords } from "../strings";
import { taskWords } from "../strings/tasks";
import { walkWords } from "../strings/walk";
import { EndingAdvice, StrayAdvice } from "./Advice";
import { Clues } from "./Clues";
import { LayoutFaults } from "./Findings";
import { Input } from "./Input";
import { PourResults } from "./PourResults";
import { TaskFault } from "./TaskFault";
import { TaskOffer } from "./TaskPanel";

const SHOWN_CHARS = 120;
const VERDICTS = {
  ended: "wrong",
  timeout: "timeout",
  syntax: "crashed",
  crash: "crashed",
  flood: "crashed",
  memory: "crashed",
  unsupported: "unsupported",
};

function findingText({ review }: Replay, blamesPrinting: boolean): string {
  const { search } = checkWords();
  const { fault, different, isWhole } = review;
  if (fault) return wordCase(search.faults, "kind", fault, undefined);
  if (!isWhole) return search.soFar(different);
  return blamesPrinting ? search.soundButWrong(different) : search.sound(different);
}

/** `isRight` is undefined while no output has been judged. */
function searchText(
  replay: Replay,
  isRight: boolean | undefined,
  hasRepeats: boolean,
  task: Task,
): string {
  const { search } = checkWords();
  const { fault, detour, isCut, isWhole } = replay.review;
  // In the other tasks a search can reach every state, and be at fault by its order or its counts.
  const blamesPrinting = isRight === false && task === "amounts";
  // The review allows repeats in a queue, so it cannot clear a search of a repeated amount.
  const sentences = [findingText(replay, blamesPrinting && !hasRepeats)];
  if (hasRepeats && isWhole && !fault) sentences.push(search.repeats);
  if (fault && isRight) sentences.unshift(search.harmless);
  const isOrderOfInterest = !blamesPrinting && (!fault || fault.kind === "missing");
  if (isOrderOfInterest && detour) sentences.push(search.detour(...detour));
  // A stack can meet the states level by level, and still come to one by a longer way.
  else if (isOrderOfInterest && (isRight || task === "amounts"))
    sentences.push(search.breadthFirst);
  if (isCut) sentences.push(search.cut);
  return sentences.join(" ");
}

function orderText(order: ReviewedSearch | undefined): string | undefined {
  const { search } = checkWords();
  const detour = order?.review.detour;
  return detour && `${search.onInput(order.jugs.replaceAll(",", " "))} ${search.detour(...detour)}`;
}

function Success({ report, openInput }: { report: Report; openInput: string }) {
  const { run: text, check } = checkWords();
  const { input, diagnosis } = report.execution;
  const shownInput = input.jugs.join(" ");
  return (
    <>
      <Sentence class="verdict right" text={text.right(report.inputs.length, report.isUsaco)} />
      <Sentence text={diagnosis?.hasLooseSpacing && check.strict} />
      <Sentence text={shownInput !== openInput && text.shownInstead(shownInput)} />
      <Sentence text={report.search === null && hasSearch(input.task) && text.unfollowed} />
    </>
  );
}

const excerpt = (output: string): string =>
  shortened(
    output
      .trim()
      .slice(0, 2 * SHOWN_CHARS)
      .replaceAll("\n", " ↵ "),
    SHOWN_CHARS,
  );

function Outputs({ output, input }: { output: string; input: Posed }) {
  const { run: text } = checkWords();
  return (
    <p class="row outputs">
      <span>
        {text.prints} <code>{excerpt(output) || text.nothing}</code>
      </span>
      <span>
        {hasOneAnswer(input.task) ? text.answer : taskWords().oneAnswer}{" "}
        <code>{excerpt(answerOf(input))}</code>
      </span>
    </p>
  );
}

function WatchedMistake({ check }: { check: Check }) {
  const { check: text } = checkWords();
  const mistake = check.mistake.value;
  if (!mistake) return null;
  const { name, output, exposedBy } = mistake;
  const [title, advice] = text.mistakes[name];
  return (
    <>
      <Sentence class="verdict" text={`**${title}**`} />
      <p class="muted">{`${advice} ${text.asYours}`}</p>
      <Outputs output={output.join(" ")} input={check.input} />
      {exposedBy && (
        <p class="row">
          {text.hidden}{" "}
          <Input text={exposedBy.join(" ")} onOpen={() => check.mistakes.watchOn(exposedBy)} />
        </p>
      )}
    </>
  );
}

function WrongOutput({ report, diagnosis }: { report: Report; diagnosis: Diagnosis }) {
  const { execution, strays, search } = report;
  const { jugs } = execution.input;
  const { fault } = diagnosis;
  return (
    <>
      {fault && !strays && <TaskFault jugs={jugs} fault={fault} search={search ?? undefined} />}
      <Outputs output={execution.output} input={execution.input} />
      {strays ? (
        <StrayAdvice strays={strays} />
      ) : (
        <ul>
          <LayoutFaults diagnosis={diagnosis} />
        </ul>
      )}
    </>
  );
}

function Failure({ report }: { report: Report }) {
  const { run: text } = checkWords();
  const { input, ending, diagnosis } = report.execution;
  const verdict = text.endings[ending.kind](onOneLine(input), ending.lines[0], SECONDS_PER_INPUT);
  return (
    <>
      <Sentence
        class={ending.kind === "unsupported" ? "verdict" : "verdict failed"}
        text={verdict}
      />
      {diagnosis && <WrongOutput report={report} diagnosis={diagnosis} />}
      <EndingAdvice ending={ending} source={report.source} />
    </>
  );
}

function SuspectLines({ run, report }: { run: Run; report: Report }) {
  const { run: text } = checkWords();
  const { suspects, mends, change, inputs } = report;
  if (!suspects || !mends?.length) return null;
  const isIdle = run.isStale.value || run.work.value !== undefined;
  return (
    <>
      <div class="bar suspicion">
        <Sentence
          text={
            change
              ? text.change(change.line, inputs.length)
              : `${text.suspects(suspects)} ${change === null ? text.noChange : ""}`
          }
        />
        {change !== null && (
          <Button
            class="small"
            label={change ? text.accept : text.suggest}
            isIdle={isIdle}
            onPress={() => (change ? run.accept(change) : run.suggest())}
          />
        )}
      </div>
      {change && (
        <p>
          <code class="change" translate={false}>
            {change.text.trim()}
          </code>
        </p>
      )}
    </>
  );
}

function Actions({ check, report }: { check: Check; report: Report | undefined }) {
  const { search } = checkWords();
  const text = walkWords();
  const { run } = check;
  const replay = check.replay.value;
  const isInView = replay?.isInView.value;
  const isWalking = check.walk.value !== undefined;
  const canWalk =
    report?.suspects && canRunAgain(report.execution, report.search) && !run.isStale.value;
  return (
    <div class="buttons">
      {canWalk && (
        <Button
          class={isWalking ? "small" : "small primary"}
          label={isWalking ? text.reopen : text.open}
          data-step-run
          isIdle={run.work.value !== undefined}
          onPress={() => check.startWalk()}
        />
      )}
      {replay && (
        <Button
          class="small swap"
          label={isInView ? search.toProgram : search.toSearch}
          onPress={() => replay.setInView(!isInView)}
        />
      )}
      {check.mistake.value && (
        <Button
          class="small"
          label={checkWords().check.all}
          onPress={() => check.mistakes.watch("")}
        />
      )}
      {isWalking && <Button class="small" label={text.close} onPress={() => check.leaveWalk()} />}
      <Sentence text={report?.record === null && text.failed} />
    </div>
  );
}

export function ReportPanel({ check }: { check: Check }) {
  const { run: text } = checkWords();
  const { run } = check;
  const replay = check.replay.value;
  const report = check.isPasting.value ? undefined : run.report.value;
  const mistake = check.mistake.value;
  const pasted = mistake ? undefined : check.output.diagnosis.value?.value;
  const diagnosis = report ? report.execution.diagnosis : pasted;
  const isRight = mistake ? Boolean(mistake.exposedBy) : (report ?? pasted)?.isRight;
  const hasRepeats = Boolean(diagnosis?.repeated.count);
  const isFinal = report?.suspects && !run.isStale.value;
  const hooks = isFinal && {
    "data-verdict": isRight ? "right" : VERDICTS[report.execution.ending.kind],
    "data-input": report.execution.input.text.replace("\n", " "),
    "data-lines": report.suspects?.join(" "),
    "data-made-by": linesOf(report.clues ?? []).join(" "),
    "data-states": replay?.ownStates().join(" ") ?? "",
    "data-pour": replay?.rightPour && pourName(replay.rightPour),
    "data-followed": report.search?.review.different ?? 0,
  };
  return (
    <section class="panel report" aria-label={text.report} {...hooks}>
      <Scroller
        class="findings"
        label={text.report}
        follow={report?.change ? ".change" : undefined}
      >
        <div aria-live="polite">
          {report && run.isStale.value && <p class="muted">{text.stale}</p>}
          <WatchedMistake check={check} />
          {report?.isRight && (
            <Success report={report} openInput={check.question.capacities.join(" ")} />
          )}
          {report && !report.isRight && <Failure report={report} />}
          <Sentence text={replay && searchText(replay, isRight, hasRepeats, check.task)} />
          <Sentence text={orderText(report?.order)} />
          {!report && <PourResults check={check} />}
          {report?.isRight && <TaskOffer check={check} />}
          {report && !isRight && !check.walk.value && <SuspectLines run={run} report={report} />}
          {report?.clues && !check.walk.value && (
            <Clues clues={report.clues} source={report.source} suspects={report.suspects ?? []} />
          )}
        </div>
      </Scroller>
      <Actions check={check} report={report} />
    </section>
  );
}
