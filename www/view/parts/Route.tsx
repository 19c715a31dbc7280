import type { Amounts, RouteEnd } from "../../solver";
import { words } from "../../strings";
import { linked } from "./events";
import { Scroller } from "./Scroller";

export function Chip({ amounts, class: name = "" }: { amounts: Amounts; class?: string }) {
  return (
    <span class={`chip ${name}`} {...linked(amounts)}>
      {amounts.join(", ")}
    </span>
  );
}

/** Each state of a route, and the move to the next. */
export function Route({ route, label }: { route: RouteEnd; label: string }) {
  const { flows, length, amounts } = route;
  return (
    <Scroller class="route" label={label}>
      {flows.length < length && <span>{words().values.lastOnly(flows.length)}</span>}
      <Chip amounts={flows[0]?.before ?? amounts} />
      {flows.map(({ from, to, after }) => (
        <span key={after.join()}>
          <span class="move">{words().stage.move(from, to)}</span> <Chip amounts={after} />
        </span>
      ))}
    </Scroller>
  );
}
