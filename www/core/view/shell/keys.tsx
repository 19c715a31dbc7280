// The keyboard, and clickers, which send PageDown and PageUp, or a pair of arrows.

import { isFocusByTab } from "../../browser/input";
import { setPresenting } from "../../browser/screen";
import { takeovers } from "../../feature";
import type { Command } from "../../mode";
import type { Page } from "../../model/page";
import { closeDialog, openDialog } from "../parts/Dialog";
import { KeysDialog } from "./KeysDialog";

const COMMANDS: Record<string, Command> = {
  ArrowRight: "next",
  ArrowDown: "next",
  PageDown: "next",
  ArrowLeft: "back",
  ArrowUp: "back",
  PageUp: "back",
  Home: "start",
  End: "end",
  " ": "play",
};

const FIELD = "input:not([type=range]), textarea";

/** What a feature does on a command, if one has taken it from the mode. */
function takenOver(command: Command | undefined): (() => void) | undefined {
  return takeovers()
    .map((feature) => command && feature.actionFor?.(command))
    .find(Boolean);
}

/** A dialog that only shows something gives way to a lesson's clicker. One with fields may hold work. */
function dialogKeepsKey(dialog: Element, key: string): boolean {
  const hasFields = dialog.querySelector(`${FIELD}, select`) !== null;
  return hasFields || dialog.matches(".question") || isFocusByTab() || !takenOver(COMMANDS[key]);
}

/** Whether a key is the focused control's own, and not the page's. */
function keepsKey(target: Element, key: string): boolean {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) return dialogKeepsKey(dialog, key);
  if (key.startsWith("Page")) return false;
  // The page may have put the focus in an empty field, and many clickers send arrows.
  const isUnused =
    target.matches(`[data-landing]:is(${FIELD})`) && "value" in target && !target.value;
  if (isUnused && key.startsWith("Arrow")) return false;
  // A field that has a use for Esc prevents its default.
  if (target.closest(FIELD)) return key !== "Escape" || target.matches("textarea");
  if (!isFocusByTab()) return false;
  if (target.matches("button, a, [role=button]")) return key === " ";
  return target.matches("select, input, [tabindex='0']") && key in COMMANDS;
}

/** In an exercise each press is a decision or a hint, so a key that is held counts once. */
function ignoreHeldKey(page: Page, event: KeyboardEvent): void {
  const { key, target } = event;
  const mode = page.modes.find(({ name }) => name === page.modeName.peek());
  if (!event.repeat || !mode?.isExercise || takenOver(COMMANDS[key])) return;
  const isPages = !(target instanceof Element && keepsKey(target, key));
  const isPress = key === "Enter" && !(target instanceof HTMLTextAreaElement);
  if (!isPress && !(isPages && actionOf(page, event))) return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenToKeys(page: Page): void {
  addEventListener("keydown", (event) => ignoreHeldKey(page, event), true);
  let hasTakenSpace = false;
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && keepsKey(event.target, event.key)) return;
    const action = actionOf(page, event);
    if (!action) return;
    event.preventDefault();
    hasTakenSpace = event.key === " ";
    closeDialog();
    action();
  });
  // Firefox presses a focused button when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && hasTakenSpace) event.preventDefault();
    hasTakenSpace = false;
  });
}

function actionOf(page: Page, { key, code }: KeyboardEvent): (() => unknown) | undefined {
  const mode = page.mode.peek();
  const command = COMMANDS[key];
  if (command) return takenOver(command) ?? mode.commands[command];
  if (key === "?") return () => openDialog(<KeysDialog />);
  if (key === "Escape")
    return () => mode.escape?.() || (page.isPresenting.peek() && setPresenting(page, false));
  // With a Korean layout the key marked A types ㅁ.
  return mode.actionFor?.(/^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", ""));
}
