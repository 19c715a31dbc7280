import { isRoomy, layout } from "../../core/browser/screen";
import { words } from "../../core/strings";
import { SpeedMenu, StartInMenu, StepControls } from "../../core/view/controls/StepControls";
import { Announcer } from "../../core/view/parts/Announcer";
import { Button } from "../../core/view/parts/Button";
import { Menu, Segmented } from "../../core/view/parts/Choice";
import { Measured } from "../../core/view/parts/Measured";
import { Rich, Sentence } from "../../core/view/parts/Rich";
import { KeysButton } from "../../core/view/shell/KeysDialog";
import { ChoicePanel } from "./ChoicePanel";
import { EditableBoard } from "./EditableBoard";
import { ListingPanel } from "./ListingPanel";
import { MazeChoice } from "./MazeChoice";
import { MazeLane } from "./MazeLane";
import { BRUSHES } from "./model/editor";
import type { Maze } from "./model/maze";
import { pointedText, readoutOf } from "./model/narration";
import { mazeWords } from "./strings";

interface Props {
  maze: Maze;
}

function Tools({ maze }: Props) {
  const text = mazeWords();
  const { brush } = maze.editor;
  const { link, changeLink } = maze.context;
  return (
    <div class="line maze-tools">
      <MazeChoice maze={maze} />
      <Segmented
        label={text.brush}
        choices={BRUSHES}
        chosen={brush.value}
        name={(letter) => text.tiles[letter]}
        onChoose={(letter) => (brush.value = letter)}
      />
      {layout.value !== "wide" && (
        <Button
          label={text.code.button}
          aria-pressed={link.value.inside}
          onPress={() => changeLink({ inside: !link.value.inside })}
        />
      )}
    </div>
  );
}

/** The maze's point or, while a cell is pointed at, what is known of that cell. */
function Hint({ maze }: Props) {
  const { point } = mazeWords().shipped[maze.pointMade.value ?? "own"];
  return <p class="maze-hint">{pointedText(maze) ?? point}</p>;
}

function Caption({ maze }: Props) {
  const { isDone, strategy, taken } = maze.resting.value;
  const route = isDone ? maze.outcomes.value?.[strategy].route : undefined;
  return (
    <div
      class="caption"
      data-caption
      data-taken={taken}
      data-route-steps={route?.steps}
      data-route-cost={route?.cost}
    >
      <Sentence text={maze.caption.value} />
    </div>
  );
}

function BoardPanel({ maze }: Props) {
  const text = mazeWords();
  return (
    <section class="panel maze-board" aria-label={text.label}>
      <div class="bar">
        <h2>
          <Rich text={text.question} />
        </h2>
        <Tools maze={maze} />
      </div>
      <Hint maze={maze} />
      <Measured>{(box) => <EditableBoard maze={maze} box={box} />}</Measured>
      <Caption maze={maze} />
    </section>
  );
}

function StepSizeMenu({ maze }: Props) {
  if (maze.strategy.value !== "bfs") return null;
  const { controls } = words();
  return (
    <Menu
      label={controls.stepSize}
      choices={["level", "state"]}
      chosen={maze.step.value}
      name={(step) => (step === "level" ? controls.steps.level : mazeWords().byCell)}
      onChoose={(step) => maze.setStep(step)}
    />
  );
}

export function MazeSettings({ maze }: Props) {
  return (
    <>
      {!isRoomy.value && <StartInMenu steps={maze} />}
      <StepSizeMenu maze={maze} />
      <SpeedMenu context={maze.context} />
    </>
  );
}

function Controls({ maze }: Props) {
  const nextLabel =
    maze.step.value === "level" ? words().controls.next.level : mazeWords().nextCell;
  return (
    <StepControls steps={maze} nextLabel={nextLabel} readout={readoutOf(maze)}>
      <MazeSettings maze={maze} />
      <KeysButton />
    </StepControls>
  );
}

/** A small screen has room for the code or for the choice, and the link's `inside` says which. */
function SidePanels({ maze }: Props) {
  const isWide = layout.value === "wide";
  const isInside = maze.context.link.value.inside;
  return (
    <div class="maze-side">
      {(isWide || isInside) && <ListingPanel maze={maze} />}
      {(isWide || !isInside) && <ChoicePanel maze={maze} />}
    </div>
  );
}

export function MazeScreen({ maze }: Props) {
  return (
    <>
      <div class="panels maze-panels">
        <BoardPanel maze={maze} />
        <MazeLane maze={maze} />
        <SidePanels maze={maze} />
      </div>
      <Controls maze={maze} />
      <Announcer text={() => maze.caption.value} />
      <Announcer text={() => pointedText(maze) ?? ""} />
    </>
  );
}
