import { colouredLines } from "./colours";
import "./code-line.css";

interface Props {
  text: string;
  /** Whether the search is at this line. */
  isRunning: boolean;
  class?: string;
}

/** One line of a listing, coloured and indented. Its listing has the class `code`. */
export function CodeLine({ text, isRunning, class: look }: Props) {
  return (
    <code
      class={look}
      translate={false}
      aria-current={isRunning ? "step" : undefined}
      style={{ "--indent": text.search(/\S/) }}
    >
      {colouredLines(text.trimStart())[0]?.map(([piece, kind], place) => (
        <span key={place} class={kind}>
          {piece}
        </span>
      ))}
    </code>
  );
}
