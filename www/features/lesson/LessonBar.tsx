import type { Page } from "../../core/model/page";
import { Button, IconButton, StepButton } from "../../core/view/parts/Button";
import { DialogButton } from "../../core/view/parts/Dialog";
import { Sentence } from "../../core/view/parts/Rich";
import { Scroller } from "../../core/view/parts/Scroller";
import { LessonEditor } from "./LessonEditor";
import { lessonsOf } from "./lessons";
import type { Player } from "./model/player";
import { lessonWords } from "./strings";
import "./lesson.css";

/** The lesson's steps or, while the mode has its own, the way back to them. */
function PathButtons({ player }: { player: Player }) {
  const text = lessonWords();
  const { isFirst = true, isLast = true, sequel } = player.narration.value ?? {};
  if (player.controls.value === "watch")
    return <Button class="resume" label={text.resume} onPress={() => player.resume()} />;
  return (
    <>
      <StepButton
        to="back"
        class="icon-only"
        label={text.back}
        isIdle={isFirst}
        onPress={() => player.back()}
      />
      {isLast && sequel ? (
        <Button
          class="primary trailing"
          icon="next"
          label={text.nextLesson}
          onPress={() => player.next()}
        />
      ) : (
        <StepButton to="next" label={text.next} isIdle={isLast} onPress={() => player.next()} />
      )}
    </>
  );
}

export function LessonBar({ page }: { page: Page }) {
  const text = lessonWords();
  const { player } = lessonsOf(page);
  const now = player.narration.value;
  if (!now) return null;
  return (
    <section class="panel lesson" aria-label={text.title}>
      <Scroller class="lesson-note" label={text.note}>
        <Sentence aria-live="polite" text={player.isNoteOutdated.value ? text.changed : now.text} />
      </Scroller>
      <div class="buttons">
        <PathButtons player={player} />
        <span class="muted">{`${now.number}/${now.count}`}</span>
        {player.controls.value === "lesson" && (
          <Button class="quiet explore" label={text.explore} onPress={() => player.explore()} />
        )}
        <DialogButton class="quiet icon-only edit" label={text.own} icon="edit">
          <LessonEditor page={page} />
        </DialogButton>
        <IconButton label={text.leave} icon="close" onPress={() => player.leave()} />
      </div>
    </section>
  );
}
