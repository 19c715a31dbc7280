// Watch: moving through the search, and looking at one state or one C value. Each action changes
// the link, from which all that is shown at rest follows, and may then play an animation.

import { batch, computed, signal } from "@preact/signals";
import { firstAmounts, poursFrom, withAnswer } from "../../../solver";
import {
  type Card,
  type Place,
  type Position,
  type Pour,
  type Question,
  type RouteEnd,
  type SearchName,
  type State,
  type StepSize,
  samePosition,
} from "../../../solver/types";
import { Animation, type Clip, clipsOfPour } from "../../model/animation";
import type { ModeContext } from "../../model/context";
import { Hand } from "../../model/hand";
import {
  hasGoal,
  jugSearchOf,
  type Link,
  type LinkChange,
  START,
  UNSELECTED,
} from "../../model/link";
import { Autoplay, type Steps } from "../../model/steps";
import type { Study, Work } from "../../model/study";
import { words } from "../../strings";
import { moveNameOf } from "../../strings/notation";
import { captionOf } from "./caption";
import { Cursor } from "./cursor";
import { cardIn, type Focus, pourIn, stateIn } from "./focus";
import { heldSearch } from "./held";
import { storyOfRoute, storyOfStep } from "./story";

export const MOST_LISTED = 1000;

export class Watch implements Steps {
  readonly question: Question;
  readonly context: Omit<ModeContext, "study">;
  /** A long search, to show how it goes and to stop it. */
  readonly work: Work;
  private readonly study: Study;
  readonly isThreeJugs: boolean;
  readonly animation: Animation;
  readonly autoplay: Autoplay;
  /** The search at the link's position. */
  readonly cursor: Cursor;
  private readonly cursorOfClip: Cursor;
  private readonly wholeCursor: Cursor;
  readonly hand = new Hand(
    (from, to) => this.pourByHand(from, to),
    () => this.holdStill(),
  );
  private readonly ownPour = signal<Pour>();
  /** Where each search has stood since the last step, so that coming back to one returns there. */
  private readonly moments = new Map<SearchName, Position>();

  readonly isHeld = computed(() => !this.context.link.value.reveal);
  /** Every search of the question, unless the answer is held back. */
  readonly revealed = computed(() => (this.isHeld.value ? undefined : this.study));
  /** Whether this is the three-jug question past the state limit, which only the shortcut answers. */
  readonly isBeyond = computed(
    () => this.isThreeJugs && this.study.search("bfs").progress.value.status === "limit",
  );
  private readonly whole = computed(() =>
    this.study.search(this.isBeyond.value ? "bfs" : jugSearchOf(this.context.link.value)),
  );
  /** The table asks what C holds, so there the answer that is held back is C itself. */
  readonly isCovered = computed(() => {
    const hasTable = this.isThreeJugs && this.whole.value.progress.value.tableSides.length > 0;
    return hasTable && this.isHeld.value && this.viewName.value === "table";
  });

  /** While a step's story plays, the position that it has come to. A replayed route has none. */
  readonly storyPosition = computed(() => this.animation.clip.value?.position);
  /** The search as it is drawn now: behind the link while a story plays, and else at it. */
  readonly drawn = computed(() => (this.storyPosition.value ? this.cursorOfClip : this.cursor));

  private readonly at = this.linkValue("at");
  private readonly why = this.linkValue("why");
  readonly focus = computed<Focus>(() => {
    const { find } = this.cursor.search.value;
    const pour = this.ownPour.value;
    if (pour) {
      const card = find(pour.state.join());
      const isMet = card && card.index < this.cursor.frame.value.marked;
      return { kind: "hand", pour, card: isMet ? card : undefined };
    }
    const card = this.at.value === undefined ? undefined : find(this.at.value);
    if (card) return { kind: "state", card };
    const amount = this.why.value;
    const explanation = amount && this.revealed.value?.shortest(amount);
    return amount && explanation ? { kind: "amount", amount, explanation } : { kind: "search" };
  });
  readonly explanation = computed(() =>
    this.focus.value.kind === "amount" ? this.focus.value.explanation : undefined,
  );
  readonly route = computed<RouteEnd | undefined>(() =>
    this.explanation.value?.kind === "route" ? this.explanation.value : undefined,
  );
  /** What the jugs hold once any animation is over, the pour that gave it, and the card that is marked. */
  readonly state = computed(() => stateIn(this.focus.value, this.cursor));
  readonly pour = computed(() => pourIn(this.focus.value, this.cursor));
  readonly card = computed(() => cardIn(this.focus.value, this.cursor));
  readonly caption = computed(() => {
    const { story, hand } = words();
    if (this.isBeyond.value) return story.beyond;
    if (this.isCovered.value) return story.covered;
    if (this.hand.picked.value) return hand.chooseTarget;
    return captionOf(this.focus.value, this.cursor, this.question);
  });
  /** A selected state that turns out not to exist, which a long search takes a while to know. */
  readonly unreached = computed(() => {
    const { progress, search } = this.cursor;
    const at = this.at.value;
    const isSettled = progress.value.status !== "running";
    return isSettled && at !== undefined && !search.value.find(at) ? at : undefined;
  });

  /** For the page hooks, which tell even what is held back. No view draws these. */
  readonly hooks = {
    amounts: computed(() => {
      if (!this.isCovered.value) return this.state.value;
      const selected =
        this.at.value === undefined ? undefined : this.whole.value.find(this.at.value);
      return selected?.state ?? this.wholeCursor.state.value;
    }),
    queued: computed(() => this.wholeCursor.frontier.value.front.map(({ state }) => state.join())),
    found: computed(() => {
      const { capacities } = this.question;
      const { marked, foundCount } = this.wholeCursor.frame.value;
      if (!this.isBeyond.value)
        return { list: this.whole.value.smallestFound(marked), count: foundCount };
      const list = firstAmounts(capacities, String(MOST_LISTED)).join(" ");
      return { list, count: withAnswer(capacities, (answer) => answer.count()) };
    }),
  };

  /** The view in the link. With none, explaining an island opens the map. */
  readonly viewName = this.linkValue("view");
  readonly pane = this.linkValue("pane");
  readonly isInside = computed(() => this.context.link.value.inside && !this.isBeyond.value);

  readonly scrubber = computed(() => {
    const { stop, stopCount } = this.cursor.frame.value;
    return { stop, last: this.isHeld.value ? undefined : stopCount - 1 };
  });
  readonly isAtStart = computed(() => samePosition(this.cursor.frame.value.position, START));
  /** A search that is stopped has no step after its last. One that is running soon will. */
  readonly canGoOn = computed(() => {
    const { stop, stopCount } = this.wholeCursor.frame.value;
    const isStuck = stop === stopCount - 1 && this.study.workStatus.value !== "running";
    return !this.cursor.isDone.value && !isStuck;
  });

  constructor(context: ModeContext) {
    this.context = context;
    this.work = context.study;
    this.question = context.question;
    this.study = context.study;
    this.isThreeJugs = !hasGoal(context.question.text);
    this.askForSearches();
    this.animation = new Animation(context.speed);
    const step = this.linkValue("step");
    const position = this.linkValue("position");
    const search = computed(() => {
      const whole = this.whole.value;
      return this.isHeld.value ? heldSearch(whole, position, this.isCovered.value) : whole;
    });
    const move = moveNameOf(this.question);
    this.wholeCursor = new Cursor(this.whole, step, position, move);
    this.cursor = new Cursor(search, step, position, move);
    this.cursorOfClip = new Cursor(
      search,
      step,
      computed(() => this.storyPosition.value ?? START),
      move,
    );
    this.autoplay = new Autoplay(this, context.speed);
  }

  next(): void {
    const { cursor } = this;
    // A clicker has no other button to reveal the answer with, or to replay a route.
    if (cursor.isDone.peek()) {
      this.change({ reveal: true }, () => this.storyOfOpenRoute());
      return;
    }
    const start = cursor.frame.peek();
    const from = { ...start, state: this.state.peek() };
    const position = this.whole.peek().stop(cursor.step.peek(), start.stop + 1);
    this.change({ ...UNSELECTED, position }, () =>
      storyOfStep(cursor.search.peek(), from, { position, state: this.state.peek() }),
    );
  }

  back(): void {
    const { step, frame } = this.cursor;
    this.goTo(this.whole.peek().previous(step.peek(), frame.peek().position));
  }

  scrubTo(stop: number): void {
    this.goTo(this.whole.peek().stop(this.cursor.step.peek(), stop));
  }

  goToStart(): void {
    this.goTo(START);
  }

  goToEnd(): void {
    this.goTo("end");
  }

  goTo(position: Position): void {
    this.change({ ...UNSELECTED, position });
  }

  /** While a route is explained, Play and Pause are about that route. */
  togglePlay(): void {
    const { animation } = this;
    if (!this.route.peek()) this.autoplay.toggle();
    else if (animation.isUnderWay.peek()) animation.setPaused(!animation.isPaused.peek());
    else animation.play(this.storyOfOpenRoute());
  }

  explain(why: string): void {
    if (this.isHeld.peek()) return;
    // The levels give way to a view that shows the reason, and a view that was chosen stays.
    const view = this.viewName.peek() === "levels" ? undefined : this.viewName.peek();
    this.change({ at: undefined, why, view }, () => this.storyOfOpenRoute());
  }

  replay(route: RouteEnd): void {
    this.change({ at: undefined }, () => storyOfRoute(route));
  }

  select({ index }: Pick<Card, "index">): void {
    const [card] = this.whole.peek().cards(index, index + 1);
    this.change({ ...UNSELECTED, at: card?.state.join() });
  }

  /** Goes back to looking at the search. Tells whether there was anything else to let go of. */
  deselect(): boolean {
    const chosen =
      this.at.peek() ?? this.why.peek() ?? this.ownPour.peek() ?? this.hand.picked.peek();
    if (chosen !== undefined) this.change(UNSELECTED);
    return chosen !== undefined;
  }

  /** What each move does to a state, in the order tried. */
  poursFrom(state: State): Pour[] {
    return poursFrom(this.question.text, state.join());
  }

  setStep(step: StepSize): void {
    this.change({ step });
  }

  fits(view: { fits: "any" | "threeJugs" }): boolean {
    return view.fits === "any" || this.isThreeJugs;
  }

  setView(view: string): void {
    this.change({ view, pane: "tree" });
  }

  setPane(pane: string): void {
    this.context.changeLink({ pane });
  }

  setHeld(isHeld: boolean): void {
    this.change({ ...UNSELECTED, reveal: !isHeld });
  }

  /** Goes to the moment of the other search that is most like this one. */
  setSearch(name: SearchName): void {
    const from = this.whole.peek();
    const left = this.cursor.frame.peek().position;
    const arrived = this.moments.get(from.name);
    if (!arrived || !samePosition(arrived, left)) this.moments.clear();
    this.moments.set(from.name, left);
    batch(() => {
      // The other search must have run before a moment can be found in it.
      this.change({ search: name, at: undefined });
      this.change({ position: this.moments.get(name) ?? from.sameMoment(left, name) });
    });
    this.moments.set(name, this.cursor.frame.peek().position);
  }

  /** Closing it brings back the first screen, at the same moment of the search. */
  toggleInside(): void {
    if (!this.isInside.peek()) {
      this.change({ inside: true, step: "pour" });
      return;
    }
    batch(() => {
      this.setSearch("bfs");
      this.change({ inside: false, step: "level", view: undefined, pane: "tree" });
    });
  }

  status(): { level: number; isDone: boolean } {
    const { frame, isDone } = this.cursor;
    return { level: frame.value.newest.level, isDone: isDone.value };
  }

  /** Another Watch at this link, which changes no address. At speed 0 its animations wait to be advanced. */
  twin(): Watch {
    const link = signal(this.context.link.peek());
    const changeLink = (change: LinkChange): void => {
      link.value = { ...link.peek(), ...change };
    };
    return new Watch({ ...this.context, study: this.study, link, changeLink, speed: signal(0) });
  }

  close(): void {
    this.autoplay.close();
    this.animation.close();
  }

  /** Changes the link, and then plays the story, if there is one, in place of what was moving. */
  private change(change: LinkChange, story: () => Clip[] = () => []): void {
    batch(() => {
      this.autoplay.stop();
      this.hand.putDown();
      this.ownPour.value = undefined;
      this.context.changeLink(change);
      this.askForSearches();
      this.animation.play(story());
    });
  }

  private holdStill(): void {
    this.autoplay.stop();
    this.animation.stop();
  }

  /** The search stays where it is, and the link too. */
  private pourByHand(from: Place, to: Place): void {
    const pours = this.poursFrom(this.state.peek());
    const pour = pours.find((one) => one.from === from && one.to === to);
    if (!pour) return;
    batch(() => {
      this.change(UNSELECTED, () => (pour.amount > 0 ? clipsOfPour(pour) : []));
      this.ownPour.value = pour;
    });
  }

  private storyOfOpenRoute(): Clip[] {
    const route = this.route.peek();
    return route ? storyOfRoute(route) : [];
  }

  private askForSearches(): void {
    const link = this.context.link.peek();
    this.study.want({ search: jugSearchOf(link), cheapest: link.minimize === "poured" });
  }

  private linkValue<Key extends keyof Link>(key: Key) {
    return computed(() => this.context.link.value[key]);
  }
}
