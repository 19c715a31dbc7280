import { SEARCHES } from "../../model/link";
import { isThreeJugs, reveal, search, setup, solver } from "../../model/store";
import { type SearchName, withShortcut } from "../../solver";
import { words } from "../../strings";
import { grouped } from "../../strings/notation";
import { Scroller } from "../parts/Scroller";
import { cellCount } from "./VisitedTable";

const MOST_ANSWERS = 12;

type Figure = [name: string, of: (search: SearchName) => number | bigint | undefined];

export function Comparison() {
  const { compare, inside } = words();
  const session = solver();
  const [count, answers] =
    isThreeJugs.value && reveal.value
      ? withShortcut(
          setup.value.capacities,
          (shortcut) =>
            [shortcut.count(), Array.from(shortcut.first(String(MOST_ANSWERS)), String)] as const,
        )
      : [0, []];
  const figures: Figure[] = [
    [compare.queued, (kind) => session.figures(kind)?.queued],
    [compare.longest, (kind) => session.figures(kind)?.longest],
    [compare.cells, (kind) => cellCount(session.progress(kind).tableSides)],
    ...answers.map(
      (amount): Figure => [compare.poursTo(amount), (kind) => session.poursTo(kind, amount)],
    ),
  ];
  if (!isThreeJugs.value && reveal.value)
    figures.push([compare.poursToGoal, (kind) => session.poursTo(kind)]);
  return (
    <Scroller class="comparison" label={compare.caption}>
      <table>
        <caption class="unseen">{compare.caption}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{compare.figure}</span>
            </th>
            {SEARCHES.map((kind) => (
              <th key={kind} scope="col" class={kind === search.value ? "chosen" : undefined}>
                {inside.searches[kind]}
                {session.progress(kind).status === "limit" && <small> ({compare.overLimit})</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {figures.map(([name, figureOf]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {SEARCHES.map((kind) => {
                const figure = figureOf(kind);
                return (
                  <td key={kind} class={kind === search.value ? "chosen" : undefined}>
                    {figure === undefined ? "–" : grouped(figure)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {isThreeJugs.value && <p class="muted">{compare.tables}</p>}
      {count > answers.length && <p class="muted">{compare.rest(count - answers.length)}</p>}
    </Scroller>
  );
}
