import { JUG_NAMES } from "../../../geometry/stage";
import { CODES } from "../../../model/link";
import { SEARCHES } from "../../../solver/types";
import { words } from "../../../strings";
import { tuple } from "../../../strings/notation";
import { CopyButton } from "../../../view/parts/Button";
import { Menu } from "../../../view/parts/Choice";
import { Chip } from "../../../view/parts/Route";
import { Scroller } from "../../../view/parts/Scroller";
import type { Inside } from "../model/inside";
import type { Watch } from "../model/watch";

const LANGUAGE_NAMES = { python: "Python", cpp: "C++", java: "Java", rust: "Rust" };

export function CodePanel({ watch }: { watch: Watch }) {
  const { inside, searches } = words();
  const { chosen, listing, running } = watch.inside.code.value;
  const isTooSmall = watch.question.capacities.some(
    (capacity) => capacity > (listing.capacity ?? capacity),
  );
  return (
    <section class="panel code-panel" aria-label={inside.code}>
      <div class="bar">
        <Menu
          label={inside.search}
          choices={SEARCHES}
          chosen={watch.searchName.value}
          name={(name) => searches[name]}
          onChoose={watch.setSearch}
        />
        <Menu
          label={inside.language}
          choices={CODES}
          chosen={chosen}
          name={(name) => (name === "pseudo" ? inside.pseudo : LANGUAGE_NAMES[name])}
          onChoose={watch.inside.setCode}
        />
        <CopyButton text={() => listing.text} />
      </div>
      {chosen !== "pseudo" && !listing.capacity && <p class="muted">{inside.onlyPseudo}</p>}
      {isTooSmall && <p class="muted">{inside.upTo200}</p>}
      <Scroller class="code" label={inside.code} follow="[aria-current]">
        {listing.lines.map((line, number) => (
          <code
            key={number}
            aria-current={number === running ? "step" : undefined}
            style={{ "--indent": line.search(/\S/) }}
          >
            {line.trimStart()}
          </code>
        ))}
      </Scroller>
      <Variables inside={watch.inside} />
      <Queue inside={watch.inside} />
    </section>
  );
}

function Variables({ inside }: { inside: Inside }) {
  const { listing, taken, pour } = inside.code.value;
  const place = (jug: string): number => JUG_NAMES.indexOf(jug);
  const move = listing.capacity
    ? { i: pour && place(pour.from), j: pour && place(pour.to), w: pour?.amount }
    : { move: pour && words().stage.move(pour.from, pour.to) };
  const variables = { s: taken && tuple(taken), ...move, t: pour && tuple(pour.state) };
  return (
    <p class="variables">
      {Object.entries(variables).map(([name, value]) => (
        <span key={name}>
          {name} = <b>{value ?? "–"}</b>
        </span>
      ))}
    </p>
  );
}

function Queue({ inside: model }: { inside: Inside }) {
  const { inside, levels } = words();
  const { waiting, count, isJoined, seen } = model.queue.value;
  const title = (model.facts.value.hasLevels ? inside.queue : inside.stack)(count);
  return (
    <div class="queue">
      <div class="bar muted">
        <p>{title}</p>
        <p>{seen === undefined ? inside.noSet : inside.seen(seen)}</p>
      </div>
      <Scroller class="chips" label={title}>
        {waiting.map(({ state, isRepeat }, place) => (
          <span key={`${place} ${isRepeat}`} title={isRepeat ? inside.repeat(state) : undefined}>
            <Chip
              state={state}
              class={`${isRepeat ? "repeat" : ""} ${isJoined && place + 1 === count ? "now" : ""}`}
            />
          </span>
        ))}
        {count > waiting.length && <span>{levels.more(count - waiting.length)}</span>}
        {count === 0 && <span class="muted">{inside.empty}</span>}
      </Scroller>
    </div>
  );
}
