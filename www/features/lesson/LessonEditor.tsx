import { saveForOffline } from "../../core/browser/offline";
import { addressOf, homeOf, isLocal, mayBeCut } from "../../core/browser/sending";
import { defaultLink } from "../../core/model/link";
import type { Page } from "../../core/model/page";
import { words } from "../../core/strings";
import { Button, Copyable } from "../../core/view/parts/Button";
import { Dialog } from "../../core/view/parts/Dialog";
import { Refusal } from "../../core/view/parts/Refusal";
import { FreshStarts, KeptLessons } from "./FreshStarts";
import { lessonsOf } from "./lessons";
import { OWN_LESSONS } from "./model/kept";
import type { LessonProblem } from "./model/problem";
import { SceneFields } from "./SceneFields";
import { lessonWords } from "./strings";

function Sending({ page }: { page: Page }) {
  const text = lessonWords();
  const { editor, player, library } = lessonsOf(page);
  const home = homeOf(page.store);
  const link = { ...defaultLink(), lesson: editor.name() };
  const sent = library.forSending(link);
  const address = addressOf(sent, home);
  return (
    <>
      {page.store.isRefusing.value ? (
        <p class="warning">{text.notKept}</p>
      ) : (
        <p class="muted">{text.kept}</p>
      )}
      {sent.lesson ? (
        <Copyable label={text.link} text={address} />
      ) : (
        <p class="warning">{text.tooLongForLink}</p>
      )}
      {mayBeCut(address) && <p class="warning">{words().linkMayBeCut}</p>}
      {sent.lesson && isLocal(home) && <p class="warning">{text.local}</p>}
      <div class="row">
        <Button class="primary" label={text.play} onPress={() => player.start(link.lesson)} />
        <Button label={words().saveForOffline} onPress={() => saveForOffline(link)} />
      </div>
    </>
  );
}

function Scenes({ page }: { page: Page }) {
  const text = lessonWords();
  const { editor } = lessonsOf(page);
  const isEmpty = editor.isEmpty.value;
  return (
    <>
      {isEmpty && <p class="muted">{text.howTo}</p>}
      {editor.scenes.value.map((scene, place) => (
        <SceneFields key={place} page={page} scene={scene} place={place} />
      ))}
      <div class="row">
        <Button label={text.add} onPress={() => editor.add(page.link.peek())} />
        <Refusal problem={editor.problem.value} />
      </div>
      {!isEmpty && <Sending page={page} />}
    </>
  );
}

/** A stored lesson that cannot be read is offered as text. */
function UnreadableLesson({ damage, encoded }: { damage: LessonProblem; encoded: string }) {
  const { newer, damaged, advice, stored } = lessonWords().unreadable;
  return (
    <>
      <p class="warning">{`${damage.code === "lessonNewer" ? newer : damaged} ${advice}`}</p>
      <Copyable label={stored} text={encoded} />
    </>
  );
}

export function LessonEditor({ page }: { page: Page }) {
  const { editor } = lessonsOf(page);
  const damage = editor.damage.value;
  const item = editor.item.value;
  return (
    <Dialog title={item ? OWN_LESSONS.label(item) : lessonWords().own} isWide>
      <FreshStarts page={page} />
      <KeptLessons page={page} />
      {damage ? (
        <UnreadableLesson damage={damage} encoded={editor.encoded.value} />
      ) : (
        <Scenes page={page} />
      )}
    </Dialog>
  );
}
