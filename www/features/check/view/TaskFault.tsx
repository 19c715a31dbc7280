// What is wrong with an output of `pours`, `fewest` or `route`, in words and as a picture.
import { Fragment } from "preact";
import { type CardShape, cardShape } from "../../../core/geometry/card";
import { noteSize } from "../../../core/geometry/plane";
import { words } from "../../../core/strings";
import { tuple, wordCase } from "../../../core/strings/notation";
import { Drawing } from "../../../core/view/parts/Drawing";
import { Measured } from "../../../core/view/parts/Measured";
import { Sentence } from "../../../core/view/parts/Rich";
import { Scroller } from "../../../core/view/parts/Scroller";
import { StageDrawing, type StageProps } from "../../../core/view/stage/StageDrawing";
import { StateCard } from "../../../core/view/tree/StateCard";
import type { OutputFault, RouteEnd, State, ThreeJugs } from "../../../solver/types";
import type { ReviewedSearch } from "../model/replay";
import { questionOf, wayOf } from "../model/task";
import { checkWords } from "../strings";
import { taskWords } from "../strings/tasks";
import "./task.css";

function SmallJugs({ jugs, state, shape }: { jugs: ThreeJugs; state: State; shape: CardShape }) {
  const card = { state, answer: undefined, level: 0, isRepeat: false };
  return (
    <Drawing box={shape} label={tuple(state)}>
      <StateCard card={card} look="plain" capacities={jugs} shape={shape} />
    </Drawing>
  );
}

function Way({ jugs, route, isYours }: { jugs: ThreeJugs; route: RouteEnd; isYours?: boolean }) {
  const { yourWay, shortestWay, ways } = taskWords();
  const { pours, length, state } = route;
  const row = (shape: CardShape) => (
    <Scroller class="way" label={ways}>
      {pours.length < length && <span>{words().values.lastOnly(pours.length)}</span>}
      <SmallJugs jugs={jugs} state={pours[0]?.before ?? state} shape={shape} />
      {pours.map((pour, place) => (
        <Fragment key={place}>
          <small class="muted">{words().stage.move(pour.from, pour.to)}</small>
          <SmallJugs jugs={jugs} state={pour.state} shape={shape} />
        </Fragment>
      ))}
    </Scroller>
  );
  return (
    <div class="task-picture" data-way={isYours ? "taken" : "shortest"} data-pours={length}>
      <Sentence text={(isYours ? yourWay : shortestWay)(length)} />
      <Measured>{(box) => row(cardShape(jugs.map(String), noteSize(box), 0))}</Measured>
    </div>
  );
}

function Jugs({ title, ...stage }: { title: string } & Omit<StageProps, "box">) {
  return (
    <div>
      <p>{title}</p>
      <Measured>{(box) => <StageDrawing box={box} isStill isCopy {...stage} />}</Measured>
    </div>
  );
}

function WrongPour({
  jugs,
  fault,
}: {
  jugs: ThreeJugs;
  fault: OutputFault & { kind: "wrongPour" };
}) {
  const text = taskWords();
  const { flaws } = checkWords().search;
  const { pour, printed } = fault;
  const question = questionOf(jugs);
  const findings = fault.flaws.map((flaw) => wordCase(flaws, "kind", flaw, undefined));
  return (
    <>
      <Sentence text={findings.length > 0 && findings.join(" ")} />
      <div class="task-picture wrong-pour" data-wrong-pour={`${pour.from}→${pour.to}`}>
        <Jugs title={text.before} question={question} state={pour.before} />
        <Jugs title={text.right} question={question} state={pour.state} />
        <Jugs title={text.yours} question={question} state={printed} />
      </div>
    </>
  );
}

interface Props {
  jugs: ThreeJugs;
  fault: OutputFault;
  /** The program's search on the same input, if that was seen. */
  search: ReviewedSearch | undefined;
}

export function TaskFault({ jugs, fault, search }: Props) {
  const text = taskWords();
  const taken = wayOf(fault, search);
  return (
    <>
      <Sentence data-fault={fault.kind} text={wordCase(text.faults, "kind", fault, undefined)} />
      {fault.kind === "unreadable" && (
        <p>
          <code translate={false}>{fault.text}</code>
        </p>
      )}
      {fault.kind === "wrongPour" && <WrongPour jugs={jugs} fault={fault} />}
      {taken && <Way jugs={jugs} route={taken} isYours />}
      {"shortest" in fault && <Way jugs={jugs} route={fault.shortest} />}
    </>
  );
}
