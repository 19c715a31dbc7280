// The screen and the visitor's preferences.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { change, embed, present, setup } from "../model/store";
import { language, words } from "../strings";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const result = signal(list.matches);
  list.addEventListener("change", () => (result.value = list.matches));
  return result;
}

export const prefersStillness = matches("(prefers-reduced-motion: reduce)");

export function setPresenting(isOn: boolean): void {
  change({ present: isOn, ...(!isOn && { reveal: true }) });
  // Where full screen is refused, as on some phones and in frames, Present fills the window.
  if (isOn && document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

export function followScreen(): void {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && present.peek()) setPresenting(false);
  });
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    root.classList.toggle("present", present.value);
    root.classList.toggle("embed", embed.value);
    document.title = words().pageTitle(setup.value.capacities.join(" "));
  });
}
