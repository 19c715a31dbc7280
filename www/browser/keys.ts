// The keyboard, and clickers, which send PageDown and PageUp.
import { JUG_NAMES } from "../geometry/stage";
import { pick, picked } from "../model/pour";
import { mode, present, setup, why } from "../model/store";
import { actionFor, type Command } from "../model/transport";
import { closeExplanation } from "../model/watch";
import { openDialog } from "../view/parts/Dialog";
import { setPresenting } from "./screen";

const COMMANDS: Record<string, Command> = {
  ArrowRight: "next",
  PageDown: "next",
  ArrowLeft: "back",
  PageUp: "back",
  Home: "start",
  End: "end",
  " ": "play",
};

const FIELD = "input:not([type=range]), textarea";

export function listenToKeys(): void {
  // A button that was clicked has the focus too, but nobody means to press it again with Space.
  let isTabbing = false;
  let hasTakenSpace = false;
  addEventListener("pointerdown", () => (isTabbing = false), true);

  function keepsKey(target: Element, key: string): boolean {
    if (key.startsWith("Page")) return false;
    if (openDialog.peek() || target.closest(FIELD)) return true;
    if (!isTabbing) return false;
    if (target.matches("button, a, [role=button]")) return key === " ";
    return target.matches("select, input, [tabindex='0']") && key in COMMANDS;
  }

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") isTabbing = true;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.target instanceof Element && keepsKey(event.target, event.key)) return;
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    hasTakenSpace = event.key === " ";
    action();
  });
  // Firefox presses a focused button when Space comes up, whatever became of its going down.
  addEventListener("keyup", (event) => {
    if (event.key === " " && hasTakenSpace) event.preventDefault();
    hasTakenSpace = false;
  });
}

function actionOf(event: KeyboardEvent): (() => void) | undefined {
  const command = COMMANDS[event.key];
  if (command) return actionFor(command);
  if (event.key === "?") return () => (openDialog.value = "keys");
  if (event.key === "Escape") return stepOut;
  const place = mode.peek() === "pour" ? placeTyped(event) : undefined;
  return place === undefined ? undefined : () => pick(place);
}

function stepOut(): void {
  if (picked.peek()) picked.value = undefined;
  else if (why.peek()) closeExplanation();
  else if (present.peek()) setPresenting(false);
}

function placeTyped({ key, code }: KeyboardEvent): string | undefined {
  // With a Korean layout the key marked A types ㅁ.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const { capacities, tap, drain } = setup.peek();
  if (letter === "T" && tap) return "tap";
  if (letter === "X" && drain) return "drain";
  return JUG_NAMES.slice(0, capacities.length).find((name) => name === letter);
}
