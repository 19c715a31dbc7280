import type { Diagnosis, Mistake, Sample, ThreeJugs } from "../../../solver/types";
import { words } from "../../../strings";
import { plain } from "../../../strings/notation";
import { reasonText } from "../../../strings/sentences";
import { Button, CopyButton } from "../../../view/parts/Button";
import { Rich } from "../../../view/parts/Rich";
import { Route } from "../../../view/parts/Route";
import type { Check } from "../model/check";

/** An input, ready to copy and, with `onOpen`, to go to. */
export function Input({ capacities, onOpen }: { capacities: ThreeJugs; onOpen?: () => void }) {
  return (
    <span class="input">
      <code>{capacities.join(" ")}</code>
      <CopyButton text={() => capacities.join(" ")} />
      {onOpen && <Button class="small" label={words().check.open} onPress={onOpen} />}
    </span>
  );
}

export function MistakeRow({ check, name }: { check: Check; name: Mistake }) {
  const { check: text } = words();
  const [title, advice] = text.mistakes[name];
  return (
    <li class="mistake">
      <p>
        <b>{title}</b> <span class="muted">{advice}</span>
      </p>
      <button
        type="button"
        class="small"
        aria-label={`${text.watch}: ${title}`}
        onClick={() => check.watch(name)}
      >
        {text.watch}
      </button>
    </li>
  );
}

function Values({
  check,
  sample,
  title,
  more,
}: {
  check: Check;
  sample: Sample;
  title(amount: number): string;
  more(count: number): string;
}) {
  const rest = sample.count - sample.smallest.length;
  return (
    <>
      {sample.smallest.map((amount) => {
        const why = check.explain(amount);
        return (
          <li key={amount}>
            <Rich text={`${title(amount)} ${reasonText(why, check.question)}`} />
            {why.kind === "route" && <Route route={why} label={plain(title(amount))} />}
          </li>
        );
      })}
      {rest > 0 && <li>{more(rest)}</li>}
    </>
  );
}

function Passed({ check }: { check: Check }) {
  const { check: text } = words();
  const { input, number, count } = check.nextInput.value;
  return (
    <>
      <p class="verdict right">
        <Rich text={text.right} />
      </p>
      <p class="row">
        {input ? text.nextInput(number, count) : text.allPassed}{" "}
        {input && <Input capacities={input} onOpen={() => check.tryInput(input)} />}
      </p>
    </>
  );
}

function Suspects({
  diagnosis: { mistakes, telling },
  check,
}: {
  check: Check;
  diagnosis: Diagnosis;
}) {
  const { check: text } = words();
  if (!mistakes?.length) return <p>{mistakes ? text.noneFits : text.tooLarge}</p>;
  return (
    <div class="suspects">
      <p>{text.fits}</p>
      <ul>
        {mistakes.map((name) => (
          <MistakeRow check={check} key={name} name={name} />
        ))}
      </ul>
      {telling && (
        <>
          <p class="row">
            {text.telling}{" "}
            <Input capacities={telling[0]} onOpen={() => check.tryInput(telling[0])} />
          </p>
          {mistakes.map((name, place) => (
            <p key={name} class="muted">
              {text.prints(text.mistakes[name][0] ?? "", telling[1][place]?.join(" ") ?? "")}
            </p>
          ))}
        </>
      )}
    </div>
  );
}

export function Findings({ check, diagnosis }: { check: Check; diagnosis: Diagnosis }) {
  const { check: text } = words();
  if (diagnosis.isRight) return <Passed check={check} />;
  const { missing, extra, repeated, outOfOrder, strayText, hasManyLines } = diagnosis;
  return (
    <>
      <p class="verdict refusal">
        <Rich text={text.wrong} />
      </p>
      <Suspects check={check} diagnosis={diagnosis} />
      <ul class="faults">
        <Values check={check} sample={missing} title={text.missing} more={text.moreMissing} />
        <Values check={check} sample={extra} title={text.extra} more={text.moreExtra} />
        {repeated.count > 0 && (
          <li>
            <Rich text={text.repeated(repeated.smallest.join(", "))} />
          </li>
        )}
        {outOfOrder && (
          <li>
            <Rich text={text.order(...outOfOrder)} />
          </li>
        )}
        {strayText !== undefined && <li>{text.stray(strayText)}</li>}
        {hasManyLines && (
          <li>
            <Rich text={text.lines} />
          </li>
        )}
      </ul>
    </>
  );
}
