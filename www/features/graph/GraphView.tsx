import type { Box } from "../../core/geometry/plane";
import { plain } from "../../core/strings/notation";
import { classes } from "../../core/view/parts/classes";
import { Drawing } from "../../core/view/parts/Drawing";
import { Measured } from "../../core/view/parts/Measured";
import { Sentence } from "../../core/view/parts/Rich";
import { StateCard } from "../../core/view/tree/StateCard";
import type { Watch } from "../../core/watch/model/watch";
import { curveOf, layOutRing, type Ring } from "./geometry";
import { type Edge, type Graph, graphOf, MOST_VERTICES, type Vertex } from "./model/graph";
import { graphWords } from "./strings";
import "./graph.css";

/** From the bottom of the drawing to its top. */
const EDGE_LOOKS: Edge["look"][] = ["untried", "tried", "current"];

function Arrow({ ring, edge }: { ring: Ring; edge: Edge }) {
  const { start, bend, end } = curveOf(ring, edge.from, edge.to);
  const angle = (Math.atan2(end.y - bend.y, end.x - bend.x) * 180) / Math.PI;
  const size = ring.card.fontSize / 2;
  return (
    <g class={classes("graph-edge", edge.look)} data-edge={`${edge.from} ${edge.to}`}>
      <path d={`M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`} />
      <path
        class="head"
        d={`M0 0l${-size} ${-size * 0.4}v${size * 0.8}z`}
        transform={`translate(${end.x} ${end.y}) rotate(${angle})`}
      />
    </g>
  );
}

function VertexCard({ watch, ring, vertex }: { watch: Watch; ring: Ring; vertex: Vertex }) {
  const { index, state, look } = vertex;
  const { x, y } = ring.places.get(state.join()) ?? ring.centre;
  const { card } = ring;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard chooses states in the levels
    <g
      data-vertex={state.join()}
      transform={`translate(${x - card.width / 2} ${y - card.height / 2})`}
      onClick={() => index !== undefined && watch.select({ index })}
    >
      <StateCard
        card={{ state, answer: undefined, isRepeat: false }}
        look={look}
        capacities={watch.question.capacities}
        shape={card}
      />
    </g>
  );
}

function GraphDrawing({ watch, graph, box }: { watch: Watch; graph: Graph; box: Box }) {
  const text = graphWords();
  const { vertices, edges } = graph;
  const states = vertices.map(({ state }) => state);
  const ring = layOutRing(box, states, watch.question.capacities);
  if (!ring) return <p class="notice">{text.noRoom(vertices.length)}</p>;
  const stacked = EDGE_LOOKS.flatMap((look) => edges.filter((edge) => edge.look === look));
  return (
    <Drawing class="graph" box={box} label={plain(text.size(vertices.length, edges.length))}>
      {stacked.map((edge) => (
        <Arrow key={`${edge.from} ${edge.to}`} ring={ring} edge={edge} />
      ))}
      {vertices.map((vertex) => (
        <VertexCard key={vertex.state.join()} watch={watch} ring={ring} vertex={vertex} />
      ))}
    </Drawing>
  );
}

/** The puzzle's whole graph. Choosing a state marks the arrows to its neighbours. */
export function GraphView({ watch }: { watch: Watch }) {
  const text = graphWords();
  const graph = graphOf(watch);
  if (!graph) return <p class="notice">{text.tooLarge(MOST_VERTICES)}</p>;
  const size = text.size(graph.vertices.length, graph.edges.length);
  return (
    <>
      <Sentence class="headline" text={size} />
      <Measured>{(box) => <GraphDrawing watch={watch} graph={graph} box={box} />}</Measured>
      <p class={classes("muted graph-key", { idle: watch.drawn.value.isDone.value })}>
        {text.untried}
      </p>
    </>
  );
}
