// One step of a recorded run: the line that runs next, and the variables as they stand before it.
import { Scroller } from "../../../core/view/parts/Scroller";
import type { Walk } from "../model/walk";
import type { Variable } from "../python/protocol";
import { walkWords } from "../strings/walk";
import "./walk.css";

/** A longer name and value take a whole row. */
const NARROW_CHARS = 11;

function Variables({ variables, before }: { variables: Variable[]; before?: Variable[] }) {
  return (
    <ul>
      {variables.map(({ name, value, shared }) => {
        const isChanged = before && before.find((old) => old.name === name)?.value !== value;
        const isWide = name.length + value.length > NARROW_CHARS;
        return (
          <li
            key={name}
            class={`${isChanged ? "changed" : ""} ${isWide ? "wide" : ""}`}
            data-variable={name}
            data-value={value}
          >
            <code translate={false}>
              <b>{name}</b> = {shared ? <mark>{value}</mark> : value}
            </code>
          </li>
        );
      })}
    </ul>
  );
}

function noteOn({ record, step, now }: Walk): string {
  const { notes } = walkWords();
  if (step.value === record.steps.length - 1) return record.hasEnd ? notes.last : notes.cutAfter;
  if (step.value === 0 && !record.hasStart) return notes.cutBefore;
  return now.value?.isSkipping ? notes.skipping : notes.next;
}

export function VariablesPanel({ walk, source }: { walk: Walk; source: string }) {
  const text = walkWords();
  const now = walk.now.value;
  if (!now) return null;
  const { line, items, scopes } = now;
  const earlier = walk.previous.value?.scopes;
  const sharings = scopes
    .flatMap(({ variables }) => variables)
    .flatMap(({ shared }) => (shared ? [text.shared(shared.kind, shared.names)] : []));
  return (
    <section class="panel walk" aria-label={text.variables}>
      <div class="next-line" data-line={line} aria-live="polite">
        <small class="muted">
          <b>{text.line(line)}</b> {noteOn(walk)}
        </small>
        <code translate={false}>{source.split("\n")[line - 1]?.trim()}</code>
      </div>
      <Scroller class="scopes" label={text.variables}>
        {scopes.map(({ name, variables }, place) => {
          const before = earlier?.find((scope) => scope.name === name)?.variables ?? [];
          // An outer call of a recursion has no one counterpart in the step before.
          const isComparable = earlier && scopes.findIndex((one) => one.name === name) === place;
          return (
            <div key={place}>
              <h2 class="muted">{name ? text.inCall(name) : text.global}</h2>
              <Variables variables={variables} before={isComparable ? before : undefined} />
            </div>
          );
        })}
      </Scroller>
      <div class="items">
        {[...new Set(sharings)].map((sentence) => (
          <p key={sentence}>
            <mark>{sentence}</mark>
          </p>
        ))}
        <Variables variables={items} />
      </div>
    </section>
  );
}
