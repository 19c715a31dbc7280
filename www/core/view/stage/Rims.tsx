// A slider on each jug's rim, which changes its capacity.
import { type Drag, draggable } from "../../browser/drag";
import type { Point } from "../../geometry/plane";
import type { Jug, Stage } from "../../geometry/stage";
import type { Resizer } from "../../model/resizer";
import { words } from "../../strings";
import { classes } from "../parts/classes";
import { Icon } from "../parts/Icon";
import { resizingKeys } from "../parts/resizing";

const MOST_CAPACITY = 1e15;

interface Props {
  stage: Stage;
  resizer: Resizer;
  /** If not, a handle shows only while the pointer or the focus is near it. */
  areShown: boolean;
  /** Says that a drag begins or ends. The stage keeps its scale meanwhile. */
  setDragging(isDragging: boolean): void;
}

function Rim({ stage, resizer, setDragging, jug, place }: Props & { jug: Jug; place: number }) {
  function grab(grip: Point): Drag {
    const letGo = (how: "finish" | "cancel") => (): void => {
      resizer[how]();
      setDragging(false);
    };
    setDragging(true);
    return {
      move: ({ y }) => resizer.resize(place, jug.capacity * (1 + (grip.y - y) / jug.depth)),
      finish: letGo("finish"),
      cancel: letGo("cancel"),
    };
  }
  return (
    <div
      class="rim"
      data-rim={jug.name}
      role="slider"
      tabIndex={0}
      aria-label={words().stage.rim(jug.name)}
      aria-orientation="vertical"
      aria-valuemin={1}
      aria-valuemax={MOST_CAPACITY}
      aria-valuenow={jug.capacity}
      // Browsers round the number itself to single precision.
      aria-valuetext={String(jug.capacity)}
      style={{
        left: `${jug.centre}px`,
        top: `${stage.ground - jug.wall}px`,
        "--width": `${jug.width}px`,
      }}
      {...draggable(grab)}
      {...resizingKeys(resizer, place, { Home: 1, End: MOST_CAPACITY })}
    >
      <span>
        <Icon name="upDown" />
      </span>
    </div>
  );
}

export function Rims(props: Props) {
  return (
    <div class={classes("rims", { shown: props.areShown })}>
      {props.stage.jugs.map((jug, place) => (
        <Rim key={jug.name} {...props} jug={jug} place={place} />
      ))}
    </div>
  );
}
