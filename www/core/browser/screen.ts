// The screen and the visitor's preferences.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Page } from "../model/page";
import { language, words } from "../strings";

function matches(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const result = signal(list.matches);
  list.addEventListener("change", () => (result.value = list.matches));
  return result;
}

export const prefersStillness = matches("(prefers-reduced-motion: reduce)");

const isLandscape = matches("(min-aspect-ratio: 23 / 20) and (min-width: 34rem)");
const isLarge = matches("(min-width: 60rem) and (min-height: 34rem)");
const isPresenting = signal(false);

/**
 * `wide` is a laptop, a projector or a tablet on its side. `tall` is anything upright, and `low` is
 * a phone on its side or a small window. Style sheets go by the class `layout-NAME` on the root.
 */
export const layout = computed(() => {
  if (!isLandscape.value) return "tall";
  return isLarge.value ? "wide" : "low";
});

/** Whether every control has room in the header and under the panels. If not, some are in the menu. */
export const isRoomy = computed(() => layout.value === "wide" && !isPresenting.value);

/** Whether the views' tabs fit between the jugs and the panes of Look inside. */
export const isVeryWide = matches("(min-width: 79rem)");

/** Upright, the jugs share the height with what is under them, so more of it is needed. */
const isLowerThan = (upright: string): ReadonlySignal<boolean> =>
  matches(`(max-height: 27rem), (max-aspect-ratio: 23 / 20) and (max-height: ${upright})`);
/** No room for the jugs together with a large drawing, or even with a few rows of cards. */
export const isShort = isLowerThan("47rem");
export const isVeryShort = isLowerThan("38rem");

export const canFillScreen = (): boolean =>
  document.fullscreenEnabled && !document.fullscreenElement;

/** Where full screen is refused, as on some phones and in frames, Present fills the window. */
export function setPresenting(page: Page, isOn: boolean): void {
  page.changeLink({ present: isOn });
  if (isOn && canFillScreen()) document.documentElement.requestFullscreen().catch(() => {});
}

export function followScreen(page: Page): void {
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && page.isPresenting.peek()) setPresenting(page, false);
  });
  // Present also ends by way of the link, as with the browser's Back.
  effect(() => {
    if (!page.isPresenting.value && document.fullscreenElement)
      document.exitFullscreen().catch(() => {});
  });
  effect(() => {
    const root = document.documentElement;
    root.lang = language.value;
    isPresenting.value = page.isPresenting.value;
    for (const name of ["wide", "tall", "low"])
      root.classList.toggle(`layout-${name}`, name === layout.value);
    root.classList.toggle("compact", layout.value !== "wide");
    root.classList.toggle("present", page.isPresenting.value);
    root.classList.toggle("embed", page.isEmbedded.value);
    const other = page.otherSubject.value;
    const { title, pageTitle } = words();
    document.title = other
      ? `${title}: ${other.label()}`
      : pageTitle(page.question.value.capacities.join(" "));
  });
}
