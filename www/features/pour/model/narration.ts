// Puts what the solver says of Pour into words.
import { hasGoal } from "../../../core/model/link";
import { words } from "../../../core/strings";
import { wordCase } from "../../../core/strings/notation";
import { placeName, reasonText } from "../../../core/strings/sentences";
import { pourWords } from "../strings";
import type { Pouring } from "./pour";

export function captionOf({ question, standing, hand: { picked } }: Pouring): string {
  const pour = pourWords();
  const { message, isByWater } = standing.value;
  if (picked.value) return pour.picked(placeName(picked.value));
  switch (message.kind) {
    case "atStart":
      return pour.how(question);
    case "poured":
      return words().story.pour(message.pour);
    case "repeat":
      return pour.repeat(message.state, message.moves);
    case "refused":
      return pour.refusals[message.refusal](message);
    case "hint": {
      const { hint } = message;
      const reason = hint.kind === "impossible" ? reasonText(hint.reason, question) : "";
      return wordCase(pour.hints, "kind", hint, { reason, isByWater });
    }
  }
}

export function statusOf({ question, standing }: Pouring): string {
  const pour = pourWords();
  const { finds, wanted, isComplete, best } = standing.value;
  if (hasGoal(question.text)) return best ? pour.reached(...best) : pour.notYet;
  return isComplete ? pour.foundAll : pour.progress(finds.length, wanted);
}
