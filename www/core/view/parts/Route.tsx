import type { RouteEnd, State } from "../../../solver/types";
import type { Animation } from "../../model/animation";
import { words } from "../../strings";
import { linked } from "./events";
import { Scroller } from "./Scroller";

export function Chip({ state, class: name = "" }: { state: State; class?: string }) {
  return (
    <span class={`chip ${name}`} translate={false} {...linked(state)}>
      {state.join(", ")}
    </span>
  );
}

/** Each state of a route, and the move to the next. It keeps the pour being made in view, or else its end. */
export function Route({
  route,
  label,
  animation,
}: {
  route: RouteEnd;
  label: string;
  animation?: Animation;
}) {
  const now = animation?.pour.value;
  const { pours, length, state } = route;
  const isUnderWay = now !== undefined && pours.includes(now);
  return (
    <Scroller class="route" label={label} follow={isUnderWay ? ".now" : ":scope > :last-child"}>
      {pours.length < length && <span>{words().values.lastOnly(pours.length)}</span>}
      <Chip state={pours[0]?.before ?? state} />
      {pours.map((pour) => (
        <span key={pour.state.join()}>
          <span class="move">{words().stage.move(pour.from, pour.to)}</span>{" "}
          <Chip state={pour.state} class={pour === now ? "now" : ""} />
        </span>
      ))}
    </Scroller>
  );
}
