import { hasRealListings, LISTINGS_CAPACITY, listingFor } from "../../listings";
import { details, frame, isBeyondSearch, trial, turn } from "../../model/cursor";
import { CODES, SEARCHES } from "../../model/link";
import { change, code, isThreeJugs, present, search, setup } from "../../model/store";
import { runningAction } from "../../model/story";
import { adjust, toggleInside } from "../../model/watch";
import { words } from "../../strings";
import { tuple } from "../../strings/notation";
import { Button, CopyButton } from "../parts/Button";
import { Menu } from "../parts/Choice";
import { Chip } from "../parts/Route";
import { Scroller } from "../parts/Scroller";

const LANGUAGE_NAMES = { python: "Python", cpp: "C++", java: "Java", rust: "Rust" };

export function CodePanel() {
  const { inside } = words();
  if (isBeyondSearch.value) return null;
  const hasGoal = !isThreeJugs.value;
  const listing = listingFor(code.value, search.value, hasGoal);
  const running = listing.lineOf(runningAction());
  return (
    <section class="panel code-panel" aria-label={inside.code}>
      <div class="bar">
        <Menu
          label={inside.search}
          choices={SEARCHES}
          chosen={search.value}
          name={(kind) => inside.searches[kind]}
          onChoose={(search) => adjust({ search })}
        />
        <Menu
          label={inside.language}
          choices={CODES}
          chosen={code.value}
          name={(name) => (name === "pseudo" ? inside.pseudo : LANGUAGE_NAMES[name])}
          onChoose={(code) => change({ code })}
        />
        {present.value ? (
          <Button
            class="quiet icon-only"
            label={words().levels.closeInside}
            icon="close"
            onPress={toggleInside}
          />
        ) : (
          <CopyButton text={() => listing.text} />
        )}
      </div>
      {code.value !== "pseudo" && !hasRealListings(search.value, hasGoal) && (
        <p class="muted">{inside.onlyPseudo}</p>
      )}
      {code.value !== "pseudo" &&
        hasRealListings(search.value, hasGoal) &&
        setup.value.capacities.some((capacity) => capacity > LISTINGS_CAPACITY) && (
          <p class="muted">{inside.upTo200}</p>
        )}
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
      <Variables />
      <Queue />
    </section>
  );
}

function Variables() {
  const flow = trial.value?.flow;
  const isReal = code.value !== "pseudo" && hasRealListings(search.value, !isThreeJugs.value);
  const place = (jug: string): number => jug.charCodeAt(0) - "A".charCodeAt(0);
  const move =
    flow &&
    (isReal
      ? { i: place(flow.from), j: place(flow.to), w: flow.amount }
      : { move: words().stage.move(flow.from, flow.to) });
  const variables = {
    s: turn.value && tuple(turn.value.amounts),
    ...move,
    t: flow && tuple(flow.after),
  };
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

function Queue() {
  const { inside } = words();
  const { queue, queueLength } = details.value;
  const title = (search.value === "dfs" ? inside.stack : inside.queue)(queueLength);
  const isPushed =
    trial.value &&
    (search.value === "bfs-late" || (search.value === "bfs" && trial.value.outcome === "new"));
  return (
    <div class="queue">
      <div class="bar muted">
        <p>{title}</p>
        <p>{inside.seen(frame.value.marked)}</p>
      </div>
      <Scroller class="chips" label={title}>
        {queue.map(({ amounts, isRepeat }, place) => (
          <span key={`${place} ${isRepeat}`} title={isRepeat ? inside.repeat(amounts) : undefined}>
            <Chip
              amounts={amounts}
              class={`${isRepeat ? "repeat" : ""} ${isPushed && place + 1 === queueLength ? "now" : ""}`}
            />
          </span>
        ))}
        {queueLength > queue.length && (
          <span>{words().levels.more(queueLength - queue.length)}</span>
        )}
        {queueLength === 0 && <span class="muted">{inside.empty}</span>}
      </Scroller>
    </div>
  );
}
