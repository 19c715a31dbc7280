// What each search cost, one to a row.
import { words } from "../../core/strings";
import { grouped } from "../../core/strings/notation";
import { isCutShort, type SearchName } from "../../solver/types";
import type { ComparedRow } from "./model/comparison";
import { compareWords } from "./strings";

interface Props {
  rows: ComparedRow[];
  /** What the routes lead to: an amount in C, or else the goal. */
  amount: string | undefined;
  chosen: SearchName;
}

function nameOf({ name, status, isEndless }: ComparedRow): string {
  const { overLimit, noMemory } = compareWords();
  const search = words().searches[name];
  if (isEndless || !isCutShort({ status })) return search;
  return `${search} (${status === "limit" ? overLimit : noMemory})`;
}

function Figures({ row }: { row: ComparedRow }) {
  const figures = [row.queued, row.longest, row.expanded, row.pours];
  if (row.isEndless) return <td colSpan={figures.length}>{compareWords().endless}</td>;
  return (
    <>
      {figures.map((figure, column) => (
        <td key={column}>{figure === undefined ? "–" : grouped(figure)}</td>
      ))}
    </>
  );
}

export function FiguresTable({ rows, amount, chosen }: Props) {
  const text = compareWords();
  const headings = [
    text.queued,
    text.longest,
    text.expanded,
    amount ? text.poursTo(amount) : text.poursToGoal,
  ];
  return (
    <table>
      <caption class="unseen">{text.caption}</caption>
      <thead>
        <tr>
          <td />
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.name} class={row.name === chosen ? "chosen" : undefined}>
            <th scope="row">{nameOf(row)}</th>
            <Figures row={row} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}
