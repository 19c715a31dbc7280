import { words } from "../../../strings";
import { Announcer } from "../../../view/parts/Announcer";
import { Button } from "../../../view/parts/Button";
import { StagePanel } from "../../../view/stage/StagePanel";
import type { Watch } from "../model/watch";
import { AmountsPanel } from "./AmountsPanel";
import { CodePanel } from "./CodePanel";
import { Controls } from "./Controls";
import { Explorer } from "./Explorer";
import { GoalPanel } from "./GoalPanel";
import { Trials } from "./Trials";
import { Why } from "./Why";
import "./watch.css";

function WatchedJugs({ watch }: { watch: Watch }) {
  const { question, state, reel, story, isInside } = watch;
  const why = story.why.value;
  return (
    <StagePanel
      question={question}
      state={state.value}
      reel={reel}
      caption={story.caption.value}
      heading={why && <Why watch={watch} />}
    >
      {isInside.value && !why && <Trials watch={watch} />}
    </StagePanel>
  );
}

export function HoldButton({ watch }: { watch: Watch }) {
  if (watch.isHeld.value) return null;
  return (
    <Button class="quiet" label={words().header.holdAnswer} onPress={() => watch.setHeld(true)} />
  );
}

export function WatchScreen({ watch }: { watch: Watch }) {
  const Answer = watch.answer.isAmounts ? AmountsPanel : GoalPanel;
  return (
    <>
      <WatchedJugs watch={watch} />
      <Explorer watch={watch} />
      {watch.isInside.value && <CodePanel watch={watch} />}
      <Answer watch={watch} />
      {!watch.isBeyond.value && <Controls watch={watch} />}
      <Announcer text={() => watch.story.announcement.value} />
    </>
  );
}
