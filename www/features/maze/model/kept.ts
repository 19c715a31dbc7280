import type { Kind } from "../../../core/model/shelf";
import { mazeWords } from "../strings";

export const MAZES: Kind = {
  name: "maze",
  title: () => mazeWords().kept.title,
  label: ({ number }) => `${mazeWords().shipped.own.name}${number > 1 ? ` ${number}` : ""}`,
  summary({ text }) {
    const rows = text.split("-");
    const count = (letter: string): number => text.split(letter).length - 1;
    return mazeWords().kept.summary(rows.length, rows[0]?.length ?? 0, count("x"), count("m"));
  },
  older: [{ id: "own", name: "maze", scope: "own", field: "maze" }],
};
