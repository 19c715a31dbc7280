// One of a few values: as buttons side by side, or as a menu.

interface Props<T> {
  label: string;
  choices: readonly T[];
  chosen: T;
  name(choice: T): string;
  onChoose(choice: T): void;
}

export function Segmented<T extends string>({ label, choices, chosen, name, onChoose }: Props<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {choices.map((choice) => (
        <button
          type="button"
          key={choice}
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {name(choice)}
        </button>
      ))}
    </fieldset>
  );
}

export function Menu<T extends string | number>({
  label,
  choices,
  chosen,
  name,
  onChoose,
  class: look,
}: Props<T> & { class?: string }) {
  return (
    <select
      class={look}
      aria-label={label}
      value={chosen}
      onChange={({ currentTarget: menu }) => {
        const choice = choices[menu.selectedIndex] ?? chosen;
        // A choice that only opens a dialog leaves the menu as it was.
        menu.value = String(chosen);
        onChoose(choice);
      }}
    >
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {name(choice)}
        </option>
      ))}
    </select>
  );
}
