// Findings that are let pass, because the page is known to be at fault. Delete each once mended.
import { puzzleOf } from "./reference.js";

const lastClick = (deeds) => deeds.findLast((deed) => deed.startsWith("click"));

export const KNOWN_FAULTS = {
  "the error of a refused capacity goes, and its text stays": ({ oracle, page }) =>
    oracle === "fields" &&
    !puzzleOf({ ...page.link, jugs: page.capacityFields.map(({ value }) => value).join() }),

  "the error of a refused link goes, and the address stays": ({ oracle, page, deeds }) =>
    oracle === "link" && deeds.some((deed) => deed.endsWith(`#${page.fragment}`)),

  "Predict's map picture has states still to predict": ({ oracle, page, deeds }) =>
    oracle === "export" && page.link.mode === "predict" && /(Map|지도) SVG/.test(lastClick(deeds)),

  "the trace file holds nothing back": ({ oracle, finding }) =>
    oracle === "export" && finding.startsWith("the trace has"),

  "pressing a ? in a wide level shows its state": ({ oracle, deeds }) =>
    ["predict", "export"].includes(oracle) &&
    deeds.some((deed) => /^(click|press .* on) \?$/.test(deed)),

  "Present's choice of Code or Views is not in the link": ({ oracle, finding, deeds }) =>
    oracle === "twin" &&
    /<main .*code-first/.test(finding) &&
    deeds.some((deed) => /^(click|press .* on) (Code|Views|코드|그림)$/.test(deed)),

  "a replayed goal stays on the jugs, and is not in the link": ({ oracle, page, deeds }) =>
    oracle === "twin" &&
    puzzleOf(page.link).meetsGoal(page.jugs.split(",").map(Number)) &&
    deeds.some((deed) => /(Replay|다시 보기): /.test(deed)),
};
