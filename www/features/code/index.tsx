import type { Feature, ViewEntry } from "../../core/feature";
import { CodePanel } from "./CodePanel";
import { CODE_KEYS } from "./model/link-keys";
import { PoursPanel } from "./PoursPanel";
import { codeWords } from "./strings";
import "./code.css";

const PANES: ViewEntry[] = [
  // Links know the pours tried as `pane=queue`.
  {
    name: "queue",
    label: () => codeWords().pours,
    fits: "any",
    followsSearch: true,
    Content: PoursPanel,
  },
  {
    name: "code",
    label: () => codeWords().code,
    fits: "any",
    followsSearch: true,
    Content: CodePanel,
  },
];

export default { order: 50, linkKeys: CODE_KEYS, panes: PANES } satisfies Feature;
