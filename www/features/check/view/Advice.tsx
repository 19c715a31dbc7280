// What to do about how a run ended, and about prints that are no part of the answer.
import { shortened } from "../../../core/strings/notation";
import { Rich, Sentence } from "../../../core/view/parts/Rich";
import { isStarter } from "../model/program";
import type { StrayPrints } from "../model/stray-prints";
import type { Ending } from "../python/protocol";
import { consoleWords } from "../strings/console";

const C_OR_JAVA = /^\s*(#include|(public )?class \w+ *\{|import java)/m;
const QUOTED_CHARS = 40;

function adviceOn({ kind, error, message, cause }: Ending, source: string): string | undefined {
  const text = consoleWords();
  if (kind === "unsupported") return message ? text.unsupported(message) : text.lost;
  if (kind === "syntax" && C_OR_JAVA.test(source)) return text.otherLanguage;
  if (cause) return text.causes[cause];
  if (kind === "ended" && isStarter(source)) return text.starter;
  return new Map(Object.entries(text.errors)).get(error);
}

export function EndingAdvice({ ending, source }: { ending: Ending; source: string }) {
  const advice = adviceOn(ending, source);
  const hasRaised = ending.kind === "crash" || ending.kind === "syntax";
  if (!advice && !hasRaised) return null;
  return (
    <p>
      {advice && <Rich text={advice} />}{" "}
      {hasRaised && <code translate={false}>{`${ending.error}: ${ending.message}`}</code>}
    </p>
  );
}

export function StrayAdvice({ strays: { prints, isRestRight } }: { strays: StrayPrints }) {
  const text = consoleWords();
  return (
    <>
      {prints.map(({ kind, line, text: printed }) => (
        <p key={line}>
          <Rich text={text.strays[kind](line)} />{" "}
          <code translate={false}>
            {shortened(printed.slice(0, 2 * QUOTED_CHARS), QUOTED_CHARS)}
          </code>
        </p>
      ))}
      <Sentence text={`${text.judgeReadsAll} ${isRestRight ? text.restIsRight : ""}`} />
    </>
  );
}
