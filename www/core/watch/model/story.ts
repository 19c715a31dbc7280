// One press of Next as a story, in which one thing moves at a time. A card leaves the queue for the
// jugs. They pour. The result goes to the tree and on to the queue, or is turned away as a repeat.
// Then the pour is undone, since the next one starts from the same state.
import {
  type Position,
  type Pour,
  type RouteEnd,
  type SearchEvent,
  type State,
  samePosition,
  sameState,
  type Trial,
  type Waiting,
} from "../../../solver/types";
import {
  type Anchor,
  type Clip,
  clipsOfPour,
  type Flight,
  type JugAction,
  lengthOf,
} from "../../model/animation";
import { START } from "../../model/link";
import type { Search } from "../../model/study";

/** The natural length of each kind of clip. */
const MS = {
  take: 360,
  become: 160,
  pour: 760,
  back: 320,
  toTree: 360,
  toQueue: 240,
  hurried: 150,
};
/** A repeat that is shown in full takes this much more, and is never hurried. */
const REPEAT_MS = { beside: 350, refused: 650 };
/** Apart from that, a step takes no longer than this at 1×, and a short one is slowed by up to so much. */
const MOST_MS = 5800;
const MOST_STRETCH = 1.4;
/** With more new states than this, the rest land without the jugs pouring them. */
const MOST_POURS = 5;

/** Where a step begins, and what the jugs hold there. */
interface Beginning {
  position: Position;
  marked: number;
  state: State;
}

/** Writes clips one after another, and keeps track of where they leave the search and the jugs. */
class Story {
  readonly clips: Clip[] = [];
  private position: Position;
  private marked: number;
  private jugs: { kind: "hold"; state: State } | { kind: "poised"; pour: Pour };
  private pours = 0;

  constructor(
    private readonly search: Search,
    { position, marked, state }: Beginning,
  ) {
    this.position = position;
    this.marked = marked;
    this.jugs = { kind: "hold", state };
  }

  /** `isInFull` has the jugs make the event's pour even if it gives a repeat. */
  tell(event: SearchEvent, isInFull: boolean): void {
    const { act, position, marked } = event;
    const landing: Anchor | undefined = marked > this.marked ? `card ${marked - 1}` : undefined;
    if (act.kind === "pour") this.tellTrial(act.trial, position, landing, isInFull);
    else if (act.kind === "take") this.tellTaking(act.state, position, landing);
    else this.add(MS.hurried, { position });
    this.position = position;
    this.marked = marked;
  }

  /** Brings the jugs to rest, holding this state. */
  settle(state: State, isGoingBack = false): void {
    if (this.jugs.kind === "poised") {
      const { pour } = this.jugs;
      const kind = sameState(pour.before, state) ? "rewind" : "return";
      this.add(MS.back, { jugs: { kind, pour } });
      this.jugs = { kind: "hold", state: kind === "rewind" ? pour.before : pour.state };
    }
    const from = this.jugs.state;
    const jugs: JugAction = { kind: "become", from, state, isGoingBack };
    if (!sameState(from, state)) this.add(isGoingBack ? MS.back : MS.become, { jugs });
    this.jugs = { kind: "hold", state };
  }

  private tellTaking(state: State, position: Position, landing: Anchor | undefined): void {
    const card = this.search.turn(position)?.card;
    if (!card) return;
    if (this.jugs.kind === "poised") this.settle(this.jugs.pour.state);
    if (this.search.facts.frontier === "queue") {
      this.position = position;
      this.fly(MS.take, { card, from: "front", to: "tried" });
    }
    this.settle(state);
    if (landing) this.fly(MS.toTree, { card, from: "jugs", to: landing });
  }

  private tellTrial(
    trial: Trial,
    position: Position,
    landing: Anchor | undefined,
    isInFull: boolean,
  ): void {
    const { pour, outcome, isQueued, result } = trial;
    const isPoured =
      pour.amount > 0 && (isInFull || (outcome === "new" && this.pours < MOST_POURS));
    if (isPoured) this.makePour(pour);
    const card: Waiting = {
      state: pour.state,
      level: (this.search.turn(position)?.card?.depth ?? 0) + 1,
      answer: result?.answer,
      isRepeat: outcome !== "new",
    };
    const source = isPoured ? "jugs" : "tried";
    if (landing) this.fly(isPoured ? MS.toTree : MS.hurried, { card, from: source, to: landing });
    if (isPoured && outcome === "seen" && result && !isQueued) this.turnAway(card, result.index);
    this.position = position;
    if (isQueued && (isPoured || !landing))
      this.fly(isPoured ? MS.toQueue : MS.hurried, { card, from: landing ?? source, to: "back" });
    if (!isPoured && !isQueued && outcome === "seen" && result)
      this.hurryRepeat(card, result.index);
  }

  private makePour(pour: Pour): void {
    this.settle(pour.before, true);
    this.add(MS.pour, { jugs: { kind: "pour", pour } });
    this.jugs = { kind: "poised", pour };
    this.pours++;
  }

  private turnAway(card: Waiting, original: number): void {
    for (const repeat of ["beside", "refused"] as const) {
      const flight: Flight = { card, from: "jugs", to: `card ${original}`, repeat };
      this.add(REPEAT_MS[repeat], { flight, repeated: repeat === "refused" ? [original] : [] });
    }
  }

  /** Repeats that follow one another are dropped together, and the first of them stands for all. */
  private hurryRepeat(card: Waiting, original: number): void {
    const last = this.clips.at(-1);
    if (last?.flight?.repeat === "hurried") {
      last.repeated?.push(original);
      last.position = this.position;
      return;
    }
    const flight: Flight = { card, from: "tried", to: `card ${original}`, repeat: "hurried" };
    this.add(MS.toTree, { flight, repeated: [original] });
  }

  private fly(milliseconds: number, flight: Flight): void {
    this.add(milliseconds, { flight });
  }

  private add(milliseconds: number, clip: Omit<Clip, "milliseconds">): void {
    this.clips.push({ milliseconds, jugs: this.jugs, position: this.position, ...clip });
  }
}

function fittedInTime(clips: Clip[]): Clip[] {
  const isRoutine = ({ flight }: Clip): boolean => !flight?.repeat || flight.repeat === "hurried";
  const stretch = Math.min(MOST_STRETCH, MOST_MS / lengthOf(clips.filter(isRoutine)));
  return clips.map((clip) =>
    isRoutine(clip) ? { ...clip, milliseconds: clip.milliseconds * stretch } : clip,
  );
}

const isDropped = ({ act }: SearchEvent): boolean =>
  act.kind === "pour" && act.trial.outcome === "seen" && !act.trial.isQueued;

/** The search's first repeat is shown in full, and so is a step of one pour. Of a long step only the beginning is told. */
export function storyOfStep(
  search: Search,
  from: Beginning,
  to: Pick<Beginning, "position" | "state">,
): Clip[] {
  const events = search.events(from.position, to.position);
  const firstRepeat = search.events(START, to.position).find(isDropped)?.position;
  const story = new Story(search, from);
  for (const event of events)
    story.tell(event, events.length === 1 || samePosition(event.position, firstRepeat));
  if (events.length > 0) story.settle(to.state, events.length === 1);
  return fittedInTime(story.clips);
}

export const storyOfRoute = ({ pours }: RouteEnd): Clip[] => pours.flatMap(clipsOfPour);
