// Keeps the address bar and the page's link in step.

import { effect } from "@preact/signals";
import { takeovers } from "../feature";
import { type Link, samePuzzle, writeLink } from "../model/link";
import type { Page } from "../model/page";
import { savedMeta } from "./offline";

/** Browsers refuse more than about 100 history changes in 10 seconds. Past a burst, writes wait. */
const BURST = 50;
const REFILL_MS = 250;
const LONGEST_PAUSE_MS = 2000;

/** People type `?` for `#`. A query that names no puzzle or lesson is the site's own. */
function linkInQuery(): string {
  const query = new URLSearchParams(location.search.toLowerCase());
  return query.has("jugs") || query.has("lesson") ? location.search.slice(1) : "";
}

export function fragment(): string {
  return location.hash.slice(1) || linkInQuery() || savedMeta("link");
}

function openThroughFeatures(page: Page, wanted: string): void {
  const open = (): void => page.openLink(wanted);
  const feature = takeovers().find(({ openLink }) => openLink);
  if (feature?.openLink) feature.openLink(wanted, open);
  else open();
}

/** Whether a reason has been opened, and nothing else has changed, as it would in a lesson's step. */
function opensReason(link: Link, earlier: Link): boolean {
  const closed = { ...link, why: undefined, at: earlier.at };
  return link.why !== undefined && writeLink(closed) === writeLink(earlier);
}

export function followAddress(page: Page): void {
  let written = page.link.peek();
  let allowance = BURST;
  let countedAt = 0;
  let pause = REFILL_MS;
  let waiting: ReturnType<typeof setTimeout> | undefined;
  let isReading = false;
  /** Where Back leads, if this page put it there. Many reasons opened from one screen add one entry. */
  let behind: string | undefined;

  function write(): void {
    clearTimeout(waiting);
    const link = page.link.peek();
    if (isReading || link === written || page.resizer.isUnderWay.peek()) return;
    allowance = Math.min(BURST, allowance + (performance.now() - countedAt) / REFILL_MS);
    countedAt = performance.now();
    if (allowance < 1) {
      waiting = setTimeout(write, REFILL_MS);
      return;
    }
    allowance--;
    const left = writeLink(written);
    const isNew = !samePuzzle(link, written) || (opensReason(link, written) && behind !== left);
    const hash = `#${writeLink(link)}`;
    try {
      history[isNew ? "pushState" : "replaceState"](null, "", hash);
    } catch {
      // Safari throws past 100 writes in 30 seconds, and Chromium drops them with no word.
    }
    if (location.hash === hash) {
      if (isNew) behind = left;
      written = link;
      pause = REFILL_MS;
    } else {
      // A sandboxed frame may refuse for ever.
      waiting = setTimeout(write, pause);
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    }
  }

  addEventListener("hashchange", () => {
    isReading = true;
    behind = undefined;
    openThroughFeatures(page, fragment());
    written = page.link.peek();
    isReading = false;
  });
  effect(() => {
    page.link.value;
    page.resizer.isUnderWay.value;
    write();
  });
}
