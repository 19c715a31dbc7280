// One jug. Its glass is drawn once, and a pour changes only where it is and the water in it.
import { useMemo, useState } from "preact/hooks";
import { multiples, pointList, roundStep } from "../../geometry/plane";
import { type JugNow, waterIn } from "../../geometry/pour";
import type { Jug } from "../../geometry/stage";
import { COVERED } from "../../strings/notation";

/** The pixels between two of a jug's marks. */
const LEAST_GRADUATION = 11;

/** Makes ids. `useId` would repeat the page's own in the worksheet and in exported pictures. */
let jugsDrawn = 0;

interface Props {
  jug: Jug;
  now: JugNow;
  scale: number;
  isCopy: boolean | undefined;
  /** The amount of a state that is pointed at elsewhere. */
  marker: number | undefined;
}

function graduationsOf({ width, depth, capacity }: Jug): string {
  const step = roundStep((LEAST_GRADUATION * capacity) / depth);
  const marks = multiples(step, capacity)
    .slice(1)
    .map((mark) => {
      const isMajor = mark % (step * (String(step)[0] === "5" ? 2 : 5)) === 0;
      return `M${width / 2} ${(-depth * mark) / capacity}h${-width * (isMajor ? 0.2 : 0.11)}`;
    });
  return marks.join("");
}

/** What is drawn behind the water, and what in front of it. The origin is the middle of the base. */
function glassOf(jug: Jug, id: string, isCopy: boolean | undefined) {
  const { name, width, wall } = jug;
  const half = width / 2;
  const corner = Math.min(11, width / 5);
  const flare = Math.min(5, width / 7);
  const base = `V${-corner}q0 ${corner} ${corner} ${corner}H${half - corner}q${corner} 0 ${corner} ${-corner}`;
  const inside = `M${-half} ${-wall}${base}V${-wall}z`;
  const outline = `M${-half - flare} ${-wall}q${flare} 0 ${flare} ${flare}${base}V${flare - wall}q0 ${-flare} ${flare} ${-flare}`;
  const behind = (
    <>
      <clipPath id={id}>
        <path d={inside} />
      </clipPath>
      <linearGradient id={`${id}-water`} x2={0} y2={1}>
        <stop class="shallow" />
        <stop class="deep" offset={1} />
      </linearGradient>
      <path class="glass" d={inside} />
    </>
  );
  const inFront = (
    <>
      {width > 40 && <path class="shine" d={`M${-half + width * 0.12} ${-wall + 14}V-14`} />}
      <path class="graduations" d={graduationsOf(jug)} />
      <path
        class="outline"
        data-glass={isCopy ? undefined : name}
        d={outline}
        stroke-width={width > 30 ? 3 : 2}
      />
    </>
  );
  return { inside, behind, inFront };
}

export function JugShape({ jug, now, scale, marker, isCopy }: Props) {
  const [id] = useState(() => `jug-${++jugsDrawn}`);
  const { name, width, wall, depth, capacity } = jug;
  const glass = useMemo(() => glassOf(jug, id, isCopy), [jug]);
  const { x, y, tilt } = now.pose;
  const water = useMemo(() => {
    const { body, surface } = waterIn(jug, tilt, now.amount);
    return (
      <g clip-path={`url(#${id})`}>
        <polygon fill={`url(#${id}-water)`} data-water={name} points={pointList(body)} />
        <polyline class="surface" points={pointList(surface)} />
      </g>
    );
  }, [jug, tilt, now.amount]);
  const transform = `translate(${x} ${y}) rotate(${(tilt * 180) / Math.PI}) scale(${scale})`;
  return (
    <g transform={transform} opacity={now.opacity} data-body={name}>
      {glass.behind}
      {water}
      {glass.inFront}
      {now.amount === COVERED && (
        <g class="cover">
          <path d={glass.inside} />
          <text y={-wall / 2} dy="0.35em" font-size={Math.min(width, wall) * 0.6}>
            ?
          </text>
        </g>
      )}
      {marker !== undefined && marker !== COVERED && (
        <path
          class="marker"
          d={`M${-width / 2 - 7} ${(-depth * marker) / capacity}h${width + 14}`}
        />
      )}
    </g>
  );
}
