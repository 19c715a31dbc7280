import { nextInput, tryInput, watchMistake } from "../../model/check";
import { solver } from "../../model/store";
import type { Amounts, Diagnosis, MistakeName, Sample } from "../../solver";
import { words } from "../../strings";
import { reasonText } from "../../strings/sentences";
import { Button, CopyButton } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { Route } from "../parts/Route";

/** An input, ready to copy and, with `onOpen`, to go to. */
export function Input({ capacities, onOpen }: { capacities: Amounts; onOpen?: () => void }) {
  return (
    <span class="input">
      <code>{capacities.join(" ")}</code>
      <CopyButton text={() => capacities.join(" ")} />
      {onOpen && <Button class="small" label={words().check.open} onPress={onOpen} />}
    </span>
  );
}

export function MistakeRow({ name }: { name: MistakeName }) {
  const { check } = words();
  const [title, advice] = check.mistakes[name];
  return (
    <li class="mistake">
      <p>
        <b>{title}</b> <span class="muted">{advice}</span>
      </p>
      <button
        type="button"
        class="small"
        aria-label={`${check.watch}: ${title}`}
        onClick={() => watchMistake(name)}
      >
        {check.watch}
      </button>
    </li>
  );
}

function Values({
  sample,
  title,
  more,
}: {
  sample: Sample;
  title(amount: number): string;
  more(count: number): string;
}) {
  const rest = sample.count - sample.smallest.length;
  return (
    <>
      {sample.smallest.map((amount) => {
        const why = solver().why(String(amount));
        return (
          <li key={amount}>
            <Rich text={`${title(amount)} ${reasonText(why)}`} />
            {why.kind === "route" && (
              <Route route={why} label={title(amount).replaceAll("**", "")} />
            )}
          </li>
        );
      })}
      {rest > 0 && <li>{more(rest)}</li>}
    </>
  );
}

function Passed() {
  const { check } = words();
  const { input, number, count } = nextInput.value;
  return (
    <>
      <p class="verdict right">
        <Rich text={check.right} />
      </p>
      <p class="row">
        {input ? check.nextInput(number, count) : check.allPassed}{" "}
        {input && <Input capacities={input} onOpen={() => tryInput(input)} />}
      </p>
    </>
  );
}

function Suspects({ diagnosis: { mistakes, telling } }: { diagnosis: Diagnosis }) {
  const { check } = words();
  if (!mistakes?.length) return <p>{mistakes ? check.noneFits : check.tooLarge}</p>;
  return (
    <div class="suspects">
      <p>{check.fits}</p>
      <ul>
        {mistakes.map((name) => (
          <MistakeRow key={name} name={name} />
        ))}
      </ul>
      {telling && (
        <>
          <p class="row">
            {check.telling} <Input capacities={telling[0]} onOpen={() => tryInput(telling[0])} />
          </p>
          {mistakes.map((name, place) => (
            <p key={name} class="muted">
              {check.prints(check.mistakes[name][0] ?? "", telling[1][place]?.join(" ") ?? "")}
            </p>
          ))}
        </>
      )}
    </div>
  );
}

export function Findings({ diagnosis }: { diagnosis: Diagnosis }) {
  const { check } = words();
  if (diagnosis.isRight) return <Passed />;
  const { missing, extra, repeated, outOfOrder, strayText, hasManyLines } = diagnosis;
  return (
    <>
      <p class="verdict refusal">
        <Rich text={check.wrong} />
      </p>
      <Suspects diagnosis={diagnosis} />
      <ul class="faults">
        <Values sample={missing} title={check.missing} more={check.moreMissing} />
        <Values sample={extra} title={check.extra} more={check.moreExtra} />
        {repeated.count > 0 && (
          <li>
            <Rich text={check.repeated(repeated.smallest.join(", "))} />
          </li>
        )}
        {outOfOrder && (
          <li>
            <Rich text={check.order(...outOfOrder)} />
          </li>
        )}
        {strayText !== undefined && <li>{check.stray(strayText)}</li>}
        {hasManyLines && (
          <li>
            <Rich text={check.lines} />
          </li>
        )}
      </ul>
    </>
  );
}
