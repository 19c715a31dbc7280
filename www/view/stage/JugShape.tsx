import { useState } from "preact/hooks";
import { multiples, pointList } from "../../geometry/plane";
import { type Pose, waterShape } from "../../geometry/pour";
import type { Jug } from "../../geometry/stage";
import { steady } from "../parts/steady";

/** Makes ids. `useId` would repeat the page's own in the worksheet and in exported pictures. */
let jugsDrawn = 0;

interface Props {
  jug: Jug;
  pose: Pose;
  amount: number;
  isCopy: boolean | undefined;
  /** The amount of a state that is pointed at elsewhere. */
  marker: number | undefined;
}

export const JugShape = steady(({ jug, pose, amount, marker, isCopy }: Props) => {
  const [id] = useState(() => `jug-${++jugsDrawn}`);
  const { name, width, wall, depth, capacity, graduation: step } = jug;
  const [half, corner, flare] = [width / 2, Math.min(11, width / 5), Math.min(5, width / 7)];
  const base = `V${-corner}q0 ${corner} ${corner} ${corner}H${half - corner}q${corner} 0 ${corner} ${-corner}`;
  const inside = `M${-half} ${-wall}${base}V${-wall}z`;
  const outline = `M${-half - flare} ${-wall}q${flare} 0 ${flare} ${flare}${base}V${flare - wall}q0 ${-flare} ${flare} ${-flare}`;
  const transform = `translate(${pose.x} ${pose.y}) rotate(${(pose.tilt * 180) / Math.PI})`;

  const graduations = multiples(step, capacity)
    .slice(1)
    .map((mark) => {
      const isMajor = mark % (step * (String(step)[0] === "5" ? 2 : 5)) === 0;
      return `M${half} ${(-depth * mark) / capacity}h${-width * (isMajor ? 0.2 : 0.11)}`;
    });
  const water = waterShape(jug, pose, amount);
  const surface = Math.min(...water.map(({ y }) => y));
  return (
    <g class="jug">
      <clipPath id={id}>
        <path d={inside} transform={transform} />
      </clipPath>
      <linearGradient id={`${id}-water`} x2={0} y2={1}>
        <stop class="shallow" />
        <stop class="deep" offset={1} />
      </linearGradient>
      <path class="glass" d={inside} transform={transform} />
      <g clip-path={`url(#${id})`}>
        <polygon fill={`url(#${id}-water)`} data-water={name} points={pointList(water)} />
        {water.length > 0 && (
          <path
            class="surface"
            d={`M${pose.x - wall - width} ${surface + 1.5}h${2 * (wall + width)}`}
          />
        )}
      </g>
      <g transform={transform} data-body={name}>
        {width > 40 && <path class="shine" d={`M${-half + width * 0.12} ${-wall + 14}V-14`} />}
        <path class="graduations" d={graduations.join("")} />
        <path
          class="outline"
          data-glass={isCopy ? undefined : name}
          d={outline}
          stroke-width={width > 30 ? 3 : 2}
        />
        {marker !== undefined && (
          <path class="marker" d={`M${-half - 7} ${(-depth * marker) / capacity}h${width + 14}`} />
        )}
      </g>
    </g>
  );
});
