import type { Feature } from "../../core/feature";
import { printByDefault } from "../../kit/print";
import { PaperSection } from "./PaperSection";
import { worksheetPages } from "./pages";

export default {
  order: 34,
  slots: { share: PaperSection },
  start(page) {
    printByDefault(() => (page.otherSubject.peek() ? undefined : worksheetPages(page)));
    return {};
  },
} satisfies Feature;
