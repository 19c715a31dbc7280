import { Scroller } from "../../core/view/parts/Scroller";
import { CodeLine } from "../../kit/CodeLine";
import { actionOf, listingOf } from "./listing";
import type { Maze } from "./model/maze";
import { mazeWords } from "./strings";

export function ListingPanel({ maze }: { maze: Maze }) {
  const { code } = mazeWords();
  const running = actionOf(maze.drawn.value);
  return (
    <section class="panel maze-code" aria-label={code.title}>
      <h2>{code.title}</h2>
      <p class="muted tables">{code.tables}</p>
      <Scroller class="code" label={code.title} follow="[aria-current]">
        {listingOf(maze.strategy.value).map(({ text, mark, action }) => (
          <CodeLine key={text} text={text} class={mark} isRunning={action === running} />
        ))}
      </Scroller>
      <p class="row muted marks">
        <span class="differs">{code.differs}</span>
        <span class="changes">{code.changes}</span>
      </p>
    </section>
  );
}
