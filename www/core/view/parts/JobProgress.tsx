import type { Work } from "../../model/study";
import { words } from "../../strings";
import { wordCase } from "../../strings/notation";
import { Button } from "./Button";

/** A long search, with the button that stops it or lets it go on. */
export function JobProgress({ study, isHeld }: { study: Work; isHeld?: boolean }) {
  const { levels } = words();
  const job = study.job.value;
  // That a search is not needed would give its answer away.
  const isSecret = isHeld && study.workStatus.value === "unneeded";
  const status = isSecret ? "cancelled" : study.workStatus.value;
  if (!job) {
    if (!study.isOutOfMemory.value) return null;
    return (
      <p class="line search-progress" role="alert">
        {levels.noMemory}
      </p>
    );
  }
  const [text, label] = {
    running: [wordCase(levels.busy, "kind", job, undefined), levels.cancel] as const,
    cancelled: [wordCase(levels.stopped, "kind", job, undefined), levels.resume] as const,
    unneeded: [levels.unneeded, levels.searchAnyway] as const,
  }[status];
  return (
    <div class="line search-progress">
      {status === "running" && <progress aria-label={levels.title} />}
      <span>{text}</span>
      <Button
        class="small"
        label={label}
        onPress={() => study.setWork(status === "running" ? "cancelled" : "running")}
      />
    </div>
  );
}
