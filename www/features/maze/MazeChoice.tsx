// Choosing a maze: one that was drawn here, or a ready one.
import { Menu } from "../../core/view/parts/Choice";
import { openDialog } from "../../core/view/parts/Dialog";
import { KeptDialog } from "../../core/view/parts/KeptList";
import type { Maze } from "./model/maze";
import { SHIPPED, SHIPPED_NAMES } from "./model/shipped";
import { mazeWords } from "./strings";

interface Entry {
  label: string;
  choose?(): void;
}

function KeptMazes({ maze }: { maze: Maze }) {
  const { shelf, kept } = maze.editor;
  return (
    <KeptDialog
      shelf={shelf}
      openId={kept.value?.id}
      onOpen={({ text }) => maze.open({ maze: text })}
    />
  );
}

export function MazeChoice({ maze }: { maze: Maze }) {
  const text = mazeWords();
  const { shelf, kept } = maze.editor;
  const items = shelf.items.value;
  const chosen = maze.shipped.value ?? kept.value?.id ?? "given";

  const entries = new Map<string, Entry>();
  if (chosen === "given") entries.set(chosen, { label: text.given });
  for (const item of items) {
    const choose = (): void => maze.open({ maze: item.text });
    entries.set(item.id, { label: shelf.kind.label(item), choose });
  }
  for (const name of SHIPPED_NAMES)
    entries.set(name, { label: text.shipped[name].name, choose: () => maze.open(SHIPPED[name]) });
  if (items.length > 0) {
    const choose = (): void => openDialog(<KeptMazes maze={maze} />);
    entries.set("all", { label: `${shelf.kind.title()}…`, choose });
  }

  return (
    <Menu
      label={text.ready}
      choices={[...entries.keys()]}
      chosen={chosen}
      name={(key) => entries.get(key)?.label ?? key}
      onChoose={(key) => entries.get(key)?.choose?.()}
    />
  );
}
