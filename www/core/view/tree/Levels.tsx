// A tree in a box that scrolls. It follows the search, and lets the user look elsewhere until the
// next step.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { prefersStillness } from "../../browser/screen";
import { type Box, clamp } from "../../geometry/plane";
import type { Tree } from "../../model/tree";
import { words } from "../../strings";
import { Measured } from "../parts/Measured";
import { LevelsDrawing } from "./LevelsDrawing";
import { layoutOf, scrollOf } from "./placement";

/** Browsers cap an element's height, so past this the scroll bar stands for more than it moves. */
const TALLEST = 1_000_000;
const SCROLL_BAR = 8;
const SLIDE_MS = 320;

interface Props {
  tree: Tree;
  /** The longest text of each jug, where that may be longer than its capacity. */
  longest?: string[];
}

/** Where the user has scrolled to, and at which step of the tree. */
interface Scrolled {
  step: string;
  offset: number;
}

/** When the tree follows the search by a row or two, the rows slide and do not jump. */
function useSlide(
  offset: number,
  mostDistance: number,
  isFollowing: boolean,
): RefObject<SVGGElement | null> {
  const layer = useRef<SVGGElement>(null);
  const lastOffset = useRef(offset);
  useLayoutEffect(() => {
    const moved = offset - lastOffset.current;
    lastOffset.current = offset;
    const slides = isFollowing && moved !== 0 && Math.abs(moved) <= mostDistance;
    if (!slides || prefersStillness.peek()) return;
    const transform = [`translateY(${moved}px)`, "none"];
    layer.current?.animate({ transform }, { duration: SLIDE_MS, easing: "ease-out" });
  }, [offset]);
  return layer;
}

/** Keeps a scroll bar at `position`, and reports where the user moves it to. */
function useScrollBar(position: number, step: string, onMove: (position: number) => void) {
  const ref = useRef<HTMLDivElement>(null);
  const isCatchingUp = useRef(false);
  const lastMove = useRef<number>(null);
  // The drawing is already right, so the bar can wait for the frame and force no extra layout.
  useLayoutEffect(() => {
    const isUsersOwn = Math.abs((lastMove.current ?? Number.NaN) - position) < 1;
    lastMove.current = null;
    if (isUsersOwn) return;
    isCatchingUp.current = true;
    const request = requestAnimationFrame(() => {
      ref.current?.scrollTo(0, position);
      isCatchingUp.current = false;
    });
    return () => {
      cancelAnimationFrame(request);
      isCatchingUp.current = false;
    };
  }, [position, step]);
  function onScroll(): void {
    const scrollTop = ref.current?.scrollTop ?? position;
    if (isCatchingUp.current || Math.abs(scrollTop - position) <= 1.5) return;
    lastMove.current = scrollTop;
    onMove(scrollTop);
  }
  return { ref, onScroll };
}

function ScrollingLevels({ box, tree, longest }: Props & { box: Box }) {
  const inner = { ...box, width: box.width - SCROLL_BAR };
  const layout = layoutOf(tree, inner, longest);
  const { offset: followed, reach } = scrollOf(tree, layout, box.height);
  const scale = Math.max(1, reach / TALLEST);

  // A box that changes its height moves its own scroll bar, and that is none of the user's doing.
  const step = `${tree.question.capacities} ${tree.focusRow} ${tree.rowCount} ${box.height}`;
  const [scrolled, setScrolled] = useState<Scrolled>();
  useLayoutEffect(() => setScrolled(undefined), [step]);
  const isFollowing = scrolled?.step !== step;
  const offset = isFollowing ? followed : Math.min(scrolled.offset, reach);
  const scrollTo = (wanted: number): void => setScrolled({ step, offset: clamp(wanted, 0, reach) });
  const scrollBar = useScrollBar(offset / scale, step, (position) => scrollTo(position * scale));
  const layer = useSlide(offset, 2.1 * layout.rowHeight, isFollowing);

  /** A scaled bar would move many rows for each notch of the wheel. */
  function onWheel(event: WheelEvent): void {
    if (scale === 1) return;
    event.preventDefault();
    scrollTo(offset + event.deltaY);
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot hold a sticky drawing
    <div
      class="levels-scroller"
      role="group"
      aria-label={words().levels.title}
      tabIndex={reach > 0 ? 0 : undefined}
      onWheel={onWheel}
      {...scrollBar}
    >
      <div style={{ height: `${box.height + Math.ceil(reach / scale)}px` }}>
        <LevelsDrawing tree={tree} layout={layout} box={inner} offset={offset} layer={layer} />
      </div>
    </div>
  );
}

export function Levels(props: Props) {
  return <Measured>{(box) => <ScrollingLevels box={box} {...props} />}</Measured>;
}
