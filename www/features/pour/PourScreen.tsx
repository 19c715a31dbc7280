import { hasGoal } from "../../core/model/link";
import type { Store } from "../../core/model/store";
import { words } from "../../core/strings";
import { plain } from "../../core/strings/notation";
import { Announcer } from "../../core/view/parts/Announcer";
import { Button, StepButton } from "../../core/view/parts/Button";
import { ForgetButton } from "../../core/view/parts/ForgetButton";
import { Sentence } from "../../core/view/parts/Rich";
import { Scroller } from "../../core/view/parts/Scroller";
import { StagePanel } from "../../core/view/stage/StagePanel";
import { Levels } from "../../core/view/tree/Levels";
import { AmountsLine } from "../../core/view/values/AmountsLine";
import { ValueStrip } from "../../core/view/values/ValueStrip";
import type { PourScore } from "../../solver/types";
import { captionOf, statusOf } from "./model/narration";
import type { Pouring } from "./model/pour";
import { pourWords } from "./strings";
import "./pour.css";

function Score({ score, isByWater }: { score: PourScore; isByWater: boolean }) {
  const pour = pourWords();
  const { values } = words();
  const { routes, points, outOf } = score;
  const amounts = routes.flatMap(({ amount }) => amount ?? []);
  const rows = [
    { name: pour.value, cells: amounts },
    { name: isByWater ? pour.yourWater : pour.yours, cells: routes.map(({ yours }) => yours) },
    { name: isByWater ? pour.leastWater : pour.fewest, cells: routes.map(({ least }) => least) },
  ];
  return (
    <Scroller class="score" label={values.title}>
      <table data-score={points} data-out-of={outOf}>
        <tbody>
          {rows.map(
            ({ name, cells }) =>
              cells.length > 0 && (
                <tr key={name}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, place) => (
                    <td key={place}>{cell ?? "–"}</td>
                  ))}
                </tr>
              ),
          )}
        </tbody>
      </table>
    </Scroller>
  );
}

function Finds({ pouring }: { pouring: Pouring }) {
  const { question } = pouring;
  const isAmounts = !hasGoal(question.text);
  const score = pouring.score.value;
  const marks = pouring.marks.value;
  const list = marks.map(({ amount }) => amount).join(" ");
  const strip = isAmounts && (
    <ValueStrip capacity={question.capacities[2] ?? 0} marks={marks} isSettled={false} />
  );
  return (
    <section
      class="panel values amounts"
      aria-label={words().values.title}
      data-found={list}
      data-count={marks.length}
    >
      {isAmounts ? (
        <AmountsLine
          title={plain(statusOf(pouring))}
          list={list}
          count={marks.length}
          isAnswer={false}
        />
      ) : (
        <Sentence class="result" text={statusOf(pouring)} />
      )}
      {score ? <Score score={score} isByWater={pouring.standing.value.isByWater} /> : strip}
    </section>
  );
}

/** Restart keeps the graph and the finds. This takes them away, for the next class. */
function ClearButton({ pouring }: { pouring: Pouring }) {
  const { clear, undoClear } = pourWords();
  const canUndo = pouring.log.canUndoStartOver.value;
  return (
    <Button
      class="small"
      label={canUndo ? undoClear : clear}
      isIdle={!canUndo && !pouring.log.isBegun.value}
      onPress={() => (canUndo ? pouring.undoStartOver() : pouring.startOver())}
    />
  );
}

export function PourScreen({ pouring, store }: { pouring: Pouring; store: Store }) {
  const pour = pourWords();
  const { levels, controls } = words();
  const { stateCount, pourCount, current, last, canRedo, message } = pouring.standing.value;
  const score = pouring.score.value;
  return (
    <>
      <div class="panels pouring">
        <StagePanel
          question={pouring.question}
          animation={pouring.animation}
          state={current.state}
          pour={last}
          caption={captionOf(pouring)}
          hand={pouring.hand}
        />
        <section class="panel explorer" aria-label={levels.title}>
          <div class="graph-heading">
            <p class="headline">{pour.graph(stateCount, pourCount)}</p>
            <ClearButton pouring={pouring} />
          </div>
          <Levels tree={pouring.tree.value} />
        </section>
        <Finds pouring={pouring} />
      </div>
      <nav class="controls" aria-label={controls.title}>
        <div class="buttons">
          <StepButton
            to="start"
            label={pour.restart}
            isIdle={!last}
            onPress={() => pouring.goBack("restart")}
          />
          <Button
            label={pour.undo}
            data-repeats
            isIdle={!last}
            onPress={() => pouring.goBack("undo")}
          />
          <Button
            label={pour.redo}
            data-repeats
            isIdle={!canRedo}
            onPress={() => pouring.goForward("redo")}
          />
          <Button
            class="primary"
            label={pour.hint}
            data-landing
            isIdle={score !== undefined && score.points === score.outOf}
            onPress={() => pouring.askForHint()}
          />
        </div>
        {message.kind !== "atStart" && <p class="muted how">{pour.how(pouring.question)}</p>}
        <ForgetButton store={store} />
      </nav>
      <Announcer text={() => `${captionOf(pouring)} ${statusOf(pouring)}`} />
    </>
  );
}
