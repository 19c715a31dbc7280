// Turns a drawing into a file that looks the same with no style sheet.
import { type ComponentChild, render } from "preact";
import { FONT_RULE } from "../../core/browser/font";

const PNG_SCALE = 2;
const MARGIN = 16;
const XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
/** The styles that a file keeps, as attributes. */
const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-opacity",
  "opacity",
  "stop-color",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "text-rendering",
  "text-decoration-line",
  "font-style",
  "paint-order",
  "visibility",
];

/** Writes on `copy` each style of `drawn` that it would not get from `parent`. */
function copyPaint(drawn: Element, parent: Element | null, copy: Element): void {
  const style = getComputedStyle(drawn);
  const parentStyle = parent && getComputedStyle(parent);
  for (const name of PAINT) {
    const value = style.getPropertyValue(name);
    // Opacity is not inherited.
    const implied = name === "opacity" ? "1" : parentStyle?.getPropertyValue(name);
    const isReference = copy.getAttribute(name)?.startsWith("url(");
    if (value !== implied && !isReference) copy.setAttribute(name, value);
  }
}

function copyWithStyles(drawn: SVGSVGElement): SVGSVGElement {
  const copy = drawn.cloneNode(true) as SVGSVGElement;
  const originals = [drawn, ...drawn.querySelectorAll("*")];
  const copies = [copy, ...copy.querySelectorAll("*")];
  copies.forEach((element, place) => {
    const original = originals[place];
    if (original) copyPaint(original, original === drawn ? null : original.parentElement, element);
    for (const name of ["class", "style", "tabindex"]) element.removeAttribute(name);
  });
  // librsvg trims each part of a text, even of no-break spaces.
  for (const { parentElement } of copy.querySelectorAll("tspan")) {
    parentElement?.setAttributeNS(XML_NAMESPACE, "xml:space", "preserve");
  }
  return copy;
}

function putOnWhite(svg: SVGSVGElement, drawnWidth: number, drawnHeight: number): void {
  const width = drawnWidth + 2 * MARGIN;
  const height = drawnHeight + 2 * MARGIN;
  svg.setAttribute("width", `${width}`);
  svg.setAttribute("height", `${height}`);
  svg.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  svg.insertAdjacentHTML(
    "afterbegin",
    `<style>${FONT_RULE}</style><rect x="${-MARGIN}" y="${-MARGIN}" width="${width}" height="${height}" fill="#fff"/>`,
  );
}

/** Draws out of sight in the colours of paper, and writes the resulting styles into the SVG. */
export function toSvg(drawing: ComponentChild): Blob {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "paper offstage";
  render(drawing, holder);
  const drawn = holder.querySelector("svg");
  if (!drawn) throw new Error("the drawing has no SVG");
  const copy = copyWithStyles(drawn);
  putOnWhite(copy, drawn.width.baseVal.value, drawn.height.baseVal.value);
  render(null, holder);
  holder.remove();
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

async function painted(svg: Blob, scale: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("the browser gives no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}

export async function toPixels(svg: Blob): Promise<ImageData> {
  const context = await painted(svg, 1);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

export async function toPng(svg: Blob): Promise<Blob> {
  const { canvas } = await painted(svg, PNG_SCALE);
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("the picture is too large"))));
  });
}
