import { Signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

const comparable = (prop: unknown): unknown =>
  typeof prop === "object" && !(prop instanceof Signal) ? JSON.stringify(prop) : prop;

/** A part that is drawn only when its props say something new. Each prop must always be given. */
export function steady<Props extends object>(Part: FunctionComponent<Props>) {
  return (props: Props) => useMemo(() => <Part {...props} />, Object.values(props).map(comparable));
}
