import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../../browser/screen";
import { heightOfRows, layOutLevels } from "../../geometry/levels";
import { type Box, clamp } from "../../geometry/plane";
import { questionKey } from "../../model/link";
import type { Tree } from "../../model/tree";
import { words } from "../../strings";
import { Measured } from "../parts/Measured";
import { LevelsDrawing } from "./LevelsDrawing";
import "./tree.css";

/** Browsers cap an element's height, so past this the scroll bar stands for more than it moves. */
const TALLEST = 1_000_000;
const SCROLL_BAR = 10;
const SLIDE_MS = 260;

export function Levels({ tree }: { tree: Tree }) {
  return (
    <Measured>
      {(box) => <ScrollingLevels key={questionKey(tree.question.text)} box={box} tree={tree} />}
    </Measured>
  );
}

/** Follows the search, and lets the user look elsewhere until the next step. */
function ScrollingLevels({ box, tree }: { box: Box; tree: Tree }) {
  const layout = layOutLevels(
    { ...box, width: box.width - SCROLL_BAR },
    tree.question.capacities,
    tree.lastLevel,
  );
  const { rowHeight } = layout;
  // Whole rows, so that none is cut through at the top; and one row ahead, where there is room.
  const rowsInView = Math.max(
    1,
    Math.floor((box.height - heightOfRows(layout, 1)) / rowHeight) + 1,
  );
  // The footer is not worth pushing the start of a whole small search out of view.
  const isWholeInView = tree.levelCount === rowsInView && tree.levelCount > tree.lastLevel;
  const footer = isWholeInView ? undefined : tree.footer;
  const rowCount = tree.levelCount + (footer ? 1 : 0);
  const lastWanted = Math.min(tree.focusLevel + (rowsInView > 2 ? 1 : 0), rowCount - 1);
  const followed = Math.max(0, lastWanted + 1 - rowsInView) * rowHeight;
  const reach = Math.max(0, rowCount - rowsInView) * rowHeight;
  const scale = Math.max(1, reach / TALLEST);

  const step = `${tree.focusLevel} ${tree.marked} ${tree.current}`;
  const [scrolled, setScrolled] = useState<{ step: string; offset: number; isByBar: boolean }>();
  const offset = scrolled?.step === step ? Math.min(scrolled.offset, reach) : followed;
  const scroller = useRef<HTMLDivElement>(null);
  const layer = useRef<SVGGElement>(null);
  const drawnOffset = useRef(offset);

  useLayoutEffect(() => {
    const moved = offset - drawnOffset.current;
    drawnOffset.current = offset;
    if (scrolled?.step === step) return;
    setScrolled(undefined);
    if (Math.abs(moved) === rowHeight && !prefersStillness.peek()) {
      layer.current?.animate(
        { transform: [`translateY(${moved}px)`, "none"] },
        { duration: SLIDE_MS, easing: "ease-out" },
      );
    }
  }, [offset, step]);
  // The drawing is already right, so the scroll bar can wait for the frame and force no extra layout.
  const isCatchingUp = useRef(false);
  useLayoutEffect(() => {
    if (scrolled?.step === step && scrolled.isByBar) return;
    isCatchingUp.current = true;
    const request = requestAnimationFrame(() => {
      scroller.current?.scrollTo(0, offset / scale);
      isCatchingUp.current = false;
    });
    return () => cancelAnimationFrame(request);
  }, [offset, scale]);

  const scrollTo = (wanted: number, isByBar: boolean): void =>
    setScrolled({ step, offset: clamp(wanted, 0, reach), isByBar });
  return (
    // biome-ignore lint/a11y/useSemanticElements: it scrolls
    <div
      class="levels-scroller"
      ref={scroller}
      role="group"
      aria-label={words().levels.title}
      tabIndex={reach > 0 ? 0 : undefined}
      onScroll={({ currentTarget: { scrollTop } }) =>
        !isCatchingUp.current &&
        Math.abs(scrollTop - offset / scale) > 1.5 &&
        scrollTo(scrollTop * scale, true)
      }
      onWheel={(event) => {
        if (scale === 1) return;
        event.preventDefault();
        scrollTo(offset + event.deltaY, false);
      }}
    >
      <div style={{ height: `${box.height + Math.ceil(reach / scale)}px` }}>
        <LevelsDrawing
          tree={{ ...tree, footer }}
          layout={layout}
          height={box.height}
          offset={offset}
          layer={layer}
        />
      </div>
    </div>
  );
}
