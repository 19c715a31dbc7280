import { mix } from "../../geometry/plane";
import type { Picture } from "../../geometry/pour";
import { DRAIN_HEIGHT, type Stage } from "../../geometry/stage";

/** The tap slides along a pipe, to whichever jug it fills. */
export function Tap({ stage, x }: { stage: Stage; x: number }) {
  const size = stage.tapHeight;
  const end = stage.drain - stage.pitch * 0.8 + size / 2;
  return (
    <g class="plumbing">
      <path class="pipe" d={`M${stage.tap - size * 0.75} 4H${end}`} />
      <g transform={`translate(${x} 0) scale(${size / 30})`}>
        <path class="faucet" d="M-17 3v9q0 5 5 5h5q7 0 7 7v3" />
        <path class="valve" d="M-7 15V9m-5 0h10M-4 29h8" />
      </g>
    </g>
  );
}

export function Drain({ stage }: { stage: Stage }) {
  const half = Math.min(stage.pitch * 0.22, 34);
  return (
    <g class="plumbing" transform={`translate(${stage.drain} ${stage.ground - DRAIN_HEIGHT})`}>
      <path d={`M${-half} 0H${half}L${half * 0.3} ${DRAIN_HEIGHT}H${-half * 0.3}z`} />
      <path class="grate" d={`M${-half * 0.4} 4v4M0 4v7M${half * 0.4} 4v4`} />
    </g>
  );
}

export function Stream({
  stream: { from, to, width, crest },
}: {
  stream: NonNullable<Picture["stream"]>;
}) {
  const bend = Math.min(to.y, from.y + 3 * Math.abs(to.x - from.x));
  // The two handles of this curve stand a third higher than its top.
  const handle = from.y - ((from.y - (crest ?? from.y)) * 4) / 3;
  const curve =
    crest === undefined
      ? `Q${to.x} ${from.y} ${to.x} ${bend}`
      : `C${mix(from.x, to.x, 0.25)} ${handle} ${to.x} ${handle} ${to.x} ${Math.min(from.y, to.y)}`;
  return (
    <g class="stream">
      <path d={`M${from.x} ${from.y - 1}${curve}V${to.y}`} stroke-width={width} />
      <ellipse cx={to.x} cy={to.y} rx={width * 1.7} ry={width * 0.4} />
    </g>
  );
}
