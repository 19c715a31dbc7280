import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";

/** For a part of a moving picture whose props are plain data: it is drawn only when they change. */
export function steady<Props extends object>(Part: FunctionComponent<Props>) {
  return (props: Props) => useMemo(() => <Part {...props} />, [JSON.stringify(props)]);
}
