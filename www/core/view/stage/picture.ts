// How the jugs look at an instant of an animation.
import type { State } from "../../../solver/types";
import { prefersStillness } from "../../browser/screen";
import { eased, mix } from "../../geometry/plane";
import { type Picture, pouringPicture, restingPicture, STREAM_END } from "../../geometry/pour";
import type { Stage } from "../../geometry/stage";
import { type Animation, type JugAction, stateOf } from "../../model/animation";

/** It reads the animation's time only where the jugs move, so a frame in which they rest costs nothing. */
export function pictureOf(stage: Stage, action: JugAction, animation: Animation): Picture {
  // With reduced motion the jugs stay in their places, and only their water changes.
  if (prefersStillness.value) return restingPicture(stage, stateOf(action), 0);
  const drawBack = animation.drawBack.value;
  if (action.kind === "hold") return restingPicture(stage, action.state, drawBack);
  if (action.kind === "poised") return pouringPicture(stage, action.pour, STREAM_END, drawBack);
  const share = animation.share.value;
  switch (action.kind) {
    case "become": {
      const between = (from: number, jug: number) =>
        mix(from, action.state[jug] ?? 0, eased(share, 0, 1));
      const amounts: State = action.from.map(between);
      return restingPicture(stage, amounts, drawBack);
    }
    case "pour":
      return pouringPicture(stage, action.pour, share * STREAM_END, drawBack);
    case "return":
      return pouringPicture(stage, action.pour, mix(STREAM_END, 1, share), drawBack);
    case "rewind": {
      const picture = pouringPicture(stage, action.pour, (1 - share) * STREAM_END, drawBack);
      return { ...picture, stream: undefined };
    }
  }
}
