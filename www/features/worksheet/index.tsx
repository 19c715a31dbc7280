import type { Feature } from "../../core/feature";
import { subjectOf } from "../../core/model/link";
import { printByDefault } from "../../kit/print";
import { printableBoard } from "./model/trace";
import { PaperSection } from "./PaperSection";
import { worksheetPages } from "./pages";

export default {
  order: 34,
  slots: { share: PaperSection },
  start(page) {
    // A student who prints a link with its answer held back is not handed the key.
    printByDefault(() => {
      const link = page.link.peek();
      const hasSheet = subjectOf(link) === "jugs" || printableBoard(page) !== undefined;
      return hasSheet ? worksheetPages(page, link.reveal) : undefined;
    });
    return {};
  },
} satisfies Feature;
