import { Sentence } from "../../../core/view/parts/Rich";
import type { Clue, SeenLine } from "../python/protocol";
import { clueHeadings } from "../strings/clues";
import "./clues.css";

function valuesText({ values, results }: SeenLine): string {
  const after = results.length > 0 ? `⇒ ${results.join(", ")}` : "";
  return `${values.join(", ")} ${after}`.trim();
}

interface Props {
  clues: Clue[];
  source: string;
  /** The lines that are known to be at fault. */
  suspects: number[];
}

/** The lines that a fault was followed to, each with the values that it had. */
export function Clues({ clues, source, suspects }: Props) {
  const headings = clueHeadings();
  const texts = source.split("\n");
  return (
    <>
      {clues.map(({ kind, state, lines }) => (
        <div class="clue" key={lines[0]?.line} data-clue={kind}>
          <Sentence text={headings[kind](state ?? [])} />
          <ul translate={false}>
            {lines.map((seen) => (
              <li key={seen.line} class={suspects.includes(seen.line) ? "at-fault" : undefined}>
                <b>{seen.line}</b>
                <span>
                  <code>{texts[seen.line - 1]?.trim()}</code>{" "}
                  <span class="muted">{valuesText(seen)}</span>
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}
