import { explanation } from "../../model/cursor";
import { inside, isThreeJugs } from "../../model/store";
import { announcement, caption } from "../../model/story";
import { jugAmounts } from "../../model/watch";
import { CodePanel } from "../inside/CodePanel";
import { Trials } from "../inside/Trials";
import { Announcer } from "../parts/Announcer";
import { StagePanel } from "../stage/StagePanel";
import { GoalPanel } from "../values/GoalPanel";
import { SearchValues } from "../values/SearchValues";
import { Controls } from "./Controls";
import { Explorer } from "./Explorer";
import { Why } from "./Why";

function WatchedJugs() {
  const why = explanation.value;
  return (
    <StagePanel
      amounts={jugAmounts.value}
      caption={caption()}
      heading={why && <Why explanation={why} />}
    >
      {inside.value && !why && <Trials />}
    </StagePanel>
  );
}

export function Watch() {
  return (
    <>
      <WatchedJugs />
      <Explorer />
      {inside.value && <CodePanel />}
      {isThreeJugs.value ? <SearchValues /> : <GoalPanel />}
      <Controls />
      <Announcer text={announcement} />
    </>
  );
}
