// Progress in the exercises, kept for each puzzle in session storage. docs/links.md has the format.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

const PREFIX = "three-jugs/1";

export interface Saved<T> {
  progress: ReadonlySignal<T>;
  update(patch: Partial<T>): void;
}

/**
 * A record for each value of `scope`. A stored field that is not of its kind in `empty` is ignored.
 * Where storage is refused, as in a sandboxed frame, progress lasts as long as the page does.
 */
export function saved<T extends object>(
  name: string,
  scope: ReadonlySignal<string>,
  empty: T,
): Saved<T> {
  const records = signal<Record<string, T>>({});
  const address = computed(() => `${PREFIX}/${name}/${scope.value}`);
  const stored = computed(() => read(address.value, empty));
  const progress = computed(() => records.value[address.value] ?? stored.value);
  return {
    progress,
    update(patch) {
      const record = { ...progress.peek(), ...patch };
      records.value = { ...records.peek(), [address.peek()]: record };
      try {
        sessionStorage.setItem(address.peek(), JSON.stringify(record));
      } catch {
        // It is in memory.
      }
    },
  };
}

function read<T extends object>(address: string, empty: T): T {
  try {
    const record = JSON.parse(sessionStorage.getItem(address) ?? "{}");
    const fits = (value: unknown, model: unknown): boolean =>
      typeof model === "number"
        ? value === Number(value) >>> 0
        : value?.constructor === model?.constructor;
    const fields = Object.entries(empty).map(([key, model]) => [
      key,
      fits(record[key], model) ? record[key] : model,
    ]);
    return Object.fromEntries(fields);
  } catch {
    return empty;
  }
}
