import { classes } from "../core/view/parts/classes";
import "./node.css";

/** The classes of a state that is drawn as a spot: on the map, in the table or on the circle. */
export function nodeClass(looks: Partial<Record<"answer" | "current" | "dense", unknown>>): string {
  return classes("node", looks);
}
