// A maze or a graph with its drawing. An exercise or a worksheet gets one from the link's subject, and
// so serves it without importing the feature that has it.
import type { ComponentChild } from "preact";
import { featureModes } from "../../core/feature";
import type { Box } from "../../core/geometry/plane";
import { type Link, subjectOf } from "../../core/model/link";
import type { Store } from "../../core/model/store";
import type { Question } from "../../solver/types";
import type { Lender, Sight } from "./sight";

export interface BoardProps {
  box: Box;
  sight: Sight;
  /** While a step plays, the moment that it leads to. Hooks never lag. */
  ahead?: Sight;
  /** The vertices of the route, as far as it is marked. */
  route?: number[];
  /** If so, where the vertices stand tells nothing of their levels. */
  hidesLevels?: boolean;
  /** If so, it shows the graph alone, as a problem to work on. */
  isBare?: boolean;
  /** A vertex to ring, one that was chosen wrongly, and the number of an edge to mark. */
  ringed?: number;
  wrong?: number;
  offered?: number;
  onChoose?(vertex: number): void;
}

export interface Board {
  /** Tells it from any other board, wherever its vertices are drawn. */
  key: string;
  withGraph: Lender;
  /** For each vertex, its value in the page hooks, and its name in a sentence. */
  ids: string[];
  names: string[];
  hasGoal: boolean;
  /** What is asked, and the order and the costs of its edges. */
  aim(): string;
  rules(): string;
  /** Its edges in words, unless the drawing says all. */
  edgeList?: string;
  draw(props: BoardProps): ComponentChild;
}

/** What a board is made from. */
export interface Setting {
  link: Link;
  question: Question;
  store: Store;
}

declare module "../../core/mode" {
  interface Subject {
    /** Gives a sentence instead, if there is nothing that can be drawn. */
    boardOf(setting: Setting): Board | string;
  }
}

/** Gives nothing if the link's subject is the jugs. */
export function boardOf(setting: Setting): Board | string | undefined {
  const owner = featureModes().find(({ name }) => name === subjectOf(setting.link));
  return owner?.subject?.boardOf(setting);
}
