import { signal } from "@preact/signals";
import { words } from "../../strings";
import { Button } from "../parts/Button";
import { closeDialog, Dialog, openDialog } from "../parts/Dialog";
import type { LevelSource } from "./source";

const PAGE = 60;

const opened = signal<{
  source: LevelSource;
  level: number;
  first: number;
  size: number;
  skipped: number;
}>();

export function openLevel(source: LevelSource, level: number, first: number, size: number): void {
  opened.value = { source, level, first, size, skipped: 0 };
  openDialog.value = "level";
}

/** All the states of a level that is too wide to draw, a page at a time. */
export function LevelDialog() {
  const level = opened.value;
  if (!level) return null;
  const { source, first, size, skipped } = level;
  const { levels } = words();
  const end = Math.min(size, skipped + PAGE);
  const turn = (by: number) => (): void => {
    opened.value = { ...level, skipped: skipped + by };
  };
  return (
    <Dialog title={levels.openLevel(level.level, size)} isWide>
      <div class="state-list">
        {source.cards(first + skipped, first + end).map((card) => {
          const isHidden = source.isHidden?.(card.index);
          return (
            <Button
              key={card.index}
              class={card.isAnswer && source.showsAnswers && !isHidden ? "answer" : undefined}
              label={isHidden ? "?" : card.amounts.join(", ")}
              onPress={() => {
                closeDialog();
                source.onSelect?.(card);
              }}
            />
          );
        })}
      </div>
      <div class="bar">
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
