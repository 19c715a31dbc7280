import { canFillScreen, isRoomy, setPresenting } from "../../browser/screen";
import { addressOf } from "../../browser/sending";
import type { Page } from "../../model/page";
import { CATALOGUES, LANGUAGES, language, words } from "../../strings";
import { Button } from "../parts/Button";
import { closeDialog, Dialog, DialogButton } from "../parts/Dialog";
import { ForgetButton } from "../parts/ForgetButton";
import { Slot } from "../parts/Slot";
import { CapacityFields } from "./CapacityFields";
import { KeysButton } from "./KeysDialog";
import { ProblemNote } from "./ProblemNote";
import { PuzzlesDialog } from "./PuzzlesDialog";
import { WayChoice } from "./WayChoice";
import "./header.css";

interface Props {
  page: Page;
}

function PuzzlesButton({ page }: Props) {
  return (
    <DialogButton class="quiet trailing" label={words().header.puzzles} icon="down">
      <PuzzlesDialog page={page} />
    </DialogButton>
  );
}

function PageButtons({ page }: Props) {
  const { header } = words();
  const isPresenting = page.isPresenting.value;
  function present(): void {
    closeDialog();
    setPresenting(page, true);
  }
  return (
    <>
      {LANGUAGES.filter((code) => code !== language.value).map((code) => (
        <Button
          key={code}
          class="quiet"
          label={CATALOGUES[code].name}
          lang={code}
          onPress={() => page.chooseLanguage(code)}
        />
      ))}
      <Slot name="header" props={{ page }} />
      {(!isPresenting || canFillScreen()) && (
        <Button
          class="quiet"
          label={isPresenting ? header.fullScreen : header.present}
          onPress={present}
        />
      )}
    </>
  );
}

/** Holds whatever the header and the controls have no room for. */
function MenuDialog({ page }: Props) {
  const isPresenting = page.isPresenting.value;
  return (
    <Dialog title={words().title}>
      <div class="menu">
        {isPresenting && <WayChoice page={page} />}
        <PuzzlesButton page={page} />
        <PageButtons page={page} />
        {page.mode.value.settings}
        <KeysButton />
        {!isPresenting && <ForgetButton store={page.store} />}
      </div>
    </Dialog>
  );
}

function MenuButton({ page }: Props) {
  return (
    <DialogButton class="quiet icon-only menu-button" label={words().header.menu} icon="menu">
      <MenuDialog page={page} />
    </DialogButton>
  );
}

function PresentingHeader({ page }: Props) {
  const { title, header } = words();
  return (
    <header class="slim">
      <h1 class="unseen">{title}</h1>
      <div class="actions">
        {page.mode.value.presenting}
        <MenuButton page={page} />
        <Button
          class="quiet"
          label={header.leavePresent}
          onPress={() => setPresenting(page, false)}
        />
      </div>
      <ProblemNote page={page} />
    </header>
  );
}

function EmbeddedHeader({ page }: Props) {
  const { title, header } = words();
  return (
    <header class="slim">
      <h1>
        {title}{" "}
        <span class="muted">
          {page.otherSubject.value?.label() ?? page.question.value.capacities.join(" ")}
        </span>
      </h1>
      <a
        class="actions"
        href={addressOf({ ...page.link.value, embed: false })}
        target="_blank"
        rel="noopener"
      >
        {header.openFull}
      </a>
      <ProblemNote page={page} />
    </header>
  );
}

export function Header({ page }: Props) {
  const { capacities } = page;
  if (page.isPresenting.value) return <PresentingHeader page={page} />;
  if (page.isEmbedded.value) return <EmbeddedHeader page={page} />;
  const hasRoom = isRoomy.value;
  const other = page.otherSubject.value;
  return (
    <header>
      <h1 class={hasRoom ? undefined : "unseen"}>{words().title}</h1>
      {other ? (
        <b class="subject unbroken">{other.label()}</b>
      ) : (
        <CapacityFields capacities={capacities} resizer={page.resizer} />
      )}
      {hasRoom && <PuzzlesButton page={page} />}
      <ProblemNote page={page} capacities={other ? undefined : capacities} />
      <WayChoice page={page} />
      <div class="actions">
        {hasRoom ? <PageButtons page={page} /> : <MenuButton page={page} />}
      </div>
    </header>
  );
}
