// The top of the editor: the ways to begin another lesson, and the lessons that are kept.
import type { Page } from "../../core/model/page";
import type { Kept } from "../../core/model/shelf";
import { Button } from "../../core/view/parts/Button";
import { KeptList } from "../../core/view/parts/KeptList";
import { lessonsOf } from "./lessons";
import { builtInScenes, isBuiltIn, offeredLessons } from "./model/built-in";
import { isOwn } from "./model/kept";
import { lessonWords } from "./strings";

export function FreshStarts({ page }: { page: Page }) {
  const text = lessonWords();
  const { editor, player } = lessonsOf(page);
  const openName = page.link.value.lesson;
  const isOthersOpen = openName !== undefined && !isBuiltIn(openName) && !isOwn(openName);
  return (
    <div class="row">
      {offeredLessons().map((name) => (
        <Button
          key={name}
          class="small"
          label={text.builtIn[name].startFrom}
          onPress={() => editor.startFrom(builtInScenes(name))}
        />
      ))}
      {isOthersOpen && (
        <Button
          class="small"
          label={text.fromOpen}
          onPress={() => editor.startFrom(player.scenes.peek())}
        />
      )}
      <Button
        class="small"
        label={text.fromNothing}
        isIdle={editor.isEmpty.value}
        onPress={() => editor.startFrom([])}
      />
      <Button
        class="small"
        label={text.undo}
        data-repeats
        isIdle={!editor.canUndo.value}
        onPress={() => editor.undo()}
      />
    </div>
  );
}

export function KeptLessons({ page }: { page: Page }) {
  const { editor, library, player } = lessonsOf(page);
  const { own, linked } = library;
  const lists = [
    { shelf: own, openId: editor.item.value?.id, onOpen: editor.open.bind(editor) },
    { shelf: linked, openId: undefined, onOpen: ({ text }: Kept) => player.start(text) },
  ];
  return (
    <>
      {lists
        .filter(({ shelf }) => shelf.items.value.length > 0)
        .map((list) => (
          <details key={list.shelf.kind.name}>
            <summary>{`${list.shelf.kind.title()} (${list.shelf.items.value.length})`}</summary>
            <KeptList {...list} />
          </details>
        ))}
    </>
  );
}
