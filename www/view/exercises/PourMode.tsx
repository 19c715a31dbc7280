import {
  askForHint,
  canRedo,
  movesMade,
  picked,
  redo,
  remark,
  restart,
  standing,
  undo,
  withHand,
} from "../../model/pour";
import { firstUnlit } from "../../model/reel";
import { isThreeJugs, setup, solver } from "../../model/store";
import { withShortcut } from "../../solver";
import { words } from "../../strings";
import { wordCase } from "../../strings/notation";
import { aimText } from "../../strings/sentences";
import { Levels } from "../levels/Levels";
import type { LevelSource } from "../levels/source";
import { Announcer } from "../parts/Announcer";
import { Button } from "../parts/Button";
import { Rich } from "../parts/Rich";
import { Scroller } from "../parts/Scroller";
import { StagePanel } from "../stage/StagePanel";
import { ValueStrip } from "../values/ValueStrip";
import { dragged, Handles, placeName } from "./Handles";

const PICKED_LIFT = -14;

function caption(): string {
  const { pour, story } = words();
  const { current, repeatOf, last } = standing.value;
  if (picked.value) return pour.picked(placeName(picked.value));
  if (remark.value) return wordCase(pour.remarks, "kind", remark.value, undefined);
  if (repeatOf !== undefined) return pour.repeat(current.amounts, repeatOf);
  return last ? story.pour(last) : pour.how;
}

function status(): string {
  const { pour } = words();
  const { finds, isComplete, poured } = standing.value;
  if (!isThreeJugs.value) return isComplete ? pour.reached(finds[0]?.moves ?? 0, poured) : "";
  const count = withShortcut(setup.value.capacities, (shortcut) => shortcut.count());
  return isComplete ? pour.foundAll : pour.progress(finds.length, count);
}

export function ownLevels(): LevelSource {
  const { current, levelCount, stateCount, repeatOf, last } = standing.value;
  return {
    levelCount,
    lastLevel: levelCount,
    currentLevel: -1,
    focusLevel: current.level,
    marked: stateCount,
    firstUnlit: firstUnlit.value,
    current: current.amounts.join(),
    echo:
      last && repeatOf !== undefined
        ? { from: last.before.join(), to: last.after.join() }
        : undefined,
    showsAnswers: true,
    isByDepth: true,
    rows: (first, end, fit) => withHand((hand) => hand.rows(first, end, fit)),
    cards: (first, end) => withHand((hand) => hand.cards(first, end)),
  };
}

function HeldJugs() {
  const lifted =
    picked.value === undefined ? undefined : { name: picked.value, x: 0, y: PICKED_LIFT };
  return (
    <StagePanel
      amounts={standing.value.current.amounts}
      caption={caption()}
      held={dragged.value ?? lifted}
      handles={(stage) => <Handles stage={stage} />}
    />
  );
}

function Score() {
  const { pour, values } = words();
  const finds = standing.value.finds.toSorted(
    (one, other) => (one.amount ?? 0) - (other.amount ?? 0),
  );
  const rows = [
    { name: pour.value, cells: finds.map(({ amount }) => amount) },
    { name: pour.yours, cells: finds.map(({ moves }) => moves) },
    {
      name: pour.fewest,
      cells: finds.map(({ amount }) => solver().poursTo("bfs", amount?.toString())),
    },
  ];
  return (
    <Scroller class="score" label={values.title}>
      <table>
        <tbody>
          {rows.slice(isThreeJugs.value ? 0 : 1).map(({ name, cells }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.slice(0, isThreeJugs.value ? undefined : 1).map((cell, place) => (
                <td key={place}>{cell ?? "–"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Finds() {
  const { pour, values } = words();
  const { finds, isComplete } = standing.value;
  const marks = finds
    .flatMap(({ amount, moves }) =>
      amount === undefined
        ? []
        : [
            {
              amount,
              note: pour.move(moves),
              shortNote: moves,
              isFresh: moves === movesMade.value,
            },
          ],
    )
    .sort((one, other) => one.amount - other.amount);
  return (
    <section class="panel values" aria-label={values.title}>
      <div
        class="bar question"
        data-found={marks.map(({ amount }) => amount).join(" ")}
        data-count={marks.length}
      >
        <p>
          <Rich text={aimText()} />{" "}
          <span class="result">
            <Rich text={status()} />
          </span>
        </p>
      </div>
      {isComplete ? <Score /> : isThreeJugs.value && <ValueStrip marks={marks} isSettled={false} />}
    </section>
  );
}

export function PourMode() {
  const { pour, levels, controls } = words();
  const { stateCount, isComplete } = standing.value;
  const isAtStart = movesMade.value === 0;
  return (
    <>
      <HeldJugs />
      <section class="panel explorer" aria-label={levels.title}>
        <div class="bar">
          <p class="headline">{pour.graph(stateCount, movesMade.value)}</p>
        </div>
        <Levels source={ownLevels()} />
      </section>
      <Finds />
      <nav class="controls" aria-label={controls.title}>
        <div class="buttons">
          <Button
            class="terse"
            label={pour.restart}
            icon="start"
            isIdle={isAtStart}
            onPress={restart}
          />
          <Button label={pour.undo} isIdle={isAtStart} onPress={undo} />
          <Button label={pour.redo} isIdle={!canRedo.value} onPress={redo} />
          <Button class="primary" label={pour.hint} isIdle={isComplete} onPress={askForHint} />
        </div>
        {!isAtStart && <p class="muted minor">{pour.how}</p>}
      </nav>
      <Announcer text={() => `${caption()} ${status()}`} />
    </>
  );
}
