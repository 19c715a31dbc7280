// The one card that is on its way between the queue, the jugs and the tree. It is a small layer above
// them, so a frame changes one transform and paints nothing.
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { State } from "../../../solver/types";
import { prefersStillness } from "../../browser/screen";
import { type CardShape, cardShape } from "../../geometry/card";
import type { Animation, Flight } from "../../model/animation";
import { rounded } from "../../strings/notation";
import { StateCard } from "../tree/StateCard";
import { courseOf, SIGN_ROOM, type Spot } from "./course";
import "./flight.css";

/** The card is drawn once at this size of text, and scaled on its way. */
const FONT_SIZE = 24;

export function flyingShape(capacities: State): CardShape {
  return cardShape(capacities.map(rounded), FONT_SIZE, Number.POSITIVE_INFINITY);
}

/** The card, with its middle at the origin. A refused one is said to equal its neighbour, and crossed. */
export function FlyingCard({ flight, capacities }: { flight: Flight; capacities: State }) {
  const shape = flyingShape(capacities);
  const { width, height } = shape;
  const arm = height * 0.16;
  const isRefused = flight.repeat === "refused" || flight.repeat === "hurried";
  const card = { ...flight.card, isRepeat: flight.card.isRepeat && !flight.repeat };
  return (
    <g class={isRefused ? "refused" : undefined}>
      <g transform={`translate(${-width / 2} ${-height / 2})`}>
        <StateCard
          card={card}
          look="waiting"
          capacities={capacities}
          shape={shape}
          write={rounded}
        />
      </g>
      {isRefused && (
        <g class="signs">
          <path
            class="equals"
            d={`M${-width / 2 - height * SIGN_ROOM * 0.7} ${-height * 0.12}h${height * 0.45}m0 ${height * 0.24}h${-height * 0.45}`}
          />
          <g class="cross" transform={`translate(${width / 2 + arm * 2.8} 0)`}>
            <circle r={arm * 2.4} />
            <path
              d={`M${-arm} ${-arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`}
            />
          </g>
        </g>
      )}
    </g>
  );
}

/** Puts the equals sign of the card in `parent` on the side of its original. */
export function turnSigns(parent: Element | null, { side }: Spot): void {
  parent?.querySelector(".signs")?.setAttribute("transform", `scale(${side} 1)`);
}

/** Goes in `div.panels`. With reduced motion the card is at its end from the first. */
export function FlightLayer({
  animation,
  capacities,
}: {
  animation: Animation;
  capacities: State;
}) {
  const flight = animation.flight.value;
  const layer = useRef<HTMLDivElement>(null);
  const { width, height } = flyingShape(capacities);
  useLayoutEffect(() => {
    const element = layer.current;
    if (!element?.parentElement || !flight) return;
    const frame = element.parentElement;
    let stop: (() => void) | undefined;
    let isOver = false;
    // The other drawings are brought up to this clip in the same task, and are measured after that.
    queueMicrotask(() => {
      const course = isOver ? undefined : courseOf(frame, flight, width / height);
      if (!course) return;
      turnSigns(element, course(1));
      stop = effect(() => {
        const atRest = flight.repeat === "refused" ? 0 : 1;
        if (animation.flight.peek() !== flight) return;
        const spot = course(prefersStillness.value ? atRest : animation.share.value);
        element.style.transform = `translate(${spot.x}px, ${spot.y}px) scale(${spot.height / height})`;
        element.style.opacity = String(spot.opacity);
      });
    });
    return () => {
      isOver = true;
      stop?.();
      element.removeAttribute("style");
    };
  }, [flight]);
  return (
    <div class="flight" ref={layer} translate={false}>
      <svg width={1} height={1} aria-hidden="true">
        {flight && <FlyingCard flight={flight} capacities={capacities} />}
      </svg>
    </div>
  );
}
