// "Take next": the five searches, what each comes to, and the work done so far.
import { layout } from "../../core/browser/screen";
import { grouped } from "../../core/strings/notation";
import { Menu } from "../../core/view/parts/Choice";
import { classes } from "../../core/view/parts/classes";
import { Sentence } from "../../core/view/parts/Rich";
import { STRATEGIES } from "../../kit/graph/sight";
import { searchWords } from "../../kit/graph/words";
import type { SearchOutcome, Strategy } from "../../solver/types";
import { stepsOf } from "./model/caption";
import type { Searching } from "./model/searching";
import { graphWords } from "./strings";

const FIGURES = ["steps", "cost", "taken"] as const;
type Figure = (typeof FIGURES)[number];

interface Props {
  searching: Searching;
}

function figureOf(outcome: SearchOutcome, figure: Figure): string {
  if (figure === "taken") return String(outcome.taken);
  if (outcome.route.length === 0) return "–";
  return figure === "steps" ? String(stepsOf(outcome)) : outcome.cost;
}

/** The least of the five is in bold. */
function FigureCell({
  searching,
  strategy,
  figure,
}: Props & { strategy: Strategy; figure: Figure }) {
  const outcomes = searching.outcomes.value;
  if (!outcomes) return <td>?</td>;
  const value = figureOf(outcomes[strategy], figure);
  const least = Object.values(outcomes).every(
    (other) => Number(value) <= Number(figureOf(other, figure)),
  );
  return <td class={classes({ least })}>{value}</td>;
}

function Table({ searching }: Props) {
  const { takeNext, figures, choices } = graphWords();
  const { names } = searchWords();
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{takeNext}</th>
          {FIGURES.map((figure) => (
            <th key={figure} scope="col">
              {figures[figure]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {STRATEGIES.map((search) => (
          <tr key={search} class={classes({ chosen: search === searching.strategy.value })}>
            <th scope="row">
              <button
                type="button"
                aria-pressed={search === searching.strategy.value}
                onClick={() => searching.setSearches({ search })}
              >
                <b>{choices[search]}</b> <span class="muted">{names[search]}</span>
              </button>
            </th>
            {FIGURES.map((figure) => (
              <FigureCell key={figure} searching={searching} strategy={search} figure={figure} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Counts({ searching }: Props) {
  const { order, vertexCount, tried, edgeCount } = searching.drawn.value;
  const counts = [order.length, vertexCount, tried.length, edgeCount].map(grouped);
  const isHeld = !searching.outcomes.value && searching.shape.value.kind === "graph";
  return <Sentence class="board-counts" text={!isHeld && graphWords().counts(counts)} />;
}

/** Two searches need the table's room, and so does a small screen. */
export function ChoicePanel({ searching }: Props) {
  const text = graphWords();
  const { names } = searchWords();
  const versus = searching.versus.value;
  const hasTable = layout.value === "wide" && !versus;
  return (
    <section class="panel search-choice" aria-label={text.takeNext}>
      {hasTable && <Table searching={searching} />}
      <div class="row">
        {!hasTable && (
          <Menu
            label={text.takeNext}
            choices={STRATEGIES}
            chosen={searching.strategy.value}
            name={(search) => names[search]}
            onChoose={(search) => searching.setSearches({ search })}
          />
        )}
        <Menu
          label={text.versus}
          choices={["alone", ...STRATEGIES] as const}
          chosen={versus ?? "alone"}
          name={(other) => (other === "alone" ? text.alone : text.beside(names[other]))}
          onChoose={(other) =>
            searching.setSearches({ versus: other === "alone" ? undefined : other })
          }
        />
        {!versus && <Counts searching={searching} />}
      </div>
    </section>
  );
}
