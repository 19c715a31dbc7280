// The program's editor. prism-code-editor edits and colours; this file adds the marks on lines.
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { createEditor, type PrismEditor } from "prism-code-editor";
import {
  addEditorHotkey,
  editHistory,
  indentSelectedLines,
  insertTab,
} from "prism-code-editor/commands";
import { cursorPosition } from "prism-code-editor/cursor";
import "prism-code-editor/prism/languages/python";
import { getLineBefore, insertText } from "prism-code-editor/utils";
import { indentAfter, indentStep } from "../model/indentation";
import { refusalOf } from "../model/program";
import { checkWords } from "../strings";
import "./editor.css";

/** A line within this share of the height from the middle is in view, and is not scrolled to. */
const NEAR_MIDDLE = 0.4;

interface Props {
  source: string;
  /** The suspect lines, likeliest first. */
  suspects: number[];
  clueLines: number[];
  /** The line that runs next, in a recorded run. */
  currentLine: number | undefined;
  lineInView: number | undefined;
  /** Gives whether the text was accepted. */
  onEdit(source: string): boolean;
  onRun(): void;
}

function indent(editor: PrismEditor): boolean {
  const [start, end] = editor.getSelection();
  return start === end ? insertTab(editor, start) : indentSelectedLines(editor);
}

/** The library's own command rounds down to whole steps, which takes a line out of its block. */
function breakLine(editor: PrismEditor): boolean {
  const line = getLineBefore(editor.value, editor.getSelection()[0]);
  const indentation = indentAfter(line, editor.value);
  if (!indentation) return false;
  insertText(editor, `\n${indentation}`);
  editor.extensions.cursor?.scrollIntoView();
  return true;
}

/** Tab indents only from a click or an edit until Esc, so that it never traps the keyboard. */
function addKeys(editor: PrismEditor, onRun: () => void): void {
  let takesTab = false;
  editor.textarea.addEventListener("input", () => (takesTab = true));
  editor.textarea.addEventListener("pointerdown", () => (takesTab = true));
  editor.textarea.addEventListener("blur", () => (takesTab = false));
  editor.keyCommandMap.Escape = () => {
    takesTab = false;
  };
  // A key that ends a Hangul syllable comes twice: to the input method, and then to the text.
  editor.container.addEventListener(
    "keydown",
    (key) => key.isComposing && key.stopPropagation(),
    true,
  );
  addEditorHotkey(editor, "Tab", () => takesTab && indent(editor));
  addEditorHotkey(editor, "Shift+Tab", () => takesTab && indentSelectedLines(editor, true));
  addEditorHotkey(editor, "Enter", breakLine);
  addEditorHotkey(editor, "Shift+Enter", breakLine);
  for (const keys of ["Ctrl+Enter", "Meta+Enter"]) {
    addEditorHotkey(editor, keys, () => {
      onRun();
      return true;
    });
  }
}

function openEditor(parent: HTMLElement | null, props: { readonly current: Props }): PrismEditor {
  const options = { language: "python", value: props.current.source };
  const editor = createEditor(parent, options, editHistory(), cursorPosition());
  const { textarea } = editor;
  textarea.name = "source";
  textarea.setAttribute("autocorrect", "off");
  addKeys(editor, () => props.current.onRun());

  function offerEdit(): void {
    const { source, onEdit } = props.current;
    if (textarea.value !== source && !onEdit(textarea.value)) textarea.value = source;
  }
  editor.on("update", offerEdit);
  // Capturing comes before the colouring, so a text that is too long is refused at once.
  editor.container.addEventListener("input", () => refusalOf(textarea.value) && offerEdit(), true);
  return editor;
}

/** Gives the function that takes the marks off again. */
function markLines(editor: PrismEditor, { suspects, clueLines, currentLine }: Props): () => void {
  const marks = new Map<number, string>();
  for (const line of [...clueLines, ...suspects])
    marks.set(line, line === suspects[0] ? "likeliest" : "suspect");
  if (currentLine) marks.set(currentLine, "current");
  const marked = [...marks].map(([line, mark]) => ({ element: editor.lines[line], mark }));
  for (const { element, mark } of marked) element?.classList.add(mark);
  return () => {
    for (const { element, mark } of marked) element?.classList.remove(mark);
  };
}

function scrollToLine({ container, lines }: PrismEditor, line: number): void {
  const element = lines[line];
  if (!element) return;
  const centred = element.offsetTop + (element.offsetHeight - container.clientHeight) / 2;
  const isInView = Math.abs(centred - container.scrollTop) < container.clientHeight * NEAR_MIDDLE;
  if (!isInView) container.scrollTop = centred;
}

export function Editor(props: Props) {
  const { source, lineInView } = props;
  const label = checkWords().run.source;
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<PrismEditor>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    editor.current = openEditor(frame.current, latest);
    return editor.current.remove;
  }, []);
  useLayoutEffect(() => {
    if (!editor.current) return;
    editor.current.textarea.setAttribute("aria-label", label);
    const step = indentStep(source);
    const insertSpaces = !step.includes("\t");
    editor.current.setOptions({
      value: source,
      insertSpaces,
      tabSize: insertSpaces ? step.length : 4,
    });
    return markLines(editor.current, props);
  });
  // Scrolling waits until the report has taken its share of the height.
  useEffect(() => {
    if (editor.current && lineInView) scrollToLine(editor.current, lineInView);
  }, [lineInView]);

  return <div class="editor" ref={frame} translate={false} />;
}
