import { useMemo } from "preact/hooks";
import { CopyButton } from "../../core/view/parts/Button";
import { Scroller } from "../../core/view/parts/Scroller";
import { CodeLine } from "../../kit/CodeLine";
import { listingOf, runningLine } from "./model/listing";
import type { Searching } from "./model/searching";
import { graphWords } from "./strings";

export function ListingPanel({ searching }: { searching: Searching }) {
  const { listing } = graphWords();
  const sight = searching.drawn.value;
  const shape = searching.shape.value;
  const [search, data] = useMemo(() => listingOf(shape, sight), [shape, sight.strategy]);
  // The graph of the jugs has every state in it, and those are held back with the answer.
  const isDataHeld = shape.kind === "graph" && shape.isOfJugs && !searching.outcomes.value;
  const rest = isDataHeld ? "" : `\n\n${data.join("\n")}\n`;
  const running = runningLine(sight, searching.isDone.value);
  return (
    <section class="panel search-code" aria-label={listing}>
      <div class="bar">
        <h2>{listing}</h2>
        <CopyButton text={() => `${search.join("\n")}\n${rest}`} />
      </div>
      <Scroller class="code" label={listing} follow="[aria-current]">
        {search.map(
          (line, number) =>
            line && (
              <CodeLine key={`${number} ${line}`} text={line} isRunning={running.test(line)} />
            ),
        )}
        <code class="data" translate={false}>
          {rest.slice(1)}
        </code>
      </Scroller>
    </section>
  );
}
