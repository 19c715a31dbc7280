import { Button } from "../../../core/view/parts/Button";
import type { Mistake } from "../../../solver/types";
import type { Check } from "../model/check";
import { checkWords } from "../strings";

export function MistakeList({ check, names }: { check: Check; names: Mistake[] }) {
  const { check: text } = checkWords();
  return (
    <ul>
      {names.map((name) => (
        <li class="bar mistake" key={name}>
          <p>
            <b>{text.mistakes[name][0]}</b> <span class="muted">{text.mistakes[name][1]}</span>
          </p>
          <Button
            class="small"
            label={text.watch}
            aria-label={`${text.watch}: ${text.mistakes[name][0]}`}
            onPress={() => check.mistakes.watch(name)}
          />
        </li>
      ))}
    </ul>
  );
}
