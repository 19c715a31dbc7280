// Why a pour moves what it does: what the source has, the room in the target, and the smaller of the two.

import type { Pour } from "../../../solver/types";
import { JUG_NAMES } from "../../geometry/stage";
import { textWidth } from "../../geometry/text";
import { words } from "../../strings";
import { type Arithmetic, plain } from "../../strings/notation";

/** A fill or an emptying has only one jug, and so nothing to compare. */
export function arithmeticOf(
  pour: Pour | undefined,
  capacities: readonly number[],
): Arithmetic | undefined {
  if (!pour) return undefined;
  const has = pour.before[JUG_NAMES.indexOf(pour.from)];
  const target = JUG_NAMES.indexOf(pour.to);
  const capacity = capacities[target];
  if (has === undefined || capacity === undefined) return undefined;
  const room = capacity - (pour.before[target] ?? 0);
  return { from: pour.from, to: pour.to, has, room, moved: pour.amount };
}

interface LineProps {
  sum: Arithmetic;
  width: number;
  top: number;
  fontSize: number;
}

/** The longest of the sentence's forms that fits above the jugs. Very long numbers fit in none. */
export function ArithmeticLine({ sum, width, top, fontSize }: LineProps) {
  const forms = words().stage.arithmetic(sum);
  const sentence = forms.find((form) => textWidth(plain(form), fontSize) <= width) ?? "";
  return (
    <text class="note middle arithmetic" x={width / 2} y={top + fontSize} font-size={fontSize}>
      {sentence.split("**").map((part, place) =>
        place % 2 === 1 ? (
          <tspan key={part} class="formula">
            {part}
          </tspan>
        ) : (
          part
        ),
      )}
    </text>
  );
}
