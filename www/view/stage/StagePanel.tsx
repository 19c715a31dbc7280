import type { ComponentChildren } from "preact";
import { words } from "../../strings";
import { Measured } from "../parts/Measured";
import { Rich } from "../parts/Rich";
import { StageDrawing, type StageProps } from "./StageDrawing";

interface Props extends Pick<StageProps, "question" | "state" | "reel" | "held" | "handles"> {
  caption: string;
  /** Stands in place of the rule. */
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

export function StagePanel({ caption, heading, children, ...drawing }: Props) {
  const { stage } = words();
  return (
    <section class="panel stage-panel" aria-label={stage.title}>
      {heading ?? <p class="rule">{stage.rule(drawing.question)}</p>}
      <Measured>
        {(box) => <StageDrawing box={box} clip={drawing.reel?.clip.value} {...drawing} />}
      </Measured>
      <div class="caption">
        <p>
          <Rich text={caption} />
        </p>
      </div>
      {children}
    </section>
  );
}
