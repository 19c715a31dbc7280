import type { ComponentChildren } from "preact";
import { scene } from "../../model/reel";
import { setup } from "../../model/store";
import { words } from "../../strings";
import { Measured } from "../parts/Measured";
import { Rich } from "../parts/Rich";
import { StageDrawing, type StageProps } from "./StageDrawing";

interface Props extends Pick<StageProps, "amounts" | "held" | "handles"> {
  caption: string;
  /** Stands in place of the rule. */
  heading?: ComponentChildren;
  children?: ComponentChildren;
}

export function StagePanel({ caption, heading, children, ...drawing }: Props) {
  const { stage } = words();
  return (
    <section class="panel stage-panel" aria-label={stage.title}>
      {heading ?? <p class="rule">{stage.rule(setup.value)}</p>}
      <Measured>{(box) => <StageDrawing box={box} scene={scene.value} {...drawing} />}</Measured>
      <div class="caption">
        <p>
          <Rich text={caption} />
        </p>
      </div>
      {children}
    </section>
  );
}
