/**
 * Runs in the page, so it can use nothing outside itself. Finds text that overlaps other text or
 * leaves its panel, and measures the rest.
 */
export function inspect() {
  // The visited set's count is wrapped out of sight where it has no room.
  const SCROLLERS = ".scroller, .levels-scroller, .editor, header .capacities, .visited-count";
  const FRAMES = "svg:not(.stage), .tile, .panel";
  const AMOUNTS = { onJugs: ".amount", onCards: "[data-state] .card", onTiles: ".tile b" };

  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);

  function isSeen(element) {
    const isForScreenReaders = ancestry(element).some((box) => box.offsetWidth === 1);
    const isNeverDrawn = element.closest("title, option, .unseen");
    return (
      !isForScreenReaders && !isNeverDrawn && element.checkVisibility({ visibilityProperty: true })
    );
  }

  function isWithin(inner, outer, slack) {
    return (
      inner.left >= outer.left - slack &&
      inner.right <= outer.right + slack &&
      inner.top >= outer.top - slack &&
      inner.bottom <= outer.bottom + slack
    );
  }

  /** A box round the ink of each line of a text node that is not scrolled out of view. */
  function linesOf(node) {
    const parent = node.parentElement;
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    const isTilted = parent.getAttribute("transform")?.includes("rotate");
    const scrollers = ancestry(parent).filter((box) => box.matches(SCROLLERS));
    const range = document.createRange();
    range.selectNode(node);
    const lines = [...range.getClientRects()].map(({ left, right, top, bottom }) => {
      const middle = (top + bottom) / 2;
      const ink = { left, right, top: middle - size * 0.36, bottom: middle + size * 0.42 };
      return { text: node.data, size, parent, isTilted, ...ink };
    });
    return lines.filter((line) =>
      scrollers.every((scroller) => isWithin(line, scroller.getBoundingClientRect(), 0)),
    );
  }

  function isCutOff(line) {
    const frame = line.parent.closest(FRAMES) ?? document.body;
    return !isWithin(line, frame.getBoundingClientRect(), 1);
  }

  function overlap(one, other) {
    const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
    const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
    return !one.isTilted && !other.isTilted && across > 1.5 && down > 1;
  }

  const lines = [];
  const walker = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (node.data.trim() && isSeen(node.parentElement)) lines.push(...linesOf(node));
  }

  const faults = lines.length === 0 ? ["no text is in view"] : [];
  for (const [index, line] of lines.entries()) {
    if (isCutOff(line)) faults.push(`"${line.text}" is cut off`);
    for (const earlier of lines.slice(0, index)) {
      if (overlap(line, earlier)) faults.push(`"${line.text}" overlaps "${earlier.text}"`);
    }
  }

  /** By where the amounts are. A place that shows none is left out. */
  const smallestAmounts = {};
  for (const [place, selector] of Object.entries(AMOUNTS)) {
    const sizes = lines.filter(({ parent }) => parent.closest(selector)).map(({ size }) => size);
    if (sizes.length > 0) smallestAmounts[place] = Math.min(...sizes);
  }
  const smallestText = Math.min(...lines.map(({ size }) => size));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return { faults, scrollWidth, scrollHeight, smallestText, smallestAmounts };
}
