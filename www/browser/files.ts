// Handing things to the user: files and the clipboard.

const sourceOf = (page: Document): string => `<!doctype html>\n${page.documentElement.outerHTML}`;

/** The page as it was loaded, before anything was drawn in it. Built, that is the whole product. */
const PRISTINE_PAGE = sourceOf(document);

export function download(name: string, content: Blob): void {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** What a saved copy holds beside the product. docs/links.md has the format. */
const SAVED_PARTS = ["link", "lesson"] as const;
type SavedPart = (typeof SAVED_PARTS)[number];

const metaOf = (page: Document, part: SavedPart) =>
  page.querySelector<HTMLMetaElement>(`meta[name="three-jugs-${part}"]`);

export const savedPart = (part: SavedPart): string => metaOf(document, part)?.content ?? "";

export async function saveForOffline(parts: Partial<Record<SavedPart, string>>): Promise<void> {
  const source = import.meta.env.DEV ? await (await fetch("/offline.html")).text() : PRISTINE_PAGE;
  const copy = new DOMParser().parseFromString(source, "text/html");
  for (const part of SAVED_PARTS) metaOf(copy, part)?.setAttribute("content", parts[part] ?? "");
  download("three-jugs.html", new Blob([sourceOf(copy)], { type: "text/html" }));
}

/** A sandboxed frame drops downloads and printing without a word, unless its host allows them. */
export const isSandboxed = (): boolean => origin === "null" && location.protocol !== "file:";

/** Tells whether it worked. */
export async function copyText(text: string): Promise<boolean> {
  // The old command goes first: it works in frames and on plain http, where the new API does not.
  const onCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", onCopy);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", onCopy);
  if (isCopied) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
