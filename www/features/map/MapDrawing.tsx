import { type Box, clamp, noteSize } from "../../core/geometry/plane";
import { Drawing } from "../../core/view/parts/Drawing";
import { pointedState } from "../../core/view/parts/events";
import type { Watch } from "../../core/watch/model/watch";
import { legendOf } from "../../kit/Legend";
import type { State } from "../../solver/types";
import { layOutMap } from "./geometry";
import {
  diamond,
  EdgeNames,
  Ground,
  Island,
  IslandName,
  Pours,
  ReachedStates,
  Ring,
  StateNames,
} from "./MapLayers";
import { type MapStates, statesOf } from "./model/states";
import { mapWords } from "./strings";
import "./map.css";

function sizesFor(box: Box, capacities: State) {
  const fontSize = noteSize(box);
  // Beside the rim stand the amounts of its states.
  const margin = fontSize * (box.width < fontSize * 30 ? 3.4 : 4.2);
  const roughSpacing = layOutMap(box.width, box.height - fontSize * 3, margin, capacities).spacing;
  const radius = clamp(roughSpacing * 0.42, 2.6, fontSize * 0.85);
  const hasNumbers = radius >= fontSize * 0.72 && (capacities[2] ?? 0) < 100;
  return { fontSize, margin, radius, hasNumbers, isSmall: box.height < fontSize * 18 };
}

function mapLegend(
  box: Box,
  { island, onlyShown }: MapStates,
  { hasNumbers, isSmall }: ReturnType<typeof sizesFor>,
) {
  const { map } = mapWords();
  return legendOf(box, [
    [map.state, <circle key="state" class="node" r={6} />],
    [hasNumbers ? map.answerWithC : map.answer, <circle key="answer" class="node answer" r={6} />],
    [!isSmall && map.pour, <path key="pour" class="pours" d="M-9 0h18" />],
    [!isSmall && !island && map.route, <path key="route" class="trace" d="M-8 0h16" />],
    [island && map.islandLabel, <path key="island" class="island" d={diamond(7)} />],
    [onlyShown !== undefined && map.latest(onlyShown), null],
  ]);
}

export function MapDrawing({ watch, box }: { watch: Watch; box: Box }) {
  const { capacities } = watch.question;
  const states = statesOf(watch);
  const sizes = sizesFor(box, capacities);
  const { fontSize, margin, radius, hasNumbers, isSmall } = sizes;
  const [legend, height] = mapLegend(box, states, sizes);
  const layout = layOutMap(box.width, height, margin, capacities);
  const layer = { layout, states, radius, box: { ...box, height, fontSize } };
  const pointed = pointedState();
  const label = mapWords().map.description(states.count, states.foundCount, watch.state.value);
  return (
    <Drawing class="map" box={box} label={label}>
      <Ground {...layer} />
      <Pours {...layer} />
      <Island {...layer} />
      <ReachedStates {...layer} hasNumbers={hasNumbers} select={(card) => watch.select(card)} />
      <EdgeNames {...layer} isSmall={isSmall} />
      <StateNames {...layer} />
      <IslandName {...layer} />
      {!states.island && <Ring {...layer} state={states.current} />}
      {pointed && <Ring {...layer} state={pointed} isPointed />}
      {legend}
    </Drawing>
  );
}
