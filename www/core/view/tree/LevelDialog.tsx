import { useState } from "preact/hooks";
import type { Row } from "../../../solver/types";
import { isBlank, type Tree } from "../../model/tree";
import { words } from "../../strings";
import { Button } from "../parts/Button";
import { closeDialog, Dialog } from "../parts/Dialog";

const PAGE = 60;

type Props = { tree: Tree } & Pick<Row, "level" | "first" | "size">;

/** All the states of a level that is too wide to draw, a page at a time. */
export function LevelDialog({ tree, level, first, size }: Props) {
  const [skipped, setSkipped] = useState(0);
  const { levels } = words();
  const end = Math.min(size, skipped + PAGE);
  const turn = (by: number) => (): void => setSkipped(skipped + by);
  return (
    <Dialog title={levels.openLevel(level, size)} isWide>
      <div class="row state-list">
        {tree.cards?.(first + skipped, first + end).map((card) =>
          !isBlank(card) ? (
            <Button
              key={card.index}
              class={card.answer && "answer"}
              label={card.state.join(", ")}
              onPress={() => {
                closeDialog();
                tree.select?.(card);
              }}
            />
          ) : (
            <span key={card.index} class="chip" role="img" aria-label={levels.hidden}>
              ?
            </span>
          ),
        )}
      </div>
      <div class="bar" data-repeats>
        <Button label={levels.earlier} icon="left" isIdle={skipped === 0} onPress={turn(-PAGE)} />
        <p aria-live="polite">{levels.page(skipped + 1, end)}</p>
        <Button
          label={levels.later}
          icon="right"
          class="trailing"
          isIdle={end === size}
          onPress={turn(PAGE)}
        />
      </div>
    </Dialog>
  );
}
