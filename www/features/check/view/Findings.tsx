import { plain } from "../../../core/strings/notation";
import { reasonText } from "../../../core/strings/sentences";
import { Button } from "../../../core/view/parts/Button";
import { Rich, Sentence } from "../../../core/view/parts/Rich";
import { Route } from "../../../core/view/parts/Route";
import type { Diagnosis, Sample } from "../../../solver/types";
import type { Check } from "../model/check";
import type { PastedOutput } from "../model/paste";
import { checkWords } from "../strings";
import { Input } from "./Input";
import { MistakeList } from "./Mistakes";
import { TaskFault } from "./TaskFault";
import { TaskOffer } from "./TaskPanel";

/** A longer route is only counted. Watch shows it. */
const LISTED_POURS = 24;

function WrongAmounts({
  output,
  sample,
  title,
  more,
}: {
  output: PastedOutput;
  sample: Sample;
  title(amount: number): string;
  more(count: number): string;
}) {
  const rest = sample.count - sample.smallest.length;
  return (
    <>
      {sample.smallest.map((amount) => {
        const why = output.explain(amount);
        return (
          <li key={amount}>
            <Rich text={`${title(amount)} ${reasonText(why, output.question)}`} />
            {why.kind === "route" && why.length <= LISTED_POURS && (
              <Route route={why} label={plain(title(amount))} />
            )}
          </li>
        );
      })}
      {rest > 0 && <li>{more(rest)}</li>}
    </>
  );
}

function Passed({ check, isLoose }: { check: Check; isLoose: boolean }) {
  const { check: text } = checkWords();
  const { input, number, count } = check.output.nextInput.value;
  return (
    <>
      <Sentence class="verdict right" text={text.right} />
      {isLoose && <p>{text.strict}</p>}
      <p class="row">
        {input ? text.nextInput(number, count) : text.allPassed(count)}{" "}
        {input && <Input text={input.text} onOpen={() => check.tryInput(input.jugs)} />}
      </p>
      {!input && <TaskOffer check={check} />}
    </>
  );
}

/** Many bugs print the same on one input, so a mistake is named only once a second agrees. */
function FittingMistakes({
  diagnosis: { mistakes, confirming },
  check,
}: {
  check: Check;
  diagnosis: Diagnosis;
}) {
  const { check: text } = checkWords();
  const confirmed = check.output.confirmed.value;
  if (!confirming) return <p>{mistakes ? text.noneFits : text.tooLarge}</p>;
  return (
    <div class="suspects">
      {confirmed.length > 0 ? (
        <>
          <p>{text.fits}</p>
          <MistakeList check={check} names={confirmed} />
        </>
      ) : (
        <p class="row">
          {text.confirm}{" "}
          <Input text={confirming.join(" ")} onOpen={() => check.tryInput(confirming)} />
        </p>
      )}
    </div>
  );
}

/** What is wrong with how the amounts are written. */
export function LayoutFaults({ diagnosis }: { diagnosis: Diagnosis }) {
  const { check: text } = checkWords();
  const { repeated, outOfOrder, unheld, strayText, hasManyLines } = diagnosis;
  const faults = [
    unheld && text.unheld(unheld.replace("-", "−")),
    repeated.count > 0 && text.repeated(repeated.smallest.join(", ")),
    outOfOrder && text.order(...outOfOrder),
    hasManyLines && text.lines,
  ];
  return (
    <>
      {faults.map(
        (fault) =>
          fault && (
            <li key={fault}>
              <Rich text={fault} />
            </li>
          ),
      )}
      {strayText !== undefined && <li>{text.stray(strayText)}</li>}
    </>
  );
}

export function Findings({ check, diagnosis }: { check: Check; diagnosis: Diagnosis }) {
  const { check: text } = checkWords();
  const { output } = check;
  const { missing, extra, pasted, fault } = diagnosis;
  if (diagnosis.isRight) return <Passed check={check} isLoose={diagnosis.hasLooseSpacing} />;
  if (pasted) {
    return (
      <p class="row">
        {text.pasted[pasted]}
        {pasted === "source" && (
          <Button class="small" label={text.toEditor} onPress={() => check.takePasted()} />
        )}
      </p>
    );
  }
  return (
    <>
      <Sentence class="verdict refusal" text={text.wrong} />
      {fault && (
        <TaskFault jugs={check.input.jugs} fault={fault} search={check.states.search.value.value} />
      )}
      {missing.count + extra.count > 0 && <FittingMistakes check={check} diagnosis={diagnosis} />}
      <ul class="faults">
        <WrongAmounts
          output={output}
          sample={missing}
          title={text.missing}
          more={text.moreMissing}
        />
        <WrongAmounts output={output} sample={extra} title={text.extra} more={text.moreExtra} />
        <LayoutFaults diagnosis={diagnosis} />
      </ul>
    </>
  );
}
