// A maze or a graph as text, and what the page read in it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../../core/strings";
import { Button, IconButton } from "../../core/view/parts/Button";
import { Menu } from "../../core/view/parts/Choice";
import { Scroller } from "../../core/view/parts/Scroller";
import { readTextFile } from "../../kit/text-file";
import type { Grid, Shape } from "./model/shapes";
import { LETTERS } from "./model/strokes";
import type { Workbench } from "./model/workbench";
import { graphWords } from "./strings";

/** Typing is applied after this long a pause, so that a half-typed line raises no error. */
const PAUSE_MS = 350;
/** Far more than the largest maze or graph, with its comments. */
const MOST_BYTES = 2 ** 18;
/** A text with more kinds of character than this is no maze. */
const MOST_SYMBOLS = 12;

interface Props {
  bench: Workbench;
}

function Symbols({ bench: { editor } }: Props) {
  const { text, maze } = graphWords();
  const symbols = editor.reading.value?.symbols ?? [];
  return (
    <div class="row symbols">
      {symbols.slice(0, MOST_SYMBOLS).map(([character, letter = "?"]) => (
        <span key={character} class="line">
          <code>{character === " " ? text.space : character}</code>
          <Menu
            label={text.meaningOf(character === " " ? text.space : character)}
            choices={letter === "?" ? ["?", ...LETTERS] : LETTERS}
            chosen={letter}
            name={(one: string) => maze.tiles[one as "o"] ?? one}
            onChoose={(one) => one === "?" || editor.setMeaning(character, one)}
          />
        </span>
      ))}
    </div>
  );
}

/** What was read, and what was assumed. */
function summaryOf({ editor }: Workbench, shape: Shape): string {
  const { text } = graphWords();
  if (shape.kind === "graph") {
    const { ids, edges, isOfJugs } = shape;
    const oneWay = edges.filter(([, , , isOneWay]) => isOneWay).length;
    const unpriced = edges.filter(([, , cost]) => !cost).length;
    const assumed = unpriced > 0 && unpriced < edges.length ? ` ${text.unpriced(unpriced)}` : "";
    return isOfJugs ? "" : text.readGraph(ids.length, edges.length, oneWay) + assumed;
  }
  const symbols = editor.reading.value?.symbols;
  const lacks = (wanted: string): boolean =>
    symbols?.every(([, letter]) => letter !== wanted) ?? false;
  return [lacks("s") && text.noStart, lacks("g") && text.noGoal].filter(Boolean).join(" ");
}

function Sides({
  bench,
  grid,
  onRefusal,
}: Props & { grid: Grid; onRefusal(cause?: string): void }) {
  const { text } = graphWords();
  function resize(side: "rows" | "columns", typed: string): void {
    const sides = { rows: grid.rows, columns: grid.columns, [side]: Number(typed) };
    onRefusal(
      /^[1-9]\d{0,5}$/.test(typed.trim())
        ? bench.strokes.resize(sides.rows, sides.columns)
        : text.badSide,
    );
  }
  return (["rows", "columns"] as const).map((side) => (
    <label key={`${side} ${grid[side]}`} class="line">
      {text[side]}
      <input
        class="side"
        inputMode="numeric"
        defaultValue={grid[side]}
        onChange={(event) => resize(side, event.currentTarget.value)}
      />
    </label>
  ));
}

export function TextPanel({ bench }: Props) {
  const { text } = graphWords();
  const { editor, form, isEditing } = bench;
  const shape = bench.searching.shape.value;
  const reading = editor.reading.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const pending = useRef({ timer: 0, isAnother: false }).current;
  const [refusal, setRefusal] = useState<string>();

  function take(typed: string, isAnother: boolean): void {
    setRefusal(typed.length > MOST_BYTES ? text.tooLong : undefined);
    if (typed.length <= MOST_BYTES) editor.type(typed, isAnother);
  }
  function applyTyped(): void {
    if (!pending.timer || !field.current) return;
    clearTimeout(pending.timer);
    const { isAnother } = pending;
    Object.assign(pending, { timer: 0, isAnother: false });
    take(field.current.value, isAnother);
  }
  function onInput(): void {
    clearTimeout(pending.timer);
    pending.timer = window.setTimeout(applyTyped, PAUSE_MS);
  }
  /** Text that takes the place of all that was there is another maze or graph, and the old one stays kept. */
  function noteReplacement({ currentTarget }: Event): void {
    const { selectionStart, selectionEnd, value } = currentTarget as HTMLTextAreaElement;
    pending.isAnother ||= selectionEnd - selectionStart === value.length;
  }
  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > MOST_BYTES) return setRefusal(text.tooLong);
    const content = await readTextFile(file);
    if (content.trim()) take(content, true);
    else setRefusal(text.emptyFile);
  }
  function onDrop(event: DragEvent): void {
    if (event.dataTransfer?.files[0]) event.preventDefault();
    open(event.dataTransfer?.files[0]);
  }
  useLayoutEffect(() => {
    field.current?.focus({ preventScroll: true });
    return () => clearTimeout(pending.timer);
  }, []);
  // The field is the person's own while they type, so it is written only when the text changes otherwise.
  const shown = editor.text.value;
  useLayoutEffect(() => {
    if (field.current && !pending.timer && field.current.value !== shown)
      field.current.value = shown;
  }, [shown]);

  const cause = refusal ?? reading?.cause?.();
  const doubtful = reading?.doubtfulLine;
  const isTyped = shape.kind === "graph" && !shape.isOfJugs && !bench.excuse.value;
  const hasTwoWay = isTyped && shape.edges.some(([, , , isOneWay]) => !isOneWay);
  return (
    <section class="panel subject-text" aria-label={text.edit} onDrop={onDrop}>
      <div class="line">
        <label class="file small">
          {text.open}
          <input
            type="file"
            class="unseen"
            name="subject-file"
            onChange={({ currentTarget }) =>
              open(currentTarget.files?.[0]).then(() => (currentTarget.value = ""))
            }
          />
        </label>
        {shape.kind === "maze" && form.name === "maze" && (
          <Sides bench={bench} grid={shape} onRefusal={setRefusal} />
        )}
        <IconButton label={words().close} icon="close" onPress={() => (isEditing.value = false)} />
      </div>
      <textarea
        ref={field}
        name="subject"
        aria-label={text.edit}
        aria-invalid={cause !== undefined}
        placeholder={text.example[form.name]}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        onBeforeInput={noteReplacement}
        onInput={onInput}
        onBlur={applyTyped}
      />
      <Scroller class="what-was-read" label={text.whatWasRead}>
        <p class="refusal" role="alert">
          {cause}
        </p>
        {reading?.cause && !reading.symbols?.length && (
          <div class="row">
            {doubtful !== undefined &&
              [true, false].map((isCounts) => (
                <Button
                  key={isCounts}
                  class="small"
                  label={isCounts ? text.isCounts : text.isEdge}
                  onPress={() => editor.settleLine(doubtful, isCounts)}
                />
              ))}
            <Button class="small" label={text.discard} onPress={() => editor.discardUnread()} />
          </div>
        )}
        <Symbols bench={bench} />
        {!cause && !bench.excuse.value && <p role="status">{summaryOf(bench, shape)}</p>}
        {!cause && hasTwoWay && (
          <Button class="small" label={text.makeOneWay} onPress={() => editor.makeOneWay()} />
        )}
        {!cause && !reading?.symbols && <p class="muted">{text.help[form.name]}</p>}
      </Scroller>
    </section>
  );
}
