import type { Animation } from "../../../core/model/animation";
import { wordCase } from "../../../core/strings/notation";
import { arrivalText } from "../../../core/strings/sentences";
import { Button } from "../../../core/view/parts/Button";
import { StagePanel } from "../../../core/view/stage/StagePanel";
import { Levels } from "../../../core/view/tree/Levels";
import { longestAmounts, ownTree } from "../model/own-tree";
import type { Replay } from "../model/replay";
import { checkWords } from "../strings";

function caption(replay: Replay): string {
  const { search } = checkWords();
  const source = replay.source.value;
  if (source) return search.pouringFrom(source);
  const fault = replay.faultNow.value;
  if (!fault) return arrivalText(replay.now.value);
  const flaws = fault.kind === "impossible" ? fault.flaws : [];
  return (
    flaws.map((flaw) => wordCase(search.flaws, "kind", flaw, undefined)).join(" ") ||
    search.captions[fault.kind]
  );
}

function StageHeading({ replay }: { replay: Replay }) {
  const { search } = checkWords();
  const fault = replay.faultNow.value;
  if (!fault || !replay.rightPour || replay.source.value) {
    return <h2>{fault?.kind === "missing" ? search.missedPour : search.pour}</h2>;
  }
  const showsRight = replay.showsRightPour.value;
  return (
    <div class="bar">
      <h2>{showsRight ? search.rightPour : search.pour}</h2>
      <Button
        class="small"
        label={showsRight ? search.pour : search.rightPour}
        onPress={() => replay.comparePours()}
      />
    </div>
  );
}

export function ReplayPanels({ replay, animation }: { replay: Replay; animation: Animation }) {
  const { search } = checkWords();
  const { question } = replay;
  const pour = replay.showsRightPour.value ? replay.rightPour : undefined;
  return (
    <>
      <StagePanel
        heading={<StageHeading replay={replay} />}
        question={question}
        animation={animation}
        state={pour?.state ?? replay.source.value ?? replay.now.value.state}
        caption={pour ? arrivalText({ pour, state: pour.state }) : caption(replay)}
      />
      <section class="panel explorer own-tree" aria-label={search.title}>
        <div class="bar">
          <h2>{search.title}</h2>
          <small class="muted">{search.key}</small>
        </div>
        <Levels tree={ownTree(replay)} longest={longestAmounts(replay)} />
      </section>
    </>
  );
}
