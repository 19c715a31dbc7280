// Every pour, drawn over the levels: none skips one, which is why a level is a shortest distance.
import {
  cardShape,
  dotShape,
  fontForHeight,
  fontForWidth,
  SMALLEST_FONT,
} from "../../core/geometry/card";
import { type Box, noteSize } from "../../core/geometry/plane";
import { textWidth } from "../../core/geometry/text";
import { moveNameOf, plain } from "../../core/strings/notation";
import { classes } from "../../core/view/parts/classes";
import { Drawing } from "../../core/view/parts/Drawing";
import { linked, pressable } from "../../core/view/parts/events";
import { Measured } from "../../core/view/parts/Measured";
import { Sentence } from "../../core/view/parts/Rich";
import { Reach, StateCard } from "../../core/view/tree/StateCard";
import type { Watch } from "../../core/watch/model/watch";
import { sameState } from "../../solver/types";
import { type Graph, graphOf, mostVertices } from "./model/pours";
import { graphWords } from "./strings";
import { Bands, Edges } from "./vertices/Edges";
import { inRows, type Size } from "./vertices/rows";

/** A card with its numbers if they can be read, and else a dot. */
function shapeFor(longest: string[], room: Size, box: Box) {
  const least = box.isLarge ? box.fontSize : SMALLEST_FONT;
  const fitted = Math.min(fontForWidth(longest, room.width), fontForHeight(room.height));
  // A card may take a little of the edges' room, sooner than lose its numbers.
  if (fitted < least * 0.75) return dotShape(Math.min(room.width, room.height, 18));
  return cardShape(longest, Math.max(least, Math.min(fitted, box.fontSize * 1.3)), 0);
}

function sentenceOf({ edges, tally }: Graph, watch: Watch): string {
  const text = graphWords().pours;
  const move = moveNameOf(watch.question);
  // The rows of a search that is held back are its own, and may not be levels.
  return tally.further > 0
    ? text.count(edges.length, move)
    : text.argument(edges.length, move, tally);
}

export function PoursPicture({ watch, box }: { watch: Watch; box: Box }) {
  const text = graphWords().pours;
  const graph = graphOf(watch);
  if (!graph) return null;
  const { capacities } = watch.question;
  const focus = watch.focus.value;
  const levels = graph.vertices.map(({ card }) => card.depth);
  const fontSize = noteSize(box);
  const isNarrow = box.width < fontSize * 36;
  const nameOf = (level: number): string =>
    isNarrow ? String(level) : text.row(level, moveNameOf(watch.question));
  const name = {
    width: textWidth(nameOf(Math.max(2, ...levels)), fontSize) + 10,
    height: fontSize * 1.4,
  };
  const longest = capacities.map(String);
  const usual = cardShape(longest, SMALLEST_FONT, 0);
  const rows = inRows(levels, box, usual.width / usual.height, name);
  const shape = shapeFor(longest, rows.room, box);
  return (
    <Drawing
      class={classes("graph", { "chosen-state": focus.kind === "state" })}
      box={box}
      role="group"
      label={plain(sentenceOf(graph, watch))}
    >
      <Bands rows={rows} nameOf={nameOf} />
      <Edges edges={graph.edges} places={rows.places} size={shape} box={box} />
      {graph.vertices.map(({ card, watched, look }, vertex) => {
        const { x = 0, y = 0 } = rows.places[vertex] ?? {};
        const isChosen = focus.kind === "state" && sameState(focus.card.state, card.state);
        const choose = (): unknown =>
          isChosen || !watched ? watch.deselect() : watch.select(watched);
        return (
          <g
            key={card.index}
            data-vertex={card.state.join()}
            data-anchor={watched && `card ${watched.index}`}
            transform={`translate(${x - shape.width / 2} ${y - shape.height / 2})`}
            {...linked(card.state)}
            {...pressable(text.vertex(card.state, card.depth), choose, isChosen)}
          >
            <Reach {...shape} />
            <StateCard
              card={{ ...card, level: card.depth }}
              look={isChosen ? "current" : look}
              capacities={capacities}
              shape={shape}
            />
          </g>
        );
      })}
    </Drawing>
  );
}

/** Choosing a state marks its own arrows. */
export function PoursView({ watch }: { watch: Watch }) {
  const graph = graphOf(watch);
  if (!graph) return <p class="notice">{graphWords().pours.tooLarge(mostVertices())}</p>;
  return (
    <>
      <Sentence class="headline" text={sentenceOf(graph, watch)} />
      <Measured>{(box) => <PoursPicture watch={watch} box={box} />}</Measured>
    </>
  );
}
