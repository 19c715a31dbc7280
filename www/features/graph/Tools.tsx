// Choosing a maze or a graph, and what to change it with.
import { isRoomy, layout } from "../../core/browser/screen";
import { Button, IconButton } from "../../core/view/parts/Button";
import { Menu, Segmented } from "../../core/view/parts/Choice";
import { openDialog } from "../../core/view/parts/Dialog";
import { KeptDialog } from "../../core/view/parts/KeptList";
import { BRUSHES } from "./model/strokes";
import type { Workbench } from "./model/workbench";
import { graphWords } from "./strings";

interface Props {
  bench: Workbench;
}

function KeptOnes({ bench: { editor } }: Props) {
  return (
    <KeptDialog
      shelf={editor.shelf}
      openId={editor.kept.value?.id}
      onOpen={(item) => editor.open(item)}
    />
  );
}

function SubjectMenu({ bench }: Props) {
  const text = graphWords();
  const { form, editor, context } = bench;
  const { shelf } = editor;
  const items = shelf.items.value;
  const isOfJugs = context.link.value[form.name] === undefined;
  const chosen = isOfJugs ? "jugs" : (bench.readyName.value ?? editor.kept.value?.id ?? "given");

  const entries = new Map<string, { label: string; choose?(): void }>();
  if (chosen === "given") entries.set(chosen, { label: text[form.name].given });
  for (const item of items)
    entries.set(item.id, { label: shelf.kind.label(item), choose: () => editor.open(item) });
  if (form.name === "graph")
    entries.set("jugs", { label: text.graph.jugs, choose: () => bench.openReady() });
  for (const name of Object.keys(form.ready))
    entries.set(name, {
      label: text.ready[name]?.[0] ?? name,
      choose: () => bench.openReady(name),
    });
  if (items.length > 0)
    entries.set("all", {
      label: `${shelf.kind.title()}…`,
      choose: () => openDialog(<KeptOnes bench={bench} />),
    });

  return (
    <Menu
      label={text[form.name].ready}
      choices={[...entries.keys()]}
      chosen={chosen}
      name={(key) => entries.get(key)?.label ?? key}
      onChoose={(key) => entries.get(key)?.choose?.()}
    />
  );
}

export function Tools({ bench }: Props) {
  const text = graphWords();
  const { form, editor, isEditing } = bench;
  const { brush } = bench.strokes;
  const { link, changeLink } = bench.context;
  const isWide = layout.value === "wide";
  const brushes = {
    label: text.maze.brush,
    choices: BRUSHES,
    chosen: brush.value,
    name: (one: typeof brush.value) => text.maze.tiles[one],
    onChoose: (one: typeof brush.value) => (brush.value = one),
  };
  function toggleCode(): void {
    isEditing.value = false;
    changeLink({ inside: !link.value.inside });
  }
  return (
    <div class="line board-tools">
      <SubjectMenu bench={bench} />
      {form.name === "maze" && (isWide ? <Segmented {...brushes} /> : <Menu {...brushes} />)}
      <IconButton
        label={text.undo}
        icon="undo"
        data-repeats
        isIdle={!editor.canUndo.value}
        onPress={() => editor.undo()}
      />
      <Button
        class={isRoomy.value || form.name === "graph" ? undefined : "icon-only"}
        label={editor.plain.value ? text.text.edit : text.text.type}
        icon="edit"
        data-edit
        aria-pressed={isEditing.value}
        onPress={() => (isEditing.value = true)}
      />
      {!isWide && (
        <Button
          label={text.code}
          aria-pressed={link.value.inside && !isEditing.value}
          onPress={toggleCode}
        />
      )}
    </div>
  );
}
