import type { ComponentChild } from "preact";
import { download } from "../../core/browser/files";
import type { ModeContent } from "../../core/mode";
import { Button } from "../../core/view/parts/Button";
import type { Question } from "../../solver/types";
import { toPng, toSvg } from "./image-files";
import { Motion } from "./Motion";
import { traceFile } from "./model/trace-file";
import { painterOf } from "./pictures";
import { shareWords } from "./strings";

const FORMATS = ["svg", "png"] as const;
type Format = (typeof FORMATS)[number];

export function Exports({ question, content }: { question: Question; content: ModeContent }) {
  const share = shareWords();
  const watch = content.kind === "watch" ? content.watch : undefined;
  const writeTrace = watch && traceFile(watch);
  const paint = painterOf(content);
  const isOfJugs = content.kind !== "picture";
  const puzzle = isOfJugs ? question.capacities : [];
  const save = (ending: string, file: Blob): void =>
    download(["three-jugs", ...puzzle, ending].join("-"), file);

  async function savePicture(format: Format, name: string, drawing: ComponentChild): Promise<void> {
    const svg = toSvg(drawing);
    save(`${name}.${format}`, format === "svg" ? svg : await toPng(svg));
  }

  function saveTrace(): void {
    if (writeTrace) save("trace.json", new Blob([writeTrace()], { type: "application/json" }));
  }

  return (
    <>
      {watch && !watch.isBeyond.value && <Motion watch={watch} save={save} />}
      <div class="row">
        {paint &&
          FORMATS.map((format) => (
            <Button
              key={format}
              class="small"
              label={share.savePicture(format.toUpperCase())}
              onPress={() => savePicture(format, ...paint())}
            />
          ))}
        {isOfJugs && (
          <Button class="small" label={share.trace} isIdle={!writeTrace} onPress={saveTrace} />
        )}
      </div>
      {isOfJugs && !writeTrace && <p class="muted">{share.noTrace}</p>}
    </>
  );
}
