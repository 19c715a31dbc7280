import { words } from "../../../strings";
import { grouped } from "../../../strings/notation";
import { Scroller } from "../../../view/parts/Scroller";
import type { Watch } from "../model/watch";
import { cellCount } from "./VisitedTable";

export function Comparison({ watch }: { watch: Watch }) {
  const { compare, searches } = words();
  const { columns, targets, unlisted } = watch.inside.comparison.value;
  const rows = [
    { name: compare.queued, cells: columns.map(({ queued }) => queued) },
    { name: compare.longest, cells: columns.map(({ longest }) => longest) },
    { name: compare.cells, cells: columns.map(({ tableSides }) => cellCount(tableSides)) },
    ...targets.map((amount, place) => ({
      name: amount === undefined ? compare.poursToGoal : compare.poursTo(amount),
      cells: columns.map(({ pours }) => pours[place]),
    })),
  ];
  const look = (column: number) =>
    columns[column]?.name === watch.searchName.value ? "chosen" : undefined;
  return (
    <Scroller class="comparison" label={compare.caption}>
      <table>
        <caption class="unseen">{compare.caption}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{compare.figure}</span>
            </th>
            {columns.map(({ name, status }, column) => (
              <th key={name} scope="col" class={look(column)}>
                {searches[name]}
                {status === "limit" && <small> ({compare.overLimit})</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((figure, column) => (
                <td key={column} class={look(column)}>
                  {figure === undefined ? "–" : grouped(figure)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {watch.answer.isAmounts && <p class="muted">{compare.tables}</p>}
      {unlisted > 0 && <p class="muted">{compare.rest(unlisted)}</p>}
    </Scroller>
  );
}
