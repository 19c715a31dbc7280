import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isRoomy } from "../../browser/screen";
import type { Box } from "../../geometry/plane";
import { type Stage, stretchedStage } from "../../geometry/stage";
import type { Resizer } from "../../model/resizer";
import { words } from "../../strings";
import { aimText } from "../../strings/sentences";
import { Measured } from "../parts/Measured";
import { Rich, Sentence } from "../parts/Rich";
import { Rims } from "./Rims";
import { StageDrawing, type StageProps, stageLayoutOf } from "./StageDrawing";

interface Props
  extends Pick<
    StageProps,
    "question" | "state" | "amounts" | "animation" | "hand" | "pour" | "isQuiet"
  > {
  caption: string;
  /** Stands in place of the question and the rule. */
  heading?: ComponentChildren;
  /** With one, the jugs' rims can be dragged. */
  resizer?: Resizer;
  showsRims?: boolean;
}

type LiveProps = Omit<Props, "caption" | "heading"> & { box: Box };

function LiveStage({ resizer, showsRims = false, ...drawing }: LiveProps) {
  const { box, question, isQuiet } = drawing;
  const fitted = useMemo(
    () => stageLayoutOf(box, question, isQuiet),
    [box, question, isQuiet, words()],
  );
  const [atGrab, setAtGrab] = useState<Stage>();
  const stage = atGrab ? stretchedStage(atGrab, question.capacities) : fitted.stage;
  const isStill = !drawing.animation?.isUnderWay.value;
  return (
    <>
      <StageDrawing {...drawing} layout={{ ...fitted, stage }} />
      {resizer && (
        <Rims
          stage={stage}
          resizer={resizer}
          areShown={showsRims && isStill}
          setDragging={(isOn) => setAtGrab(isOn ? stage : undefined)}
        />
      )}
    </>
  );
}

export function Aim({ question }: Pick<Props, "question">) {
  return (
    <h2>
      <Rich text={aimText(question)} />
    </h2>
  );
}

export function StagePanel({ caption, heading, ...drawing }: Props) {
  const { stage } = words();
  return (
    <section class="panel stage-panel" aria-label={stage.title}>
      {heading || (
        <div class="asking">
          <Aim question={drawing.question} />
          <p class="rule">{stage.rule(drawing.question, !isRoomy.value)}</p>
        </div>
      )}
      <Measured>{(box) => <LiveStage box={box} {...drawing} />}</Measured>
      <div class="caption" data-caption>
        <Sentence text={caption} />
      </div>
    </section>
  );
}
