// The search, in whichever view is chosen.
import { SEARCHES } from "../../../solver/types";
import { isRoomy, isVeryWide, layout } from "../../browser/screen";
import { featurePanes, featureViews, type ViewEntry } from "../../feature";
import { words } from "../../strings";
import { Button, IconButton } from "../../view/parts/Button";
import { Menu, Segmented } from "../../view/parts/Choice";
import { JobProgress } from "../../view/parts/JobProgress";
import { Sentence } from "../../view/parts/Rich";
import { Levels } from "../../view/tree/Levels";
import { headlineOf, tallyOf } from "../model/narration";
import { treeOf } from "../model/tree";
import type { Watch } from "../model/watch";
import { Overview } from "./Overview";

/** On a narrow laptop there is room for this many tabs. */
const MOST_TABS = 6;

interface Props {
  watch: Watch;
}

function Headline({ watch }: Props) {
  return <Sentence class="headline" text={tallyOf(watch.cursor) ?? headlineOf(watch.cursor)} />;
}

function SearchTree({ watch }: Props) {
  return <Levels tree={treeOf(watch)} />;
}

/** The rules, in the room that the tree has yet to fill. */
function Opening({ watch }: Props) {
  const { stage, story } = words();
  return (
    <div class="opening">
      <p class="rule">{stage.rule(watch.question)}</p>
      <Sentence text={story.opening} />
    </div>
  );
}

function SearchLevels({ watch }: Props) {
  const isFirstScreen = !watch.isInside.value && watch.cursor.search.value.name === SEARCHES[0];
  return (
    <>
      {watch.isInside.value && <Headline watch={watch} />}
      <div class="search-levels">
        <SearchTree watch={watch} />
        <Overview watch={watch} />
        {isFirstScreen && watch.isAtStart.value && <Opening watch={watch} />}
      </div>
    </>
  );
}

const LEVELS: ViewEntry = {
  name: "levels",
  label: () => words().levels.views.levels,
  Content: SearchLevels,
  followsSearch: true,
  fits: "any",
};

/** Where the screen has no room for the panes beside the views, they are chosen like views. */
const panesAmongViews = (watch: Watch): ViewEntry[] =>
  watch.isInside.value && layout.value !== "wide" ? featurePanes() : [];

export function openView(watch: Watch): ViewEntry {
  const views = featureViews();
  const pane = panesAmongViews(watch).find(({ name }) => name === watch.pane.value);
  const calledFor = views.find((view) => view.isCalledFor?.(watch));
  const named = views.find(({ name }) => name === watch.viewName.value);
  if (watch.isBeyond.value) return named?.needsNoSearch ? named : (calledFor ?? LEVELS);
  if (watch.viewName.value !== undefined) return pane ?? named ?? LEVELS;
  return calledFor ?? pane ?? LEVELS;
}

export const hasOpenedView = (watch: Watch): boolean => openView(watch) !== LEVELS;

export function SearchMenu({ watch }: Props) {
  const { searches, controls } = words();
  return (
    <Menu
      label={controls.search}
      choices={SEARCHES}
      chosen={watch.cursor.search.value.name}
      name={(name) => searches[name]}
      onChoose={(name) => watch.setSearch(name)}
    />
  );
}

function ViewChoice({ watch, open }: Props & { open: ViewEntry }) {
  const panes = panesAmongViews(watch);
  const isOffered = (view: ViewEntry): boolean =>
    view === open || (watch.fits(view) && !view.isUnlisted);
  const views = [LEVELS, ...featureViews(), ...panes].filter(isOffered);
  function choose(name: string): void {
    if (panes.some((pane) => pane.name === name)) watch.setPane(name);
    else watch.setView(name);
  }
  const choice = {
    label: words().levels.view,
    choices: views.map(({ name }) => name),
    chosen: open.name,
    name: (name: string) => views.find((view) => view.name === name)?.label() ?? name,
    onChoose: choose,
  };
  const isWideEnough = watch.isInside.value ? isRoomy.value && isVeryWide.value : isRoomy.value;
  const hasRoom = isWideEnough && views.length <= MOST_TABS;
  return hasRoom ? <Segmented {...choice} /> : <Menu {...choice} />;
}

function Title({ watch, isSeen }: Props & { isSeen: boolean }) {
  return (
    <h2 class={isSeen ? undefined : "unseen"}>
      <b>{words().searches[watch.cursor.search.value.name]}</b>
    </h2>
  );
}

function Visited({ watch }: Props) {
  return <Sentence class="visited-count muted" text={headlineOf(watch.drawn.value)} />;
}

/** Buttons that open views. */
function Offers({ watch, views }: Props & { views: ViewEntry[] }) {
  return (
    <>
      {views.map(({ name, label }) => (
        <Button
          key={name}
          class="quiet offer"
          label={label()}
          onPress={() => watch.setView(name)}
        />
      ))}
    </>
  );
}

/** A puzzle that is too large to search has no inside, and only the views that need no search. */
function HeadBeyond({ watch, open }: Props & { open: ViewEntry }) {
  const others = featureViews().filter((view) => view.needsNoSearch && view !== open);
  return (
    <div class="bar explorer-head">
      <h2>
        <b>{open.label()}</b>
      </h2>
      <Offers watch={watch} views={others} />
    </div>
  );
}

/** What the end of a search offers. The back row's title has no room beside it. */
function offersOf(watch: Watch): ViewEntry[] {
  const { isDone } = watch.drawn.value;
  if (!isDone.value || watch.isHeld.value || watch.context.link.value.present) return [];
  const offers = featureViews().filter((view) => view.isOfferedAtEnd && watch.fits(view));
  return isRoomy.value ? offers : offers.slice(-1);
}

function Head({ watch, open }: Props & { open: ViewEntry }) {
  const { levels } = words();
  const isInside = watch.isInside.value;
  const toggle = (): void => watch.toggleInside();
  if (watch.isBeyond.value) return <HeadBeyond watch={watch} open={open} />;
  const hasChoice = isInside || open !== LEVELS;
  return (
    <div class="bar explorer-head">
      <Title watch={watch} isSeen={!hasChoice} />
      {!hasChoice && layout.value === "wide" && <Visited watch={watch} />}
      {hasChoice && <ViewChoice watch={watch} open={open} />}
      {!hasChoice && <Offers watch={watch} views={offersOf(watch)} />}
      {isInside && !isRoomy.value && <SearchMenu watch={watch} />}
      {isInside ? (
        <IconButton label={levels.closeInside} icon="close" onPress={toggle} />
      ) : (
        <Button
          class="quiet trailing look-inside"
          label={levels.lookInside}
          icon="right"
          onPress={toggle}
        />
      )}
    </div>
  );
}

/** Why a view cannot be shown now, if it cannot. */
export function excuseOf(watch: Watch, view: ViewEntry): string | undefined {
  if (!watch.fits(view)) return words().levels.threeJugsOnly;
  return watch.isHeld.value && !view.followsSearch ? words().values.held : undefined;
}

export function Explorer({ watch }: Props) {
  const { levels } = words();
  const open = openView(watch);
  const excuse = excuseOf(watch, open);
  return (
    <section class="panel explorer" aria-label={levels.title}>
      <Head watch={watch} open={open} />
      {excuse ? <p class="notice">{excuse}</p> : <open.Content watch={watch} />}
      <JobProgress study={watch.work} isHeld={watch.isHeld.value} />
    </section>
  );
}
