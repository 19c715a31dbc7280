import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  class: string;
  /** Which child to keep in view, as a selector. */
  follow?: string;
  children: ComponentChildren;
}

/** A box that may overflow, and so can be reached and scrolled by keyboard. */
export function Scroller({ label, class: name, follow, children }: Props) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!follow || !box.current) return;
    const child = box.current.querySelector<HTMLElement>(follow);
    const centred = child
      ? child.offsetTop + (child.offsetHeight - box.current.clientHeight) / 2
      : 0;
    // From the top of a line, so that none is cut through there.
    const lines = [...box.current.querySelectorAll<HTMLElement>(":scope > *")];
    box.current.scrollTop = lines.find((line) => line.offsetTop >= centred)?.offsetTop ?? 0;
  }, [follow, children]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: it scrolls
    <div ref={box} class={`scroller ${name}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
