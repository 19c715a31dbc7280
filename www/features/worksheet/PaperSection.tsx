// The part of Share that prints worksheets.

import { useMemo, useState } from "preact/hooks";
import { subjectOf } from "../../core/model/link";
import type { Page } from "../../core/model/page";
import { Button } from "../../core/view/parts/Button";
import { DialogSection } from "../../core/view/parts/Dialog";
import { printPages } from "../../kit/print";
import { mostVertices, printableBoard } from "./model/trace";
import { classSetOf, hasClassSet, holdsAnswer, MOST_STUDENTS } from "./model/worksheet";
import { ClassSet, worksheetPages } from "./pages";
import { worksheetWords } from "./strings";

const MOST_SEED = 999_999;

const isWithin = (text: string, most: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most;

function ClassSetFields({ page }: { page: Page }) {
  const worksheet = worksheetWords();
  const [students, setStudents] = useState("30");
  const [seed, setSeed] = useState("1");
  const fields = [
    { label: worksheet.students, text: students, set: setStudents, most: MOST_STUDENTS },
    { label: worksheet.seed, text: seed, set: setSeed, most: MOST_SEED },
  ];
  const bad = fields.find(({ text, most }) => !isWithin(text, most));
  function printSet(): void {
    const sheets = classSetOf(page.study.peek(), Number(students), Number(seed));
    printPages(() => <ClassSet sheets={sheets} seed={seed} />);
  }
  return (
    <>
      <div class="row class-set">
        {fields.map(({ label, text, set, most }) => (
          <label key={label} class="field">
            {label}
            <input
              inputMode="numeric"
              size={6}
              value={text}
              aria-invalid={!isWithin(text, most)}
              onInput={(event) => set(event.currentTarget.value.trim())}
            />
          </label>
        ))}
        <Button label={worksheet.printSet} isIdle={bad !== undefined} onPress={printSet} />
      </div>
      {bad && (
        <p class="refusal" role="alert">
          {worksheet.outOfRange(bad.label, bad.most)}
        </p>
      )}
    </>
  );
}

export function PaperSection({ page }: { page: Page }) {
  const worksheet = worksheetWords();
  const study = page.study.value;
  const isSearching = study.job.value !== undefined;
  // Whether a puzzle has a class set depends on its depth, which is known once its search has ended.
  const canMakeSet = useMemo(() => hasClassSet(study), [study, isSearching]);
  const isOnJugs = subjectOf(page.link.value) === "jugs";
  if (!isOnJugs && !printableBoard(page)) {
    return (
      <DialogSection title={worksheet.section}>
        <p class="muted">{worksheet.trace.tooLarge(mostVertices())}</p>
      </DialogSection>
    );
  }
  return (
    <DialogSection title={worksheet.section}>
      <Button
        label={worksheet.print}
        onPress={() => printPages(() => worksheetPages(page, true))}
      />
      {holdsAnswer(page) && <p class="muted">{worksheet.noKey}</p>}
      {isOnJugs &&
        (canMakeSet ? <ClassSetFields page={page} /> : <p class="muted">{worksheet.noSet}</p>)}
    </DialogSection>
  );
}
