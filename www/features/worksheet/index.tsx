import type { Feature } from "../../core/feature";
import { subjectOf } from "../../core/model/link";
import { printByDefault } from "../../kit/print";
import { PaperSection } from "./PaperSection";
import { worksheetPages } from "./pages";

export default {
  order: 34,
  slots: { share: PaperSection },
  start(page) {
    // A student who prints a link with its answer held back is not handed the key.
    printByDefault(() => {
      const link = page.link.peek();
      return subjectOf(link) === "jugs" ? worksheetPages(page, link.reveal) : undefined;
    });
    return {};
  },
} satisfies Feature;
