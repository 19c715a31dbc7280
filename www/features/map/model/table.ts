import { barredCells } from "../../../solver";
import type { BarredCells, Question } from "../../../solver/types";

/** The cells that no search can mark, unless the table is too large to tell. */
export const barredCellsOf = ({ text }: Question): BarredCells[] | undefined => barredCells(text);
