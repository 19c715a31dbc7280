import type { RouteEnd, State } from "../../solver/types";
import { words } from "../../strings";
import { linked } from "./events";
import { Scroller } from "./Scroller";

export function Chip({ state, class: name = "" }: { state: State; class?: string }) {
  return (
    <span class={`chip ${name}`} {...linked(state)}>
      {state.join(", ")}
    </span>
  );
}

/** Each state of a route, and the move to the next. */
export function Route({ route, label }: { route: RouteEnd; label: string }) {
  const { pours, length, state } = route;
  return (
    <Scroller class="route" label={label}>
      {pours.length < length && <span>{words().values.lastOnly(pours.length)}</span>}
      <Chip state={pours[0]?.before ?? state} />
      {pours.map(({ from, to, state }) => (
        <span key={state.join()}>
          <span class="move">{words().stage.move(from, to)}</span> <Chip state={state} />
        </span>
      ))}
    </Scroller>
  );
}
