import { JUG_NAMES } from "../../core/geometry/stage";
import { tuple } from "../../core/strings/notation";
import { placeName } from "../../core/strings/sentences";
import { CopyButton } from "../../core/view/parts/Button";
import { Menu } from "../../core/view/parts/Choice";
import { classes } from "../../core/view/parts/classes";
import { Scroller } from "../../core/view/parts/Scroller";
import { arithmeticOf } from "../../core/view/stage/Arithmetic";
import type { Watch } from "../../core/watch/model/watch";
import { CodeLine } from "../../kit/CodeLine";
import type { Place } from "../../solver/types";
import { codeOf } from "./model/code";
import { CODES } from "./model/link-keys";
import { codeWords } from "./strings";

const LANGUAGE_NAMES = { python: "Python", cpp: "C++", java: "Java", rust: "Rust" };

export function CodePanel({ watch }: { watch: Watch }) {
  const text = codeWords();
  const { chosen, listing, running, shown } = codeOf(watch);
  const isPouring = arithmeticOf(shown, watch.question.capacities) !== undefined;
  const isTooSmall = watch.question.capacities.some(
    (capacity) => capacity > (listing.capacity ?? capacity),
  );
  return (
    <div class="code-panel">
      <div class="bar">
        <Menu
          label={text.language}
          choices={CODES}
          chosen={chosen}
          name={(name) => (name === "pseudo" ? text.pseudo : LANGUAGE_NAMES[name])}
          onChoose={(code) => watch.context.changeLink({ code })}
        />
        {chosen !== "pseudo" && !listing.capacity && <p class="muted">{text.onlyPseudo}</p>}
        {isTooSmall && <p class="muted">{text.upTo200}</p>}
        <CopyButton text={() => listing.text} />
      </div>
      <Scroller class="code" label={text.code} follow="[aria-current]">
        {listing.lines.map((line, number) => (
          <CodeLine
            key={`${number} ${line}`}
            text={line}
            isRunning={number === running}
            class={classes({ pouring: isPouring && number === listing.arithmeticLine })}
          />
        ))}
      </Scroller>
      <Variables watch={watch} />
    </div>
  );
}

function Variables({ watch }: { watch: Watch }) {
  const { listing, taken, pour } = codeOf(watch);
  const name = (place: Place) => (listing.capacity ? JUG_NAMES.indexOf(place) : placeName(place));
  const move = { i: pour && name(pour.from), j: pour && name(pour.to), moved: pour?.amount };
  const variables = { s: taken && tuple(taken), ...move, t: pour && tuple(pour.state) };
  return (
    <p class="row variables" translate={false}>
      {Object.entries(variables).map(([name, value]) => (
        <span key={name}>
          {name} = <b>{value ?? "–"}</b>
        </span>
      ))}
    </p>
  );
}
