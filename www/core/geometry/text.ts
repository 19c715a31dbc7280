// The width of text in the page's font, for drawings that are laid out before they are drawn.

const MEASURED_SIZE = 100;
const widths = new Map<string, number>();
let canvas: CanvasRenderingContext2D | null | undefined;

function measure(text: string): number {
  if (!canvas) {
    canvas = document.createElement("canvas").getContext("2d");
    if (!canvas) throw new Error("the browser gives no canvas");
    canvas.font = `700 ${MEASURED_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  }
  return canvas.measureText(text).width / MEASURED_SIZE;
}

/** The width of text in bold, which is never less than its plain width. */
export function textWidth(text: string, fontSize: number): number {
  // No digit is noticeably wider than 0, so all count as one, and few texts need to be remembered.
  const pattern = text.replace(/\d/g, "0");
  const width = widths.get(pattern) ?? measure(pattern);
  widths.set(pattern, width);
  return width * fontSize;
}
