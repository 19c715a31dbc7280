// What the browser prints in place of the page.
import { type ComponentChild, render } from "preact";
import "./print.css";

type Pages = () => ComponentChild;

const holder = Object.assign(document.createElement("div"), { className: "paper printed" });
/** What a button of the page asked for, until the user is back at the page. */
let requestedPages: Pages | undefined;
let defaultPages: Pages | undefined;

export function printPages(pages: Pages): void {
  requestedPages = pages;
  print();
}

/** Says what the browser's own Print gives. If the pages are nothing, that is the screen. */
export function printByDefault(pages: Pages): void {
  defaultPages = pages;
}

function setPrinting(isPrinting: boolean): void {
  const pages = isPrinting ? (requestedPages ?? defaultPages)?.() : undefined;
  render(pages, holder);
  if (pages) document.body.append(holder);
  else holder.remove();
}

addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
// `afterprint` does not end a request: Android prints again each time that the paper is changed.
for (const type of ["pointerdown", "keydown", "hashchange"])
  addEventListener(type, () => (requestedPages = undefined), true);
matchMedia("print").addEventListener("change", ({ matches }) => setPrinting(matches));
