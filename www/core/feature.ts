// What a folder of www/features may add to the page. Its index.tsx exports one `Feature` as default.

import type { ComponentChild, ComponentType } from "preact";
import type { Box } from "./geometry/plane";
import type { Command, ModeEntry } from "./mode";
import type { ExampleName } from "./model/examples";
import { addToLinks, type Link, type LinkChange } from "./model/link";
import type { LinkKey } from "./model/link-key";
import type { Page } from "./model/page";
import type { Watch } from "./watch/model/watch";

export interface Feature {
  /** Where its modes, views and slots stand among those of other features, lowest first. */
  order: number;
  modes?: ModeEntry[];
  views?: ViewEntry[];
  /** Panels of Look inside. They stand beside the view where there is room, and else take its place. */
  panes?: ViewEntry[];
  /** Ways in that are not modes. Each mode is one already. */
  ways?(page: Page): WayIn[];
  /** Keys that it adds to the link. Their types go into `FeatureKeys`, in model/link.ts. */
  linkKeys?: Record<string, LinkKey<unknown>>;
  slots?: { [Name in keyof Slots]?: ComponentType<Slots[Name]> };
  /** Runs once, after the first link has been opened and before anything is drawn. */
  start?(page: Page): Takeover;
}

/** A way of looking at Watch's search, in place of its levels. */
export interface ViewEntry {
  /** Its value for the link's `view` or, of a pane, for `pane`. */
  name: string;
  label(): string;
  Content: ComponentType<{ watch: Watch }>;
  /** The questions that it can show. */
  fits: "any" | "threeJugs";
  /** If so, it draws only what Watch's cursors give. Any other view is withheld while the answer is. */
  followsSearch?: boolean;
  /** If so, it gets a tab only while it is open. */
  isUnlisted?: boolean;
  /** If so, it can be chosen for a puzzle that is too large to search. */
  needsNoSearch?: boolean;
  /** If so, the end of a search offers it. */
  isOfferedAtEnd?: boolean;
  /** The ready puzzles that speak of it and so open on it, each with what else its link says. */
  examples?: Partial<Record<ExampleName, LinkChange>>;
  /** Whether it should open now, in place of the levels, if the link names no view. */
  isCalledFor?(watch: Watch): boolean;
  /** The view as one SVG, for saving, or nothing if it has none now. */
  picture?(watch: Watch, box: Box): ComponentChild;
}

/** Something that the header offers to open. */
export interface WayIn {
  label: string;
  description: string;
  /** Ways with the same group share one tab, which has this label. */
  group?: string;
  isOpen: boolean;
  open(): void;
}

/** The places where a feature may put a component, and the props that it gets there. */
export interface Slots {
  /** Among the header's buttons, or in its menu on a small screen. */
  header: { page: Page };
  /** Between the header and the mode. */
  banner: { page: Page };
  /** A section of the Share dialog. */
  share: { page: Page };
}

/** What a feature that has started does in the core's place, or on top of it. */
export interface Takeover {
  /** What a key or a clicker does now, if the feature takes it from the mode. */
  actionFor?(command: Command): (() => void) | undefined;
  /** Opens a link that came through the address bar. `open` is what would have been done. */
  openLink?(fragment: string, open: () => void): void;
  /** Attributes of `main`, as page hooks. */
  hooks?(): Record<`data-${string}`, string | number | undefined>;
  /** The link, made to need nothing that only this browser holds. */
  linkForOthers?(link: Link): Link;
  /** Puts what the feature needs into an offline copy, and gives the link that the copy opens at. */
  prepareCopy?(copy: Document, link: Link): Link;
}

let installed: [folder: string, feature: Feature][] = [];
let started: Takeover[] = [];

/** Comes before the first link is read, since features add to what a link can say. */
export function installFeatures(byFolder: Record<string, Feature>): void {
  installed = Object.entries(byFolder).sort(([, one], [, other]) => one.order - other.order);
  const namesOf = (entries: { name: string }[]): string[] => entries.map(({ name }) => name);
  addToLinks({
    views: namesOf(featureViews()),
    panes: namesOf(featurePanes()),
    modes: namesOf(featureModes()),
    searches: Object.fromEntries(
      featureModes().map(({ name, subject }) => [name, subject?.searches]),
    ),
    borrowers: namesOf(featureModes().filter(({ borrowsSubject }) => borrowsSubject)),
    keys: Object.assign({}, ...features().map(({ linkKeys }) => linkKeys)),
  });
}

export function startFeatures(page: Page): void {
  started = features().flatMap((feature) => feature.start?.(page) ?? []);
}

export const features = (): Feature[] => installed.map(([, feature]) => feature);
export const hasFeature = (name: string): boolean => installed.some(([folder]) => folder === name);
export const featureModes = (): ModeEntry[] => features().flatMap(({ modes }) => modes ?? []);
export const featureViews = (): ViewEntry[] => features().flatMap(({ views }) => views ?? []);
export const featurePanes = (): ViewEntry[] => features().flatMap(({ panes }) => panes ?? []);
export const takeovers = (): Takeover[] => started;
