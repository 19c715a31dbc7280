// The one screen of a maze or a graph: its drawing, its frontier, the choice of search, and its code or text.
import { isRoomy, layout } from "../../core/browser/screen";
import type { Box } from "../../core/geometry/plane";
import { words } from "../../core/strings";
import { tuple } from "../../core/strings/notation";
import { SpeedMenu, StartInMenu, StepControls } from "../../core/view/controls/StepControls";
import { Announcer } from "../../core/view/parts/Announcer";
import { Menu } from "../../core/view/parts/Choice";
import { classes } from "../../core/view/parts/classes";
import { Measured } from "../../core/view/parts/Measured";
import { Rich, Sentence } from "../../core/view/parts/Rich";
import { KeysButton } from "../../core/view/shell/KeysDialog";
import { VertexLane } from "../../kit/graph/VertexLane";
import { searchWords } from "../../kit/graph/words";
import { boardFrom } from "./boards";
import { ChoicePanel } from "./ChoicePanel";
import { EditableGrid } from "./grid/EditableGrid";
import { ListingPanel } from "./ListingPanel";
import { stepsOf } from "./model/caption";
import type { Run } from "./model/searching";
import type { Workbench } from "./model/workbench";
import { graphWords } from "./strings";
import { TextPanel } from "./TextPanel";
import { Tools } from "./Tools";
import { NetworkDrawing } from "./vertices/NetworkDrawing";
import "./graph.css";

interface Props {
  bench: Workbench;
}

/** What is known of the cell that is pointed at. In a large maze its numbers are too small to draw. */
function pointedText({ pointed, searching }: Workbench): string | undefined {
  const grid = searching.shape.value;
  const cell = pointed.value ?? -1;
  const letter = grid.kind === "maze" ? grid.letters[cell] : undefined;
  if (grid.kind !== "maze" || !letter) return undefined;
  const { maze } = graphWords();
  const [{ sight }] = searching.runs.value;
  const vertex = grid.cells.indexOf(cell);
  const name = tuple([Math.floor(cell / grid.columns), cell % grid.columns]);
  const dist =
    sight.dists[vertex] && maze.dist(sight.strategy, sight.dists[vertex], sight.estimates[vertex]);
  const parent = grid.names[sight.parentOf(vertex) ?? -1];
  return [`${name}: ${maze.tiles[letter]}`, dist, parent && maze.parent(parent)]
    .filter(Boolean)
    .join(", ");
}

/** The point of a ready maze or graph, while it has the search that the point is about. */
function Hint({ bench }: Props) {
  const text = graphWords();
  const { form, searching, editor } = bench;
  const name = bench.readyName.value ?? "";
  const isAsShipped =
    form.ready[name]?.search === searching.strategy.value && searching.outcomes.value;
  const usual = editor.plain.value ? text[form.name].hint : text.graph.jugRules;
  return (
    <p class="board-hint">{pointedText(bench) ?? (isAsShipped ? text.ready[name]?.[1] : usual)}</p>
  );
}

/** A graph's rows would give a goal's depth away, and the jugs' graph has states not yet met. */
function RunDrawing({ bench, run, box }: Props & { run: Run; box: Box }) {
  const { searching, editor } = bench;
  const shape = searching.shape.value;
  const isFirst = run === searching.runs.value[0];
  const props = {
    box,
    sight: isFirst ? searching.drawn.value : run.sight,
    ahead: run.sight,
    route: searching.routeOf(run),
  };
  if (shape.kind === "maze") return <EditableGrid bench={bench} grid={shape} {...props} />;
  const isHeld = !searching.outcomes.value;
  return (
    <NetworkDrawing
      network={shape}
      hidesLevels={!searching.context.link.value.reveal}
      hidesUnseen={isHeld && shape.isOfJugs}
      onPlace={shape.isOfJugs ? undefined : (places) => editor.place(places)}
      {...props}
    />
  );
}

function RunFigure({ bench, run }: Props & { run: Run }) {
  const { searching } = bench;
  const { order, strategy } = run.sight;
  const { ids } = searching.shape.value;
  const outcome = searching.outcomeOf(run);
  const found = outcome?.route.length ? { steps: stepsOf(outcome), cost: outcome.cost } : undefined;
  return (
    <div
      class="run"
      data-search={strategy}
      data-taken={order.length}
      data-order={Array.from(order, (vertex) => ids[vertex]).join(" ")}
      data-route-steps={found?.steps}
      data-route-cost={found?.cost}
    >
      {searching.versus.value && (
        <Sentence
          class="run-title"
          text={graphWords().run(searchWords().names[strategy], order.length, found?.cost)}
        />
      )}
      <Measured>{(box) => <RunDrawing bench={bench} run={run} box={box} />}</Measured>
    </div>
  );
}

function BoardPanel({ bench }: Props) {
  const { searching, form } = bench;
  const excuse = bench.excuse.value;
  return (
    <section class="panel board" aria-label={graphWords()[form.name].label}>
      <div class="bar">
        <h2>{!excuse && <Rich text={searching.shape.value.aim()} />}</h2>
        <Tools bench={bench} />
      </div>
      {excuse ? (
        <p class="notice" role="alert">
          {excuse}
        </p>
      ) : (
        <>
          <Hint bench={bench} />
          <div class="runs">
            {searching.runs.value.map((run, place) => (
              <RunFigure key={place} bench={bench} run={run} />
            ))}
          </div>
          <div class="caption" data-caption>
            <Sentence text={searching.caption.value} />
          </div>
        </>
      )}
    </section>
  );
}

function Frontier({ bench: { searching, pointed } }: Props) {
  const shape = searching.shape.value;
  const cellOf = (vertex = -1) => (shape.kind === "maze" ? shape.cells[vertex] : undefined);
  return (
    <VertexLane
      board={boardFrom(shape)}
      sight={searching.drawn.value}
      ahead={searching.runs.value[0].sight}
      animation={searching.animation}
      onPoint={(vertex) => (pointed.value = cellOf(vertex))}
    />
  );
}

export function SearchSettings({ bench: { searching, form } }: Props) {
  const { controls } = words();
  return (
    <>
      {!isRoomy.value && <StartInMenu steps={searching} />}
      {searching.hasLevels.value && (
        <Menu
          label={controls.stepSize}
          choices={["level", "state"]}
          chosen={searching.step.value}
          name={(step) => (step === "level" ? controls.steps.level : graphWords()[form.name].byOne)}
          onChoose={(step) => searching.setStep(step)}
        />
      )}
      <SpeedMenu context={searching.context} />
    </>
  );
}

function Controls({ bench }: Props) {
  const { controls } = words();
  const { searching, form } = bench;
  const { stop, last } = searching.scrubber.value;
  const isByLevel = searching.step.value === "level";
  const place = isByLevel
    ? controls.level(searching.runs.value[0].level, last && last - 1)
    : controls.step(stop, last);
  return (
    <StepControls
      steps={searching}
      nextLabel={isByLevel ? controls.next.level : graphWords()[form.name].next}
      readout={searching.isDone.value ? controls.done : place}
    >
      <SearchSettings bench={bench} />
      <KeysButton />
    </StepControls>
  );
}

export function SearchScreen({ bench }: Props) {
  const { searching, context } = bench;
  const isEditing = bench.isEditing.value;
  const hasSearch = !bench.excuse.value;
  const isAlone = !searching.versus.value;
  // A small screen has room for one thing beside the drawing, and the link's `inside` asks for the code.
  const isWide = layout.value === "wide";
  const hasCode = hasSearch && !isEditing && (isWide ? isAlone : context.link.value.inside);
  const hasChoice = hasSearch && !isEditing && (isWide || !hasCode);
  return (
    <>
      <div
        class={classes("panels board-panels", {
          "with-side": isEditing || hasCode,
          editing: isEditing,
        })}
      >
        <BoardPanel bench={bench} />
        {hasSearch && isAlone && <Frontier bench={bench} />}
        <div class="board-side">
          {isEditing && <TextPanel bench={bench} />}
          {hasCode && <ListingPanel searching={searching} />}
          {hasChoice && <ChoicePanel searching={searching} />}
        </div>
      </div>
      {hasSearch && <Controls bench={bench} />}
      <Announcer text={() => (hasSearch ? searching.caption.value : "")} />
      <Announcer text={() => pointedText(bench) ?? ""} />
    </>
  );
}
