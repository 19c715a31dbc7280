// One printed side for a maze or a graph: a student's worksheet, or its key.
import { multiples } from "../../core/geometry/plane";
import { Rich } from "../../core/view/parts/Rich";
import { countsCost } from "../../kit/graph/sight";
import { searchWords } from "../../kit/graph/words";
import type { Trace } from "./model/trace";
import { worksheetWords } from "./strings";

const BOARD_BOX = { width: 660, height: 270, fontSize: 13 };

export function TraceSheet({ trace, side }: { trace: Trace; side: "student" | "key" }) {
  const text = worksheetWords();
  const { board, start, turns, route, cost } = trace;
  const { strategy } = start;
  const { names, rules } = searchWords();
  const isKey = side === "key";
  return (
    <article class="sheet">
      <div class="bar">
        <h2>
          {names[strategy]}: <Rich text={board.aim()} />
        </h2>
        {isKey ? <b>{text.key}</b> : <p class="name">{text.name}</p>}
      </div>
      {board.draw({ box: BOARD_BOX, sight: start, hidesLevels: true, isBare: true })}
      <p>{board.edgeList && text.trace.edges(board.edgeList)}</p>
      <p class="muted">{`${board.rules()} ${rules[strategy]}`}</p>
      <h3>{text.trace.fill(board.hasGoal, countsCost(strategy))}</h3>
      <table class="class-key trace">
        <thead>
          <tr>
            {text.trace.columns.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {multiples(1, (isKey ? turns.length : trace.rows) - 1).map((turn) => (
            <tr key={turn}>
              <th>{turn + 1}</th>
              <td>{isKey && turns[turn]?.taken}</td>
              <td>{isKey && (turns[turn]?.frontier || "–")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {board.hasGoal && (
        <>
          <h3>{text.trace.route}</h3>
          <p class="writing">
            {isKey &&
              (route.length > 0 ? text.trace.found(route.join(" → "), cost) : text.trace.noRoute)}
          </p>
        </>
      )}
    </article>
  );
}
