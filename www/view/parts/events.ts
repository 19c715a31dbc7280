// Event handlers that several views share.
import { pointed } from "../../model/watch";
import type { Amounts } from "../../solver";

/** Makes a state mark itself in every view while it is pointed at or focused. */
export function linked(amounts: Amounts) {
  const key = amounts.join();
  const point = (): void => {
    pointed.value = key;
  };
  const leave = (): void => {
    if (pointed.peek() === key) pointed.value = undefined;
  };
  return {
    "data-pointed": pointed.value === key ? "" : undefined,
    onPointerEnter: point,
    onPointerLeave: leave,
    onFocus: point,
    onBlur: leave,
  };
}

/** Makes a shape in a drawing a button. */
export function pressable(label: string, onPress: () => void, isPressed?: boolean) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "aria-pressed": isPressed,
    onClick: onPress,
    onKeyDown(event: KeyboardEvent): void {
      const isTabbedTo =
        event.currentTarget instanceof Element && event.currentTarget.matches(":focus-visible");
      if (event.key !== "Enter" && !(event.key === " " && isTabbedTo)) return;
      event.preventDefault();
      onPress();
    },
  } as const;
}

/** There are no forms, because a sandboxed frame may not submit one. */
export function onEnter(action: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      action();
    }
  };
}
