import { setSavedMeta } from "../../core/browser/offline";
import type { Feature, Takeover, WayIn } from "../../core/feature";
import type { Page } from "../../core/model/page";
import type { Kept, Shelf } from "../../core/model/shelf";
import { Button } from "../../core/view/parts/Button";
import { DialogSection, openDialog } from "../../core/view/parts/Dialog";
import { LessonBar } from "./LessonBar";
import { LessonEditor } from "./LessonEditor";
import { lessonsOf } from "./lessons";
import { offeredLessons } from "./model/built-in";
import { isOwn, nameOf, sceneCountOf } from "./model/kept";
import { LESSON_KEYS } from "./model/link-keys";
import { lessonWords } from "./strings";

function LessonSection({ page }: { page: Page }) {
  const text = lessonWords();
  const link = page.link.value;
  const { library } = lessonsOf(page);
  const isTooLong = link.lesson !== undefined && !library.forSending(link).lesson;
  return (
    <DialogSection title={text.title}>
      {isTooLong && <p class="warning">{text.tooLongForLink}</p>}
      {isOwn(library.nameForSaving(link) ?? "") && <p class="muted">{text.ownIsSaved}</p>}
      <Button label={text.own} onPress={() => openDialog(<LessonEditor page={page} />)} />
    </DialogSection>
  );
}

/** The lesson that a saved copy holds, the built-in ones, and those that this browser keeps. */
function ways(page: Page): WayIn[] {
  const { player, library } = lessonsOf(page);
  const text = lessonWords();
  const { lesson = "" } = page.link.value;
  const playing = library.ownNamed(lesson);
  const open = playing ? nameOf(playing) : lesson;
  const way = (name: string, label: string, description: string): WayIn => ({
    label,
    description,
    group: text.title,
    isOpen: open === name,
    open: () => player.start(name),
  });
  const inFile = library.has("file") ? [way("file", text.inFile, text.inFileDescription)] : [];
  const builtIn = offeredLessons().map((name) =>
    way(name, text.builtIn[name].label, text.builtIn[name].description),
  );
  const keptOn = ({ items, kind }: Shelf, name: (item: Kept) => string): WayIn[] =>
    items.value
      .filter((item) => sceneCountOf(item) > 0)
      .map((item) => way(name(item), kind.label(item), kind.summary(item)));
  const own = keptOn(library.own, nameOf);
  const linked = keptOn(library.linked, (item) => item.text);
  return [...inFile, ...builtIn, ...own, ...linked];
}

function takeOver(page: Page): Takeover {
  const { player, library } = lessonsOf(page);
  return {
    actionFor(command) {
      const isStep = command === "next" || command === "back";
      if (!isStep || !player.narration.peek()) return undefined;
      return () => player[command]();
    },
    openLink: (fragment, open) => player.openLink(fragment, open),
    hooks: () => ({
      "data-scene": player.narration.value?.number,
      "data-scenes": player.narration.value?.count,
      "data-controls": player.narration.value && player.controls.value,
      "data-without": player.leftOut.value.join(" ") || undefined,
    }),
    linkForOthers: (link) => library.forSending(link),
    prepareCopy(copy, link) {
      const saved = library.forSaving(link);
      setSavedMeta(copy, "lesson", saved.lesson);
      return saved.link;
    },
  };
}

export default {
  order: 1,
  ways,
  linkKeys: LESSON_KEYS,
  slots: { banner: LessonBar, share: LessonSection },
  start: takeOver,
} satisfies Feature;
