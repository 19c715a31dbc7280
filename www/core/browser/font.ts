// The page brings its own Latin font, so that text measures alike on every machine and in every export.
import font from "inter-ui/variable/InterVariable.woff2?latin";

const FAMILY = "Inter";
const WEIGHTS = "400 700";

/** For a picture that is saved, which cannot use the page's fonts. */
export const FONT_RULE = `@font-face{font-family:${FAMILY};font-weight:${WEIGHTS};src:url(data:font/woff2;base64,${font})}`;

/** Drawings are laid out by the width of their text, so this comes before any is drawn. */
export function loadFont(): Promise<unknown> {
  // Bytes need no request, which a site's security policy might forbid.
  const bytes = Uint8Array.from(atob(font), (character) => character.charCodeAt(0));
  const face = new FontFace(FAMILY, bytes, { weight: WEIGHTS });
  document.fonts.add(face);
  // A browser that is set to refuse a page's fonts uses its own.
  return face.load().catch(() => {});
}
