/** From the bottom of the drawing to its top. An edge is `tree` if it leads away from the start. */
export const LOOKS = ["untried", "tried", "plain", "tree", "route", "current"] as const;

export interface DrawnEdge {
  /** Its value for the page hook. */
  id: string;
  from: number;
  to: number;
  look: (typeof LOOKS)[number];
  /** Gives a `tree` edge its colour. */
  level?: number;
  label?: string;
  /** If so, it has no head. */
  isTwoWay?: boolean;
}
