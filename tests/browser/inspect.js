/** Runs in the page. Finds text that overlaps other text or leaves its panel, and measures the rest. */
export function inspect() {
  const ancestry = (element) => (element ? [element, ...ancestry(element.parentElement)] : []);
  const pieces = [];
  const walker = document.createTreeWalker(document.querySelector("#page"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const {
      currentNode: node,
      currentNode: { parentElement: parent },
    } = walker;
    const isUnseen =
      parent.closest("title, option, .unseen") ||
      ancestry(parent).some((box) => box.offsetWidth === 1) ||
      !parent.checkVisibility();
    if (isUnseen || !node.data.trim()) continue;
    const range = document.createRange();
    range.selectNode(node);
    const size = Number.parseFloat(getComputedStyle(parent).fontSize);
    const scrollers = [
      ...document.querySelectorAll(".scroller, .levels-scroller, .editor, header .capacities"),
    ]
      .filter((box) => box.contains(parent))
      .map((box) => box.getBoundingClientRect());
    const isTilted = parent.getAttribute("transform")?.includes("rotate");
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The ink, which is shorter than the line's box.
      const box = {
        left,
        right,
        top: (top + bottom) / 2 - size * 0.36,
        bottom: (top + bottom) / 2 + size * 0.42,
      };
      const isInScroller = scrollers.every(
        (view) =>
          box.top >= view.top &&
          box.bottom <= view.bottom &&
          left >= view.left &&
          right <= view.right,
      );
      if (isInScroller) pieces.push({ text: node.data, size, parent, isTilted, ...box });
    }
  }
  const faults = [];
  pieces.forEach((one, at) => {
    const frame = (
      one.parent.closest("svg:not(.stage), .tile, .panel") ?? document.body
    ).getBoundingClientRect();
    if (
      one.left < frame.left - 1 ||
      one.right > frame.right + 1 ||
      one.top < frame.top - 1 ||
      one.bottom > frame.bottom + 1
    ) {
      faults.push(`"${one.text}" is cut off`);
    }
    for (const other of pieces.slice(0, at).filter(({ isTilted }) => !isTilted && !one.isTilted)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1.5 && down > 1) faults.push(`"${one.text}" overlaps "${other.text}"`);
    }
  });
  const sizes = (selector) =>
    pieces.filter(({ parent }) => parent.closest(selector)).map(({ size }) => size);
  const { scrollWidth, scrollHeight } = document.documentElement;
  return {
    faults,
    scrollWidth,
    scrollHeight,
    smallestText: Math.min(...sizes("*")),
    smallestAmount: Math.min(...sizes(".amount, [data-state], .tile b")),
  };
}
