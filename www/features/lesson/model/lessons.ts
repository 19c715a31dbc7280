import type { Page } from "../../../core/model/page";
import { Editor } from "./editor";
import { Library } from "./library";
import { Player } from "./player";

export interface Lessons {
  editor: Editor;
  library: Library;
  player: Player;
}

/** `inFile` is the encoded lesson that this copy of the page was saved with, or "". */
export function createLessons(page: Page, inFile: string): Lessons {
  const library = new Library(page.store, inFile);
  const editor = new Editor(library.own);
  const player = new Player(page, library);
  // The editor turns to one's own lesson as that begins to play.
  player.name.subscribe((name) => {
    const item = library.ownNamed(name ?? "");
    if (item) editor.open(item);
  });
  return { editor, library, player };
}
