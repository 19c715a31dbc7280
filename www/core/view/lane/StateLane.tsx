// The lane of a search on jugs, whose entries are states.
import type { Frontier, State, Waiting } from "../../../solver/types";
import { cardShape, fontForHeight, fontForWidth, SMALLEST_FONT } from "../../geometry/card";
import { USUAL_ROW } from "../../geometry/levels";
import { type Box, clamp } from "../../geometry/plane";
import type { Animation } from "../../model/animation";
import { amountText, rounded } from "../../strings/notation";
import { linked } from "../parts/events";
import { StateCard } from "../tree/StateCard";
import { cardRoomOf, LANE_GAP, Lane, type LaneEntry } from "./Lane";

interface Props {
  box: Box;
  capacities: State;
  frontier: Frontier;
  animation?: Animation;
  hasHooks?: boolean;
  /** Called with a card's place from the front, when that card is clicked. */
  choose?(place: number): void;
}

/** The usual queue fits whole. Numbers too long for even one card and a count are rounded. */
function cardsFor(box: Box, capacities: State) {
  const isExact = fontForWidth(capacities.map(String), box.width * 0.7) >= SMALLEST_FONT;
  const write = isExact ? amountText : rounded;
  const longest = capacities.map((capacity) => write(capacity));
  const width = (box.width - 4 + LANE_GAP) / USUAL_ROW - LANE_GAP - 0.1;
  const leastFont = box.isLarge ? box.fontSize : SMALLEST_FONT;
  const mostFont = Math.max(leastFont, fontForHeight(cardRoomOf(box) - 3));
  const fontSize = clamp(fontForWidth(longest, width), leastFont, mostFont);
  return { shape: cardShape(longest, fontSize, width), write };
}

export function StateLane({ box, capacities, frontier, animation, hasHooks, choose }: Props) {
  const cards = { ...cardsFor(box, capacities), capacities };
  const { kind, count, front, back } = frontier;
  function entryOf(waiting: Waiting, place: number): LaneEntry {
    // The top of a stack is the state being poured from.
    const look = kind === "stack" && place === 0 ? "current" : "waiting";
    const card = (
      // biome-ignore lint/a11y/noStaticElementInteractions: the tree has the same state as a button
      <g {...linked(waiting.state)} cursor={choose && "pointer"} onClick={() => choose?.(place)}>
        <StateCard card={waiting} look={look} {...cards} />
      </g>
    );
    return { id: waiting.state.join(), level: waiting.level, card };
  }
  return (
    <Lane
      box={box}
      kind={kind}
      count={count}
      front={front.map(entryOf)}
      back={back && entryOf(back, count - 1)}
      cardSize={cards.shape}
      animation={animation}
      hasHooks={hasHooks}
    />
  );
}
