import { useMemo } from "preact/hooks";
import { addressOf } from "../../browser/address";
import { canFillScreen, fillScreen, setPresenting } from "../../browser/screen";
import { JUG_NAMES } from "../../geometry/stage";
import { type Capacities, createCapacities } from "../../model/capacities";
import { MODES, type ModeName } from "../../model/link";
import { CATALOGUES, language, words } from "../../strings";
import { problemText } from "../../strings/sentences";
import type { Shell } from "../mode";
import { Button } from "../parts/Button";
import { Menu, Segmented } from "../parts/Choice";
import { closeDialog, Dialog, openDialog } from "../parts/Dialog";
import { ForgetButton } from "../parts/ForgetButton";
import { ShareDialog } from "../share/ShareDialog";
import { CapacityFields } from "./CapacityFields";
import { ExamplesDialog } from "./ExamplesDialog";
import { RulesDialog } from "./RulesDialog";
import "./header.css";

interface Props {
  page: Shell;
}

/** What is wrong with the fields or, failing that, with the link. Closing it removes its cause. */
function ProblemNote({ page, capacities }: Props & { capacities?: Capacities }) {
  const { header, close, reload } = words();
  const [refusal, mode] = [capacities?.refusal.value, page.mode.value];
  const problem = refusal?.problem ?? page.problem.value ?? mode.problem?.();
  const [text, jug] = [problem ? problemText(problem) : "", JUG_NAMES[refusal?.jug ?? -1]];
  function dismiss(): void {
    if (refusal) capacities?.restore();
    else if (page.problem.peek()) page.dismissProblem();
    else mode.escape?.();
  }
  return (
    <div class={problem ? "problem-note" : undefined}>
      <p id="problem" role="alert">
        {jug ? header.problemIn(jug, text) : text}
      </p>
      {problem?.code === "crashed" ? (
        <Button class="small" label={reload} onPress={() => location.reload()} />
      ) : (
        problem && <Button class="quiet icon-only" label={close} icon="close" onPress={dismiss} />
      )}
    </div>
  );
}

function LanguageButtons({ page }: Props) {
  return (
    <>
      {[...CATALOGUES]
        .filter(([code]) => code !== language.value)
        .map(([code, { name }]) => (
          <button
            type="button"
            key={code}
            class="quiet"
            lang={code}
            onClick={() => page.chooseLanguage(code)}
          >
            {name}
          </button>
        ))}
    </>
  );
}

function ShareButton({ page }: Props) {
  return (
    <Button
      class="quiet"
      label={words().header.share}
      opens="share"
      onPress={() => openDialog(<ShareDialog page={page} />)}
    />
  );
}

function LessonButton({ page }: Props) {
  return (
    <Button
      class="quiet"
      label={words().lesson.title}
      onPress={() => page.lessons.start("intro")}
    />
  );
}

function PresentMenu({ page }: Props) {
  const { title, header } = words();
  function fill(): void {
    closeDialog();
    fillScreen();
  }
  return (
    <Dialog title={title}>
      <div class="menu">
        {canFillScreen() && <Button label={header.fullScreen} onPress={fill} />}
        <LessonButton page={page} />
        <ShareButton page={page} />
        <LanguageButtons page={page} />
      </div>
    </Dialog>
  );
}

function SlimHeader({ page }: Props) {
  const { title, header } = words();
  return (
    <header class="slim">
      <h1>
        {title} <span class="muted">{page.question.value.capacities.join(" ")}</span>
      </h1>
      {page.isPresenting.value ? (
        <div class="actions">
          {page.mode.value.presenting}
          <Button
            class="quiet icon-only"
            label={header.menu}
            icon="menu"
            onPress={() => openDialog(<PresentMenu page={page} />)}
          />
          <Button
            class="quiet"
            label={header.leavePresent}
            onPress={() => setPresenting(page, false)}
          />
        </div>
      ) : (
        <a
          class="actions"
          href={addressOf({ ...page.link.value, embed: false })}
          target="_blank"
          rel="noopener"
        >
          {header.openFull}
        </a>
      )}
      <ProblemNote page={page} />
    </header>
  );
}

function PuzzleButtons({ page }: Props) {
  const { header } = words();
  return (
    <>
      <Button
        class="quiet trailing"
        label={header.examples}
        icon="down"
        onPress={() => openDialog(<ExamplesDialog page={page} />)}
      />
      <Button
        class="quiet"
        label={header.rules}
        onPress={() => openDialog(<RulesDialog page={page} />)}
      />
    </>
  );
}

function PageButtons({ page }: Props) {
  const { header } = words();
  function present(): void {
    closeDialog();
    setPresenting(page, true);
  }
  return (
    <>
      <LanguageButtons page={page} />
      <ShareButton page={page} />
      <LessonButton page={page} />
      <Button label={header.present} onPress={present} />
    </>
  );
}

function modeChoice(page: Shell) {
  const { mode, modes } = words().header;
  return {
    label: mode,
    choices: MODES,
    chosen: page.modeName.value,
    name: (name: ModeName) => modes[name],
    onChoose: page.chooseMode,
  };
}

function MenuDialog({ page }: Props) {
  return (
    <Dialog title={words().title}>
      <div class="menu">
        <PuzzleButtons page={page} />
        <PageButtons page={page} />
        <Menu {...modeChoice(page)} />
        {page.mode.value.settings}
        <ForgetButton store={page.store} />
      </div>
    </Dialog>
  );
}

export function Header({ page }: Props) {
  const { title, header } = words();
  const capacities = useMemo(() => createCapacities(page), [page]);
  if (page.isPresenting.value || page.isEmbedded.value) return <SlimHeader page={page} />;
  const modes = modeChoice(page);
  return (
    <header>
      <h1>{title}</h1>
      <div class="puzzle">
        <CapacityFields capacities={capacities} />
        <div class="actions roomy">
          <PuzzleButtons page={page} />
        </div>
      </div>
      <ProblemNote page={page} capacities={capacities} />
      <div class="modes">
        <Segmented {...modes} />
        <Menu {...modes} />
      </div>
      <div class="actions roomy">
        <PageButtons page={page} />
      </div>
      <Button
        class="icon-only menu-button"
        label={header.menu}
        icon="menu"
        onPress={() => openDialog(<MenuDialog page={page} />)}
      />
    </header>
  );
}
